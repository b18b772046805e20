//! The guesses of one lane that have yet to be taken back.

use super::Node;

/// A stack of forks: the position before a guess, and the cell whose lowest candidate was tried.
#[derive(Default)]
pub(super) struct Trail {
    nodes: Vec<Node>,
    cells: Vec<usize>,
}

impl Trail {
    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.cells.clear();
    }

    /// Leaves a fork, and moves `node` on by guessing in `cell`.
    #[inline]
    pub(super) fn guess(&mut self, node: &mut Node, cell: usize) {
        // Unlike `push`, this copies the node only once.
        self.nodes.extend_from_slice(std::slice::from_ref(node));
        self.cells.push(cell);
        node.take_lowest(cell);
    }

    /// Sets `node` to the other way from the latest fork, and returns that fork's cell.
    #[inline]
    pub(super) fn backtrack(&mut self, node: &mut Node) -> Option<usize> {
        *node = *self.nodes.last()?;
        self.nodes.pop();
        self.cells.pop().inspect(|&cell| node.refuse_lowest(cell))
    }

    /// Gives away the oldest fork, which has the most work behind it, as [`Self::backtrack`]
    /// would take it. There must be one.
    pub(super) fn give_away(&mut self, node: &mut Node) -> usize {
        *node = self.nodes.remove(0);
        let cell = self.cells.remove(0);
        node.refuse_lowest(cell);
        cell
    }
}
