//! A game in progress: moves, notes, undo, checkpoints and the clock. No terminal, no files.
//!
//! A game is its log. Everything else is worked out from the log, which is all that is saved.

mod brief;
mod certainty;
mod check;
mod clues;
mod draft;
mod edit;
mod fog;
mod input;
mod kind;
mod log;
mod opening;
mod order;
mod origin;
mod position;
mod progress;
mod proof;
mod scene;
mod sheet;
mod tally;
mod timeline;

use std::time::Duration;

use jiff::Timestamp;

pub(crate) use brief::{Brief, Case};
pub(crate) use check::CheckMode;
pub(crate) use draft::Draft;
pub(crate) use edit::{Cause, Colour, Edit, Move, NoteKind};
pub(crate) use input::{Aids, Entered};
pub(crate) use kind::Kind;
pub(crate) use log::{Aid, Event, Finish, Logged, Outcome};
pub(crate) use opening::Opening;
pub(crate) use order::Order;
pub(crate) use origin::{Edition, Origin};
pub(crate) use progress::Completed;
pub(crate) use proof::{Finding, Proof};
pub(crate) use sheet::Sheet;
pub(crate) use tally::Costs;
use timeline::Timeline;

use crate::board::{Grid, Notes, Size};
use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    puzzle: Puzzle,
    origin: Origin,
    started: Timestamp,
    log: Vec<Logged>,
    /// The places in the log of the aids and mistakes before the first finish, which every frame
    /// asks about.
    counted: Vec<usize>,
    elapsed: Duration,
    timeline: Timeline,
    sheet: Sheet,
    rating: Option<Rating>,
    auto_notes: bool,
    finish: Option<Finish>,
    /// The mistakes that end the challenge. It is a setting, and so not in the log.
    limit: Option<usize>,
}

impl Game {
    pub(crate) fn new(opening: Opening, started: Timestamp) -> Self {
        let mut game = Self::blank(opening.puzzle, opening.origin, started);
        if let Some(rating) = opening.rating {
            game.set_rating(rating);
        }
        game.play(Cause::Opening, opening.edits);
        game
    }

    /// The game that a log describes. An event that cannot have happened is an error, which
    /// gives its place in the log.
    pub(crate) fn from_log(
        puzzle: Puzzle,
        origin: Origin,
        started: Timestamp,
        log: &[Logged],
    ) -> Result<Self, usize> {
        let mut game = Self::blank(puzzle, origin, started);
        for (place, logged) in log.iter().enumerate() {
            game.elapsed = game.elapsed.max(logged.at);
            if !game.record(logged.event.clone()) {
                return Err(place);
            }
        }
        game.sheet = game.timeline.sheet();
        Ok(game)
    }

    fn blank(puzzle: Puzzle, origin: Origin, started: Timestamp) -> Self {
        let sheet = Sheet::of(&puzzle);
        Self {
            puzzle,
            origin,
            started,
            log: Vec::new(),
            counted: Vec::new(),
            elapsed: Duration::ZERO,
            timeline: Timeline::new(sheet.clone()),
            sheet,
            rating: None,
            auto_notes: false,
            finish: None,
            limit: None,
        }
    }

    /// Logs an event if it is possible now, leaving the sheet for the caller to bring up to date.
    fn record(&mut self, event: Event) -> bool {
        let possible = match &event {
            Event::Move(played) => {
                played.edits.iter().all(|edit| edit.fits(self.size()))
                    && self.timeline.push(played.clone())
            }
            Event::Undo => self.timeline.undo(),
            Event::Redo => self.timeline.redo(),
            Event::Aid(_) | Event::Mistake(_) => {
                self.counted.extend(self.finish.is_none().then_some(self.log.len()));
                true
            }
            Event::Rated(rating) => self.rating.replace(*rating).is_none(),
            Event::AutoNotes(on) => std::mem::replace(&mut self.auto_notes, *on) != *on,
            Event::Finished(outcome) => {
                let first = Finish::after(&self.log, *outcome, self.elapsed);
                self.finish.replace(first).is_none()
            }
        };
        if possible {
            // Saves keep milliseconds, and a game must reload to exactly itself.
            let at = Duration::from_millis(self.elapsed.as_millis() as u64);
            self.log.push(Logged { at, event });
        }
        possible
    }

    /// Makes one move, which one undo takes back. Edits that change nothing are no move.
    pub(crate) fn play(&mut self, cause: Cause, edits: Vec<Edit>) -> bool {
        let mut sheet = self.sheet.clone();
        sheet.apply(&edits);
        if sheet == self.sheet {
            return false;
        }
        self.sheet = sheet;
        self.record(Event::Move(Move { cause, edits }));
        self.note_finish();
        true
    }

    fn note_finish(&mut self) {
        if let (None, Some(outcome)) = (self.finish, self.outcome()) {
            self.record(Event::Finished(outcome));
        }
    }

    pub(crate) fn undo(&mut self) -> bool {
        self.travel(Event::Undo)
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.travel(Event::Redo)
    }

    /// Goes back to just before the mistake. It is a move, so it can itself be undone.
    pub(crate) fn rewind(&mut self) -> bool {
        let Some((depth, _)) = self.before_mistake() else { return false };
        self.note_aid(Aid::Rewind);
        self.travel(Event::Move(Move { cause: Cause::Rewind { depth }, edits: Vec::new() }))
    }

    /// How many moves a rewind would take back, if there is a move to blame.
    pub(crate) fn moves_since_mistake(&self) -> Option<usize> {
        self.before_mistake().map(|(_, moves)| moves)
    }

    fn before_mistake(&self) -> Option<(usize, usize)> {
        let is_sound = |sheet: &Sheet| self.puzzle.wrong_in(sheet.grid()).is_empty();
        self.timeline.last_where(is_sound).filter(|&(_, moves)| moves > 0)
    }

    fn travel(&mut self, event: Event) -> bool {
        let moved = self.record(event);
        if moved {
            self.sheet = self.timeline.sheet();
        }
        moved
    }

    pub(crate) fn set_rating(&mut self, rating: Rating) {
        if self.rating.is_none() {
            self.record(Event::Rated(rating));
        }
    }

    /// Runs the clock on, unless the board is solved.
    pub(crate) fn pass_time(&mut self, time: Duration) {
        if self.outcome().is_none() {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// All of it, with what any fog hides.
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Those that are in sight.
    pub(crate) fn rules(&self) -> &Rules {
        self.sheet.rules()
    }

    pub(crate) fn size(&self) -> Size {
        self.rules().size()
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn name(&self, language: Language) -> String {
        self.origin.name(&self.kind(), self.rating, language)
    }

    /// Its name without the rating's number, which means nothing to someone who only plays.
    pub(crate) fn title(&self, language: Language) -> String {
        let level = self.rating.map(|rating| rating.level().name(language).to_owned());
        self.origin.at(&self.kind(), level, language)
    }

    pub(crate) fn started(&self) -> Timestamp {
        self.started
    }

    pub(crate) fn log(&self) -> &[Logged] {
        &self.log
    }

    /// All the time spent on the game, which is what a win is timed by.
    pub(crate) fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The time that the player is shown, which a restart may have begun again.
    pub(crate) fn clock(&self) -> Duration {
        self.elapsed.saturating_sub(self.sheet.clock_start())
    }

    pub(crate) fn kind(&self) -> Kind {
        Kind::of(self.puzzle.rules())
    }

    pub(crate) fn rating(&self) -> Option<Rating> {
        self.rating
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The givens and the player's entries.
    pub(crate) fn grid(&self) -> &Grid {
        self.sheet.grid()
    }

    /// The notes that the player sees as each cell's candidates.
    pub(crate) fn notes(&self) -> Notes {
        if self.auto_notes {
            return self.sheet.automatic_notes();
        }
        let mut notes = self.sheet.notes(NoteKind::Centre);
        if self.rules().printed().next().is_some() {
            let open = self.sheet.automatic_notes();
            self.rules().printed().for_each(|(cell, _)| notes[cell] |= open[cell]);
        }
        notes
    }

    /// The first finish, which is the one that counts.
    pub(crate) fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// How the board came to be solved, if it is solved now.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let by_solver = self.timeline.last().is_some_and(|last| last.cause == Cause::Solver);
        let outcome = if by_solver { Outcome::AutoSolved } else { Outcome::Won };
        self.puzzle.is_finished_by(self.grid()).then_some(outcome)
    }

    pub(crate) fn hints(&self) -> usize {
        log::hints(&self.log)
    }

    /// The edits that the game opened with.
    pub(crate) fn opening(&self) -> &[Edit] {
        self.timeline.opening().map_or(&[], |opening| &opening.edits)
    }

    /// Whether the player has yet to make a move.
    pub(crate) fn is_untouched(&self) -> bool {
        self.timeline.is_untouched()
    }

    /// The move that an undo would take back.
    pub(crate) fn last_move(&self) -> Option<&Move> {
        self.timeline.last()
    }

    /// Each move in the order it was made, undone or not, with its time and the sheet before it.
    pub(crate) fn history(&self) -> impl Iterator<Item = (&Logged, Sheet)> {
        let mut game = Self::blank(self.puzzle.clone(), self.origin.clone(), self.started);
        self.log.iter().map(move |logged| {
            let before = game.sheet.clone();
            game.travel(logged.event.clone());
            (logged, before)
        })
    }
}

#[cfg(test)]
pub(crate) mod tests;
