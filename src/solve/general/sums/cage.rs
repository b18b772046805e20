//! Different digits that make a total: trying their combinations, eight at a time.

use std::sync::OnceLock;

use crate::board::{DigitSet, Size};
use crate::solve::general::lanes::{Lanes, all_if, lanes, spare};

/// Every set of a board's digits, filed by how many they are and what they add up to. It is
/// [`crate::rules::combinations`] laid out for vectors.
pub(super) struct Combinations {
    totals: usize,
    /// A last row that is not full ends in empty sets.
    rows: Vec<Vec<Lanes>>,
}

impl Combinations {
    pub(super) fn of(size: Size) -> &'static Self {
        static ALL: [OnceLock<Combinations>; Size::LARGEST.get() + 1] =
            [const { OnceLock::new() }; _];
        ALL[size.get()].get_or_init(|| {
            let totals = usize::from(size.house_total()) + 1;
            let mut rows = vec![Vec::<Lanes>::new(); totals * (size.get() + 1)];
            for digits in (1..=size.digits().bits()).map(DigitSet::from_bits) {
                let alike = &mut rows[digits.len() * totals + usize::from(digits.total())];
                match alike.last_mut().and_then(|row| row.iter_mut().find(|lane| **lane == 0)) {
                    Some(lane) => *lane = digits.bits(),
                    None => alike.push([digits.bits(), 0, 0, 0, 0, 0, 0, 0]),
                }
            }
            Self { totals, rows }
        })
    }

    /// Leaves each of `cells` the digits that it has in some combination that makes `total`, and
    /// gives the digits that are in all of those. If there is none, the cells are left empty.
    #[inline]
    pub(super) fn narrow(&self, cells: &mut [u16], total: i64) -> DigitSet {
        let total = usize::try_from(total).ok().filter(|&total| total < self.totals);
        let rows = total.and_then(|total| self.rows.get(cells.len() * self.totals + total));
        let rows = rows.map_or(&[][..], Vec::as_slice);
        match cells.len() {
            ..=4 => narrow::<4>(rows, cells),
            5..=8 => narrow::<8>(rows, cells),
            _ => narrow::<16>(rows, cells),
        }
    }
}

/// Within one combination the cells are a little house: each of its digits stands once. So one
/// round of naked and hidden singles is played in each, which finds nearly all that cannot be.
fn narrow<const MOST: usize>(rows: &[Lanes], cells: &mut [u16]) -> DigitSet {
    let count = cells.len().min(MOST);
    let mut kept = [[0; 8]; MOST];
    let mut needed = [u16::MAX; 8];
    for row in rows {
        let [mut once, mut twice, mut naked, mut faults] = [[0; 8]; 4];
        for &digits in &cells[..count] {
            let own = lanes(|n| row[n] & digits);
            let single = lanes(|n| own[n] & all_if(spare(own[n]) == 0));
            faults = lanes(|n| faults[n] | (naked[n] & single[n]));
            naked = lanes(|n| naked[n] | single[n]);
            twice = lanes(|n| twice[n] | (once[n] & own[n]));
            once = lanes(|n| once[n] | own[n]);
        }
        let (mut left, mut covered) = ([[0; 8]; MOST], [0; 8]);
        for (left, &digits) in left.iter_mut().zip(&cells[..count]) {
            let own = lanes(|n| row[n] & digits);
            let hidden = lanes(|n| own[n] & !twice[n]);
            let free = lanes(|n| own[n] & (!naked[n] | all_if(spare(own[n]) == 0)));
            *left = lanes(|n| hidden[n] | (free[n] & all_if(hidden[n] == 0)));
            faults = lanes(|n| faults[n] | spare(hidden[n]) | all_if(left[n] == 0));
            covered = lanes(|n| covered[n] | left[n]);
        }
        let fits = lanes(|n| all_if(faults[n] | (covered[n] ^ row[n]) == 0));
        for (kept, left) in kept.iter_mut().zip(&left[..count]) {
            *kept = lanes(|n| kept[n] | (left[n] & fits[n]));
        }
        needed = lanes(|n| needed[n] & (row[n] | !fits[n]));
    }
    for (digits, kept) in cells.iter_mut().zip(&kept) {
        *digits = kept.iter().fold(0, |all, lane| all | lane);
    }
    DigitSet::from_bits(needed.iter().fold(u16::MAX, |all, lane| all & lane))
}
