//! Trying out the ways to fill any small tally, with repeats where no rule forbids them.

use super::tally::{Tally, value};
use crate::board::{ByDigit, Candidate, Cell, Digit, DigitSet};
use crate::logic::Position;

/// Nobody tries out more cells than this.
const MOST_CELLS: usize = 8;
/// How many digits are tried in one tally. What is not refuted by then is taken to be possible.
const MOST_TRIES: u32 = 20_000;

type Open = [DigitSet; MOST_CELLS];

pub(super) struct Filling<'a> {
    terms: Vec<(Cell, i32)>,
    total: i32,
    open: Open,
    /// For each cell, a bit for each later one that it sees.
    sees: [u8; MOST_CELLS],
    /// A cell, a later one, and what each digit of the first bars from the second.
    conflicts: Vec<(usize, usize, &'a ByDigit<DigitSet>)>,
    tries_left: u32,
}

impl<'a> Filling<'a> {
    pub(super) fn of(tally: &Tally, position: &'a Position) -> Option<Self> {
        let terms: Vec<_> = tally.terms().collect();
        if terms.len() > MOST_CELLS {
            return None;
        }
        let (mut open, mut sees, mut conflicts) = (Open::default(), [0; MOST_CELLS], Vec::new());
        for (n, &(cell, _)) in terms.iter().enumerate() {
            open[n] = position.candidates(cell);
            for (later, &(other, _)) in terms.iter().enumerate().skip(n + 1) {
                sees[n] |= u8::from(position.rules().sees(cell, other)) << later;
                let between =
                    position.rules().conflicts_of(cell).iter().filter(|it| it.other == other);
                conflicts.extend(between.map(|conflict| (n, later, &conflict.barred)));
            }
        }
        Some(Self { terms, total: tally.total, open, sees, conflicts, tries_left: MOST_TRIES })
    }

    /// The candidates that are in no way of making the total.
    pub(super) fn unused(&mut self) -> Vec<Candidate> {
        let (mut used, mut unused) = (Open::default(), Vec::new());
        for n in 0..self.terms.len() {
            for digit in self.open[n] - used[n] {
                let mut open = self.open;
                open[n] = DigitSet::of(digit);
                match self.complete(0, self.total, open) {
                    Some(way) => used.iter_mut().zip(way).for_each(|(used, way)| *used |= way),
                    None => unused.push(Candidate::new(self.terms[n].0, digit)),
                }
            }
        }
        unused
    }

    /// Whether the total can be made once each cell has lost the digits that `lost` gives for it.
    pub(super) fn survives(&mut self, lost: impl Fn(Cell) -> DigitSet) -> bool {
        let mut open = self.open;
        open.iter_mut().zip(&self.terms).for_each(|(open, term)| *open -= lost(term.0));
        self.complete(0, self.total, open).is_some()
    }

    /// A way for the cells from the `n`th on to make `left`.
    fn complete(&mut self, n: usize, left: i32, open: Open) -> Option<Open> {
        let Some(&(_, weight)) = self.terms.get(n) else { return (left == 0).then_some(open) };
        let (mut least, mut most) = (0, 0);
        for (&(_, weight), digits) in self.terms.iter().zip(open).skip(n + 1) {
            let ends = [digits.first()?, digits.last()?].map(|digit| weight * value(digit));
            (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
        }
        let rest = |digit: Digit| left - weight * value(digit);
        open[n].iter().filter(|&digit| (least..=most).contains(&rest(digit))).find_map(|digit| {
            let Some(tries_left) = self.tries_left.checked_sub(1) else { return Some(open) };
            self.tries_left = tries_left;
            let mut next = open;
            next[n] = DigitSet::of(digit);
            let seen = (n + 1..self.terms.len()).filter(|later| self.sees[n] >> later & 1 == 1);
            seen.for_each(|later| next[later].remove(digit));
            for &(_, later, barred) in self.conflicts.iter().filter(|it| it.0 == n) {
                next[later] -= barred[digit];
            }
            self.complete(n + 1, rest(digit), next)
        })
    }
}
