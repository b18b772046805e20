//! The clues in words, and the arithmetic that a player would do in the margin.
//!
//! It goes by the rules that show and by what the player has written, never by the solution.

use super::Game;
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Notes};
use crate::order::Order as _;
use crate::rules::{Clue, Constraint as _, Sum};
use crate::scene::Shape;
use crate::text::{Language, say};

/// A cage with a sum, as the board stands.
pub(crate) struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) total: i32,
    /// Whether it is drawn as one. The two cells of an X or a V are a cage only to the solver.
    is_outlined: bool,
    /// The sets of digits that can still make the total, in ascending order.
    pub(crate) open: Vec<DigitSet>,
}

/// What some cells add up to.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Total {
    /// The sums of the cages that are wholly among them, and the digits in the other cells.
    known: i32,
    /// How many of those other cells are empty.
    unknown: usize,
}

impl Game {
    /// Each rule beyond rows, columns and boxes, in a sentence.
    pub(crate) fn rule_summaries(&self, language: Language) -> Vec<String> {
        self.puzzle.rules().kinds().map(|rule| rule.summary(language).to_owned()).collect()
    }

    /// The name and the cells of all that is drawn on the board, but for its rows, columns and
    /// boxes.
    pub(crate) fn clues(&self, language: Language) -> Vec<(String, Vec<Cell>)> {
        self.clues_touching(self.rules().cells(), language).collect()
    }

    /// The names of those that `cell` is part of, but for its [`Self::cage_at`].
    pub(crate) fn clues_on(&self, cell: Cell, language: Language) -> Vec<String> {
        let caged = self.cages().map(|(sum, _)| sum.cells()).find(|cells| cells.contains(cell));
        let is_the_cage = |cells: &[Cell]| Some(cells.iter().copied().collect()) == caged;
        let clues = self.clues_touching(CellSet::of(cell), language);
        clues.filter(|(_, cells)| !is_the_cage(cells)).map(|(name, _)| name).collect()
    }

    fn clues_touching(
        &self,
        cells: CellSet,
        language: Language,
    ) -> impl Iterator<Item = (String, Vec<Cell>)> {
        let rules = self.rules();
        let is_usual = |house: &House| {
            matches!(house.kind(), HouseKind::Row | HouseKind::Column | HouseKind::Block)
        };
        let houses = rules.houses().iter().filter(move |it| !is_usual(it));
        let houses = houses.filter(move |house| house.cells().intersects(cells));
        let named =
            houses.clone().map(move |&it| (language.house(it), it.cells().iter().collect()));
        let is_new = move |clue: &&Clue| {
            let own = clue.cell_set();
            own.intersects(cells)
                && (!clue.rule().shapes(clue, rules.size()).is_empty()
                    || clue.rule().printed(clue, rules.size()).is_some())
                && (!clue.values().is_empty() || houses.clone().all(|it| it.cells() != own))
        };
        let clues = rules.clues().iter().filter(is_new);
        named.chain(clues.map(move |clue| (clue.name(language), clue.cells().to_vec())))
    }

    fn cages(&self) -> impl Iterator<Item = (&Sum, &Clue)> {
        let cages = self.rules().sums().iter().filter(|(sum, _)| sum.is_cage);
        cages.map(|(sum, clue)| (sum, self.rules().clue(*clue)))
    }

    /// As for a hint, a candidate is gone only if a digit shuts it out or the player struck it.
    pub(crate) fn cage_at(&self, cell: Cell) -> Option<Cage> {
        let (sum, clue) = self.cages().find(|(sum, _)| sum.cells().contains(cell))?;
        let notes = self.sheet.automatic_notes();
        let digits = |cell| self.grid().get(cell).map_or(notes[cell], DigitSet::of);
        let mut open = sum.open_combinations(&Notes::from_fn(self.size(), digits));
        open.order_by(|one, other| one.iter().cmp(other.iter()));
        let shapes = clue.rule().shapes(clue, self.size());
        let is_outlined = shapes.iter().any(|shape| matches!(shape, Shape::Cage { .. }));
        Some(Cage { cells: sum.cells(), total: sum.total, is_outlined, open })
    }

    pub(crate) fn total_of(&self, mut cells: CellSet) -> Total {
        let mut known = 0;
        for (sum, _) in self.cages() {
            if sum.cells().is_subset(cells) {
                (cells, known) = (cells - sum.cells(), known + sum.total);
            }
        }
        let digits = cells.iter().filter_map(|cell| self.grid().get(cell));
        known += digits.map(|digit| i32::from(digit.get())).sum::<i32>();
        Total { known, unknown: (cells - self.grid().filled()).len() }
    }
}

impl Cage {
    /// "Cage 19 in 3 cells"
    pub(crate) fn title(&self, language: Language) -> String {
        let (total, count) = (self.total, self.cells.len());
        match self.is_outlined {
            true => say!(language, clues::cage, total, count),
            false => say!(language, clues::pair, total),
        }
    }

    /// The first `most` of its combinations, with `between` their digits, and how many are left.
    pub(crate) fn combinations(&self, between: &str, most: usize) -> (Vec<String>, usize) {
        let spelt = |digits: &DigitSet| {
            digits.iter().map(|it: Digit| it.to_string()).collect::<Vec<_>>().join(between)
        };
        (self.open.iter().take(most).map(spelt).collect(), self.open.len().saturating_sub(most))
    }
}

impl Total {
    /// "Sum 23", "Sum 23 + 2 blanks"
    pub(crate) fn describe(&self, language: Language) -> String {
        match self.unknown {
            0 => say!(language, clues::sum, total = self.known),
            count => say!(language, clues::part_sum, total = self.known, count),
        }
    }
}
