//! The candidates during a search, and following a change to its consequences.

use super::network::{Agenda, Check, HOUSES, Network, WORDS};
use super::sums::Scratch;
use crate::board::{ByCell, ByDigit, Cell, CellSet, Digit, DigitSet, Notes};
use crate::rules::Impossible;

/// What is saved at a guess, and brought back when it fails.
#[derive(Clone)]
pub(super) struct State {
    pub(super) open: Notes,
    /// The cells that have several digits, or whose peers have yet to hear of their one.
    pub(super) unsettled: CellSet,
    /// For each digit, cells that may still have it. It spares looking at the others.
    maybe: ByDigit<CellSet>,
    /// For each house, the digits that have been seen with two places, and with three.
    pub(super) cornered: [[DigitSet; 2]; HOUSES],
}

/// Where the latest dead end was met.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Cell(Cell),
    House(usize),
    Check(usize),
}

pub(super) struct Board<'a> {
    pub(super) network: &'a Network,
    pub(super) state: State,
    pub(super) culprit: Culprit,
    pub(super) scratch: Scratch,
    agenda: Agenda,
    /// The houses that have changed since they were last searched for cornered digits.
    stale_houses: u64,
    /// The cells that have changed since their pairs were last revised.
    changed: CellSet,
    /// A stack of the unsettled cells that are down to one digit.
    singles: [Cell; Cell::SLOTS + 1],
    single_count: usize,
}

#[inline]
pub(super) fn is_single(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) == 0
}

/// Takes the lowest bit out of `word`, and gives its place.
#[inline]
pub(super) fn pop_bit(word: &mut u64) -> Option<usize> {
    let place = (*word != 0).then(|| word.trailing_zeros() as usize)?;
    *word &= *word - 1;
    Some(place)
}

impl<'a> Board<'a> {
    /// A board on which everything is still to be looked at.
    pub(super) fn new(network: &'a Network, open: &Notes) -> Result<Self, Impossible> {
        let rules = &network.rules;
        let cells = rules.cells();
        let mut board = Self {
            network,
            state: State {
                open: ByCell::filled(DigitSet::EMPTY),
                unsettled: cells,
                maybe: ByDigit::filled(cells),
                cornered: [[DigitSet::EMPTY; 2]; HOUSES],
            },
            culprit: Culprit::Cell(Cell::FIRST),
            scratch: Scratch::new(rules.size()),
            agenda: Agenda::default(),
            stale_houses: 0,
            changed: cells,
            singles: [Cell::FIRST; Cell::SLOTS + 1],
            single_count: 0,
        };
        for cell in cells {
            board.set(cell, open[cell] & rules.limit(cell))?;
        }
        if rules.flaws().is_empty() { Ok(board) } else { Err(Impossible) }
    }

    /// Goes back to a state in which nothing was waiting to be looked at.
    pub(super) fn restore(&mut self, state: &State) {
        self.state.clone_from(state);
        (self.agenda, self.stale_houses) = (Agenda::default(), 0);
        (self.changed, self.single_count) = (CellSet::EMPTY, 0);
    }

    /// Takes from `cell` all but `digits`.
    #[inline]
    pub(super) fn keep(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Impossible> {
        let before = self.state.open[cell];
        if before.is_subset(digits) { Ok(()) } else { self.set(cell, before & digits) }
    }

    #[inline]
    fn set(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Impossible> {
        if digits.is_empty() {
            return Err(Impossible);
        }
        self.state.open[cell] = digits;
        self.agenda.add(&self.network.watchers[cell]);
        if self.network.pairs.is_some() {
            self.changed.insert(cell);
        }
        self.singles[self.single_count] = cell;
        self.single_count += usize::from(is_single(digits));
        Ok(())
    }

    /// Takes `digit` from all of `cells`.
    #[inline]
    pub(super) fn ban(&mut self, digit: Digit, cells: CellSet) -> Result<(), Impossible> {
        let suspects = cells & self.state.maybe[digit] & self.state.unsettled;
        self.state.maybe[digit] -= cells;
        // Which of them have the digit cannot be predicted, so they are listed without a branch.
        let mut count = 0u8;
        for cell in suspects {
            self.scratch.holders[usize::from(count)] = cell;
            count += u8::from(self.state.open[cell].contains(digit));
        }
        for n in 0..count {
            let cell = self.scratch.holders[usize::from(n)];
            self.set(cell, self.state.open[cell].without(digit))?;
        }
        Ok(())
    }

    /// One of `cells` holds `digit`, so no cell that sees all its places there can.
    #[inline]
    pub(super) fn point(&mut self, digit: Digit, cells: &[Cell]) -> Result<(), Impossible> {
        let mut places = 0;
        for (n, &cell) in cells.iter().enumerate() {
            places |= u64::from(self.state.open[cell].contains(digit)) << n;
        }
        if places.is_power_of_two() {
            return self.keep(cells[places.trailing_zeros() as usize], DigitSet::of(digit));
        }
        let first = pop_bit(&mut places).ok_or(Impossible)?;
        let mut seeing = self.network.peers[cells[first]];
        while let Some(n) = pop_bit(&mut places) {
            seeing &= self.network.peers[cells[n]];
        }
        self.ban(digit, seeing)
    }

    /// Runs the checks, the cheapest first, until none has more to take out.
    pub(super) fn propagate(&mut self) -> Result<(), Impossible> {
        loop {
            self.settle()?;
            if self.agenda.houses != 0 {
                let mut houses = std::mem::take(&mut self.agenda.houses);
                self.stale_houses |= houses;
                while let Some(house) = pop_bit(&mut houses) {
                    self.culprit = Culprit::House(house);
                    self.place_hidden_singles(house)?;
                }
            } else if self.agenda.checks != [0; WORDS] {
                self.run_checks()?;
            } else if let Some(house) = pop_bit(&mut self.stale_houses) {
                self.culprit = Culprit::House(house);
                self.point_from_house(house)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Tells peers of the cells that are down to one digit, and partners of any change.
    #[inline]
    fn settle(&mut self) -> Result<(), Impossible> {
        loop {
            while self.single_count > 0 {
                self.single_count -= 1;
                let cell = self.singles[self.single_count];
                self.culprit = Culprit::Cell(cell);
                self.state.unsettled.remove(cell);
                let digit = self.state.open[cell].first().ok_or(Impossible)?;
                self.ban(digit, self.network.peers[cell])?;
            }
            let Some(pairs) = self.network.pairs.as_ref().filter(|_| !self.changed.is_empty())
            else {
                return Ok(());
            };
            for cell in std::mem::take(&mut self.changed) {
                self.culprit = Culprit::Cell(cell);
                pairs.revise(cell, self)?;
            }
        }
    }

    /// One round of the checks that are waiting.
    fn run_checks(&mut self) -> Result<(), Impossible> {
        let checks = &self.network.checks;
        for word in 0..WORDS {
            let mut waiting = self.agenda.checks[word];
            while let Some(bit) = pop_bit(&mut waiting) {
                self.agenda.checks[word] &= !(1 << bit);
                let mut n = word * 64 + bit;
                while let Some(check) = checks.get(n) {
                    self.culprit = Culprit::Check(n);
                    self.run(check)?;
                    self.settle()?;
                    n += WORDS * 64;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn run(&mut self, check: &Check) -> Result<(), Impossible> {
        match check {
            Check::Sum(equation) => equation.narrow(self),
            Check::Constraint(n, cells) => {
                let mut narrowed = self.state.open;
                self.network.rules.constraints()[*n].0.narrow(&mut narrowed)?;
                cells.iter().try_for_each(|&cell| self.keep(cell, narrowed[cell]))
            }
            Check::Alike(sets) => self.match_digits(sets),
        }
    }
}
