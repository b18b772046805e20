//! The cells of one rule's clues in a code: as pieces of the board, or else as paths.

use super::bits::{Reader, Writer, width_of};
use crate::board::{Cell, CellSet, Size};
use crate::format::CLUE_LENGTH;

/// A king's moves, as rows down and columns across.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub(super) fn write(bits: &mut Writer, size: Size, clues: &[&[Cell]]) {
    if !bits.flag(are_pieces(size, clues)) {
        return clues.iter().for_each(|cells| write_path(bits, size, cells));
    }
    let mut free = size.cells();
    for cells in clues {
        bits.count(free.iter().take_while(|&cell| cell < cells[0]).count());
        take_piece(size, &mut free, cells[0], |cell| Some(bits.flag(cells.contains(&cell))));
    }
}

pub(super) fn read(bits: &mut Reader<'_>, size: Size, count: usize) -> Option<Vec<Vec<Cell>>> {
    if !bits.flag()? {
        return (0..count).map(|_| read_path(bits, size)).collect();
    }
    let mut free = size.cells();
    let piece = |_| {
        let first = free.iter().nth(bits.count(size.area())?)?;
        Some(take_piece(size, &mut free, first, |_| bits.flag())?.iter().collect())
    };
    (0..count).map(piece).collect()
}

/// Whether the clues are like cages: in reading order, each connected, and none overlapping.
fn are_pieces(size: Size, clues: &[&[Cell]]) -> bool {
    let mut free = size.cells();
    clues.iter().all(|cells| {
        let first = cells.first().filter(|&&first| free.contains(first));
        let is_in = |cell| Some(cells.contains(&cell));
        let piece = first.and_then(|&first| take_piece(size, &mut free, first, is_in));
        piece.is_some_and(|piece| piece.iter().eq(cells.iter().copied()))
    })
}

/// Grows a piece from its first cell, asking of the first free cell beside it whether that
/// belongs, until none is left to ask about. Neither it nor any earlier cell stays free.
fn take_piece(
    size: Size,
    free: &mut CellSet,
    first: Cell,
    mut belongs: impl FnMut(Cell) -> Option<bool>,
) -> Option<CellSet> {
    *free = free.iter().filter(|&cell| cell > first).collect();
    let (mut piece, mut beside, mut unasked) = (CellSet::of(first), size.neighbours(first), *free);
    while let Some(cell) = (beside & unasked).first() {
        unasked = unasked.without(cell);
        if belongs(cell)? {
            (piece, beside) = (piece.with(cell), beside | size.neighbours(cell));
        }
    }
    *free -= piece;
    Some(piece)
}

fn write_path(bits: &mut Writer, size: Size, cells: &[Cell]) {
    bits.count(cells.len());
    for (at, &cell) in cells.iter().enumerate() {
        let leads_here = |&(down, across): &_| size.step(cells[at - 1], down, across) == Some(cell);
        let step = (at > 0).then(|| STEPS.iter().position(leads_here));
        step.into_iter().for_each(|step| _ = bits.flag(step.is_some()));
        match step.flatten() {
            Some(step) => bits.fixed(step, 3),
            None => bits.fixed(size.ordinal(cell), width_of(size.area() - 1)),
        }
    }
}

fn read_path(bits: &mut Reader<'_>, size: Size) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for _ in 0..bits.count(CLUE_LENGTH)? {
        cells.push(match cells.last() {
            Some(&last) if bits.flag()? => {
                let (down, across) = STEPS[bits.fixed(3)?];
                size.step(last, down, across)?
            }
            _ => size.cells().iter().nth(bits.fixed(width_of(size.area() - 1))?)?,
        });
    }
    Some(cells)
}
