//! The careful ways of touching a file that the rest of the store shares.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::Home;

/// Far more than years of play will write, and little enough to hold in memory.
const LARGEST: u64 = 256 << 20;

/// A file's bytes, or `None` if there is no such file.
pub(super) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => return Err(io::Error::other("not a regular file")),
        Ok(found) if found.len() > LARGEST => return Err(io::ErrorKind::FileTooLarge.into()),
        _ => {}
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)) {
        Err(error) if is_absent(&error) => Ok(None),
        read => read.map(|_| Some(bytes)),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

pub(super) fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Replaces a file all at once, and waits until the disk has it.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Makes a file appear all at once, without waiting for the disk: for the path of a key press,
/// where a power cut would take nothing that was there before.
pub(super) fn put(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_parent(path)?;
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}

/// Keeps a copy of a damaged file's bytes, and says where.
pub(super) fn set_aside(home: &Home, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let copy = home.damaged().join(format!("{:08x}-{name}", fingerprint(bytes) as u32));
    replace(&copy, bytes).map(|()| copy)
}

/// FNV-1a, which names saves and so must never change.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A claim on something, which ends when this is dropped or the process dies.
#[derive(Debug)]
pub(super) struct Lock {
    _file: Option<File>,
    /// A file to remove with the claim, so that there is not one left for every game played.
    to_remove: Option<PathBuf>,
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.to_remove.take().map(fs::remove_file);
    }
}

impl Lock {
    /// `None` if another process holds it. Where locks cannot be had at all, play goes on
    /// without.
    pub(super) fn take(home: &Home, name: &str) -> Option<Self> {
        let path = home.lock(name);
        // Windows locks a handle that can write, but not one that only appends.
        let open = |()| File::options().write(true).create(true).truncate(false).open(&path);
        let file = make_parent(&path).and_then(open).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file, to_remove: Some(path) }),
        }
    }

    /// Waits for a lock that is only ever held briefly, but not for a stopped process.
    pub(super) fn wait(home: &Home, name: &str) -> io::Result<Self> {
        for _ in 0..200 {
            if let Some(mut lock) = Self::take(home, name) {
                // Others may be waiting on this very file, so it must stay.
                lock.to_remove = None;
                return Ok(lock);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Err(io::ErrorKind::ResourceBusy.into())
    }
}
