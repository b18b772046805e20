//! What a chain's length adds to its rating.

use crate::logic::Rating;

/// The most nodes that each tenth allows: two more than 4, 6, 8, 12, 16, 24 and so on.
fn limits() -> impl Iterator<Item = usize> {
    (1..24).flat_map(|power| [2 << power, 3 << power]).map(|length| length + 2)
}

/// The rating of a chain of `nodes` true and false candidates, in a technique that starts
/// at `base`.
pub(super) fn rating(base: Rating, nodes: usize) -> Rating {
    base.plus(limits().take_while(|&limit| nodes > limit).count() as u8)
}

/// The most nodes that such a chain can have and be rated no higher than `bar`.
pub(super) fn most_nodes(base: Rating, bar: Rating) -> usize {
    let spare = bar.tenths().checked_sub(base.tenths());
    spare.map_or(0, |tenths| limits().nth(tenths.into()).unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BASE: Rating = Rating::new(70);

    #[test]
    fn length_adds_a_tenth_at_each_limit() {
        let tenths =
            [4, 6, 7, 8, 10, 11, 14, 18, 26, 27, 130, 131].map(|n| rating(BASE, n).tenths());
        assert_eq!(tenths, [70, 70, 71, 71, 72, 73, 73, 74, 75, 76, 80, 81]);
    }

    #[test]
    fn the_most_nodes_are_the_last_that_keep_the_rating() {
        for bar in (70..90).map(Rating::new) {
            let most = most_nodes(BASE, bar);
            assert_eq!((rating(BASE, most), rating(BASE, most + 1)), (bar, bar.plus(1)));
        }
        assert_eq!(most_nodes(BASE, Rating::new(69)), 0);
    }
}
