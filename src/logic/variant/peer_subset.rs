//! A naked subset that works through peers, and not only through its house.
//!
//! ```text
//! 20: 27 x |
//!        x | 27     two cells of one cage use up its 2 and its 7
//! ```
//!
//! So many cells that all differ, with only so many candidates, hold every one of those digits.
//! A cell that sees all the places of one of them in the subset cannot have it.

use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::pattern::each_naked;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::rules::Cause;
use crate::text::{Language, say};

pub(in crate::logic) static PEER_SUBSET: Technique =
    Technique { id: "peer-subset", rating: Rating::new(31), find };

/// By the size of the subset: a little above the naked subsets of a house.
const SIZES: [(usize, u8); 3] = [(2, 0), (3, 6), (4, 20)];

#[derive(Debug)]
struct Subset {
    cells: CellSet,
    digits: DigitSet,
    within: Cause,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let rules = position.rules();
    for (size, extra) in SIZES.into_iter().filter(|_| !rules.is_plain()) {
        let rating = PEER_SUBSET.rating.plus(extra);
        if !search.is_worth(rating) {
            break;
        }
        let groups = rules.apart().iter().map(|&(cells, clue)| (cells, Cause::Clue(clue)));
        let houses = position.houses().map(|house| (house.cells(), Cause::House(house)));
        for (group, within) in
            groups.chain(houses).filter(|it| it.0.intersects(search.changed())).collect::<Vec<_>>()
        {
            let empty = group & position.empty_cells();
            let mut offer = |cells: CellSet| {
                let gone = beyond_houses(cells, position);
                if gone.is_empty() {
                    return Flow::Continue(());
                }
                let digits = position.digits_open_in(cells);
                search.offer(
                    Step::new(&PEER_SUBSET, Subset { cells, digits, within })
                        .rated(rating)
                        .eliminating(gone),
                )
            };
            let digits = position.digits_open_in(empty);
            if digits.len() == size && empty.len() == size {
                offer(empty)?;
            } else {
                each_naked(&Vec::from_iter(empty), position, size, &mut |cells, _| offer(cells))?;
            }
        }
    }
    Flow::Continue(())
}

/// What a subset removes that it would not as the naked subset of a house.
fn beyond_houses(cells: CellSet, position: &Position) -> Vec<Candidate> {
    let plain = position.common_houses(cells).fold(cells, |all, house| all | house.cells());
    let gone = position.shut_out_by(cells, position.digits_open_in(cells));
    gone.filter(|it| !plain.contains(it.cell)).collect()
}

impl Reason for Subset {
    fn look(&self, position: &Position, language: Language) -> Slide {
        let marks = match self.within {
            Cause::House(house) => Marks::default().houses([house], Role::Area),
            Cause::Clue(clue) => Marks::default()
                .cells(position.rules().clue(clue).cell_set() | self.cells, Role::Area),
        };
        let within = position.rules().name_cause(self.within, language);
        Slide { text: say!(language, variant::look_at_apart, within), marks }
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let within = position.rules().name_cause(self.within, language);
        let (cells, digits) = (language.and(self.cells), language.and(self.digits));
        let marks = (self.look(position, language).marks)
            .candidates(position.open_in(self.cells, self.digits), Role::Base)
            .candidates(step.eliminations().iter().copied(), Role::Off);
        Slide { text: say!(language, variant::subset, cells, within, digits), marks }
    }
}
