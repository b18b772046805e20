//! Learning from a dead end.
//!
//! A dead end is a set of values that cannot all be gone. Going back through the changes since
//! the latest guess, each value is replaced by those whose absence took it out, until only one
//! variable has lost anything since that guess. Then one of the values must stay: that is a clause,
//! and it forces that variable at some earlier point of the search.

use super::board::Board;
use super::choose::Blame;
use super::clauses::Clauses;
use super::reason::{Change, Past, Reason};
use super::variable::{ANY, Literal, Open, Variable};
use crate::board::DigitSet;

/// Makes a clause of each dead end. It is kept from one to the next for its memory.
pub(super) struct Learner {
    gone: Open,
    /// The variables that have, or have had, values in `gone`.
    variables: Vec<Variable>,
    /// The values that it turned on: those that were gone, or the one that was placed.
    involved: Open,
    explanation: Vec<Literal>,
    pub(super) clause: Vec<Literal>,
}

/// Where a new clause applies.
pub(super) struct Jump {
    /// The number of guesses after which its clause forces its first literal.
    pub(super) depth: usize,
    pub(super) glue: u8,
}

impl Learner {
    pub(super) fn new() -> Self {
        Self {
            gone: Open::filled(DigitSet::EMPTY),
            variables: Vec::new(),
            involved: Open::filled(DigitSet::EMPTY),
            explanation: Vec::new(),
            clause: Vec::new(),
        }
    }

    fn clear(&mut self) {
        for variable in self.variables.drain(..) {
            (self.gone[variable], self.involved[variable]) = (DigitSet::EMPTY, DigitSet::EMPTY);
        }
    }

    #[inline]
    fn add(&mut self, Literal { variable, values }: Literal, root: &Open) {
        // What was gone before any guess stays gone, so no clause need name it.
        let (values, left) = (values & root[variable], root[variable] - values);
        self.gone[variable] |= values;
        if self.involved[variable].is_empty() && !values.is_empty() {
            self.variables.push(variable);
        }
        self.involved[variable] |=
            if left.sole().is_some() && !values.is_empty() { left } else { values };
    }

    /// Traces the latest change of `board`, which left a variable nothing, and gives the number of
    /// guesses that it needs. That is none if the first `floor` are enough. Either way the board
    /// is fit only to go back.
    pub(super) fn trace(
        &mut self,
        board: &mut Board,
        clauses: &mut Clauses,
        blame: &mut Blame,
        floor: usize,
    ) -> Option<usize> {
        self.clear();
        let mut depth = Some(board.forks.len()).filter(|&depth| depth > floor)?;
        let emptied = board.undo()?;
        self.add(Literal::new(emptied.variable, ANY), &board.forks[0].before.open);
        self.resolve(emptied, board, clauses, depth);
        loop {
            let before = &board.forks[depth - 1].before.open;
            let is_recent = |&&it: &&Variable| self.gone[it].intersects(before[it]);
            let mut recent = self.variables.iter().filter(is_recent).count() as isize;
            while recent > 1 {
                let change = board.undo()?;
                if self.gone[change.variable].intersects(change.before - change.kept) {
                    recent += self.resolve(change, board, clauses, depth);
                }
            }
            if recent == 1 {
                break;
            }
            // A rule that had not spoken in time can fail for reasons older than the last guess.
            depth = Some(depth - 1).filter(|&depth| depth > floor)?;
        }
        self.variables.iter().for_each(|&variable| blame.record(variable, self.involved[variable]));
        Some(depth)
    }

    /// Makes the clause of a dead end that was traced to guess number `depth`.
    pub(super) fn conclude(
        &mut self,
        board: &mut Board,
        clauses: &Clauses,
        floor: usize,
        depth: usize,
    ) -> Jump {
        self.shorten(board, clauses, floor, depth);
        self.write(board, depth)
    }

    /// The clause for a solution that is not wanted again: one of the guesses must be otherwise.
    pub(super) fn forbid_guesses(&mut self, board: &Board) -> Jump {
        self.clear();
        for fork in &board.forks {
            let Literal { variable, values } = fork.guess;
            self.add(
                Literal::new(variable, fork.before.open[variable] - values),
                &board.forks[0].before.open,
            );
        }
        Jump { glue: 0, ..self.write(board, board.forks.len()) }
    }

    /// Replaces what `change` took out by its reasons. It tells how many more variables that
    /// leaves which have lost something since guess number `depth`.
    #[inline]
    fn resolve(
        &mut self,
        change: Change,
        board: &mut Board,
        clauses: &mut Clauses,
        depth: usize,
    ) -> isize {
        if let Reason::Clause(id) = change.reason {
            clauses.mark_used(id);
        }
        change.reason.check().into_iter().for_each(|check| board.usage.credit(check));
        let (root, before) = (&board.forks[0].before.open, &board.forks[depth - 1].before.open);
        let past = Past { network: board.network, clauses, root, open: &board.state.open };
        let is_recent = |gone: &Open, it: Variable| isize::from(gone[it].intersects(before[it]));
        self.explanation.clear();
        let covered = past.explain(change, self.gone[change.variable], &mut self.explanation);
        self.gone[change.variable] -= covered;
        let mut more = is_recent(&self.gone, change.variable) - 1;
        for n in 0..self.explanation.len() {
            let Literal { variable, values } = self.explanation[n];
            debug_assert!(!board.state.open[variable].intersects(values));
            more -= is_recent(&self.gone, variable);
            self.add(Literal::new(variable, values), root);
            more += is_recent(&self.gone, variable);
        }
        more
    }

    /// Goes on replacing values from before guess number `depth`, wherever that brings in no
    /// other variable.
    fn shorten(&mut self, board: &mut Board, clauses: &Clauses, floor: usize, depth: usize) {
        let (root, latest) = (&board.forks[0].before.open, &board.forks[depth - 1]);
        let open = &mut board.state.open;
        open.clone_from(&latest.before.open);
        for &change in board.trail[board.forks[floor].changes..latest.changes].iter().rev() {
            open[change.variable] = change.before;
            let wanted = self.gone[change.variable];
            if !wanted.intersects(change.before - change.kept)
                || matches!(change.reason, Reason::Given)
            {
                continue;
            }
            self.explanation.clear();
            let past = Past { network: board.network, clauses, root, open };
            let covered = past.explain(change, wanted, &mut self.explanation);
            let is_new = |it: &Literal| it.is_possible(root) && self.gone[it.variable].is_empty();
            if !self.explanation.iter().any(is_new) {
                self.gone[change.variable] -= covered;
                for n in 0..self.explanation.len() {
                    let Literal { variable, values } = self.explanation[n];
                    self.add(Literal::new(variable, values), root);
                }
            }
        }
    }

    /// Makes the clause, with the two literals that were lost last in front.
    fn write(&mut self, board: &Board, depth: usize) -> Jump {
        self.clause.clear();
        // A bit for each guess at which a literal was lost, and the two latest such guesses.
        let (mut depths, mut latest) = (0u64, [0; 2]);
        for &variable in self.variables.iter().filter(|&&it| !self.gone[it].is_empty()) {
            let literal = Literal::new(variable, self.gone[variable]);
            let lost_at =
                board.forks[..depth].partition_point(|it| literal.is_possible(&it.before.open));
            depths |= 1 << (lost_at % 64);
            let last = self.clause.len();
            self.clause.push(literal);
            if lost_at > latest[1] {
                self.clause.swap(last.min(1), last);
                latest[1] = lost_at;
            }
            if latest[1] > latest[0] {
                self.clause.swap(0, last.min(1));
                latest.swap(0, 1);
            }
        }
        Jump { depth: latest[1], glue: depths.count_ones() as u8 }
    }
}
