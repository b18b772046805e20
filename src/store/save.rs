//! The format of a save: a line of JSON for the puzzle, then one for each event of its log.
//!
//! The types here mirror the game's on purpose. Those are free to change; these are not.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::header::{Header, Unusable};
use super::notation;
use crate::board::Size;
use crate::game::{Aid, Cause, Event, Game, Logged, Move, Outcome};
use crate::logic::Rating;

pub(super) const VERSION: u64 = 2;

/// The field that every stored format starts with, which is all a later one must keep.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Whether a line of JSON comes from a later release.
pub(super) fn is_newer(line: &[u8]) -> bool {
    serde_json::from_slice::<Versioned>(line).is_ok_and(|found| found.version > VERSION)
}

/// Whether new lines can be added to a save. One of an earlier version must be written afresh.
pub(super) fn can_grow(bytes: &[u8]) -> bool {
    let first = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    bytes.ends_with(b"\n")
        && serde_json::from_slice::<Versioned>(first).is_ok_and(|found| found.version == VERSION)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "kebab-case")]
pub(super) enum StoredOutcome {
    Won,
    AutoSolved,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cause", rename_all = "kebab-case")]
enum StoredCause {
    Player,
    Opening,
    Hint,
    Solver,
    LastSingles,
    Rewind { depth: usize },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aid", rename_all = "kebab-case")]
enum StoredAid {
    Hint(Option<String>),
    CheckBoard,
    Reveal,
    LiveCheck,
    DeadEnd,
    Rewind,
    Solver,
    Seen,
    PastLimit,
}

#[derive(Serialize, Deserialize)]
struct Line {
    ms: u64,
    #[serde(flatten)]
    event: StoredEvent,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum StoredEvent {
    Move {
        #[serde(with = "StoredCause")]
        by: Cause,
        edits: Vec<String>,
    },
    Undo,
    Redo,
    Aid {
        #[serde(with = "StoredAid")]
        aid: Aid,
    },
    Mistake {
        entry: String,
    },
    Rated {
        tenths: u8,
    },
    AutoNotes {
        on: bool,
    },
    Finished {
        #[serde(with = "StoredOutcome")]
        outcome: Outcome,
    },
    /// Only the time passed.
    Clock,
}

impl From<&Event> for StoredEvent {
    fn from(event: &Event) -> Self {
        match event.clone() {
            Event::Move(Move { cause, edits }) => {
                Self::Move { by: cause, edits: edits.into_iter().map(notation::write).collect() }
            }
            Event::Undo => Self::Undo,
            Event::Redo => Self::Redo,
            Event::Aid(aid) => Self::Aid { aid },
            Event::Mistake(entry) => Self::Mistake { entry: notation::write_candidate(entry) },
            Event::Rated(rating) => Self::Rated { tenths: rating.tenths() },
            Event::AutoNotes(on) => Self::AutoNotes { on },
            Event::Finished(outcome) => Self::Finished { outcome },
        }
    }
}

/// The time on a line, and its event if it has one. `None` if the line is damaged.
fn read_line(line: &[u8], size: Size) -> Option<(Duration, Option<Event>)> {
    let Line { ms, event } = serde_json::from_slice(line).ok()?;
    let event = match event {
        StoredEvent::Move { by, edits } => {
            let edits =
                edits.iter().map(|edit| notation::read(edit, size)).collect::<Option<_>>()?;
            Some(Event::Move(Move { cause: by, edits }))
        }
        StoredEvent::Undo => Some(Event::Undo),
        StoredEvent::Redo => Some(Event::Redo),
        StoredEvent::Aid { aid } => Some(Event::Aid(aid)),
        StoredEvent::Mistake { entry } => {
            Some(Event::Mistake(notation::read_candidate(&entry, size)?))
        }
        StoredEvent::Rated { tenths } => Some(Event::Rated(Rating::new(tenths))),
        StoredEvent::AutoNotes { on } => Some(Event::AutoNotes(on)),
        StoredEvent::Finished { outcome } => Some(Event::Finished(outcome)),
        StoredEvent::Clock => None,
    };
    Some((Duration::from_millis(ms), event))
}

/// Appends a value as one line of JSON.
pub(super) fn push_line(bytes: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *bytes, value).expect("stored types are plain data");
    bytes.push(b'\n');
}

/// The whole save of a game.
pub(super) fn write(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    push_line(&mut bytes, &Header::of(game, VERSION));
    bytes.extend(write_since(game, 0));
    bytes
}

/// The lines that bring up to date a save that has so many events.
pub(super) fn write_since(game: &Game, saved: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let ms = |time: Duration| time.as_millis() as u64;
    let unsaved = game.log().get(saved..).unwrap_or_default();
    for logged in unsaved {
        push_line(&mut bytes, &Line { ms: ms(logged.at), event: (&logged.event).into() });
    }
    if unsaved.last().is_none_or(|last| ms(last.at) < ms(game.elapsed())) {
        push_line(&mut bytes, &Line { ms: ms(game.elapsed()), event: StoredEvent::Clock });
    }
    bytes
}

/// Whether a save has a finish in it, which is told without playing its moves.
pub(super) fn has_finish(bytes: &[u8]) -> bool {
    memchr::memmem::find(bytes, br#""finished""#).is_some()
}

/// What a file turned out to hold.
#[derive(Debug)]
pub(super) enum Contents {
    /// A game and, if the save is damaged, the line from which it was lost.
    Game(Box<Game>, Option<usize>),
    Ruined,
    Newer,
}

pub(super) fn read(bytes: &[u8]) -> Contents {
    let mut lines = bytes.trim_ascii_end().split(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    if is_newer(first) {
        return Contents::Newer;
    }
    let Ok(header) = serde_json::from_slice::<Header>(first) else { return Contents::Ruined };
    let (puzzle, origin) = match header.puzzle() {
        Ok(found) => found,
        Err(Unusable::UnknownRules) => return Contents::Newer,
        Err(Unusable::Damaged) => return Contents::Ruined,
    };

    let (mut log, mut line_numbers) = (Vec::new(), Vec::new());
    let (mut clock, mut damaged) = (Duration::ZERO, None);
    for (number, line) in (2..).zip(lines) {
        let Some((at, event)) = read_line(line, puzzle.rules().size()) else {
            damaged = Some(number);
            break;
        };
        clock = clock.max(at);
        if let Some(event) = event {
            log.push(Logged { at, event });
            line_numbers.push(number);
        }
    }
    loop {
        match Game::from_log(puzzle.clone(), origin.clone(), header.started, &log) {
            Ok(mut game) => {
                game.pass_time(clock.saturating_sub(game.elapsed()));
                return Contents::Game(Box::new(game), damaged);
            }
            Err(impossible) => {
                log.truncate(impossible);
                damaged = Some(line_numbers[impossible]);
            }
        }
    }
}
