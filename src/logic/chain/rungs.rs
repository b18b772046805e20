//! The rungs of the rating ladder that chains stand on.
//!
//! A puzzle is rated by its hardest step, so a step no harder than one already needed costs
//! nothing. Each rung therefore takes all such steps at once, which saves most of the searching
//! and leaves no choice between equals to the order in which they were found.

use super::{forcing, linear};
use crate::logic::{Position, Rating, StepSearch, Technique};

/// The lowest rating that a rung found, and the technique of the step that has it.
type Climb = Option<(Rating, &'static Technique)>;

/// Takes the easiest cycles and chains, and all that are rated no higher than `reached`.
pub(in crate::logic) fn climb_chains(
    position: &mut Position,
    reached: Rating,
    mut search: StepSearch<'_>,
) -> Climb {
    linear::climb(position, reached, &mut |work| search.spend(work))
}

/// The same for the first kind of forcing chain that applies, of those that start no higher
/// than `ceiling`. Each kind has a `search` of its own.
pub(in crate::logic) fn climb_forcing<'a>(
    position: &mut Position,
    reached: Rating,
    ceiling: Rating,
    search: impl Fn() -> StepSearch<'a>,
) -> Climb {
    let mut rungs = forcing::RUNGS.iter().take_while(|rung| rung.base <= ceiling);
    rungs.find_map(|rung| {
        let mut search = search();
        rung.climb(position, reached, &mut |work| search.spend(work))
    })
}
