//! Parsers for the option values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::logic::{Level, Technique};
use crate::random::Seed;
use crate::rules::{Rule, kinds};

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id))
        .try_map(|id| Level::from_id(&id).ok_or("unknown level"))
}

pub(super) fn technique(id: &str) -> Result<&'static Technique, &'static str> {
    Technique::from_id(id).ok_or("no such technique; `ninefold techniques` lists them")
}

pub(super) fn seed() -> impl TypedValueParser<Value = Seed> {
    clap::value_parser!(u64).map(Seed)
}

/// The id of a rule, or `classic`.
pub(super) fn rule(id: &str) -> Result<&'static str, &'static str> {
    match id.trim().to_lowercase().as_str() {
        "classic" => Ok("classic"),
        "x" => Ok("diagonal"),
        id => kinds::from_id(id).map(Rule::id).ok_or("no such rule; `ninefold rules` lists them"),
    }
}
