//! The text of a panel or a page.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Canvas, KeyHint, Target, names};
use crate::text::{pad, say, wrap};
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

#[derive(Clone, Debug)]
pub(in crate::tui) enum Row {
    Blank,
    /// Wrapped to the width.
    Text(String, Ink),
    /// A faint description that takes at least so many lines, so that what is around it keeps
    /// its place when it changes.
    Lines(String, usize),
    /// A name and its value.
    Figure(String, String),
    /// One line, cut at the edge.
    Spans(Vec<Span>),
    /// Spans that go on in the next line when they do not fit.
    Flow(Vec<Span>),
    /// Keys to click, each a name over a remark, as wide as there is room for.
    Pad(Vec<[Span; 2]>),
    /// Rows that show only where the whole body then fits.
    IfRoom(Vec<Row>),
    /// A key in a column so wide, and what it does.
    Key(KeyHint, usize),
    /// A choice in a list, with a value or a key at its right.
    Item {
        place: usize,
        text: String,
        value: String,
        chosen: bool,
    },
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Span {
    pub(super) text: String,
    pub(super) ink: Ink,
    /// What it stands on, unless its own ink has a background.
    pub(super) ground: Option<Ink>,
    pub(super) target: Option<Target>,
}

impl Span {
    pub(in crate::tui) fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self { text: text.into(), ink, ground: None, target: None }
    }

    pub(in crate::tui) fn clicking(self, target: impl Into<Option<Target>>) -> Self {
        Self { target: target.into(), ..self }
    }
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

impl Row {
    pub(in crate::tui) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Ink::Text)
    }

    pub(in crate::tui) fn title(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Ink::Title)
    }

    pub(in crate::tui) fn faint(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Ink::Faint)
    }

    fn lines(&self, width: usize) -> Vec<Vec<Span>> {
        match self {
            Self::Blank => vec![Vec::new()],
            Self::Text(text, ink) => names::lines(text, *ink, width),
            Self::Lines(text, least) => {
                let mut lines = Self::faint(text).lines(width);
                lines.resize(lines.len().max(*least), Vec::new());
                lines
            }
            Self::Figure(name, value) => {
                let value = wrap(value, width).into_iter().map(|it| Span::new(it, Ink::Title));
                let name = Span::new(pad(name, 10), Ink::Faint);
                Self::Flow([name].into_iter().chain(value).collect()).lines(width)
            }
            Self::Spans(spans) => vec![spans.clone()],
            Self::Flow(spans) => {
                let (mut lines, mut used) = (Vec::<Vec<Span>>::new(), 0);
                for span in spans {
                    used += span.text.width();
                    match lines.last_mut().filter(|_| used <= width) {
                        Some(line) => line.push(span.clone()),
                        None => {
                            used = span.text.width();
                            lines.push(vec![span.clone()]);
                        }
                    }
                }
                lines
            }
            Self::Pad(keys) => keypad(keys, width),
            Self::IfRoom(rows) => rows.iter().flat_map(|row| row.lines(width)).collect(),
            Self::Key(KeyHint { key, label, action }, column) => {
                let (column, target) = ((*column).min(width / 2), action.map(Target::Action));
                let (keys, labels) =
                    (wrap(key, column.saturating_sub(1)), wrap(label, width - column));
                let part = |parts: &[String], n: usize| parts.get(n).cloned().unwrap_or_default();
                let line = |n| {
                    [
                        Span::new(pad(&part(&keys, n), column), Ink::Accent),
                        Span::new(part(&labels, n), Ink::Text),
                    ]
                };
                (0..keys.len().max(labels.len()))
                    .map(|n| line(n).map(|span| span.clicking(target)).to_vec())
                    .collect()
            }
            Self::Item { place, text, value, chosen } => {
                let value = if value.is_empty() {
                    String::new()
                } else {
                    format!(" {}", pad(value, value.width().min(width / 2)))
                };
                let text = format!("{}{text}", if *chosen { "› " } else { "  " });
                let (text_ink, value_ink) =
                    if *chosen { (Ink::Chosen, Ink::Chosen) } else { (Ink::Text, Ink::Faint) };
                let spans = [
                    Span::new(pad(&text, width.saturating_sub(value.width() + 1)), text_ink),
                    Span::new(value + " ", value_ink),
                ];
                vec![spans.map(|span| span.clicking(Target::Item(*place))).to_vec()]
            }
        }
    }
}

/// Up to three lines of keys. The gap after a key takes its clicks too.
fn keypad(keys: &[[Span; 2]], width: usize) -> Vec<Vec<Span>> {
    let across =
        keys.len().div_ceil(keys.len().div_ceil(6).max(1)).clamp(1, ((width + 1) / 3).max(1));
    // A key of even width has no middle for its digit.
    let size = match (width + 1) / across {
        ..4 => 2,
        4 | 5 => 3,
        _ => 5,
    };
    let key = |span: &Span| {
        let face =
            Span { text: format!("{:^size$}", span.text), ground: Some(Ink::Key), ..span.clone() };
        [face, Span::new(" ", Ink::Text).clicking(span.target)]
    };
    let lines = keys.chunks(across).map(|keys| {
        [0, 1].map(|n| keys.iter().flat_map(|spans| key(&spans[n])).collect()).to_vec()
    });
    lines.collect::<Vec<_>>().join(&Vec::new())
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
