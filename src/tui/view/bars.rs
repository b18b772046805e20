//! The top line, and the bottom line of keys.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::{Canvas, KeyHint, Span, Target, View};
use crate::text::pad;
use crate::tui::action::Action;
use crate::tui::theme::Ink;

pub(super) fn header(view: &View, layout: &Layout, canvas: &mut Canvas<'_>) {
    let clock = view.clock.as_deref().unwrap_or_default();
    let room = usize::from(layout.header.width).saturating_sub(clock.width());
    let aside = view.aside.iter().filter(|&it| view.subject.width() + width([it]) + 4 <= room);
    let aside: Vec<_> = aside.flat_map(key_spans).collect();
    let room = room - aside.iter().map(|span| span.text.width()).sum::<usize>();
    let name = if room > view.subject.width() + 10 { "ninefold  " } else { "" };
    let spans = [
        Span::new(name, Ink::Accent).clicking(Target::Action(Action::Menu)),
        Span::new(pad(&view.subject, (room - name.len()).saturating_sub(1)) + " ", Ink::Text),
    ];
    let clock = Span::new(clock, Ink::Text).clicking(Target::Action(Action::Pause));
    canvas.spans(layout.header, &[&spans, &aside[..], &[clock]].concat());
}

/// As many keys as fit. The menu leads to all the others, so it is the last to go.
pub(super) fn keys(hints: &[KeyHint], area: Rect, canvas: &mut Canvas<'_>) {
    let mut hints: Vec<_> = hints.iter().filter(|hint| !hint.key.is_empty()).collect();
    while width(hints.iter().copied()) > usize::from(area.width) {
        let spare = hints.iter().rposition(|hint| hint.action != Some(Action::Menu));
        hints.remove(spare.unwrap_or(0));
    }
    canvas.spans(area, &hints.into_iter().flat_map(key_spans).collect::<Vec<_>>());
}

fn key_spans(KeyHint { key, label, action }: &KeyHint) -> [Span; 2] {
    let spans = [Span::new(key, Ink::Accent), Span::new(format!(" {label}  "), Ink::Faint)];
    spans.map(|span| span.clicking(action.map(Target::Action)))
}

/// The columns that keys take in the bottom line.
pub(super) fn width<'a>(hints: impl IntoIterator<Item = &'a KeyHint>) -> usize {
    let spaced = hints.into_iter().map(|hint| hint.key.width() + hint.label.width() + 3);
    spaced.sum::<usize>().saturating_sub(2)
}
