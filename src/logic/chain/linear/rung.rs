//! The rung of the rating ladder that holds cycles and plain chains.

use super::chain::{Chain, Shape};
use super::shortlist::Shortlist;
use super::{AIC, X_CHAIN, XY_CHAIN, aic, x_chain, xy_chain};
use crate::logic::chain::Spend;
use crate::logic::{Position, Rating, Technique};

/// Takes the easiest cycles and chains, and all that are rated no higher than `reached`.
pub(in crate::logic::chain) fn climb(
    position: &mut Position,
    reached: Rating,
    spend: Spend<'_>,
) -> Option<(Rating, &'static Technique)> {
    let mut list = Shortlist::new(reached);
    let mixed = aic::graph(position);
    // The others are all mixed chains too, so without these there is nothing to find.
    aic::FAMILY.open_chains(&mixed, &mut list, spend).continue_value()?;
    if list.is_empty() {
        return None;
    }
    let one_digit = x_chain::graph(position);
    x_chain::FAMILY.open_chains(&one_digit, &mut list, spend).continue_value()?;
    x_chain::FAMILY.loops(&one_digit, &mut list, spend).continue_value()?;
    xy_chain::FAMILY.loops(&xy_chain::graph(position), &mut list, spend).continue_value()?;
    aic::FAMILY.loops(&mixed, &mut list, spend).continue_value()?;

    let (chains, before) = (list.into_chains(), position.clone());
    let mut lowest = None;
    for (rating, chain) in &chains {
        // The scale credits a loop only with what it removes from other cells.
        let gone = match chain.shape {
            Shape::Loop => chain.eliminations_outside(&before),
            _ => chain.eliminations(&before),
        };
        gone.iter().for_each(|candidate| position.eliminate(candidate));
        chain.placement().into_iter().for_each(|candidate| position.place(candidate));
        if lowest.is_none_or(|(lowest, _)| *rating < lowest) {
            lowest = Some((*rating, technique(chain)));
        }
    }
    lowest
}

/// The narrowest technique that a chain belongs to.
fn technique(chain: &Chain) -> &'static Technique {
    if chain.is_bivalue() {
        &XY_CHAIN
    } else if chain.has_one_digit() {
        &X_CHAIN
    } else {
        &AIC
    }
}
