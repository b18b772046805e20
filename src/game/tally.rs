//! What counts against a game: its mistakes, and the aid that it has had.

use std::collections::HashSet;

use super::{Aid, Cause, Edit, Event, Game, Logged, Move, Origin};
use crate::board::CellSet;
use crate::text::{Language, say};

impl Game {
    /// The aids and mistakes that count: those up to the first finish.
    fn counted(&self) -> impl Iterator<Item = &Event> {
        self.counted.iter().map(|&place| &self.log[place].event)
    }

    /// The mistakes that the game has pointed out or, from the finish on, every wrong entry. A
    /// count of those any sooner would tell which entries are wrong. The same digit in the same
    /// cell is one mistake.
    pub(crate) fn mistakes(&self) -> usize {
        if self.finish.is_none() {
            return self.counted().filter(|event| matches!(event, Event::Mistake(_))).count();
        }
        let events = self.log.iter().map(|logged| &logged.event);
        let edits =
            events.take_while(|event| !matches!(event, Event::Finished(_))).flat_map(|event| {
                match event {
                    Event::Move(Move { cause: Cause::Player, edits }) => edits.as_slice(),
                    _ => &[],
                }
            });
        let wrong = edits.filter_map(|edit| match *edit {
            Edit::Enter(at) if self.puzzle.is_wrong(at) => Some(at),
            _ => None,
        });
        wrong.collect::<HashSet<_>>().len()
    }

    /// Counts the entries in `cells` as mistakes, now that the player has been shown that they are.
    pub(crate) fn count_mistakes(&mut self, cells: CellSet) {
        let shown = self.grid().only(cells - self.sheet.givens());
        for mistake in shown.placed().map(Event::Mistake) {
            if self.finish.is_some() || self.counted().any(|event| *event == mistake) {
                continue;
            }
            self.record(mistake);
            if self.limit.is_some_and(|limit| self.mistakes() >= limit) {
                self.note_aid_once(Aid::PastLimit);
            }
        }
    }

    /// Notes that help was given. Asking again with nothing done in between is not more help.
    pub(crate) fn note_aid(&mut self, aid: Aid) {
        if matches!(aid, Aid::CheckBoard | Aid::DeadEnd | Aid::Rewind | Aid::Solver) {
            self.count_mistakes(self.wrong_entries());
        }
        let event = Event::Aid(aid);
        if self.outcome().is_none() && self.log.last().is_none_or(|last| last.event != event) {
            self.record(event);
        }
    }

    /// Notes help that lasts for the rest of the game.
    pub(crate) fn note_aid_once(&mut self, aid: Aid) {
        if self.finish.is_none() && !self.has_had(&aid) {
            self.note_aid(aid);
        }
    }

    pub(crate) fn has_had(&self, aid: &Aid) -> bool {
        self.counted().any(|event| matches!(event, Event::Aid(had) if had == aid))
    }

    pub(crate) fn is_exercise(&self) -> bool {
        matches!(self.origin, Origin::Practice(_))
    }

    /// Whether a win is, or would be, an aided one. An exercise is no win of either kind.
    pub(crate) fn is_aided(&self) -> bool {
        !self.is_exercise() && self.counted().any(|event| matches!(event, Event::Aid(_)))
    }
}

/// Tells the player what an aid costs, once and when it comes.
pub(crate) struct Costs {
    /// How many events of the log have been looked at.
    told: usize,
}

impl Costs {
    /// The aid that opening a game can bring is news. Any other was told of when it came.
    pub(crate) fn of(game: &Game) -> Self {
        let is_told = |logged: &Logged| match &logged.event {
            Event::Aid(aid) => !matches!(aid, Aid::Seen | Aid::LiveCheck),
            event => matches!(event, Event::Move(_)),
        };
        Self { told: game.log.iter().rposition(is_told).map_or(0, |last| last + 1) }
    }

    /// What the events since the last call have cost, if anything.
    pub(crate) fn news(&mut self, game: &Game, language: Language) -> Option<String> {
        let told = std::mem::replace(&mut self.told, game.log.len());
        if told == game.log.len() || game.finish.is_some() || !game.is_aided() {
            return None;
        }
        let aids = game.counted.iter().filter_map(|&place| match &game.log[place].event {
            Event::Aid(aid) => Some((place, aid)),
            _ => None,
        });
        let costly = aids.enumerate().filter(|&(n, (_, aid))| n == 0 || *aid == Aid::PastLimit);
        match costly.map(|(_, found)| found).filter(|&(place, _)| place >= told).last()?.1 {
            Aid::PastLimit => Some(say!(language, cost::past_limit)),
            Aid::Seen => Some(say!(language, cost::seen)),
            Aid::LiveCheck => Some(say!(language, cost::live_check)),
            // The question before auto-solve has said so.
            Aid::Solver => None,
            _ => Some(say!(language, cost::aid)),
        }
    }
}
