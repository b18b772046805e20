//! The steps that a route may be made of, and what each costs the player.

use std::collections::HashMap;
use std::rc::Rc;

use super::effort::Effort;
use super::finder::Finder;
use crate::board::Notes;
use crate::logic::{Position, Step, Technique, Want};

/// What a step or a route asks of a person: a hundredth of a rating for each unit.
pub(super) type Cost = u32;

const COST_PER_INFERENCE: Cost = 20;
/// How much more effort a chain may take, in tenths, if it is shorter than the one in hand.
const SLACK_FOR_SHORTER: u8 = 5;

/// Lists steps up to some effort. Routes cross, so it remembers each list.
pub(super) struct Planner<'a> {
    pub(super) finder: Finder<'a>,
    /// The effort of the hardest step that the plain run needed.
    pub(super) hardest: Effort,
    /// The inferences in its longest chain.
    longest: usize,
    /// No digit is placed along a route, so the candidates alone tell its positions apart.
    lists: HashMap<(&'static str, Notes), Rc<[Step]>>,
}

impl<'a> Planner<'a> {
    /// For routes no harder than `run`.
    pub(super) fn new(finder: Finder<'a>, run: &[Step]) -> Option<Self> {
        let (hardest, longest) =
            (run.iter().map(Effort::of).max()?, run.iter().map(Step::length).max()?);
        Some(Self { finder, hardest, longest, lists: HashMap::new() })
    }

    /// The scale rates a long loop under a short open chain, but a reader would have the short one.
    fn admits(&self, step: &Step) -> bool {
        let is_shorter_chain = (1..self.longest).contains(&step.length());
        let slack = if is_shorter_chain { SLACK_FOR_SHORTER } else { 0 };
        Effort::of(step).tenths() <= self.hardest.tenths().saturating_add(slack)
    }

    pub(super) fn steps(&mut self, technique: &Technique, position: &Position) -> Rc<[Step]> {
        let key = (technique.id, *position.notes());
        if let Some(known) = self.lists.get(&key) {
            return Rc::clone(known);
        }
        let found = self.finder.steps(technique, position, Want::All, u64::MAX).into_iter();
        let steps: Rc<[Step]> = found.filter(|step| self.admits(step)).collect();
        // A list that was cut short would hide steps from whoever has work left later.
        if !self.finder.is_spent() {
            self.lists.insert(key, Rc::clone(&steps));
        }
        steps
    }
}

/// The least that a step of this effort costs.
pub(super) fn least_cost(effort: Effort) -> Cost {
    10 * Cost::from(effort.tenths())
}

/// Its effort, and a little for each inference that must be read. The single at the end of a
/// route is free, as every route has one.
pub(super) fn cost(step: &Step) -> Cost {
    if step.is_single() {
        0
    } else {
        least_cost(Effort::of(step)) + COST_PER_INFERENCE * step.length() as Cost
    }
}

pub(super) fn total_cost(route: &[Step]) -> Cost {
    route.iter().map(cost).sum()
}
