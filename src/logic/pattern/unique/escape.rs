//! What follows if one of a deadly pattern's exits is true. Players number these as types.

use super::{DeadlyPattern, Kind};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::pattern::locked::cells_at;
use crate::logic::{Position, Rating, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    /// Type 1: the exits are all in one cell, which must take one.
    OneCell,
    /// Types 2 and 5: the exits are all one digit.
    OneDigit(Digit),
    /// Type 3: the exits count as one cell, and form a naked subset with `cells`.
    Naked { house: House, cells: CellSet, digits: DigitSet },
    /// Type 3 from the other side: `digits` fill `cells` and one of the two exit cells.
    Hidden { house: House, cells: CellSet, digits: DigitSet },
    /// Type 4: one of the two exit cells must take `digit`, so the other takes an exit.
    Conjugate { house: House, digit: Digit },
    /// Type 6: `digit` takes one diagonal of a rectangle, and it cannot be that of the exits.
    Diagonal { houses: [House; 2], digit: Digit },
    /// A hidden rectangle: the row and column of `corner` have `digit` only in the rectangle.
    Corner { corner: Cell, digit: Digit },
}

/// A deadly pattern and one way to use it.
#[derive(Debug)]
pub(super) struct Escape {
    pub(super) deadly: DeadlyPattern,
    pub(super) way: Way,
}

impl Way {
    /// The tenths that it adds to the rating of its deadly pattern.
    fn effort(self) -> u8 {
        match self {
            Self::Naked { cells, .. } => cells.len() as u8,
            Self::Hidden { cells, .. } => cells.len() as u8 - 1,
            _ => 0,
        }
    }
}

impl DeadlyPattern {
    /// The ways of types 1 to 5 that its exits allow.
    pub(super) fn ways(&self, position: &Position) -> Vec<Way> {
        let cells = self.exit_cells();
        if cells.len() < 2 {
            return cells.iter().map(|_| Way::OneCell).collect();
        }
        let mut ways = Vec::from_iter(self.exit_digits().sole().map(Way::OneDigit));
        for house in position.common_houses(cells) {
            if cells.len() == 2 {
                let confined =
                    |&digit: &Digit| (position.places(digit) & house.cells()).is_subset(cells);
                let own = position.digits_open_in(cells) - self.exit_digits();
                ways.extend(
                    own.iter().filter(confined).map(|digit| Way::Conjugate { house, digit }),
                );
            }
            if self.exit_digits().len() > 1 {
                ways.extend(self.subsets(house, position));
            }
        }
        ways
    }

    /// The subsets that the exits form in `house`, each told from its smaller side.
    fn subsets(&self, house: House, position: &Position) -> impl Iterator<Item = Way> {
        let others = position.empty_cells() & (house.cells() - self.exit_cells());
        let (exits, all) = (self.exit_digits(), position.digits_open_in(house.cells()));
        proper_parts(others).filter_map(move |cells| {
            let digits = exits | position.digits_open_in(cells);
            (digits.len() == cells.len() + 1).then(|| match self.kind {
                Kind::Loop(pair) if 2 * cells.len() > others.len() && !digits.intersects(pair) => {
                    Way::Hidden { house, cells: others - cells, digits: all - digits }
                }
                _ => Way::Naked { house, cells, digits },
            })
        })
    }

    fn eliminations(&self, way: Way, position: &Position) -> Vec<Candidate> {
        let exits = self.exit_cells();
        match way {
            Way::OneCell => self.inside(exits, position).collect(),
            Way::OneDigit(digit) => {
                position.open_in(position.common_peers(exits), DigitSet::of(digit)).collect()
            }
            Way::Naked { house, cells, digits } => {
                position.open_in(house.cells() - cells - exits, digits).collect()
            }
            Way::Hidden { cells, digits, .. } => position.open_besides(cells, digits).collect(),
            Way::Conjugate { digit, .. } => {
                self.inside(exits, position).filter(|inside| inside.digit != digit).collect()
            }
            Way::Diagonal { digit, .. } => position.open_in(exits, DigitSet::of(digit)).collect(),
            Way::Corner { corner, digit } => {
                self.inside(CellSet::of(corner), position).filter(|it| it.digit != digit).collect()
            }
        }
    }

    /// The step that `way` gives, if it eliminates anything. `rating` is the pattern's own.
    pub(super) fn step(
        &self,
        way: Way,
        technique: &'static Technique,
        rating: Rating,
        position: &Position,
    ) -> Option<Step> {
        let gone = Some(self.eliminations(way, position)).filter(|gone| !gone.is_empty())?;
        let step = Step::new(technique, Escape { deadly: self.clone(), way });
        Some(step.rated(rating.plus(way.effort())).eliminating(gone))
    }
}

/// The subsets of `cells` other than none and all.
fn proper_parts(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let cells: Vec<_> = cells.iter().collect();
    (1..(1_u32 << cells.len()) - 1).rev().map(move |places| cells_at(&cells, places as u16))
}
