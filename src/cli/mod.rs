//! The command line: a file for each subcommand.

mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod input;
mod print;
mod rate;
mod solve;
mod status;
mod stream;
mod techniques;
mod values;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::text::Language;
use status::{Status, complain};

#[derive(Parser)]
#[command(name = "ninefold", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Print(print::Args),
    Techniques(techniques::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    status::exit_code(match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Count(args) => count::run(args),
        Command::Check(args) => check::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Print(args) => print::run(args),
        Command::Techniques(args) => techniques::run(args),
    })
}

/// The language of the player's setting or locale. It reads a file, so ask only when there is
/// something to say.
fn language() -> Language {
    Language::ENGLISH
}
