//! A puzzle that is being typed in from paper, whole or not.

use crate::board::{Cell, CellSet, Digit, Grid, Size};
use crate::format::share;
use crate::generate::Dealer;
use crate::logic::Cancel;
use crate::puzzle::Diagnosis;
use crate::rules::kinds::{Jigsaw, Killer};
use crate::rules::{Clue, Rule, Rules};
use crate::solve::{Budget, Solver, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) givens: Grid,
    rules: Rules,
    /// The number that each cell's region was typed as. The rules know only the shapes.
    regions: Grid,
}

impl Draft {
    pub(crate) fn new(rules: Rules, givens: Grid) -> Self {
        let (size, mut regions) = (rules.size(), Grid::empty(rules.size()));
        let pieces = rules.clues().iter().filter(|clue| clue.is(&Jigsaw));
        for (piece, number) in pieces.zip(size.digits()) {
            (piece.cell_set() & size.cells()).iter().for_each(|it| regions.set(it, Some(number)));
        }
        Self { givens, rules, regions }
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self::new(Rules::plain(size), Grid::empty(size))
    }

    /// Reads what [`Self::line`] wrote.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let plain = |givens: Grid| (Rules::plain(givens.size()), givens);
        let (rules, givens) = share::decode(line).or_else(|| line.parse().ok().map(plain))?;
        Some(Self::new(rules, givens))
    }

    /// Its givens or, if it has clues, its share code.
    pub(crate) fn line(&self) -> String {
        match self.rules.is_plain() {
            true => self.givens.to_string(),
            false => share::encode(&self.rules, &self.givens),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn size(&self) -> Size {
        self.rules.size()
    }

    pub(crate) fn regions(&self) -> &Grid {
        &self.regions
    }

    /// Whether no cell has been given a digit, a region or a clue.
    pub(crate) fn is_blank(&self) -> bool {
        let is_general = |rule: &'static dyn Rule| rule.everywhere(self.size()).is_some();
        self.givens.filled().is_empty() && self.rules.kinds().all(is_general)
    }

    fn cages(&self) -> impl Iterator<Item = &Clue> {
        self.rules.clues().iter().filter(|clue| clue.is(&Killer))
    }

    pub(crate) fn caged(&self) -> CellSet {
        self.cages().fold(CellSet::EMPTY, |all, cage| all | cage.cell_set())
    }

    pub(crate) fn cage_at(&self, cell: Cell) -> Option<CellSet> {
        self.cages().map(Clue::cell_set).find(|cells| cells.contains(cell))
    }

    fn replace(&mut self, is_old: impl Fn(&Clue) -> bool, new: impl IntoIterator<Item = Clue>) {
        let kept = self.rules.clues().iter().filter(|clue| !is_old(clue)).cloned();
        self.rules = Rules::new(self.size(), kept.chain(new));
    }

    /// Removes the cages that `cells` touch and, if there is a `total`, makes a cage of them.
    pub(crate) fn set_cage(&mut self, cells: CellSet, total: Option<u16>) {
        let is_in_the_way = |clue: &Clue| clue.is(&Killer) && clue.cell_set().intersects(cells);
        self.replace(is_in_the_way, total.map(|total| Killer::cage(cells, Some(total))));
    }

    /// Gives a clue another number in place of its sum.
    pub(crate) fn correct_sum(&mut self, clue: &Clue, meant: u16) {
        let corrected = Clue::new(clue.rule(), clue.cells().iter().copied(), [meant]);
        self.replace(|other| other == clue, [corrected]);
    }

    /// Moves `cells` to a region, or out of any. What the other regions leave is the last one.
    pub(crate) fn set_region(&mut self, cells: CellSet, number: Option<Digit>) {
        cells.iter().for_each(|cell| self.regions.set(cell, number));
        let size = self.size();
        let is_unfinished = |&other: &Digit| self.regions.cells_of(other).len() != size.get();
        let unfinished: Vec<_> = size.digits().iter().filter(is_unfinished).collect();
        if let (&[last], Some(_)) = (&unfinished[..], number) {
            self.regions.empty_cells().iter().for_each(|cell| self.regions.set(cell, Some(last)));
        }
        let pieces = size.digits().iter().map(|number| self.regions.cells_of(number));
        let pieces: Vec<_> = pieces.filter(|it| !it.is_empty()).map(Jigsaw::region).collect();
        self.replace(|clue| clue.is(&Jigsaw), pieces);
    }

    /// Changes to the next of the rules that need no layout, and after the last to none.
    pub(crate) fn turn_rule(&mut self) {
        let size = self.size();
        let all: Vec<_> = Dealer::rules().filter(|rule| rule.everywhere(size).is_some()).collect();
        let now = all.iter().rposition(|&rule| self.rules.kinds().any(|own| own == rule));
        let next = all.get(now.map_or(0, |now| now + 1)).and_then(|rule| rule.everywhere(size));
        self.replace(|clue| all.contains(&clue.rule()), next.unwrap_or_default());
    }

    /// The cells that still lack a region, once any has one.
    pub(crate) fn without_region(&self) -> CellSet {
        self.left_by(self.regions.filled())
    }

    /// The cells that still lack a cage, once any has one.
    pub(crate) fn without_cage(&self) -> CellSet {
        self.left_by(self.caged())
    }

    fn left_by(&self, done: CellSet) -> CellSet {
        if done.is_empty() { done } else { self.size().cells() - done }
    }

    /// Whether so little has been typed that having many solutions is no fault. No classic puzzle
    /// has givens in a fifth of its cells or fewer.
    pub(crate) fn is_barely_begun(&self) -> bool {
        self.givens.filled().len() * 5 <= self.size().area() && self.caged() != self.size().cells()
    }

    /// Nothing while there is only more to type, or if the work is cancelled.
    pub(crate) fn diagnose(&self, cancel: &Cancel) -> Option<Diagnosis> {
        if !self.without_region().is_empty() {
            return None;
        }
        let mut budget = Budget::unlimited().cancelled_by(cancel);
        match Solver::new(&self.rules).verdict(&self.givens, &mut budget).ok()? {
            Verdict::Multiple(..) if self.is_barely_begun() => None,
            verdict => Some(Diagnosis::until(&self.rules, &self.givens, verdict, cancel)),
        }
    }
}
