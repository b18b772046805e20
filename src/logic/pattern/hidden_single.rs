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

use super::{alone_in, looks};
use crate::board::{Candidate, Cell, CellSet, Digit, House, HouseKind};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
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

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut singles = Vec::new();
    for digit in Digit::all() {
        let places = position.places(digit);
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Block] {
            singles.extend(alone_in(kind, places).iter().map(|cell| HiddenSingle {
                house: cell.houses()[kind as usize],
                single: Candidate::new(cell, digit),
            }));
        }
    }
    singles.sort_by_key(|it| (it.rating(), (position.empty_cells() & it.house.cells()).len()));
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
        if self.house.kind() == HouseKind::Block { HIDDEN_SINGLE.rating } else { IN_A_LINE }
    }
}

/// The cells that see at least one of `cells`.
fn seen_from(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

/// The fewest of `holders` that between them see every cell of `shut` that any of them sees.
fn fewest_seeing(holders: CellSet, shut: CellSet) -> CellSet {
    let Some(cell) = (shut & seen_from(holders)).first() else { return CellSet::EMPTY };
    let using = |holder: Cell| fewest_seeing(holders, shut - holder.peers()).with(holder);
    (holders & cell.peers()).iter().map(using).min_by_key(|used| used.len()).unwrap_or_default()
}

/// The houses along which `holders` see the cells of `shut`, one for each cell.
fn lines_of_sight(holders: CellSet, shut: CellSet) -> Vec<House> {
    let mut houses: Vec<_> = holders.iter().flat_map(Cell::houses).collect();
    houses.sort_by_key(|house| std::cmp::Reverse((house.cells() & shut).len()));
    let mut left = shut;
    houses.retain(|house| {
        let needed = left.intersects(house.cells());
        left -= house.cells();
        needed
    });
    houses
}

impl Reason for HiddenSingle {
    fn look(&self, _: &Position, language: Language) -> Slide {
        looks::at_house(self.house, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Candidate { cell, digit } = self.single;
        let shut = (position.empty_cells() & self.house.cells()).without(cell);
        let holders = fewest_seeing(position.grid().cells_of(digit), shut);
        let struck = shut - seen_from(holders);

        let house = language.house(self.house);
        let mut sentences = vec![say!(language, single::needs, house, digit)];
        if !struck.is_empty() {
            sentences.push(say!(
                language,
                single::struck_cells,
                digit,
                cells = language.and(struck)
            ));
        }
        if !holders.is_empty() {
            let (count, cells) = (holders.len(), language.and(holders));
            sentences.push(say!(language, single::blocked, count, digit, cells));
        }
        sentences.push(say!(language, single::one_cell_left, digit));

        let marks = Marks::default()
            .houses(lines_of_sight(holders, shut), Role::Cover)
            .houses([self.house], Role::Area)
            .cells(holders, Role::Base)
            .digit(digit, struck, Role::Off);
        Slide { text: language.paragraph(sentences), marks }
    }
}
