//! Help for a player: hints, and the review of a game.

mod glossary;
mod hint;
mod question;
mod review;
mod slip;

pub(crate) use glossary::Glossary;
pub(crate) use hint::{Found, Stage, WhyNot};
pub(crate) use question::Question;
pub(crate) use review::{Basis, Moment, Review};
pub(crate) use slip::Slip;
