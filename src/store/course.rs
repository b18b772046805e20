//! The course's memory, and the exercises that are kept only while they are played.

use std::io;

use serde::{Deserialize, Serialize};

use super::files::{self, Lock};
use super::save_file::SaveFile;
use super::{GameId, Library, Trouble, save};
use crate::course::Progress;
use crate::game::Game;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    #[serde(flatten)]
    rest: T,
}

/// What a file has besides its version, where only that matters.
#[derive(Deserialize)]
struct Anything {}

impl Library {
    /// What the course remembers. Nothing is changed.
    pub(crate) fn course(&mut self) -> Progress {
        if let Some(progress) = &self.unsaved_course {
            return progress.clone();
        }
        let read = self.read_course(false);
        self.tell(read.map(Some)).unwrap_or_default()
    }

    /// Changes the memory as it is on disk now, which another window may have written. If it
    /// cannot be written, the course goes on from it for this run, and each change tries again.
    pub(crate) fn change_course(&mut self, change: impl FnOnce(&mut Progress)) -> Progress {
        let (path, lock) = (self.home.course(), Lock::wait(&self.home, "course"));
        let on_disk = self.read_course(true);
        let mut progress = self.unsaved_course.take().or(on_disk.clone().ok()).unwrap_or_default();
        change(&mut progress);
        let write = |before: Progress| -> io::Result<()> {
            let (_lock, mut bytes) = (lock?, Vec::new());
            save::push_line(&mut bytes, &Stored { version: VERSION, rest: &progress });
            if before == progress { Ok(()) } else { files::replace(&path, &bytes) }
        };
        let written = on_disk.and_then(|before| write(before).map_err(Trouble::unwritable(&path)));
        self.unsaved_course = written.is_err().then(|| progress.clone());
        self.report(written.err());
        progress
    }

    /// A damaged file is an error, unless it may be moved aside for a `fresh_start`.
    fn read_course(&mut self, fresh_start: bool) -> Result<Progress, Trouble> {
        let path = self.home.course();
        let Some(bytes) = files::read(&path).map_err(Trouble::unreadable(&path))? else {
            return Ok(Progress::default());
        };
        // An editor may have put a byte order mark before it.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if serde_json::from_slice(json).is_ok_and(|it: Stored<Anything>| it.version > VERSION) {
            return Err(Trouble::Newer { path });
        }
        match serde_json::from_slice::<Stored<Progress>>(json) {
            Ok(stored) => Ok(stored.rest),
            Err(_) if fresh_start => {
                let copy = files::set_aside(&self.home, &path, &bytes)
                    .map_err(Trouble::unwritable(&self.home.damaged()))?;
                std::fs::remove_file(&path).map_err(Trouble::unwritable(&path))?;
                self.report(Some(Trouble::CourseRuined { copy }));
                Ok(Progress::default())
            }
            Err(error) => Err(Trouble::Unreadable { path, cause: error.to_string() }),
        }
    }

    /// Whether a save is an exercise, or is not there.
    pub(super) fn is_no_game(&self, id: &GameId) -> bool {
        let found = SaveFile::read(&self.home, id);
        found.is_ok_and(|it| it.is_none_or(|found| found.game().is_some_and(Game::is_exercise)))
    }

    /// An exercise is saved, so that `show` and `hint` can see it, until another game is opened.
    /// One that was played on to its end is a finished game like any other.
    pub(super) fn discard_exercise(&mut self) {
        let Some(id) =
            self.last_id().filter(|id| self.open.as_ref().is_none_or(|it| it.id() != id))
        else {
            return;
        };
        let found = SaveFile::read(&self.home, &id).ok().flatten();
        let is_open_exercise = |game: &Game| game.is_exercise() && game.finish().is_none();
        if let Some(found) = found.filter(|found| found.game().is_some_and(is_open_exercise))
            && let Some(_lock) = Lock::take(&self.home, &id.0)
        {
            // If it stays, it is still neither listed nor resumed.
            let _ = std::fs::remove_file(&found.path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use jiff::civil::date;
    use tempfile::TempDir;

    use super::*;
    use crate::course::{Grade, Lesson};
    use crate::store::Home;

    const SAMPLE: &str = include_str!("../../tests/fixtures/course-v1/course.json");

    fn library_with(course: &str) -> (Library, TempDir) {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("course.json"), course).unwrap();
        (Library::new(Home::at(folder.path().to_owned())), folder)
    }

    fn answer(library: &mut Library) -> usize {
        let (keys, today) = (Lesson::from_id("keys").unwrap(), date(2026, 3, 18));
        let progress = library.change_course(|it| it.answer(keys, Grade::Right, today));
        let json = progress.as_json(today);
        let own = json["records"].as_array().unwrap().iter().find(|it| it["id"] == "keys");
        own.unwrap()["right"].as_u64().unwrap() as usize
    }

    #[test]
    fn version_1_opens_whole_and_is_written_as_it_was() {
        let (mut library, _folder) = library_with(&format!("\u{feff}{SAMPLE}"));
        let progress = library.course();
        let due: Vec<_> = progress.due(date(2026, 3, 18)).into_iter().map(Lesson::id).collect();
        assert_eq!((progress.passed(), progress.left_off()), (1, Lesson::from_id("x-wing")));
        assert_eq!(due, ["hidden-single", "rules"]);
        let written = serde_json::to_string(&Stored { version: VERSION, rest: progress }).unwrap();
        assert_eq!(written, SAMPLE.trim_end());
    }

    #[test]
    fn two_windows_add_to_the_same_memory() {
        let (mut one, folder) = library_with(SAMPLE);
        let mut other = Library::new(Home::at(folder.path().to_owned()));
        assert_eq!([answer(&mut one), answer(&mut other), answer(&mut one)], [1, 2, 3]);
    }

    #[test]
    fn a_newer_file_is_left_alone_and_a_damaged_one_is_kept_aside() {
        let newer = r#"{"version":2,"lessons":[]}"#;
        let (mut library, folder) = library_with(newer);
        assert_eq!([answer(&mut library), answer(&mut library)], [1, 2]);
        assert!(matches!(library.troubles()[..], [Trouble::Newer { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join("course.json")).unwrap(), newer);

        let (mut library, _folder) = library_with(&SAMPLE[..99]);
        assert_eq!([answer(&mut library), answer(&mut library)], [1, 2]);
        let [Trouble::CourseRuined { copy }] = &library.troubles()[..] else { panic!() };
        assert_eq!(fs::read_to_string(copy).unwrap(), SAMPLE[..99]);
    }
}
