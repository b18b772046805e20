//! Killer: the digits of a cage all differ, and add up to its sum.

use super::lines::all_different;
use crate::board::{CellSet, Size};
use crate::rules::{Clue, Declaration, Rule, Rules, Sum};
use crate::scene::Shape;
use crate::text::{Language, say};

/// A clue is the cells of one cage, and its sum unless the setter left that out.
pub(crate) struct Killer;

impl Killer {
    pub(crate) fn cage(cells: CellSet, total: Option<u16>) -> Clue {
        Clue::new(&Self, cells, total)
    }
}

impl Rule for Killer {
    fn id(&self) -> &'static str {
        "killer"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let (cells, digits) = (clue.cell_set(), board.size().digits());
        let (count, most) = (cells.len(), digits.len());
        if count == 0 || clue.values().len() > 1 {
            return board.malformed();
        }
        if !all_different(cells, board) {
            return;
        }
        let Some(&total) = clue.values().first() else { return };
        // Different digits can make every total between those of the lowest and of the highest.
        let least = digits.iter().take(count).map(|digit| u16::from(digit.get())).sum::<u16>();
        let most = least + (count * (most - count)) as u16;
        if !(least..=most).contains(&total) {
            board.flaw(move |clue, language| {
                say!(language, killer::out_of_reach, clue, count, least, most)
            });
        }
        board.sum(Sum::cage(cells, total));
    }

    /// Of a cage that runs into the fog, it is known only that the cells in sight differ.
    fn glimpse(&self, clue: &Clue, lit: CellSet, _: &Rules) -> Vec<Clue> {
        if clue.cell_set().is_subset(lit) {
            return vec![clue.clone()];
        }
        let pieces = (clue.cell_set() & lit).pieces().filter(|piece| piece.len() > 1);
        pieces.map(|piece| Self::cage(piece, None)).collect()
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        let label = clue.values().first().map(u16::to_string).unwrap_or_default();
        vec![Shape::Cage { cells: clue.cell_set(), label }]
    }

    fn is_unordered(&self) -> bool {
        true
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cell = language.and(clue.cells().first());
        match clue.values().first() {
            Some(total) => say!(language, killer::cage, total, cell),
            None => say!(language, killer::cage_without_sum, cell),
        }
    }
}
