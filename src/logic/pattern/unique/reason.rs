//! An argument from uniqueness in words and marks.

use super::Kind;
use super::escape::{Escape, Way};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::pattern::looks;
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

impl Escape {
    /// Why the pattern cannot stand.
    fn danger(&self, language: Language) -> String {
        let cells = self.deadly.cells;
        match self.deadly.kind {
            Kind::Loop(pair) if cells.len() <= 6 => {
                let (cells, digits) = (language.and(cells), language.and(pair));
                say!(language, unique::short_loop, cells, digits)
            }
            Kind::Loop(pair) => {
                say!(language, unique::long_loop, size = cells.len(), digits = language.and(pair))
            }
            Kind::Avoidable(pair) => {
                let (cells, digits) = (language.and(cells), language.and(pair));
                say!(language, unique::avoidable, cells, digits)
            }
            Kind::Grave => match self.deadly.exits[..] {
                [Candidate { cell, digit }] => say!(language, unique::grave_but_one, cell, digit),
                _ => say!(language, unique::grave),
            },
        }
    }

    /// How it is avoided.
    fn remedy(&self, position: &Position, language: Language) -> String {
        let exit_cells = self.deadly.exit_cells();
        let (exits, extra) = (language.or(exit_cells), language.or(self.deadly.exit_digits()));
        match self.way {
            Way::OneCell => say!(language, unique::one_cell, exits, extra),
            Way::OneDigit(digit) => say!(language, unique::one_digit, exits, digit),
            Way::Naked { house, cells, digits } => {
                let (house, cells, digits) =
                    (language.house(house), language.and(cells), language.and(digits));
                say!(language, unique::naked, exits, extra, cells, digits, house)
            }
            Way::Hidden { house, cells, digits } => {
                let (house, cells, digits) =
                    (language.house(house), language.and(cells), language.and(digits));
                say!(language, unique::hidden, exits, extra, cells, digits, house)
            }
            Way::Conjugate { house, digit } => {
                say!(
                    language,
                    unique::conjugate,
                    house = language.house(house),
                    digit,
                    exits,
                    extra
                )
            }
            Way::Diagonal { houses, digit } => {
                say!(language, unique::diagonal, houses = language.houses(houses), digit, exits)
            }
            Way::Corner { corner, digit } => {
                let houses = language
                    .houses([position.rules().row_of(corner), position.rules().column_of(corner)]);
                let inside = self.deadly.inside(CellSet::of(corner), position).map(|it| it.digit);
                let other = language.or(inside.filter(|&other| other != digit));
                say!(language, unique::corner, houses, digit, corner, other)
            }
        }
    }

    fn marks(&self, position: &Position) -> Marks {
        let deadly = &self.deadly;
        let shown = if deadly.kind == Kind::Grave { deadly.exit_cells() } else { deadly.cells };
        let marks = Marks::default()
            .cells(shown, Role::Base)
            .candidates(deadly.inside(deadly.cells, position), Role::Base)
            .candidates(deadly.exits.iter().copied(), Role::Fin);
        let pivot = |marks: Marks, digit: Digit, cells: CellSet| {
            marks.digit(digit, position.places(digit) & cells, Role::Pivot)
        };
        match self.way {
            Way::OneCell | Way::OneDigit(_) => marks,
            Way::Naked { house, cells, digits } | Way::Hidden { house, cells, digits } => {
                let subset = position.open_in(cells, digits);
                marks.houses([house], Role::Area).candidates(subset, Role::Cover)
            }
            Way::Conjugate { house, digit } => {
                pivot(marks.houses([house], Role::Area), digit, house.cells())
            }
            Way::Diagonal { houses, digit } => {
                pivot(marks.houses(houses, Role::Area), digit, deadly.cells)
            }
            Way::Corner { corner, digit } => {
                let (row, column) =
                    (position.rules().row_of(corner), position.rules().column_of(corner));
                pivot(marks.houses([row, column], Role::Area), digit, row.cells() | column.cells())
            }
        }
    }
}

impl Reason for Escape {
    fn look(&self, position: &Position, language: Language) -> Slide {
        let (cells, exits) = (self.deadly.cells, self.deadly.exit_cells());
        match self.deadly.kind {
            Kind::Loop(_) => looks::at_pair(cells - exits, position, language),
            Kind::Avoidable(pair) => Slide {
                text: say!(language, look_at::placed, digits = language.and(pair)),
                marks: Marks::default().cells(cells - position.empty_cells(), Role::Area),
            },
            Kind::Grave => Slide { text: say!(language, look_at::counts), marks: Marks::default() },
        }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let text = language.paragraph([self.danger(language), self.remedy(position, language)]);
        Slide { text, marks: self.marks(position) }
    }

    fn type_number(&self) -> Option<u8> {
        let exits = self.deadly.exit_cells();
        let share = |line: fn(Cell) -> usize| {
            exits.iter().all(|it| Some(line(it)) == exits.first().map(line))
        };
        let in_a_line = || share(Cell::y) || share(Cell::x);
        let is_rectangle =
            matches!(self.deadly.kind, Kind::Loop(_)) && self.deadly.cells.len() == 4;
        match self.way {
            Way::OneCell => Some(1),
            Way::OneDigit(_) if is_rectangle && !in_a_line() => Some(5),
            Way::OneDigit(_) => Some(2),
            Way::Naked { .. } | Way::Hidden { .. } => Some(3),
            Way::Conjugate { .. } => Some(4),
            Way::Diagonal { .. } => Some(6),
            Way::Corner { .. } => None,
        }
    }

    fn own_title(&self, language: Language) -> Option<String> {
        let technique = match self.deadly.kind {
            Kind::Loop(_) if self.deadly.cells.len() == 4 => &super::UNIQUE_RECTANGLE,
            Kind::Loop(_) => &super::UNIQUE_LOOP,
            Kind::Avoidable(_) => &super::AVOIDABLE_RECTANGLE,
            Kind::Grave => &super::BUG,
        };
        let (name, number) = (technique.name(language), self.type_number()?);
        Some(say!(language, unique::of_type, name, number))
    }
}
