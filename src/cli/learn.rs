//! `ninefold learn`

use std::io::{self, Write};

use super::{Status, complain};
use crate::course::{Chapter, Lesson};
use crate::habit::today;
use crate::store::{Home, Library};
use crate::tui::Start;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Start at this lesson, such as `rules` or `x-wing` [default: where you left off]
    #[arg(value_parser = lesson)]
    lesson: Option<Lesson>,
    /// Print the chapters and their lessons, each with its id and how it stands
    #[arg(long, conflicts_with_all = ["lesson", "plain"])]
    list: bool,
    /// Learn line by line, for screen readers
    #[arg(long)]
    plain: bool,
}

fn lesson(id: &str) -> Result<Lesson, &'static str> {
    Lesson::from_id(&id.to_lowercase()).ok_or("no such lesson; `ninefold learn --list` lists them")
}

pub(super) fn run(Args { lesson, list, plain }: Args) -> anyhow::Result<Status> {
    if !list {
        return super::play::play(Start::Course(lesson), plain, false);
    }
    let (language, mut library) = (super::language(), Library::new(Home::locate()));
    let lines = Chapter::listing(&library.course(), today(), language);
    library.troubles().iter().for_each(|trouble| complain(trouble.describe(language)));
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(Status::Success)
}
