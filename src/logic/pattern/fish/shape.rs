//! The kinds of fish, by the houses that they are made of.

use crate::board::HouseKind::{Block, Column, Diagonal, Extra, Group, Region, Row, Window};
use crate::board::{CellSet, House, HouseKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Rows against columns, with no fin.
    Basic,
    /// Rows against columns, with fins.
    Finned,
    /// Rows against columns with boxes among them.
    Franken,
    /// Any other mix of houses.
    Mutant,
}

/// The kinds of house that a base may be made of, and those that may cover it.
type Kinds = (&'static [HouseKind], &'static [HouseKind]);

impl Shape {
    pub(super) fn kinds(self) -> &'static [Kinds] {
        match self {
            Self::Basic | Self::Finned => &[(&[Row], &[Column]), (&[Column], &[Row])],
            Self::Franken => {
                const ACROSS: &[HouseKind] = &[Row, Block, Region];
                const DOWN: &[HouseKind] = &[Column, Block, Region];
                &[(ACROSS, DOWN), (DOWN, ACROSS)]
            }
            Self::Mutant => {
                const ANY: &[HouseKind] =
                    &[Row, Column, Block, Region, Diagonal, Window, Group, Extra];
                &[(ANY, ANY)]
            }
        }
    }

    /// The plainest shape of a fish with these houses and fins.
    pub(super) fn of(bases: &[House], covers: &[House], fins: CellSet) -> Self {
        let within = |houses: &[House], kinds: &[HouseKind]| {
            houses.iter().all(|house| kinds.contains(&house.kind()))
        };
        let fits = |shape: &Self| {
            let mut kinds = shape.kinds().iter();
            kinds.any(|(base, cover)| within(bases, base) && within(covers, cover))
        };
        let lines = if fins.is_empty() { Self::Basic } else { Self::Finned };
        [lines, Self::Franken].into_iter().find(fits).unwrap_or(Self::Mutant)
    }
}
