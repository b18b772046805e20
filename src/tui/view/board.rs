//! The board's lines and labels, and its cells in their places.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::{Axis, Layout};
use super::{Canvas, Target, cell};
use crate::board::{Cell, CellSet, Size};
use crate::scene::Scene;
use crate::tui::theme::Ink;

const CORNERS: [[char; 4]; 4] =
    [['┏', '┳', '┳', '┓'], ['┣', '╋', '╋', '┫'], ['┣', '╋', '╋', '┫'], ['┗', '┻', '┻', '┛']];

/// What runs through one column or row of characters.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// The cell with so many before it, or the space around it.
    None(usize),
    /// The thin line after the cell with so many before it.
    Cell(usize),
    /// The box line with so many before it.
    Box(usize),
}

impl Line {
    /// The rows or columns of cells that it touches.
    fn between(self) -> RangeInclusive<usize> {
        match self {
            Self::None(n) => n..=n,
            Self::Cell(n) => n..=n + 1,
            Self::Box(n) => (3 * n).saturating_sub(1)..=(3 * n).min(8),
        }
    }
}

fn line_at(axis: Axis, offset: u16) -> Line {
    if offset.is_multiple_of(axis.stride()) {
        return Line::Box(usize::from(offset / axis.stride()));
    }
    let n = (0..9).rev().find(|&n| axis.start(n) <= offset).unwrap_or(0);
    if axis.cell > 1 && offset == axis.start(n) + axis.cell { Line::Cell(n) } else { Line::None(n) }
}

pub(super) fn draw(scene: &Scene, layout: &Layout, canvas: &mut Canvas<'_>) {
    lines(scene, layout, canvas);
    labels(scene, layout, canvas);
    for cell in Size::NINE.cells().iter() {
        let area = layout.cell(cell);
        cell::draw(scene, cell, layout.scale, area, canvas);
        // A click on the line after a cell counts too, so that a drag never falls in a gap.
        canvas.clickable(
            Rect { width: area.width + 1, height: area.height + 1, ..area },
            Target::Cell(cell),
        );
    }
}

fn lines(scene: &Scene, layout: &Layout, canvas: &mut Canvas<'_>) {
    let (across, down) = layout.scale.axes();
    let columns: Vec<_> = (0..layout.board.width).map(|x| line_at(across, x)).collect();
    for y in 0..layout.board.height {
        let row = line_at(down, y);
        for (x, &column) in (0..).zip(&columns) {
            let symbol = match (row, column) {
                (Line::Box(y), Line::Box(x)) => CORNERS[y][x],
                (Line::Box(_), _) => '━',
                (_, Line::Box(_)) => '┃',
                (Line::Cell(_), Line::Cell(_)) => '┼',
                (Line::Cell(_), Line::None(_)) => '─',
                (Line::None(_), Line::Cell(_)) => '│',
                (Line::None(_), Line::None(_)) => continue,
            };
            let around =
                row.between().flat_map(|y| column.between().map(move |x| Cell::at(y, x))).collect();
            let style = match (row, column) {
                (Line::Box(_), _) | (_, Line::Box(_)) => box_line_style(scene, around, canvas),
                _ => cell_line_style(scene, around, canvas),
            };
            canvas.put(layout.board.x + x, layout.board.y + y, symbol, style);
        }
    }
}

/// The lines round the cursor's box can be lit, for themes that cannot tint it.
fn box_line_style(scene: &Scene, around: CellSet, canvas: &Canvas<'_>) -> Style {
    let lit = scene.cursor.is_some_and(|cursor| {
        scene
            .backdrop
            .regions
            .iter()
            .any(|&it| it.contains(cursor) && around.intersects(it & scene.peers))
    });
    canvas.style(if lit { Ink::PeerBoxLine } else { Ink::BoxLine })
}

/// A thin line takes on the highlight that all the cells `around` it have, so that a row or a
/// box reads as one band.
fn cell_line_style(scene: &Scene, around: CellSet, canvas: &Canvas<'_>) -> Style {
    let band = |ink| Style { bg: canvas.style(ink).bg, ..Style::new() };
    match scene.band(around).filter(|&ink| ink != Ink::Peers) {
        Some(ink) => canvas.style(Ink::CellLine).patch(band(ink)),
        None if around.is_subset(scene.peers) => {
            canvas.style(Ink::PeerLine).patch(band(Ink::Peers))
        }
        None => canvas.style(Ink::CellLine),
    }
}

/// Column numbers in the top line of the frame, and row numbers to its left.
fn labels(scene: &Scene, layout: &Layout, canvas: &mut Canvas<'_>) {
    for n in 0..9 {
        let (area, number) = (layout.cell(Cell::at(n, n)), char::from(b'1' + n as u8));
        let style = |lit: bool| canvas.style(if lit { Ink::Accent } else { Ink::Faint });
        let column = style(scene.cursor.is_some_and(|cursor| cursor.x() == n));
        let row = style(scene.cursor.is_some_and(|cursor| cursor.y() == n));
        canvas.put(area.x + area.width / 2, layout.board.y, number, column);
        if let Some(x) = layout.board.x.checked_sub(1) {
            canvas.put(x, area.y + (area.height - 1) / 2, number, row);
        }
    }
}
