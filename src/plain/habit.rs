//! What brings a player back, line by line: the daily, the finish and the next puzzle.

use super::Session;
use super::dealing::NewGame;
use crate::board::Grid;
use crate::coach::Review;
use crate::game::{Completed, Edition, Origin};
use crate::habit::{Dailies, Nudge, Onward, Standing, daily, today};
use crate::logic::Cancel;
use crate::random::Seed;
use crate::store::Choice;
use crate::text::{Clock, say};

impl Session {
    /// That today's puzzle is waiting, unless it is the one being played.
    pub(super) fn reminder(&mut self) -> Option<String> {
        let (today, language) = (today(), self.language);
        if matches!(self.game.origin(), Origin::Daily(day, _) if *day == today) {
            return None;
        }
        let waiting = self.library.streak(today).reminder(today, language)?;
        Some(say!(language, spoken::reminder, waiting))
    }

    /// Today's puzzle of the edition that was named, else of the one last won.
    pub(super) fn daily(&mut self, edition: Option<Edition>) {
        let edition = edition.or_else(|| Dailies::of(&self.library.records()).usual);
        self.go(Onward::Daily(today(), edition.unwrap_or(Edition::Challenge)));
    }

    pub(super) fn go(&mut self, onward: Onward) {
        let opening = match (onward, self.game.rating()) {
            (Onward::Daily(day, edition), _) => Some(daily::opening(day, edition)),
            (Onward::Nudge(nudge), Some(from)) => {
                let dealt = nudge.deal(&self.game.kind(), from, Seed::fresh(), &Cancel::default());
                if dealt.is_none() && nudge != Nudge::Same {
                    return self.said.push(nudge.refusal(self.language));
                }
                dealt
            }
            _ => None,
        };
        match opening {
            Some(opening) => self.change_game(Choice::Puzzle(Box::new(opening))),
            None => self.new_game(NewGame::default()),
        }
    }

    pub(super) fn standing(&mut self) -> Option<Standing> {
        self.save();
        Standing::of(&self.game, &self.library.records(), today())
    }

    /// How the game went, and what to do next.
    pub(super) fn finish(&mut self) -> Vec<String> {
        let review = Review::of(&self.game, &Cancel::default());
        let lesson = self.debrief(&review);
        let (standing, game, language) = (self.standing(), &self.game, self.language);
        let (time, hints, mistakes) = (Clock(game.elapsed()), game.hints(), game.mistakes());
        let mut said = vec![say!(language, plain::finished, time, hints, mistakes)];
        let hardest = review.hardest().map(|it| it.name(language));
        said.extend(hardest.map(|technique| say!(language, spoken::hardest, technique)));
        said.extend(daily::result_line(game, language));
        let Some(standing) = standing else { return said };
        said.extend(standing.verdict(language).map(|(text, _)| text));
        let times = standing.alike.best().zip(standing.alike.median());
        said.extend(times.filter(|_| standing.alike.count() > 1).map(|(best, median)| {
            say!(language, spoken::compared, best = Clock(best), median = Clock(median))
        }));
        let streak = Some(standing.streak).filter(|&days| days > 0);
        said.extend(streak.map(|count| say!(language, spoken::streak, count)));
        if lesson.is_some() {
            return said.into_iter().chain(lesson).collect();
        }
        said.extend(standing.onward.reason(language));
        said.push(say!(language, spoken::next, what = standing.onward.name(language)));
        said
    }

    pub(super) fn completed_since(&self, before: &Grid) -> Option<String> {
        let (game, language) = (&self.game, self.language);
        let name = |(completed, _)| match completed {
            Completed::Area(cause) => game.rules().name_cause(cause, language),
            Completed::Digit(digit) => say!(language, spoken::every, digit),
        };
        let names: Vec<_> = game.completed_since(before).into_iter().map(name).collect();
        (!names.is_empty()).then(|| say!(language, spoken::complete, what = language.and(names)))
    }
}
