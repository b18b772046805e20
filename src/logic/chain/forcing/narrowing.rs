//! What sums, constraints and conflicts add to a net once their cells have lost candidates.
//!
//! A clue says only which candidates it can no longer use. Why is found afterwards, by asking it
//! again with fewer and fewer of the facts that were known, until it needs all that are left.

use std::cell::OnceCell;

use super::net::{At, Narrowing, Net, Why};
use super::tie::{Tie, supported};
use crate::board::{Candidate, CellSet, DigitSet, Notes};
use crate::logic::Flow;
use crate::logic::chain::fact::Fact;
use crate::logic::chain::inference::Cause;

/// The candidates that a net has left, as its clues are shown them.
pub(super) struct Narrower {
    open: Notes,
    /// How many of its entries `open` takes in.
    entries: usize,
    /// The cells whose clues have not been asked since they changed.
    changed: CellSet,
}

/// The work of asking a sum or a constraint.
const WORK_PER_QUESTION: u64 = 300;

impl Fact {
    fn apply(self, open: &mut Notes) {
        let Candidate { cell, digit } = self.candidate;
        open[cell] = if self.holds { DigitSet::of(digit) } else { open[cell].without(digit) };
    }

    fn is_so_in(self, open: &Notes) -> bool {
        let Candidate { cell, digit } = self.candidate;
        if self.holds { open[cell] == DigitSet::of(digit) } else { !open[cell].contains(digit) }
    }
}

impl Narrower {
    pub(super) fn new(net: &Net<'_>) -> Self {
        Self { open: net.position.possibilities(), entries: 0, changed: net.unasked }
    }

    fn catch_up(&mut self, net: &Net<'_>) {
        for entry in &net.entries[self.entries..] {
            entry.fact.apply(&mut self.open);
            self.changed.insert(entry.fact.candidate.cell);
        }
        self.entries = net.entries.len();
    }
}

impl Net<'_> {
    /// Asks the clues of the cells that have changed, and says how much work that was.
    pub(super) fn narrow(&mut self, narrower: &mut Narrower) -> u64 {
        narrower.catch_up(self);
        let (rules, changed) = (self.position.rules(), std::mem::take(&mut narrower.changed));
        let constraints = rules.constraint_cells().iter().enumerate();
        let touched = constraints.filter(|(_, cells)| cells.intersects(changed));
        let conflicts = changed.iter().flat_map(|cell| {
            (0..rules.conflicts_of(cell).len()).map(move |n| Tie::Conflict(cell, n))
        });
        let mut work = 0;
        // A clash is recorded where it is found.
        let _ = touched.map(|(n, _)| Tie::Constraint(n)).chain(conflicts).try_for_each(|tie| {
            narrower.catch_up(self);
            if let Tie::Conflict(cell, n) = tie
                && supported(cell, n, rules, &narrower.open)
                    == narrower.open[rules.conflicts_of(cell)[n].other]
            {
                work += 1;
                return Flow::Continue(());
            }
            work += WORK_PER_QUESTION;
            self.ask(tie, &narrower.open)
        });
        work
    }

    fn ask(&mut self, tie: Tie, before: &Notes) -> Flow {
        let (rules, known, mut after) = (self.position.rules(), self.entries.len(), *before);
        let cells = tie.cells(rules);
        // An empty cell is a contradiction that the links are about to find.
        if cells.iter().any(|cell| before[cell].is_empty()) {
            return Flow::Continue(());
        }
        let breaks = tie.narrow(rules, &mut after).is_err();
        let because = |net: &mut Self| {
            net.narrowings.push(Narrowing { tie, known, breaks, premises: OnceCell::new() });
            Why::Clue((net.narrowings.len() - 1) as u16)
        };
        if breaks {
            let (why, n) = (because(self), (self.narrowings.len() - 1) as u16);
            let Some(&latest) = self.premises(n, self.entry(0).fact).last() else {
                return Flow::Continue(());
            };
            return self.record(self.entry(latest).fact.opposite(), why, 2);
        }
        let changed = after.differences(before);
        for cell in (changed & cells).iter().chain(changed - cells) {
            // Only the clue's own cells are among its premises.
            if let Some(digit) = after[cell].sole().filter(|_| cells.contains(cell)) {
                let why = because(self);
                self.infer(Fact::on(Candidate::new(cell, digit)), why, 1)?;
            }
            for gone in (before[cell] - after[cell]).iter().map(|it| Candidate::new(cell, it)) {
                if !self.off.contains(gone) {
                    let why = because(self);
                    self.record(Fact::off(gone), why, 1)?;
                }
            }
        }
        Flow::Continue(())
    }

    /// The cells that the `n`th narrowing reads.
    pub(super) fn narrowed_cells(&self, n: u16) -> CellSet {
        self.narrowings[usize::from(n)].tie.cells(self.position.rules())
    }

    /// Entries from which the `n`th narrowing yields `fact`, none of which can be spared.
    pub(super) fn premises(&self, n: u16, fact: Fact) -> &[At] {
        let Narrowing { tie, known, breaks, ref premises } = self.narrowings[usize::from(n)];
        premises.get_or_init(|| {
            let (cells, start) = (self.narrowed_cells(n), self.position.possibilities());
            let suffice = |premises: &[At]| {
                let mut open = start;
                premises.iter().for_each(|&at| self.entry(at).fact.apply(&mut open));
                let is_broken = tie.narrow(self.position.rules(), &mut open).is_err();
                is_broken || (!breaks && fact.is_so_in(&open))
            };
            let own = |at: At| self.entry(at).fact;
            let mut premises: Vec<_> =
                (0..known as At).filter(|&at| cells.contains(own(at).candidate.cell)).collect();
            // A true candidate says more in one line than the false ones of its cell.
            let settled: CellSet = premises
                .iter()
                .map(|&at| own(at))
                .filter(|it| it.holds)
                .map(|it| it.candidate.cell)
                .collect();
            premises.retain(|&at| own(at).holds || !settled.contains(own(at).candidate.cell));
            // The latest have the longest proofs of their own, so they are the first to go.
            for place in (0..premises.len()).rev() {
                let spared = premises.remove(place);
                if !suffice(&premises) {
                    premises.insert(place, spared);
                }
            }
            premises
        })
    }

    pub(super) fn clue_cause(&self, n: u16, fact: Fact) -> Cause {
        let Narrowing { tie, breaks, .. } = self.narrowings[usize::from(n)];
        let premises =
            self.premises(n, fact).iter().map(|&at| self.entry(at).fact.claim()).collect();
        Cause::Clue {
            clue: tie.clue(self.position.rules()),
            cells: self.narrowed_cells(n),
            premises,
            breaks,
        }
    }
}
