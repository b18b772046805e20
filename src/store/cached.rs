//! Reading a file once, for as long as nobody else changes it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file's length and the time it was written, if it is there.
type Stamp = Option<(u64, SystemTime)>;

/// What was made of a file.
pub(super) struct Cached<T> {
    path: PathBuf,
    kept: Option<(Stamp, T)>,
}

impl<T> Cached<T> {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, kept: None }
    }

    fn stamp(&self) -> Stamp {
        let found = fs::metadata(&self.path).ok()?;
        Some((found.len(), found.modified().ok()?))
    }

    /// What is kept or, if the file has changed, what `read` makes of it now.
    pub(super) fn get<E>(&mut self, read: impl FnOnce(&Path) -> Result<T, E>) -> Result<&T, E> {
        let stamp = self.stamp();
        let value = match self.kept.take().filter(|(then, _)| *then == stamp) {
            Some((_, value)) => value,
            None => read(&self.path)?,
        };
        Ok(&self.kept.insert((stamp, value)).1)
    }

    /// Makes the change to what is kept that this process has just made to the file.
    pub(super) fn follow(&mut self, change: impl FnOnce(&mut T)) {
        let now = self.stamp();
        if let Some((stamp, value)) = &mut self.kept {
            *stamp = now;
            change(value);
        }
    }
}
