//! Our share code, alone or in a message.

use crate::format::error::Fault;
use crate::format::{Entry, share};

pub(super) fn read(line: &str) -> Option<Result<Entry, Fault>> {
    let separates = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-';
    // Whoever copies a code by hand may well put spaces in it.
    let unspaced = line.starts_with(['n', 'N']).then(|| line.replace(' ', ""));
    let whole = unspaced.and_then(|code| word(&code)).filter(Result::is_ok);
    whole.or_else(|| line.split(separates).find_map(word))
}

fn word(word: &str) -> Option<Result<Entry, Fault>> {
    let (prefix, body) = word.split_at_checked(share::PREFIX.len())?;
    let decoded =
        |body: &str| (share::SHORTEST..100).contains(&body.len()).then(|| share::decode(body))?;
    if prefix.eq_ignore_ascii_case(share::PREFIX) {
        return Some(decoded(body).map(Entry::from).ok_or(Fault::MistypedCode));
    }
    if let [b'n' | b'N', b'f' | b'F', b'0'..=b'9', b'-'] = prefix.as_bytes()
        && body.len() >= share::SHORTEST
    {
        return Some(Err(Fault::NewerCode));
    }
    // A slip in the prefix leaves a sound body a character early or late.
    let has_body = (3..=5).any(|start| word.get(start..).and_then(decoded).is_some());
    (has_body && word.contains(char::is_alphabetic)).then_some(Err(Fault::MistypedCode))
}
