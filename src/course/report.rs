//! A player's progress, in words and as JSON.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::progress::{EXERCISES, Record, Why};
use super::{Chapter, Lesson, Part, Progress};
use crate::text::{Language, say};

/// How many of the lessons that have come back are named.
const MOST_NAMED: usize = 3;

impl Progress {
    /// "Course: 3 of 98 lessons passed."
    pub(crate) fn headline(&self, language: Language) -> String {
        say!(language, course::headline, passed = self.passed(), lessons = Lesson::all().count())
    }

    /// The headline, what is next and what has come back.
    pub(crate) fn summary(&self, today: Date, language: Language) -> String {
        let next =
            self.left_off().map(|it| say!(language, course::next, lesson = it.name(language)));
        let rest = next.into_iter().chain(self.reminder(today, language));
        language.paragraph([self.headline(language)].into_iter().chain(rest))
    }

    /// "To go over: X-Wing and Pointing."
    pub(crate) fn reminder(&self, today: Date, language: Language) -> Option<String> {
        let due = Some(self.due(today)).filter(|due| !due.is_empty())?;
        let named = due.iter().take(MOST_NAMED).map(|lesson| lesson.name(language).to_owned());
        let more = due.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        let lessons =
            language.and(named.chain(more.map(|more| say!(language, phrase::more, more))));
        Some(say!(language, course::to_go_over, lessons))
    }

    /// How a lesson stands, in a word or two. Nothing is said of one that is not begun.
    pub(crate) fn standing(&self, lesson: Lesson, today: Date, language: Language) -> String {
        match (self.why_due(lesson, today), self.part(lesson, today)) {
            (Some(Why::Stalled), _) => say!(language, course::stalled),
            (Some(Why::Missed), _) => say!(language, course::missed),
            (Some(Why::Stale), _) => say!(language, course::stale),
            (None, Part::Example) => String::new(),
            (None, Part::Exercise) => format!("{}/{EXERCISES}", self.record(lesson).right),
            (None, Part::Puzzle) => say!(language, course::puzzle_left),
            (None, Part::Done) => say!(language, course::passed),
        }
    }

    /// "Exercise 2 of 3", for the one that is being set.
    pub(crate) fn exercise_heading(
        &self,
        lesson: Lesson,
        today: Date,
        language: Language,
    ) -> String {
        match self.record(lesson).right {
            _ if self.is_passed(lesson) && self.why_due(lesson, today).is_some() => {
                say!(language, course::going_over)
            }
            right @ ..EXERCISES => {
                say!(language, course::exercise_of, number = right + 1, total = EXERCISES)
            }
            _ => say!(language, course::exercise),
        }
    }

    /// What real games have shown of a technique, if anything.
    pub(crate) fn in_games(&self, lesson: Lesson, language: Language) -> Option<String> {
        let Record { used, stalled, .. } = self.record(lesson);
        (used > 0 || stalled > 0).then(|| say!(language, course::in_games, used, stalled))
    }

    /// What is said when a lesson's whole puzzle is finished.
    pub(crate) fn after_puzzle(&self, lesson: Lesson, language: Language) -> String {
        match self.is_passed(lesson) {
            true if self.left_off().is_none() => say!(language, course::all_passed),
            true => say!(language, course::lesson_passed, lesson = lesson.name(language)),
            false => say!(language, course::solve_it_yourself),
        }
    }

    pub(crate) fn as_json(&self, today: Date) -> Value {
        let chapters = Chapter::all().iter().map(|Chapter { id, lessons }| {
            let passed = lessons.iter().filter(|&&lesson| self.is_passed(lesson)).count();
            json!({ "id": id, "passed": passed, "lessons": lessons.len() })
        });
        let touched = Lesson::all().filter(|&lesson| self.record(lesson) != Record::default());
        let records = touched.map(|lesson| {
            let Record { right, missed, used, stalled, .. } = self.record(lesson);
            json!({
                "id": lesson.id(),
                "passed": self.is_passed(lesson),
                "right": right,
                "missed": missed,
                "used": used,
                "stalled": stalled,
            })
        });
        json!({
            "passed": self.passed(),
            "lessons": Lesson::all().count(),
            "next": self.left_off().map(Lesson::id),
            "due": self.due(today).into_iter().map(Lesson::id).collect::<Vec<_>>(),
            "chapters": chapters.collect::<Vec<_>>(),
            "records": records.collect::<Vec<_>>(),
        })
    }
}

impl Chapter {
    /// The whole course, a line for each chapter and for each lesson.
    pub(crate) fn listing(progress: &Progress, today: Date, language: Language) -> Vec<String> {
        let width = Lesson::all().map(|lesson| lesson.id().len()).max().unwrap_or_default();
        let line = |&lesson: &Lesson| {
            let (id, name) = (lesson.id(), lesson.name(language));
            match progress.standing(lesson, today, language) {
                standing if standing.is_empty() => format!("  {id:width$}  {name}"),
                standing => format!("  {id:width$}  {name} ({standing})"),
            }
        };
        let chapters = Self::all().iter().flat_map(|chapter| {
            [chapter.name(language).to_owned()].into_iter().chain(chapter.lessons.iter().map(line))
        });
        chapters.chain([progress.summary(today, language)]).collect()
    }
}
