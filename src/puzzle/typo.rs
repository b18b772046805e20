//! Changes to one given, one sum or one clue that make a broken puzzle solvable.

use super::cages::is_local;
use super::inquiry::Inquiry;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::cancel::Cancel;
use crate::order::Order as _;
use crate::rules::{Clue, Rules, Sum};
use crate::solve::Solver;

/// Solutions are counted this far, to put the changes that leave the fewest first.
const RANKING_LIMIT: u64 = 50;

/// In each list, those that leave the fewest solutions come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Typos {
    pub(crate) givens: Vec<Typo>,
    pub(crate) sums: Vec<WrongSum>,
    /// Without any one of these it can be solved. They are not sought once a change to a number
    /// leaves exactly one solution.
    pub(super) clues: Vec<Clue>,
    /// Whether there was the time to try every change.
    pub(super) is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Typo {
    pub(crate) cell: Cell,
    pub(crate) typed: Digit,
    pub(crate) meant: Digit,
    /// Whether the change leaves exactly one solution.
    pub(crate) makes_unique: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongSum {
    pub(crate) clue: Clue,
    pub(crate) meant: u16,
    pub(crate) makes_unique: bool,
}

impl Typos {
    /// Tries the givens in `cells`, and each clue that `is_suspect`.
    pub(super) fn among(
        rules: &Rules,
        grid: &Grid,
        cells: CellSet,
        is_suspect: impl Fn(&Clue) -> bool,
        cancel: &Cancel,
    ) -> Self {
        let [mut of_givens, mut of_sums] = [(); 2].map(|()| Inquiry::new(rules, cancel));
        let givens = givens(rules, grid, cells, &mut of_givens);
        let mut sums = Vec::new();
        for (sum, clue) in rules.sums().iter().map(|(sum, id)| (sum, rules.clue(*id))) {
            if is_suspect(clue) && is_written(sum, clue) && of_sums.affords(rules) {
                sums.extend(other_totals(rules, grid, (sum, clue), &mut of_sums));
            }
        }
        sums.order_by_key(|(count, typo)| (*count, typo.meant.abs_diff(typo.clue.values()[0])));
        let sums: Vec<_> = sums.into_iter().map(|(_, typo)| typo).collect();
        let is_mended =
            givens.iter().any(|it| it.makes_unique) || sums.iter().any(|it| it.makes_unique);
        let suspects =
            rules.clues().iter().filter(|&it| !is_mended && is_suspect(it) && is_local(it, rules));
        let clues = misplaced(rules, grid, suspects.collect(), &mut Inquiry::new(rules, cancel));
        Self { givens, sums, clues, is_complete: of_givens.is_complete && of_sums.is_complete }
    }
}

/// Whether the one number of `clue` is the total of `sum`.
pub(super) fn is_written(sum: &Sum, clue: &Clue) -> bool {
    matches!(*clue.values(), [total] if i32::from(total) == sum.total)
}

fn givens(rules: &Rules, grid: &Grid, suspects: CellSet, inquiry: &mut Inquiry) -> Vec<Typo> {
    let (mut changes, mut changed) = (Vec::new(), Vec::new());
    for given in grid.only(suspects).placed() {
        for meant in rules.digits().iter().filter(|&digit| digit != given.digit) {
            let mut mended = *grid;
            mended.set(given.cell, Some(meant));
            changes.push((given, meant));
            changed.push(mended);
        }
    }
    let counts = inquiry.count_each(&Solver::new(rules), &changed, RANKING_LIMIT).into_iter();
    let mut solvable: Vec<_> = counts.zip(changes).filter(|&(count, _)| count > Some(0)).collect();
    solvable.order();
    let typos = solvable.into_iter().map(|(count, (given, meant))| Typo {
        cell: given.cell,
        typed: given.digit,
        meant,
        makes_unique: count == Some(1),
    });
    typos.collect()
}

/// Those of `suspects` without which there are solutions.
fn misplaced(rules: &Rules, grid: &Grid, suspects: Vec<&Clue>, inquiry: &mut Inquiry) -> Vec<Clue> {
    let solvable = |clue: &Clue| {
        let solver =
            inquiry.affords(rules).then(|| Solver::new(&rules.without(|it| it == clue)))?;
        let count = inquiry.count(&solver, grid, RANKING_LIMIT).filter(|&count| count > 0)?;
        Some((count, clue.clone()))
    };
    let mut found: Vec<_> = suspects.into_iter().filter_map(solvable).collect();
    found.order_by_key(|&(count, _)| count);
    found.into_iter().map(|(_, clue)| clue).collect()
}

/// The totals with which `clue` would leave solutions, and how many.
fn other_totals(
    rules: &Rules,
    grid: &Grid,
    (sum, clue): (&Sum, &Clue),
    inquiry: &mut Inquiry,
) -> Vec<(u64, WrongSum)> {
    let with = |total: Option<u16>| {
        let others = rules.clues().iter().filter(|&other| other != clue).cloned();
        // A cage without its sum still keeps its digits apart.
        let changed = (total.is_some() || sum.is_cage)
            .then(|| Clue::new(clue.rule(), clue.cells().iter().copied(), total));
        Solver::new(&Rules::new(rules.size(), others.chain(changed)))
    };
    let Some(free) = inquiry.tally(&with(None), grid, 2) else { return Vec::new() };
    let total_in = |solution: &Grid| {
        clue.cells()
            .iter()
            .filter_map(|&cell| solution.get(cell))
            .map(|it| u16::from(it.get()))
            .sum::<u16>()
    };
    let mut totals: Vec<u16> = free.solutions().iter().map(total_in).collect();
    if free.count > 1 {
        let count = clue.cells().len() as u16;
        totals.extend(
            (count..=count * rules.size().get() as u16)
                .filter(|it| !totals.contains(it))
                .collect::<Vec<_>>(),
        );
        totals.dedup();
    }
    let tried = |meant| {
        let solver = inquiry.affords(rules).then(|| with(Some(meant)))?;
        let count = inquiry.count(&solver, grid, RANKING_LIMIT).filter(|&count| count > 0)?;
        Some((count, WrongSum { clue: clue.clone(), meant, makes_unique: count == 1 }))
    };
    totals.into_iter().filter_map(tried).collect()
}
