//! Arrays for hot loops.
//!
//! The release is built without link-time optimisation, to be quick to build. Then `zip`,
//! `array::from_fn` and an array's `map` are compiled apart from their callers, which costs a call
//! for each item and any chance of vector instructions. Hot code counts, or uses this.

/// The array of `item(0)`, `item(1)` and so on.
#[inline(always)]
pub(crate) fn from_fn<T: Copy, const N: usize>(mut item: impl FnMut(usize) -> T) -> [T; N] {
    let mut items = [item(0); N];
    let mut n = 1;
    while n < N {
        items[n] = item(n);
        n += 1;
    }
    items
}
