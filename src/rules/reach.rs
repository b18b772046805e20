//! How low and how high the digits of several cells can go together.

use super::{Position, Rules};
use crate::board::{Cell, CellSet, DigitSet};

/// One end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Least,
    Most,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Least, Self::Most];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Least => Self::Most,
            Self::Most => Self::Least,
        }
    }

    /// Values that the digits of some cells, which all differ, cannot go beyond towards this end.
    ///
    /// The nth lowest of their digits is above the one before, and is no lower than the nth lowest
    /// of their lowest candidates. Likewise from the top.
    pub(crate) fn extremes(
        self,
        cells: &mut dyn Iterator<Item = DigitSet>,
    ) -> impl Iterator<Item = i32> + use<> {
        let mirror = move |bits: u16| if self == End::Most { bits.reverse_bits() } else { bits };
        // How many cells have each digit as their lowest.
        let (mut pool, mut floors) = (0_u16, [0_u8; u16::BITS as usize + 1]);
        for bits in cells.map(|open| mirror(open.bits())) {
            pool |= bits;
            floors[bits.trailing_zeros() as usize] += 1;
        }
        let mut waiting = 0;
        std::iter::from_fn(move || {
            while pool != 0 {
                let place = pool.trailing_zeros() as usize;
                pool &= pool - 1;
                waiting += floors[place];
                if waiting > 0 {
                    waiting -= 1;
                    return Some(DigitSet::from_bits(mirror(1 << place)).first()?.get().into());
                }
            }
            None
        })
    }
}

impl Position {
    /// A cell's digit, or else its candidates.
    #[inline]
    pub(crate) fn can_be(&self, cell: Cell) -> DigitSet {
        self.grid().get(cell).map_or(self.candidates(cell), DigitSet::of)
    }

    pub(crate) fn peer_groups(&self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        self.rules().peer_groups(cells)
    }

    /// [`End::extremes`], by what each cell of `group` can be.
    pub(crate) fn extremes(&self, group: CellSet, end: End) -> impl Iterator<Item = i32> + use<> {
        end.extremes(&mut group.iter().map(|cell| self.can_be(cell)))
    }
}

impl Rules {
    fn all_see_each_other(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.peers(cell)))
    }

    /// Parts `cells` into groups whose digits all differ. Large groups bound a total most
    /// tightly, so the house with the most of them goes first.
    pub(crate) fn peer_groups(&self, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let first = CellSet::of(cells.first()?);
            let shares = cells.iter().flat_map(|cell| self.houses_of(cell));
            let mut group = match self.all_see_each_other(cells) {
                true => cells,
                false => shares
                    .map(|it| it.cells() & cells)
                    .fold(first, |best, share| if share.len() > best.len() { share } else { best }),
            };
            while let Some(more) =
                (cells != group).then(|| (cells & self.common_peers(group)).first()).flatten()
            {
                group.insert(more);
            }
            cells -= group;
            Some(group)
        })
    }
}
