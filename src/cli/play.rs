//! `ninefold play`

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{anyhow, bail, ensure};
use jiff::civil::Date;

use super::input::Inputs;
use super::{Status, complain, kind, values};
use crate::board::Size;
use crate::course::Lesson;
use crate::game::{Edition, Kind, Opening, Order};
use crate::habit::{daily, today};
use crate::logic::{Level, Technique};
use crate::puzzle::Diagnosis;
use crate::random::Seed;
use crate::store::{Choice, Home, Library};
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
    /// The kind of puzzle to deal, as in `killer,x`, or rules to add to the input (see `ninefold rules`) [default: classic]
    #[arg(long, value_name = "R[,R...]", value_delimiter = ',', value_parser = values::rule, conflicts_with = "practice")]
    rules: Vec<&'static str>,
    /// The size to deal: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = kind::size, conflicts_with = "practice")]
    size: Option<Size>,
    /// Deal the same puzzle every time
    #[arg(long, value_name = "N", value_parser = values::seed(), conflicts_with = "daily")]
    seed: Option<Seed>,
    /// Play the day's challenge, or with --level or `--rules killer` another of its dailies: today's, or that of a date such as 2026-12-25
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
    let (is_plain, reads_stdin) = (args.plain, args.input.as_ref().is_some_and(|it| it == "-"));
    ensure!(!(is_plain && reads_stdin), say!(super::language(), input::stdin_is_taken));
    play(start(args)?, is_plain, reads_stdin)
}

/// Plays on the full screen, or line by line.
pub(super) fn play(start: Start, is_plain: bool, reads_stdin: bool) -> anyhow::Result<Status> {
    match start {
        start if !is_plain => on_screen(start, reads_stdin),
        Start::Game(choice) => line_by_line(plain::Start::Game(choice)),
        Start::Deal(order) => line_by_line(plain::Start::Deal(order)),
        Start::Course(lesson) => line_by_line(plain::Start::course(lesson)),
        // There is no list to choose from and no editor.
        Start::Import(entries) => {
            let language = super::language();
            let [Ok(entry)] = &entries[..] else {
                bail!(say!(language, input::several, number = entries.len()))
            };
            complain(
                language.paragraph(Diagnosis::of(&entry.rules, &entry.givens).sentences(language)),
            );
            Ok(Status::Improper)
        }
    }
}

fn on_screen(start: Start, has_read_stdin: bool) -> anyhow::Result<Status> {
    let has_terminal = io::stdout().is_terminal() && (has_read_stdin || io::stdin().is_terminal());
    ensure!(has_terminal, say!(super::language(), input::no_terminal));
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(!is_dumb, say!(super::language(), input::dumb_terminal));
    tui::run(start).map(|()| Status::Success)
}

fn line_by_line(start: plain::Start) -> anyhow::Result<Status> {
    plain::run(start, Home::locate(), io::stdin().lock(), io::stdout())?;
    Ok(Status::Success)
}

fn start(args: Args) -> anyhow::Result<Start> {
    let Args { input, level, rules, size, seed, daily, practice, .. } = args;
    let is_kind_named = !rules.is_empty() || size.is_some();
    let kind = Kind::new(size.unwrap_or(Size::NINE), rules.iter().map(|&id| id.into()).collect());
    let opening = if let Some(input) = input {
        let entries: Vec<_> = Inputs::new(vec![input]).under(rules).take(MOST_LISTED).collect();
        let mut sizes = entries.iter().flatten().map(|entry| entry.rules.size());
        if let Some((asked, found)) = size.zip(sizes.find(|&found| Some(found) != size)) {
            bail!(say!(super::language(), order::other_size, asked, found));
        }
        match &entries[..] {
            [Err(first), ..] if entries.iter().all(Result::is_err) => bail!("{first}"),
            [Ok(only)] if let Ok(opening) = Opening::imported(only) => opening,
            _ => return Ok(Start::Import(entries)),
        }
    } else if let Some(day) = daily {
        daily::opening(day.unwrap_or_else(today), edition(&kind, level)?)
    } else if let Some(technique) = practice {
        let lesson = Lesson::of(technique);
        let opening = lesson.exercise(seed.unwrap_or_else(Seed::fresh));
        let opening = opening.ok_or_else(|| anyhow!(lesson.apology(super::language())))?;
        return Ok(Start::Game(Choice::Fresh(Box::new(opening))));
    } else if kind != Kind::CLASSIC {
        return order(kind, level, seed.unwrap_or_else(Seed::fresh)).map(Start::Deal);
    } else if is_kind_named || level.is_some() || seed.is_some() {
        return Ok(Start::Game(Choice::Deal(level, seed)));
    } else {
        return Ok(Start::Game(Choice::Resume));
    };
    Ok(Start::Game(Choice::Puzzle(Box::new(opening))))
}

fn order(kind: Kind, level: Option<Level>, seed: Seed) -> anyhow::Result<Order> {
    let order = match level {
        Some(level) => Order::new(kind, level, seed),
        None => Order::up_to(kind, Library::new(Home::locate()).level(), seed),
    };
    order.map_err(|undealt| anyhow!(undealt.describe(super::language())))
}

fn edition(kind: &Kind, level: Option<Level>) -> anyhow::Result<Edition> {
    Edition::of(kind, level).ok_or_else(|| anyhow!(say!(super::language(), daily::no_such)))
}
