//! The course line by line: a lesson read out, its exercises, and the way on.

use super::{Session, hints, reading};
use crate::board::HouseKind;
use crate::coach::{Glossary, Review, Stage};
use crate::course::{Basic, Chapter, Demonstration, Drill, Judgement, Lesson, Part, Sequel};
use crate::game::{Game, Opening, Origin};
use crate::habit::today;
use crate::logic::{Cancel, Position};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::store::{Choice, Library};
use crate::text::{Language, say};

/// Where in the course to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    LeftOff,
    /// A lesson, from its example.
    Start(Lesson),
    /// Whichever part of a lesson comes next.
    GoOn(Lesson),
    Exercise(Lesson),
}

impl Course {
    /// Says what comes before the next exercise or puzzle, and gives that.
    pub(super) fn take_up(
        self,
        library: &mut Library,
        said: &mut Vec<String>,
        language: Language,
    ) -> Option<Choice> {
        let progress = library.course();
        let (lesson, part) = match self {
            Self::LeftOff => {
                said.push(progress.summary(today(), language));
                let lesson = progress.left_off().or_else(|| progress.next(today()))?;
                (lesson, progress.part(lesson, today()))
            }
            Self::Start(lesson) => (lesson.listed(), Part::Example),
            Self::GoOn(lesson) => (lesson, progress.part(lesson, today())),
            Self::Exercise(lesson) => (lesson, Part::Exercise),
        };
        if part == Part::Example {
            said.extend(example(lesson, language));
        }
        let choice = match part {
            Part::Puzzle => progress.puzzle(lesson, Seed::fresh()).map(|opening| {
                library.change_course(|progress| progress.set(lesson, &opening.puzzle));
                said.push(lesson.puzzle_task(language));
                Choice::Puzzle(Box::new(opening))
            }),
            _ => lesson.exercise(Seed::fresh()).map(|opening| Choice::Fresh(Box::new(opening))),
        };
        said.extend(choice.is_none().then(|| lesson.apology(language)));
        choice
    }
}

fn example(lesson: Lesson, language: Language) -> Vec<String> {
    let mut lines = vec![say!(language, course::lesson, lesson = lesson.name(language))];
    let Some(shown) = lesson.example(language) else { return lines };
    let mut glossary = Glossary::default();
    lines.extend(pages(&shown, &mut glossary, language));
    lines.extend((lesson == Lesson::Basic(Basic::Keys)).then(|| say!(language, plain::help)));
    let position = &shown.position;
    if let Ok(puzzle) = Puzzle::new(position.rules().clone(), *position.grid()) {
        let opening = Opening { puzzle, origin: Origin::Dealt, rating: None, edits: Vec::new() };
        let game = Game::new(opening, jiff::Timestamp::UNIX_EPOCH);
        lines.push(say!(language, plain_course::example));
        lines.extend(reading::board(&game, language).chain(reading::clues(&game, language)));
    }
    if shown.step.as_ref().is_some_and(|step| step.needs_candidates()) {
        lines.extend(candidates(position, language));
    }
    lines.extend(step(&shown, &mut glossary, language));
    lines
}

fn pages(shown: &Demonstration, glossary: &mut Glossary, language: Language) -> Vec<String> {
    let lines = shown.pages.iter().flat_map(|page| page.text.lines()).filter(|it| !it.is_empty());
    let mut lines: Vec<_> = lines.map(str::to_owned).collect();
    lines.extend(glossary.introduce(&lines.join(" "), language));
    lines
}

/// Its pattern and its result, without the headings of a hint.
fn step(shown: &Demonstration, glossary: &mut Glossary, language: Language) -> Vec<String> {
    let Some(found) = shown.found() else { return Vec::new() };
    let told = |stage| hints::tell(&found, stage, glossary, language).split_off(1);
    [Stage::Pattern, Stage::Result].into_iter().flat_map(told).collect()
}

/// A line for each row that has an empty cell.
fn candidates(position: &Position, language: Language) -> impl Iterator<Item = String> {
    position.rules().houses_of_kind(HouseKind::Row).iter().filter_map(move |&row| {
        let cell = |cell| format!("{cell} {}", language.or(position.candidates(cell)));
        let cells: Vec<_> = (row.cells() & position.empty_cells()).iter().map(cell).collect();
        let house = language.house(row);
        (!cells.is_empty())
            .then(|| say!(language, plain_course::candidates, house, cells = cells.join("; ")))
    })
}

impl Session {
    pub(super) fn learn(&mut self, course: Course) {
        if let Some(choice) = course.take_up(&mut self.library, &mut self.said, self.language) {
            self.change_game(choice);
        }
    }

    pub(super) fn list_lessons(&mut self) {
        let (progress, language) = (self.library.course(), self.language);
        self.said.extend(Chapter::listing(&progress, today(), language));
    }

    /// If the game is an exercise, watches it and puts its question.
    pub(super) fn set_exercise(&mut self) {
        (self.drill, self.onward) = (Drill::of(&self.game, &Cancel::default()), None);
        let (Some(drill), language) = (&self.drill, self.language) else { return };
        let progress = self.library.change_course(|progress| progress.begin(drill.lesson));
        self.last_hint = drill.hint();
        if drill.most_notes() > 0 {
            self.said.extend(candidates(&self.game.position(), language));
        }
        let how = match drill.wants_notes() {
            true => say!(language, plain_course::how_to_note),
            false => say!(language, plain_course::how_to_enter),
        };
        let heading = progress.exercise_heading(drill.lesson, today(), language);
        self.said.extend([heading, drill.task(language), how]);
    }

    /// Checks the answer to an exercise.
    pub(super) fn judge(&mut self) {
        let (Some(drill), language) = (&self.drill, self.language) else { return };
        let judgement = drill.judge(&mut self.game);
        self.said.extend(judgement.remark(language));
        let Judgement::Answered(verdict) = judgement else { return };
        let (lesson, before) = (verdict.lesson, self.library.course());
        let progress = self.library.change_course(|it| it.answer(lesson, verdict.grade, today()));
        let shown = verdict.explain(language, &Cancel::default());
        self.said.push(verdict.grade.describe(language));
        self.said.extend(pages(&shown, &mut self.glossary, language));
        self.said.extend(shown.found().map(|found| found.slide(Stage::Pattern, language).text));
        if progress.is_passed(lesson) && !before.is_passed(lesson) {
            self.said.push(progress.after_puzzle(lesson, language));
        }
        self.drill = None;
        self.onward = match progress.after(&before, lesson, today()) {
            Sequel::Exercise => Some(Course::Exercise(lesson)),
            Sequel::Puzzle => Some(Course::GoOn(lesson)),
            Sequel::Lesson(next) => Some(Course::GoOn(next)),
            Sequel::End => None,
        };
        self.said.extend(self.onward.as_ref().map(|_| say!(language, plain_course::onward)));
    }

    /// Tells the course of a finished game. If that was a lesson's puzzle, gives what to say of it.
    pub(super) fn debrief(&mut self, review: &Review) -> Option<String> {
        let (game, language, mut lesson) = (&self.game, self.language, None);
        let progress = self.library.change_course(|progress| {
            lesson = progress.finish(game, today());
            progress.count(game, review, today());
        });
        self.onward = progress.after_finish(lesson?, today()).map(Course::GoOn);
        let onward = self.onward.as_ref().map(|_| say!(language, plain_course::onward));
        let words = [progress.after_puzzle(lesson?, language)].into_iter().chain(onward);
        Some(language.paragraph(words))
    }
}
