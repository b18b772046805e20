//! A Latin square: rows and columns, and no boxes.

use crate::board::Size;
use crate::rules::{Clue, Declaration, Rule};

/// Its one clue has no cells and no values.
pub(crate) struct Latin;

impl Rule for Latin {
    fn id(&self) -> &'static str {
        "latin"
    }

    /// It asks nothing: all that it does is take the boxes away.
    fn declare(&self, _: &Clue, _: &mut Declaration) {}

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }

    fn replaces_boxes(&self) -> bool {
        true
    }
}
