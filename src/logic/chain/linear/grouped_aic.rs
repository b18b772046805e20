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
use super::graph::Weak;
use super::search::Family;
use crate::logic::{Flow, Position, Rating, Search, Technique};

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
fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let grouped = || aic::strong_links(position).between_groups();
    GROUPS.find(&grouped().and_weak(Weak::Anywhere), search)?;
    SETS.find(&grouped().in_almost_locked_sets().and_weak(Weak::Anywhere), search)
}
