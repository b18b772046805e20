//! The other mode of auto-solve: the backtracking search itself, guesses and retreats.

use crate::board::{Candidate, CellSet, Grid};
use crate::game::Game;
use crate::logic::{Marks, Role};
use crate::scene::Scene;
use crate::solve::{Trace, TraceEvent};
use crate::text::say;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::Row;

pub(super) struct Backtracking {
    givens: CellSet,
    trace: Trace,
    /// Every frame so far, so that it can be stepped backwards.
    frames: Vec<Frame>,
    at: usize,
}

/// The search just after an event.
#[derive(Clone, Copy)]
struct Frame {
    grid: Grid,
    /// The guesses that stand.
    guessed: CellSet,
    /// Those, and the digits that follow from them.
    unsure: CellSet,
    guesses: usize,
    retreats: usize,
    event: Option<TraceEvent>,
}

impl Frame {
    fn after(mut self, event: TraceEvent) -> Self {
        match event {
            TraceEvent::Forced(Candidate { cell, digit })
            | TraceEvent::Guess(Candidate { cell, digit }) => {
                self.grid.set(cell, Some(digit));
                if matches!(event, TraceEvent::Guess(_)) {
                    self.guessed.insert(cell);
                    self.guesses += 1;
                }
                if !self.guessed.is_empty() {
                    self.unsure.insert(cell);
                }
            }
            TraceEvent::Retreat { undone, .. } => {
                (self.grid, self.guessed, self.unsure) =
                    (self.grid.without(undone), self.guessed - undone, self.unsure - undone);
                self.retreats += 1;
            }
        }
        Self { event: Some(event), ..self }
    }
}

impl Backtracking {
    pub(super) fn new(game: &Game) -> Self {
        let (puzzle, entries) = (game.puzzle(), game.grid().without(game.wrong_entries()));
        let grid = puzzle.solution().only(entries.filled() | puzzle.givens().filled());
        let start = Frame {
            grid,
            guessed: CellSet::EMPTY,
            unsure: CellSet::EMPTY,
            guesses: 0,
            retreats: 0,
            event: None,
        };
        Self {
            givens: puzzle.givens().filled(),
            trace: Trace::new(puzzle.rules(), &grid),
            frames: vec![start],
            at: 0,
        }
    }

    /// Goes on by one event, if the search has another.
    pub(super) fn forward(&mut self) -> bool {
        if self.at + 1 == self.frames.len() {
            let Some(event) = self.trace.next() else { return false };
            self.frames.push(self.frames[self.at].after(event));
        }
        self.at += 1;
        true
    }

    pub(super) fn back(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    pub(super) fn show(&self, model: &Model) -> (Scene, Vec<Row>) {
        let (Frame { grid, guessed, unsure, guesses, retreats, event }, language) =
            (self.frames[self.at], model.language);
        let marks = Marks::default().cells(guessed, Role::Pivot);
        let (text, marks) = match event {
            None => (say!(language, replay::search_idea), marks),
            Some(TraceEvent::Forced(Candidate { cell, digit })) => {
                (say!(language, replay::forced, cell, digit), marks.cells([cell], Role::Placed))
            }
            Some(TraceEvent::Guess(Candidate { cell, digit })) => {
                (say!(language, replay::guess, cell, digit), marks)
            }
            Some(TraceEvent::Retreat { dead_end, undone }) => {
                let text = say!(language, replay::retreat, cell = dead_end, count = undone.len());
                (text, marks.cells(undone, Role::Area).cells([dead_end], Role::Removed))
            }
        };
        let mut scene = Scene::of_grid(model.game.puzzle().rules(), grid, self.givens);
        scene.add_shapes(model.game.drawing().iter().cloned());
        scene.trial = unsure;
        scene.mark(&marks);
        let tally = say!(language, replay::tally, guesses, retreats, depth = guessed.len());
        let title = Row::Text(say!(language, replay::backtracking), Ink::Accent);
        (
            scene,
            vec![
                Row::faint(say!(language, replay::step, number = self.at)),
                title,
                Row::Blank,
                Row::faint(tally),
                Row::Blank,
                Row::text(text),
            ],
        )
    }
}
