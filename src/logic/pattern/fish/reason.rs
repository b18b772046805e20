//! A fish in words and marks.

use super::shape::Shape;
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
    /// The places of the body that it eliminates itself.
    pub(super) eaten: CellSet,
}

impl Fish {
    /// Whether, without its fins, it would fall apart into a single.
    fn is_sashimi(&self) -> bool {
        self.base.iter().any(|house| (house.cells() & self.body).len() < 2)
    }

    fn marks(&self) -> Marks {
        Marks::default()
            .houses(self.cover.iter().copied(), Role::Cover)
            .houses(self.base.iter().copied(), Role::Base)
            .digit(self.digit, self.body, Role::Base)
            .digit(self.digit, self.fins, Role::Fin)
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

    fn argue(&self, _: &Step, _: &Position, language: Language) -> Slide {
        let digit = self.digit;
        let [base, cover] = [&self.base, &self.cover].map(|it| language.houses(it.iter().copied()));
        let text = if self.fins.is_empty() {
            say!(language, fish::plain, digit, base, cover)
        } else {
            let (count, fins) = (self.fins.len(), language.and(self.fins));
            say!(language, fish::finned, count, digit, base, cover, fins)
        };
        Slide { text, marks: self.marks() }
    }

    fn links(&self, _: &Position, language: Language) -> Vec<Slide> {
        if self.eaten.is_empty() {
            return Vec::new();
        }
        let (digit, cells) = (self.digit, language.or(self.eaten));
        let cover = language.houses(self.cover.iter().copied());
        let marks = self.marks().digit(digit, self.eaten, Role::Pivot);
        vec![Slide { text: say!(language, fish::cannibal, digit, cells, cover), marks }]
    }

    fn own_title(&self, language: Language) -> Option<String> {
        let fish = self.species(language);
        let fish = match Shape::of(&self.base, &self.cover, self.fins) {
            Shape::Finned if self.is_sashimi() => return Some(say!(language, fish::sashimi, fish)),
            Shape::Basic | Shape::Finned => return None,
            Shape::Franken => say!(language, fish::franken, fish),
            Shape::Mutant => say!(language, fish::mutant, fish),
        };
        Some(if self.fins.is_empty() { fish } else { say!(language, fish::with_fins, fish) })
    }
}
