//! What the course remembers of a player, and what it therefore has next.
//!
//! A lesson that is passed comes back after a gap, which grows each time that it is still known.
//! A miss or a stall shrinks the gap again, and use in a real game puts the return off.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::{Grade, Lesson};
use crate::coach::{Basis, Review};
use crate::format::share;
use crate::game::{Game, Opening, Origin, Outcome};
use crate::order::Order as _;
use crate::puzzle::Puzzle;
use crate::random::Seed;

/// The exercises to get right before the whole puzzle.
pub(super) const EXERCISES: usize = 3;
/// The days until a lesson comes back: at first, after trouble with it, and at most.
const FIRST_GAP: u16 = 7;
const SHORTEST_GAP: u16 = 1;
const LONGEST_GAP: u16 = 180;
const GAP_GROWTH: u16 = 3;
/// A technique that a game used so many times for each stall was not what held the player up.
const USES_PER_STALL: usize = 4;
/// Only a recent game can be undone and finished again.
const GAMES_REMEMBERED: usize = 20;

/// It is stored as it is, so a change to these types is a new version of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The id of the lesson last worked on.
    at: Option<String>,
    /// By id, so that the lessons of another release are kept.
    lessons: BTreeMap<String, Record>,
    /// When the games that have been counted were started.
    games: Vec<Timestamp>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    /// Whether the player has gone on from its example.
    begun: bool,
    pub(super) right: usize,
    pub(super) missed: usize,
    /// The share code of its whole puzzle, until that is finished.
    puzzle: Option<String>,
    passed: Option<Date>,
    recall: Option<Recall>,
    /// The digits that it justified in real games, and the stalls and hints that it was behind.
    pub(super) used: usize,
    pub(super) stalled: usize,
}

/// When a lesson comes back, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Recall {
    on: Date,
    gap: u16,
    why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Why {
    Stalled,
    Missed,
    Stale,
}

/// The part of a lesson that comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Example,
    Exercise,
    Puzzle,
    /// Nothing, until it comes back.
    Done,
}

/// What follows an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    Exercise,
    Puzzle,
    Lesson(Lesson),
    /// Every lesson is passed.
    End,
}

impl Recall {
    fn after(gap: u16, today: Date, why: Why) -> Self {
        let gap = gap.clamp(SHORTEST_GAP, LONGEST_GAP);
        Self { on: today.saturating_add(i64::from(gap).days()), gap, why }
    }
}

impl Record {
    fn due(&self, today: Date) -> Option<Recall> {
        self.recall.filter(|recall| recall.on <= today)
    }

    fn pass(&mut self, today: Date) {
        self.passed.get_or_insert(today);
        self.recall.get_or_insert(Recall::after(FIRST_GAP, today, Why::Stale));
    }
}

impl Progress {
    pub(super) fn record(&self, lesson: Lesson) -> Record {
        self.lessons.get(&lesson.listed().id()).cloned().unwrap_or_default()
    }

    fn record_mut(&mut self, lesson: Lesson) -> &mut Record {
        self.lessons.entry(lesson.listed().id()).or_default()
    }

    pub(crate) fn is_passed(&self, lesson: Lesson) -> bool {
        self.record(lesson).passed.is_some()
    }

    pub(crate) fn passed(&self) -> usize {
        Lesson::all().filter(|&lesson| self.is_passed(lesson)).count()
    }

    pub(crate) fn part(&self, lesson: Lesson, today: Date) -> Part {
        let record = self.record(lesson);
        match record {
            _ if record.begun && record.due(today).is_some() => Part::Exercise,
            Record { passed: Some(_), .. } => Part::Done,
            Record { begun: false, .. } => Part::Example,
            Record { right: ..EXERCISES, .. } => Part::Exercise,
            _ if lesson.has_puzzle() => Part::Puzzle,
            _ => Part::Exercise,
        }
    }

    /// The lesson last worked on or, once that is passed, the next that is not.
    pub(crate) fn left_off(&self) -> Option<Lesson> {
        let at = Lesson::all().position(|lesson| Some(lesson.id()) == self.at).unwrap_or(0);
        Lesson::all().skip(at).chain(Lesson::all().take(at)).find(|&it| !self.is_passed(it))
    }

    pub(super) fn why_due(&self, lesson: Lesson, today: Date) -> Option<Why> {
        self.record(lesson).due(today).map(|recall| recall.why)
    }

    /// The lessons that have come back, the most pressing first.
    pub(crate) fn due(&self, today: Date) -> Vec<Lesson> {
        let mut due: Vec<_> =
            Lesson::all().filter(|&it| self.why_due(it, today).is_some()).collect();
        due.order_by_key(|&lesson| self.why_due(lesson, today));
        due
    }

    /// What to go on to when a lesson is done: whatever has come back, before anything new.
    pub(crate) fn next(&self, today: Date) -> Option<Lesson> {
        self.due(today).first().copied().or_else(|| self.left_off())
    }

    /// What follows an exercise. A lesson that was done `before` it is only being practised.
    pub(crate) fn after(&self, before: &Self, lesson: Lesson, today: Date) -> Sequel {
        match (before.part(lesson, today), self.part(lesson, today)) {
            (Part::Done, _) | (_, Part::Example | Part::Exercise) => Sequel::Exercise,
            (_, Part::Puzzle) => Sequel::Puzzle,
            (_, Part::Done) => self.next(today).map_or(Sequel::End, Sequel::Lesson),
        }
    }

    /// What follows a lesson's whole puzzle: another, unless that has passed it.
    pub(crate) fn after_finish(&self, lesson: Lesson, today: Date) -> Option<Lesson> {
        if self.is_passed(lesson) { self.next(today) } else { Some(lesson) }
    }

    /// Makes it the place to come back to, unless it is passed and only being gone over.
    pub(crate) fn visit(&mut self, lesson: Lesson) {
        if !self.is_passed(lesson) {
            self.at = Some(lesson.listed().id());
        }
    }

    /// Notes that an exercise has been opened.
    pub(crate) fn begin(&mut self, lesson: Lesson) {
        self.visit(lesson);
        self.record_mut(lesson).begun = true;
    }

    pub(crate) fn answer(&mut self, lesson: Lesson, grade: Grade, today: Date) {
        self.begin(lesson);
        let record = self.record_mut(lesson);
        let due = record.due(today);
        if grade != Grade::Right {
            record.missed = record.missed.saturating_add(1);
            let tomorrow = Recall::after(SHORTEST_GAP, today, Why::Missed);
            record.recall = Some(due.map_or(tomorrow, |due| Recall { on: due.on, ..tomorrow }));
            return;
        }
        record.right = record.right.saturating_add(1);
        if let Some(Recall { gap, .. }) = due {
            let later = Recall::after(gap.saturating_mul(GAP_GROWTH), today, Why::Stale);
            record.recall = record.passed.map(|_| later);
        }
        if record.right >= EXERCISES && !lesson.has_puzzle() {
            record.pass(today);
        }
    }

    /// The whole puzzle of a lesson: the one that is under way, else a new one to [`Self::set`].
    pub(crate) fn puzzle(&self, lesson: Lesson, seed: Seed) -> Option<Opening> {
        let under_way = self.record(lesson).puzzle.and_then(|code| share::decode(&code));
        let under_way = under_way.and_then(|(rules, givens)| Puzzle::new(rules, givens).ok());
        under_way.map(|puzzle| Opening::bare(puzzle, Origin::Dealt)).or_else(|| lesson.puzzle(seed))
    }

    /// Winning this puzzle will pass the lesson.
    pub(crate) fn set(&mut self, lesson: Lesson, puzzle: &Puzzle) {
        self.visit(lesson);
        self.record_mut(lesson).puzzle = Some(share::encode(puzzle.rules(), puzzle.givens()));
    }

    /// Takes note of a finished game, and gives the lesson whose whole puzzle it was.
    pub(crate) fn finish(&mut self, game: &Game, today: Date) -> Option<Lesson> {
        let code = share::encode(game.rules(), game.puzzle().givens());
        let lesson = Lesson::all().find(|&it| self.record(it).puzzle.as_ref() == Some(&code))?;
        let (outcome, record) = (game.finish()?.outcome, self.record_mut(lesson));
        record.puzzle = None;
        if outcome == Outcome::Won {
            record.pass(today);
        }
        Some(lesson)
    }

    /// Counts the techniques that a real game was solved with and held up by, once.
    pub(crate) fn count(&mut self, game: &Game, review: &Review, today: Date) {
        if game.is_exercise() || self.games.contains(&game.started()) {
            return;
        }
        self.games.insert(0, game.started());
        self.games.truncate(GAMES_REMEMBERED);
        let used = review.moments.iter().filter_map(|moment| match &moment.basis {
            Basis::Justified(found) => Some(Lesson::of_step(&found.step)),
            _ => None,
        });
        let stalls = review.moments.iter().filter_map(|moment| moment.stall.as_ref());
        let hints = review.hinted.iter().map(|technique| Lesson::of(technique).listed());
        let stalled = stalls.map(|found| Lesson::of_step(&found.step)).chain(hints);
        let (used, stalled): (Vec<_>, Vec<_>) = (used.collect(), stalled.collect());
        for lesson in Lesson::all().filter(|it| used.contains(it) || stalled.contains(it)) {
            let [used, stalled] =
                [&used, &stalled].map(|all| all.iter().filter(|&&it| it == lesson).count());
            let record = self.record_mut(lesson);
            record.used = record.used.saturating_add(used);
            record.stalled = record.stalled.saturating_add(stalled);
            if used < stalled * USES_PER_STALL {
                record.recall = Some(Recall { on: today, gap: SHORTEST_GAP, why: Why::Stalled });
            } else if let Some(Recall { gap, why, .. }) = record.recall
                && why != Why::Missed
            {
                record.recall = record.passed.map(|_| Recall::after(gap, today, Why::Stale));
            }
        }
    }
}
