//! The command line: a file for each subcommand.

mod check;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod input;
mod kind;
mod learn;
mod man;
mod picture;
mod play;
mod print;
mod rate;
mod rules;
mod show;
mod solve;
mod stats;
mod status;
mod stream;
mod techniques;
mod values;

use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{Parser, Subcommand};

use crate::store::{Home, Settings};
use crate::text::Language;
use status::{Status, complain};

const EXAMPLES: &str = "\
Examples:
  ninefold                              resume your game, or start one
  ninefold --level hard                 start a hard game
  ninefold --rules killer               start a Killer
  ninefold --daily                      play today's puzzle
  ninefold learn                        learn to play, from the rules to chains
  ninefold --practice x-wing            practise a technique
  ninefold puzzle.sdk                   play a puzzle from a file
  ninefold hint puzzle.sdk              explain its next step
  ninefold check puzzle.sdk             say what is wrong with a broken one
  ninefold solve list.txt               solve a list, a line for each puzzle
  ninefold generate -n 6 --level expert | ninefold print -o booklet.pdf

Exit status:
  0  success
  1  a grid was read, but it has no solution or several
  2  bad usage, unreadable input, or a rule that ninefold does not know

Environment:
  NINEFOLD_HOME  the folder for saves, history and config.toml
  NO_COLOR       play without colour";

/// Sudoku for the terminal, with hints that teach
///
/// With no command it plays, as `ninefold play` does.
#[derive(Default, Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

// Deferred, so that only the command that is run has its options built: on a short list of
// puzzles, starting up is half the time.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play in the terminal: the unfinished game, a new one, or the puzzle given
    Play(play::Args),
    /// Take the course, from the rules to chains, where you left off
    ///
    /// A lesson is a worked example, some exercises and a whole puzzle. None is locked.
    Learn(learn::Args),
    /// Print the game last played, even while it is open
    Show(show::Args),
    /// Print each puzzle's solution, or `none` or `multiple`
    Solve(solve::Args),
    /// Print each grid's number of solutions
    Count(count::Args),
    /// Say whether each grid is a proper puzzle and, if not, why and how to mend it
    ///
    /// Each answer starts with `unique`, `multiple`, `none` or `clash`.
    Check(check::Args),
    /// Show the next step, and why it holds
    ///
    /// Given a saved game, a pencil-mark grid or a HoDoKu library line, it reasons from that position.
    Hint(hint::Args),
    /// Solve step by step, in the order that hints would
    ///
    /// Given a saved game or a pencil-mark grid, it starts from that position.
    Explain(explain::Args),
    /// Print each puzzle with its rating, level and hardest technique
    ///
    /// The fields are separated by tabs. A grid that cannot be rated is followed by one word
    /// instead: `solved`, `none` or `multiple`.
    Rate(rate::Args),
    /// Make new puzzles, each with exactly one solution
    Generate(generate::Args),
    /// Write puzzles in another format
    ///
    /// The input's format is told from its content. The givens are written; json and pencil also
    /// keep the player's entries and notes.
    Convert(convert::Args),
    /// Make a PDF booklet of puzzles, with their levels and the solutions at the back
    ///
    /// Nothing is written unless every puzzle can be read and has exactly one solution.
    Print(print::Args),
    /// List the rules: id, whether its puzzles are dealt, and what it asks
    Rules(rules::Args),
    /// List the solving techniques: id, lowest rating and name
    Techniques(techniques::Args),
    /// Print your record: unaided wins and their times by level, the daily streak and the course
    Stats(stats::Args),
    /// Print a script that completes commands and options in a shell
    Completions(completions::Args),
    /// Print the manual page, for `man -l -`
    Man(man::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    // Once this is caught, a write past the limit on file size fails and is reported.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    // Not building the parser brings the first frame noticeably sooner.
    let Cli { command, play } =
        if std::env::args_os().len() > 1 { Cli::parse() } else { Cli::default() };
    status::exit_code(match command.unwrap_or(Command::Play(play)) {
        Command::Play(args) => play::run(args),
        Command::Learn(args) => learn::run(args),
        Command::Show(args) => show::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Count(args) => count::run(args),
        Command::Check(args) => check::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Print(args) => print::run(args),
        Command::Rules(args) => rules::run(args),
        Command::Techniques(args) => techniques::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Man(args) => man::run(args),
    })
}

/// The width to wrap sentences to, if standard output is a terminal. Longer lines than these are
/// hard to read, however wide that is.
fn text_width() -> Option<usize> {
    let columns =
        || crossterm::terminal::size().ok().map(|(columns, _)| columns).filter(|&it| it > 0);
    std::io::stdout().is_terminal().then(|| columns().unwrap_or(80).clamp(30, 88).into())
}

/// The language of the player's setting or locale. It reads a file, so ask only when there is
/// something to say.
fn language() -> Language {
    static LANGUAGE: OnceLock<Language> = OnceLock::new();
    *LANGUAGE
        .get_or_init(|| Settings::load(&Home::locate(), |_| Ok(())).unwrap_or_default().language())
}
