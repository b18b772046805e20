//! A PDF booklet of puzzles, with their solutions at the back.
//!
//! Its own words are English, because its font has no Chinese.

mod layout;
mod page;

use std::io::{self, Write};

pub(crate) use layout::{Paper, PerPage};

use super::pdf::Document;
use super::{Colour, Palette};
use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::scene::{Ink, Shape};
use crate::text::{Language, say};
use page::Page;

const LANGUAGE: Language = Language::ENGLISH;
/// Solutions are only looked up, so they can be small: so many across and down.
const SOLUTIONS: (usize, usize) = (3, 4);

/// A puzzle and what is printed above it.
pub(crate) struct Exhibit {
    pub(crate) puzzle: Puzzle,
    /// What the setter drew beyond the shapes of the rules.
    pub(crate) drawing: Vec<Shape>,
    /// There is none for a grid that is already full.
    pub(crate) rating: Option<Rating>,
    pub(crate) title: Option<String>,
}

pub(crate) struct Booklet {
    pub(crate) paper: Paper,
    pub(crate) per_page: PerPage,
    pub(crate) solutions: bool,
    /// For a light background. What plain sudoku needs of it is printed in black and grey.
    pub(crate) palette: Palette,
}

impl Booklet {
    /// Tells `progress` of each grid that is drawn.
    pub(crate) fn write(
        self,
        exhibits: &[Exhibit],
        out: impl Write,
        mut progress: impl FnMut(),
    ) -> io::Result<()> {
        let greys = [
            (Ink::Text, 0),
            (Ink::Given, 0),
            (Ink::BoxLine, 0),
            (Ink::Clue, 0),
            (Ink::CageLine, 50),
            (Ink::Entry, 100),
            (Ink::Faint, 100),
            (Ink::CellLine, 140),
        ];
        let grey = |palette: Palette, (ink, level)| palette.with(ink, Colour::grey(level));
        let palette = greys.into_iter().fold(self.palette, grey);
        let mut document = Document::new(out, self.paper.size())?;
        let title = say!(LANGUAGE, booklet::puzzles);
        let mut sections = vec![(title.clone(), self.per_page.columns_and_rows(), false)];
        sections
            .extend(self.solutions.then(|| (say!(LANGUAGE, booklet::solutions), SOLUTIONS, true)));
        for (heading, grid, solved) in sections {
            let mut numbers = 1..;
            for some in exhibits.chunks(grid.0 * grid.1) {
                let squares = page::squares(if solved { &[] } else { some }, self.paper, grid);
                let mut page = Page::new(self.paper, &palette, &heading, document.pages() + 1);
                let draw = if solved { Page::solution } else { Page::puzzle };
                for ((exhibit, square), number) in some.iter().zip(squares).zip(&mut numbers) {
                    draw(&mut page, square, number, exhibit);
                    progress();
                }
                document.page(&page.figures)?;
            }
        }
        document.finish(&title)
    }
}
