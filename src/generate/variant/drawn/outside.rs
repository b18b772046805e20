//! Sandwiches and little killers: numbers in the margin, at most one to a place.

use super::{Draft, value};
use crate::board::{Cell, Grid, Size};
use crate::logic::Level;
use crate::order::Order as _;
use crate::random::Random;
use crate::rules::Clue;
use crate::rules::kinds::{LittleKiller, Sandwich, ray};
use crate::scene::{Margin, Shape};

/// Above the columns and to the left of the rows.
pub(in super::super) fn sandwiches(draft: &mut Draft, random: &mut Random) {
    let size = draft.size();
    let mut places: Vec<_> = (0..size.get()).collect();
    random.shuffle(&mut places);
    places.truncate(draft.share(size.get()));
    let lines = places
        .into_iter()
        .flat_map(|n| [ray(size, Cell::at(n, 0), (0, 1)), ray(size, Cell::at(0, n), (1, 0))]);
    let lines: Vec<_> = lines.collect();
    let filling = |grid: &Grid, line: &[Cell]| -> usize {
        let digits = line.iter().map(|&cell| value(grid, cell));
        let is_filling = |&digit: &usize| digit != 1 && digit != size.get();
        digits.skip_while(is_filling).skip(1).take_while(is_filling).sum()
    };
    // A large sum leaves the crusts few places, and that is where a player starts.
    draft.rename_for(|grid| lines.iter().map(|line| filling(grid, line).pow(2)).sum());
    let clue = |line: &Vec<_>| Sandwich::line(line, filling(&draft.solution, line) as u16);
    let clues: Vec<_> = lines.iter().map(clue).collect();
    draft.add(clues);
}

/// Like the sails of a windmill: the same diagonals from each side of the board.
pub(in super::super) fn little_killers(draft: &mut Draft, random: &mut Random) {
    let size = draft.size();
    let mut lengths: Vec<_> = (2..size.get()).collect();
    // A long diagonal says little about any one of its cells.
    lengths.order_by_cached_key(|length| length + random.below(3));
    // The harder steps set sums against each other, so many of them take long to rate.
    let wanted = if draft.aim.level < Level::Hard { size.get() * 2 / 3 } else { size.get() / 2 };
    lengths.truncate(draft.share(wanted));
    let diagonals: Vec<_> = lengths.into_iter().flat_map(|it| turned_diagonals(size, it)).collect();
    let total =
        |grid: &Grid, cells: &[Cell]| cells.iter().map(|&it| value(grid, it)).sum::<usize>();
    // A sum far from the average can be made in few ways.
    let rarity = |grid: &Grid, cells: &[Cell]| {
        (2 * total(grid, cells)).abs_diff(cells.len() * (size.get() + 1)).pow(2) / cells.len()
    };
    draft.rename_for(|grid| diagonals.iter().map(|cells| rarity(grid, cells)).sum());

    let mut taken: Vec<_> = draft.rules.clues().iter().filter_map(|it| place(it, size)).collect();
    let mut clues = Vec::new();
    for mut cells in diagonals {
        let total = total(&draft.solution, &cells) as u16;
        let near = LittleKiller::diagonal(&cells, total);
        cells.reverse();
        let ends = [near, LittleKiller::diagonal(&cells, total)].into_iter();
        let free = |clue| Some((place(&clue, size).filter(|it| !taken.contains(it))?, clue));
        if let Some((at, clue)) = { ends }.find_map(free) {
            taken.push(at);
            clues.push(clue);
        }
    }
    draft.add(clues);
}

/// The four diagonals of this length, each a quarter turn on from the last.
fn turned_diagonals(size: Size, length: usize) -> impl Iterator<Item = Vec<Cell>> {
    let turned = move |cells: &Vec<Cell>| {
        Some(cells.iter().map(|cell| Cell::at(cell.x(), size.get() - 1 - cell.y())).collect())
    };
    std::iter::successors(Some(ray(size, Cell::at(0, length - 1), (1, -1))), turned).take(4)
}

/// Where in the margin a clue stands, if it does.
fn place(clue: &Clue, size: Size) -> Option<Margin> {
    clue.rule().shapes(clue, size).into_iter().find_map(|shape| match shape {
        Shape::Outside { at, .. } => Some(at),
        _ => None,
    })
}
