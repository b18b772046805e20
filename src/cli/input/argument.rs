//! One `INPUT` argument: a file, standard input, or the puzzle itself.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal};
use std::path::Path;

use crate::cli::language;
use crate::format::{ReadError, Reader};
use crate::text::{say, without_controls};

/// An unreadable argument shorter than this is taken for a file's name.
const SHORTEST_PUZZLE: usize = 20;

pub(super) enum Input {
    Stdin,
    /// A path, with its size if it is a plain file and not a pipe or a device.
    File(OsString, Option<u64>),
    /// The puzzle itself, or the name of a file that is not there.
    Argument(OsString),
}

impl Input {
    pub(super) fn of(input: OsString) -> Self {
        if input == "-" {
            return Self::Stdin;
        }
        match fs::metadata(&input) {
            Ok(found) => Self::File(input, found.is_file().then_some(found.len())),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                Self::File(input, None)
            }
            Err(_) => Self::Argument(input),
        }
    }

    pub(super) fn size(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(_, size) => *size,
            Self::Argument(text) => Some(text.len() as u64),
        }
    }

    pub(super) fn open(&self) -> io::Result<Reader<'static>> {
        Ok(match self {
            Self::Stdin => Reader::new(io::stdin(), None).interactive(io::stdin().is_terminal()),
            Self::File(path, size) => Reader::new(File::open(path)?, *size),
            Self::Argument(text) => {
                Reader::new(Cursor::new(text.as_encoded_bytes().to_vec()), self.size())
            }
        })
    }

    /// An argument that is no puzzle is more likely the name of a file that is not there.
    pub(super) fn describe(&self, error: &ReadError) -> String {
        let (language, cause) = (language(), error.describe(language()));
        match self {
            Self::Argument(text)
                if error.found_nothing() || (is_file_name(text) && !error.knows_the_format()) =>
            {
                let cause = say!(language, input::missing);
                say!(language, input::message, name = shown(text), cause)
            }
            _ => self.message(cause),
        }
    }

    pub(super) fn message(&self, cause: String) -> String {
        let language = language();
        let name = match self {
            Self::Stdin => say!(language, input::stdin),
            Self::File(path, _) => shown(path),
            Self::Argument(_) => say!(language, input::argument),
        };
        say!(language, input::message, name, cause)
    }
}

/// Whether an argument that cannot be read is short, or ends in an extension.
fn is_file_name(text: &OsStr) -> bool {
    let is_extension = |end: &str| {
        end.len() <= 10 && end.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'x')
            || matches!(end, "txt" | "sdx" | "xml")
    };
    let extension =
        Path::new(text).extension().and_then(OsStr::to_str).filter(|end| !end.is_empty());
    let is_link = text.to_string_lossy().contains("://");
    text.len() < SHORTEST_PUZZLE || (!is_link && extension.is_some_and(is_extension))
}

fn shown(path: &OsStr) -> String {
    without_controls(&path.to_string_lossy()).take(200).collect()
}
