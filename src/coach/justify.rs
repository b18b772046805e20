//! The easiest reasoning that leads to one particular digit.

use super::Found;
use crate::board::Candidate;
use crate::logic::{Cancel, Level, Position, Search, Step, Technique, Want};

/// For one technique in one position: a few milliseconds.
const WORK: u64 = 1_000_000;

/// The hardest step needed to reach `placed` without placing any other digit first, taking
/// the easiest steps there are. `None` if nothing up to expert level gets there.
pub(super) fn justify(mut position: Position, placed: Candidate, cancel: &Cancel) -> Option<Found> {
    let simple =
        Technique::all().into_iter().filter(|technique| technique.rating.level() <= Level::Expert);
    let (singles, eliminators): (Vec<_>, Vec<_>) =
        simple.partition(|technique| technique.rating.level() <= Level::Medium);
    let steps = |technique: &Technique, position: &Position, want| {
        technique.steps(position, Search::new(want, cancel).within(WORK))
    };
    let mut hardest: Option<Found> = None;
    loop {
        let all = singles.iter().flat_map(|technique| steps(technique, &position, Want::All));
        let placing = all.filter(|step| step.placements().contains(&placed));
        // A plain single comes before a "direct" step that the scale happens to rate lower.
        if let Some(step) = placing.min_by_key(|step| (!is_single(step), step.rating())) {
            return hardest.or(Some(Found { step, position }));
        }
        let eliminates = |step: &Step| step.placements().is_empty();
        let step = eliminators.iter().find_map(|technique| {
            steps(technique, &position, Want::One).into_iter().find(eliminates)
        })?;
        let before = position.clone();
        position.apply(&step);
        if hardest.as_ref().is_none_or(|hardest| step.rating() >= hardest.step.rating()) {
            hardest = Some(Found { step, position: before });
        }
    }
}

fn is_single(step: &Step) -> bool {
    !step.technique().starts_with("direct-")
}
