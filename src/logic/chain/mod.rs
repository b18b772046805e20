//! Techniques that follow a chain of inferences.

use super::{Cancel, Position, Rating, Step, Technique};
use crate::board::Candidate;

pub(super) static TECHNIQUES: &[&Technique] = &[];

/// The chain rungs of the rating ladder, which `ladder` calls when its pattern rungs are dry.
pub(super) fn rating_step(
    _position: &Position,
    _ceiling: Rating,
    _cancel: &Cancel,
) -> Option<Step> {
    None
}

/// The shortest argument found that `wrong`, an open candidate, cannot be true.
pub(crate) fn refute(_position: &Position, _wrong: Candidate, _cancel: &Cancel) -> Option<Step> {
    None
}
