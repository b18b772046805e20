//! `ninefold stats`

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::{Status, complain};
use crate::habit::{LevelStats, Stats, today};
use crate::logic::Level;
use crate::store::{Home, Library};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print it as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (language, mut library) = (super::language(), Library::new(Home::locate()));
    let stats = Stats::of(&library.records(), today());
    library.troubles().iter().for_each(|trouble| complain(trouble.describe(language)));
    let text = match args.json {
        true => as_json(&stats).to_string(),
        false => format!("{}\n\n{}", stats.table(language).join("\n"), stats.habits(language)),
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(Status::Success)
}

fn as_json(stats: &Stats) -> Value {
    let level = |stats: &LevelStats| {
        let figures = json!({
            "games": stats.games(),
            "unaided_wins": stats.times.len(),
            "aided_wins": stats.aided,
            "auto_solved": stats.auto_solved,
            "best_seconds": stats.best().map(|time| time.as_secs()),
            "median_seconds": stats.median().map(|time| time.as_secs()),
            "trend_percent": stats.trend(),
        });
        (stats.level.map_or("unrated", Level::id).to_owned(), figures)
    };
    json!({
        "levels": stats.levels.iter().map(level).collect::<Map<_, _>>(),
        "daily": { "won": stats.dailies, "streak": stats.streak.current, "longest_streak": stats.streak.longest },
        "practice": stats.practice,
    })
}
