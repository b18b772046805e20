//! The plain next step: the easiest there is, whether or not the next digit needs it.

use super::effort::Effort;
use super::finder::Finder;
use super::promise;
use crate::logic::{Position, Step, Want};

/// The work that a technique may spend on rivals to the first step that it found.
const WORK_FOR_RIVALS: u64 = 200_000;

/// Of the steps that take the least effort, the one that promises most.
pub(super) fn step(position: &Position, finder: &mut Finder<'_>) -> Option<Step> {
    let mut firsts = easiest(position, finder);
    // Rivals are dear to find, and an elimination can promise no more than a single.
    if !firsts.iter().any(Step::places)
        && let Some(n) = firsts.iter().position(|it| promise::opens_single(it, position, finder))
    {
        return Some(firsts.swap_remove(n));
    }
    let equals = with_rivals(firsts, position, finder);
    promise::most_promising(equals, position, finder)
}

/// The first step of each technique that can make one with the least effort.
fn easiest(position: &Position, finder: &mut Finder<'_>) -> Vec<Step> {
    let mut found: Vec<Step> = Vec::new();
    for (floor, technique) in finder.techniques() {
        if found.iter().any(|step| Effort::of(step) < floor) {
            break;
        }
        found.extend(finder.steps(technique, position, Want::One, u64::MAX));
    }
    let least = found.iter().map(Effort::of).min();
    found.retain(|step| Some(Effort::of(step)) == least);
    found
}

fn with_rivals(firsts: Vec<Step>, position: &Position, finder: &mut Finder<'_>) -> Vec<Step> {
    // A finder with a goal has listed them all already.
    if finder.goal.is_some() {
        return firsts;
    }
    let mut equals = Vec::new();
    for first in firsts {
        let effort = Effort::of(&first);
        let mut rivals = Vec::new();
        if effort < Effort::LAST_RESORT {
            rivals = finder.steps(first.technique, position, Want::All, WORK_FOR_RIVALS);
        }
        equals.push(first);
        equals.extend(rivals.into_iter().filter(|rival| Effort::of(rival) == effort));
    }
    equals
}
