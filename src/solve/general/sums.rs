//! Narrowing the cells of a sum.
//!
//! A cell that is subtracted is turned over: its digit `d` counts as `17 - d`, which reverses its
//! bits. After that every weight is positive.

use super::board::{Board, is_single};
use super::cage::Combinations;
use crate::board::{ByCell, Cell, CellSet, Digit, DigitSet, Size};
use crate::rules::{Impossible, Sum};

/// What a digit and the same digit turned over add up to.
const TURN: i64 = Digit::COUNT as i64 + 1;

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    /// Terms of one group have the same weight and see each other.
    group: u8,
    weight: i32,
    /// A bit for itself, and for each of the first 32 terms that it could share a group with.
    mates: u32,
}

/// A [`Sum`] with its terms in groups.
pub(super) struct Equation {
    terms: Vec<Term>,
    total: i64,
}

/// Room to work in, which is too large to clear for each use.
pub(super) struct Scratch {
    combinations: Option<&'static Combinations>,
    size: Size,
    /// The terms that have several digits, by their places in the equation.
    open: [u8; Cell::SLOTS],
    /// For each of those, the highest digit that the least total would be lighter without it.
    freed: [u8; Cell::SLOTS],
    pub(super) holders: [Cell; Cell::SLOTS],
}

impl Scratch {
    pub(super) fn new(size: Size) -> Self {
        Self { combinations: None, size, open: [0; _], freed: [0; _], holders: [Cell::FIRST; _] }
    }
}

#[inline]
fn turned(bits: u16, is_turned: bool) -> u16 {
    if is_turned { bits.reverse_bits() } else { bits }
}

#[inline]
fn lowest(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

/// The digits that make `total` with one of `digits`.
#[inline]
fn complements(digits: u16, total: i64) -> u16 {
    if (2..=32).contains(&total) {
        (u64::from(digits.reverse_bits()) << total >> TURN) as u16
    } else {
        0
    }
}

/// The digit with this value, as a set, or none.
#[inline]
fn just(value: i64) -> u16 {
    if (1..TURN).contains(&value) { 1 << (value - 1) } else { 0 }
}

/// The digit that is half of `total`, which two cells that differ cannot both be.
#[inline]
fn half(total: i64, differ: bool) -> u16 {
    if differ && total % 2 == 0 { just(total / 2) } else { 0 }
}

impl Equation {
    pub(super) fn new(sum: &Sum, peers: &ByCell<CellSet>) -> Self {
        let are_mates = |a: (Cell, i32), b: (Cell, i32)| a.1 == b.1 && peers[a.0].contains(b.0);
        let mut terms: Vec<Term> = Vec::with_capacity(sum.terms.len());
        let mut left: Vec<_> = sum.terms.iter().copied().filter(|term| term.1 != 0).collect();
        let mut group = 0;
        // Greedily, the largest group first: the larger a group, the tighter its bounds.
        while !left.is_empty() {
            let grown = |&first: &(Cell, i32)| {
                let add = |cells: CellSet, &(cell, weight): &(Cell, i32)| {
                    let joins = weight == first.1 && cells.is_subset(peers[cell]);
                    if joins { cells.with(cell) } else { cells }
                };
                left.iter().fold(CellSet::of(first.0), add)
            };
            let starts = if sum.is_cage { 1 } else { 16 };
            let cells = left.iter().take(starts).map(grown).max_by_key(|it| it.len());
            let members = left.extract_if(.., |term| cells.is_some_and(|it| it.contains(term.0)));
            terms.extend(members.map(|(cell, weight)| Term { cell, group, weight, mates: 0 }));
            group = group.wrapping_add(1);
        }
        if terms.len() <= 32 {
            for (a, b) in
                (0..terms.len()).flat_map(|a| (0..=a).map(move |b| (a, b))).collect::<Vec<_>>()
            {
                let [one, other] = [a, b].map(|n| (terms[n].cell, terms[n].weight));
                if a == b || are_mates(one, other) {
                    terms[a].mates |= 1 << b;
                    terms[b].mates |= 1 << a;
                }
            }
        }
        Self { terms, total: sum.total.into() }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.cell)
    }

    /// Every cell that has one digit must have been settled.
    pub(super) fn narrow(&self, board: &mut Board) -> Result<(), Impossible> {
        let (mut rest, mut count) = (self.total, 0);
        let (mut open, mut mates) = (0u32, u32::MAX);
        for (n, term) in self.terms.iter().enumerate() {
            let digits = board.state.open[term.cell];
            let is_open = !is_single(digits);
            let value = i64::from(digits.bits().trailing_zeros() + 1);
            rest -= if is_open { 0 } else { i64::from(term.weight) * value };
            board.scratch.open[count % Cell::SLOTS] = n as u8;
            count += usize::from(is_open);
            open |= u32::from(is_open) << (n % 32);
            mates &= if is_open { term.mates } else { u32::MAX };
        }
        let term = |n: usize| &self.terms[usize::from(board.scratch.open[n])];
        let is_unit = |n: usize| term(n).weight.abs() == 1;
        match count {
            0 if rest == 0 => Ok(()),
            0 => Err(Impossible),
            1 => {
                let (cell, weight) = (term(0).cell, i64::from(term(0).weight));
                let digit = if rest % weight == 0 { just(rest / weight) } else { 0 };
                board.keep(cell, DigitSet::from_bits(digit))
            }
            2 if is_unit(0) && is_unit(1) => {
                two([*term(0), *term(1)], rest, open & !mates == 0, board)
            }
            _ if open & !mates == 0 && is_unit(0) => {
                self.cage(count, rest * i64::from(term(0).weight), board)
            }
            3 if (0..3).all(is_unit) => self.three(rest, board),
            _ => self
                .cap::<false>(count, rest, board)
                .and_then(|()| self.cap::<true>(count, -rest, board)),
        }
    }

    fn open_term(&self, n: usize, board: &Board) -> Term {
        self.terms[usize::from(board.scratch.open[n % Cell::SLOTS])]
    }

    /// The open cells all differ.
    fn cage(&self, count: usize, total: i64, board: &mut Board) -> Result<(), Impossible> {
        let (mut cells, mut digits) = ([Cell::FIRST; Digit::COUNT], [0; Digit::COUNT]);
        let cells = cells.get_mut(..count).ok_or(Impossible)?;
        for (n, cell) in cells.iter_mut().enumerate() {
            *cell = self.open_term(n, board).cell;
            digits[n] = board.state.open[*cell].bits();
        }
        let size = board.scratch.size;
        let combinations = board.scratch.combinations.get_or_insert_with(|| Combinations::of(size));
        let needed = combinations.narrow(&mut digits[..count], total);
        for (&cell, digits) in cells.iter().zip(digits) {
            board.keep(cell, DigitSet::from_bits(digits))?;
        }
        needed.iter().try_for_each(|digit| board.point(digit, cells))
    }

    /// Three open cells are solved exactly: the first two for each digit of the third.
    fn three(&self, rest: i64, board: &mut Board) -> Result<(), Impossible> {
        let terms = [0, 1, 2].map(|n| self.open_term(n, board));
        let differ = |a: usize, b: usize| terms[a].mates >> (board.scratch.open[b] % 32) & 1 == 1;
        let (first_two, first_third, second_third) = (differ(0, 1), differ(0, 2), differ(1, 2));
        let (rest, [first, second, third]) = turn_over(terms, rest, board);
        let mut kept = [0; 3];
        for digit in DigitSet::from_bits(third) {
            let (own, total) = (DigitSet::of(digit).bits(), rest - i64::from(digit.get()));
            let firsts = first & !(own * u16::from(first_third)) & !half(total, first_two);
            let seconds = second & !(own * u16::from(second_third)) & complements(firsts, total);
            kept[0] |= complements(seconds, total);
            kept[1] |= seconds;
            kept[2] |= own * u16::from(seconds != 0);
        }
        keep_turned(terms, kept, board)
    }

    /// Keeps the open terms from adding up to more than `rest`, or with `NEGATED` to less.
    ///
    /// The cells of a group differ, so their least total is found as cars park: each takes the
    /// first free digit from its own lowest on. What `rest` leaves over that is all that any one
    /// cell can add.
    #[inline]
    fn cap<const NEGATED: bool>(
        &self,
        count: usize,
        rest: i64,
        board: &mut Board,
    ) -> Result<(), Impossible> {
        let is_turned = |term: Term| (term.weight < 0) != NEGATED;
        let digits = |term: Term, board: &Board| {
            u32::from(turned(board.state.open[term.cell].bits(), is_turned(term)))
        };
        let (mut slack, mut from) = (rest, 0);
        while from < count {
            let first = self.open_term(from, board);
            let (mut to, mut offered) = (from, 0);
            while to < count && self.open_term(to, board).group == first.group {
                offered |= digits(self.open_term(to, board), board);
                to += 1;
            }
            let (mut free, mut passed, mut least) = (offered, 0, 0);
            for n in from..to {
                let own = lowest(digits(self.open_term(n, board), board));
                let taken = lowest(free & own.wrapping_neg());
                if taken == 0 {
                    return Err(Impossible);
                }
                (free, passed) = (free ^ taken, passed | (taken - own));
                least += i64::from(taken.trailing_zeros() + 1) - TURN * i64::from(is_turned(first));
            }
            slack -= least * i64::from(first.weight.unsigned_abs());
            for n in from..to {
                // Without this cell, those that had to pass its digit would each move down.
                let own = lowest(digits(self.open_term(n, board), board));
                board.scratch.freed[n] = (!passed & own.wrapping_neg()).trailing_zeros() as u8;
            }
            from = to;
        }
        if slack < 0 {
            return Err(Impossible);
        }
        for n in 0..count {
            let term = self.open_term(n, board);
            let weight = i64::from(term.weight.unsigned_abs());
            let highest = i64::from(board.scratch.freed[n])
                + if weight == 1 { slack } else { slack / weight };
            let kept = ((2u32 << highest.min(15)) - 1) as u16;
            board.keep(term.cell, DigitSet::from_bits(turned(kept, is_turned(term))))?;
        }
        Ok(())
    }
}

/// The total and the digits of some terms of weight 1 or -1, with the subtracted ones turned over.
#[inline]
fn turn_over<const N: usize>(terms: [Term; N], total: i64, board: &Board) -> (i64, [u16; N]) {
    let turns = terms.iter().filter(|term| term.weight < 0).count() as i64;
    (total + TURN * turns, terms.map(|it| turned(board.state.open[it.cell].bits(), it.weight < 0)))
}

#[inline]
fn keep_turned<const N: usize>(
    terms: [Term; N],
    kept: [u16; N],
    board: &mut Board,
) -> Result<(), Impossible> {
    let mut each = terms.iter().zip(kept);
    each.try_for_each(|(it, kept)| {
        board.keep(it.cell, DigitSet::from_bits(turned(kept, it.weight < 0)))
    })
}

fn two(terms: [Term; 2], rest: i64, differ: bool, board: &mut Board) -> Result<(), Impossible> {
    let (total, [first, second]) = turn_over(terms, rest, board);
    let seconds = second & complements(first, total) & !half(total, differ);
    keep_turned(terms, [complements(seconds, total), seconds], board)?;
    let cells = terms.map(|term| term.cell);
    let [one, other] = cells.map(|cell| board.state.open[cell]);
    if differ && one == other && one.len() == 2 {
        one.iter().try_for_each(|digit| board.point(digit, &cells))?;
    }
    Ok(())
}
