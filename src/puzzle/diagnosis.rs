//! Whether a grid is a puzzle and, if not, what is wrong and how to mend it.

use super::Puzzle;
use super::ambiguity::Ambiguity;
use super::impossibility::Impossibility;
use super::typo::{self, Typo};
use crate::board::{CellSet, Clash, Grid};
use crate::solve::{Verdict, verdict};

/// The verdict on a grid, with its reasons. The work is bounded, so any grid gets one quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Unique(Puzzle),
    Multiple(Ambiguity),
    NoSolution(Impossibility, Vec<Typo>),
    Clash(Vec<Clash>, Vec<Typo>),
}

impl Diagnosis {
    pub(crate) fn of(grid: &Grid) -> Self {
        Self::explaining(grid, verdict(grid))
    }

    /// For a caller that already has the engine's verdict on `grid`.
    pub(crate) fn explaining(grid: &Grid, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unique(solution) => Self::Unique(Puzzle::proven(*grid, solution)),
            Verdict::Multiple(one, other) => Self::Multiple(Ambiguity::of(grid, [one, other])),
            Verdict::None => {
                let impossibility = Impossibility::of(grid);
                // A change outside an impossible set would leave it impossible.
                let typos = typo::among(grid, impossibility.givens.filled());
                Self::NoSolution(impossibility, typos)
            }
            Verdict::Clash => {
                let clashes: Vec<_> = grid.clashes().collect();
                let in_all = clashes.iter().fold(CellSet::ALL, |all, clash| all & clash.cells);
                Self::Clash(clashes, typo::among(grid, in_all))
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
            Self::Clash(clashes, _) => clashes.iter().flat_map(|clash| clash.cells).collect(),
        }
    }

    /// Every change to one given that makes the grid solvable, the likeliest first.
    pub(crate) fn typos(&self) -> &[Typo] {
        match self {
            Self::NoSolution(_, typos) | Self::Clash(_, typos) => typos,
            Self::Unique(_) | Self::Multiple(_) => &[],
        }
    }
}
