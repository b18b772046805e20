//! Where the player left off. Nothing here is precious: a damaged file counts as none.

use serde::{Deserialize, Serialize};

use super::{Home, Trouble, files, save};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    version: u64,
    /// The id of the game last played.
    pub(super) game: Option<String>,
    /// The id of the level last chosen.
    pub(super) level: Option<String>,
    /// The grid in the editor.
    pub(super) draft: Option<String>,
}

impl State {
    pub(super) fn read(home: &Home) -> Self {
        let bytes = files::read(&home.state()).ok().flatten().unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Changes the state as it is on disk now, which another game may have written.
    pub(super) fn update(home: &Home, change: impl FnOnce(&mut Self)) -> Result<(), Trouble> {
        let before = Self::read(home);
        let mut state = Self { version: save::VERSION, ..before.clone() };
        change(&mut state);
        if state == before || before.version > save::VERSION {
            return Ok(());
        }
        let (path, mut bytes) = (home.state(), Vec::new());
        save::push_line(&mut bytes, &state);
        files::put(&path, &bytes).map_err(Trouble::unwritable(&path))
    }
}
