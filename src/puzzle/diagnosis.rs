//! Whether a grid is a puzzle and, if not, what is wrong and how to mend it.

use super::Puzzle;
use super::ambiguity::Ambiguity;
use super::impossibility::Impossibility;
use super::typo::{self, Typo};
use crate::board::{CellSet, Grid};
use crate::rules::{Breach, Rules};
use crate::solve::{Verdict, verdict};

/// The verdict on a grid, with its reasons. The work is bounded, so any grid gets one quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Unique(Puzzle),
    Multiple(Ambiguity),
    NoSolution(Impossibility, Vec<Typo>),
    /// The digits break rules, or the clues have flaws.
    Clash(Rules, Vec<Breach>, Vec<Typo>),
}

impl Diagnosis {
    pub(crate) fn of(rules: &Rules, grid: &Grid) -> Self {
        Self::explaining(rules, grid, verdict(rules, grid))
    }

    /// For a caller that already has the engine's verdict on `grid`.
    pub(crate) fn explaining(rules: &Rules, grid: &Grid, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unique(solution) => {
                Self::Unique(Puzzle::proven(rules.clone(), *grid, solution))
            }
            Verdict::Multiple(one, other) => {
                Self::Multiple(Ambiguity::of(rules, grid, [one, other]))
            }
            Verdict::None => {
                let impossibility = Impossibility::of(rules, grid);
                // A change outside an impossible set would leave it impossible.
                let typos = typo::among(rules, grid, impossibility.givens.filled());
                Self::NoSolution(impossibility, typos)
            }
            Verdict::Clash => {
                let clashes = rules.breaches(grid);
                // No change to a digit mends a clue.
                let suspects =
                    if rules.flaws().is_empty() { rules.cells() } else { CellSet::EMPTY };
                let in_all = clashes.iter().fold(suspects, |all, clash| all & clash.cells);
                Self::Clash(rules.clone(), clashes, typo::among(rules, grid, in_all))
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

    /// The cells to point at: the clashing givens, a minimal impossible set of givens, or the
    /// cells where two solutions differ.
    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Self::Unique(_) => CellSet::EMPTY,
            Self::Multiple(Ambiguity { solutions: [one, other], .. }) => one.differences(other),
            Self::NoSolution(impossibility, _) => impossibility.givens.filled(),
            Self::Clash(rules, clashes, _) => {
                let flawed = rules.flaws().iter().flat_map(|flaw| flaw.cells);
                clashes.iter().flat_map(|clash| clash.cells).chain(flawed).collect()
            }
        }
    }

    /// Every change to one given that makes the grid solvable, the likeliest first.
    pub(crate) fn typos(&self) -> &[Typo] {
        match self {
            Self::NoSolution(_, typos) | Self::Clash(.., typos) => typos,
            Self::Unique(_) | Self::Multiple(_) => &[],
        }
    }
}
