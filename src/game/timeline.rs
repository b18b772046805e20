//! The moves that undo and redo walk along.

use super::{Cause, Move, Sheet};

/// The moves from one snapshot to the next.
const STRIDE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Timeline {
    moves: Vec<Move>,
    /// How many of the moves stand. The rest were undone and can be redone.
    depth: usize,
    /// The sheet at depth 0 and after every [`STRIDE`] moves, so that going back never has to
    /// play a long game again from its start.
    snapshots: Vec<Sheet>,
}

impl Timeline {
    pub(super) fn new(blank: Sheet) -> Self {
        Self { moves: Vec::new(), depth: 0, snapshots: vec![blank] }
    }

    /// Adds a move in place of those undone, unless it is one that cannot come now.
    pub(super) fn push(&mut self, played: Move) -> bool {
        let possible = match played.cause {
            Cause::Opening => self.moves.is_empty(),
            Cause::Rewind { depth } => (self.floor()..self.depth).contains(&depth),
            _ => true,
        };
        if possible {
            self.moves.truncate(self.depth);
            self.snapshots.truncate(self.depth / STRIDE + 1);
            self.moves.push(played);
            self.depth += 1;
            if self.depth.is_multiple_of(STRIDE) {
                self.snapshots.push(self.sheet());
            }
        }
        possible
    }

    pub(super) fn undo(&mut self) -> bool {
        let possible = self.depth > self.floor();
        self.depth -= usize::from(possible);
        possible
    }

    pub(super) fn redo(&mut self) -> bool {
        let possible = self.depth < self.moves.len();
        self.depth += usize::from(possible);
        possible
    }

    pub(super) fn opening(&self) -> Option<&Move> {
        self.moves.first().filter(|first| first.cause == Cause::Opening)
    }

    /// The depth that undo stops at.
    fn floor(&self) -> usize {
        usize::from(self.opening().is_some())
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.moves.len() == self.floor()
    }

    pub(super) fn last(&self) -> Option<&Move> {
        self.moves[self.floor()..self.depth].last()
    }

    /// The moves that made the present board from the last depth that `is_start`, each with the
    /// depth after it, and that depth. A rewind cuts out the moves that it took back.
    fn lineage(&self, is_start: impl Fn(usize) -> bool) -> (usize, Vec<(usize, &Move)>) {
        let (mut lineage, mut depth) = (Vec::new(), self.depth);
        while let Some(last) = self.moves[..depth].last().filter(|_| !is_start(depth)) {
            depth = if let Cause::Rewind { depth } = last.cause {
                depth
            } else {
                lineage.push((depth, last));
                depth - 1
            };
        }
        lineage.reverse();
        (depth, lineage)
    }

    pub(super) fn sheet(&self) -> Sheet {
        let has_snapshot =
            |depth: usize| depth.is_multiple_of(STRIDE) && depth / STRIDE < self.snapshots.len();
        let (start, lineage) = self.lineage(has_snapshot);
        let mut sheet = self.snapshots[start / STRIDE].clone();
        lineage.iter().for_each(|(_, played)| sheet.apply(&played.edits));
        sheet
    }

    /// The last depth at which the sheet passed `test`, and how many moves ago that was.
    pub(super) fn last_where(&self, test: impl Fn(&Sheet) -> bool) -> Option<(usize, usize)> {
        let (mut sheet, (_, lineage)) = (self.snapshots[0].clone(), self.lineage(|_| false));
        let mut found = (self.floor() == 0 && test(&sheet)).then_some((0, lineage.len()));
        for (made, &(depth, played)) in lineage.iter().enumerate() {
            sheet.apply(&played.edits);
            if test(&sheet) {
                found = Some((depth, lineage.len() - made - 1));
            }
        }
        found
    }
}
