//! What `print`, `convert` and `hint` share in making pictures.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;

use super::input::Inputs;
use crate::format::Entry;
use crate::scene::Shape;
use crate::text::say;

/// The one puzzle that a picture is to show.
pub(super) fn sole(mut inputs: Inputs) -> anyhow::Result<Entry> {
    let several = || say!(super::language(), picture::several);
    let entry = inputs.next().with_context(several)?.map_err(anyhow::Error::msg)?;
    match inputs.next() {
        Some(next) => Err(anyhow::Error::msg(next.err().unwrap_or_else(several))),
        None => Ok(entry),
    }
}

/// What the setter drew beyond the shapes of the rules.
pub(super) fn drawing(entry: &Entry) -> Vec<Shape> {
    entry.setting.as_ref().map(|setting| setting.drawing.clone()).unwrap_or_default()
}

/// Its title and its setter, as far as it has them.
pub(super) fn credit(entry: &Entry) -> Option<String> {
    let author = entry.setting.as_ref().and_then(|setting| setting.author.as_deref());
    let parts: Vec<_> = entry.title.as_deref().into_iter().chain(author).collect();
    (!parts.is_empty()).then(|| parts.join("  ·  "))
}

/// Fails if a file that is no text would be written to the screen.
pub(super) fn keep_off_screen(kind: &str) -> anyhow::Result<()> {
    ensure!(!io::stdout().is_terminal(), say!(super::language(), picture::not_on_screen, kind));
    Ok(())
}

/// Fails if the file that is to be written is one of those that are read.
pub(super) fn spare<'a>(
    mut inputs: impl Iterator<Item = &'a std::ffi::OsString>,
    output: &Path,
) -> anyhow::Result<()> {
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    let is_input = inputs.any(|input| Path::new(input).canonicalize().is_ok_and(|it| it == target));
    ensure!(!is_input, say!(super::language(), picture::is_input, path = output.display()));
    Ok(())
}

/// Replaces a file whole or not at all. A pipe or a device is written to, never replaced.
pub(super) fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let save = || {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return buffered(File::create(path)?, write);
        }
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        buffered(&mut file, write)?;
        file.commit()
    };
    save().with_context(|| say!(super::language(), picture::cannot_write, path = path.display()))
}

pub(super) fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out).and_then(|()| out.flush())
}
