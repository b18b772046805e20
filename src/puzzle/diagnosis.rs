//! Whether a grid is a puzzle and, if not, what is wrong and how to mend it.

use super::Puzzle;
use super::ambiguity::Ambiguity;
use super::impossibility::Impossibility;
use super::typo::Typos;
use crate::board::{CellSet, Grid};
use crate::cancel::Cancel;
use crate::rules::{Breach, Clue, Rules};
use crate::solve::{Verdict, verdict};

/// The verdict on a grid, with its reasons. The work on the reasons is bounded: where it
/// runs out, they say less, and never anything untrue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Unique(Puzzle),
    Multiple(Ambiguity),
    NoSolution(Impossibility, Typos),
    /// The digits break rules, or the clues have flaws.
    Clash(Rules, Vec<Breach>, Typos),
}

impl Diagnosis {
    pub(crate) fn of(rules: &Rules, grid: &Grid) -> Self {
        Self::explaining(rules, grid, verdict(rules, grid))
    }

    /// For a caller that already has the engine's verdict on `grid`.
    pub(crate) fn explaining(rules: &Rules, grid: &Grid, verdict: Verdict) -> Self {
        Self::until(rules, grid, verdict, &Cancel::default())
    }

    /// The same, with only what has been found by the time that it is cancelled.
    pub(crate) fn until(rules: &Rules, grid: &Grid, verdict: Verdict, cancel: &Cancel) -> Self {
        match verdict {
            Verdict::Unique(solution) => {
                Self::Unique(Puzzle::proven(rules.clone(), *grid, solution))
            }
            Verdict::Multiple(one, other) => {
                Self::Multiple(Ambiguity::of(rules, grid, [one, other], cancel))
            }
            Verdict::None => {
                let impossibility = Impossibility::of(rules, grid, cancel);
                // A change outside an impossible set would leave it impossible.
                let Impossibility { givens, clues, .. } = &impossibility;
                let typos =
                    Typos::among(rules, grid, givens.filled(), |it| clues.contains(it), cancel);
                Self::NoSolution(impossibility, typos)
            }
            Verdict::Clash => {
                let clashes = rules.breaches(grid);
                // No change to a digit mends a clue.
                let suspects =
                    if rules.flaws().is_empty() { rules.cells() } else { CellSet::EMPTY };
                let in_all = clashes.iter().fold(suspects, |all, clash| all & clash.cells);
                let flawed = rules.flaws().iter().map(|flaw| flaw.cells);
                let faults: Vec<_> =
                    clashes.iter().map(|clash| clash.cells).chain(flawed).collect();
                let has_all =
                    |clue: &Clue| faults.iter().all(|cells| cells.is_subset(clue.cell_set()));
                Self::Clash(
                    rules.clone(),
                    clashes,
                    Typos::among(rules, grid, in_all, has_all, cancel),
                )
            }
        }
    }

    /// Its name in machine output.
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
            Self::NoSolution(..) => "none",
            Self::Clash(..) => "clash",
        }
    }

    /// The cells to point at: the clashing givens, a minimal impossible set of givens and clues, or the
    /// cells where two solutions differ.
    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Self::Unique(_) => CellSet::EMPTY,
            Self::Multiple(Ambiguity { solutions: [one, other], .. }) => one.differences(other),
            Self::NoSolution(impossibility, _) => impossibility.cells(),
            Self::Clash(rules, clashes, _) => {
                let flawed = rules.flaws().iter().flat_map(|flaw| flaw.cells);
                clashes.iter().flat_map(|clash| clash.cells).chain(flawed).collect()
            }
        }
    }

    /// The changes to one given or one sum that make the grid solvable, if it is not.
    pub(crate) fn typos(&self) -> Option<&Typos> {
        match self {
            Self::NoSolution(_, typos) | Self::Clash(.., typos) => Some(typos),
            Self::Unique(_) | Self::Multiple(_) => None,
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        match self {
            Self::Unique(puzzle) => puzzle.rules(),
            Self::Multiple(Ambiguity { rules, .. })
            | Self::NoSolution(Impossibility { rules, .. }, _)
            | Self::Clash(rules, ..) => rules,
        }
    }
}
