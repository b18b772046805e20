//! What can be seen to be wrong with cages by laying them side by side and adding them up.

use crate::board::{CellSet, House};
use crate::rules::{Clue, Constraint, Rules};

/// Cages that fill some houses exactly, and do not add up to what those must.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongTotal {
    /// None stand for the whole grid.
    pub(super) houses: Vec<House>,
    pub(super) cells: CellSet,
    pub(super) total: i32,
    pub(super) wanted: i32,
}

/// Whether it is one of many that a person copies, such as a cage or a dot.
pub(super) fn is_local(clue: &Clue, rules: &Rules) -> bool {
    let rule = clue.rule();
    !clue.cells().is_empty() && !rule.replaces_boxes() && rule.everywhere(rules.size()).is_none()
}

fn cages(rules: &Rules) -> impl Iterator<Item = (&Clue, CellSet, i32)> {
    let cages = rules.sums().iter().filter(|(sum, _)| sum.is_cage);
    cages.map(|(sum, clue)| (rules.clue(*clue), sum.cells(), sum.total))
}

/// Each cage that shares cells with an earlier one, with the first such. A setter may mean them
/// to, so that is no flaw, but it is the first thing to look at if the puzzle is not proper.
pub(super) fn overlaps(rules: &Rules) -> Vec<[&Clue; 2]> {
    let all: Vec<_> = cages(rules).collect();
    let with_earlier = |(n, &(clue, cells, _)): (usize, &(_, CellSet, _))| {
        all[..n].iter().find(|other| other.1.intersects(cells)).map(|other| [clue, other.0])
    };
    all.iter().enumerate().filter_map(with_earlier).collect()
}

/// The few cells that are in no cage, where cages cover the rest. They were likely left out by
/// mistake.
pub(super) fn uncaged(rules: &Rules) -> CellSet {
    let is_clued =
        |cell| rules.clues().iter().any(|it| is_local(it, rules) && it.cells().contains(&cell));
    let left = cages(rules).fold(rules.cells(), |left, cage| left - cage.1);
    let is_few = left.len() <= rules.size().get() / 2;
    left.iter().filter(|&cell| is_few && !is_clued(cell)).collect()
}

/// That of the whole grid, and that of the fewest houses, where there are such.
pub(super) fn wrong_totals(rules: &Rules) -> Vec<WrongTotal> {
    let all: Vec<_> = cages(rules).collect();
    let check = |houses: &[House], cells: CellSet| {
        let inside = all.iter().filter(|cage| cage.1.is_subset(cells));
        let (covered, count, total) = inside.fold((CellSet::EMPTY, 0, 0), |so_far, cage| {
            (so_far.0 | cage.1, so_far.1 + cage.1.len(), so_far.2 + cage.2)
        });
        let wanted = (count / rules.size().get()) as i32 * i32::from(rules.size().house_total());
        let is_wrong = covered == cells && count == cells.len() && total != wanted;
        is_wrong.then(|| WrongTotal { houses: houses.to_vec(), cells, total, wanted })
    };
    let narrowest = rules.areas().iter().find_map(|area| check(&area.houses, area.cells));
    check(&[], rules.cells()).into_iter().chain(narrowest).collect()
}
