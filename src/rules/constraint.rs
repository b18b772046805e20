//! What a clue asks of several cells together.

use std::any::Any;
use std::fmt::Debug;

use crate::board::{CellSet, Notes};

/// No choice among the open digits satisfies a constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Impossible;

/// A demand on several cells that houses, peers and conflicts cannot express.
pub(crate) trait Constraint: Any + Debug + Send + Sync {
    /// The cells that it reads and narrows.
    fn cells(&self) -> CellSet;

    /// Takes from `open` digits that are in no way of satisfying it. A filled cell has its one
    /// digit there, and no cell has none.
    ///
    /// It may leave some that cannot be, except when every cell is down to one digit: then it
    /// must fail unless those satisfy it. It fails rather than empty a cell.
    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible>;
}
