//! The ladder for any board but the classic one, with the rungs that its rules give it.
//!
//! Those rungs differ from the classic ones in two ways. A step's rating grows a good deal with
//! its size, so a large one waits until the rungs below that rating have been tried. And most of
//! them look at one clue at a time, so they are told which cells have changed since they last
//! found nothing.

use super::{Difficulty, Task, rungs, singles};
use crate::logic::catalogue::{CATALOGUE, Rung};
use crate::logic::changes::Changes;
use crate::logic::pattern::IN_A_LINE;
use crate::logic::reveal::REVEAL;
use crate::logic::{Position, Rating, Step, StepSearch, Technique, Want};

/// The work that one rung may put into one position.
const ALLOWANCE: u64 = 20_000_000;

struct RungInUse {
    technique: &'static Technique,
    rung: Rung,
    /// The position in which it last found nothing.
    last_empty: Option<Position>,
}

impl Task<'_> {
    pub(super) fn solve_variant(&self) -> Option<Difficulty> {
        let rules = self.puzzle.rules();
        let listed = CATALOGUE.iter().filter_map(|it| Some((it.technique, it.rung?)));
        let mut ladder: Vec<_> = listed
            .filter(
                |(_, rung)| if let Rung::Variant(applies) = rung { applies(rules) } else { true },
            )
            .map(|(technique, rung)| RungInUse { technique, rung, last_empty: None })
            .collect();
        let last = ladder.iter().rposition(|it| it.technique.rating <= self.ceiling);
        ladder.truncate(last.map_or(0, |last| last + 1));

        let mut position = Position::new(self.puzzle);
        let mut hardest: Option<Difficulty> = None;
        while !position.is_solved() {
            let earned = hardest.map_or(Rating::new(0), |so_far| so_far.rating);
            let taken = self.climb(&mut ladder, &mut position, earned);
            let taken = taken.unwrap_or(Difficulty::of(&REVEAL));
            if taken.rating > self.ceiling || self.cancel.is_cancelled() {
                return None;
            }
            if taken.rating > earned {
                hardest = Some(taken);
            }
            // Nothing is rated above a digit that has to be revealed.
            if taken.hardest == &REVEAL {
                return Some(taken);
            }
        }
        hardest
    }

    /// Takes the easiest steps there are, and any others of their rung that rate no higher than
    /// what the puzzle has `earned`.
    fn climb(
        &self,
        ladder: &mut [RungInUse],
        position: &mut Position,
        earned: Rating,
    ) -> Option<Difficulty> {
        let mut waiting = Vec::new();
        let (below_lines, rest) =
            ladder.split_at_mut(ladder.partition_point(|it| it.technique.rating < IN_A_LINE));
        if earned < IN_A_LINE {
            let taken = singles::place_in_regions(position, earned)
                .or_else(|| self.try_each(below_lines, &mut waiting, position, earned))
                .or_else(|| take_due(&waiting, IN_A_LINE, position, earned))
                .or_else(|| singles::place(position, earned));
            if taken.is_some() {
                return taken;
            }
        } else if let Some(taken) = singles::place(position, earned)
            .or_else(|| self.try_each(below_lines, &mut waiting, position, earned))
        {
            return Some(taken);
        }
        self.try_each(rest, &mut waiting, position, earned)
            .or_else(|| take_due(&waiting, Rating::MAX, position, earned))
    }

    fn try_each(
        &self,
        ladder: &mut [RungInUse],
        waiting: &mut Vec<Step>,
        position: &mut Position,
        earned: Rating,
    ) -> Option<Difficulty> {
        ladder.iter_mut().find_map(|in_use| {
            let RungInUse { technique, rung, .. } = *in_use;
            take_due(waiting, technique.rating.max(earned), position, earned).or_else(|| {
                if !matches!(rung, Rung::Variant(_)) {
                    return rungs::climb(
                        (technique, rung),
                        position,
                        earned,
                        Changes::ALL,
                        ALLOWANCE,
                        self,
                    );
                }
                waiting.extend(in_use.steps(position, earned, self));
                take_due(waiting, technique.rating.max(earned), position, earned)
            })
        })
    }
}

impl RungInUse {
    fn steps(&mut self, position: &Position, earned: Rating, task: &Task<'_>) -> Vec<Step> {
        let changes =
            self.last_empty.as_ref().map_or(Changes::ALL, |it| Changes::between(it, position));
        let search = StepSearch::new(Want::All, task.cancel).within(ALLOWANCE).after(changes);
        let steps = self.technique.steps(position, search.climbing(earned, task.ceiling));
        if steps.is_empty() {
            self.last_empty = Some(position.clone());
        }
        steps
    }
}

/// Applies the easiest of `steps`, and all up to `earned`, if they rate no higher than `due`.
fn take_due(
    steps: &[Step],
    due: Rating,
    position: &mut Position,
    earned: Rating,
) -> Option<Difficulty> {
    let easiest =
        steps.iter().min_by_key(|step| step.rating()).filter(|step| step.rating() <= due)?;
    let taken = steps.iter().filter(|step| step.rating() <= earned.max(easiest.rating()));
    taken.for_each(|step| position.apply(step));
    Some(Difficulty { rating: easiest.rating(), hardest: easiest.technique })
}
