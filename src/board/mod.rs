//! Cells, digits, houses and grids, on a board of any size. What they must obey is in `rules`.

mod candidate;
mod cell;
mod cell_set;
mod classic;
mod columns;
mod digit;
mod digit_set;
mod grid;
mod house;
mod notes;
mod pieces;
mod set_ops;
mod shuffle;
mod size;

pub(crate) use candidate::Candidate;
pub(crate) use cell::{ByCell, Cell};
pub(crate) use cell_set::CellSet;
pub(crate) use classic::ClassicGrid;
pub(crate) use columns::Columns;
pub(crate) use digit::{ByDigit, Digit};
pub(crate) use digit_set::DigitSet;
pub(crate) use grid::Grid;
pub(crate) use house::{House, HouseKind};
pub(crate) use notes::Notes;
pub(crate) use shuffle::Shuffle;
pub(crate) use size::Size;
