//! How far a board reaches, with the clues and drawings round it.

use zeno::Point;

use super::free;
use crate::picture::figure::Area;
use crate::picture::font::has;
use crate::scene::{Backdrop, EdgeMark, Figure, Shape};

/// The room for the numbers of rows and columns, in cells.
pub(super) const NUMBERS: f32 = 0.3;
/// How far their middles are from whatever else is drawn.
const NUMBERS_GAP: f32 = 0.58 * NUMBERS;
/// The room for the outer half of the border.
const BORDER: f32 = 0.04;
/// How far a drawing may reach beyond the board and still be shown whole.
const WIDEST_MARGIN: f32 = 4.0;

/// All that a backdrop covers, in cells from the corner of the first.
pub(crate) fn extent(backdrop: &Backdrop, numbered: bool) -> Area {
    let covered = covered(backdrop);
    if !numbered {
        return covered;
    }
    let at = numbers(backdrop);
    let room = NUMBERS - NUMBERS_GAP;
    covered.joined(Area::around(at, room, room))
}

/// Where the column of row numbers crosses the row of column numbers. They stand before the board
/// or, since they would pass for more clues beside those, after it if that side is free.
pub(super) fn numbers(backdrop: &Backdrop) -> Point {
    let (covered, side) = (covered(backdrop), backdrop.side() as f32);
    let place = |start: f32, end: f32| match start < -0.5 && end < side + 0.5 {
        true => end + NUMBERS_GAP,
        false => start - NUMBERS_GAP,
    };
    Point::new(place(covered.left, covered.right), place(covered.top, covered.bottom))
}

fn covered(backdrop: &Backdrop) -> Area {
    let board = Area::sized(backdrop.side() as f32, backdrop.side() as f32);
    let beyond = backdrop.shapes.iter().filter_map(|shape| match shape {
        Shape::Outside { at, .. } => {
            Some(Area::around(Point::new(f32::from(at.x) + 0.5, f32::from(at.y) + 0.5), 0.4, 0.4))
        }
        Shape::Free(drawing) => free::extent(drawing),
        _ => None,
    });
    let (all, most) = (beyond.fold(board.grown(BORDER), Area::joined), board.grown(WIDEST_MARGIN));
    Area {
        left: all.left.max(most.left),
        top: all.top.max(most.top),
        right: all.right.min(most.right),
        bottom: all.bottom.min(most.bottom),
    }
}

/// Whether a picture has room for all of a backdrop, and its font for every character.
pub(crate) fn shows_all(backdrop: &Backdrop) -> bool {
    let most = Area::sized(backdrop.side() as f32, backdrop.side() as f32).grown(WIDEST_MARGIN);
    let is_legible = |text: &str| text.chars().all(|symbol| has(symbol) || symbol.is_control());
    backdrop.shapes.iter().all(|shape| match shape {
        Shape::Cage { label: text, .. }
        | Shape::Outside { text, .. }
        | Shape::Edge { mark: EdgeMark::Text(text), .. } => is_legible(text),
        Shape::Free(drawing) => free::extent(drawing).is_none_or(|area| {
            most.shared(area.grown(BORDER)).is_some()
                && !matches!(&drawing.figure, Figure::Text { text, .. } if !is_legible(text))
        }),
        _ => true,
    })
}
