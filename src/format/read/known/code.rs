//! Our share code, alone or in a message.

use crate::format::error::Fault;
use crate::format::read::words::has_words;
use crate::format::{Entry, share};

pub(super) fn read(line: &str) -> Option<Result<Entry, Fault>> {
    let separates = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-';
    // Whoever copies a code by hand may well put spaces in it.
    let unspaced =
        (line.starts_with(['n', 'N']) && line.contains(' ')).then(|| line.replace(' ', ""));
    let whole = unspaced.and_then(|code| word(&code)).filter(Result::is_ok);
    let titled = |code: &str| {
        let title = || Some(line.replacen(code, "", 1)).filter(|rest| has_words(rest));
        Some(word(code)?.map(|entry| entry.titled(title().as_deref())))
    };
    whole.or_else(|| line.split(separates).find_map(titled))
}

fn word(word: &str) -> Option<Result<Entry, Fault>> {
    if let Some(found) = share::read(word) {
        return Some(found.map(|(rules, givens)| Entry { rules, ..givens.into() }));
    }
    // A slip in the prefix leaves a sound body a character early or late.
    let is_sound = |body: &str| {
        let is_code = |prefix| share::decode(&format!("{prefix}{body}")).is_some();
        body.len() >= share::SHORTEST && ["nf1-", "nf2-"].into_iter().any(is_code)
    };
    let mut bodies = (share::PREFIX - 1..=share::PREFIX + 1).filter_map(|start| word.get(start..));
    (word.contains(char::is_alphabetic) && bodies.any(is_sound)).then_some(Err(Fault::MistypedCode))
}
