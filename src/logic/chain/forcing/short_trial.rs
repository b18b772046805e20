//! A short trial.
//!
//! ```text
//!   r1c1 is 3 -> its cage makes r1c2 7 -> r1c5 is 9 -> the cage of r1c5 cannot be made
//! ```
//!
//! This is a dynamic chain, but one that a player follows in the head: it goes through a clue or
//! two and fails at once, or its few cases soon agree. Where clues tie the cells, such arguments
//! come long before the chains that a classic puzzle needs.

use super::method::Method;
use super::rung::Rung;
use super::survey::Survey;
use crate::logic::chain::inference::{Cause, Inference};
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

const BASE: Rating = Rating::new(60);
/// What a player can hold in the head: the lines that are told, and all the candidates behind them.
const MOST_LINES: usize = 6;
const MOST_NODES: u32 = 36;

const WORK_PER_PROOF: u64 = 2_000;

pub(in crate::logic) static SHORT_TRIAL: Technique =
    Technique { id: "short-trial", rating: BASE, find };

static RUNG: Rung =
    Rung { technique: &SHORT_TRIAL, base: BASE, method: &Method { rounds: 4, ..Method::DYNAMIC } };

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    // A rule for the whole board ties every cell, and is left to the chains that follow conflicts.
    if !position.rules().has_tying_clues() {
        return Flow::Continue(());
    }
    let mut survey = Survey::new(position, RUNG.method);
    let _ = survey.grow_all(&mut |work| search.spend(work));
    for finding in survey.findings().iter().take_while(|finding| finding.nodes <= MOST_NODES) {
        let proof = survey.proof(finding);
        let all = || proof.branches.iter().flatten();
        let lines = all().filter(|it| !matches!(it.cause, Cause::Excluded(_))).count();
        if lines <= MOST_LINES + 1 && all().any(is_through_a_clue) {
            search.offer(RUNG.step(proof, finding.nodes))?;
        }
        search.spend(WORK_PER_PROOF)?;
    }
    Flow::Continue(())
}

fn is_through_a_clue(Inference { claim, cause }: &Inference) -> bool {
    match cause {
        Cause::Excluded(by) => by.digit != claim.node.digit && by.cells != claim.node.cells,
        _ => matches!(cause, Cause::Clue { .. }),
    }
}
