//! Sue de Coq: cells where a line crosses a box, with partners in the line and in the box.
//!
//! ```text
//!   abcd abcd  .  |  ab  *  *      * loses a and b
//!    cd   +    +  |                + loses c and d
//! ```
//!
//! No digit can appear twice in the pattern, and it has as many cells as digits. So every digit
//! appears in it, and nowhere else in the line or box that holds all of that digit's places.

use super::{Finds, MOST_EMPTY_CELLS, candidates};
use crate::board::{CellSet, DigitSet, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static SUE_DE_COQ: Technique =
    Technique { id: "sue-de-coq", rating: Rating::new(65), find };

/// Some cells and all the digits that they have.
#[derive(Clone, Copy, Debug, Default)]
struct Group {
    cells: CellSet,
    digits: DigitSet,
}

/// The partners in one of the two houses.
#[derive(Clone, Copy, Debug)]
struct Side {
    house: House,
    partners: Group,
}

#[derive(Debug)]
struct SueDeCoq {
    core: Group,
    /// The line, then the box.
    sides: [Side; 2],
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut finds = Finds::default();
    let is_searchable =
        |house: &House| (house.cells() & position.empty_cells()).len() <= MOST_EMPTY_CELLS;
    let (lines, blocks): (Vec<_>, Vec<_>) =
        position.houses().filter(is_searchable).partition(|house| house.is_line());
    for (line, block) in lines.iter().flat_map(|&line| blocks.iter().map(move |&it| (line, it))) {
        let cores = groups(position, line.cells() & block.cells());
        for core in cores.into_iter().filter(|core| core.cells.len() > 1 && core.spare() > 1) {
            let (in_line, in_block) = (sides(position, core, line), sides(position, core, block));
            search.spend(500 + (in_line.len() * in_block.len()) as u64)?;
            let pairs =
                in_line.iter().flat_map(|&one| in_block.iter().map(move |&other| [one, other]));
            for pattern in pairs.map(|sides| SueDeCoq { core, sides }).filter(SueDeCoq::is_locked) {
                pattern.add_to(&mut finds, position);
            }
        }
    }
    finds.offer(search)
}

/// Every subset of the empty cells among `cells`.
fn groups(position: &Position, cells: CellSet) -> Vec<Group> {
    let mut all = vec![Group::default()];
    for cell in cells & position.empty_cells() {
        for n in 0..all.len() {
            all.push(Group {
                cells: all[n].cells.with(cell),
                digits: all[n].digits | position.candidates(cell),
            });
        }
    }
    all
}

/// The groups of `house` that take up some of the core's spare digits.
fn sides(position: &Position, core: Group, house: House) -> Vec<Side> {
    let helps = |group: &Group| {
        (1..core.cells.len()).contains(&group.spare())
            && (group.digits & core.digits).len() > group.spare()
    };
    let groups = groups(position, house.cells() - core.cells).into_iter();
    groups.filter(helps).map(|partners| Side { house, partners }).collect()
}

impl Group {
    /// How many more digits it has than cells.
    fn spare(&self) -> usize {
        self.digits.len().saturating_sub(self.cells.len())
    }
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core.cells | self.sides[0].partners.cells | self.sides[1].partners.cells
    }

    /// Whether the cells need every digit. One that the core lacks may serve once on each side.
    fn is_locked(&self) -> bool {
        let [one, other] = self.sides.map(|side| side.partners);
        let core_only = self.core.digits - one.digits - other.digits;
        !(one.digits & other.digits).intersects(self.core.digits)
            && !one.cells.intersects(other.cells)
            && one.spare() + other.spare() + core_only.len() == self.core.cells.len()
    }

    /// Each side with the digits that the pattern must hold within that side's house.
    fn claims(&self) -> [(Side, DigitSet); 2] {
        let [line, block] = self.sides;
        let claim = |own: Side, other: Side| {
            (own, own.partners.digits | (self.core.digits - other.partners.digits))
        };
        [claim(line, block), claim(block, line)]
    }

    fn add_to(self, finds: &mut Finds, position: &Position) {
        let mut gone = Vec::new();
        for (side, digits) in self.claims() {
            let rest = side.house.cells() - self.core.cells - side.partners.cells;
            gone.extend(
                digits.iter().flat_map(|digit| candidates(digit, position.places(digit) & rest)),
            );
        }
        if !gone.is_empty() {
            finds.add_by_size(self.cells().len(), Step::new(&SUE_DE_COQ, self).eliminating(gone));
        }
    }

    fn marks(&self, position: &Position) -> Marks {
        let marks = Marks::default().cells(self.core.cells, Role::Pivot);
        self.sides.iter().zip([Role::Base, Role::Cover]).fold(marks, |marks, (side, role)| {
            let Group { cells, digits } = side.partners;
            marks
                .cells(cells, role)
                .candidates(position.open_in(cells | self.core.cells, digits), role)
        })
    }
}

impl Reason for SueDeCoq {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let houses = self.sides.map(|side| side.house);
        let [line, block] = houses.map(|house| language.house(house));
        Slide {
            text: say!(language, sue_de_coq::look, line, block),
            marks: Marks::default().houses(houses, Role::Area),
        }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let [line, block] = self.sides.map(|side| language.house(side.house));
        let (cells, digits) = (language.and(self.core.cells), language.and(self.core.digits));
        let text = say!(
            language,
            sue_de_coq::why,
            cells,
            digits,
            line,
            block,
            size = self.core.cells.len()
        );
        Slide { text, marks: self.marks(position) }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let core = language.and(self.core.cells);
        let limits = self.sides.iter().map(|&Side { house, partners }| {
            let text = say!(
                language,
                sue_de_coq::side,
                count = partners.cells.len(),
                house = language.house(house),
                cells = language.and(partners.cells),
                digits = language.and(partners.digits),
                spare = partners.spare(),
                core
            );
            Slide { text, marks: self.marks(position).houses([house], Role::Area) }
        });
        let [(line, in_line), (block, in_block)] =
            self.claims().map(|(side, digits)| (language.house(side.house), language.and(digits)));
        let text = say!(language, sue_de_coq::closing, core, line, in_line, block, in_block);
        limits.chain([Slide { text, marks: self.marks(position) }]).collect()
    }
}
