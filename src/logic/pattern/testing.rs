//! What the tests of patterns share. Their puzzles come from our own generator.

use super::HIDDEN_PAIR;
use crate::logic::{Cancel, Position, Step, StepSearch, Technique, Want};
use crate::puzzle::Puzzle;
use crate::text::Language;

pub(super) fn all_steps(technique: &Technique, position: &Position) -> Vec<Step> {
    technique.steps(position, StepSearch::new(Want::All, &Cancel::default()))
}

fn first(technique: &Technique, position: &Position) -> Option<Step> {
    technique.steps(position, StepSearch::new(Want::One, &Cancel::default())).pop()
}

/// The first step of `technique` in a puzzle, and the position that it is found in. Easier
/// techniques go first, as far as hidden pairs and without the direct forms.
pub(super) fn first_step(technique: &Technique, givens: &str) -> (Step, Position) {
    let easier = Technique::all().into_iter().filter(|it| {
        it.rating < technique.rating
            && it.rating <= HIDDEN_PAIR.rating
            && !it.id.starts_with("direct")
    });
    let mut position = Position::new(&Puzzle::classic(givens.parse().unwrap()).unwrap());
    while let Some(step) = easier.clone().find_map(|easier| first(easier, &position)) {
        position.apply(&step);
    }
    (first(technique, &position).expect("the technique applies"), position)
}

/// All that a player reads of that step, in English.
pub(super) fn told(technique: &Technique, givens: &str) -> String {
    told_in(technique, &first_step(technique, givens).1)
}

/// All that a player reads of the first step of `technique` in `position`, in English.
pub(super) fn told_in(technique: &Technique, position: &Position) -> String {
    let (step, english) = (first(technique, position).expect("a step"), Language::ENGLISH);
    let (look, argument) = (step.look(position, english), step.argument(position, english));
    let (title, rating, result) = (step.title(english), step.rating(), step.instruction(english));
    format!("{title} {rating}: {} {} {result}", look.text, argument.text)
}
