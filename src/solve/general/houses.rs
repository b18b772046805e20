//! What follows from a house having to hold every digit.
//!
//! The board keeps a second copy of its digits, laid out by house. So eight houses are counted at
//! once, in loops that compile to vector instructions.

use super::board::Board;
use super::lanes::{LANES, Lanes, all_if, lanes, occupied, spare};
use super::reason::Reason;
use super::variable::pop_bit;
use crate::board::{Cell, DigitSet};
use crate::rules::Impossible;

/// The houses that are searched for hidden digits. Any more are still kept, by their peers.
pub(super) const HOUSES: usize = 64;
/// The rows of [`Copies`]. The last is for copies that no house wants.
const ROWS: usize = HOUSES / LANES * Cell::STRIDE + 1;

/// For each eight houses, a row for each of their cells.
pub(super) struct Copies(pub(super) [Lanes; ROWS]);

/// Where in [`Copies`] the digits of one cell go.
#[derive(Clone, Copy)]
pub(super) struct Spots([u16; 8]);

impl Spots {
    pub(super) const NONE: Self = Self([Self::UNUSED; _]);
    const UNUSED: u16 = ((ROWS - 1) * LANES) as u16;

    pub(super) fn is_full(&self) -> bool {
        self.0.last() != Some(&Self::UNUSED)
    }

    /// The cell is at `place` in `house`, among `side` cells.
    pub(super) fn add(&mut self, house: usize, place: usize, side: usize) {
        let spot = (house / LANES * side + place) * LANES + house % LANES;
        if let Some(free) = self.0.iter_mut().find(|it| **it == Self::UNUSED) {
            *free = spot as u16;
        }
    }
}

impl Copies {
    pub(super) fn new(digits: DigitSet) -> Self {
        // A lane without a house has every digit everywhere, and so has nothing to say.
        Self([[digits.bits(); LANES]; ROWS])
    }

    #[inline(always)]
    pub(super) fn write(&mut self, Spots(spots): &Spots, digits: DigitSet) {
        let all = self.0.as_flattened_mut();
        spots[..3].iter().for_each(|&spot| all[usize::from(spot)] = digits.bits());
        if spots[3] != Spots::UNUSED {
            spots[3..].iter().for_each(|&spot| all[usize::from(spot)] = digits.bits());
        }
    }
}

/// Finds the digits of each house that have one place or none, and are not placed. Inlined, these
/// loops would lose their vectors.
#[inline(never)]
fn hidden(rows: &[Lanes], digits: u16, found: &mut Lanes) {
    let [mut once, mut done] = [[0; LANES]; 2];
    for row in rows {
        done = lanes(|n| done[n] | (row[n] & (once[n] | all_if(spare(row[n]) == 0))));
        once = lanes(|n| once[n] | row[n]);
    }
    *found = lanes(|n| digits & !done[n]);
}

/// Updates the digits of each house that have two places, and three, and finds the new ones.
#[inline(never)]
fn corner(rows: &[Lanes], cornered: &mut [Lanes; 2], news: &mut Lanes) {
    let [mut one, mut two, mut three, mut four] = [[0; LANES]; 4];
    for row in rows {
        four = lanes(|n| four[n] | (three[n] & row[n]));
        three = lanes(|n| three[n] | (two[n] & row[n]));
        two = lanes(|n| two[n] | (one[n] & row[n]));
        one = lanes(|n| one[n] | row[n]);
    }
    let now = [lanes(|n| two[n] & !three[n]), lanes(|n| three[n] & !four[n])];
    *news = lanes(|n| (now[0][n] & !cornered[0][n]) | (now[1][n] & !cornered[1][n]));
    *cornered = now;
}

impl Board<'_> {
    pub(super) fn place_hidden_singles(&mut self) -> Result<(), Impossible> {
        let (network, mut found) = (self.network, [0; LANES]);
        for (block, rows) in network.blocks().enumerate() {
            hidden(&self.copies.0[rows], network.size.digits().bits(), &mut found);
            for (lane, digits) in occupied(found) {
                let house = (block * LANES + lane) as u8;
                for digit in digits {
                    let cells = network.cells_of(house.into());
                    let first = pop_bit(&mut self.places(digit, cells)).unwrap_or(0);
                    self.keep(cells[first], DigitSet::of(digit), Reason::House { house, digit })?;
                }
            }
        }
        Ok(())
    }

    /// Points with each digit that has newly come down to two or three places in a house.
    pub(super) fn point_from_houses(&mut self) -> Result<(), Impossible> {
        let (network, mut news) = (self.network, [0; LANES]);
        for (block, rows) in network.blocks().enumerate() {
            corner(&self.copies.0[rows], &mut self.state.cornered[block], &mut news);
            for (lane, digits) in occupied(news) {
                let house = (block * LANES + lane) as u8;
                let cells = network.cells_of(house.into());
                for digit in digits {
                    let (mut places, mut seeing) =
                        (self.places(digit, cells), network.size.cells());
                    let mut around = network.choice_checks;
                    while let Some(place) = pop_bit(&mut places) {
                        seeing &= network.peers[cells[place]];
                        around &= network.links[cells[place]].checks[0];
                    }
                    self.ban(
                        digit,
                        seeing - network.house_set(house.into()),
                        Reason::House { house, digit },
                    )?;
                    while let Some(check) = pop_bit(&mut around).map(|check| check as u16) {
                        let choice = network.choice(check);
                        let having = choice.having.of(DigitSet::of(digit));
                        self.keep(
                            choice.variable,
                            having,
                            Reason::Confined { check, house, digit },
                        )?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The digits that were last seen with two places in some house of `cell`.
    #[inline]
    pub(super) fn cornered_at(&self, cell: Cell) -> DigitSet {
        let (mut houses, mut digits) = (self.network.houses_of[cell], 0);
        while let Some(house) = pop_bit(&mut houses) {
            digits |= self.state.cornered[house / LANES][0][house % LANES];
        }
        DigitSet::from_bits(digits)
    }

    /// Two sets of cells hold the same digits, so each can have only those that the other can,
    /// and must have those that the other has.
    pub(super) fn match_digits(
        &mut self,
        [one, other]: &[Vec<Cell>; 2],
        reason: Reason,
    ) -> Result<(), Impossible> {
        for (from, to) in [(one, other), (other, one)] {
            let possible =
                from.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.state.open[cell]);
            to.iter().try_for_each(|&cell| self.keep(cell, possible, reason))?;
            let placed = |cells: &[Cell]| -> DigitSet {
                cells.iter().filter_map(|&cell| self.state.open[cell].sole()).collect()
            };
            (placed(from) - placed(to))
                .iter()
                .try_for_each(|digit| self.point(digit, to, reason))?;
        }
        Ok(())
    }
}
