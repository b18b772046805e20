//! Rules compiled to checks, and which checks a change in each cell calls for.

use super::derive::Facts;
use super::pairs::Pairs;
use super::sums::Equation;
use crate::board::{ByCell, Cell, CellSet};
use crate::rules::Rules;

/// The houses that are searched for hidden digits. Any more are still kept, by their peers.
pub(super) const HOUSES: usize = 64;
/// The words of an [`Agenda`] that are for checks.
pub(super) const WORDS: usize = 3;

/// What is waiting to be looked at, a bit for each. Checks share bits if there are very many.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Agenda {
    pub(super) houses: u64,
    pub(super) checks: [u64; WORDS],
}

impl Agenda {
    #[inline]
    pub(super) fn add(&mut self, more: &Self) {
        self.houses |= more.houses;
        self.checks = std::array::from_fn(|word| self.checks[word] | more.checks[word]);
    }
}

pub(super) enum Check {
    Sum(Equation),
    /// One of [`Rules::constraints`], by its place there.
    Constraint(usize, Vec<Cell>),
    /// Two sets of cells hold the same digits.
    Alike([Vec<Cell>; 2]),
}

pub(super) struct House {
    pub(super) cells: CellSet,
    /// The first as many as there are digits are its cells.
    pub(super) list: [Cell; Cell::STRIDE],
}

pub(super) struct Network {
    pub(super) rules: Rules,
    pub(super) peers: ByCell<CellSet>,
    pub(super) houses: Vec<House>,
    pub(super) pairs: Option<Pairs>,
    pub(super) checks: Vec<Check>,
    pub(super) watchers: ByCell<Agenda>,
}

impl Network {
    pub(super) fn new(rules: &Rules, facts: Facts) -> Self {
        let mut peers = ByCell::filled(CellSet::EMPTY);
        rules.cells().iter().for_each(|cell| peers[cell] = rules.peers(cell));
        let cages = rules.sums().iter().filter(|(sum, _)| sum.is_cage).map(|(sum, _)| sum);
        let cages = cages.map(|sum| sum.terms.iter().map(|term| term.0).collect::<CellSet>());
        for cells in cages.chain(facts.houses.iter().copied()) {
            cells.iter().for_each(|cell| peers[cell] |= cells.without(cell));
        }

        let houses = rules.houses().iter().map(|house| house.cells()).chain(facts.houses);
        let houses: Vec<_> = houses.take(HOUSES).map(House::new).collect();

        let stated = rules.sums().iter().map(|(sum, _)| sum);
        let sums = stated.chain(&facts.sums).map(|sum| Check::Sum(Equation::new(sum, &peers)));
        let constraints = rules.constraints().iter().enumerate();
        let constraints =
            constraints.map(|(n, (it, _))| Check::Constraint(n, it.cells().iter().collect()));
        let alike = facts.alike.iter().map(|sets| Check::Alike(sets.map(|it| it.iter().collect())));
        let checks: Vec<_> = constraints.chain(sums).chain(alike).collect();

        let mut watchers = ByCell::filled(Agenda::default());
        for (n, house) in houses.iter().enumerate() {
            house.list[..rules.size().get()].iter().for_each(|&it| watchers[it].houses |= 1 << n);
        }
        for (n, check) in checks.iter().enumerate() {
            check.for_each_cell(|cell| watchers[cell].checks[n / 64 % WORDS] |= 1 << (n % 64));
        }
        let pairs = rules.has_conflicts().then(|| Pairs::new(rules));
        Self { rules: rules.clone(), peers, houses, pairs, checks, watchers }
    }
}

impl House {
    fn new(cells: CellSet) -> Self {
        let mut list = [Cell::FIRST; Cell::STRIDE];
        list.iter_mut().zip(cells).for_each(|(place, cell)| *place = cell);
        Self { cells, list }
    }
}

impl Check {
    pub(super) fn for_each_cell(&self, visit: impl FnMut(Cell)) {
        match self {
            Self::Sum(equation) => equation.cells().for_each(visit),
            Self::Constraint(_, cells) => cells.iter().copied().for_each(visit),
            Self::Alike(sets) => sets.iter().flatten().copied().for_each(visit),
        }
    }
}
