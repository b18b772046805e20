//! What each kind of forcing chain may infer, and how it may argue.

use std::ops::ControlFlow;

use super::lemma::Lemma;
use crate::logic::chain::Spend;
use crate::logic::{Position, Stop};

/// Which links a net follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// Only those that the position has before anything is assumed.
    Static,
    /// Also those that appear as candidates become false.
    Dynamic,
    /// As `Dynamic`, but only between places of the assumed digit.
    OneDigit,
}

/// Finds lemmas in what a net has left of its position. It is a function, and not a kind that the
/// net would match on, because it grows nets of its own.
pub(super) type SideTrip = fn(&Position, Spend<'_>) -> ControlFlow<Stop, Vec<Lemma>>;

/// A way to draw a conclusion from nets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    /// A candidate's truth leads to a contradiction.
    Contradiction,
    /// All the candidates of a cell, or all the places of a digit in a house, agree.
    Cases,
    /// A candidate's falsehood leads to a contradiction, or agrees with its truth.
    Denial,
}

pub(super) struct Method {
    pub(super) links: Links,
    /// Whether it turns to locked candidates, pairs and X-Wings when its links are used up.
    pub(super) uses_patterns: bool,
    /// What it turns to after that, in order until one helps.
    pub(super) side_trips: &'static [SideTrip],
    pub(super) arguments: &'static [Argument],
    /// How many times dynamic links, once used up, turn to the clues.
    pub(super) rounds: u16,
}

impl Method {
    /// Plain chains, from a candidate to its own falsehood.
    pub(super) const CHAINS: Self = Self { arguments: &[Argument::Contradiction], ..Self::CASES };

    /// Cell and house forcing chains.
    pub(super) const CASES: Self = Self {
        links: Links::Static,
        uses_patterns: false,
        side_trips: &[],
        arguments: &[Argument::Cases],
        rounds: 0,
    };

    /// Dynamic chains that start from true candidates.
    pub(super) const DYNAMIC: Self = Self {
        links: Links::Dynamic,
        arguments: &[Argument::Contradiction, Argument::Cases],
        rounds: u16::MAX,
        ..Self::CASES
    };

    /// The same with patterns.
    pub(super) const DYNAMIC_PLUS: Self = Self { uses_patterns: true, ..Self::DYNAMIC };

    /// This method, with chains from false candidates too.
    pub(super) const fn denying(self) -> Self {
        Self { arguments: &[Argument::Contradiction, Argument::Cases, Argument::Denial], ..self }
    }

    pub(super) fn allows(&self, argument: Argument) -> bool {
        self.arguments.contains(&argument)
    }
}
