//! The save of the game being played, which grows by a line with each move.
//!
//! A move is one `write` to the end of the file. That takes microseconds, so it is done before
//! the move is drawn, and a killed process has either made it or not.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{files, save};
use crate::game::{Case, Game};

/// How far the clock may run ahead of the save while the player thinks.
const CLOCK_LAG: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(super) struct Journal {
    /// Where the save is, once there is one.
    path: Option<PathBuf>,
    /// Open only while the file is known to be whole and to hold `events` events.
    file: Option<File>,
    /// The length of the open file after the last write.
    length: u64,
    events: usize,
    clock: Duration,
    /// What the first line of the file says. A proof that ends changes it.
    case: Option<Case>,
    /// Whether there are moves that the disk itself may not have yet.
    unflushed: bool,
}

impl Journal {
    /// The journal of a game just read from `path`. Unless the file is `whole`, the next write
    /// replaces it.
    pub(super) fn of(game: &Game, path: PathBuf, whole: bool) -> Self {
        let mut journal = Self {
            path: Some(path.clone()),
            events: game.log().len(),
            clock: game.elapsed(),
            case: game.case(),
            ..Self::default()
        };
        if whole {
            // If it cannot be opened, the next write tries to replace it and says why it cannot.
            let _ = open_end(&path).and_then(|file| journal.keep(file));
        }
        journal
    }

    fn keep(&mut self, file: File) -> io::Result<()> {
        self.length = file.metadata()?.len();
        self.file = Some(file);
        Ok(())
    }

    /// Whether there is anything to write, short of the last few seconds on the clock.
    pub(super) fn is_behind(&self, game: &Game) -> bool {
        self.file.is_none()
            || self.events != game.log().len()
            || self.case != game.case()
            || game.elapsed() >= self.clock + CLOCK_LAG
    }

    /// Whether something else has changed, moved or deleted the save since it was last written.
    pub(super) fn is_disturbed(&self) -> bool {
        let path = self.path.as_ref().filter(|_| self.file.is_some());
        path.is_some_and(|path| !fs::metadata(path).is_ok_and(|found| found.len() == self.length))
    }

    /// Brings the save up to date, and moves it to `path` if it is not there.
    pub(super) fn write(&mut self, game: &Game, path: &Path) -> io::Result<()> {
        let moved = self.events != game.log().len();
        if self.case != game.case() {
            (self.case, self.file) = (game.case(), None);
        }
        let present = self.path.clone().filter(|present| present.exists());
        // Taken, so that after a failure, which may leave half a line, the file is replaced.
        let file = match (&present, self.file.take()) {
            (Some(_), Some(file)) if !moved && self.clock == game.elapsed() => Some(file),
            (Some(present), Some(mut file)) => {
                append(&mut file, present, &save::write_since(game, self.events))
                    .map(|()| Some(file))?
            }
            (Some(present), None) => files::replace(present, &save::write(game)).map(|()| None)?,
            (None, _) => files::put(path, &save::write(game)).map(|()| None)?,
        };
        if let Some(present) = present.filter(|present| present != path) {
            files::make_parent(path)?;
            fs::rename(present, path)?;
        }
        (self.path, self.events, self.clock) =
            (Some(path.to_owned()), game.log().len(), game.elapsed());
        self.keep(file.map_or_else(|| open_end(path), Ok)?)?;
        if std::mem::replace(&mut self.unflushed, moved) && !moved {
            self.flush_in_background();
        }
        Ok(())
    }

    /// Guards against a power cut once the player stops to think, without holding up a key.
    fn flush_in_background(&self) {
        if let Some(Ok(file)) = self.file.as_ref().map(File::try_clone) {
            let _ = std::thread::Builder::new().spawn(move || file.sync_data());
        }
    }
}

fn open_end(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

/// Adds lines to a file, or on a full disk leaves it as it was.
pub(super) fn append(file: &mut File, path: &Path, lines: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(lines).inspect_err(|_| {
        // Windows lets a handle that only appends do nothing else.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
    })
}
