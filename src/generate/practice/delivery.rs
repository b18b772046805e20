//! Puzzles for `generate --technique`: new ones, else kept ones, else advice that works.

use super::{Subject, bank};
use crate::generate::request::Unmet;
use crate::generate::{Dealer, Request, Symmetry};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::rules::Rule;
use crate::text::{Language, say};

impl Dealer {
    /// What [`Self::make_each`] gives, but for a technique no search is made that cannot succeed,
    /// and none that fails leaves the asker without a way on.
    pub(crate) fn deliver(&self, request: &Request, seeds: &[Seed]) -> Vec<Result<Puzzle, Unmet>> {
        let Some(technique) = request.technique else { return self.make_each(request, seeds) };
        let subject = Subject::of(technique);
        let elsewhere = Unmet::Elsewhere(technique);
        if self.is_classic() && !(subject.is_hinted() && technique.is_classic()) {
            return vec![Err(elsewhere); seeds.len()];
        }
        let is_plain_request =
            request.level.is_none() && !request.minimal && request.symmetry == Symmetry::Rotational;
        let kept = |seed| {
            let is_its_kind = subject.home().is_some_and(|(home, _)| home == *self);
            (is_plain_request && is_its_kind).then(|| subject.puzzle(seed)).flatten()
        };
        let or_kept = |(made, &seed)| match made {
            Err(Unmet::NotFound { .. }) => kept(seed).ok_or(elsewhere),
            made => made,
        };
        self.make_each(request, seeds).into_iter().zip(seeds).map(or_kept).collect()
    }
}

impl Subject {
    /// The dealer of the kind of puzzle that is kept for it, and the ids of its rules.
    fn home(self) -> Option<(Dealer, Vec<&'static str>)> {
        let puzzle = bank::puzzles(self).next()?;
        let ids: Vec<_> = puzzle.rules().kinds().map(Rule::id).collect();
        Some((Dealer::new(puzzle.rules().size(), &ids).ok()?, ids))
    }

    /// The command that does give something for it.
    pub(in crate::generate) fn advice(self, language: Language) -> String {
        let (id, technique) = (self.id(), self.technique.name(language));
        match self.home() {
            None => say!(language, unmet::passed_over, technique, id),
            Some((_, ids)) => {
                let rules = if ids.is_empty() {
                    String::new()
                } else {
                    format!(" --rules {}", ids.join(","))
                };
                say!(language, unmet::elsewhere, technique, id, rules)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::logic::Technique;

    fn deliver(rule: &str, id: &str) -> Result<Puzzle, String> {
        let (technique, symmetry) = (Technique::from_id(id), Symmetry::Rotational);
        let request = Request { level: None, technique, symmetry, minimal: false };
        let made = Dealer::new(Size::NINE, [rule]).unwrap().deliver(&request, &[Seed(1)]);
        made[0].clone().map_err(|unmet| unmet.describe(Language::ENGLISH))
    }

    #[test]
    fn a_technique_of_other_rules_names_them_and_then_comes() {
        let advice = deliver("classic", "last-cell").unwrap_err();
        assert!(
            advice.contains("`ninefold generate --technique last-cell --rules killer`"),
            "{advice}"
        );
        let puzzle = deliver("killer", "last-cell").unwrap();
        assert!(Subject::from_id("last-cell").unwrap().is_used_in(&puzzle));
    }

    #[test]
    fn what_hints_pass_over_is_sent_to_its_lesson() {
        assert!(deliver("classic", "template").unwrap_err().contains("`ninefold learn template`"));
    }
}
