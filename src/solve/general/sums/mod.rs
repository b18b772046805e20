//! Narrowing the cells of a sum: `exact`ly when few are open, and otherwise by its `bounds`.
//!
//! A cell that is subtracted is turned over: its digit `d` counts as `17 - d`, which reverses its
//! bits. After that every weight is positive.

mod bounds;
mod cage;
mod exact;
mod explain;
mod groups;

use std::ops::Range;

use super::board::Board;
use super::reason::Reason;
use super::variable::is_single;
use crate::board::{ByCell, Cell, CellSet, Digit};
use crate::rules::{Impossible, Rules, Sum};

/// What a digit and the same digit turned over add up to.
const TURN: i64 = Digit::COUNT as i64 + 1;

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    weight: i32,
    /// A bit for itself, and for each term that it could share a group with.
    mates: u64,
}

/// Terms that have the same weight and see each other.
struct Group {
    terms: Range<usize>,
    weight: i64,
}

/// A [`Sum`] with its terms in groups.
pub(super) struct Equation {
    terms: Vec<Term>,
    groups: Vec<Group>,
    total: i64,
}

/// Longer sums than this are narrowed by their bounds alone.
const MOST_EXACT: usize = u64::BITS as usize;

#[inline]
fn turned(bits: u16, is_turned: bool) -> u16 {
    static REVERSED: [u8; 256] = {
        let (mut table, mut byte) = ([0; 256], 0);
        while byte < 256 {
            table[byte] = (byte as u8).reverse_bits();
            byte += 1;
        }
        table
    };
    let reversed = || u16::from_be_bytes(bits.to_le_bytes().map(|it| REVERSED[usize::from(it)]));
    if is_turned { reversed() } else { bits }
}

/// The digit with this value, as a set, or none.
#[inline]
fn just(value: i64) -> u16 {
    if (1..TURN).contains(&value) { 1 << (value - 1) } else { 0 }
}

impl Equation {
    pub(super) fn new(sum: &Sum, peers: &ByCell<CellSet>, rules: &Rules) -> Self {
        let term = |(cell, weight)| Term { cell, weight, mates: u64::MAX };
        let total = sum.total.into();
        if sum.is_cage {
            let groups = vec![Group { terms: 0..sum.terms.len(), weight: 1 }];
            return Self { terms: sum.terms.iter().copied().map(term).collect(), groups, total };
        }
        let (mut terms, mut groups) = (Vec::with_capacity(sum.terms.len()), Vec::new());
        for (cells, weight) in groups::of(sum, peers, rules) {
            let from = terms.len();
            terms.extend(cells.iter().map(|cell| term((cell, weight))));
            groups.push(Group { terms: from..terms.len(), weight: weight.into() });
        }
        for n in 0..terms.len().min(MOST_EXACT) {
            let Term { cell, weight, .. } = terms[n];
            let is_mate =
                |it: &Term| it.weight == weight && peers[cell].with(cell).contains(it.cell);
            terms[n].mates =
                terms.iter().rev().fold(0, |mates, it| mates << 1 | u64::from(is_mate(it)));
        }
        Self { terms, groups, total }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.cell)
    }

    /// Every cell that has one digit must have been settled.
    pub(super) fn narrow(&self, reason: Reason, board: &mut Board) -> Result<(), Impossible> {
        if self.terms.len() > MOST_EXACT {
            return self.narrow_by_bounds(reason, board);
        }
        // What the open terms must make, which they are, and whether they all see each other.
        // Which are open cannot be predicted, so masks stand in for branches.
        let (mut rest, mut open, mut count, mut mates) = (self.total, 0u64, 0, u64::MAX);
        for (n, term) in self.terms.iter().enumerate() {
            let digits = board.state.open[term.cell];
            let is_open = !is_single(digits);
            let value = i64::from((u32::from(digits.bits()) | 1 << 16).trailing_zeros() + 1);
            rest -= (i64::from(term.weight) * value) & (i64::from(is_open) - 1);
            open |= u64::from(is_open) << n;
            count += usize::from(is_open);
            mates &= term.mates | u64::from(is_open).wrapping_sub(1);
        }
        let are_mates = open & !mates == 0;
        if count == 0 && rest == 0 {
            Ok(())
        } else if (2..=3).contains(&count) || (count > 3 && are_mates) {
            let rest = exact::Rest { terms: &self.terms, open, count, total: rest, reason };
            rest.narrow(are_mates, board).unwrap_or_else(|| self.narrow_by_bounds(reason, board))
        } else {
            self.narrow_by_bounds(reason, board)
        }
    }
}
