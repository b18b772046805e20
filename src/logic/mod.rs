//! Solving as a person does: techniques, the [`Step`]s they find, hints and ratings.
//!
//! Techniques come in three families, by what their argument rests on: a fixed `pattern`, a
//! `chain` of inferences, or `almost` locked sets.

mod almost;
mod chain;
mod explanation;
mod hint;
mod ladder;
mod pattern;
mod position;
mod rating;
mod reveal;
mod scene;
mod search;
mod step;
mod technique;

pub(crate) use chain::refute;
pub(crate) use explanation::{Marks, Reason, Role, Slide};
pub use hint::hint;
pub(crate) use hint::{available, next_step, path};
pub use ladder::rate;
pub(crate) use ladder::{Difficulty, rate_up_to};
pub(crate) use position::Position;
pub use rating::{Level, Rating};
pub(crate) use search::{Cancel, Flow, Search, Stop, Want};
pub use step::Step;
pub(crate) use technique::Technique;
