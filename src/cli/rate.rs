//! `ninefold rate`

use super::Status;
use super::input::InputArgs;
use super::stream::{self, Jobs, Output};
use crate::board::Grid;
use crate::format::one_line;
use crate::logic::{Cancel, Difficulty, Rating, rate_up_to};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::Verdict;
use crate::text::say;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    stream::verdicts(args.inputs.open(), args.jobs, rate)
}

fn rate(rules: &Rules, grid: &Grid, verdict: Verdict, output: &mut Output) {
    let line = one_line(rules, grid);
    if let Verdict::Unique(solution) = verdict
        && let Some(Difficulty { rating, hardest }) = rate_up_to(
            &Puzzle::proven(rules.clone(), *grid, solution),
            Rating::MAX,
            &Cancel::default(),
        )
    {
        return output.line(format_args!("{line}\t{rating}\t{}\t{}", rating.level(), hardest.id));
    }
    let language = super::language();
    let (word, why, status) = match verdict {
        Verdict::Unique(_) => ("solved", say!(language, unrated::solved), Status::Success),
        Verdict::Multiple(..) => ("multiple", say!(language, unrated::multiple), Status::Improper),
        Verdict::None => ("none", say!(language, unrated::none), Status::Improper),
        Verdict::Clash => ("none", say!(language, unrated::clash), Status::Improper),
    };
    output.complain(why);
    output.line(format_args!("{line}\t{word}"));
    output.worsen(status);
}
