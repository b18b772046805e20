//! Where the player left off. The game can do without it, so one that cannot be read counts as none.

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
        let bytes =
            files::read(&home.state()).ok().flatten().filter(|bytes| !save::is_newer(bytes));
        serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    /// Changes the state as it is on disk now, which another game may have written.
    pub(super) fn update(home: &Home, change: impl FnOnce(&mut Self)) -> Result<(), Trouble> {
        let path = home.state();
        let before = match files::read(&path).map_err(Trouble::unreadable(&path))? {
            None => Self::default(),
            Some(bytes) if save::is_newer(&bytes) => return Ok(()),
            Some(bytes) => serde_json::from_slice(&bytes).or_else(|_| {
                let copied = files::set_aside(home, &path, &bytes);
                copied.map(|_| Self::default()).map_err(Trouble::unwritable(&home.damaged()))
            })?,
        };
        let mut state = Self { version: save::VERSION, ..before.clone() };
        change(&mut state);
        if state == before {
            return Ok(());
        }
        let mut bytes = Vec::new();
        save::push_line(&mut bytes, &state);
        files::put(&path, &bytes).map_err(Trouble::unwritable(&path))
    }
}
