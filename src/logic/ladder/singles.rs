//! The lowest rungs, where nearly every digit is placed. They build no steps.

use super::Difficulty;
use crate::board::{Candidate, CellSet, Columns, DigitSet, House, HouseKind, Size};
use crate::logic::pattern::{FULL_HOUSE, HIDDEN_SINGLE, IN_A_LINE, NAKED_SINGLE};
use crate::logic::{Position, Rating};
use crate::rules::Rules;

/// Places singles of the easiest kind there is, if they come before every other rung.
///
/// Placing a single never spoils a step of these rungs, so among the kinds that rate no
/// higher than what the puzzle has already `earned`, the order is free: cheapest first.
pub(super) fn place(position: &mut Position, earned: Rating) -> Option<Difficulty> {
    if earned >= NAKED_SINGLE.rating && fill(position, position.with_candidates(1)) {
        return Some(Difficulty::of(&NAKED_SINGLE));
    }
    if let Some(placed) = place_in_regions(position, earned) {
        return Some(placed);
    }
    if earned < IN_A_LINE && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    place_hidden(position, outside_regions)
        .then_some(Difficulty { rating: IN_A_LINE, hardest: &HIDDEN_SINGLE })
}

/// The same for the two kinds that are easier than a hidden single in a line.
#[inline]
pub(super) fn place_in_regions(position: &mut Position, earned: Rating) -> Option<Difficulty> {
    if earned < HIDDEN_SINGLE.rating && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    place_hidden(position, in_regions).then(|| Difficulty::of(&HIDDEN_SINGLE))
}

fn fill_last_cells(position: &mut Position) -> bool {
    let mut last = CellSet::EMPTY;
    for house in position.rules().houses() {
        if let Some(cell) = (position.empty_cells() & house.cells()).sole() {
            last.insert(cell);
        }
    }
    fill(position, last)
}

/// Gives each of `cells` its one candidate. Says whether there were any.
fn fill(position: &mut Position, cells: CellSet) -> bool {
    for cell in cells {
        if let Some(digit) = position.candidates(cell).first() {
            position.place(Candidate::new(cell, digit));
        }
    }
    !cells.is_empty()
}

/// Runs one of the scans below, and says whether it placed any digit.
fn place_hidden(position: &mut Position, scan: fn(&mut Position, &Rules)) -> bool {
    let (rules, before) = (position.rules().clone(), position.empty_cells());
    scan(position, &rules);
    position.empty_cells() != before
}

fn in_regions(position: &mut Position, rules: &Rules) {
    let regions = rules.regions();
    let are_boxes = regions.first().is_some_and(|region| region.kind() == HouseKind::Block);
    match rules.size() {
        _ if !are_boxes => one_by_one(position, rules, House::is_region),
        // The usual shape is spelt out, so that the loops are unrolled for it.
        Size::NINE => in_boxes(position, regions, (3, 3)),
        size => size.box_shape().into_iter().for_each(|shape| in_boxes(position, regions, shape)),
    }
}

#[inline(always)]
fn in_boxes(position: &mut Position, boxes: &[House], (height, width): (usize, usize)) {
    // There are as many bands as a box has columns, each of as many boxes as a box has rows.
    for band in 0..width {
        let columns = Columns::of(position.notes(), band * height..(band + 1) * height);
        for n in 0..height {
            put(position, &boxes[band * height + n], columns.lone(n * width..(n + 1) * width));
        }
    }
}

fn outside_regions(position: &mut Position, rules: &Rules) {
    let side = rules.size().get();
    let columns = Columns::of(position.notes(), 0..side);
    for (x, house) in rules.lines()[side..].iter().enumerate() {
        put(position, house, columns.lone(x..x + 1));
    }
    one_by_one(position, rules, |house| !house.is_region() && house.kind() != HouseKind::Column);
}

#[inline]
fn one_by_one(position: &mut Position, rules: &Rules, wanted: impl Fn(House) -> bool) {
    for (house, cells) in rules.listed_houses() {
        if wanted(*house) {
            let (once, twice) = position.once_and_twice(cells);
            put(position, house, once - twice);
        }
    }
}

/// Places each of `digits` in its one place in `house`.
#[inline]
fn put(position: &mut Position, house: &House, digits: DigitSet) {
    for digit in digits {
        if let Some(cell) = (position.places(digit) & house.cells()).first() {
            position.place(Candidate::new(cell, digit));
        }
    }
}
