//! The sets of different digits that make each total.

use std::sync::LazyLock;

use crate::board::{Digit, DigitSet, Size};
use crate::order::Order as _;

const TOTALS: usize = Size::LARGEST.house_total() as usize + 1;

/// By count and total, the sets of the lowest `width` digits.
fn table(width: usize) -> Vec<Vec<DigitSet>> {
    let mut table = vec![Vec::new(); (Digit::COUNT + 1) * TOTALS];
    for set in (0..=u16::MAX >> (Digit::COUNT - width)).map(DigitSet::from_bits) {
        table[set.len() * TOTALS + usize::from(set.total())].push(set);
    }
    table.iter_mut().for_each(|sets| sets.order_by(|a, b| a.iter().cmp(b.iter())));
    table
}

/// The sets of `count` different digits among `digits` that make `total`, lowest first.
#[inline]
pub(crate) fn combinations(
    digits: DigitSet,
    count: usize,
    total: i32,
) -> impl Iterator<Item = DigitSet> + Clone {
    // Most games never pay for the large table.
    static SMALL: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| table(Size::NINE.get()));
    static LARGE: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| table(Digit::COUNT));
    let table = if digits.is_subset(Size::NINE.digits()) { &*SMALL } else { &*LARGE };
    let total = usize::try_from(total).ok().filter(|&total| total < TOTALS);
    let sets = total.and_then(|total| table.get(count * TOTALS + total));
    sets.map_or(&[][..], Vec::as_slice).iter().copied().filter(move |set| set.is_subset(digits))
}
