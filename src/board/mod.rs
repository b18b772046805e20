//! Cells, digits, houses and grids. All the geometry of classic sudoku lives here.

mod candidate;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod grid;
mod house;
mod notes;
mod set_ops;
mod shuffle;
mod validate;

pub use candidate::Candidate;
pub use cell::Cell;
pub(crate) use cell_set::CellSet;
pub use digit::Digit;
pub(crate) use digit_set::DigitSet;
pub use grid::{Grid, ParseGridError};
pub(crate) use house::{House, HouseKind};
pub(crate) use notes::Notes;
pub(crate) use shuffle::Shuffle;
pub(crate) use validate::Clash;
