//! The first slide of a hint, in the forms that patterns share.

use crate::board::{Cell, CellSet, Digit, House};
use crate::logic::{Marks, Position, Role, Slide};
use crate::text::{Language, say};

pub(super) fn at_house(house: House, language: Language) -> Slide {
    let text = say!(language, look_at::house, house = language.house(house));
    Slide { text, marks: Marks::default().houses([house], Role::Area) }
}

pub(super) fn at_candidates_of(houses: &[House], language: Language) -> Slide {
    let names = language.houses(houses.iter().copied());
    let text = say!(language, look_at::candidates, houses = names);
    Slide { text, marks: Marks::default().houses(houses.iter().copied(), Role::Area) }
}

pub(super) fn at_digit_in(digit: Digit, house: House, language: Language) -> Slide {
    let text = say!(language, look_at::digit_in, digit, house = language.house(house));
    Slide { text, ..at_house(house, language) }
}

pub(super) fn at_digit(digit: Digit, position: &Position, language: Language) -> Slide {
    let marks = Marks::default().digit(digit, position.places(digit), Role::Area);
    Slide { text: say!(language, look_at::digit, digit), marks }
}

pub(super) fn around(cell: Cell, language: Language) -> Slide {
    let marks = Marks::default().cells([cell], Role::Area);
    Slide { text: say!(language, look_at::around, cell), marks }
}

/// At the cells that have only the two candidates which `cells` have.
pub(super) fn at_pair(cells: CellSet, position: &Position, language: Language) -> Slide {
    let pair = position.digits_open_in(cells);
    let alike = position.empty_cells().iter().filter(|&cell| position.candidates(cell) == pair);
    let text = say!(language, look_at::pair, digits = language.or(pair));
    Slide { text, marks: Marks::default().cells(alike, Role::Area) }
}
