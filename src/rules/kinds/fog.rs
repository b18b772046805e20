//! Fog: clues are hidden until a correct digit is placed on or beside them.

use crate::board::CellSet;
use crate::rules::{Clue, Declaration, Rule};

/// A clue is the cells that are lit from the start.
pub(crate) struct Fog;

impl Fog {
    pub(crate) fn but_for(lit: CellSet) -> Clue {
        Clue::new(&Self, lit, [])
    }
}

impl Rule for Fog {
    fn id(&self) -> &'static str {
        "fog"
    }

    /// It asks nothing of the digits.
    fn declare(&self, _: &Clue, _: &mut Declaration) {}

    fn is_unordered(&self) -> bool {
        true
    }
}
