//! `ninefold generate`

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::kind::KindArgs;
use super::stream::{self, Jobs};
use super::{Status, values};
use crate::format::one_line;
use crate::generate::{Request, Symmetry};
use crate::logic::{Level, Technique};
use crate::random::Seed;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,
    #[command(flatten)]
    kind: KindArgs,
    /// Only puzzles of this level
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,
    /// Only puzzles whose hints use this technique
    ///
    /// For a rare one, they may be rearrangements of the few that are kept for practice.
    #[arg(long, value_parser = values::technique)]
    technique: Option<&'static Technique>,
    /// The pattern that the givens make, and the cages or pieces
    #[arg(long, value_parser = symmetry(), default_value = Symmetry::Rotational.id())]
    symmetry: Symmetry,
    /// Leave no given that could be removed together with its symmetric partner
    #[arg(long)]
    minimal: bool,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N", value_parser = values::seed())]
    seed: Option<Seed>,
    #[command(flatten)]
    jobs: Jobs,
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::id)).try_map(|id| {
        Symmetry::ALL.into_iter().find(|symmetry| symmetry.id() == id).ok_or("unknown symmetry")
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let Args { number, kind, level, technique, symmetry, minimal, seed, jobs } = args;
    let dealer = kind.dealer(level)?;
    let request = Request { level, technique, symmetry, minimal };
    let seed = seed.unwrap_or_else(Seed::fresh);
    stream::numbers(number, jobs, |numbers, output| {
        let seeds: Vec<_> = numbers.map(|n| seed.branch(n)).collect();
        for made in dealer.deliver(&request, &seeds) {
            match made {
                Ok(puzzle) => output.line(one_line(puzzle.rules(), puzzle.givens())),
                Err(unmet) => return output.give_up(unmet.describe(super::language())),
            }
        }
    })
}
