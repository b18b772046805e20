//! Finding saves and reading them.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use super::save::{self, Read};
use super::{Home, Trouble, files, header};
use crate::game::{Game, Origin};
use crate::order::Order as _;
use crate::puzzle::Puzzle;
use crate::random::Seed;

const EXTENSION: &str = "jsonl";
const COPY: char = '_';

/// The name of a save: a fingerprint of its puzzle, then a random part. A copy has the name of
/// its original and another random part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub(super) String);

impl GameId {
    pub(super) fn fresh(puzzle: &Puzzle, origin: &Origin) -> Self {
        let fingerprint = files::fingerprint(header::identity(puzzle, origin).as_bytes());
        Self(format!("{fingerprint:016x}-{:08x}", Seed::fresh().0 as u32))
    }

    pub(super) fn of_copy(&self) -> Self {
        Self(format!("{}{COPY}{:08x}", self.original(), Seed::fresh().0 as u32))
    }

    /// What a game and its copies have in common.
    pub(super) fn original(&self) -> &str {
        self.0.split_once(COPY).map_or(&self.0, |(original, _)| original)
    }

    /// An id read from a file, unless it could name something outside the folder of saves.
    pub(super) fn checked(id: String) -> Option<Self> {
        (!id.contains(['/', '\\', ':'])).then_some(Self(id))
    }

    /// What all the games of one puzzle have in common.
    pub(super) fn puzzle(&self) -> &str {
        self.0.split_once('-').map_or(&self.0, |(puzzle, _)| puzzle)
    }

    pub(super) fn path(&self, home: &Home, finished: bool) -> PathBuf {
        let folder = if finished { home.finished() } else { home.unfinished() };
        folder.join(format!("{}.{EXTENSION}", self.0))
    }
}

/// The saves in a folder with the time each was last written, newest first.
pub(super) fn saves_in(folder: PathBuf) -> Vec<(GameId, SystemTime)> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let name = file.file_name().into_string().ok()?;
        let id = name.strip_suffix(EXTENSION)?.strip_suffix('.')?;
        Some((GameId(id.to_owned()), file.metadata().ok()?.modified().ok()?))
    });
    let mut saves: Vec<_> = found.collect();
    saves.order_by(|(a, a_time), (b, b_time)| (b_time, &b.0).cmp(&(a_time, &a.0)));
    saves
}

/// A save as it lies on disk.
pub(super) struct Found {
    pub(super) path: PathBuf,
    pub(super) bytes: Vec<u8>,
    pub(super) content: Read,
}

impl Found {
    /// Reads a save without changing anything.
    pub(super) fn read(home: &Home, id: &GameId) -> Result<Option<Self>, Trouble> {
        // A running game may move its save from either folder to the other between two looks.
        for finished in [false, true, false] {
            let path = id.path(home, finished);
            if let Some(bytes) = files::read(&path).map_err(Trouble::unreadable(&path))? {
                return Ok(Some(Self { content: save::read(&bytes), path, bytes }));
            }
        }
        Ok(None)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        match &self.content {
            Read::Game(game, _) => Some(game),
            Read::Ruined | Read::Newer => None,
        }
    }

    /// The game, or why there is none.
    pub(super) fn into_game(self) -> Result<Game, Trouble> {
        match self.content {
            Read::Game(game, _) => Ok(*game),
            Read::Newer => Err(Trouble::Newer { path: self.path }),
            Read::Ruined => Err(Trouble::Damaged { path: self.path }),
        }
    }

    /// Copies a damaged save aside, and removes it if nothing of it can be read. Gives what
    /// the player must be told of a save that is not whole.
    pub(super) fn set_aside_if_damaged(&self, home: &Home) -> Result<Option<Trouble>, Trouble> {
        let copy = || {
            files::set_aside(home, &self.path, &self.bytes)
                .map_err(Trouble::unwritable(&home.damaged()))
        };
        Ok(match self.content {
            Read::Game(_, None) => None,
            Read::Game(_, Some(line)) => Some(Trouble::Repaired { line, copy: copy()? }),
            Read::Newer => Some(Trouble::Newer { path: self.path.clone() }),
            Read::Ruined => {
                let copy = copy()?;
                fs::remove_file(&self.path).map_err(Trouble::unwritable(&self.path))?;
                Some(Trouble::Ruined { copy })
            }
        })
    }
}
