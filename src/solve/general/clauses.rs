//! What a search has learned: clauses, each of which says that one of its literals must be true.
//!
//! A clause can force nothing while two of its literals are possible. So only its first two are
//! watched, and it is looked at when one of those is lost.

use super::board::Board;
use super::reason::Reason;
use super::variable::{Literal, Variable};
use crate::board::DigitSet;
use crate::order::Order as _;
use crate::rules::Impossible;

#[derive(Clone, Copy)]
pub(super) struct ClauseId(u16);

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    length: u16,
    /// How many guesses it ties together. The fewer, the more often it will apply.
    glue: u8,
    /// How many times clauses have been forgotten since it last explained a dead end.
    idle: u8,
}

impl Clause {
    /// The dearest are forgotten first: those that apply seldom, have lain idle, or are long.
    fn cost(&self) -> u32 {
        let [glue, idle] = [self.glue, self.idle].map(u32::from);
        if glue == 0 { 0 } else { 4 * glue + 12 * idle + u32::from(self.length) }
    }
}

#[derive(Clone, Copy)]
struct Watch {
    values: DigitSet,
    clause: ClauseId,
    /// Another of its literals. While that is certain, the clause need not be fetched.
    shortcut: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    all: Vec<Clause>,
    literals: Vec<Literal>,
    /// By variable. It stays empty in a search that learns nothing, as most do.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    #[inline]
    pub(super) fn literals(&self, id: ClauseId) -> &[Literal] {
        let clause = self.all[usize::from(id.0)];
        &self.literals[clause.start as usize..][..clause.length.into()]
    }

    #[inline]
    pub(super) fn mark_used(&mut self, id: ClauseId) {
        self.all[usize::from(id.0)].idle = 0;
    }

    /// Of two or more `literals`, the first is about to be forced and the second was lost last.
    /// A clause with no glue is never forgotten.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u8) -> ClauseId {
        self.watches.resize_with(Variable::COUNT, Vec::new);
        let clause = ClauseId(self.all.len() as u16);
        let (start, length) = (self.literals.len() as u32, literals.len() as u16);
        self.all.push(Clause { start, length, glue, idle: 0 });
        self.literals.extend_from_slice(literals);
        for (own, shortcut) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[own.variable.index()].push(Watch { values: own.values, clause, shortcut });
        }
        clause
    }

    /// Keeps the best `count`. Ids given out before mean nothing afterwards.
    pub(super) fn forget(&mut self, count: usize) {
        let (mut all, literals) =
            (std::mem::take(&mut self.all), std::mem::take(&mut self.literals));
        all.reverse();
        all.order_by_cached_key(Clause::cost);
        let count = count.max(all.iter().filter(|clause| clause.glue == 0).count());
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in all.into_iter().take(count) {
            let id =
                self.add(&literals[clause.start as usize..][..clause.length.into()], clause.glue);
            self.all[usize::from(id.0)].idle = clause.idle.saturating_add(1);
        }
    }

    /// Looks at the clauses that were watching values which `variable` has lost.
    #[inline]
    pub(super) fn revise(
        &mut self,
        variable: Variable,
        board: &mut Board,
    ) -> Result<(), Impossible> {
        let left = board.state.open[variable];
        let mut watches = std::mem::take(&mut self.watches[variable.index()]);
        let (mut n, mut outcome) = (0, Ok(()));
        while let Some(watch) = watches.get_mut(n) {
            n += 1;
            let open = &board.state.open;
            if watch.values.intersects(left) | watch.shortcut.is_certain(open) {
                continue;
            }
            let id = watch.clause;
            let clause = self.all[usize::from(id.0)];
            let literals = &mut self.literals[clause.start as usize..][..clause.length.into()];
            let [first, second, rest @ ..] = literals else { continue };
            let (other, lost) =
                if first.variable == variable { (*second, *first) } else { (*first, *second) };
            watch.shortcut = other;
            if other.is_certain(open) {
                continue;
            }
            if let Some(next) = rest.iter_mut().find(|literal| literal.is_possible(open)) {
                (*first, *second, *next) = (other, *next, lost);
                self.watches[second.variable.index()]
                    .push(Watch { values: second.values, ..*watch });
                n -= 1;
                watches.swap_remove(n);
            } else {
                outcome = board.keep(other.variable, other.values, Reason::Clause(id));
                if outcome.is_err() {
                    break;
                }
            }
        }
        self.watches[variable.index()] = watches;
        outcome
    }
}
