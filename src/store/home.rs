//! Where the files live.

use std::path::PathBuf;

use etcetera::BaseStrategy;

#[derive(Clone, Debug)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
}

/// Where a save is. Finished games are kept apart so that starting up never looks through them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Folder {
    Unfinished,
    Finished,
}

impl Folder {
    pub(super) const ALL: [Self; 2] = [Self::Unfinished, Self::Finished];
}

impl Home {
    /// `NINEFOLD_HOME` if it is set, else the platform's usual folders.
    pub(crate) fn locate() -> Self {
        if let Some(folder) = std::env::var_os("NINEFOLD_HOME").filter(|name| !name.is_empty()) {
            return Self::at(folder.into());
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(base) => Self {
                config: base.config_dir().join("ninefold"),
                data: base.data_dir().join("ninefold"),
            },
            Err(_) => Self::at(".ninefold".into()),
        }
    }

    /// Everything in one folder.
    pub(crate) fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    pub(crate) fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    /// The folder of the player's own themes.
    pub(crate) fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(super) fn saves(&self, folder: Folder) -> PathBuf {
        self.data.join(match folder {
            Folder::Unfinished => "games",
            Folder::Finished => "finished",
        })
    }

    pub(super) fn damaged(&self) -> PathBuf {
        self.data.join("damaged")
    }

    pub(super) fn history(&self) -> PathBuf {
        self.data.join("history.jsonl")
    }

    pub(super) fn course(&self) -> PathBuf {
        self.data.join("course.json")
    }

    pub(super) fn state(&self) -> PathBuf {
        self.data.join("state.json")
    }

    pub(super) fn lock(&self, name: &str) -> PathBuf {
        self.data.join("cache").join(format!("{name}.lock"))
    }
}
