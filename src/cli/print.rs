//! `ninefold print`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::{AddedRules, Inputs, answerable};
use super::stream::metered;
use super::{Status, complain, picture};
use crate::logic::rate;
use crate::picture::booklet::{Booklet, Exhibit, Paper, PerPage};
use crate::puzzle::{Diagnosis, Puzzle};
use crate::text::{Language, say};
use crate::tui::on_white;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    rules: AddedRules,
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
        picture::spare(args.inputs.iter(), &args.output)?;
    }
    let (mut exhibits, status) = read(args.rules.on(args.inputs), language);
    if status != Status::Success {
        if !is_piped {
            complain(say!(language, booklet::not_written, path = args.output.display()));
        }
        return Ok(status);
    }
    let side = exhibits.iter().map(|it| it.puzzle.rules().size().get()).max().unwrap_or(1);
    let per_page = args.per_page.unwrap_or(PerPage::roomy(args.paper, exhibits.len(), side));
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
fn read(inputs: Inputs, language: Language) -> (Vec<Exhibit>, Status) {
    let (mut exhibits, mut status) = (Vec::new(), Status::Success);
    for (entry, number) in inputs.map(|entry| entry.and_then(answerable)).zip(1_u64..) {
        let (message, fault) =
            match entry.map(|entry| (Puzzle::new(entry.rules.clone(), entry.givens), entry)) {
                Ok((Ok(puzzle), entry)) => {
                    let drawing = picture::drawing(&entry);
                    exhibits.push(Exhibit {
                        puzzle,
                        drawing,
                        rating: None,
                        title: picture::credit(&entry),
                    });
                    continue;
                }
                Ok((Err(_), entry)) => {
                    let verdict = Diagnosis::of(&entry.rules, &entry.givens).headline(language);
                    (say!(language, booklet::improper, number, verdict), Status::Improper)
                }
                Err(message) => (message, Status::Failure),
            };
        complain(message);
        status = status.max(fault);
    }
    (exhibits, status)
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
