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
        let (givens, cells) = (game.entry(), game.size().area());
        let position = Entry { givens: *game.grid(), grid: *game.grid(), ..givens.clone() };
        let progress = Entry { grid: *game.grid(), notes: Some(game.notes()), ..givens.clone() };
        let result = result_line(game, language).map(|line| (say!(language, share::result), line));
        let link = |site| say!(language, share::link, site);
        let puzzle = [
            (say!(language, share::line, cells), Format::Line, &givens),
            (say!(language, share::position, cells), Format::Line, &position),
            (say!(language, share::pencil), Format::Pencil, &progress),
            (say!(language, share::code), Format::Code, &givens),
            (link("Sudoku Exchange"), Format::SudokuExchange, &givens),
            (link("SudokuWiki"), Format::SudokuWiki, &givens),
            (link("sudoku.coach"), Format::SudokuCoach, &givens),
            (say!(language, share::progress), Format::Json, &progress),
        ];
        // Only a code and a link are past reading, and so keep what fog hides.
        let is_safe = |format| format == Format::Code || game.sheet().fog().is_empty();
        let puzzle =
            puzzle.into_iter().filter(|(_, format, entry)| is_safe(*format) && format.holds(entry));
        let has_link = (game.brief().is_some() || !game.rules().is_classic())
            && (game.puzzle().is_proven() || givens.is_drawn());
        let pad =
            has_link.then(|| Format::sudokupad_link(&givens, game.puzzle().solution())).flatten();
        let puzzle = puzzle
            .map(|(name, format, entry)| (name, format.render(entry)))
            .chain(pad.map(|pad| (link("SudokuPad"), pad)));
        let choices: Vec<_> = result.into_iter().chain(puzzle).collect();
        Self { list: List::new(choices.len()), choices }
    }

    fn copy(&self, model: &mut Model) {
        let (name, text) = &self.choices[self.list.at()];
        model.request(Effect::Copy(text.clone()));
        model.say(say!(model.language, share::copied, name), Ink::Good);
    }
}

/// A code or a link fills each line, where wrapping would break it at its hyphens too.
fn folded(text: &str, width: usize) -> String {
    if text.contains(char::is_whitespace) {
        return text.to_owned();
    }
    let symbols: Vec<_> = text.chars().collect();
    symbols.chunks(width.max(1)).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

impl Screen for Share {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut rows = self.list.rows(|n| (self.choices[n].0.clone(), String::new()));
        rows.extend([
            Row::Blank,
            Row::title(folded(&self.choices[self.list.at()].1, model.screen.0.into())),
            Row::Blank,
            Row::faint(say!(language, share::by_hand)),
        ]);
        let (subject, keys) =
            (Action::Copy.describe(language), List::keys(model, say!(language, keys::copy)));
        View::new(subject, Stage::Bare, Body::of(rows), keys)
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
