//! The rungs of the rating ladder that chains stand on.
//!
//! A puzzle is rated by its hardest step, so a step no harder than one already needed costs
//! nothing. Each rung therefore takes all such steps at once, which saves most of the searching
//! and leaves no choice between equals to the order in which they were found.

use super::{forcing, linear};
use crate::logic::{Cancel, Position, Rating, Search, Technique, Want};

/// The lowest rating that a rung found, and the technique of the step that has it.
type Climb = Option<(Rating, &'static Technique)>;

/// Takes the easiest cycles and chains, and all that are rated no higher than `reached`.
pub(in crate::logic) fn climb_chains(
    position: &mut Position,
    reached: Rating,
    cancel: &Cancel,
) -> Climb {
    let mut search = Search::new(Want::All, cancel);
    linear::climb(position, reached, &mut |work| search.spend(work))
}

/// The same for the first kind of forcing chain that applies, of those that start no higher
/// than `ceiling`.
pub(in crate::logic) fn climb_forcing(
    position: &mut Position,
    reached: Rating,
    ceiling: Rating,
    cancel: &Cancel,
) -> Climb {
    let mut search = Search::new(Want::All, cancel);
    let mut rungs = forcing::RUNGS.iter().take_while(|rung| rung.base <= ceiling);
    rungs.find_map(|rung| rung.climb(position, reached, &mut |work| search.spend(work)))
}
