//! The rows of a panel or a page, fitted to its height with a footer or by scrolling.

use ratatui::layout::Rect;

use super::{Canvas, Row, Span, Target};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::theme::Ink;

#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Body {
    pub(in crate::tui) rows: Vec<Row>,
    /// Rows at the very bottom. Beside a board they give way when the others need the room.
    pub(in crate::tui) footer: Vec<Row>,
    /// What stands in the footer's place when that has given way, if there is room for this.
    short_footer: Vec<Row>,
}

impl Body {
    pub(in crate::tui) fn of(rows: impl IntoIterator<Item = Row>) -> Self {
        Self { rows: rows.into_iter().collect(), ..Self::default() }
    }

    pub(in crate::tui) fn with_footer(self, footer: impl IntoIterator<Item = Row>) -> Self {
        Self { footer: footer.into_iter().collect(), ..self }
    }

    pub(in crate::tui) fn or_footer(self, short_footer: Vec<Row>) -> Self {
        Self { short_footer, ..self }
    }

    /// How many lines it takes at a width.
    pub(super) fn height(&self, width: u16) -> usize {
        self.rows.iter().chain(&self.footer).map(|row| row.lines(width.into()).len()).sum()
    }
}

/// Draws a body. A list scrolls to keep its choice in view, and other text by `scroll` lines.
pub(super) fn draw(body: &Body, area: Rect, scroll: usize, canvas: &mut Canvas<'_>) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let (mut lines, mut chosen) = (Vec::new(), None);
    let has_room = body.height(area.width) <= height;
    for row in body.rows.iter().filter(|row| has_room || !matches!(row, Row::IfRoom(_))) {
        if let Row::Item { chosen: true, .. } = row {
            chosen = Some(lines.len());
        }
        lines.extend(row.lines(width));
    }
    // A list can scroll as far as it must, so its footer, which describes the choice, stays.
    let needed = if chosen.is_some() { lines.len().min(5) } else { lines.len() };
    // Text must not run on into a footer, if a shorter one can stand clear of it.
    let gap = |footer: &[Vec<Span>]| usize::from(footer.len() > 4 && !footer[0].is_empty());
    let footers = [&body.footer, &body.short_footer].into_iter();
    let footer = footers
        .map(|rows| rows.iter().flat_map(|row| row.lines(width)).collect::<Vec<_>>())
        .find(|footer| needed + gap(footer) + footer.len() <= height)
        .unwrap_or_default();
    let room = height - footer.len();
    let shown = if lines.len() > room && room > 2 { room - 1 } else { room };
    let overflow = lines.len().saturating_sub(shown);
    let first = chosen.map_or(scroll, |chosen| chosen.saturating_sub(shown / 2)).min(overflow);
    canvas.overflowed(if chosen.is_some() { 0 } else { overflow });

    let mut lines: Vec<_> = lines.into_iter().skip(first).take(shown).collect();
    if overflow > 0 && shown < room {
        let (arrow, action) =
            if first < overflow { ('↓', Action::PageDown) } else { ('↑', Action::PageUp) };
        let more =
            say!(canvas.look.language, frame::more, arrow, key = canvas.look.keymap.label(action));
        lines.push(vec![Span::new(more, Ink::Faint).clicking(Target::Action(action))]);
    }
    lines.resize(room, Vec::new());
    for (line, area) in lines.iter().chain(&footer).zip(area.rows()) {
        canvas.spans(area, line);
    }
}
