//! What the panel says of a variant: its rules, and the clues on the cursor's cell.

use super::Play;
use crate::board::Size;
use crate::text::say;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Row, Span};

/// As many combinations as any cage of a 9x9 board has. Larger boards can have hundreds.
const MOST_COMBINATIONS: usize = 12;
/// As many of a large board's as there is room for in a terminal of so few lines.
const CRAMPED: (usize, u16) = (5, 30);

impl Play {
    /// The cursor's cage with its combinations, and the names of its other clues. Several cells
    /// are added up instead.
    pub(super) fn clue_rows(&self, model: &Model) -> Vec<Row> {
        let (game, language, cells) = (&model.game, model.language, self.cells(model));
        if game.rules().is_plain() {
            return Vec::new();
        }
        if cells.len() > 1 {
            return vec![Row::Text(game.total_of(cells).describe(language), Ink::Accent)];
        }
        let mut rows = Vec::new();
        if let Some(cage) = game.cage_at(model.cursor) {
            let is_large = game.size() > Size::NINE;
            let is_cramped = is_large && model.screen.1 < CRAMPED.1;
            // Two or three digits run together would read as a number.
            let between = if is_large || cage.cells.len() <= 3 { "+" } else { "" };
            let (mut shown, more) =
                cage.combinations(between, if is_cramped { CRAMPED.0 } else { MOST_COMBINATIONS });
            shown.extend((more > 0).then(|| say!(language, clues::more, more)));
            let spans = shown.into_iter().map(|text| Span::new(text + " ", Ink::Text));
            rows.push(Row::Text(cage.title(language), Ink::Accent));
            rows.push(match cage.open.is_empty() {
                true => Row::Text(say!(language, clues::none_open), Ink::Bad),
                false => Row::Flow(spans.collect()),
            });
        }
        let names = game.clues_on(model.cursor, language);
        if !names.is_empty() {
            rows.push(Row::text(say!(language, clues::on, clues = language.and(names))));
        }
        rows
    }

    /// What there is to know before the first move. A rule that is new to the player stays.
    pub(super) fn welcome(&self, model: &Model) -> Vec<Row> {
        let (game, language) = (&model.game, model.language);
        // A setter's puzzle has its rules in view all the time.
        let is_dealt = game.brief().is_none();
        let tells_rules = is_dealt && (game.is_untouched() || self.is_first_of_kind);
        let mut said = if tells_rules { game.rule_summaries(language) } else { Vec::new() };
        if game.is_untouched() && game.size() > Size::NINE {
            said.push(say!(language, clues::two_keys));
        }
        if said.is_empty() {
            let (key, last) = (model.keymap.label(super::Action::Hint), game.size().get());
            let usual = Row::faint(say!(language, play::welcome, key, last));
            return Vec::from_iter((game.is_untouched() && is_dealt).then_some(usual));
        }
        let rows = said.into_iter().map(Row::faint).collect();
        if self.is_first_of_kind { rows } else { vec![Row::IfRoom(rows)] }
    }
}
