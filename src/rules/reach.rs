//! How low and how high the digits of several cells can go together.

use super::Position;
use crate::board::{Cell, CellSet, DigitSet};
use crate::order::Order as _;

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
}

impl Position {
    /// A cell's digit, or else its candidates.
    #[inline]
    pub(crate) fn can_be(&self, cell: Cell) -> DigitSet {
        self.grid().get(cell).map_or(self.candidates(cell), DigitSet::of)
    }

    pub(crate) fn all_see_each_other(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.peers(cell)))
    }

    /// Parts `cells` into groups whose digits all differ. Large groups bound a total most
    /// tightly, so the house with the most of them goes first.
    pub(crate) fn rival_groups(&self, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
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

    /// Values that the digits of `group`, which all differ, cannot go beyond towards `end`.
    ///
    /// The nth lowest of their digits is above the one before, and is no lower than the nth lowest
    /// of their lowest candidates. Likewise from the top.
    pub(crate) fn extremes(&self, group: CellSet, end: End) -> impl Iterator<Item = i32> + use<> {
        let mirror = move |bits: u16| if end == End::Most { bits.reverse_bits() } else { bits };
        let (mut pool, mut floors, mut count) = (0_u16, [0; u16::BITS as usize], 0);
        for (floor, cell) in floors.iter_mut().zip(group) {
            let bits = mirror(self.can_be(cell).bits());
            (pool, *floor, count) = (pool | bits, bits & bits.wrapping_neg(), count + 1);
        }
        floors[..count].order();
        floors.into_iter().take(count).filter_map(move |floor| {
            pool &= floor.wrapping_neg();
            let taken = pool & pool.wrapping_neg();
            pool -= taken;
            Some(DigitSet::from_bits(mirror(taken)).first()?.get().into())
        })
    }
}
