//! A puzzle as it was read.

use std::sync::Arc;

use super::setting::Setting;
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, Notes, Size};
use crate::rules::{Clue, Rules, kinds};
use crate::scene::Scene;
use crate::text::without_controls;

const TITLE_LENGTH: usize = 80;
/// No classic puzzle has fewer.
pub(super) const FEWEST_GIVENS: usize = 17;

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
    /// What a setter's file holds besides.
    pub(crate) setting: Option<Arc<Setting>>,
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

    fn digits(self) -> DigitSet {
        match self {
            Self::Given(digit) | Self::Placed(digit) => DigitSet::of(digit),
            Self::Open(digits) => digits,
        }
    }

    /// A group of a pencil-mark grid, where a digit on its own is a filled cell.
    pub(super) fn of_group(digits: DigitSet) -> Self {
        digits.sole().map_or(Self::Open(digits), Self::Given)
    }
}

impl Entry {
    /// The entry of these cells, row by row, if there are 81.
    pub(super) fn of_cells(cells: impl IntoIterator<Item = Content>) -> Option<Self> {
        Self::of_size(Size::NINE, cells)
    }

    /// The entry of these cells, row by row, if they fill a board of this size and suit it.
    pub(super) fn of_size(size: Size, cells: impl IntoIterator<Item = Content>) -> Option<Self> {
        let mut entry = Self::from(Grid::empty(size));
        let mut cells = cells.into_iter();
        for cell in size.cells() {
            entry.put(cell, cells.next().filter(|it| it.digits().is_subset(size.digits()))?);
        }
        cells.next().is_none().then_some(entry)
    }

    /// Whether its source has said nothing of its rules.
    pub(super) fn is_bare(&self) -> bool {
        self.rules.is_plain() && self.setting.is_none()
    }

    /// The same entry with more clues.
    pub(crate) fn with(mut self, clues: Vec<Clue>) -> Self {
        if let Some(setting) = self.setting.as_mut().filter(|_| !clues.is_empty()) {
            let Setting { readings, is_as_read, proof, .. } = Arc::make_mut(setting);
            (*is_as_read, *proof) = (false, None);
            readings
                .iter_mut()
                .for_each(|reading| reading.rules = reading.rules.with(clues.clone()));
        }
        if !clues.is_empty() {
            self.rules = self.rules.with(clues);
        }
        self
    }

    /// The same entry under more rules, or the id of one that would need a layout that it lacks.
    pub(crate) fn under<'a>(self, ids: &[&'a str]) -> Result<Self, &'a str> {
        let clues = |&id: &&'a str| match kinds::from_id(id)
            .and_then(|it| it.everywhere(self.rules.size()))
        {
            Some(clues) => Ok(clues),
            None if id == "classic" || self.rules.kinds().any(|rule| rule.id() == id) => {
                Ok(Vec::new())
            }
            None => Err(id),
        };
        let clues: Vec<_> = ids.iter().map(clues).collect::<Result<_, _>>()?;
        Ok(self.with(clues.concat()))
    }

    /// The board with its setter's drawing and with `grid` on it, as far as any fog shows them.
    pub(crate) fn scene(&self, grid: Grid) -> Scene {
        let mut scene = Scene::of_grid(&self.rules, grid, self.givens.filled());
        scene.add_shapes(self.setting.iter().flat_map(|setting| setting.drawing.clone()));
        scene
    }

    /// Pencil marks in every cell, with too few digits for a puzzle, are the puzzle: a Sukaku.
    pub(super) fn or_sukaku(self) -> Self {
        let is_bare = self.rules.is_classic() && self.setting.is_none() && self.grid == self.givens;
        let (Some(notes), Some(rule)) =
            (self.notes.filter(|_| is_bare), kinds::from_id("candidates"))
        else {
            return self;
        };
        let open = self.givens.empty_cells();
        if self.givens.filled().len() >= FEWEST_GIVENS
            || open.iter().any(|cell| notes[cell].is_empty())
        {
            return self;
        }
        let limited = open.iter().filter(|&cell| notes[cell] != self.rules.digits());
        let clue =
            |cell| Clue::new(rule, [cell], notes[cell].iter().map(|digit| digit.get().into()));
        let clues = limited.map(clue).collect();
        self.with(clues)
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
            let title: String = without_controls(title?.trim()).take(TITLE_LENGTH).collect();
            Some(title.trim().to_owned()).filter(|title| !title.is_empty())
        });
        Self { title, ..self }
    }

    /// Whether `grid` holds every digit that this entry does.
    pub(super) fn leads_to(&self, grid: &Grid) -> bool {
        self.grid.size() == grid.size()
            && self.grid.placed().all(|placed| grid.get(placed.cell) == Some(placed.digit))
    }

    /// Whether `other` is this puzzle with more digits placed.
    pub(super) fn is_continued_by(&self, other: &Self) -> bool {
        let keeps = |given: Candidate| other.grid.get(given.cell) == Some(given.digit);
        // A few givens could agree with another puzzle's by chance.
        self.givens.size() == other.grid.size()
            && self.givens.placed().all(keeps)
            && self.givens != other.grid
            && self.givens.placed().count() * 5 > self.givens.size().area()
    }

    /// Whether `other` is only this puzzle finished.
    pub(super) fn is_solved_by(&self, other: &Self) -> bool {
        other.givens.is_full() && self.is_continued_by(other)
    }
}

impl From<Grid> for Entry {
    fn from(givens: Grid) -> Self {
        Self {
            rules: Rules::plain(givens.size()),
            givens,
            grid: givens,
            notes: None,
            title: None,
            setting: None,
        }
    }
}
