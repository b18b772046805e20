//! A drawing that is being read: what is left of it, and the rules so far.

use super::marks::{Label, Patch, Path};
use super::prose::Prose;
use crate::board::{Cell, CellSet, Grid, Size};
use crate::format::{CLUE_LENGTH, CLUE_LIMIT};
use crate::rules::{Clue, Rules, kinds};
use crate::scene::Shape;

/// Each guess builds the rules anew, so a drawing gets only so many.
const MOST_GUESSES: usize = 300;
/// A solution obeys these by chance, or obeys them because of some other rule.
const NEED_PROSE: [&str; 7] =
    ["killer", "clone", "odd-even", "extra-region", "minimum", "maximum", "between"];
/// Clues on so many cells are enough to show their rule without the prose.
const CELLS_WITHOUT_PROSE: usize = 8;

/// The cells and numbers of a clue.
pub(super) type Guess = (Vec<Cell>, Vec<u16>);

pub(super) struct Sketch<'a> {
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) prose: Prose,
    solution: &'a Grid,
    shapes: &'a [Shape],
    is_taken: Vec<bool>,
    guesses: usize,
    /// Marks may mean what the prose does not seem to say.
    is_past_prose: bool,
}

impl<'a> Sketch<'a> {
    pub(super) fn new(
        rules: &Rules,
        shapes: &'a [Shape],
        prose: Prose,
        solution: &'a Grid,
    ) -> Self {
        let (size, is_taken) = (rules.size(), vec![false; shapes.len()]);
        let (rules, guesses, is_past_prose) = (rules.clone(), 0, false);
        Self { size, rules, prose, solution, shapes, is_taken, guesses, is_past_prose }
    }

    /// From now on the solution alone may vouch for a rule, as setters find ever new words.
    pub(super) fn look_past_prose(&mut self) {
        self.is_past_prose = true;
    }

    /// Whether a mark may mean this rule.
    pub(super) fn allows(&self, rule: &str) -> bool {
        self.prose.allows(rule) || (self.is_past_prose && !NEED_PROSE.contains(&rule))
    }

    /// The solution's digit in a cell.
    pub(super) fn digit(&self, cell: Cell) -> u16 {
        self.solution.get(cell).map_or(0, |digit| digit.get().into())
    }

    /// The shapes that are not yet explained, each with its number.
    pub(super) fn shapes(&self) -> impl Iterator<Item = (usize, &'a Shape)> + '_ {
        self.shapes.iter().enumerate().filter(|&(at, _)| !self.is_taken[at])
    }

    pub(super) fn rest(&self) -> Vec<Shape> {
        self.shapes().map(|(_, shape)| shape.clone()).collect()
    }

    pub(super) fn paths(&self) -> Vec<Path> {
        self.shapes().filter_map(|(at, shape)| Path::of(self.size, at, shape)).collect()
    }

    /// The paths that have been read as rules.
    pub(super) fn taken_paths(&self) -> Vec<Path> {
        let taken = self.shapes.iter().enumerate().filter(|&(at, _)| self.is_taken[at]);
        taken.filter_map(|(at, shape)| Path::of(self.size, at, shape)).collect()
    }

    pub(super) fn patches(&self) -> Vec<Patch> {
        self.shapes().filter_map(|(at, shape)| Patch::of(at, shape)).collect()
    }

    pub(super) fn labels(&self) -> Vec<Label<'a>> {
        self.shapes().filter_map(|(at, shape)| Label::of(at, shape)).collect()
    }

    pub(super) fn erase(&mut self, shapes: impl IntoIterator<Item = usize>) {
        shapes.into_iter().for_each(|at| self.is_taken[at] = true);
    }

    /// Takes shapes as clues of one rule if the solution obeys them all, and says whether it did.
    pub(super) fn take(
        &mut self,
        id: &str,
        guesses: impl IntoIterator<Item = Guess>,
        shapes: impl IntoIterator<Item = usize>,
    ) -> bool {
        let Some(rule) = kinds::from_id(id) else { return false };
        let clues = guesses.into_iter().map(|(cells, values)| Clue::new(rule, cells, values));
        let clues: Vec<_> = clues.collect();
        let cells = clues.iter().fold(CellSet::EMPTY, |all, clue| all | clue.cell_set());
        let is_taken =
            (!self.is_past_prose || cells.len() >= CELLS_WITHOUT_PROSE) && self.take_clues(clues);
        if is_taken {
            self.erase(shapes);
        }
        is_taken
    }

    pub(super) fn take_everywhere(&mut self, id: &str) {
        if let Some(rule) = kinds::from_id(id) {
            self.take_clues(rule.everywhere(self.size).unwrap_or_else(|| vec![Clue::bare(rule)]));
        }
    }

    pub(super) fn take_clues(&mut self, clues: Vec<Clue>) -> bool {
        self.guesses += usize::from(!clues.is_empty());
        let fits = self.rules.clues().len() + clues.len() <= CLUE_LIMIT
            && clues.iter().all(|clue| clue.cells().len().max(clue.values().len()) <= CLUE_LENGTH);
        if clues.is_empty() || !fits || self.guesses > MOST_GUESSES {
            return false;
        }
        let more = Some(self.rules.with(clues)).filter(|more| more.are_obeyed_by(self.solution));
        more.map(|more| self.rules = more).is_some()
    }
}

/// The items in groups that have the same look.
pub(super) fn alike<T, Look: PartialEq>(
    items: impl IntoIterator<Item = T>,
    look: impl Fn(&T) -> Look,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| look(&group[0]) == look(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
