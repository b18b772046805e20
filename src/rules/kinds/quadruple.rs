//! Quadruples: the digits in a ring all stand in the four cells round it.

use super::bounds::keep;
use crate::board::{Cell, CellSet, Digit, DigitSet, Notes, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Constraint, Declaration, Impossible, Rule};
use crate::scene::Shape;
use crate::text::{Language, say};

/// A clue is a square of four cells, and up to four digits. One that is listed twice stands at
/// least twice.
pub(super) struct Quadruple;

impl Rule for Quadruple {
    fn id(&self) -> &'static str {
        "quadruple"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        match Ring::of(clue, board.size()) {
            Some(ring) => board.constrain(ring),
            None => board.malformed(),
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let ring = Ring::of(clue, size);
        Vec::from_iter(ring.map(|Ring { cells, digits }| Shape::Corner { of: cells[0], digits }))
    }

    fn is_unordered(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (position, cells) = (play.position, play.clue.cell_set());
        let Some(ring) = Ring::of(play.clue, position.rules().size()) else { return };
        for digit in ring.digits.iter().copied().collect::<DigitSet>() {
            play.must_hold(13, (digit, cells), move |clue, language| {
                say!(language, quadruple::needs, clue = clue.name(language), digit)
            });
        }
        for (digits, needed) in ring.demands().filter(|it| it.1 > 1) {
            let hosts: CellSet =
                cells.iter().filter(|&it| position.can_be(it).intersects(digits)).collect();
            let argument = Argument::new("ring-full", if hosts == cells { 13 } else { 18 }, hosts)
                .about(digits);
            if hosts.len() == needed {
                play.keep_in(argument, (hosts, digits), move |clue, language| {
                    let (clue, digits, cells) =
                        (clue.name(language), language.and(digits), language.and(hosts));
                    match hosts.len() {
                        4 => say!(language, quadruple::all_four, clue),
                        _ => say!(language, quadruple::full, clue, digits, needed, cells),
                    }
                });
            }
        }
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let digits: Vec<_> = clue.values().iter().take(4).map(u16::to_string).collect();
        let cell = language.and(clue.cells().first());
        say!(language, quadruple::ring, digits = digits.join("-"), cell)
    }
}

#[derive(Debug)]
struct Ring {
    cells: [Cell; 4],
    digits: Vec<Digit>,
}

impl Ring {
    fn of(clue: &Clue, size: Size) -> Option<Self> {
        let cells: [Cell; 4] = clue.cells().try_into().ok()?;
        size.step(cells[0], 1, 1)?;
        let digit = |&value: &u16| size.digit(value.try_into().ok()?);
        let digits: Vec<_> = clue.values().iter().map(digit).collect::<Option<_>>()?;
        let is_square = clue.cell_set() == CellSet::rectangle(cells[0], 2, 2);
        (is_square && digits.len() <= cells.len()).then_some(Self { cells, digits })
    }

    /// Each choice among the listed digits, the smaller first, and how many cells it needs.
    fn demands(&self) -> impl Iterator<Item = (DigitSet, usize)> {
        (1..1u8 << self.digits.len()).map(|chosen| {
            let listed = self.digits.iter().enumerate().filter(move |(n, _)| chosen >> n & 1 == 1);
            (listed.map(|(_, &digit)| digit).collect(), chosen.count_ones() as usize)
        })
    }
}

impl Constraint for Ring {
    fn cells(&self) -> CellSet {
        self.cells.into_iter().collect()
    }

    fn required(&self, _: &Notes) -> DigitSet {
        self.digits.iter().copied().collect()
    }

    /// Digits that have only as many cells as they need leave no room there for any other.
    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        for (digits, needed) in self.demands() {
            let hosts = self.cells.map(|cell| open[cell].intersects(digits).then_some(cell));
            let spare = hosts.iter().flatten().count().checked_sub(needed).ok_or(Impossible)?;
            if spare == 0 {
                hosts.into_iter().flatten().try_for_each(|cell| keep(open, cell, digits))?;
            }
        }
        Ok(())
    }
}
