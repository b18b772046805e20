//! The least and the most that a sum can come to.
//!
//! The cells of a group differ, so their least total is found as cars park: each takes the first
//! free digit from its own lowest on. The most is the least of the digits turned over. What the
//! total leaves over the least is all that any one cell can add.

use super::{Equation, Group, TURN, turned};
use crate::board::{Cell, DigitSet};
use crate::rules::Impossible;
use crate::solve::general::board::Board;
use crate::solve::general::reason::Reason;
use crate::solve::general::variable::is_single;

pub(super) struct Parking {
    free: u64,
    /// The digits that some cell had to go past.
    passed: u64,
    pub(super) total: i64,
}

#[inline]
pub(super) fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

impl Parking {
    /// With too few digits, cells park beyond the highest. That is still a true bound.
    #[inline]
    pub(super) fn new(offered: u16) -> Self {
        Self { free: u64::from(offered) | u64::MAX << 16, passed: 0, total: 0 }
    }

    #[inline]
    pub(super) fn park(&mut self, digits: u16) {
        let own = lowest(digits.into());
        let taken = lowest(self.free & own.wrapping_neg());
        (self.free, self.passed) = (self.free ^ taken, self.passed | taken.wrapping_sub(own));
        self.total += i64::from(taken.trailing_zeros() + 1);
    }

    /// The place of the digit that would come free without a cell, as those behind it move down.
    #[inline]
    fn freed(&self, digits: u16) -> i64 {
        (!self.passed & lowest(digits.into()).wrapping_neg()).trailing_zeros().into()
    }
}

impl Group {
    /// What it comes to, or minus that if `is_negated`, when its parked digits make `total`.
    #[inline]
    pub(super) fn worth(&self, total: i64, is_negated: bool) -> i64 {
        let turns = if self.is_turned(is_negated) { self.terms.len() as i64 } else { 0 };
        (total - TURN * turns) * self.weight.abs()
    }

    #[inline]
    pub(super) fn is_turned(&self, is_negated: bool) -> bool {
        (self.weight < 0) != is_negated
    }
}

impl Equation {
    pub(super) fn narrow_by_bounds(
        &self,
        reason: Reason,
        board: &mut Board,
    ) -> Result<(), Impossible> {
        let (mut slacks, mut widest) = ([self.total, -self.total], 0);
        for group in &self.groups {
            let each =
                || self.terms[group.terms.clone()].iter().map(|it| board.state.open[it.cell]);
            let (mut offered, mut unplaced) = (0, 0);
            for digits in each() {
                offered |= digits.bits();
                unplaced |= if is_single(digits) { 0 } else { digits.bits() };
            }
            let [mut low, mut high] = [offered, turned(offered, true)].map(Parking::new);
            for digits in each() {
                low.park(digits.bits());
                high.park(turned(digits.bits(), true));
            }
            let totals =
                if group.weight < 0 { [high.total, low.total] } else { [low.total, high.total] };
            slacks[0] -= group.worth(totals[0], false);
            slacks[1] -= group.worth(totals[1], true);
            let width =
                15 - i64::from(unplaced.trailing_zeros() + turned(unplaced, true).trailing_zeros());
            widest = widest.max(width * group.weight.abs());
        }
        for (slack, is_negated) in slacks.into_iter().zip([false, true]) {
            if slack < 0 {
                return board.keep(
                    self.cells().next().unwrap_or(Cell::FIRST),
                    DigitSet::EMPTY,
                    reason,
                );
            } else if slack < widest {
                // Its changes call for another run, which sees to the other side.
                let changes = board.trail.len();
                self.cap(slack, is_negated, reason, board)?;
                if board.trail.len() > changes {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Keeps each cell from adding more than `slack` to the least total.
    fn cap(
        &self,
        slack: i64,
        is_negated: bool,
        reason: Reason,
        board: &mut Board,
    ) -> Result<(), Impossible> {
        for group in &self.groups {
            let (terms, is_turned) =
                (&self.terms[group.terms.clone()], group.is_turned(is_negated));
            let each =
                || terms.iter().map(|it| turned(board.state.open[it.cell].bits(), is_turned));
            let mut parking = Parking::new(each().fold(0, |all, digits| all | digits));
            each().for_each(|digits| parking.park(digits));
            let room = if group.weight.abs() == 1 { slack } else { slack / group.weight.abs() };
            for term in terms {
                let highest =
                    parking.freed(turned(board.state.open[term.cell].bits(), is_turned)) + room;
                let kept = ((2u32 << highest.min(15)) - 1) as u16;
                board.keep(term.cell, DigitSet::from_bits(turned(kept, is_turned)), reason)?;
            }
        }
        Ok(())
    }
}
