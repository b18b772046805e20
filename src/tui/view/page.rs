//! A framed page in the middle of the screen.

use ratatui::layout::{Margin, Rect};

use super::{Canvas, Span, View, bars, body};
use crate::tui::theme::Ink;

/// The frame and the margin at either side of a page.
fn side(width: u16) -> u16 {
    if width > 40 { 3 } else { 1 }
}

/// The columns and lines that a page at most `width` wide has for its body on a screen.
pub(in crate::tui) fn room(width: u16, (columns, lines): (u16, u16)) -> (usize, usize) {
    let width = width.min(columns);
    (width.saturating_sub(2 * side(width)).into(), lines.saturating_sub(3).into())
}

pub(super) fn draw(view: &View, width: u16, screen: Rect, scroll: usize, canvas: &mut Canvas<'_>) {
    let (width, room) = (width.min(screen.width), screen.height - 1);
    let side = side(width);
    let needed = view.body.height(width - 2 * side) + 2;
    let padding = u16::from(needed + 2 <= usize::from(room));
    let height = needed.min(room.into()) as u16 + 2 * padding;
    let frame = Rect::new((screen.width - width) / 2, (room - height) / 2, width, height);

    let style = canvas.style(Ink::Faint);
    let (left, right, top, bottom) = (frame.x, frame.right() - 1, frame.y, frame.bottom() - 1);
    for (x, y) in (left..right).flat_map(|x| [(x, top), (x, bottom)]) {
        canvas.put(x, y, '─', style);
    }
    for (x, y) in (top..bottom).flat_map(|y| [(left, y), (right, y)]) {
        canvas.put(x, y, '│', style);
    }
    for (x, y, corner) in
        [(left, top, '╭'), (right, top, '╮'), (left, bottom, '╰'), (right, bottom, '╯')]
    {
        canvas.put(x, y, corner, style);
    }
    let title = Span::new(format!(" {} ", view.subject), Ink::Accent);
    canvas.spans(frame.inner(Margin::new(2, 0)), &[title]);
    body::draw(&view.body, frame.inner(Margin::new(side, 1 + padding)), scroll, canvas);

    let indent = usize::from(screen.width).saturating_sub(bars::width(&view.keys)) as u16 / 2;
    bars::keys(&view.keys, Rect::new(indent, frame.bottom(), screen.width - indent, 1), canvas);
}

pub(super) fn draw_bare(view: &View, screen: Rect, scroll: usize, canvas: &mut Canvas<'_>) {
    canvas.spans(screen, &[Span::new(&view.subject, Ink::Accent)]);
    body::draw(&view.body, Rect { y: 2, height: screen.height - 3, ..screen }, scroll, canvas);
    bars::keys(&view.keys, Rect { y: screen.height - 1, height: 1, ..screen }, canvas);
}
