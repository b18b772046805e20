//! The record of finished games: a line of JSON for each, only ever added to.

use std::collections::HashSet;
use std::fs::File;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::files::{self, Lock};
use super::save::{self, StoredOrigin, StoredOutcome};
use super::{GameId, Home, Trouble, journal};
use crate::game::{Finish, Origin, Outcome};
use crate::habit::Record;
use crate::logic::Rating;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    game: String,
    date: Date,
    #[serde(with = "StoredOrigin")]
    origin: Origin,
    tenths: Option<u8>,
    #[serde(with = "StoredOutcome")]
    outcome: Outcome,
    seconds: u64,
    hints: usize,
    unaided: bool,
}

impl Line {
    fn record(self) -> (GameId, Record) {
        let Self { game, date, origin, tenths, outcome, seconds, hints, unaided, .. } = self;
        let finish = Finish { outcome, time: Duration::from_secs(seconds), hints, unaided };
        (GameId(game), Record { date, origin, rating: tenths.map(Rating::new), finish })
    }
}

/// The history as it was found.
#[derive(Default)]
pub(super) struct History {
    /// Oldest first, and each game once.
    pub(super) records: Vec<(GameId, Record)>,
    pub(super) trouble: Option<Trouble>,
}

/// Reads the history. A damaged one is copied aside, then rewritten with its readable lines.
pub(super) fn read(home: &Home) -> Result<History, Trouble> {
    let _lock = Lock::wait(home, "history").map_err(Trouble::unreadable(&home.history()))?;
    read_locked(home)
}

fn read_locked(home: &Home) -> Result<History, Trouble> {
    let path = home.history();
    let bytes = files::read(&path).map_err(Trouble::unreadable(&path))?.unwrap_or_default();
    let (mut history, mut seen) = (History::default(), HashSet::new());
    let (mut kept, mut damaged) = (Vec::new(), false);
    for line in bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty()) {
        match serde_json::from_slice::<Line>(line) {
            Ok(found) if found.version <= save::VERSION => {
                if seen.insert(found.game.clone()) {
                    history.records.push(found.record());
                }
            }
            _ if save::is_newer(line) => {}
            _ => {
                damaged = true;
                continue;
            }
        }
        kept.extend_from_slice(line);
        kept.push(b'\n');
    }
    if damaged {
        let repair = files::set_aside(home, &path, &bytes).and_then(|copy| {
            files::replace(&path, &kept).map(|()| Trouble::HistoryRepaired { copy })
        });
        history.trouble = Some(repair.unwrap_or_else(Trouble::unwritable(&path)));
    }
    Ok(history)
}

/// Adds a game's record, unless the history has it already. Gives any damage that was found.
pub(super) fn add(home: &Home, id: &GameId, record: &Record) -> Result<Option<Trouble>, Trouble> {
    let path = home.history();
    let _lock = Lock::wait(home, "history").map_err(Trouble::unwritable(&path))?;
    let history = read_locked(home)?;
    if history.records.iter().any(|(known, _)| known == id) {
        return Ok(history.trouble);
    }
    let line = Line {
        version: save::VERSION,
        game: id.0.clone(),
        date: record.date,
        origin: record.origin.clone(),
        tenths: record.rating.map(Rating::tenths),
        outcome: record.finish.outcome,
        seconds: record.finish.time.as_secs(),
        hints: record.finish.hints,
        unaided: record.finish.unaided,
    };
    let mut bytes = if files::ends_a_line(&path) { Vec::new() } else { vec![b'\n'] };
    save::push_line(&mut bytes, &line);
    files::make_parent(&path)
        .and_then(|()| File::options().append(true).create(true).open(&path))
        .and_then(|mut file| journal::append(&mut file, &bytes))
        .map_err(Trouble::unwritable(&path))?;
    Ok(history.trouble)
}
