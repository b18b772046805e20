//! The arguments that rules make about their own clues, such as the range of a thermometer.

use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
use crate::order::Order as _;
use crate::rules::{Clue, Deduction};
use crate::text::{Language, say};

pub(in crate::logic) static CLUE_LOGIC: Technique =
    Technique { id: "clue-logic", rating: Rating::new(13), find };

#[derive(Debug)]
struct Deduced(Clue, Deduction);

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let (mut found, mut steps) = (Vec::new(), Vec::new());
    for clue in position.rules().clues() {
        clue.rule().deduce(clue, position, &mut found);
        for mut deduction in found.drain(..) {
            let mut gone = std::mem::take(&mut deduction.removes);
            gone.retain(|&it| position.is_open(it));
            if !gone.is_empty() {
                let rating = Rating::new(deduction.tenths).max(CLUE_LOGIC.rating);
                let step = Step::new(&CLUE_LOGIC, Deduced(clue.clone(), deduction));
                steps.push(step.rated(rating).eliminating(gone));
            }
        }
    }
    steps.order_by_key(Step::rating);
    steps.into_iter().try_for_each(|step| search.offer(step))
}

impl Reason for Deduced {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, clue::look, clue = self.0.name(language));
        Slide { text, marks: Marks::default().cells(self.1.cells, Role::Area) }
    }

    fn argue(&self, step: &Step, _: &Position, language: Language) -> Slide {
        let marks = Marks::default()
            .cells(self.1.cells, Role::Area)
            .candidates(step.eliminations().iter().copied(), Role::Off);
        Slide { text: self.1.words(language), marks }
    }

    fn variant(&self, language: Language) -> Option<String> {
        self.1.title(language).map(str::to_owned)
    }
}
