//! How the total of a tally is known, in words and on the board.

use super::joint::Joint;
use super::tally::{Source, Tally, value};
use crate::board::{Cell, CellSet};
use crate::logic::{Marks, Position, Role, Slide};
use crate::order::Order as _;
use crate::rules::{Area, Part, Sum};
use crate::text::arithmetic::{equation, expression, worked};
use crate::text::{Language, say};

/// Beyond so many, cells are counted and not named, and sums are only totalled.
const MOST_NAMED: usize = 5;
const MOST_ADDED: usize = 8;

impl Area {
    /// The sums inside it, and the crossing ones that have a bit in `counted`.
    pub(super) fn counting(&self, counted: u64) -> impl Iterator<Item = &Part> + Clone {
        let crossing = self.crossing.iter().take(u64::BITS as usize).enumerate();
        self.inside
            .iter()
            .chain(crossing.filter(move |(n, _)| counted >> n & 1 == 1).map(|it| it.1))
    }

    pub(super) fn covered(&self, counted: u64) -> CellSet {
        self.counting(counted).fold(CellSet::EMPTY, |all, part| all | part.cells)
    }

    pub(super) fn total(&self, position: &Position) -> i32 {
        self.houses.len() as i32 * i32::from(position.rules().size().house_total())
    }
}

impl Tally {
    /// "the 12 cage at r1c1", "the 7 of r1c8 + r1c9"
    pub(super) fn name(&self, position: &Position, language: Language) -> String {
        let rules = position.rules();
        match self.source {
            Source::Sum(index) => rules.clue(rules.sums()[index].1).name(language),
            Source::Area { .. } | Source::Joint { .. } => {
                say!(language, sums::hidden, total = self.total, cells = expression(self.terms()))
            }
        }
    }

    pub(super) fn look(&self, position: &Position, language: Language) -> Slide {
        if let Source::Joint { area, ref sums } = self.source {
            return Joint { area, sums, position }.look(language);
        }
        let Source::Area { index, .. } = self.source else {
            let text = say!(language, clue::look, clue = self.name(position, language));
            return Slide {
                text,
                marks: Marks::default().cells(self.with_filled(position), Role::Area),
            };
        };
        let houses = position.rules().areas()[index].houses.iter().copied();
        let text = say!(language, sums::look_at_area, houses = language.houses(houses.clone()));
        Slide { text, marks: Marks::default().houses(houses, Role::Area) }
    }

    pub(super) fn marks(&self, position: &Position) -> Marks {
        if let Source::Joint { area, ref sums } = self.source {
            let less = self.terms().filter(|term| term.1 < 0).map(|term| term.0);
            let marks = Joint { area, sums, position }.marks();
            return marks.cells(self.cells, Role::Pivot).cells(less, Role::Fin);
        }
        let Source::Area { index, counted } = self.source else {
            let filled = self.with_filled(position) - self.cells;
            return Marks::default().cells(self.cells, Role::Area).cells(filled, Role::Base);
        };
        let area = &position.rules().areas()[index];
        let covered = area.covered(counted);
        Marks::default()
            .houses(area.houses.iter().copied(), Role::Area)
            .cells(covered, Role::Cover)
            .cells((covered ^ area.cells) - self.cells, Role::Base)
            .cells(self.cells & area.cells, Role::Pivot)
            .cells(self.cells - area.cells, Role::Fin)
    }

    /// The total, with all its arithmetic.
    pub(super) fn premise(&self, position: &Position, language: Language) -> String {
        match self.source {
            Source::Sum(index) => {
                let equation = self.equation(&position.rules().sums()[index].0, position, language);
                say!(language, sums::by_clue, clue = self.name(position, language), equation)
            }
            Source::Area { index, counted } => {
                self.balance(&position.rules().areas()[index], counted, position, language)
            }
            Source::Joint { area, ref sums } => {
                Joint { area, sums, position }.premise(self, language)
            }
        }
    }

    /// The total, for an argument that has no room for the arithmetic.
    pub(super) fn brief_premise(&self, position: &Position, language: Language) -> String {
        let equation = match self.weights.is_empty() {
            true => self.making(self.total.to_string(), language),
            false => equation(self.terms(), self.total),
        };
        match self.source {
            Source::Sum(_) => {
                say!(language, sums::by_clue, clue = self.name(position, language), equation)
            }
            Source::Area { index, .. } => {
                let houses =
                    language.houses(position.rules().areas()[index].houses.iter().copied());
                say!(language, sums::by_area, houses, equation)
            }
            Source::Joint { .. } => self.premise(position, language),
        }
    }

    /// "r1c1 + r1c2 = 7"
    fn making(&self, total: String, language: Language) -> String {
        match self.cells.len() {
            number if number > MOST_NAMED && self.weights.is_empty() => {
                say!(language, sums::many_cells, number, total)
            }
            _ => format!("{} = {total}", expression(self.terms())),
        }
    }

    /// "r1c2 + r1c3 = 12 - 5 = 7", "r1c2 + 5 = r1c1"
    fn equation(&self, sum: &Sum, position: &Position, language: Language) -> String {
        let placed = |cell: Cell| position.grid().get(cell);
        if sum.terms.iter().all(|term| term.1 == 1) {
            let digits = sum.terms.iter().filter_map(|term| Some(-value(placed(term.0)?)));
            return self.making(worked([sum.total].into_iter().chain(digits)), language);
        }
        let terms = sum.terms.iter().map(|&(cell, weight)| {
            (placed(cell).map_or(cell.to_string(), |digit| digit.to_string()), weight)
        });
        let whole = equation(terms, sum.total);
        let rest = equation(self.terms(), self.total);
        // What follows takes the cells that are left as a cage, so their own total is needed.
        match self.weights.is_empty() && self.cells.len() > 1 && rest != whole {
            true => say!(language, sums::and_so, whole, rest),
            false => whole,
        }
    }

    /// The area's total set against those of its sums.
    fn balance(
        &self,
        area: &Area,
        counted: u64,
        position: &Position,
        language: Language,
    ) -> String {
        let rules = position.rules();
        let mut parts: Vec<_> = area.counting(counted).collect();
        parts.order_by_key(|part| part.cells.first());
        let (whole, taken) = (area.total(position), parts.iter().map(|it| it.total).sum::<i32>());
        let houses = language.houses(area.houses.iter().copied());
        let mut sentences = vec![say!(language, sums::area_total, houses, total = whole)];

        let is_cage =
            |part: &&Part| rules.apart().iter().any(|it| it.1 == rules.sums()[part.index].1);
        let total = match parts.len() {
            ..=MOST_ADDED => worked(parts.iter().map(|part| part.total)),
            _ => taken.to_string(),
        };
        sentences.push(match parts.len() {
            0 => String::new(),
            count if parts.iter().all(is_cage) => say!(language, sums::cages_total, count, total),
            count => say!(language, sums::sums_total, count, total),
        });

        let covered = area.covered(counted);
        let placed = |cells: CellSet| -> i32 {
            cells.iter().filter_map(|cell| position.grid().get(cell)).map(value).sum()
        };
        let (inside, outside) = (placed(area.cells - covered), placed(covered - area.cells));
        sentences.extend((inside > 0).then(|| say!(language, sums::placed_inside, total = inside)));
        sentences
            .extend((outside > 0).then(|| say!(language, sums::placed_outside, total = outside)));

        let is_outside = !self.cells.intersects(area.cells);
        let numbers = match is_outside {
            true => [taken, -whole, inside, -outside],
            false => [whole, -taken, -inside, outside],
        };
        let equation = self.making(worked(numbers), language);
        sentences.push(match (is_outside, self.cells.is_subset(area.cells)) {
            (true, _) => say!(language, sums::outies, equation),
            (_, true) => say!(language, sums::innies, equation),
            _ => say!(language, sums::difference, equation),
        });
        language.paragraph(sentences)
    }
}
