//! How a total that is joined from several sums is told.

use super::tally::Tally;
use crate::board::House;
use crate::logic::{Marks, Position, Role, Slide};
use crate::text::arithmetic::equation;
use crate::text::{Language, say};

/// Beyond so many, cells are counted and not named.
const MOST_NAMED: usize = 9;

pub(super) struct Joint<'a> {
    pub(super) area: Option<usize>,
    pub(super) sums: &'a [(usize, i32)],
    pub(super) position: &'a Position,
}

impl Joint<'_> {
    fn houses(&self) -> impl Iterator<Item = House> {
        let areas = self.area.map(|index| &self.position.rules().areas()[index]);
        areas.into_iter().flat_map(|area| area.houses.iter().copied())
    }

    pub(super) fn marks(&self) -> Marks {
        let sums = self.position.rules().sums();
        let cells = self.sums.iter().flat_map(|it| &sums[it.0].0.terms).map(|term| term.0);
        Marks::default().houses(self.houses(), Role::Area).cells(cells, Role::Cover)
    }

    pub(super) fn look(&self, language: Language) -> Slide {
        let text = match self.area {
            Some(_) => say!(
                language,
                sums::look_at_area_and_clues,
                houses = language.houses(self.houses())
            ),
            None => say!(language, sums::look_at_several),
        };
        Slide { text, marks: self.marks() }
    }

    pub(super) fn premise(&self, tally: &Tally, language: Language) -> String {
        let equation = match tally.cells.len() {
            number if number > MOST_NAMED && tally.weights.is_empty() => {
                say!(language, sums::many_cells, number, total = tally.total)
            }
            _ => equation(tally.terms(), tally.total),
        };
        match self.area {
            Some(index) => {
                let total = self.position.rules().areas()[index].total(self.position);
                say!(
                    language,
                    sums::area_less_clues,
                    houses = language.houses(self.houses()),
                    total,
                    equation
                )
            }
            None if self.sums.iter().all(|it| it.1 == self.sums[0].1) => {
                say!(language, sums::added_up, number = self.sums.len(), equation)
            }
            None => say!(language, sums::set_off, number = self.sums.len(), equation),
        }
    }
}
