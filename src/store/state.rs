//! Where the player left off. The game can do without it, so one that cannot be read counts as none.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cached::Cached;
use super::{Home, Trouble, files, save};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    version: u64,
    /// The id of the game last played.
    pub(super) game: Option<String>,
    /// The id of the level last chosen.
    pub(super) level: Option<String>,
    /// The size and the ids of the rules last chosen.
    pub(super) size: Option<usize>,
    pub(super) rules: Vec<String>,
    /// The puzzle in the editor: its givens, or its share code.
    pub(super) draft: Option<String>,
    /// The ids of the rules that the player has finished a game with.
    pub(super) familiar: BTreeSet<String>,
}

pub(super) struct StateFile {
    home: Home,
    bytes: Cached<Option<Vec<u8>>>,
}

impl StateFile {
    pub(super) fn new(home: &Home) -> Self {
        Self { home: home.clone(), bytes: Cached::new(home.state()) }
    }

    pub(super) fn read(&mut self) -> State {
        let bytes = self.bytes.get(files::read).ok().and_then(Option::as_deref);
        let bytes = bytes.filter(|bytes| !save::is_newer(bytes)).unwrap_or_default();
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    /// Changes the state as it is on disk now, which another game may have written.
    pub(super) fn update(&mut self, change: impl FnOnce(&mut State)) -> Result<(), Trouble> {
        let (home, path) = (&self.home, self.home.state());
        let before = match self.bytes.get(files::read).map_err(Trouble::unreadable(&path))? {
            None => State::default(),
            Some(bytes) if save::is_newer(bytes) => return Ok(()),
            Some(bytes) => serde_json::from_slice(bytes).or_else(|_| {
                let copied = files::set_aside(home, &path, bytes);
                copied.map(|_| State::default()).map_err(Trouble::unwritable(&home.damaged()))
            })?,
        };
        let mut state = State { version: save::VERSION, ..before.clone() };
        change(&mut state);
        if state == before {
            return Ok(());
        }
        let mut bytes = Vec::new();
        save::push_line(&mut bytes, &state);
        files::put(&path, &bytes).map_err(Trouble::unwritable(&path))?;
        self.bytes.follow(|kept| *kept = Some(bytes));
        Ok(())
    }
}
