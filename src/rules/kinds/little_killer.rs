//! Little killers: a number outside the board is the total of the diagonal that it points along.

use super::outside;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Clue, ClueInPlay, Declaration, End, Rule, Rules};
use crate::scene::Shape;
use crate::text::{Language, say};

/// A clue is a diagonal from the number's side inwards, and its total. Digits may repeat.
pub(crate) struct LittleKiller;

impl LittleKiller {
    /// As rows down and columns across.
    pub(crate) const HEADINGS: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

    pub(crate) fn diagonal(cells: &[Cell], total: u16) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [total])
    }
}

impl Rule for LittleKiller {
    fn id(&self) -> &'static str {
        "little-killer"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let standing = outside::place_and_heading(clue, board.size(), Self::HEADINGS);
        let (Some(_), &[total]) = (standing, clue.values()) else { return board.malformed() };
        let (least, most) = (clue.cells().len(), clue.cells().len() * board.size().get());
        if !(least..=most).contains(&total.into()) {
            board
                .flaw(move |clue, language| say!(language, rules::out_of_reach, clue, least, most));
        }
        board.add_up(clue.cells().iter().map(|&cell| (cell, 1)), total.into());
    }

    /// There is no fog in the margin.
    fn glimpse(&self, clue: &Clue, _: CellSet, _: &Rules) -> Vec<Clue> {
        vec![clue.clone()]
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let text = clue.values().first().map(u16::to_string).unwrap_or_default();
        let standing = outside::place_and_heading(clue, size, Self::HEADINGS);
        Vec::from_iter(standing.map(|(at, to)| Shape::Outside { at, text, towards: Some(to) }))
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (cells, &[total]) = (play.clue.cell_set(), play.clue.values()) else { return };
        for end in End::BOTH.into_iter().filter(|_| (cells & play.position.empty_cells()).len() > 1)
        {
            play.limit_by_slack((cells, end), total.into(), |clue, language| {
                say!(language, little_killer::repeats, clue = clue.name(language))
            });
        }
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let [from, to] = [clue.cells().first(), clue.cells().last()].map(|end| language.and(end));
        say!(language, little_killer::diagonal, total = language.and(clue.values()), from, to)
    }
}
