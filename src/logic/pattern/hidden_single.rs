//! Hidden single.
//!
//! ```text
//! - - - | 5 . . | . . .
//! - - - | . . . | . 5 .
//! 8 * 7 | . . . | . . .
//! ```
//!
//! Every house needs each digit. If all its cells but one are ruled out for a digit, the
//! digit goes in that one.

use super::barred::Barred;
use super::looks;
use crate::board::{Candidate, Cell, CellSet, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::rules::Rules;
use crate::scene::Hatch;
use crate::text::{Language, say};

pub(in crate::logic) static HIDDEN_SINGLE: Technique =
    Technique { id: "hidden-single", rating: Rating::new(12), find };

/// A single is harder to see in a row or column than in a box.
pub(in crate::logic) const IN_A_LINE: Rating = Rating::new(15);

#[derive(Debug)]
struct HiddenSingle {
    house: House,
    single: Candidate,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut singles: Vec<_> =
        position.hidden_singles().map(|(house, single)| HiddenSingle { house, single }).collect();
    singles.order_by_cached_key(|found @ HiddenSingle { house, single }| {
        let gaps = (position.empty_cells() & house.cells()).len();
        (found.rating(), gaps, single.digit, house.kind(), single.cell)
    });
    let mut offered = CellSet::EMPTY;
    for found in singles {
        let (rating, single) = (found.rating(), found.single);
        if !offered.contains(single.cell) {
            offered.insert(single.cell);
            search.offer(Step::new(&HIDDEN_SINGLE, found).rated(rating).placing(single))?;
        }
    }
    Flow::Continue(())
}

impl HiddenSingle {
    fn rating(&self) -> Rating {
        if self.house.is_region() { HIDDEN_SINGLE.rating } else { IN_A_LINE }
    }
}

/// The fewest of `holders` that between them see every cell of `shut` that any of them sees.
fn fewest_seeing(rules: &Rules, holders: CellSet, shut: CellSet) -> CellSet {
    let Some(cell) = (shut & rules.seen_from(holders)).first() else { return CellSet::EMPTY };
    let using =
        |holder: Cell| fewest_seeing(rules, holders, shut - rules.peers(holder)).with(holder);
    (holders & rules.peers(cell))
        .iter()
        .map(using)
        .min_by_key(|used| used.len())
        .unwrap_or_default()
}

/// How `holders` see the cells of `shut`: along a line where there is one, else through a house.
fn lines_of_sight(rules: &Rules, holders: CellSet, shut: CellSet) -> Marks {
    let mut marks = Marks::default();
    for to in shut {
        let seeing = holders & rules.peers(to);
        match seeing.iter().find(|from| from.y() == to.y() || from.x() == to.x()) {
            Some(from) => marks.hatches.push(Hatch { from, to }),
            None => {
                let house = rules.houses_of(to).iter().find(|it| it.cells().intersects(seeing));
                marks = marks.houses(house.copied(), Role::Cover);
            }
        }
    }
    marks
}

impl Reason for HiddenSingle {
    fn look(&self, _: &Position, language: Language) -> Slide {
        looks::at_house(self.house, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Candidate { cell, digit } = self.single;
        let shut = (position.empty_cells() & self.house.cells()).without(cell);
        let rules = position.rules();
        let holders = fewest_seeing(rules, position.grid().cells_of(digit), shut);
        let unseen = (shut - rules.seen_from(holders)).iter().map(|it| Candidate::new(it, digit));
        let barred = Barred::among(unseen.clone(), position);
        let struck: CellSet = barred.unexplained.iter().map(|it| it.cell).collect();

        let house = language.house(self.house);
        let mut sentences = vec![say!(language, single::needs, house, digit)];
        if let Some((clue, all)) = barred.told(position, language) {
            let cells = language.or(all.iter().map(|it| it.cell));
            sentences.push(say!(language, single::barred_cells, clue, cells));
        }
        if !struck.is_empty() {
            sentences.push(say!(language, single::struck_cells, cells = language.and(struck)));
        }
        sentences.push(match holders.len() {
            0 => say!(language, single::one_cell_left),
            count => say!(language, single::blocked, count, digit, cells = language.and(holders)),
        });

        let marks = lines_of_sight(rules, holders, shut)
            .houses([self.house], Role::Area)
            .cells(holders | barred.culprits, Role::Base)
            .candidates(unseen, Role::Off);
        Slide { text: language.paragraph(sentences), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Digit, Grid, Size};
    use crate::logic::pattern::testing::told;
    use crate::logic::pattern::testing::told_in;

    #[test]
    fn a_box_names_the_digits_that_close_it() {
        let givens =
            "8.....6...7....9...25.4.13....47....5.8.637...31.2.....84......3..9...45........6";
        assert_eq!(
            told(&HIDDEN_SINGLE, givens),
            "Hidden single 1.2: Look at box 4. The digit 7 is missing from box 4. The 7s in r2c2 \
             and r4c5 rule out all but one of the cells that are left. Place 7 in r6c1."
        );
    }

    #[test]
    fn a_line_rates_higher() {
        let givens =
            "29..3......1.......539..1.........35....8.6.2..42....9..........19.57..87.531....";
        assert_eq!(
            told(&HIDDEN_SINGLE, givens),
            "Hidden single 1.5: Look at column 9. The digit 1 is missing from column 9. The 1s in \
             r3c7 and r9c5 rule out all but one of the cells that are left. Place 1 in r7c9."
        );
    }

    #[test]
    fn a_digit_that_closes_nothing_new_is_not_named() {
        let cells = |names: &[&str]| names.iter().filter_map(|name| Cell::parse(name)).collect();
        let holders = cells(&["r1c5", "r5c1", "r8c2"]);
        assert_eq!(
            fewest_seeing(&Rules::classic(), holders, cells(&["r1c1", "r1c2"])),
            cells(&["r1c5"])
        );
    }

    #[test]
    fn cells_closed_by_an_elimination_are_owned_up_to() {
        let mut grid = Grid::empty(Size::NINE);
        let five = Digit::from_index(4);
        [Cell::at(0, 4), Cell::at(1, 7)].into_iter().for_each(|cell| grid.set(cell, Some(five)));
        let mut position = Position::unproven(&Rules::classic(), &grid);
        (1..3).for_each(|x| position.eliminate(Candidate::new(Cell::at(2, x), five)));
        assert_eq!(
            told_in(&HIDDEN_SINGLE, &position),
            "Hidden single 1.2: Look at box 1. The digit 5 is missing from box 1. An earlier \
             elimination ruled it out of r3c2 and r3c3. The 5s in r1c5 and r2c8 rule out all but \
             one of the cells that are left. Place 5 in r3c1."
        );
    }
}
