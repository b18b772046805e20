//! The foot of the panel: the digits to click, and how the game is being checked.

use super::{Mode, Play};
use crate::board::Digit;
use crate::game::{CheckMode, Colour};
use crate::store::Switch;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Row, Span, Target};

impl Play {
    fn key(&self, digit: Digit, text: String, model: &Model) -> Span {
        let is_done = model.is_on(Switch::DigitCounts) && model.game.left_to_place(digit) == 0;
        let ink = match digit {
            _ if self.lit(model) == Some(digit) => Ink::Accent,
            _ if is_done => Ink::Faint,
            _ => Ink::Title,
        };
        Span::new(text, ink).clicking(Target::Action(Action::Digit(digit)))
    }

    /// The digits to click, over how many of each are left or the colour that each gives.
    pub(super) fn keypad(&self, model: &Model) -> Vec<Row> {
        let language = model.language;
        let left = |digit| model.game.left_to_place(digit);
        let (counts, colouring) = (model.is_on(Switch::DigitCounts), self.mode == Mode::Colour);
        let key = |digit: Digit| {
            let (below, below_ink) = match (Colour::ALL.get(digit.index()), left(digit)) {
                (Some(&colour), _) if colouring => {
                    (colour.letter().to_string(), Ink::COLOURS[colour as usize])
                }
                _ if colouring || !counts => (String::new(), Ink::Text),
                (_, 0) => ("✓".to_owned(), Ink::Good),
                (_, left) => (left.to_string(), Ink::Faint),
            };
            let below = Span::new(below, below_ink).clicking(Target::Action(Action::Digit(digit)));
            [self.key(digit, digit.to_string(), model), below]
        };
        let erase = ["×", ""]
            .map(|text| Span::new(text, Ink::Faint).clicking(Target::Action(Action::Clear)));
        let keys = Row::Pad(model.game.rules().digits().iter().map(key).chain([erase]).collect());
        let title = if counts && !colouring { say!(language, play::left) } else { String::new() };
        let check = say!(language, play::check, mode = model.settings().check.name(language));
        let check = Span::new(
            check,
            if model.settings().check == CheckMode::Solution { Ink::Accent } else { Ink::Faint },
        );
        let check = Row::Spans(vec![check.clicking(Target::Action(Action::Settings))]);
        vec![Row::faint(title), keys, Row::Blank, check, mistakes(model).unwrap_or(Row::Blank)]
    }

    /// The digits alone, for when clues or news leave no room for more.
    pub(super) fn small_keypad(&self, model: &Model) -> Vec<Row> {
        let digits = model.game.rules().digits().iter();
        let keys = digits.map(|digit| self.key(digit, format!("{digit:<2} "), model));
        let erase = Span::new("× ", Ink::Faint).clicking(Target::Action(Action::Clear));
        let rows = [Row::Blank, Row::Flow(keys.chain([erase]).collect())];
        rows.into_iter().chain(mistakes(model)).collect()
    }
}

/// Nothing is said of mistakes until there is one, or a limit on them.
fn mistakes(model: &Model) -> Option<Row> {
    let (language, count) = (model.language, model.game.mistakes());
    Some(match model.settings().mistake_limit {
        0 if count == 0 => return None,
        0 => Row::faint(say!(language, cost::mistakes, number = count)),
        limit => {
            let ink = if count >= limit { Ink::Bad } else { Ink::Faint };
            Row::Text(say!(language, cost::mistakes_of, number = count, limit), ink)
        }
    })
}
