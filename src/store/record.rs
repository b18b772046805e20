//! The format of a line of the history.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameId;
use super::origin::{Source, StoredOrigin};
use super::save::{self, StoredOutcome};
use crate::board::Size;
use crate::game::{Finish, Kind, Outcome};
use crate::habit::Record;
use crate::logic::Rating;

/// The fields that may be missing are those that version 1 did not have.
#[derive(Serialize, Deserialize)]
pub(super) struct Line {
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
    pub(super) fn of(id: &GameId, record: &Record) -> Self {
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

    pub(super) fn read(line: &[u8]) -> Option<(GameId, Record)> {
        let line = serde_json::from_str::<Self>(str::from_utf8(line).ok()?).ok();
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
