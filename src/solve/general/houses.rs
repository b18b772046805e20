//! What follows from a house having to hold every digit.

use super::board::{Board, is_single};
use crate::board::{Cell, DigitSet};
use crate::rules::Impossible;

impl<'a> Board<'a> {
    #[inline]
    pub(super) fn cells_of(&self, house: usize) -> &'a [Cell] {
        &self.network.houses[house].list[..self.network.rules.size().get()]
    }

    /// The digits with at least one place among `cells`, at least two, and so on.
    #[inline]
    fn count_places<const MOST: usize>(&self, cells: &[Cell]) -> [DigitSet; MOST] {
        let mut at_least = [DigitSet::EMPTY; MOST];
        for &cell in cells {
            let digits = self.state.open[cell];
            for n in (1..MOST).rev() {
                at_least[n] |= at_least[n - 1] & digits;
            }
            at_least[0] |= digits;
        }
        at_least
    }

    #[inline]
    pub(super) fn place_hidden_singles(&mut self, house: usize) -> Result<(), Impossible> {
        let cells = self.cells_of(house);
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            let digits = self.state.open[cell];
            twice |= once & digits;
            once |= digits;
            placed |= if is_single(digits) { digits } else { DigitSet::EMPTY };
        }
        if once != self.network.rules.digits() {
            return Err(Impossible);
        }
        let hidden = once - twice - placed;
        if hidden.is_empty() {
            return Ok(());
        }
        for &cell in cells {
            let own = self.state.open[cell] & hidden;
            if !own.is_empty() {
                self.keep(cell, if is_single(own) { own } else { DigitSet::EMPTY })?;
            }
        }
        Ok(())
    }

    /// Points with each digit that has newly come down to two or three places.
    pub(super) fn point_from_house(&mut self, house: usize) -> Result<(), Impossible> {
        let cells = self.cells_of(house);
        let [_, two, three, four] = self.count_places(cells);
        let now = [two - three, three - four];
        let before = std::mem::replace(&mut self.state.cornered[house], now);
        let news = (now[0] - before[0]) | (now[1] - before[1]);
        news.iter().try_for_each(|digit| self.point(digit, cells))
    }

    /// Two sets of cells hold the same digits, so each can have only those that the other can,
    /// and must have those that the other has.
    pub(super) fn match_digits(&mut self, [one, other]: &[Vec<Cell>; 2]) -> Result<(), Impossible> {
        for (from, to) in [(one, other), (other, one)] {
            let [possible] = self.count_places(from);
            to.iter().try_for_each(|&cell| self.keep(cell, possible))?;
            let placed = |cells: &[Cell]| -> DigitSet {
                cells.iter().filter_map(|&cell| self.state.open[cell].sole()).collect()
            };
            (placed(from) - placed(to)).iter().try_for_each(|digit| self.point(digit, to))?;
        }
        Ok(())
    }
}
