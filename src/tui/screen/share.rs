//! Copying the puzzle out of the game. What is copied is shown too, since not every terminal
//! lets a program reach the clipboard.

use super::{List, Next, Screen};
use crate::format::{Entry, Format};
use crate::habit::daily::result_line;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::Effect;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, Stage, View};

pub(super) struct Share {
    /// Each choice's name and text.
    choices: Vec<(String, String)>,
    list: List,
}

impl Share {
    pub(super) fn new(model: &Model) -> Self {
        let (game, language) = (&model.game, model.language);
        let givens = Entry::from(*game.puzzle().givens());
        let progress = Entry { grid: *game.grid(), notes: Some(game.notes()), ..givens.clone() };
        let result = result_line(game, language).map(|line| (say!(language, share::result), line));
        let puzzle = [
            (say!(language, share::line), Format::Line.render(&givens)),
            (say!(language, share::position), game.grid().to_string()),
            (say!(language, share::pencil), Format::Pencil.render(&progress)),
            (say!(language, share::code), Format::Code.render(&givens)),
            (
                say!(language, share::link, site = "Sudoku Exchange"),
                Format::SudokuExchange.render(&givens),
            ),
            (say!(language, share::link, site = "SudokuWiki"), Format::SudokuWiki.render(&givens)),
            (
                say!(language, share::link, site = "sudoku.coach"),
                Format::SudokuCoach.render(&givens),
            ),
            (say!(language, share::progress), Format::Json.render(&progress)),
        ];
        let choices: Vec<_> = result.into_iter().chain(puzzle).collect();
        Self { list: List::new(choices.len()), choices }
    }

    fn copy(&self, model: &mut Model) {
        let (name, text) = &self.choices[self.list.at()];
        model.request(Effect::Copy(text.clone()));
        model.say(say!(model.language, share::copied, name), Ink::Good);
    }
}

impl Screen for Share {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut rows = self.list.rows(|n| (self.choices[n].0.clone(), String::new()));
        rows.extend([
            Row::Blank,
            Row::title(self.choices[self.list.at()].1.clone()),
            Row::Blank,
            Row::faint(say!(language, share::by_hand)),
        ]);
        let (subject, keys) =
            (Action::Copy.describe(language), List::keys(model, say!(language, keys::copy)));
        View { subject, clock: None, aside: None, stage: Stage::Bare, body: Body::of(rows), keys }
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        if !matches!(action, Action::Confirm | Action::Copy) {
            return self.list.steer(action);
        }
        self.copy(model);
        Next::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}
