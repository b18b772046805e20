//! The record of finished games: a line of JSON for each, only ever added to.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::cached::Cached;
use super::files::{self, Lock};
use super::origin::{Source, StoredOrigin};
use super::save::{self, StoredOutcome};
use super::{GameId, Home, Trouble, journal};
use crate::board::Size;
use crate::game::{Finish, Kind, Outcome};
use crate::habit::Record;
use crate::logic::Rating;

/// The fields that may be missing are those that version 1 did not have.
#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    game: String,
    date: Date,
    origin: Source,
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<String>,
    size: Option<usize>,
    rules: Option<Vec<String>>,
    tenths: Option<u8>,
    #[serde(with = "StoredOutcome")]
    outcome: Outcome,
    seconds: u64,
    hints: usize,
    mistakes: Option<usize>,
    unaided: bool,
}

impl Line {
    fn of(id: &GameId, record: &Record) -> Self {
        let StoredOrigin { origin, edition } = (&record.origin).into();
        Self {
            version: save::VERSION,
            game: id.0.clone(),
            date: record.date,
            origin,
            edition,
            size: Some(record.kind.size().get()),
            rules: Some(record.kind.ids()),
            tenths: record.rating.map(Rating::tenths),
            outcome: record.finish.outcome,
            seconds: record.finish.time.as_secs(),
            hints: record.finish.hints,
            mistakes: record.mistakes,
            unaided: record.finish.unaided,
        }
    }

    fn read(line: &[u8]) -> Option<(GameId, Record)> {
        let line = serde_json::from_slice::<Self>(line).ok();
        let line = line.filter(|line| line.version <= save::VERSION)?;
        let Self { date, origin, edition, outcome, hints, mistakes, unaided, .. } = line;
        let size = line.size.map_or(Some(Size::NINE), Size::new)?;
        let record = Record {
            date,
            origin: StoredOrigin { origin, edition }.read()?,
            kind: Kind::new(size, line.rules.unwrap_or_default()),
            rating: line.tenths.map(Rating::new),
            finish: Finish { outcome, time: Duration::from_secs(line.seconds), hints, unaided },
            mistakes,
        };
        Some((GameId(line.game), record))
    }
}

/// Oldest first, and each game once, however many copies of it were finished.
pub(super) type Records = Vec<(GameId, Record)>;

pub(super) struct History {
    home: Home,
    records: Cached<Records>,
    /// Damage that was found and has not been told yet.
    pub(super) damage: Option<Trouble>,
}

impl History {
    pub(super) fn new(home: &Home) -> Self {
        Self { home: home.clone(), records: Cached::new(home.history()), damage: None }
    }

    pub(super) fn read(&mut self) -> Result<&Records, Trouble> {
        let (home, damage) = (&self.home, &mut self.damage);
        self.records.get(|path| {
            // With no history there is nothing to lock, and looking should leave no files behind.
            let lock = path.exists().then(|| Lock::wait(home, "history")).transpose();
            lock.map_err(Trouble::unreadable(path)).and_then(|_lock| read(home, path, damage))
        })
    }

    /// Adds a game's record, unless the history has that game already.
    pub(super) fn add(&mut self, id: &GameId, record: &Record) -> Result<(), Trouble> {
        let (home, path) = (&self.home, self.home.history());
        let _lock = Lock::wait(home, "history").map_err(Trouble::unwritable(&path))?;
        let records = self.records.get(|path| read(home, path, &mut self.damage))?;
        if records.iter().any(|(known, _)| known.original() == id.original()) {
            return Ok(());
        }
        let mut bytes = if files::ends_a_line(&path) { Vec::new() } else { vec![b'\n'] };
        save::push_line(&mut bytes, &Line::of(id, record));
        files::make_parent(&path)
            .and_then(|()| File::options().append(true).create(true).open(&path))
            .and_then(|mut file| journal::append(&mut file, &path, &bytes))
            .map_err(Trouble::unwritable(&path))?;
        self.records.follow(|records| records.push((id.clone(), record.clone())));
        Ok(())
    }
}

/// A damaged history is copied aside, then rewritten with its readable lines.
fn read(home: &Home, path: &Path, damage: &mut Option<Trouble>) -> Result<Records, Trouble> {
    let bytes = files::read(path).map_err(Trouble::unreadable(path))?.unwrap_or_default();
    let (mut records, mut seen) = (Records::new(), HashSet::new());
    let (mut kept, mut damaged) = (Vec::new(), false);
    for line in bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty()) {
        match Line::read(line) {
            Some((id, record)) => {
                if seen.insert(id.original().to_owned()) {
                    records.push((id, record));
                }
            }
            _ if save::is_newer(line) => {}
            _ => {
                damaged = true;
                continue;
            }
        }
        kept.extend([line, b"\n"]);
    }
    if damaged {
        let repair = files::set_aside(home, path, &bytes).and_then(|copy| {
            files::replace(path, &kept.concat()).map(|()| Trouble::HistoryRepaired { copy })
        });
        *damage = Some(repair.unwrap_or_else(Trouble::unwritable(path)));
    }
    Ok(records)
}
