//! The engine of ninefold, a sudoku game for the terminal: solve, count, rate, hint, generate
//! and read puzzles.
//!
//! Turn off the default `app` feature to have it without the game and the terminal crates.
//!
//! A [`Grid`] is any 81 cells. A [`Puzzle`] is a grid proven to have exactly one solution, and
//! only that can be rated or hinted at. Both are classic 9x9; a [`Variant`] is of any kind and size.
//!
//! ```
//! use ninefold::{Grid, Level, Puzzle, hint, rate};
//!
//! let givens: Grid =
//!     "3.65.84..52........87....31..3.1..8.9..863..5.5..9.6..13....25........74..52.63.."
//!         .parse()?;
//! let puzzle = Puzzle::new(givens)?;
//! assert!(puzzle.solution().to_string().starts_with("316578492"));
//! assert_eq!(rate(&puzzle).map(|rating| rating.level()), Some(Level::Medium));
//!
//! let step = hint(&puzzle, &givens).expect("there are empty cells");
//! assert_eq!(step.technique(), "hidden-single");
//! let placed = step.placements()[0];
//! assert_eq!(puzzle.solution().get(placed.cell), Some(placed.digit));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, reason = "used by the program"))]

mod api;
mod array;
mod board;
mod cancel;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod course;
mod format;
#[cfg(feature = "app")]
mod game;
mod generate;
#[cfg(feature = "app")]
mod habit;
mod logic;
mod order;
#[cfg(feature = "app")]
mod picture;
#[cfg(feature = "app")]
mod plain;
mod puzzle;
mod random;
mod rules;
mod scene;
mod solve;
#[cfg(feature = "app")]
mod store;
mod text;
#[cfg(feature = "app")]
mod tui;

pub use api::{
    Candidate, Cell, Digit, Grid, ParseGridError, Puzzle, Step, Variant, VariantError, Verdict,
    count, generate, hint, rate, read, solve, verdict,
};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run;
pub use format::ReadError;
pub use logic::{Level, Rating};
pub use puzzle::PuzzleError;
