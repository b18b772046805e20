//! An A* search for a cheaper route than the one in hand.

use std::collections::{BTreeMap, HashSet};

use super::effort::Effort;
use super::near::Nearness;
use super::planner::{Cost, Planner, cost, least_cost, total_cost};
use super::promise::left_after_singles;
use crate::board::Cell;
use crate::logic::{Position, Step};

/// Less is better: the cost, then the distance from the cursor, then the cells that stay empty
/// when the route's digit has brought on all the singles that it can.
type Merit = (Cost, Nearness, usize);

/// The best route that the planner's work finds, or else `known`.
pub(super) fn cheapest(
    known: Vec<Step>,
    start: &Position,
    cursor: Option<Cell>,
    planner: &mut Planner<'_>,
) -> Vec<Step> {
    let merit = |route: &[Step]| -> Merit {
        let nearness = route.iter().map(|step| Nearness::of(step, cursor, start)).min();
        let end = route.iter().fold(start.clone(), |at, step| at.after(step));
        (total_cost(route), nearness.unwrap_or(Nearness::Elsewhere), left_after_singles(end))
    };
    let hardest = planner.hardest;
    let mut best = (merit(&known), known);
    let mut seen = HashSet::from([*start.notes()]);
    // Unfinished routes, by the least that they can come to and then by age.
    let mut open = BTreeMap::from([((0, 0), (Vec::new(), start.clone()))]);
    while let Some(((least, _), (route, position))) = open.pop_first() {
        if least > best.0.0 || planner.finder.is_spent() {
            break;
        }
        for (floor, technique) in planner.finder.techniques() {
            if floor > hardest || total_cost(&route) + least_cost(floor) > best.0.0 {
                break;
            }
            for step in planner.steps(technique, &position).iter() {
                if total_cost(&route) + cost(step) > best.0.0 {
                    continue;
                }
                let next = position.after(step);
                let mut longer = [&route[..], std::slice::from_ref(step)].concat();
                if !step.places() {
                    longer.extend(planner.finder.singles(&next).next());
                }
                if longer.last().is_some_and(Step::places) {
                    let merit = merit(&longer);
                    best = if merit < best.0 { (merit, longer) } else { best };
                } else if seen.insert(*next.notes()) {
                    open.insert((at_least(&longer, hardest), seen.len()), (longer, next));
                }
            }
        }
    }
    best.1
}

/// The least that an unfinished route can come to. Every route has a step of the `hardest` effort.
fn at_least(route: &[Step], hardest: Effort) -> Cost {
    let is_past_it = route.iter().any(|step| Effort::of(step) >= hardest);
    total_cost(route)
        + least_cost(if is_past_it { Effort::PAST_SINGLES.min(hardest) } else { hardest })
}
