//! The candidates during a search, and following a change to its consequences.

use super::clauses::Clauses;
use super::houses::{Copies, HOUSES};
use super::lanes::{LANES, Lanes};
use super::network::{Agenda, CHECKS, CHOICES, Check, Network, WORDS};
use super::reason::{Change, Reason};
use super::usage::Usage;
use super::variable::{ANY, Literal, Open, Variable, is_single, pop_bit};
use crate::board::{ByDigit, Cell, CellSet, Digit, DigitSet, Notes};
use crate::rules::Impossible;

/// What is saved at a guess, and brought back when it fails.
#[derive(Clone)]
pub(super) struct State {
    pub(super) open: Open,
    /// The cells that have several digits, or whose peers have yet to hear of their one.
    pub(super) unsettled: CellSet,
    /// For each digit, cells that may still have it. It spares looking at the others.
    maybe: ByDigit<CellSet>,
    /// For each house, the digits that have been seen with two places, and with three.
    pub(super) cornered: [[Lanes; 2]; HOUSES / LANES],
    /// For each choice, the digits that it has pointed with, by how many places they had.
    pub(super) pointed: [[DigitSet; 2]; CHOICES],
}

/// A guess, and how to take it back.
pub(super) struct Fork {
    pub(super) before: State,
    /// The length of the trail then.
    pub(super) changes: usize,
    pub(super) guess: Literal,
    /// Whether its opposite has been searched already.
    pub(super) is_second: bool,
}

/// Every failure leaves some variable without a value, as the last change of the trail.
pub(super) struct Board<'a> {
    pub(super) network: &'a Network,
    pub(super) state: State,
    pub(super) trail: Vec<Change>,
    pub(super) forks: Vec<Fork>,
    pub(super) usage: Usage,
    pub(super) copies: Copies,
    /// The rows of `copies` that are in use, as they were at each fork.
    saved_copies: Vec<Lanes>,
    rows: usize,
    waiting: Waiting,
    /// A queue of the unsettled cells that are down to one digit.
    singles: [Cell; Variable::COUNT],
    /// Room to work in, which is too large to clear for each use.
    holders: [Cell; Cell::SLOTS],
    notes: Notes,
}

/// What has changed and has not been followed up.
#[derive(Default)]
struct Waiting {
    agenda: Agenda,
    singles: std::ops::Range<usize>,
    /// How much of the trail each of these has seen.
    hidden_singles: usize,
    pointing: usize,
    pairs: usize,
    clauses: usize,
}

impl<'a> Board<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let cells = network.rules.cells();
        Self {
            network,
            state: State {
                open: Open::filled(ANY),
                unsettled: cells,
                maybe: ByDigit::filled(cells),
                cornered: [[[0; LANES]; 2]; _],
                pointed: [[DigitSet::EMPTY; 2]; _],
            },
            trail: Vec::with_capacity(1024),
            forks: Vec::new(),
            usage: Usage::new(),
            copies: Copies::new(network.size.digits()),
            saved_copies: Vec::new(),
            rows: network.blocks().last().map_or(0, |rows| rows.end),
            waiting: Waiting::default(),
            singles: [Cell::FIRST; _],
            holders: [Cell::FIRST; _],
            notes: Notes::EMPTY,
        }
    }

    /// Narrows a new board to `open`, with everything still to be looked at.
    pub(super) fn start(&mut self, open: &Notes) -> Result<(), Impossible> {
        let rules = &self.network.rules;
        // Nothing is learned about the givens, so they need leave no trail.
        let mut left = *open;
        for cell in rules.cells() {
            if let Some(digit) = open[cell].sole() {
                self.network.peers_of(cell).iter().for_each(|&peer| left[peer].remove(digit));
                self.state.maybe[digit] -= self.network.peers[cell];
            }
        }
        for cell in rules.cells() {
            self.set(cell.into(), left[cell] & rules.limit(cell), Reason::Given)?;
            // Its peers have heard already, so it leaves the queue that `set` put it in.
            if is_single(open[cell]) {
                self.waiting.singles.end -= 1;
                self.state.unsettled.remove(cell);
            }
        }
        self.waiting.agenda = [u64::MAX; WORDS];
        for check in &self.network.checks {
            if let Check::Choice(choice) = check {
                self.set(choice.variable, choice.options, Reason::Given)?;
            }
        }
        if rules.flaws().is_empty() { Ok(()) } else { Err(Impossible) }
    }

    pub(super) fn guess(&mut self, guess: Literal, is_second: bool) -> Result<(), Impossible> {
        let (before, changes) = (self.state.clone(), self.trail.len());
        self.saved_copies.extend_from_slice(&self.copies.0[..self.rows]);
        self.forks.push(Fork { before, changes, guess, is_second });
        self.keep(guess.variable, guess.values, Reason::Given)
    }

    /// Takes back all but the first `depth` guesses.
    pub(super) fn go_back(&mut self, depth: usize) {
        if let Some(&Fork { ref before, changes, .. }) = self.forks.get(depth) {
            self.state.clone_from(before);
            self.trail.truncate(changes);
            self.waiting = Waiting {
                hidden_singles: changes,
                pointing: changes,
                pairs: changes,
                clauses: changes,
                ..Waiting::default()
            };
            self.copies.0[..self.rows]
                .copy_from_slice(&self.saved_copies[depth * self.rows..][..self.rows]);
            self.saved_copies.truncate(depth * self.rows);
            self.forks.truncate(depth);
        }
    }

    /// Takes back the latest change, but only as far as `open` goes.
    #[inline]
    pub(super) fn undo(&mut self) -> Option<Change> {
        self.trail.pop().inspect(|change| self.state.open[change.variable] = change.before)
    }

    /// Takes from `variable` all but `values`.
    #[inline]
    pub(super) fn keep(
        &mut self,
        variable: impl Into<Variable>,
        values: DigitSet,
        reason: Reason,
    ) -> Result<(), Impossible> {
        let variable = variable.into();
        if self.state.open[variable].is_subset(values) {
            Ok(())
        } else {
            self.set(variable, values, reason)
        }
    }

    #[inline(always)]
    fn set(
        &mut self,
        variable: Variable,
        kept: DigitSet,
        reason: Reason,
    ) -> Result<(), Impossible> {
        let before = self.state.open[variable];
        self.trail.push(Change { variable, before, kept, reason });
        self.state.open[variable] = before & kept;
        let links = &self.network.links[variable];
        self.waiting.agenda =
            crate::array::from_fn(|word| self.waiting.agenda[word] | links.checks[word]);
        self.copies.write(&links.spots, before & kept);
        if let Some(cell) = variable.cell() {
            self.singles[self.waiting.singles.end % Variable::COUNT] = cell;
            self.waiting.singles.end += usize::from(is_single(before & kept));
        }
        if before.intersects(kept) { Ok(()) } else { Err(Impossible) }
    }

    /// Takes `digit` from all of `cells`.
    #[inline]
    pub(super) fn ban(
        &mut self,
        digit: Digit,
        cells: CellSet,
        reason: Reason,
    ) -> Result<(), Impossible> {
        let suspects = cells & self.state.maybe[digit] & self.state.unsettled;
        if suspects.is_empty() {
            return Ok(());
        }
        self.state.maybe[digit] -= cells;
        self.ban_each(digit, suspects.iter(), reason)
    }

    #[inline]
    fn ban_each(
        &mut self,
        digit: Digit,
        suspects: impl Iterator<Item = Cell>,
        reason: Reason,
    ) -> Result<(), Impossible> {
        // Which of them have the digit cannot be predicted, so they are listed without a branch.
        let mut count = 0u8;
        for cell in suspects {
            self.holders[usize::from(count)] = cell;
            count += u8::from(self.state.open[cell].contains(digit));
        }
        (0..count).try_for_each(|n| {
            self.set(self.holders[usize::from(n)].into(), ANY.without(digit), reason)
        })
    }

    /// A bit for each of `cells` that has `digit`.
    #[inline]
    pub(super) fn places(&self, digit: Digit, cells: &[Cell]) -> u64 {
        let own = |&cell: &Cell| u64::from((self.state.open[cell] & DigitSet::of(digit)).bits());
        cells.iter().rev().fold(0, |places, cell| 2 * places + own(cell)) >> digit.index()
    }

    /// What has changed so far is no reason to run `check` again.
    #[inline]
    pub(super) fn dismiss(&mut self, check: usize) {
        // With more checks, the bit may stand for another one too.
        if self.network.checks.len() <= CHECKS {
            self.waiting.agenda[check / 64] &= !(1 << (check % 64));
        }
    }

    /// One of `cells` holds `digit`, so no cell that sees all its places there can.
    #[inline]
    pub(super) fn point(
        &mut self,
        digit: Digit,
        cells: &[Cell],
        reason: Reason,
    ) -> Result<(), Impossible> {
        let mut places = self.places(digit, cells);
        let first = cells[pop_bit(&mut places).unwrap_or(0)];
        if places == 0 {
            return self.keep(first, DigitSet::of(digit), reason);
        }
        let mut seeing = self.network.peers[first];
        while let Some(n) = pop_bit(&mut places) {
            seeing &= self.network.peers[cells[n]];
        }
        self.ban(digit, seeing, reason)
    }

    /// Runs the checks, the cheapest first, until none has more to take out.
    pub(super) fn propagate(&mut self, clauses: &mut Clauses) -> Result<(), Impossible> {
        loop {
            self.settle()?;
            if self.waiting.hidden_singles < self.trail.len() {
                self.waiting.hidden_singles = self.trail.len();
                self.place_hidden_singles()?;
            } else if self.run_checks(0..1)? {
                continue;
            } else if !clauses.is_empty() && self.waiting.clauses < self.trail.len() {
                while let Some(&change) = self.trail.get(self.waiting.clauses) {
                    self.waiting.clauses += 1;
                    if self.is_latest(change) {
                        clauses.revise(change.variable, self)?;
                    }
                }
            } else if self.run_checks(1..WORDS)? {
                continue;
            } else if self.waiting.pointing < self.trail.len() {
                self.waiting.pointing = self.trail.len();
                self.point_from_houses()?;
            } else {
                return Ok(());
            }
        }
    }

    /// A variable that changed several times need only be followed up once.
    #[inline]
    fn is_latest(&self, change: Change) -> bool {
        self.state.open[change.variable] == change.before & change.kept
    }

    /// Tells peers of the cells that are down to one digit, and partners of any change.
    fn settle(&mut self) -> Result<(), Impossible> {
        loop {
            while let Some(n) = self.waiting.singles.next() {
                let cell = self.singles[n % Variable::COUNT];
                self.state.unsettled.remove(cell);
                let digit = self.state.open[cell].first().ok_or(Impossible)?;
                self.state.maybe[digit] -= self.network.peers[cell];
                self.ban_each(
                    digit,
                    self.network.peers_of(cell).iter().copied(),
                    Reason::Peer(cell),
                )?;
            }
            let Some(pairs) = &self.network.pairs else { return Ok(()) };
            while let Some(&change) = self.trail.get(self.waiting.pairs) {
                self.waiting.pairs += 1;
                if let Some(cell) = change.variable.cell().filter(|_| self.is_latest(change)) {
                    pairs.revise(cell, self)?;
                }
            }
            if self.waiting.singles.is_empty() {
                return Ok(());
            }
        }
    }

    /// One round of the checks that wait in some words of the agenda, and whether there were any.
    fn run_checks(&mut self, words: std::ops::Range<usize>) -> Result<bool, Impossible> {
        let mut has_run = false;
        for word in words {
            let mut round = self.waiting.agenda[word] & self.usage.awake[word];
            has_run |= round != 0;
            while let Some(bit) = pop_bit(&mut round) {
                self.waiting.agenda[word] &= !(1 << bit);
                for check in (word * 64 + bit..self.network.checks.len()).step_by(WORDS * 64) {
                    self.run(check)?;
                    if !self.waiting.singles.is_empty() {
                        self.settle()?;
                    }
                }
            }
        }
        Ok(has_run)
    }

    #[inline]
    fn run(&mut self, check: usize) -> Result<(), Impossible> {
        self.usage.charge(check);
        let reason = Reason::Check(check as u16);
        match &self.network.checks[check] {
            Check::Choice(choice) => choice.narrow(check as u16, self),
            Check::Sum(equation) => equation.narrow(reason, self),
            Check::Constraint(n, cells) => {
                cells.iter().for_each(|&cell| self.notes[cell] = self.state.open[cell]);
                if self.network.rules.constraints()[*n].0.narrow(&mut self.notes).is_err() {
                    return self.keep(
                        cells.first().copied().unwrap_or(Cell::FIRST),
                        DigitSet::EMPTY,
                        reason,
                    );
                }
                cells.iter().try_for_each(|&cell| self.keep(cell, self.notes[cell], reason))
            }
            Check::Alike(sets) => self.match_digits(sets, reason),
        }
    }
}
