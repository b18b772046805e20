//! Alternating inference chains through groups and almost locked sets.
//!
//! ```text
//!   ... - (5)r1c8 = (5)r1c1|r1c2 - (5)r3c3 = ...      a group: 5 is in one of two cells
//!   ... - (5)r4c1 = (9)r4c1|r4c6 - (9)r4c8 = ...      r4c1 and r4c6 hold only 2, 5 and 9
//! ```
//!
//! A digit's places in one box and line can stand as one node, and an almost locked set that
//! loses one digit must hold each of the others. The chain argues as a plain one does.

use super::aic;
use super::chain::Chain;
use super::family::Family;
use super::graph::Weak;
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

const BASE: Rating = Rating::new(72);

pub(in crate::logic) static GROUPED_AIC: Technique =
    Technique { id: "grouped-aic", rating: BASE, find };

static GROUPS: Family = Family { technique: &GROUPED_AIC, open: BASE, loops: Some(BASE), admits };
static SETS: Family = Family { loops: None, admits: has_set, ..GROUPS };

fn admits(chain: &Chain) -> bool {
    chain.links.len() > 1 && !chain.links.iter().all(|link| link.is_plain())
}

fn has_set(chain: &Chain) -> bool {
    chain.links.len() > 1 && chain.links.iter().any(|link| link.is_almost_locked())
}

/// Groups are much easier to see than almost locked sets, so chains without those come first.
fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let grouped = || aic::strong_links(position).between_groups();
    GROUPS.find(&grouped().and_weak(Weak::Anywhere), search)?;
    SETS.find(&grouped().in_almost_locked_sets().and_weak(Weak::Anywhere), search)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn two_places_in_a_box_and_line_are_one_node() {
        let givens =
            "......92..4.7.....9...15..3.....4.6.2..1...85..1...2.......96.872.....3.1........";
        let told = Told::first(&GROUPED_AIC, givens);
        assert_eq!(told.headline, "Grouped chain 7.2: Remove 6 from r6c4.");
        assert!(told.says("If one of r1c1/r2c1(b) is 6, then r3c2(c) is not 6: they share box 1"));
    }

    #[test]
    fn an_almost_locked_set_is_a_link() {
        let givens =
            "...91..87.2.6..9...8....63186.7....9....4.8..9......1.....2.1.6........571....3..";
        let told = Told::first(&GROUPED_AIC, givens);
        assert_eq!(told.headline, "Grouped chain 7.2: Remove 2 from r6c4.");
        assert!(told.says("have only 1, 2, 4, 5 and 8 between them"));
        assert!(told.says("then r5c4(b) is 1"));
    }
}
