//! Where the grids go on a page. Lengths are points, from the bottom left corner.

pub(super) const MARGIN: f32 = 46.0;
/// The room for the heading at the top of a page, and for its number at the bottom.
const HEAD: f32 = 34.0;
const FOOT: f32 = 10.0;
const GUTTER: f32 = 24.0;
/// The room above a grid for its number and level.
const CAPTION: f32 = 18.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy)]
pub(crate) enum PerPage {
    One,
    Two,
    Four,
    Six,
}

/// The square of one grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
}

impl PerPage {
    /// Four, which leaves room for pencil marks, unless there are too few puzzles to need it.
    pub(crate) fn for_count(puzzles: usize) -> Self {
        match puzzles {
            ..=1 => Self::One,
            2 => Self::Two,
            _ => Self::Four,
        }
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
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }

    /// The largest squares that fit, in reading order, with the spare room spread round them.
    pub(super) fn frames(self, columns: usize, rows: usize) -> Vec<Frame> {
        let (page_width, page_height) = self.size();
        let (width, height) = (page_width - 2.0 * MARGIN, page_height - 2.0 * MARGIN - HEAD - FOOT);
        let share = |length: f32, count: usize| (length + GUTTER) / count as f32 - GUTTER;
        let side = share(width, columns).min(share(height, rows) - CAPTION);
        let spare =
            |length, count, used| (share(length, count) - used) * count as f32 / (count + 1) as f32;
        let (across, down) = (spare(width, columns, side), spare(height, rows, side + CAPTION));
        let frame = |index: usize| Frame {
            left: MARGIN + across + (index % columns) as f32 * (side + GUTTER + across),
            top: page_height
                - MARGIN
                - HEAD
                - CAPTION
                - down
                - (index / columns) as f32 * (side + CAPTION + GUTTER + down),
            side,
        };
        (0..columns * rows).map(frame).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_keep_inside_the_margins_and_clear_of_each_other() {
        for paper in [Paper::A4, Paper::Letter] {
            for (columns, rows) in [(1, 1), (1, 2), (2, 2), (2, 3), (3, 4)] {
                let (frames, (width, height)) = (paper.frames(columns, rows), paper.size());
                for (index, one) in frames.iter().enumerate() {
                    assert!(one.left > MARGIN - 0.1 && one.left + one.side < width - MARGIN + 0.1);
                    assert!(one.top - one.side > MARGIN && one.top + CAPTION < height - MARGIN);
                    assert!(frames[index + 1..].iter().all(|later| {
                        later.left > one.left + one.side || later.top + CAPTION < one.top - one.side
                    }));
                }
            }
        }
    }
}
