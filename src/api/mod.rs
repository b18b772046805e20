//! The library's public face. It is kept for good, so it has types of its own, thin over those
//! that the rest of the crate is free to change.

mod board;
mod engine;
mod logic;
mod variant;

pub use board::{Candidate, Cell, Digit, Grid, ParseGridError};
pub use engine::{Puzzle, Verdict, count, read, solve, verdict};
pub use logic::{Step, generate, hint, rate};
pub use variant::{Variant, VariantError};
