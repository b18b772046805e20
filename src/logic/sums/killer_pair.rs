//! Killer pairs and triples.
//!
//! ```text
//! 5: . . | 12 | x x x x x x     1+4 or 2+3 takes one of 1 and 2, and the cell takes the other
//! ```
//!
//! If every combination of a cage has one of a few digits, the cage takes one of them from its
//! house, as a cell with no other candidates does. When as many are taken as there are, no other
//! cell of the house can have any.

use super::conflicting::Listed;
use super::tally::Tally;
use crate::board::{CellSet, DigitSet, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::rules::combinations;
use crate::text::{Language, say};

pub(in crate::logic) static KILLER_PAIR: Technique =
    Technique { id: "killer-pair", rating: Rating::new(42), find };

/// What a third digit adds to the rating.
const FOR_A_TRIPLE: u8 = 6;

#[derive(Debug)]
struct Shared {
    house: House,
    digits: DigitSet,
    /// Each with how many of the digits it takes at least.
    cages: Vec<(Tally, usize)>,
    cells: CellSet,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut all = Listed::of_clues(position);
    all.retain(|it| it.combinations.len() > 1);
    for count in (2..=3).filter(|_| !all.is_empty()) {
        for house in position.houses() {
            // Each cage with the digits that it can have nowhere but in the house.
            let near = all.iter().filter(|it| it.cage.cells.intersects(house.cells())).map(|it| {
                (it, it.cage.digits - position.digits_open_in(it.cage.cells - house.cells()))
            });
            let near: Vec<_> = near
                .filter(|(it, own)| it.combinations.iter().all(|it| it.intersects(*own)))
                .collect();
            let (lacking, most) = (position.lacking(house), position.rules().size().house_total());
            let sets = (0..=most).flat_map(|total| combinations(lacking, count, total.into()));
            for digits in sets.take_while(|_| !near.is_empty()) {
                search.offer_each(shared(house, digits, &near, position))?;
            }
            search.spend(near.len() as u64 * 500)?;
        }
    }
    Flow::Continue(())
}

fn shared(
    house: House,
    digits: DigitSet,
    near: &[(&Listed, DigitSet)],
    position: &Position,
) -> Option<Step> {
    let (mut cages, mut rest) = (Vec::new(), house.cells() & position.empty_cells());
    let mut used = CellSet::EMPTY;
    for &(listed, own) in near {
        let least = listed.combinations.iter().map(|&it| (it & own & digits).len()).min()?;
        if least > 0 && !listed.cage.cells.intersects(used) {
            used |= listed.cage.cells;
            cages.push((&listed.tally, least));
        }
    }
    cages.first()?;
    rest -= used;
    let cells: CellSet =
        rest.iter().filter(|&cell| position.candidates(cell).is_subset(digits)).collect();
    if cages.iter().map(|it| it.1).sum::<usize>() + cells.len() != digits.len()
        || cages.len() + cells.len() < 2
    {
        return None;
    }
    let gone = position.open_in(rest - cells, digits);
    gone.clone().next()?;
    let cages = cages.into_iter().map(|(tally, least)| (tally.clone(), least)).collect();
    let rating = KILLER_PAIR.rating.plus(FOR_A_TRIPLE * (digits.len() as u8 - 2));
    Some(
        Step::new(&KILLER_PAIR, Shared { house, digits, cages, cells })
            .rated(rating)
            .eliminating(gone),
    )
}

impl Reason for Shared {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, sums::look_at_cages, house = language.house(self.house));
        Slide { text, marks: Marks::default().houses([self.house], Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let cages = (self.cages.iter()).map(|(tally, least)| {
            say!(language, sums::cage_takes, count = *least, clue = tally.name(position, language))
        });
        let takers = language
            .and(cages.chain(self.cells.iter().map(|cell| say!(language, sums::cell_takes, cell))));
        let (house, digits) = (language.house(self.house), language.and(self.digits));
        let caged = self.cages.iter().fold(CellSet::EMPTY, |all, (tally, _)| all | tally.cells);
        let marks = Marks::default().houses([self.house], Role::Area).cells(caged, Role::Cover);
        let holders = (caged | self.cells) & self.house.cells();
        let marks = marks.candidates(position.open_in(holders, self.digits), Role::Base);
        Slide { text: say!(language, sums::shared, house, digits, takers), marks }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let each = self.cages.iter().map(|(tally, least)| {
            let takes = say!(
                language,
                sums::always_takes,
                count = *least,
                digits = language.and(self.digits),
                house = language.house(self.house)
            );
            let options = super::combinations::options(tally, position, language);
            let text =
                language.paragraph([tally.brief_premise(position, language), options, takes]);
            Slide { text, marks: tally.marks(position) }
        });
        each.collect()
    }

    fn own_title(&self, language: Language) -> Option<String> {
        (self.digits.len() > 2).then(|| say!(language, sums::killer_triple))
    }
}
