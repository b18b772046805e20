//! The record of finished games: a line of JSON for each, only ever added to.
//!
//! It grows for years, so what is asked on every start is searched for, and only the lines that
//! are found are parsed.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use jiff::civil::Date;
use memchr::{memchr, memmem, memrchr};

use super::cached::Cached;
use super::files::{self, Lock};
use super::record::Line;
use super::{GameId, Home, Trouble, journal, save};
use crate::habit::Record;
use crate::order::Order as _;

const LOCK: &str = "history";

/// Oldest first, and each game once, however many copies of it were finished.
pub(super) type Records = Vec<(GameId, Record)>;

pub(super) struct History {
    home: Home,
    bytes: Cached<Vec<u8>>,
    /// Damage that was found and has not been told yet.
    pub(super) damage: Option<Trouble>,
}

impl History {
    pub(super) fn new(home: &Home) -> Self {
        Self { home: home.clone(), bytes: Cached::new(home.history()), damage: None }
    }

    fn bytes(&mut self) -> Result<&Vec<u8>, Trouble> {
        self.bytes.get(|path| {
            // With no history there is nothing to lock, and looking should leave no files behind.
            let lock = path.exists().then(|| Lock::wait(&self.home, LOCK)).transpose();
            lock.map_err(Trouble::unreadable(path)).and_then(|_lock| load(path))
        })
    }

    /// A damaged history is copied aside, then rewritten with its readable lines.
    pub(super) fn read(&mut self) -> Result<Records, Trouble> {
        let (mut records, mut seen, mut is_damaged) = (Records::new(), HashSet::new(), false);
        for line in lines(self.bytes()?) {
            match Line::read(line) {
                Some(found) if seen.insert(found.0.original().to_owned()) => records.push(found),
                Some(_) => {}
                None => is_damaged |= !save::is_newer(line),
            }
        }
        if is_damaged {
            self.damage = Some(self.repair().unwrap_or_else(|trouble| trouble));
        }
        Ok(records)
    }

    fn repair(&mut self) -> Result<Trouble, Trouble> {
        let (home, path) = (&self.home, self.home.history());
        let _lock = Lock::wait(home, LOCK).map_err(Trouble::unwritable(&path))?;
        let bytes = self.bytes.get(load)?;
        let kept = lines(bytes).filter(|line| Line::read(line).is_some() || save::is_newer(line));
        let kept: Vec<_> = kept.flat_map(|line| [line, b"\n"]).collect();
        let repair = files::set_aside(home, &path, bytes).and_then(|copy| {
            files::replace(&path, &kept.concat()).map(|()| Trouble::HistoryRepaired { copy })
        });
        repair.map_err(Trouble::unwritable(&path))
    }

    /// The games of the same puzzle as `id`.
    pub(super) fn games_like(&mut self, id: &GameId) -> impl Iterator<Item = GameId> {
        let bytes = self.bytes().map_or(&[][..], |bytes| bytes);
        games_like(bytes, id)
    }

    /// Enough records to tell today's wins and the streak: those of today's dailies, and a win for
    /// each day before, back to the first that `is_kept` by none of its own.
    pub(super) fn latest_dailies(
        &mut self,
        today: Date,
        is_kept: impl Fn(Date) -> bool,
    ) -> Result<Vec<Record>, Trouble> {
        const KEY: &[u8] = br#""daily""#;
        let bytes = self.bytes()?;
        // Dates are compared as numbers, since a decade of them is slow to parse or to write.
        let day_at = |at: usize| {
            let value = &bytes[at + KEY.len()..];
            let day = value.get(value.iter().position(|&it| it == b'"')? + 1..)?.get(..10)?;
            let digits = day.iter().filter(|it| it.is_ascii_digit());
            Some((digits.fold(0, |number, digit| 10 * number + i64::from(digit - b'0')), at))
        };
        let mut places: Vec<_> = memmem::find_iter(bytes, KEY).filter_map(day_at).collect();
        places.order();
        let of_day = |day: Date| {
            let number = 10_000 * i64::from(day.year())
                + 100 * i64::from(day.month())
                + i64::from(day.day());
            let from = places.partition_point(|place| place.0 < number);
            let own = places[from..].iter().take_while(move |place| place.0 == number);
            own.filter_map(|&(_, at)| Some(Line::read(line_at(bytes, at))?.1))
        };
        let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        let wins = earlier.map_while(|day| {
            let win = of_day(day).find(Record::keeps_streak);
            (win.is_some() || is_kept(day)).then_some(win)
        });
        Ok(wins.flatten().chain(of_day(today)).collect())
    }

    /// Adds a game's record, unless the history has that game already.
    pub(super) fn add(&mut self, id: &GameId, record: &Record) -> Result<(), Trouble> {
        let path = self.home.history();
        let _lock = Lock::wait(&self.home, LOCK).map_err(Trouble::unwritable(&path))?;
        let bytes = self.bytes.get(load)?;
        if games_like(bytes, id).any(|known| known.original() == id.original()) {
            return Ok(());
        }
        let mut line = Vec::from_iter(bytes.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
        save::push_line(&mut line, &Line::of(id, record));
        files::make_parent(&path)
            .and_then(|()| File::options().append(true).create(true).open(&path))
            .and_then(|mut file| journal::append(&mut file, &path, &line))
            .map_err(Trouble::unwritable(&path))?;
        self.bytes.follow(|bytes| bytes.extend(line));
        Ok(())
    }
}

fn load(path: &Path) -> Result<Vec<u8>, Trouble> {
    Ok(files::read(path).map_err(Trouble::unreadable(path))?.unwrap_or_default())
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
}

/// The line that has the byte at `at`.
fn line_at(bytes: &[u8], at: usize) -> &[u8] {
    let start = memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
    &bytes[start..memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |length| at + length)]
}

fn games_like(bytes: &[u8], id: &GameId) -> impl Iterator<Item = GameId> {
    let lines = memmem::find_iter(bytes, id.puzzle()).map(|at| line_at(bytes, at));
    lines.filter_map(Line::read).map(|(game, _)| game).filter(|game| game.puzzle() == id.puzzle())
}
