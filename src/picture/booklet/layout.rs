//! Where the grids go on a page. Lengths are points, from the top left corner.

use crate::picture::figure::Area;

/// The room for the heading at the top of a page, and for its number at the bottom.
const HEAD: f32 = 34.0;
const FOOT: f32 = 10.0;
const GUTTER: f32 = 24.0;
/// The room above a grid for its number and level.
const CAPTION: f32 = 18.0;
/// The side of a cell that can be pencilled in, about 8 mm.
const ROOMY_CELL: f32 = 22.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Paper {
    A4,
    A5,
    Letter,
    Legal,
}

#[derive(Clone, Copy)]
pub(crate) enum PerPage {
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    /// Up to four: as many as there are, and as leave room for pencil marks on a board of `side`
    /// that needs so much room `below`.
    pub(super) fn roomy(paper: Paper, puzzles: usize, side: usize, below: f32) -> Self {
        let suits = |&(per_page, fewest): &(Self, usize)| {
            let square = paper.squares(per_page.columns_and_rows(), below)[0];
            puzzles >= fewest && square.width() / side as f32 >= ROOMY_CELL
        };
        [(Self::Four, 3), (Self::Two, 2)].into_iter().find(suits).map_or(Self::One, |found| found.0)
    }

    pub(super) fn columns_and_rows(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

impl Paper {
    pub(super) fn size(self) -> Area {
        match self {
            Self::A4 => Area::sized(595.28, 841.89),
            Self::A5 => Area::sized(419.53, 595.28),
            Self::Letter => Area::sized(612.0, 792.0),
            Self::Legal => Area::sized(612.0, 1008.0),
        }
    }

    /// What is inside the margins.
    pub(super) fn body(self) -> Area {
        self.size().grown(if matches!(self, Self::A5) { -34.0 } else { -46.0 })
    }

    /// The largest squares that fit, in reading order, with the spare room spread round them.
    /// Each has a caption above it and so much room `below`.
    pub(super) fn squares(self, (columns, rows): (usize, usize), below: f32) -> Vec<Area> {
        let (body, words) = (self.body(), CAPTION + below);
        let (width, height) = (body.width(), body.height() - HEAD - FOOT);
        let share = |length: f32, count: usize| (length + GUTTER) / count as f32 - GUTTER;
        let side = share(width, columns).min(share(height, rows) - words);
        let spare =
            |length, count, used| (share(length, count) - used) * count as f32 / (count + 1) as f32;
        let (across, down) = (spare(width, columns, side), spare(height, rows, side + words));
        let square = |index: usize| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            let left = body.left + across + column * (side + GUTTER + across);
            let top = body.top + HEAD + CAPTION + down + row * (side + words + GUTTER + down);
            Area { left, top, right: left + side, bottom: top + side }
        };
        (0..columns * rows).map(square).collect()
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn a_small_page_or_a_large_board_takes_fewer_grids() {
        let grids = |paper, puzzles, side| {
            let (columns, rows) = PerPage::roomy(paper, puzzles, side, 0.0).columns_and_rows();
            columns * rows
        };
        assert_eq!([1, 2, 3, 50].map(|puzzles| grids(Paper::A4, puzzles, 9)), [1, 2, 4, 4]);
        assert_eq!([9, 12, 16].map(|side| grids(Paper::Letter, 8, side)), [4, 2, 1]);
        assert_eq!([6, 9].map(|side| grids(Paper::A5, 8, side)), [4, 2]);
        assert!(matches!(PerPage::roomy(Paper::A5, 8, 9, 45.0), PerPage::One));
    }

    #[test]
    fn grids_keep_inside_the_margins_and_clear_of_each_other() {
        for (paper, below) in Paper::value_variants().iter().flat_map(|of| [(of, 0.0), (of, 40.0)])
        {
            for grid in [(1, 1), (1, 2), (2, 2), (2, 3), (3, 4)] {
                let with_words = |square: Area| Area {
                    top: square.top - CAPTION,
                    bottom: square.bottom + below,
                    ..square
                };
                let all: Vec<_> = paper.squares(grid, below).into_iter().map(with_words).collect();
                for (index, &one) in all.iter().enumerate() {
                    assert_eq!(paper.body().grown(0.1).shared(one), Some(one));
                    assert!(all[index + 1..].iter().all(|later| later.shared(one).is_none()));
                }
            }
        }
    }
}
