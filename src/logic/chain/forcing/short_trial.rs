//! A short trial.
//!
//! ```text
//!   r1c1 is 3 -> its cage makes r1c2 7 -> r1c5 is 9 -> the cage of r1c5 cannot be made
//! ```
//!
//! This is a dynamic chain, but one that a player follows in the head: it goes through a clue or
//! two and fails at once. Where clues tie the cells, such arguments come long before the chains
//! that a classic puzzle needs.

use super::method::{Argument, Links, Method};
use super::rung::Rung;
use super::survey::Survey;
use crate::logic::chain::inference::Cause;
use crate::logic::{Flow, Position, Rating, Search, Technique};

const BASE: Rating = Rating::new(60);
const MOST_NODES: u32 = 18;

pub(in crate::logic) static SHORT_TRIAL: Technique =
    Technique { id: "short-trial", rating: BASE, find };

static RUNG: Rung = Rung {
    technique: &SHORT_TRIAL,
    base: BASE,
    method: &Method {
        links: Links::Dynamic,
        aids: &[],
        arguments: &[Argument::Contradiction],
        rounds: 3,
    },
};

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    if !position.rules().ties_cells() {
        return Flow::Continue(());
    }
    let mut survey = Survey::new(position, RUNG.method);
    let _ = survey.grow_all(&mut |work| search.spend(work));
    for finding in survey.findings().iter().take_while(|finding| finding.nodes <= MOST_NODES) {
        let proof = survey.proof(finding);
        if proof.branches[0].iter().any(|it| matches!(it.cause, Cause::Clue { .. })) {
            search.offer(RUNG.step(proof, finding.nodes))?;
        }
    }
    Flow::Continue(())
}
