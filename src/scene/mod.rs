//! What a board shows, as plain data in board coordinates: roles, and no colours or sizes.
//!
//! Characters, pixels and paper are each a way to draw a [`Scene`], and none of them knows a rule
//! or a technique. The layers above add what they know: `logic` a position and a step's marks,
//! `game` the player's notes and colours.

mod backdrop;
mod drawing;
mod fog;
mod ink;
mod pieces;
mod shape;
mod tile;

pub(crate) use backdrop::Backdrop;
pub(crate) use drawing::{Drawing, Figure, Layer, Length, Point, Rgba};
pub(crate) use ink::{Hue, Ink};
pub(crate) use shape::{CellMark, EdgeMark, Margin, Shape, Stroke};
pub(crate) use tile::Tile;

use crate::board::{Candidate, Cell, CellSet, Digit, Grid, Notes};

/// A board and all that is written and marked on it. [`Scene::tile`] says what that comes to in
/// one cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) backdrop: Backdrop,
    pub(crate) givens: CellSet,
    pub(crate) grid: Grid,
    pub(crate) notes: Notes,
    pub(crate) corner: Notes,
    /// Those notes, of either kind, that are to be shown as breaking a rule.
    pub(crate) impossible: Notes,
    /// Entries that are only being tried.
    pub(crate) trial: CellSet,
    /// Digits that break a rule or are known to be wrong.
    pub(crate) flagged: CellSet,
    /// The cursor and the cells that it sees.
    pub(crate) peers: CellSet,
    /// Cells whose givens and shapes are hidden. What the player wrote there still shows.
    pub(crate) fog: CellSet,
    /// The digit that stands out wherever it is placed or noted.
    pub(crate) lit: Option<Digit>,
    pub(crate) cursor: Option<Cell>,
    /// Whether rows and columns are numbered, because words beside the board name cells.
    pub(crate) numbered: bool,
    /// How many notes a cell must have room for, because the player is being asked about them.
    pub(crate) notes_asked: usize,
    pub(crate) links: Vec<Link>,
    pub(crate) hatches: Vec<Hatch>,
    // In each of these, a later entry covers an earlier one.
    fills: Vec<(CellSet, Ink)>,
    chips: Vec<(Candidate, Ink)>,
    labels: Vec<(Cell, char)>,
}

/// An arrow from one candidate of a chain to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    /// "If not this, then that", drawn solid. A weak link, "if this, then not that", is dashed.
    pub(crate) strong: bool,
}

/// A straight line from a placed digit to a cell that it shuts out, in its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hatch {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

impl Hatch {
    /// With both ends.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let (first, last) = (self.from.min(self.to), self.from.max(self.to));
        (first.y()..=last.y())
            .flat_map(move |y| (first.x()..=last.x()).map(move |x| Cell::at(y, x)))
    }
}

impl Scene {
    /// Just digits.
    pub(crate) fn new(backdrop: Backdrop, grid: Grid, givens: CellSet) -> Self {
        Self {
            backdrop,
            givens,
            grid,
            notes: Notes::EMPTY,
            corner: Notes::EMPTY,
            impossible: Notes::EMPTY,
            trial: CellSet::EMPTY,
            flagged: CellSet::EMPTY,
            peers: CellSet::EMPTY,
            fog: CellSet::EMPTY,
            lit: None,
            cursor: None,
            numbered: false,
            notes_asked: 0,
            links: Vec::new(),
            hatches: Vec::new(),
            fills: Vec::new(),
            chips: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Tints cells, as one shape where they touch.
    pub(crate) fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, ink: Ink) {
        self.fills.push((cells.into_iter().collect(), ink));
    }

    /// Picks out one candidate, which then shows whether or not it is noted, or a placed digit.
    pub(crate) fn chip(&mut self, at: Candidate, ink: Ink) {
        self.chips.push((at, ink));
    }

    /// Gives a cell the letter that the words call it by.
    pub(crate) fn label(&mut self, cell: Cell, letter: char) {
        self.labels.push((cell, letter));
    }

    pub(crate) fn place_cursor(&mut self, cell: Cell, ink: Ink) {
        self.cursor = Some(cell);
        self.fill([cell], ink);
    }

    /// The cell to keep in view: the cursor's, else the last that was marked.
    pub(crate) fn focus(&self) -> Cell {
        let chipped = self.chips.last().map(|(at, _)| at.cell);
        let filled = || self.fills.iter().rev().find_map(|(cells, _)| cells.first());
        self.cursor.or(chipped).or_else(filled).unwrap_or(Cell::at(0, 0))
    }

    /// The topmost tint that all of `cells` have, for the gaps and lines between them.
    pub(crate) fn band(&self, cells: CellSet) -> Option<Ink> {
        let mut covered = [CellSet::EMPTY; Ink::ALL.len()];
        let completes = |&&(filled, ink): &&(CellSet, Ink)| {
            covered[ink as usize] |= filled;
            cells.is_subset(covered[ink as usize])
        };
        let mut touching = self.fills.iter().rev().filter(|(filled, _)| filled.intersects(cells));
        let shared = touching.find(completes).map(|&(_, ink)| ink);
        shared.or(cells.is_subset(self.peers).then_some(Ink::Peers))
    }
}
