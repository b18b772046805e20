//! Solving as a person does: techniques, the [`Step`]s they find, hints and ratings.
//!
//! Techniques come in three families, by what their argument rests on: a fixed `pattern`, a
//! `chain` of inferences, or `almost` locked sets. Two more serve other rules: `sums`, and
//! `variant` for the rest.
//!
//! A [`Technique`] offers each [`Step`] to a [`StepSearch`], and a step names its technique, so those
//! three know each other. Only the `catalogue` knows all the techniques.

mod almost;
mod catalogue;
mod chain;
mod changes;
mod explanation;
mod hint;
mod ladder;
mod letters;
mod marks;
mod open;
mod outlook;
mod pattern;
mod rating;
mod reveal;
mod scene;
mod search;
mod step;
mod sums;
mod technique;
#[cfg(test)]
mod testing;
mod variant;

pub(crate) use chain::refute;
pub(crate) use hint::{available, next_step, next_step_near, path, refute_by_clue, way_to};
pub(crate) use ladder::{Difficulty, rate, rate_up_to};
pub(crate) use marks::{Marks, Role, Slide};
pub use rating::{Level, Rating};
pub(crate) use search::{Flow, StepSearch, Stop, Want};
pub(crate) use step::{Reason, Step};
pub(crate) use technique::Technique;

pub(crate) use crate::cancel::Cancel;
pub(crate) use crate::rules::Position;
