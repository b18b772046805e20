//! The puzzles named by a command's `INPUT` arguments.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal};
use std::path::Path;

use super::stream::search;
use super::values;
use crate::board::ClassicGrid;
use crate::cancel::Cancel;
use crate::format::{Entry, Reader, printable};
use crate::text::say;

/// An unreadable argument shorter than this is taken for a file's name.
const SHORTEST_PUZZLE: usize = 20;

/// Each input in turn, read as it is needed. Standard input when none is named.
///
/// An `Err` is an entry that could not be read, as a message that names the input, the line
/// and the cause. The entries after it go on.
pub(super) struct Inputs {
    waiting: std::vec::IntoIter<Source>,
    current: Option<(Source, Reader<'static>)>,
    /// The bytes of the inputs that are finished.
    done: u64,
    total: Option<u64>,
    /// The ids of rules to add to every entry.
    rules: Vec<&'static str>,
}

/// Consecutive entries: many classic ones, of which only the givens are kept, and then one other.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) grids: Vec<ClassicGrid>,
    pub(super) other: Option<Result<Entry, String>>,
}

// The `--rules` option of a command that reads puzzles. A doc comment would replace its help.
#[derive(Clone, Default, clap::Args)]
pub(super) struct AddedRules {
    /// Rules that need no layout, to add to each puzzle (`ninefold rules` lists them)
    #[arg(long, value_name = "R[,R...]", value_delimiter = ',', value_parser = values::rule)]
    rules: Vec<&'static str>,
}

impl AddedRules {
    pub(super) fn on(&self, inputs: Vec<OsString>) -> Inputs {
        Inputs::new(inputs).under(self.rules.clone())
    }
}

/// The entry once its rules are settled, or why no command can answer for it.
pub(super) fn answerable(entry: Entry) -> Result<Entry, String> {
    let entry = match entry.is_drawn() {
        true => entry.settled_by(u64::MAX, &Cancel::default(), &search::watched()),
        false => return Ok(entry),
    };
    let entry = entry.expect("nothing cancels it, and no search lives to make 2^64 guesses");
    if !entry.is_drawn() {
        return Ok(entry);
    }
    let language = super::language();
    let cause = entry.refusal(language).unwrap_or_default();
    Err(match entry.title {
        Some(name) => say!(language, input::message, name, cause),
        None => cause,
    })
}

impl Inputs {
    pub(super) fn new(mut inputs: Vec<OsString>) -> Self {
        if inputs.is_empty() {
            inputs.push("-".into());
        }
        let sources: Vec<_> = inputs.into_iter().map(Source::of).collect();
        let total = sources.iter().map(Source::size).sum();
        Self { waiting: sources.into_iter(), current: None, done: 0, total, rules: Vec::new() }
    }

    pub(super) fn under(self, rules: Vec<&'static str>) -> Self {
        Self { rules, ..self }
    }

    /// Refills `batch` with up to `most` entries, and says whether there were any. It waits
    /// for the first only, so a line that is typed slowly is answered at once.
    pub(super) fn fill(&mut self, batch: &mut Batch, most: usize) -> bool {
        batch.grids.clear();
        batch.other = None;
        while batch.other.is_none() {
            if let Some((_, reader)) = self.current.as_mut().filter(|_| self.rules.is_empty()) {
                reader.take_plain(&mut batch.grids, most);
            }
            let is_first = batch.grids.is_empty();
            if batch.grids.len() >= most || !(is_first || self.is_ready()) {
                break;
            }
            match if is_first { self.next() } else { self.next_of_current() } {
                Some(Ok(entry)) if entry.rules.is_classic() && !entry.is_drawn() => {
                    batch.grids.extend(ClassicGrid::of(&entry.givens));
                }
                other @ Some(_) => batch.other = other,
                None => break,
            }
        }
        !batch.grids.is_empty() || batch.other.is_some()
    }

    /// Whether the input that is being read can go on without waiting for anyone.
    pub(super) fn is_ready(&mut self) -> bool {
        self.current.as_mut().is_some_and(|(_, reader)| reader.is_ready())
    }

    /// The bytes read so far and, when every input is a file, the bytes in all.
    pub(super) fn progress(&self) -> (u64, Option<u64>) {
        (self.done + self.current.as_ref().map_or(0, |(_, reader)| reader.bytes_read()), self.total)
    }

    fn next_of_current(&mut self) -> Option<Result<Entry, String>> {
        let (source, reader) = self.current.as_mut()?;
        let Some(found) = reader.next() else {
            self.done += reader.bytes_read();
            self.current = None;
            return None;
        };
        let found = found.map_err(|error| match source {
            Source::Argument(text)
                if error.found_nothing() || (is_file_name(text) && !error.knows_the_format()) =>
            {
                missing(text)
            }
            _ => source.message(error.describe(super::language())),
        });
        let refusal = |rule| source.message(say!(super::language(), input::needs_layout, rule));
        Some(found.and_then(|entry| entry.under(&self.rules).map_err(refusal)))
    }
}

impl Iterator for Inputs {
    type Item = Result<Entry, String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(found) = self.next_of_current() {
                return Some(found);
            }
            let source = self.waiting.next()?;
            match source.open() {
                Ok(reader) => self.current = Some((source, reader)),
                Err(cause) => {
                    return Some(Err(source.message(say!(super::language(), read::io, cause))));
                }
            }
        }
    }
}

enum Source {
    Stdin,
    /// A path, with its size if it is a plain file and not a pipe or a device.
    File(OsString, Option<u64>),
    /// The puzzle itself, or the name of a file that is not there.
    Argument(OsString),
}

impl Source {
    fn of(input: OsString) -> Self {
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

    fn size(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(_, size) => *size,
            Self::Argument(text) => Some(text.len() as u64),
        }
    }

    fn open(&self) -> io::Result<Reader<'static>> {
        Ok(match self {
            Self::Stdin => Reader::new(io::stdin(), None).interactive(io::stdin().is_terminal()),
            Self::File(path, size) => Reader::new(File::open(path)?, *size),
            Self::Argument(text) => {
                Reader::new(Cursor::new(text.as_encoded_bytes().to_vec()), self.size())
            }
        })
    }

    fn message(&self, cause: String) -> String {
        let language = super::language();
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

fn missing(path: &OsStr) -> String {
    let language = super::language();
    say!(language, input::message, name = shown(path), cause = say!(language, input::missing))
}

fn shown(path: &OsStr) -> String {
    printable(&path.to_string_lossy()).take(200).collect()
}
