//! Deduction: hidden singles, naked singles and locked candidates, one box at a time.
//!
//! ```text
//!   . . .   a a a   b b b      A digit has one place in each row and each box of a band. So it
//!   x x x   . . .   . . .      can be in the triad x only if the other two boxes can hold it in
//!   . . .   b b b   a a a      the other two rows: in both triads a, or in both triads b.
//! ```
//!
//! That one rule, for bands and stacks, is all that passes between boxes. It takes a placed
//! digit out of its row and column, finds pointing and claiming, and turns a hidden single in a
//! line into a hidden single in a box. Each box publishes its triads as soon as it is done, so a
//! chain of deductions can cross the grid several times in one sweep.

#![allow(clippy::needless_range_loop, reason = "iterator adapters would be closures: see Vector")]

use super::board::{ALL_DIGITS, Board, LaneSet, Summary, Words};
use super::vector::Vector;

/// How the lanes stand after a sweep. No lane is in two of the sets.
#[derive(Clone, Copy)]
pub(in crate::solve::classic) struct Outcome {
    pub(super) solved: LaneSet,
    /// A cell has no digit, or a box has no place for one.
    pub(super) failed: LaneSet,
    /// Little or nothing more is to be had without a guess.
    pub(super) stalled: LaneSet,
}

/// The cells of one box, row by row.
type Block<V> = [V; 9];

/// The index in the grid of the `n`th cell of a box.
#[inline(always)]
pub(super) const fn cell_index(block: usize, n: usize) -> usize {
    block / 3 * 27 + block % 3 * 3 + n / 3 * 9 + n % 3
}

/// What a sweep has seen so far.
struct Totals<V> {
    /// The digits that have a place in every box.
    placeable: V,
    /// The smallest set of any cell, as a number.
    least: V,
    weight: V,
    /// Minus the number of boxes that did not change.
    still: V,
}

#[inline(always)]
pub(super) fn sweep<V: Vector>(board: &mut Board, fewest_changes: u16) -> Outcome {
    let (all, zero) = (V::splat(ALL_DIGITS), V::splat(0));
    let mut totals = Totals { placeable: all, least: all, weight: zero, still: zero };
    // Neighbours in this order seldom share a line, so the processor can overlap their work.
    deduce::<V, 0>(board, &mut totals);
    deduce::<V, 4>(board, &mut totals);
    deduce::<V, 8>(board, &mut totals);
    deduce::<V, 1>(board, &mut totals);
    deduce::<V, 5>(board, &mut totals);
    deduce::<V, 6>(board, &mut totals);
    deduce::<V, 2>(board, &mut totals);
    deduce::<V, 3>(board, &mut totals);
    deduce::<V, 7>(board, &mut totals);

    let sound = totals.placeable.equals(all).without(totals.least.is_zero()).lanes();
    // A box with every digit weighs this little only when each digit is there once.
    let solved = totals.weight.equals(V::splat(9 * ALL_DIGITS)).lanes().and(sound);
    let changed = totals.still.plus(V::splat(9));
    let moving = changed.max(V::splat(fewest_changes)).equals(changed).lanes();
    let failed = LaneSet::ALL.without(sound);
    Outcome { solved, failed, stalled: sound.without(solved).without(moving) }
}

#[inline(always)]
fn deduce<V: Vector, const BLOCK: usize>(board: &mut Board, totals: &mut Totals<V>) {
    let mut cells = allowed_by_neighbours::<V>(board, BLOCK);
    hidden_singles(&mut cells);
    naked_singles(&mut cells);

    let before = V::load(&board.boxes[BLOCK].weight);
    let (rows, weight) = publish(&cells, &mut board.boxes[BLOCK]);
    for n in 0..9 {
        board.cells[cell_index(BLOCK, n)] = cells[n].words();
        totals.least = totals.least.min(cells[n]);
    }
    totals.placeable = totals.placeable.and(union(rows));
    totals.weight = totals.weight.plus(weight);
    totals.still = totals.still.plus(weight.equals(before));
}

/// The cells of a box, less what the rest of its band and stack rule out.
#[inline(always)]
fn allowed_by_neighbours<V: Vector>(board: &Board, block: usize) -> Block<V> {
    let (boxes, band) = (&board.boxes, block / 3 * 3);
    let beside = (&boxes[band + (block + 1) % 3], &boxes[band + (block + 2) % 3]);
    let rows = allowed_triads::<V>(&beside.0.rows, &beside.1.rows);
    let stacked = (&boxes[(block + 3) % 9], &boxes[(block + 6) % 9]);
    let columns = allowed_triads::<V>(&stacked.0.columns, &stacked.1.columns);
    let mut cells = load::<V>(board, block);
    for n in 0..9 {
        cells[n] = cells[n].and(rows[n / 3]).and(columns[n % 3]);
    }
    cells
}

/// For each line, the digits that two other boxes can hold in the other two lines.
#[inline(always)]
fn allowed_triads<V: Vector>(one: &[Words; 3], other: &[Words; 3]) -> [V; 3] {
    let mut allowed = [V::splat(0); 3];
    for line in 0..3 {
        let (next, last) = ((line + 1) % 3, (line + 2) % 3);
        let one_way = V::load(&one[next]).and(V::load(&other[last]));
        allowed[line] = one_way.or(V::load(&one[last]).and(V::load(&other[next])));
    }
    allowed
}

/// A digit with one place in the box is all that its cell keeps.
#[inline(always)]
fn hidden_singles<V: Vector>(cells: &mut Block<V>) {
    let (rows, columns) = triads(cells);
    let repeated = in_two(rows).or(in_two(columns));
    for cell in cells {
        *cell = cell.without(repeated.only_if(cell.without(repeated)));
    }
}

/// A digit that is alone in its cell leaves the rest of the box.
#[inline(always)]
fn naked_singles<V: Vector>(cells: &mut Block<V>) {
    let mut rests = *cells;
    let mut placed = V::splat(0);
    for n in 0..9 {
        rests[n] = cells[n].rest();
        placed = placed.or(cells[n].and(rests[n].is_zero()));
    }
    for n in 0..9 {
        cells[n] = cells[n].without(placed.only_if(rests[n]));
    }
}

/// Turns cells that hold a given or nothing into candidates.
#[inline(always)]
pub(super) fn pencil_in<V: Vector>(board: &mut Board) {
    let (mut rows, mut columns) = ([V::splat(0); 9], [V::splat(0); 9]);
    for y in 0..9 {
        for x in 0..9 {
            let given = V::load(&board.cells[y * 9 + x]);
            (rows[y], columns[x]) = (rows[y].or(given), columns[x].or(given));
        }
    }
    for block in 0..9 {
        let mut cells = load::<V>(board, block);
        let taken = union(triads(&cells).0);
        // Sweeps are slow to notice a digit twice in a box, so such a box gets no candidates.
        let free = V::splat(ALL_DIGITS).without(taken).and(weigh(&cells).equals(taken));
        for n in 0..9 {
            let seen = rows[block / 3 * 3 + n / 3].or(columns[block % 3 * 3 + n % 3]);
            cells[n] = cells[n].or(free.without(seen).and(cells[n].is_zero()));
            board.cells[cell_index(block, n)] = cells[n].words();
        }
        publish(&cells, &mut board.boxes[block]);
    }
}

/// Brings the summaries up to date with the cells.
#[inline(always)]
pub(super) fn summarise<V: Vector>(board: &mut Board) {
    for block in 0..9 {
        publish(&load::<V>(board, block), &mut board.boxes[block]);
    }
}

/// Writes the summary of a box, and returns its rows and its weight.
#[inline(always)]
fn publish<V: Vector>(cells: &Block<V>, summary: &mut Summary) -> ([V; 3], V) {
    let ((rows, columns), weight) = (triads(cells), weigh(cells));
    for line in 0..3 {
        summary.rows[line] = rows[line].words();
        summary.columns[line] = columns[line].words();
    }
    summary.weight = weight.words();
    (rows, weight)
}

#[inline(always)]
fn load<V: Vector>(board: &Board, block: usize) -> Block<V> {
    let mut cells = [V::splat(0); 9];
    for n in 0..9 {
        cells[n] = V::load(&board.cells[cell_index(block, n)]);
    }
    cells
}

/// The candidates in each row and in each column of a box.
#[inline(always)]
fn triads<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &Block<V>) -> ([V; 3], [V; 3]) {
    let rows = [union([a, b, c]), union([d, e, f]), union([g, h, i])];
    (rows, [union([a, d, g]), union([b, e, h]), union([c, f, i])])
}

#[inline(always)]
fn weigh<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &Block<V>) -> V {
    a.plus(b).plus(c).plus(d.plus(e).plus(f)).plus(g.plus(h).plus(i))
}

#[inline(always)]
fn union<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.or(b).or(c)
}

/// The digits that are in at least two of three sets.
#[inline(always)]
fn in_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.and(b).or(c.and(a.or(b)))
}
