//! Stable sorting that is compiled once.
//!
//! The standard library compiles its sorts afresh, at some ten kilobytes, for every place that
//! calls one. That came to a sixth of the program, and of the time to build it. These methods share
//! one copy, which sorts positions and asks the caller to compare.

use std::cmp::Ordering;

/// The slice methods `sort`, `sort_by`, `sort_by_key` and `sort_by_cached_key`.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        apply(&swaps, self);
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            apply(&swaps(keys.len(), &mut |one, other| keys[one].cmp(&keys[other])), self);
        }
    }
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with. There are none if the items are in order.
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..len).all(|place| compare(place - 1, place).is_le()) {
        return Vec::new();
    }
    let mut sources: Vec<_> = (0..len).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..len {
        // An item from an earlier place has been swapped away from there: follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Seed};

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = Random::new(Seed(1));
        for len in (0..60).chain([1000]) {
            let items: Vec<_> = (0..len).map(|n| (random.below(8), n)).collect();
            let (mut expected, mut plain, mut cached) = (items.clone(), items.clone(), items);
            expected.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            assert_eq!((&plain, &cached), (&expected, &expected));
        }
    }
}
