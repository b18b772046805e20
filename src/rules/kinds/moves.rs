//! What the rules about a step from any cell share.

use crate::board::{Cell, Size};

/// Every two cells that are one of `steps` apart, each as rows down and columns across.
/// The steps back are implied.
pub(super) fn pairs(size: Size, steps: &[(isize, isize)]) -> impl Iterator<Item = (Cell, Cell)> {
    size.cells().iter().flat_map(move |from| {
        steps.iter().filter_map(move |&(down, across)| Some((from, size.step(from, down, across)?)))
    })
}
