//! What a scene comes to in one cell.

use super::{Ink, Scene};
use crate::board::{Cell, Digit, DigitSet};

/// All that is written in a cell and all that tints it, apart from the backdrop. A cell whose tile
/// has not changed need not be drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    /// With the ink of a given, an entry or a trial.
    pub(crate) digit: Option<(Digit, Ink)>,
    /// Whether the digit breaks a rule or is known to be wrong.
    pub(crate) flagged: bool,
    /// The candidates, with those that have a chip. Empty under a digit, as `corner` is.
    pub(crate) notes: DigitSet,
    pub(crate) corner: DigitSet,
    /// The tint of the whole cell.
    pub(crate) fill: Option<Ink>,
    /// What stands for the tints and chips where there is no colour.
    pub(crate) sign: Option<char>,
    /// A letter that always shows: the cell's name in a hint, or that of the player's colour.
    pub(crate) label: Option<char>,
    pub(crate) fog: bool,
    impossible: DigitSet,
    lit: Option<Digit>,
    chips: [Option<Ink>; 16],
}

impl Tile {
    /// The ink that picks out this candidate or placed digit, on a ground of its own.
    pub(crate) fn chip(&self, digit: Digit) -> Option<Ink> {
        self.chips[digit.index()]
    }

    /// The ink of a note that has no chip, given the ink of its kind: `Note` or `Corner`.
    pub(crate) fn note_ink(&self, digit: Digit, kind: Ink) -> Ink {
        match (self.impossible.contains(digit), self.lit == Some(digit)) {
            (true, _) => Ink::Impossible,
            (_, true) => Ink::SameNote,
            _ => kind,
        }
    }
}

impl Scene {
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        let (given, fog) = (self.givens.contains(cell), self.fog.contains(cell));
        let digit = self.grid.get(cell).filter(|_| !(given && fog));
        let flagged = self.flagged.contains(cell) && !(given && fog);
        let ink = match (given, self.trial.contains(cell)) {
            (true, _) => Ink::Given,
            (_, true) => Ink::Trial,
            _ => Ink::Entry,
        };

        let fills = self.fills.iter().rev().filter(|(cells, _)| cells.contains(cell));
        let fills = fills.map(|&(_, ink)| ink);
        let fill = match fills.clone().next() {
            Some(Ink::Cursor | Ink::NoteCursor) if flagged => Some(Ink::ClashCursor),
            None if flagged => Some(Ink::Clash),
            None if digit.is_some() && digit == self.lit => Some(Ink::SameDigit),
            None => self.peers.contains(cell).then_some(Ink::Peers),
            own => own,
        };

        let (mut chips, mut notes, mut sign) = ([None; 16], self.notes[cell], None);
        for &(at, ink) in self.chips.iter().filter(|(at, _)| at.cell == cell) {
            chips[at.digit.index()] = Some(ink);
            notes.insert(at.digit);
            sign = ink.sign().or(sign);
        }
        let shown = |notes| if digit.is_some() { DigitSet::EMPTY } else { notes };
        let (notes, corner) = (shown(notes), shown(self.corner[cell]));
        let named = self.labels.iter().rev().find(|(labelled, _)| *labelled == cell);
        Tile {
            digit: digit.map(|digit| (digit, ink)),
            flagged,
            notes,
            corner,
            fill,
            sign: sign.or_else(|| fills.clone().find_map(Ink::sign)),
            label: named.map(|&(_, letter)| letter).or_else(|| fills.clone().find_map(Ink::letter)),
            fog,
            impossible: self.impossible[cell] & (notes | corner),
            lit: self.lit.filter(|&lit| (notes | corner).contains(lit)),
            chips,
        }
    }
}
