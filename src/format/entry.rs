//! A puzzle as it was read.

use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, Notes, Size};
use crate::rules::Rules;

const TITLE_LENGTH: usize = 80;

/// One puzzle as it was read, with whatever the player had added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) rules: Rules,
    pub(crate) givens: Grid,
    /// The givens and the digits that the player had placed.
    pub(crate) grid: Grid,
    /// The player's candidates, if the source held any. An empty set means none noted.
    pub(crate) notes: Option<Notes>,
    /// Free of control characters.
    pub(crate) title: Option<String>,
}

/// What a source says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Given(Digit),
    Placed(Digit),
    /// An empty cell and its candidates.
    Open(DigitSet),
}

impl Content {
    pub(super) const BLANK: Self = Self::Open(DigitSet::EMPTY);

    /// A group of a pencil-mark grid, where a digit on its own is a filled cell.
    pub(super) fn of_group(digits: DigitSet) -> Self {
        digits.sole().map_or(Self::Open(digits), Self::Given)
    }
}

impl Entry {
    /// The entry of these cells, row by row, if there are 81.
    pub(super) fn of_cells(cells: impl IntoIterator<Item = Content>) -> Option<Self> {
        let mut entry = Self::from(Grid::empty(Size::NINE));
        let mut cells = cells.into_iter();
        for cell in Size::NINE.cells().iter() {
            entry.put(cell, cells.next()?);
        }
        cells.next().is_none().then_some(entry)
    }

    /// Sets a cell, unless it holds a given.
    pub(super) fn put(&mut self, cell: Cell, content: Content) {
        if self.givens.get(cell).is_some() {
            return;
        }
        let (digit, noted) = match content {
            Content::Given(digit) | Content::Placed(digit) => (Some(digit), DigitSet::EMPTY),
            Content::Open(noted) => (None, noted),
        };
        self.givens.set(cell, digit.filter(|_| matches!(content, Content::Given(_))));
        self.grid.set(cell, digit);
        if self.notes.is_some() || !noted.is_empty() {
            self.notes.get_or_insert(Notes::EMPTY)[cell] = noted;
        }
    }

    /// Notes candidates in a cell, unless it is filled.
    pub(super) fn note(&mut self, cell: Cell, digits: DigitSet) {
        if self.grid.get(cell).is_none() {
            self.put(cell, Content::Open(digits));
        }
    }

    /// The same entry with this title, unless it has its own.
    pub(super) fn titled(self, title: Option<&str>) -> Self {
        let title = self.title.or_else(|| {
            let title: String = printable(title?.trim()).take(TITLE_LENGTH).collect();
            Some(title.trim().to_owned()).filter(|title| !title.is_empty())
        });
        Self { title, ..self }
    }

    /// Whether `grid` holds every digit that this entry does.
    pub(super) fn leads_to(&self, grid: &Grid) -> bool {
        self.grid.placed().all(|placed| grid.get(placed.cell) == Some(placed.digit))
    }

    /// Whether `other` is this puzzle with more digits placed.
    pub(super) fn is_continued_by(&self, other: &Self) -> bool {
        let keeps = |given: Candidate| other.grid.get(given.cell) == Some(given.digit);
        // A few givens could agree with another puzzle's by chance.
        self.givens.placed().all(keeps)
            && self.givens != other.grid
            && self.givens.placed().count() * 5 > 81
    }

    /// Whether `other` is only this puzzle finished.
    pub(super) fn is_solved_by(&self, other: &Self) -> bool {
        other.givens.is_full() && self.is_continued_by(other)
    }
}

impl From<Grid> for Entry {
    fn from(givens: Grid) -> Self {
        Self { rules: Rules::plain(givens.size()), givens, grid: givens, notes: None, title: None }
    }
}

/// Someone else's text with spaces in place of whatever could steer a terminal.
pub(crate) fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|symbol| if crate::text::steers(symbol) { ' ' } else { symbol })
}
