//! Runs of whole houses, whose total is known, and the sums that lie in them or cross their edge.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Rules;
use crate::board::{CellSet, House, HouseKind};
use crate::order::Order as _;

/// The most regions that a player adds up at once.
const MOST_REGIONS: usize = 4;

/// Houses that do not overlap, with sums that do not overlap either.
#[derive(Debug)]
pub(crate) struct Area {
    pub(crate) houses: Vec<House>,
    pub(crate) cells: CellSet,
    /// The sums that lie wholly in it.
    pub(crate) inside: Vec<Part>,
    /// The sums that lie partly in it.
    pub(crate) crossing: Vec<Part>,
    /// Its cells that are in none of those.
    pub(crate) loose: CellSet,
}

/// A sum whose weights are all 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    /// Its place in [`Rules::sums`].
    pub(crate) index: usize,
    pub(crate) cells: CellSet,
    pub(crate) total: i32,
}

impl Rules {
    /// Each house, each band of lines up to half the board, and each patch of a few regions.
    /// There are none where there are no sums.
    pub(crate) fn areas(&self) -> &[Area] {
        self.0.areas.get_or_init(|| {
            if self.sums().is_empty() {
                return Vec::new();
            }
            let mut parts = self.parts();
            parts.order_by_key(|part| Reverse(part.cells.len()));
            let extras = self.extra_houses().iter().map(|&house| vec![house]);
            let bands = self.bands(self.size().get().div_ceil(2)).map(<[House]>::to_vec);
            let mut all: Vec<_> = self.patches().into_iter().chain(bands).chain(extras).collect();
            all.order_by_key(Vec::len);
            // A band of boxes is a band of lines too.
            let mut seen = BTreeSet::new();
            all.retain(|houses| seen.insert(House::union(houses)));
            all.into_iter().map(|houses| Area::new(houses, &parts)).collect()
        })
    }

    /// Each run of neighbouring rows or columns, up to `widest`, narrowest first.
    pub(crate) fn bands(&self, widest: usize) -> impl Iterator<Item = &[House]> {
        let lines = [HouseKind::Row, HouseKind::Column].map(|kind| self.houses_of_kind(kind));
        (1..=widest).flat_map(move |width| lines.into_iter().flat_map(move |it| it.windows(width)))
    }

    fn parts(&self) -> Vec<Part> {
        let sums = self.sums().iter().enumerate();
        let plain = sums.filter(|(_, (sum, _))| sum.terms.iter().all(|term| term.1 == 1));
        let parts = plain.map(|(index, (sum, _))| Part {
            index,
            cells: sum.terms.iter().map(|term| term.0).collect(),
            total: sum.total,
        });
        parts.collect()
    }

    /// The sets of a few regions that hang together by their edges.
    pub(crate) fn patches(&self) -> Vec<Vec<House>> {
        let regions = self.regions();
        let touching = |region: &House| -> u32 {
            let around = region.cells().fringe();
            (0..regions.len()).map(|n| u32::from(around.intersects(regions[n].cells())) << n).sum()
        };
        let touching: Vec<_> = regions.iter().map(touching).collect();
        let members = |patch: u32| (0..regions.len()).filter(move |n| patch >> n & 1 == 1);
        let mut patches: BTreeSet<u32> = (0..regions.len()).map(|n| 1 << n).collect();
        for _ in 1..MOST_REGIONS.min(regions.len() / 2) {
            for patch in patches.clone() {
                let around = members(patch).fold(0, |around, n| around | touching[n]);
                patches.extend(members(around & !patch).map(|n| patch | 1 << n));
            }
        }
        patches.into_iter().map(|patch| members(patch).map(|n| regions[n]).collect()).collect()
    }
}

impl Area {
    /// Where `parts` overlap, one that lies inside is taken first, and then the earlier.
    fn new(houses: Vec<House>, parts: &[Part]) -> Self {
        let (cells, mut covered) = (House::union(&houses), CellSet::EMPTY);
        let [inside, crossing] = [true, false].map(|is_inside| {
            let is_taken = |part: &Part| {
                let is_taken = part.cells.intersects(cells)
                    && part.cells.is_subset(cells) == is_inside
                    && !part.cells.intersects(covered);
                if is_taken {
                    covered |= part.cells;
                }
                is_taken
            };
            parts.iter().copied().filter(is_taken).collect()
        });
        Self { houses, cells, inside, crossing, loose: cells - covered }
    }
}
