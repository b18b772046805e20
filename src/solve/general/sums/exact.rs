//! Sums whose open cells are few, or all differ.

use super::cage::Combinations;
use super::{TURN, Term, just, turned};
use crate::board::{Cell, Digit, DigitSet};
use crate::rules::Impossible;
use crate::solve::general::board::Board;
use crate::solve::general::reason::Reason;

/// The open terms of a sum, and what they must add up to.
pub(super) struct Rest<'a> {
    pub(super) terms: &'a [Term],
    /// A bit for each of `terms` that is open.
    pub(super) open: u64,
    pub(super) count: usize,
    pub(super) total: i64,
    pub(super) reason: Reason,
}

/// The digits that make `total` with one of `digits`.
#[inline]
fn complements(digits: u16, total: i64) -> u16 {
    if (2..=32).contains(&total) {
        (u64::from(turned(digits, true)) << total >> TURN) as u16
    } else {
        0
    }
}

/// The digit that is half of `total`, which two cells that differ cannot both be.
#[inline]
fn half(total: i64, differ: bool) -> u16 {
    if differ && total % 2 == 0 { just(total / 2) } else { 0 }
}

impl Rest<'_> {
    /// None if a weight is neither 1 nor -1.
    #[inline]
    pub(super) fn narrow(
        &self,
        are_mates: bool,
        board: &mut Board,
    ) -> Option<Result<(), Impossible>> {
        let is_unit = |n: usize| self.terms[n].weight.abs() == 1;
        match self.count {
            2 => Some(self.places())
                .filter(|it| it.iter().all(|&n| is_unit(n)))
                .map(|it| self.two(it, are_mates, board)),
            _ if are_mates => Some(self.places())
                .filter(|&[n]| is_unit(n))
                .map(|[n]| self.cage(self.terms[n].weight, board)),
            _ => Some(self.places())
                .filter(|it| it.iter().all(|&n| is_unit(n)))
                .map(|it| self.three(it, board)),
        }
    }

    /// The places of the first open terms.
    #[inline]
    fn places<const N: usize>(&self) -> [usize; N] {
        let mut open = self.open;
        std::array::from_fn(|_| {
            let place = open.trailing_zeros() as usize;
            open &= open.wrapping_sub(1);
            place
        })
    }

    fn cage(&self, weight: i32, board: &mut Board) -> Result<(), Impossible> {
        let (mut cells, mut digits) = ([Cell::FIRST; Digit::COUNT], [0; Digit::COUNT]);
        let (count, mut open) = (self.count.min(Digit::COUNT), self.open);
        for n in 0..count {
            cells[n] = self.terms[open.trailing_zeros() as usize].cell;
            digits[n] = board.state.open[cells[n]].bits();
            open &= open - 1;
        }
        // More cells than there are digits cannot differ, so any total will do to fail them.
        let total = if open == 0 { self.total * i64::from(weight) } else { 0 };
        let needed =
            Combinations::of(board.network.rules.size()).narrow(&mut digits[..count], total);
        for (&cell, digits) in cells[..count].iter().zip(digits) {
            board.keep(cell, DigitSet::from_bits(digits), self.reason)?;
        }
        needed.iter().try_for_each(|digit| board.point(digit, &cells[..count], self.reason))
    }

    fn two(&self, places: [usize; 2], differ: bool, board: &mut Board) -> Result<(), Impossible> {
        let terms = places.map(|n| self.terms[n]);
        let (total, [first, second]) = self.turn_over(terms, board);
        let seconds = second & complements(first, total) & !half(total, differ);
        self.keep_turned(terms, [complements(seconds, total), seconds], board)?;
        let cells = terms.map(|term| term.cell);
        let [one, other] = cells.map(|cell| board.state.open[cell]);
        if differ && one == other && one.len() == 2 {
            one.iter().try_for_each(|digit| board.point(digit, &cells, self.reason))?;
        }
        Ok(())
    }

    /// The first two are solved for each digit of the third.
    fn three(&self, places: [usize; 3], board: &mut Board) -> Result<(), Impossible> {
        let terms = places.map(|n| self.terms[n]);
        let differ = |a: usize, b: usize| terms[a].mates >> places[b] & 1 == 1;
        let (first_two, first_third, second_third) = (differ(0, 1), differ(0, 2), differ(1, 2));
        let (rest, [first, second, third]) = self.turn_over(terms, board);
        let mut kept = [0; 3];
        for digit in DigitSet::from_bits(third) {
            let (own, total) = (DigitSet::of(digit).bits(), rest - i64::from(digit.get()));
            let firsts = first & !(own * u16::from(first_third)) & !half(total, first_two);
            let seconds = second & !(own * u16::from(second_third)) & complements(firsts, total);
            kept[0] |= complements(seconds, total);
            kept[1] |= seconds;
            kept[2] |= own * u16::from(seconds != 0);
        }
        self.keep_turned(terms, kept, board)
    }

    /// The total and the digits of `terms`, with the subtracted ones turned over.
    #[inline]
    fn turn_over<const N: usize>(&self, terms: [Term; N], board: &Board) -> (i64, [u16; N]) {
        let turns = terms.iter().filter(|term| term.weight < 0).count() as i64;
        let digits = terms.map(|it| turned(board.state.open[it.cell].bits(), it.weight < 0));
        (self.total + TURN * turns, digits)
    }

    #[inline]
    fn keep_turned<const N: usize>(
        &self,
        terms: [Term; N],
        kept: [u16; N],
        board: &mut Board,
    ) -> Result<(), Impossible> {
        terms.iter().zip(kept).try_for_each(|(it, kept)| {
            board.keep(it.cell, DigitSet::from_bits(turned(kept, it.weight < 0)), self.reason)
        })
    }
}
