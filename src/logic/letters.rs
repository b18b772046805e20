//! The letters that a chain's cells go by, on the board and in the words.

use super::Marks;
use crate::board::CellSet;
use crate::order::Order as _;

/// Hands out letters in the order that cells are first named. They are small, because a large
/// board has capitals for digits.
#[derive(Clone, Debug, Default)]
pub(super) struct Letters(Vec<CellSet>);

/// The letter that has `n` others before it, while the alphabet lasts.
pub(super) fn letter(n: usize) -> Option<char> {
    ('a'..='z').nth(n)
}

/// "r4c5", or "r4c5/r4c6" for cells that act as one.
pub(super) fn slashed(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("/")
}

/// "r4c5(b)", for cells that have `n` others before them. A bare letter would be read as a word, as
/// in "a r4c5", and a space would let a line break between the two.
pub(super) fn lettered(cells: CellSet, n: usize) -> String {
    let name = slashed(cells);
    letter(n).map_or(name.clone(), |letter| format!("{name}({letter})"))
}

impl Letters {
    /// The [`lettered`] name of some cells, which is the same each time.
    pub(super) fn name(&mut self, cells: CellSet) -> String {
        let place = self.0.iter().position(|&named| named == cells).unwrap_or_else(|| {
            self.0.push(cells);
            self.0.len() - 1
        });
        lettered(cells, place)
    }

    /// Labels the cells named so far. A cell that is also in a group keeps its own letter.
    pub(super) fn label(&self, marks: Marks) -> Marks {
        let mut named: Vec<_> = self.0.iter().zip((0..).map_while(letter)).collect();
        named.order_by_key(|(cells, _)| cells.len() == 1);
        named.into_iter().fold(marks, |marks, (&cells, letter)| marks.labelled(cells, letter))
    }
}
