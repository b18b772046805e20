//! What each kind of forcing chain may infer, and how it may argue.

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

/// What a net turns to when its links are used up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Aid {
    /// Locked candidates, pairs and X-Wings.
    Patterns,
    /// Every elimination that forcing chains of this method make.
    Chains(&'static Method),
    /// One well-chosen candidate, refuted under the same method to any depth. It never fails
    /// to refute a false assumption.
    Trial,
}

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

#[derive(Debug)]
pub(super) struct Method {
    pub(super) links: Links,
    /// Tried in order until one helps.
    pub(super) aids: &'static [Aid],
    pub(super) arguments: &'static [Argument],
    /// How many times dynamic links, once used up, turn to the clues.
    pub(super) rounds: u16,
}

impl Method {
    /// Plain chains, from a candidate to its own falsehood.
    pub(super) const CHAINS: Self = Self { arguments: &[Argument::Contradiction], ..Self::CASES };

    /// Cell and house forcing chains.
    pub(super) const CASES: Self =
        Self { links: Links::Static, aids: &[], arguments: &[Argument::Cases], rounds: 0 };

    /// Dynamic chains that start from true candidates.
    pub(super) const fn dynamic(aids: &'static [Aid]) -> Self {
        Self {
            links: Links::Dynamic,
            aids,
            arguments: &[Argument::Contradiction, Argument::Cases],
            rounds: u16::MAX,
        }
    }

    /// This method, with chains from false candidates too.
    pub(super) const fn denying(self) -> Self {
        Self { arguments: &[Argument::Contradiction, Argument::Cases, Argument::Denial], ..self }
    }

    pub(super) fn allow(&self, argument: Argument) -> bool {
        self.arguments.contains(&argument)
    }
}
