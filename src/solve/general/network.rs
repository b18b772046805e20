//! Rules compiled to checks, and which checks a change in each variable calls for.

use super::choice::Choice;
use super::derive::Facts;
use super::houses::{HOUSES, Spots};
use super::lanes::LANES;
use super::pairs::Pairs;
use super::sums::Equation;
use super::variable::{ByVariable, Variable};
use crate::board::{ByCell, Cell, CellSet, Digit, DigitSet, Size};
use crate::rules::{Rules, Sum, combinations};

/// The words of an [`Agenda`] that are for checks.
pub(super) const WORDS: usize = 3;
/// Any more checks than these share their bits.
pub(super) const CHECKS: usize = 64 * WORDS;

/// The checks that are waiting to be run, a bit for each.
pub(super) type Agenda = [u64; WORDS];
/// Any more cages than these are plain sums.
pub(super) const CHOICES: usize = 128;

/// What a change in one variable touches.
#[derive(Clone, Copy)]
pub(super) struct Links {
    pub(super) checks: Agenda,
    pub(super) spots: Spots,
}

pub(super) enum Check {
    Choice(Box<Choice>),
    Sum(Equation),
    /// One of [`Rules::constraints`], by its place there.
    Constraint(usize, Vec<Cell>),
    /// Two sets of cells hold the same digits.
    Alike([Vec<Cell>; 2]),
}

pub(super) struct Network {
    pub(super) rules: Rules,
    pub(super) size: Size,
    pub(super) peers: ByCell<CellSet>,
    /// The first as many as there are digits are a house's cells.
    houses: Vec<(CellSet, [Cell; Cell::STRIDE])>,
    pub(super) pairs: Option<Pairs>,
    /// Those of the rules themselves, and then those that only follow from them.
    pub(super) checks: Vec<Check>,
    pub(super) stated_checks: usize,
    choices: usize,
    pub(super) stated_choices: usize,
    /// The bits of an agenda's first word that stand for a choice and nothing else.
    pub(super) choice_checks: u64,
    pub(super) links: ByVariable<Links>,
    /// A bit for each house of a cell.
    pub(super) houses_of: ByCell<u64>,
    /// The peers of each cell in turn, and where those of each start and end.
    peer_lists: Vec<Cell>,
    peer_spans: ByCell<(u16, u16)>,
}

impl Network {
    /// With `facts`, it is made for a long search: it has choices too.
    pub(super) fn new(rules: &Rules, facts: Option<Facts>) -> Box<Self> {
        let mut network = Box::new(Self {
            rules: rules.clone(),
            peers: ByCell::filled(CellSet::EMPTY),
            houses: Vec::with_capacity(rules.houses().len()),
            pairs: rules.has_conflicts().then(|| Pairs::new(rules)),
            checks: Vec::with_capacity(rules.sums().len() + rules.constraints().len()),
            stated_checks: 0,
            choices: 0,
            stated_choices: 0,
            choice_checks: 0,
            links: ByVariable::filled(Links { checks: [0; WORDS], spots: Spots::NONE }),
            houses_of: ByCell::filled(0),
            peer_lists: Vec::with_capacity(3 * rules.size().get() * rules.size().area()),
            peer_spans: ByCell::filled((0, 0)),
            size: rules.size(),
        });
        network.fill(rules, facts.is_some(), facts.unwrap_or_default());
        network
    }

    fn fill(&mut self, rules: &Rules, has_choices: bool, facts: Facts) {
        rules.cells().iter().for_each(|cell| self.peers[cell] = rules.peers(cell));
        rules.houses().iter().for_each(|house| self.add_house(house.cells()));
        for cells in facts.houses {
            self.add_house(cells);
            cells.iter().for_each(|cell| self.peers[cell] |= cells.without(cell));
        }
        let constraints = || rules.constraints().iter().map(|it| &it.0).enumerate();
        for (n, constraint) in constraints().filter(|it| !it.1.is_implied()) {
            let cells = constraint.cells();
            let sets = has_choices.then(|| constraint.digit_sets(rules.digits())).flatten();
            let choice = sets.and_then(|sets| self.new_choice(cells, &sets));
            self.add_check(choice.unwrap_or_else(|| Check::Constraint(n, cells.iter().collect())));
        }
        rules.sums().iter().for_each(|(sum, _)| self.add_sum(sum, has_choices));
        (self.stated_checks, self.stated_choices) = (self.checks.len(), self.choices);

        let implied = constraints().filter(|it| it.1.is_implied());
        for (n, constraint) in implied.take(CHECKS.saturating_sub(self.checks.len())) {
            self.add_check(Check::Constraint(n, constraint.cells().iter().collect()));
        }
        for sets in facts.alike.iter().take(CHECKS.saturating_sub(self.checks.len())) {
            self.add_check(Check::Alike(sets.map(|cells| cells.iter().collect())));
        }
        for sum in facts.sums.iter().take(CHECKS.saturating_sub(self.checks.len())) {
            self.add_sum(sum, true);
        }
        for cell in rules.cells() {
            let from = self.peer_lists.len() as u16;
            self.peers[cell].iter().for_each(|peer| self.peer_lists.push(peer));
            self.peer_spans[cell] = (from, self.peer_lists.len() as u16);
        }
    }

    fn add_house(&mut self, cells: CellSet) {
        let (house, mut list) = (self.houses.len(), [Cell::FIRST; Cell::STRIDE]);
        if house < HOUSES && !cells.iter().any(|cell| self.links[cell].spots.is_full()) {
            for (place, cell) in cells.iter().enumerate() {
                list[place] = cell;
                self.houses_of[cell] |= 1 << house;
                self.links[cell].spots.add(house, place, self.size.get());
            }
            self.houses.push((cells, list));
        }
    }

    fn add_sum(&mut self, sum: &Sum, may_choose: bool) {
        let cells: CellSet = sum.terms.iter().map(|term| term.0).collect();
        if sum.is_cage {
            cells.iter().for_each(|cell| self.peers[cell] |= cells.without(cell));
        }
        let is_mate = |&(cell, weight): &(Cell, i32)| {
            weight == 1 && cells.without(cell).is_subset(self.peers[cell])
        };
        let is_cage = may_choose && sum.terms.len() >= 3 && sum.terms.iter().all(is_mate);
        let sets = is_cage.then(|| {
            let sets = combinations(self.rules.digits(), sum.terms.len(), sum.total);
            sets.take(Digit::COUNT + 1).collect::<Vec<_>>()
        });
        let choice = sets.and_then(|sets| self.new_choice(cells, &sets));
        self.add_check(
            choice.unwrap_or_else(|| Check::Sum(Equation::new(sum, &self.peers, &self.rules))),
        );
    }

    fn new_choice(&mut self, cells: CellSet, sets: &[DigitSet]) -> Option<Check> {
        (sets.len() <= Digit::COUNT && self.choices < CHOICES).then(|| {
            self.choices += 1;
            Check::Choice(Box::new(Choice::new(Variable::choice(self.choices - 1), cells, sets)))
        })
    }

    fn add_check(&mut self, check: Check) {
        let n = self.checks.len();
        let (word, bit) = (n / 64 % WORDS, 1 << (n % 64));
        check.for_each_cell(|cell| self.links[cell].checks[word] |= bit);
        if word == 0 {
            self.choice_checks &= !bit;
        }
        if let Check::Choice(choice) = &check {
            self.links[choice.variable].checks[word] |= bit;
            self.choice_checks |= if n < 64 { bit } else { 0 };
        }
        self.checks.push(check);
    }

    /// Whether it has anything that a network without facts would lack.
    pub(super) fn is_richer(&self) -> bool {
        self.choices > 0
            || self.checks.len() > self.stated_checks
            || self.houses.len() > self.rules.houses().len()
    }

    #[inline]
    pub(super) fn cells_of(&self, house: usize) -> &[Cell] {
        &self.houses[house].1[..self.size.get()]
    }

    #[inline]
    pub(super) fn house_set(&self, house: usize) -> CellSet {
        self.houses[house].0
    }

    /// For each eight houses, their rows among a board's copies.
    #[inline]
    pub(super) fn blocks(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let side = self.size.get();
        (0..self.houses.len().div_ceil(LANES)).map(move |block| block * side..(block + 1) * side)
    }

    #[inline]
    pub(super) fn peers_of(&self, cell: Cell) -> &[Cell] {
        let (from, to) = self.peer_spans[cell];
        &self.peer_lists[from.into()..to.into()]
    }

    #[inline]
    pub(super) fn choice(&self, check: u16) -> &Choice {
        match &self.checks[usize::from(check)] {
            Check::Choice(choice) => choice,
            _ => unreachable!("only a choice gives its place as that of a choice"),
        }
    }
}

impl Check {
    #[inline]
    pub(super) fn for_each_cell(&self, visit: impl FnMut(Cell)) {
        match self {
            Self::Choice(choice) => choice.cells.iter().copied().for_each(visit),
            Self::Sum(equation) => equation.cells().for_each(visit),
            Self::Constraint(_, cells) => cells.iter().copied().for_each(visit),
            Self::Alike(sets) => sets.iter().flatten().copied().for_each(visit),
        }
    }
}
