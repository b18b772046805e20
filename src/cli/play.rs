//! `ninefold play`

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{anyhow, bail, ensure};
use jiff::civil::Date;

use super::input::Inputs;
use super::{Status, complain, values};
use crate::cancel::Cancel;
use crate::coach::exercise;
use crate::game::{Edition, Kind, Opening};
use crate::habit::{daily, today};
use crate::logic::{Level, Technique};
use crate::puzzle::Diagnosis;
use crate::random::Seed;
use crate::store::{Choice, Home};
use crate::text::say;
use crate::tui::Start;
use crate::{plain, tui};

/// The most puzzles of a file that are offered to choose from.
const MOST_LISTED: usize = 20_000;

#[derive(Default, clap::Args)]
#[group(id = "play")]
pub(super) struct Args {
    /// A file, `-` for standard input, or the puzzle itself: 81 characters, a link or a share code
    #[arg(conflicts_with_all = ["level", "seed", "daily", "practice"])]
    input: Option<OsString>,
    /// Start a new game at this level, or choose the daily of this level
    #[arg(long, value_parser = values::level(), conflicts_with = "practice")]
    level: Option<Level>,
    /// Deal the same puzzle every time
    #[arg(long, value_name = "N", value_parser = values::seed(), conflicts_with = "daily")]
    seed: Option<Seed>,
    /// Play the day's challenge, or with --level its daily of that level: today's, or that of a date such as 2026-12-25
    #[arg(long, value_name = "DATE", conflicts_with = "practice")]
    daily: Option<Option<Date>>,
    /// Open a puzzle where this technique is the next step (see `ninefold techniques`)
    #[arg(long, value_name = "TECHNIQUE", value_parser = values::technique, visible_alias = "practise")]
    practice: Option<&'static Technique>,
    /// Play line by line, for screen readers
    #[arg(long)]
    plain: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (plain, reads_stdin) = (args.plain, args.input.as_ref().is_some_and(|input| input == "-"));
    ensure!(
        !(plain && reads_stdin),
        "`play --plain` reads its commands from standard input, so the puzzle cannot come that way"
    );
    match (start(args)?, plain) {
        (Start::Game(choice), true) => {
            plain::run(choice, Home::locate(), io::stdin().lock(), io::stdout())?
        }
        (Start::Import(entries), true) => {
            let [Ok(entry)] = &entries[..] else {
                bail!("`play --plain` takes one puzzle, and this input has {}", entries.len())
            };
            let language = super::language();
            complain(
                language.paragraph(Diagnosis::of(&entry.rules, &entry.givens).sentences(language)),
            );
            return Ok(Status::Improper);
        }
        (start, false) => {
            let has_terminal =
                io::stdout().is_terminal() && (reads_stdin || io::stdin().is_terminal());
            ensure!(
                has_terminal,
                "the game needs a terminal for its input and output; `play --plain` needs none"
            );
            tui::run(start)?;
        }
    }
    Ok(Status::Success)
}

fn start(Args { input, level, seed, daily, practice, .. }: Args) -> anyhow::Result<Start> {
    let opening = if let Some(input) = input {
        let entries: Vec<_> = Inputs::new(vec![input]).take(MOST_LISTED).collect();
        match &entries[..] {
            [Err(first), ..] if entries.iter().all(Result::is_err) => bail!("{first}"),
            [Ok(only)]
                if let Ok(opening) =
                    Opening::imported(&only.clone().settled(&Cancel::default())) =>
            {
                opening
            }
            _ => return Ok(Start::Import(entries)),
        }
    } else if let Some(day) = daily {
        daily::opening(day.unwrap_or_else(today), edition(&Kind::CLASSIC, level)?)
    } else if let Some(technique) = practice {
        let no_exercise =
            || anyhow!(say!(super::language(), learn::no_exercise, technique = technique.id));
        let opening =
            exercise(technique, seed.unwrap_or_else(Seed::fresh)).ok_or_else(no_exercise)?;
        return Ok(Start::Game(Choice::Fresh(Box::new(opening))));
    } else {
        return Ok(Start::Game(if level.is_some() || seed.is_some() {
            Choice::Deal(level, seed)
        } else {
            Choice::Resume
        }));
    };
    Ok(Start::Game(Choice::Puzzle(Box::new(opening))))
}

fn edition(kind: &Kind, level: Option<Level>) -> anyhow::Result<Edition> {
    Edition::of(kind, level).ok_or_else(|| anyhow!(say!(super::language(), daily::no_such)))
}
