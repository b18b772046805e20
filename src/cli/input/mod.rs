//! The puzzles named by a command's `INPUT` arguments.

mod argument;

use std::ffi::OsString;

use super::values;
use crate::board::ClassicGrid;
use crate::format::{Entry, Reader};
use crate::text::say;
use argument::Input;

/// Each input in turn, read as it is needed. Standard input when none is named.
///
/// An `Err` is an entry that could not be read, as a message that names the input, the line
/// and the cause. The entries after it go on.
pub(super) struct Inputs {
    waiting: std::vec::IntoIter<Input>,
    current: Option<(Input, Reader<'static>)>,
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

// The puzzles of a command that takes many. A doc comment would replace its help.
#[derive(clap::Args)]
pub(super) struct InputArgs {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    pub(super) inputs: Vec<OsString>,
    #[command(flatten)]
    rules: AddedRules,
}

impl InputArgs {
    pub(super) fn open(self) -> Inputs {
        self.rules.on(self.inputs)
    }
}

/// How much of some work is done and, if it is known, how much there is in all, in any one unit.
#[derive(Clone, Copy, Default)]
pub(super) struct Headway {
    pub(super) done: u64,
    pub(super) total: Option<u64>,
}

impl Inputs {
    pub(super) fn new(mut inputs: Vec<OsString>) -> Self {
        if inputs.is_empty() {
            inputs.push("-".into());
        }
        let inputs: Vec<_> = inputs.into_iter().map(Input::of).collect();
        let total = inputs.iter().map(Input::size).sum();
        Self { waiting: inputs.into_iter(), current: None, done: 0, total, rules: Vec::new() }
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
    pub(super) fn progress(&self) -> Headway {
        let current = self.current.as_ref().map_or(0, |(_, reader)| reader.bytes_read());
        Headway { done: self.done + current, total: self.total }
    }

    fn next_of_current(&mut self) -> Option<Result<Entry, String>> {
        let (input, reader) = self.current.as_mut()?;
        let Some(found) = reader.next() else {
            self.done += reader.bytes_read();
            self.current = None;
            return None;
        };
        let found = found.map_err(|error| input.describe(&error));
        let refusal = |rule| input.message(say!(super::language(), input::needs_layout, rule));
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
            let input = self.waiting.next()?;
            match input.open() {
                Ok(reader) => self.current = Some((input, reader)),
                Err(cause) => {
                    return Some(Err(input.message(say!(super::language(), read::io, cause))));
                }
            }
        }
    }
}
