//! The kinds of row in a panel or a page, and the lines that each takes at a width.

use unicode_width::UnicodeWidthStr;

use super::{KeyHint, Target, names};
use crate::text::{pad, wrap};
use crate::tui::theme::Ink;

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

    pub(super) fn lines(&self, width: usize) -> Vec<Vec<Span>> {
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
