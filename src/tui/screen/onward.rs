//! Going on to the next puzzle: a daily, or one a little harder or easier than this.

use super::Next;
use super::new_game::NewGame;
use super::waiting::wait_for;
use crate::game::Opening;
use crate::habit::{Nudge, Onward, daily};
use crate::logic::Cancel;
use crate::store::Choice;
use crate::text::say;
use crate::tui::model::Model;
use crate::tui::theme::Ink;

pub(super) fn go(onward: Onward, model: &mut Model) -> Next {
    match (onward, model.game.rating()) {
        (Onward::Daily(day, edition), _) => {
            model.open(Choice::Puzzle(Box::new(daily::opening(day, edition))));
            Next::Stay
        }
        (Onward::Nudge(nudge), Some(from)) => {
            let (kind, seed, language) = (model.game.kind(), model.next_seed(), model.language);
            let (name, level) = (kind.name(language), nudge.name(language));
            let subject = say!(language, order::name, kind = name, level);
            let job = move |cancel: &Cancel| nudge.deal(&kind, from, seed, cancel);
            wait_for(subject, model, job, move |dealt, model| arrive(nudge, dealt, model))
        }
        (Onward::Choose | Onward::Nudge(_), _) => Next::open(NewGame::new(model)),
    }
}

fn arrive(nudge: Nudge, dealt: Option<Opening>, model: &mut Model) -> Next {
    let language = model.language;
    match dealt {
        None if nudge == Nudge::Same => return Next::swap(NewGame::new(model)),
        None => model.say(nudge.refusal(language), Ink::Faint),
        Some(opening) => {
            let ratings = model.game.rating().zip(opening.rating).filter(|(a, b)| a != b);
            model.arrival = ratings.map(|(from, to)| say!(language, onward::stepped, from, to));
            model.open(Choice::Puzzle(Box::new(opening)));
        }
    }
    Next::Close
}
