//! The names of saves.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use super::home::Folder;
use super::{Home, files, header};
use crate::game::Origin;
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

    pub(super) fn path(&self, home: &Home, folder: Folder) -> PathBuf {
        home.saves(folder).join(format!("{}.{EXTENSION}", self.0))
    }
}

/// The saves in a folder with the time each was last written, newest first.
pub(super) fn saves_in(home: &Home, folder: Folder) -> Vec<(GameId, SystemTime)> {
    let found =
        fs::read_dir(home.saves(folder)).into_iter().flatten().flatten().filter_map(|file| {
            let name = file.file_name().into_string().ok()?;
            let id = name.strip_suffix(EXTENSION)?.strip_suffix('.')?;
            Some((GameId(id.to_owned()), file.metadata().ok()?.modified().ok()?))
        });
    let mut saves: Vec<_> = found.collect();
    saves.order_by(|(a, a_time), (b, b_time)| (b_time, &b.0).cmp(&(a_time, &a.0)));
    saves
}
