//! What the player must be told about their files.

use std::io;
use std::path::{Path, PathBuf};

use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Unwritable {
        path: PathBuf,
        cause: String,
    },
    Unreadable {
        path: PathBuf,
        cause: String,
    },
    /// A save was damaged from this line on. What came before it was kept.
    Repaired {
        line: usize,
        copy: PathBuf,
    },
    /// Nothing of a save could be read.
    Ruined {
        copy: PathBuf,
    },
    /// Nothing of a save can be read, and it has not been touched.
    Damaged {
        path: PathBuf,
    },
    HistoryRepaired {
        copy: PathBuf,
    },
    CourseRuined {
        copy: PathBuf,
    },
    /// A file from a later release, which is left as it is.
    Newer {
        path: PathBuf,
    },
    /// The game is open elsewhere, so this one goes on as a copy.
    Copied,
    /// The game is open elsewhere, so it cannot be deleted.
    InUse,
}

impl Trouble {
    pub(super) fn unwritable(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Unwritable { path: path.to_owned(), cause: error.to_string() }
    }

    pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Unreadable { path: path.to_owned(), cause: error.to_string() }
    }

    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::Unwritable { path, cause } => {
                say!(language, store::unwritable, path = path.display(), cause)
            }
            Self::Unreadable { path, cause } => {
                say!(language, store::unreadable, path = path.display(), cause)
            }
            Self::Repaired { line, copy } => {
                say!(language, store::repaired, line, copy = copy.display())
            }
            Self::Ruined { copy } => say!(language, store::ruined, copy = copy.display()),
            Self::Damaged { path } => say!(language, store::damaged, path = path.display()),
            Self::HistoryRepaired { copy } => {
                say!(language, store::history_repaired, copy = copy.display())
            }
            Self::CourseRuined { copy } => {
                say!(language, store::course_ruined, copy = copy.display())
            }
            Self::Newer { path } => say!(language, store::newer, path = path.display()),
            Self::Copied => say!(language, store::copied),
            Self::InUse => say!(language, store::in_use),
        }
    }
}
