//! Paths that are easy on the eye: they keep apart, cross nothing, and bend gently.

use crate::board::{Cell, CellSet, Size};
use crate::order::Order as _;
use crate::random::Random;

/// As rows down and columns across, each an eighth of a turn on from the last.
const HEADINGS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// Where lines have been drawn.
#[derive(Default)]
pub(super) struct DrawnLines {
    pub(super) cells: CellSet,
    /// Each step of each line.
    steps: Vec<CellSet>,
}

impl DrawnLines {
    pub(super) fn add(&mut self, path: &[Cell]) {
        self.cells |= path.iter().copied().collect();
        self.steps.extend(path.windows(2).map(|two| CellSet::of(two[0]).with(two[1])));
    }

    pub(super) fn joins(&self, one: Cell, other: Cell) -> bool {
        self.steps.contains(&CellSet::of(one).with(other))
    }

    /// Whether `path` would share a cell with a line, or cross one aslant.
    pub(super) fn meets(&self, path: &[Cell]) -> bool {
        let crosses = |two: &[Cell]| {
            self.joins(Cell::at(two[0].y(), two[1].x()), Cell::at(two[1].y(), two[0].x()))
        };
        path.iter().any(|&cell| self.cells.contains(cell)) || path.windows(2).any(crosses)
    }
}

/// A search for one path.
pub(super) struct Walk<'a> {
    pub(super) size: Size,
    pub(super) length: usize,
    /// Is asked of the path each time that it grows.
    pub(super) allows: &'a dyn Fn(&[Cell]) -> bool,
}

impl Walk<'_> {
    /// A path from one of `starts`, chosen by chance.
    pub(super) fn find(&self, starts: CellSet, random: &mut Random) -> Option<Vec<Cell>> {
        let mut starts: Vec<_> = starts.iter().collect();
        random.shuffle(&mut starts);
        starts.into_iter().find_map(|start| {
            let mut path = vec![start];
            self.extend(&mut path, None, random).then_some(path)
        })
    }

    fn extend(&self, path: &mut Vec<Cell>, heading: Option<usize>, random: &mut Random) -> bool {
        if !(self.allows)(path) {
            return false;
        }
        if path.len() == self.length {
            return true;
        }
        let priced = |next| Some((price(heading, next)? + random.below(100), next));
        let mut choices: Vec<_> = (0..HEADINGS.len()).filter_map(priced).collect();
        choices.order();
        for (_, next) in choices {
            let ((down, across), end) = (HEADINGS[next], path.len() - 1);
            let Some(cell) = self.size.step(path[end], down, across) else { continue };
            // A line that curls up against itself is hard to follow.
            let beside = self.size.neighbours(cell).with(cell);
            if path[..end].iter().any(|&earlier| beside.contains(earlier)) {
                continue;
            }
            path.push(cell);
            if self.extend(path, Some(next), random) {
                return true;
            }
            path.pop();
        }
        false
    }
}

/// How reluctantly a line turns from one heading to the next, if it does at all. Lines along rows
/// and columns are preferred: their cells see each other, which is what a player reasons with.
fn price(heading: Option<usize>, next: usize) -> Option<usize> {
    let aslant = next % 2;
    let eighths = heading.map_or(0, |it| it.abs_diff(next).min(HEADINGS.len() - it.abs_diff(next)));
    match (eighths, aslant) {
        (0, _) => Some(if heading.is_some() { 0 } else { 25 * aslant }),
        (1, _) => Some(25 + 20 * aslant),
        (2, 0) => Some(25),
        (2, _) => Some(60),
        _ => None,
    }
}
