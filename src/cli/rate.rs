//! `ninefold rate`

use std::ffi::OsString;

use super::Status;
use super::input::Inputs;
use super::stream::{self, Jobs, Output};
use crate::board::Grid;
use crate::logic::{Cancel, Difficulty, Rating, rate_up_to};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::Verdict;
use crate::solve::classic::tally_each;
use crate::text::say;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    stream::grids(Inputs::new(args.inputs), args.jobs, |grids, output| {
        let rules = Rules::classic();
        for (grid, tally) in grids.iter().zip(tally_each(grids, 2)) {
            rate(&rules, &(*grid).into(), tally.verdict(&rules, grid), output);
        }
    })
}

fn rate(rules: &Rules, grid: &Grid, verdict: Verdict, output: &mut Output) {
    if let Verdict::Unique(solution) = verdict
        && let Some(Difficulty { rating, hardest }) = rate_up_to(
            &Puzzle::proven(rules.clone(), *grid, solution),
            Rating::MAX,
            &Cancel::default(),
        )
    {
        return output.line(format_args!("{grid}\t{rating}\t{}\t{}", rating.level(), hardest.id));
    }
    let language = super::language();
    let (word, why, status) = match verdict {
        Verdict::Unique(_) => ("solved", say!(language, unrated::solved), Status::Success),
        Verdict::Multiple(..) => ("multiple", say!(language, unrated::multiple), Status::Improper),
        Verdict::None => ("none", say!(language, unrated::none), Status::Improper),
        Verdict::Clash => ("none", say!(language, unrated::clash), Status::Improper),
    };
    output.complain(why);
    output.line(format_args!("{grid}\t{word}"));
    output.worsen(status);
}
