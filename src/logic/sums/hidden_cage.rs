//! Innies and outies set against what lies around them, as a cage would be.

use super::conflicting::{self, Listed};
use super::innies::tallies;
use super::{blocking, claiming};
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

pub(in crate::logic) static HIDDEN_CAGE: Technique =
    Technique { id: "hidden-cage", rating: Rating::new(50), find };

const MOST_CELLS: usize = 5;
/// The rating of the hardest of the tallies, less that of the easiest, is spread over this much.
const SPREAD: u8 = 3;
const WORK_PER_TALLY: u64 = 3_000;

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let hidden = tallies(MOST_CELLS, |_| true, position.empty_cells(), position);
    if hidden.is_empty() {
        return Flow::Continue(());
    }
    let mut cages = Listed::of_clues(position);
    let shown = cages.len();
    for (own_rating, tally) in hidden {
        let rating = HIDDEN_CAGE.rating.plus(own_rating.tenths().saturating_sub(26) / SPREAD);
        if !search.is_worth(rating) {
            break;
        }
        let listed = Listed::of(tally.clone(), position);
        let step = claiming::deduce(&HIDDEN_CAGE, &tally, position)
            .or_else(|| conflicting::deduce(&HIDDEN_CAGE, listed.as_ref()?, &cages, position))
            .or_else(|| {
                let victim = std::slice::from_ref(listed.as_ref()?);
                cages[..shown]
                    .iter()
                    .find_map(|it| conflicting::deduce(&HIDDEN_CAGE, it, victim, position))
            })
            .or_else(|| blocking::deduce(&HIDDEN_CAGE, &tally, position));
        search.offer_each(step.map(|step| step.rated(rating)))?;
        search.spend(WORK_PER_TALLY)?;
        cages.extend(listed);
    }
    Flow::Continue(())
}
