//! The larger wings: a bivalue cell and an almost locked set of three to six cells.
//!
//! ```text
//!   wxy  wz  *  |  wyz      * sees every z
//!    |          |
//!    xz  .   .  |
//! ```
//!
//! If the bivalue cell is x, the set loses x and must hold z. Otherwise the cell itself is z.

use super::Finds;
use super::als_xz::join;
use super::index::{Als, sets_sized, sets_where};
use crate::board::CellSet;
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

pub(in crate::logic) static WXYZ_WING: Technique = Technique {
    id: "wxyz-wing",
    rating: Rating::new(55),
    find: |position, search| find(&WXYZ_WING, 3, |widest| u8::from(widest == 3), position, search),
};

pub(in crate::logic) static VWXYZ_WING: Technique = Technique {
    id: "vwxyz-wing",
    rating: Rating::new(62),
    find: |position, search| {
        find(&VWXYZ_WING, 4, |widest| 2 - widest.abs_diff(3), position, search)
    },
};

pub(in crate::logic) static UVWXYZ_WING: Technique = Technique {
    id: "uvwxyz-wing",
    rating: Rating::new(66),
    find: |position, search| find(&UVWXYZ_WING, 5, |_| 0, position, search),
};

pub(in crate::logic) static TUVWXYZ_WING: Technique = Technique {
    id: "tuvwxyz-wing",
    rating: Rating::new(75),
    find: |position, search| find(&TUVWXYZ_WING, 6, |_| 0, position, search),
};

/// Finds wings whose set has `size` cells. The scale adds a `surcharge` in tenths, by the
/// number of candidates in the widest cell.
fn find(
    technique: &'static Technique,
    size: usize,
    surcharge: fn(u8) -> u8,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    let bivalues = sets_sized(position, 1..=1);
    let mut finds = Finds::default();
    let has_partner = |cells: CellSet, digits| {
        bivalues.iter().any(|cell| cell.digits.is_subset(digits) && !cell.cells.intersects(cells))
    };
    for set in sets_where(position, size..=size, has_partner) {
        let outside =
            |cell: &&Als| cell.digits.is_subset(set.digits) && !cell.cells.intersects(set.cells);
        for step in
            bivalues.iter().filter(outside).filter_map(|cell| join(technique, cell, &set, position))
        {
            let widths = set.cells.iter().map(|cell| position.candidates(cell).len() as u8);
            finds.add(
                size + 1,
                step.rated(technique.rating.plus(widths.max().map_or(0, surcharge))),
            );
        }
    }
    finds.offer(search)
}
