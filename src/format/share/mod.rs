//! The share code: a puzzle in characters that can be read aloud, with a checksum.
//!
//! Codes outlive releases, so both versions are frozen. A puzzle has exactly one code, which is
//! why saves and the history can know it by that.

mod bits;
mod cells;
mod classic;
mod symbols;
mod variant;

use super::error::Fault;
use crate::board::Grid;
use crate::rules::Rules;

/// The length of `nf1-` and of `nf2-`.
pub(super) const PREFIX: usize = 4;
/// The length of the empty classic grid's code, without the prefix.
pub(super) const SHORTEST: usize = classic::CELLS_SYMBOLS + symbols::CHECK_SYMBOLS;

/// `nf1-…` for a classic 9x9 puzzle, and `nf2-…` for any other.
pub(crate) fn encode(rules: &Rules, givens: &Grid) -> String {
    if rules.is_classic() {
        symbols::write(1, classic::encode(givens))
    } else {
        symbols::write(2, variant::encode(rules, givens))
    }
}

/// The rules and givens of a whole code.
pub(crate) fn decode(code: &str) -> Option<(Rules, Grid)> {
    read(code)?.ok()
}

/// The puzzle in a word, or what is wrong with it, if the word starts as a code does.
pub(super) fn read(word: &str) -> Option<Result<(Rules, Grid), Fault>> {
    let (prefix, body) = word.split_at_checked(PREFIX)?;
    let &[b'n' | b'N', b'f' | b'F', version @ b'0'..=b'9', b'-'] = prefix.as_bytes() else {
        return None;
    };
    let symbols = symbols::read(version - b'0', body).ok_or(Fault::MistypedCode);
    Some(match version {
        b'1' => symbols.and_then(|symbols| {
            Ok((Rules::classic(), classic::decode(&symbols).ok_or(Fault::MistypedCode)?))
        }),
        b'2' => symbols.and_then(|symbols| variant::decode(&symbols).ok_or(Fault::NewerCode)),
        _ if body.len() >= SHORTEST => Err(Fault::NewerCode),
        _ => return None,
    })
}
