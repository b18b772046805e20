//! The explained steps of auto-solve, found one ahead of the one being shown.

use crate::board::CellSet;
use crate::coach::{Found, Stage};
use crate::game::{Cause, Edit, Game};
use crate::logic::{Marks, Role};
use crate::scene::Scene;
use crate::text::say;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::screen::Spinner;
use crate::tui::theme::Ink;
use crate::tui::view::Row;

pub(super) struct Path {
    /// A copy of the game, on which the steps before the one being shown have been taken.
    board: Game,
    /// The wrong entries, whose erasing comes before the first step.
    replaced: CellSet,
    /// The edits of each move made on `board`.
    taken: Vec<Vec<Edit>>,
    found: Vec<Found>,
    pending: Option<Pending<Option<Found>>>,
    spinner: Spinner,
}

impl Path {
    pub(super) fn new(model: &mut Model) -> Self {
        let (board, replaced) = (model.game.clone(), model.game.wrong_entries());
        let mut path = Self {
            board,
            replaced,
            taken: Vec::new(),
            found: Vec::new(),
            pending: None,
            spinner: Spinner::default(),
        };
        path.look_ahead(Haste::Awaited, model);
        path
    }

    pub(super) fn board(&self) -> &Game {
        &self.board
    }

    pub(super) fn edits(&self) -> Vec<Edit> {
        self.taken.concat()
    }

    /// The place of the step being shown. There is none while the wrong entries are.
    fn place(&self) -> Option<usize> {
        self.taken.len().checked_sub(usize::from(!self.replaced.is_empty()))
    }

    fn current(&self) -> Option<&Found> {
        self.found.get(self.place()?)
    }

    /// How many placements' time it takes to read what is being shown.
    pub(super) fn weight(&self) -> u32 {
        match self.current() {
            Some(found) if found.step.eliminations().is_empty() => 1,
            None if self.place().is_some() => 1,
            _ => 4,
        }
    }

    fn look_ahead(&mut self, haste: Haste, model: &mut Model) {
        if self.pending.is_some() || self.found.len() > self.place().unwrap_or(0) + 1 {
            return;
        }
        let (mut position, puzzle) = (
            self.found.last().map_or_else(|| self.board.position(), |last| last.position.clone()),
            self.board.puzzle().clone(),
        );
        self.found.last().into_iter().for_each(|last| position.apply(&last.step));
        if !self.board.sheet().fog().is_empty() {
            // The steps that are found but not yet taken may bring more into sight.
            let (mut ahead, aids) = (self.board.clone(), model.settings().aids());
            self.found
                .iter()
                .skip(self.place().unwrap_or(0))
                .for_each(|it| _ = ahead.take(&it.step, aids));
            position = ahead.position();
        }
        if !position.is_solved() {
            let planned = self.found.last().and_then(Found::then);
            let next = move |cancel: &_| planned.or_else(|| Found::next(position, &puzzle, cancel));
            self.pending = Some(model.work(haste, next));
        }
    }

    pub(super) fn collect(&mut self, model: &mut Model) {
        if let Some(Some(found)) = Pending::take_from(&mut self.pending) {
            self.found.push(found);
            self.look_ahead(Haste::Background, model);
        }
    }

    /// Takes the step being shown, if it has been found, and says whether there are more.
    pub(super) fn forward(&mut self, model: &mut Model) -> bool {
        let edits = match (self.place(), self.current()) {
            (None, _) => self.replaced.iter().map(Edit::Erase).collect(),
            (_, Some(found)) => self.board.taking(&found.step, model.settings().aids()),
            (_, None) => {
                self.spinner.turn();
                return true;
            }
        };
        self.board.play(Cause::Solver, edits.clone());
        self.taken.push(edits);
        self.look_ahead(Haste::Awaited, model);
        self.board.outcome().is_none()
    }

    pub(super) fn back(&mut self) {
        if self.taken.pop().is_some() {
            self.board.undo();
        }
    }

    /// Goes back to where the player was.
    pub(super) fn abandon(&mut self) {
        while !self.taken.is_empty() {
            self.back();
        }
    }

    pub(super) fn show(&self, model: &Model) -> (Scene, Vec<Row>) {
        let language = model.language;
        let mut scene = Scene::of_game(&self.board);
        let Some(place) = self.place() else {
            scene.mark(&Marks::default().cells(self.replaced, Role::Removed));
            let text = say!(
                language,
                replay::replacing,
                count = self.replaced.len(),
                cells = language.some_cells(self.replaced)
            );
            return (
                scene,
                vec![Row::faint(say!(language, replay::solving)), Row::Text(text, Ink::Bad)],
            );
        };
        let mut rows = vec![Row::faint(say!(language, replay::step, number = place + 1))];
        match self.current() {
            Some(found) => {
                let (why, result) =
                    (found.slide(Stage::Pattern, language), found.slide(Stage::Result, language));
                scene.explain(&result.marks, &found.position);
                let title = Row::Text(found.title(Stage::Result, language), Ink::Accent);
                rows.extend([
                    title,
                    Row::Blank,
                    Row::text(why.text),
                    Row::Blank,
                    Row::title(result.text),
                ]);
            }
            None => rows.extend([Row::Blank, self.spinner.row(model)]),
        }
        (scene, rows)
    }
}
