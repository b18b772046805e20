//! The words of sudoku, each explained where a player first meets it.

use std::collections::BTreeSet;

use crate::text::Language;

/// The terms that have been explained so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Glossary(BTreeSet<&'static str>);

impl Glossary {
    /// For the command line, where whoever types a grid can read a cell's name.
    pub(crate) fn past_the_basics() -> Self {
        Self(BTreeSet::from(["cell", "box"]))
    }

    /// The meanings of the terms in `text` that are new, which from now on they are not.
    pub(crate) fn introduce(&mut self, text: &str, language: Language) -> Vec<String> {
        let text = text.to_lowercase();
        let mut meanings = Vec::new();
        for id in Language::ids_under("term") {
            let part = |key| language.named(&["term", id, key]).unwrap_or_default();
            if part("word").split('|').any(|word| mentions(&text, word)) && self.0.insert(id) {
                meanings.push(part("meaning").to_owned());
            }
        }
        meanings
    }
}

/// Whether `text` has `word` or its plural, and not as a part of a longer English word.
fn mentions(text: &str, word: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic();
    text.match_indices(word).any(|(at, _)| {
        let after = &text[at + word.len()..];
        !text[..at].ends_with(is_letter) && !after.trim_start_matches('s').starts_with(is_letter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_explained_once_and_not_for_a_word_that_contains_it() {
        let mut glossary = Glossary::default();
        let mut introduce = |text| glossary.introduce(text, Language::ENGLISH);
        assert_eq!(introduce("Find the warehouse."), [""; 0]);
        assert!(introduce("Houses have digits.")[0].starts_with("A house "));
        assert_eq!(introduce("Look at the house."), [""; 0]);
    }

    #[test]
    fn every_term_has_a_word_and_a_meaning_that_uses_it() {
        for (id, language) in Language::ids_under("term")
            .flat_map(|id| Language::all().map(move |language| (id, language)))
        {
            let part = |key| language.named(&["term", id, key]).unwrap().to_lowercase();
            let is_used = part("word").split('|').any(|word| mentions(&part("meaning"), word));
            assert!(is_used, "{id} in {language:?}");
        }
    }
}
