//! A fish in words and marks.

use super::finder::Shape;
use crate::board::{CellSet, Digit, House};
use crate::logic::pattern::looks;
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

#[derive(Debug)]
pub(super) struct Fish {
    pub(super) digit: Digit,
    pub(super) base: Vec<House>,
    pub(super) cover: Vec<House>,
    /// The digit's places in the base, but for the fins.
    pub(super) body: CellSet,
    pub(super) fins: CellSet,
}

impl Fish {
    /// Whether, without its fins, it would fall apart into a single.
    fn is_sashimi(&self) -> bool {
        self.base.iter().any(|house| (house.cells() & self.body).len() < 2)
    }

    fn species(&self, language: Language) -> String {
        match self.base.len() {
            2 => say!(language, fish::x_wing),
            3 => say!(language, fish::swordfish),
            4 => say!(language, fish::jellyfish),
            5 => say!(language, fish::squirmbag),
            _ => say!(language, fish::whale),
        }
    }
}

impl Reason for Fish {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_digit(self.digit, position, language)
    }

    fn argue(&self, step: &Step, _: &Position, language: Language) -> Slide {
        let digit = self.digit;
        let [base, cover] = [&self.base, &self.cover].map(|it| language.houses(it.iter().copied()));
        let mut sentences = vec![if self.fins.is_empty() {
            say!(language, fish::plain, digit, base, cover)
        } else {
            let (count, fins) = (self.fins.len(), language.and(self.fins));
            say!(language, fish::finned, count, digit, base, cover, fins)
        }];
        let eaten: CellSet = step.eliminations().iter().map(|gone| gone.cell).collect();
        if eaten.intersects(self.body) {
            sentences.push(say!(language, fish::cannibal, cells = language.or(eaten & self.body)));
        }
        let marks = Marks::default()
            .houses(self.cover.iter().copied(), Role::Cover)
            .houses(self.base.iter().copied(), Role::Base)
            .digit(digit, self.body, Role::Base)
            .digit(digit, self.fins, Role::Fin);
        Slide { text: language.paragraph(sentences), marks }
    }

    fn variant(&self, language: Language) -> Option<String> {
        let fish = self.species(language);
        let fish = match Shape::of(self) {
            Shape::Finned if self.is_sashimi() => return Some(say!(language, fish::sashimi, fish)),
            Shape::Basic | Shape::Finned => return None,
            Shape::Franken => say!(language, fish::franken, fish),
            Shape::Mutant => say!(language, fish::mutant, fish),
        };
        Some(if self.fins.is_empty() { fish } else { say!(language, fish::with_fins, fish) })
    }
}
