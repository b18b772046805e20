//! The engine of ninefold, a sudoku game for the terminal.

#![allow(dead_code, unused_imports)]

mod board;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod coach;
mod format;
#[cfg(feature = "app")]
mod game;
mod generate;
#[cfg(feature = "app")]
mod habit;
mod logic;
#[cfg(feature = "app")]
mod plain;
mod puzzle;
mod random;
mod solve;
#[cfg(feature = "app")]
mod store;
mod text;
#[cfg(feature = "app")]
mod tui;

pub use board::{Candidate, Cell, Digit, Grid, ParseGridError};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run;
pub use format::{ReadError, read};
pub use generate::generate;
pub use logic::{Level, Rating, Step, hint, rate};
pub use puzzle::{Puzzle, PuzzleError};
pub use solve::{Verdict, count, solve, verdict};
