//! Finding out whether a puzzle from outside has one solution under the rules that are known.
//!
//! Most take a moment. The others open as drawn, and the search goes on beside the game.

use std::sync::Arc;

use super::{Brief, Game, Origin};
use crate::cancel::Cancel;
use crate::format::{Entry, Standing};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::rules::kinds::Fog;
use crate::rules::{Clue, Known, Rules};
use crate::solve::{Budget, Progress, Solver, Stopped, Verdict};

/// The guesses that a player is kept waiting for: some hundredths of a second.
const GUESSES_AT_ONCE: u64 = 10_000;

/// A search that can run on another thread.
#[derive(Clone)]
pub(crate) struct Proof {
    entry: Entry,
    progress: Progress,
}

/// What a search made of a puzzle.
pub(crate) struct Finding {
    pub(super) puzzle: Puzzle,
    pub(super) origin: Origin,
    /// What is wrong with a puzzle that has no words or drawing to make up for it.
    pub(super) fault: Option<PuzzleError>,
}

impl Proof {
    /// What a short search makes of an entry, which may be that it awaits a longer one.
    pub(super) fn at_once(entry: &Entry) -> Finding {
        let proof = Self { entry: entry.clone(), progress: Progress::default() };
        proof
            .search(GUESSES_AT_ONCE, &Cancel::default())
            .unwrap_or_else(|_| Finding::drawn(entry, true))
    }

    /// The search that a game awaits, if it does.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let awaits = game.brief()?.awaits_proof && game.finish().is_none();
        awaits.then(|| Self { entry: game.entry(), progress: Progress::default() })
    }

    /// How far this search or a clone of it has come.
    pub(crate) fn percent(&self) -> u8 {
        self.progress.percent()
    }

    /// Nothing if it is cancelled.
    pub(crate) fn run(&self, cancel: &Cancel) -> Option<Finding> {
        self.search(u64::MAX, cancel).ok()
    }

    fn search(&self, guesses: u64, cancel: &Cancel) -> Result<Finding, Stopped> {
        let entry = self.entry.clone().settled_by(guesses, cancel, &self.progress)?;
        if entry.is_drawn() {
            return Ok(Finding::drawn(&entry, false));
        }
        let mut budget = Budget::of(guesses).cancelled_by(cancel).reporting_to(&self.progress);
        let verdict = match entry.proven_solution() {
            Some(solution) => Verdict::Unique(solution),
            None => Solver::new(&entry.rules).verdict(&entry.givens, &mut budget)?,
        };
        let stated = entry.setting.as_ref().and_then(|setting| setting.solution);
        let fault = match verdict {
            Verdict::Unique(found) if stated.is_none_or(|it| found.only(it.filled()) == it) => {
                return Ok(Finding::proven(
                    Puzzle::proven(entry.rules.clone(), entry.givens, found),
                    entry,
                ));
            }
            Verdict::Multiple(..) => PuzzleError::Multiple,
            Verdict::Unique(_) | Verdict::None => PuzzleError::NoSolution,
            Verdict::Clash => PuzzleError::Clash,
        };
        Ok(Finding::improper(entry, fault))
    }
}

impl Finding {
    fn proven(puzzle: Puzzle, Entry { title, setting, .. }: Entry) -> Self {
        let origin = match setting {
            Some(_) => Origin::Set(Arc::new(Brief { title, setting, awaits_proof: false })),
            None => Origin::Imported,
        };
        Self { puzzle, origin, fault: None }
    }

    fn drawn(entry: &Entry, awaits_proof: bool) -> Self {
        let Entry { title, setting, givens, mut rules, .. } = entry.clone();
        let stated = setting.as_ref().and_then(|it| it.solution);
        let is_sudoku = setting.as_ref().is_none_or(|it| it.is_sudoku);
        let known = if is_sudoku { Known::Part } else { Known::Nothing };
        // Without a solution no digit could lift the fog.
        if stated.is_none() && !awaits_proof {
            rules = keeping(&rules, |clue| !clue.is(&Fog));
        }
        let origin = Origin::Set(Arc::new(Brief { title, setting, awaits_proof }));
        Self { puzzle: Puzzle::as_drawn(&rules, known, givens, stated), origin, fault: None }
    }

    /// The rules as stated do not lead to one solution. If the setter wrote or drew more, that
    /// must hold the rest.
    fn improper(entry: Entry, fault: PuzzleError) -> Self {
        let says_more = entry.setting.as_ref().is_some_and(|it| {
            !it.prose.is_empty() || !it.drawing.is_empty() || it.solution.is_some()
        });
        // Where they allow no solution, some clue means something else, and none is certain.
        let rules = match fault {
            PuzzleError::NoSolution | PuzzleError::Clash if says_more => {
                keeping(&entry.rules, |clue| clue.rule().replaces_boxes() || clue.is(&Fog))
            }
            _ => entry.rules.clone(),
        };
        let entry = entry.drawn_but_for(rules);
        Self { fault: (!says_more).then_some(fault), ..Self::drawn(&entry, false) }
    }
}

fn keeping(rules: &Rules, is_kept: impl Fn(&Clue) -> bool) -> Rules {
    Rules::new(rules.size(), rules.clues().iter().filter(|clue| is_kept(clue)).cloned())
}

impl Entry {
    /// The entry to be played as drawn under `certain`. Its other clues become part of its drawing.
    pub(crate) fn drawn_but_for(mut self, certain: Rules) -> Self {
        if let Some(setting) = self.setting.as_mut().map(Arc::make_mut) {
            let doubtful = self.rules.clues().iter().filter(|it| !certain.clues().contains(it));
            let shapes = doubtful.flat_map(|clue| clue.rule().shapes(clue, certain.size()));
            setting.drawing.extend(shapes);
            setting.is_sudoku &= certain.breaches(&self.givens).is_empty();
            setting.standing = Standing::Drawn;
        }
        Self { rules: certain, ..self }
    }
}

#[cfg(test)]
impl super::Opening {
    /// An entry as it opens if its proof takes long.
    pub(crate) fn unproven(entry: &Entry) -> Self {
        let Finding { puzzle, origin, .. } = Finding::drawn(entry, true);
        Self::bare(puzzle, origin)
    }
}

impl Game {
    /// Goes on with all the same moves under what the search has found.
    pub(crate) fn accept(&mut self, Finding { puzzle, origin, .. }: Finding) {
        if let Ok(game) = Self::from_log(puzzle, origin, self.started, &self.log) {
            *self = Self { elapsed: self.elapsed, limit: self.limit, ..game };
            self.note_finish();
        }
    }
}
