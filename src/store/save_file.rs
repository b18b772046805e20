//! Reading a save, and keeping a copy of one that is damaged.

use std::fs;
use std::path::PathBuf;

use super::home::Folder;
use super::save::{self, Contents};
use super::{GameId, Home, Trouble, files};
use crate::game::Game;

/// A save as it lies on disk.
pub(super) struct SaveFile {
    pub(super) path: PathBuf,
    pub(super) bytes: Vec<u8>,
    pub(super) content: Contents,
}

impl SaveFile {
    /// Reads a save without changing anything.
    pub(super) fn read(home: &Home, id: &GameId) -> Result<Option<Self>, Trouble> {
        // A running game may move its save from either folder to the other between two looks.
        for folder in [Folder::Unfinished, Folder::Finished, Folder::Unfinished] {
            let path = id.path(home, folder);
            if let Some(bytes) = files::read(&path).map_err(Trouble::unreadable(&path))? {
                return Ok(Some(Self { content: save::read(&bytes), path, bytes }));
            }
        }
        Ok(None)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        match &self.content {
            Contents::Game(game, _) => Some(game),
            Contents::Ruined | Contents::Newer => None,
        }
    }

    /// The game, or why there is none.
    pub(super) fn into_game(self) -> Result<Game, Trouble> {
        match self.content {
            Contents::Game(game, _) => Ok(*game),
            Contents::Newer => Err(Trouble::Newer { path: self.path }),
            Contents::Ruined => Err(Trouble::Damaged { path: self.path }),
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
            Contents::Game(_, None) => None,
            Contents::Game(_, Some(line)) => Some(Trouble::Repaired { line, copy: copy()? }),
            Contents::Newer => Some(Trouble::Newer { path: self.path.clone() }),
            Contents::Ruined => {
                let copy = copy()?;
                fs::remove_file(&self.path).map_err(Trouble::unwritable(&self.path))?;
                Some(Trouble::Ruined { copy })
            }
        })
    }
}
