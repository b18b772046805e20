//! `ninefold print`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::{InputArgs, Inputs};
use super::stream::{metered, search};
use super::{Status, complain, picture};
use crate::format::Entry;
use crate::logic::rate;
use crate::picture::booklet::{Booklet, Exhibit, Paper, PerPage};
use crate::puzzle::{Diagnosis, Puzzle};
use crate::solve::Verdict;
use crate::text::{Language, say};
use crate::tui::on_white;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Puzzles on a page [default: 4, or fewer if there are fewer or the cells would be small]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<PerPage>,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
}

fn per_page() -> impl TypedValueParser<Value = PerPage> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).map(|count| match count.as_str() {
        "1" => PerPage::One,
        "2" => PerPage::Two,
        "4" => PerPage::Four,
        _ => PerPage::Six,
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (language, is_piped) = (super::language(), args.output.as_os_str() == "-");
    if is_piped {
        picture::keep_off_screen("PDF")?;
    } else {
        picture::spare(args.inputs.inputs.iter(), &args.output)?;
    }
    let (mut exhibits, status) = read(args.inputs.open(), language);
    if status != Status::Success {
        if !is_piped {
            complain(say!(language, booklet::not_written, path = args.output.display()));
        }
        return Ok(status);
    }
    let per_page = args.per_page.unwrap_or_else(|| PerPage::suiting(&exhibits, args.paper));
    let solutions = !args.no_solutions;
    let booklet = Booklet { paper: args.paper, per_page, solutions, palette: on_white() };
    // Each puzzle is rated, drawn, and perhaps drawn again solved.
    let steps = exhibits.len() as u64 * (2 + u64::from(solutions));
    metered(Some(steps), |done| {
        rate_all(&mut exhibits, done);
        let write = |out: &mut dyn Write| {
            booklet.write(&exhibits, out, || _ = done.fetch_add(1, Ordering::Relaxed))
        };
        match is_piped {
            true => Ok(picture::buffered(io::stdout().lock(), write)?),
            false => picture::save(&args.output, write),
        }
    })?;
    Ok(Status::Success)
}

/// The puzzles, not yet rated. It complains of each that is unreadable or improper.
fn read(mut inputs: Inputs, language: Language) -> (Vec<Exhibit>, Status) {
    let (mut exhibits, mut status) = (Vec::new(), Status::Success);
    let mut number = 0;
    // The meter starts afresh after a complaint, and does not run while someone types.
    let mut next_fault = |inputs: &mut Inputs, done: &AtomicU64| loop {
        number += 1;
        match exhibit(inputs.next()?, number, language) {
            Ok(exhibit) => exhibits.push(exhibit),
            Err(fault) => return Some(fault),
        }
        done.store(inputs.progress().done, Ordering::Relaxed);
    };
    while let Some((message, fault)) = match inputs.progress().total {
        None if io::stdin().is_terminal() => next_fault(&mut inputs, &AtomicU64::new(0)),
        total => metered(total, |done| next_fault(&mut inputs, done)),
    } {
        complain(message);
        status = status.max(fault);
    }
    (exhibits, status)
}

fn exhibit(
    entry: Result<Entry, String>,
    number: u64,
    language: Language,
) -> Result<Exhibit, (String, Status)> {
    let entry = entry.and_then(search::answerable).map_err(|message| (message, Status::Failure))?;
    let solution = match search::verdict(&entry) {
        Verdict::Unique(solution) => solution,
        verdict => {
            let verdict =
                Diagnosis::explaining(&entry.rules, &entry.givens, verdict).headline(language);
            return Err((say!(language, booklet::improper, number, verdict), Status::Improper));
        }
    };
    let puzzle = Puzzle::proven(entry.rules.clone(), entry.givens, solution);
    Ok(Exhibit {
        puzzle,
        drawing: picture::drawing(&entry),
        rating: None,
        title: picture::credit(&entry),
    })
}

/// On all cores.
fn rate_all(exhibits: &mut [Exhibit], done: &AtomicU64) {
    let unrated = Mutex::new(exhibits.iter_mut());
    let work = || {
        while let Some(exhibit) = unrated.lock().ok().and_then(|mut rest| rest.next()) {
            exhibit.rating = rate(&exhibit.puzzle);
            done.fetch_add(1, Ordering::Relaxed);
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
