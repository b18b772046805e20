//! The fast path for lists: lines that start with 81 digits and dots, read where they lie.

use super::variants;
use crate::board::ClassicGrid;

/// Adds the grids of the plain lines at the start of `bytes` until there are `most`, and gives
/// the number of bytes that they took. The general reader would read those lines no differently.
pub(super) fn take(bytes: &[u8], grids: &mut Vec<ClassicGrid>, most: usize) -> usize {
    let mut rest = bytes;
    while grids.len() < most
        && let Some((line, after)) = rest.split_first_chunk()
        && let Some(next) = next_line(after)
        && let Some(grid) = ClassicGrid::from_line(line)
    {
        grids.push(grid);
        rest = next;
    }
    bytes.len() - rest.len()
}

#[inline]
fn next_line(after: &[u8]) -> Option<&[u8]> {
    match after {
        [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] => Some(next),
        [b',' | b';' | b':' | b' ' | b'\t', remark @ ..] => after_remark(remark),
        _ => None,
    }
}

/// Skips a solution, or a remark that is too short to be a second puzzle and names no rule.
#[cold]
fn after_remark(remark: &[u8]) -> Option<&[u8]> {
    let (remark, rest) = remark.split_at(memchr::memchr2(b'\n', b'\r', remark)?);
    let all_within = |low, high| remark.iter().fold(true, |all, b| all & (low..=high).contains(b));
    let is_harmless = match remark.len() {
        ..81 => all_within(b'\t', b'~') && !variants::may_be_named(remark),
        // A map of regions has equal digits side by side, and a solution only where its rows meet.
        81 => {
            all_within(b'1', b'9')
                && remark.iter().zip(&remark[1..]).map(|(a, b)| u8::from(a == b)).sum::<u8>() < 9
        }
        _ => false,
    };
    rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n")).filter(|_| is_harmless)
}
