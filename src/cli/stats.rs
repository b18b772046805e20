//! `ninefold stats`

use std::io::{self, Write};
use std::time::Duration;

use jiff::civil::Date;
use serde_json::{Map, Value, json};

use super::{Status, complain};
use crate::course::Progress;
use crate::game::Edition;
use crate::habit::{Dailies, KindStats, LevelStats, Stats, today};
use crate::logic::Level;
use crate::store::{Home, Library};
use crate::text::{Language, printable};

const WIDTH: usize = 80;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print only whether today's puzzle is won, and the streak: one line, for a prompt
    #[arg(long)]
    today: bool,
    /// Print it as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (language, mut library) = (super::language(), Library::new(Home::locate()));
    let today = today();
    let text = match (args.today, args.json) {
        (true, true) => today_as_json(&library.streak(today), today).to_string(),
        (true, false) => library.streak(today).summary(today, language),
        (false, true) => {
            as_json(&Stats::of(&library.records(), today), &library.course()).to_string()
        }
        (false, false) => {
            printable(as_text(&Stats::of(&library.records(), today), &library.course(), language))
        }
    };
    library.troubles().iter().for_each(|trouble| complain(trouble.describe(language)));
    writeln!(io::stdout(), "{text}")?;
    Ok(Status::Success)
}

fn as_text(stats: &Stats, course: &Progress, language: Language) -> String {
    let tables = stats.kinds.iter().map(|of_kind| {
        let name = (stats.kinds.len() > 1).then(|| of_kind.kind.name(language));
        name.into_iter().chain(of_kind.table(WIDTH, language)).collect::<Vec<_>>().join("\n")
    });
    tables
        .chain([stats.habits(language), course.summary(today(), language)])
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn today_as_json(dailies: &Dailies, today: Date) -> Value {
    let won: Vec<_> = dailies.won(today).map(Edition::id).collect();
    json!({ "date": today, "won": won, "streak": dailies.streak(today).current })
}

fn as_json(stats: &Stats, course: &Progress) -> Value {
    let seconds = |time: Option<Duration>| time.map(|time| time.as_secs());
    let level = |stats: &LevelStats| {
        let figures = json!({
            "games": stats.games(),
            "unaided_wins": stats.unaided.count(),
            "aided_wins": stats.aided.count(),
            "auto_solved": stats.auto_solved,
            "best_seconds": seconds(stats.unaided.best()),
            "median_seconds": seconds(stats.unaided.median()),
            "trend_percent": stats.unaided.trend(),
            "aided_best_seconds": seconds(stats.aided.best()),
            "aided_median_seconds": seconds(stats.aided.median()),
            "mistakes": stats.mistakes,
        });
        (stats.level.map_or("unrated", Level::id).to_owned(), figures)
    };
    let levels = |of_kind: &KindStats| of_kind.levels.iter().map(level).collect::<Map<_, _>>();
    let kind = |of_kind: &KindStats| json!({ "size": of_kind.kind.size().get(), "rules": of_kind.kind.ids(), "levels": levels(of_kind) });
    json!({
        "levels": levels(&stats.kinds[0]),
        "daily": { "won": stats.dailies, "streak": stats.streak.current, "longest_streak": stats.streak.longest },
        "practice": stats.practice,
        "course": course.as_json(today()),
        "kinds": stats.kinds.iter().map(kind).collect::<Vec<_>>(),
    })
}
