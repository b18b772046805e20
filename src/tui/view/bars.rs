//! The top line, and the bottom line of keys.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::{Canvas, KeyHint, Span, Target, View};
use crate::text::{pad, printable, wrap};
use crate::tui::action::Action;
use crate::tui::theme::Ink;

/// Draws the top line, and gives what is left of the panel. A header that stands over the panel is
/// narrow, so a long title takes a line from that.
pub(super) fn header(view: &View, layout: &Layout, canvas: &mut Canvas<'_>) -> Rect {
    let Layout { header, panel, .. } = *layout;
    let clock = view.clock.as_deref().unwrap_or_default();
    let room = usize::from(header.width).saturating_sub(clock.width());
    let mut title = fitted(&view.subject, &view.standing, usize::MAX);
    let aside = view.aside.iter().filter(|&it| title.width() + width([it]) + 4 <= room);
    let aside: Vec<_> = aside.flat_map(key_spans).collect();
    let room = room - aside.iter().map(|span| span.text.width()).sum::<usize>();
    let name = if room > title.width() + 10 { "ninefold  " } else { "" };
    let room = (room - name.len()).saturating_sub(1);

    let spills = title.width() > room && header.x == panel.x && header.bottom() == panel.y;
    let mut left = panel;
    if spills && panel.height > 1 {
        title = wrap(&view.subject, room).into_iter().next().unwrap_or_default();
        let rest = view.subject.strip_prefix(&title).unwrap_or_default().trim_start();
        canvas.spans(
            panel,
            &[Span::new(fitted(rest, &view.standing, panel.width.into()), Ink::Text)],
        );
        left = Rect { y: panel.y + 1, height: panel.height - 1, ..panel };
    } else {
        title = fitted(&view.subject, &view.standing, room);
    }
    let spans = [
        Span::new(name, Ink::Accent).clicking(Target::Action(Action::Menu)),
        Span::new(pad(&title, room) + " ", Ink::Text),
    ];
    let clock = Span::new(clock, Ink::Text).clicking(Target::Action(Action::Pause));
    canvas.spans(header, &[&spans, &aside[..], &[clock]].concat());
    left
}

/// A subject and a standing in at most so many columns. It is the subject that gives way.
fn fitted(subject: &str, standing: &str, room: usize) -> String {
    let taken = if standing.is_empty() { 0 } else { standing.width() + 1 };
    let subject = pad(subject, printable(subject).width().min(room.saturating_sub(taken)));
    format!("{subject} {standing}").trim().to_owned()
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
