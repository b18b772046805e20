//! The keys of f-puzzles and our rules for them, for its reader and its writer alike. Those of
//! lines are in [`super::lines`].

use crate::board::{CellSet, Size};

/// Keys that are `true` for a rule of the whole board.
pub(super) const FLAGS: [(&str, &str); 4] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", "disjoint"),
    ("nonconsecutive", "non-consecutive"),
];

/// Members of the list `negative`.
pub(super) const NEGATIVES: [(&str, &str); 2] =
    [("ratio", "kropki-negative"), ("xv", "xv-negative")];

/// Keys of clues that are one `cell`, with the clue's numbers.
pub(super) const MARKS: [(&str, &str, &[u16]); 4] = [
    ("odd", "odd-even", &[1]),
    ("even", "odd-even", &[0]),
    ("minimum", "minimum", &[]),
    ("maximum", "maximum", &[]),
];

/// Keys of dots, by the first number of a Kropki clue, and the second that goes without saying.
pub(super) const DOTS: [(&str, u16); 2] = [("difference", 1), ("ratio", 2)];

/// The `direction` of a little killer, as rows down and columns across.
pub(super) const DIRECTIONS: [(&str, isize, isize); 4] =
    [("UL", -1, -1), ("UR", -1, 1), ("DL", 1, -1), ("DR", 1, 1)];

/// The regions of cells that name none. A prime size has its rows.
pub(super) fn usual_regions(size: Size) -> Vec<CellSet> {
    let row = |y| size.cells().iter().filter(|cell| cell.y() == y).collect();
    if size.box_shape().is_some() {
        size.boxes().collect()
    } else {
        (0..size.get()).map(row).collect()
    }
}
