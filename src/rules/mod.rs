//! What a finished grid must obey. Everything that reasons about a board asks here.
//!
//! A puzzle's [`Rules`] are a size and a list of [`Clue`]s. Each clue belongs to a [`Rule`],
//! which declares what it means in terms that the rest of the program knows:
//!
//! | Part | Means | Who asks |
//! |---|---|---|
//! | houses | cells that hold every digit once | hidden singles, subsets, fish, strong links |
//! | peers | cells that must differ, with or without a house | notes, wings |
//! | conflicts | pairs of candidates that cannot both be true | notes, weak links |
//! | limits | the digits that one cell may hold at all | notes |
//! | sums and constraints | what is left | the solver, and their own techniques |
//!
//! So only the rules' own files, and the readers and writers, name a rule.

mod area;
mod breach;
mod clue;
mod combinations;
mod constraint;
mod crossing;
mod declaration;
mod deduction;
mod flaw;
pub(crate) mod kinds;
mod position;
mod reach;
mod scene;
mod sight;
mod sum;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub(crate) use area::{Area, Part};
pub(crate) use breach::{Breach, Cause};
pub(crate) use clue::{Clue, ClueId, Rule};
pub(crate) use combinations::combinations;
pub(crate) use constraint::{Constraint, Impossible};
pub(crate) use crossing::Crossing;
pub(crate) use declaration::{Conflict, Declaration};
pub(crate) use deduction::{Argument, ClueInPlay, Deduction, Words};
pub(crate) use flaw::Flaw;
pub(crate) use position::Position;
pub(crate) use reach::End;
pub(crate) use sight::Known;
pub(crate) use sum::Sum;

use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, House, HouseKind, Notes, Size};

use crate::text::{Language, say};

/// The rules of one puzzle. A clone shares them.
#[derive(Clone)]
pub(crate) struct Rules(Arc<Declaration>);

impl Rules {
    /// Rows, columns and boxes, and what `clues` add to those or put in their place.
    ///
    /// The order of the clues does not matter. Those that make no sense become [`Self::flaws`].
    pub(crate) fn new(size: Size, clues: impl IntoIterator<Item = Clue>) -> Self {
        let clues: Vec<_> = clues.into_iter().collect();
        if size == Size::NINE && clues.is_empty() {
            return Self::classic();
        }

        Self(Arc::new(Declaration::of(size, clues)))
    }

    /// Rows, columns and boxes alone.
    pub(crate) fn plain(size: Size) -> Self {
        Self::new(size, [])
    }

    /// Plain 9x9.
    pub(crate) fn classic() -> Self {
        thread_local! {
            // One for each thread, so that threads do not fight over its reference count.
            static CLASSIC: Rules = Rules(Arc::new(Declaration::of(Size::NINE, Vec::new())));
        }
        CLASSIC.with(Self::clone)
    }

    /// These rules and some more clues.
    pub(crate) fn with(&self, more: impl IntoIterator<Item = Clue>) -> Self {
        Self::new(self.size(), self.clues().iter().cloned().chain(more))
    }

    /// These rules less some of their clues.
    pub(crate) fn without(&self, is_gone: impl Fn(&Clue) -> bool) -> Self {
        Self::new(self.size(), self.clues().iter().filter(|clue| !is_gone(clue)).cloned())
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.0.size
    }

    #[inline]
    pub(crate) fn cells(&self) -> CellSet {
        self.size().cells()
    }

    #[inline]
    pub(crate) fn digits(&self) -> DigitSet {
        self.size().digits()
    }

    /// In the order of [`kinds::ALL`], then by their cells.
    pub(crate) fn clues(&self) -> &[Clue] {
        &self.0.clues
    }

    pub(crate) fn clue(&self, id: ClueId) -> &Clue {
        &self.0.clues[id.0]
    }

    pub(crate) fn clue_ids(&self) -> impl Iterator<Item = ClueId> + use<> {
        (0..self.clues().len()).map(ClueId)
    }

    /// The rules that have a clue here, each once.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &'static dyn Rule> + '_ {
        self.clues().chunk_by(|a, b| a.is(b.rule())).map(|alike| alike[0].rule())
    }

    /// Whether they are rows, columns and boxes alone, on a board of any size.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.clues().is_empty()
    }

    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.size() == Size::NINE && self.is_plain()
    }

    /// Whether houses are all that there is to obey. Then two digits can trade places wherever
    /// every house keeps both, which is what arguments from uniqueness rest on.
    #[inline]
    pub(crate) fn has_only_houses(&self) -> bool {
        let Declaration { apart, sums, constraints, limits, conflicts, .. } = &*self.0;
        apart.is_empty()
            && sums.is_empty()
            && constraints.is_empty()
            && limits.is_empty()
            && conflicts.is_none()
            && self.known() == Known::Whole
    }

    /// What is wrong with the clues themselves. With any flaw there is no solution.
    pub(crate) fn flaws(&self) -> &[Flaw] {
        &self.0.flaws
    }

    /// Rows, then columns, then regions, then the others.
    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.0.houses
    }

    #[inline]
    pub(crate) fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        let from = self.houses().partition_point(|house| house.kind() < kind);
        &self.houses()[from..self.houses().partition_point(|house| house.kind() <= kind)]
    }

    /// Each house with its cells as a list, which is quicker to go through than a set.
    #[inline]
    pub(crate) fn listed_houses(&self) -> impl DoubleEndedIterator<Item = (&House, &[Cell])> {
        let side = self.size().get();
        let members = move |n: usize| &self.0.members[n * side..][..side];
        self.houses().iter().enumerate().map(move |(n, house)| (house, members(n)))
    }

    /// The rows, then the columns.
    #[inline]
    pub(crate) fn lines(&self) -> &[House] {
        &self.houses()[..2 * self.size().get()]
    }

    /// The boxes, or the pieces in their place. A board may have neither.
    pub(crate) fn regions(&self) -> &[House] {
        self.0.regions()
    }

    /// The houses that are neither lines nor regions, such as diagonals.
    #[inline]
    pub(crate) fn extra_houses(&self) -> &[House] {
        &self.houses()[self.lines().len() + self.0.region_count..]
    }

    /// Its row, its column, its region if it has one, then any others.
    #[inline]
    pub(crate) fn houses_of(&self, cell: Cell) -> &[House] {
        let (start, end) = self.0.membership_spans[cell];
        &self.0.memberships[start as usize..end as usize]
    }

    #[inline]
    pub(crate) fn row_of(&self, cell: Cell) -> House {
        self.houses()[cell.y()]
    }

    #[inline]
    pub(crate) fn column_of(&self, cell: Cell) -> House {
        self.houses()[self.size().get() + cell.x()]
    }

    #[inline]
    pub(crate) fn region_of(&self, cell: Cell) -> Option<House> {
        self.houses_of(cell).get(2).copied().filter(|house| house.is_region())
    }

    /// The houses that hold every one of `cells`, in the order of [`Self::houses`].
    #[inline]
    pub(crate) fn common_houses(&self, cells: CellSet) -> impl Iterator<Item = House> + Clone {
        let houses = cells.first().map_or(&[][..], |first| self.houses_of(first));
        houses.iter().filter(move |house| cells.is_subset(house.cells())).copied()
    }

    /// The other cells that cannot hold the same digit as `cell`.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell]
    }

    #[inline]
    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.0.peers[one].contains(other)
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |all, cell| all & self.peers(cell))
    }

    /// The cells that see at least one of `cells`.
    #[inline]
    pub(crate) fn seen_from(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The sets of cells that must all differ without being a house, such as cages.
    pub(crate) fn apart(&self) -> &[(CellSet, ClueId)] {
        &self.0.apart
    }

    /// What each digit in `cell` bars from other cells, beyond that peers differ.
    #[inline]
    pub(crate) fn conflicts_of(&self, cell: Cell) -> &[Conflict] {
        self.0.conflicts.as_ref().map_or(&[], |all| &all[cell])
    }

    #[inline]
    pub(crate) fn has_conflicts(&self) -> bool {
        self.0.conflicts.is_some()
    }

    /// The candidates that `candidate` bars by [`Self::conflicts_of`]. One may come twice.
    #[inline]
    pub(crate) fn barred_by(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        self.conflicts_of(candidate.cell).iter().flat_map(move |conflict| {
            let barred = conflict.barred[candidate.digit].iter();
            barred.map(|digit| Candidate::new(conflict.other, digit))
        })
    }

    /// All that placing `candidate` rules out in other cells.
    pub(crate) fn ruled_out_by(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let peers = self.peers(candidate.cell).iter();
        peers
            .map(move |peer| Candidate::new(peer, candidate.digit))
            .chain(self.barred_by(candidate))
    }

    /// The digits that `cell` may hold, whatever the other cells do.
    #[inline]
    pub(crate) fn limit(&self, cell: Cell) -> DigitSet {
        self.0.possible[cell]
    }

    pub(crate) fn sums(&self) -> &[(Sum, ClueId)] {
        &self.0.sums
    }

    /// The constraints that are not [`Self::sums`].
    pub(crate) fn constraints(&self) -> &[(Box<dyn Constraint>, ClueId)] {
        &self.0.constraints
    }

    /// The sums and the other constraints alike.
    pub(crate) fn all_constraints(&self) -> impl Iterator<Item = (&dyn Constraint, ClueId)> {
        let sums = self.sums().iter().map(|(sum, clue)| (sum as &dyn Constraint, *clue));
        sums.chain(self.constraints().iter().map(|(other, clue)| (&**other, *clue)))
    }

    /// For each empty cell of `grid`, the digits that neither its limit nor any one placed digit
    /// rules out. What sums and constraints rule out takes a deduction.
    pub(crate) fn allowed(&self, grid: &Grid) -> Notes {
        let mut notes = self.0.possible;
        for placed in grid.placed() {
            notes[placed.cell] = DigitSet::EMPTY;
            self.ruled_out_by(placed).for_each(|it| notes[it.cell].remove(it.digit));
        }
        notes
    }

    /// "Killer X", "Jigsaw 6x6", "Classic"
    pub(crate) fn name(&self, language: Language) -> String {
        name(self.size(), |rule| self.kinds().any(|own| own == rule), language)
    }
}

/// What a kind of puzzle is called, by its size and the rules that it `has`.
pub(crate) fn name(
    size: Size,
    has: impl Fn(&'static dyn Rule) -> bool,
    language: Language,
) -> String {
    let rules = kinds::ALL.iter().filter(|&&rule| has(rule));
    let mut words: Vec<_> = rules.map(|rule| rule.name(language).to_owned()).collect();
    words.extend((size != Size::NINE).then(|| size.to_string()));
    if words.is_empty() { say!(language, rules::classic) } else { words.join(" ") }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.size(), self.clues(), self.known())
                == (other.size(), other.clues(), other.known())
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.size(), self.clues())
    }
}
