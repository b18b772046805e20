//! Death Blossom: a stem cell with an almost locked set, a petal, for each of its digits.
//!
//! ```text
//!   (a..z) --a-- abc --b-- (b..z)
//!                 |
//!                 c-- (c..z)
//! ```
//!
//! Whichever digit the stem takes, that digit's petal loses it and holds all its others. A
//! digit z that every petal has is therefore in one of them.

use super::index::{Als, almost_locked_sets};
use super::words::{arrow, draw, name};
use super::{Finds, candidates};
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static DEATH_BLOSSOM: Technique =
    Technique { id: "death-blossom", rating: Rating::new(82), find };

#[derive(Debug)]
struct Blossom {
    stem: Cell,
    /// A petal for each digit of the stem.
    petals: Vec<(Digit, Als)>,
    /// The digits that one of the petals must hold, where that eliminates something.
    held: DigitSet,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let sets = almost_locked_sets(position);
    let mut finds = Finds::default();
    for stem in position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() > 1) {
        let digits = position.candidates(stem);
        search.spend((sets.len() * digits.len()) as u64)?;
        let petals_for =
            |link| (link, sets.iter().filter(|set| set.seen_by(link).contains(stem)).collect());
        let choices: Vec<(Digit, Vec<&Als>)> = digits.iter().map(petals_for).collect();
        let (others, all_cells) = (position.rules().digits() - digits, position.rules().cells());
        for digit in others {
            let reach = |petals: &[&Als]| {
                petals.iter().fold(CellSet::EMPTY, |all, set| all | set.seen_by(digit))
            };
            for target in choices.iter().fold(all_cells, |all, (_, petals)| all & reach(petals)) {
                let smallest = choices.iter().filter_map(|(link, petals)| {
                    let petal = petals.iter().find(|set| set.seen_by(digit).contains(target))?;
                    Some((*link, (*petal).clone()))
                });
                let petals: Vec<_> = smallest.collect();
                finds.add_by_size(
                    petals.iter().map(|(_, set)| set.cells.len()).sum(),
                    step(stem, petals, others),
                );
            }
        }
    }
    finds.offer(search)
}

fn step(stem: Cell, petals: Vec<(Digit, Als)>, others: DigitSet) -> Step {
    let victims = |digit| {
        let seen = petals.iter().map(|(_, set)| set.seen_by(digit));
        seen.reduce(|all, more| all & more).unwrap_or_default()
    };
    let gone: Vec<_> = others.iter().flat_map(|digit| candidates(digit, victims(digit))).collect();
    let held = gone.iter().map(|gone| gone.digit).collect();
    Step::new(&DEATH_BLOSSOM, Blossom { stem, petals, held }).eliminating(gone)
}

impl Reason for Blossom {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, blossom::look, stem = self.stem);
        Slide { text, marks: Marks::default().cells([self.stem], Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let digits = language.or(position.candidates(self.stem));
        let text =
            say!(language, blossom::why, stem = self.stem, digits, held = language.and(self.held));
        let marks = draw(self.petals.iter().map(|(_, set)| set)).cells([self.stem], Role::Pivot);
        let marks = self.petals.iter().fold(marks, |marks, (link, set)| {
            let marks = marks.digit(*link, set.places(*link).with(self.stem), Role::Pivot);
            let marks = marks.linked(arrow(*link, CellSet::of(self.stem), set.places(*link)));
            marks.candidates(position.open_in(set.cells, self.held), Role::On)
        });
        Slide { text, marks }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let case = |(n, &(link, ref set)): (usize, &(Digit, Als))| {
            let (left, held) = (language.and(set.digits.without(link)), language.and(self.held));
            let (stem, lost) = (self.stem, set.places(link));
            let text = say!(language, blossom::petal, stem, link, set = name(n, set), held, left);
            let marks = draw(self.petals[..=n].iter().map(|(_, set)| set))
                .cells([stem], Role::Pivot)
                .digit(link, [stem], Role::Supposed)
                .digit(link, lost, Role::Off)
                .linked(arrow(link, CellSet::of(stem), lost));
            let text = say!(language, link::numbered, number = n + 1, text);
            Slide {
                text,
                marks: marks.candidates(position.open_in(set.cells, self.held), Role::Supposed),
            }
        };
        self.petals.iter().enumerate().map(case).collect()
    }
}
