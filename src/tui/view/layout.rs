//! Fitting the largest board that the terminal has room for, with its panel.

use ratatui::layout::{Position, Rect};

use crate::board::Cell;

/// The smallest screen that a board fits on.
pub(super) const SMALLEST: (u16, u16) = (25, 13);
const WIDEST_PANEL: u16 = 38;

/// The sizes of board, largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Cells of 7x3, with notes as a keypad and full grid lines.
    Large,
    /// Cells of 7x3, parted by an underline.
    Medium,
    /// Cells of 5x2, with notes as `12345` over `6789`, parted by an underline.
    Standard,
    /// Cells of 3x1, with no room for notes.
    Compact,
    /// Cells of one character.
    Tiny,
}

/// The geometry of a board along one axis.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) cell: u16,
    /// Between two cells of a box.
    pub(super) gap: u16,
    /// Between a box's line and its cells.
    margin: u16,
}

impl Axis {
    /// From one box line to the next.
    pub(super) fn stride(self) -> u16 {
        3 * self.cell + 2 * self.gap + 2 * self.margin + 1
    }

    pub(super) fn length(self) -> u16 {
        3 * self.stride() + 1
    }

    /// Where the cell with `n` cells before it starts.
    pub(super) fn start(self, n: usize) -> u16 {
        let (boxes, cells) = (n as u16 / 3, n as u16 % 3);
        boxes * self.stride() + 1 + self.margin + cells * (self.cell + self.gap)
    }
}

impl Scale {
    /// Across, then down.
    pub(super) fn axes(self) -> (Axis, Axis) {
        let axis = |cell, gap, margin| Axis { cell, gap, margin };
        match self {
            Self::Large => (axis(7, 1, 0), axis(3, 1, 0)),
            Self::Medium => (axis(7, 1, 0), axis(3, 0, 0)),
            Self::Standard => (axis(5, 1, 0), axis(2, 0, 0)),
            Self::Compact => (axis(3, 0, 0), axis(1, 0, 0)),
            Self::Tiny => (axis(1, 1, 1), axis(1, 0, 0)),
        }
    }

    pub(super) fn shows_notes(self) -> bool {
        self.axes().1.cell > 1
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) scale: Scale,
    pub(super) header: Rect,
    /// With its frame. The row numbers stand to its left, if there is a column there.
    pub(super) board: Rect,
    pub(super) panel: Rect,
    pub(super) keys: Rect,
}

impl Layout {
    /// With `brackets`, a board that has room for them is worth a cramped panel.
    pub(super) fn fit(screen: Rect, brackets: bool) -> Option<Self> {
        let roomy =
            |scale| Self::beside(screen, scale, 22).or_else(|| Self::above(screen, scale, 8));
        let cramped =
            |scale| Self::beside(screen, scale, 10).or_else(|| Self::above(screen, scale, 0));
        [Scale::Large, Scale::Medium, Scale::Standard]
            .into_iter()
            .find_map(roomy)
            .or_else(|| Self::beside(screen, Scale::Standard, 16))
            .or_else(|| Self::low(screen))
            .or_else(|| roomy(Scale::Compact))
            .or_else(|| cramped(Scale::Compact).filter(|_| brackets))
            .or_else(|| cramped(Scale::Tiny))
            .or_else(|| Self::squeezed(screen))
    }

    /// The panel beside the board, at least `least` wide.
    fn beside(screen: Rect, scale: Scale, least: u16) -> Option<Self> {
        let (across, down) = scale.axes();
        let (width, height) = (across.length(), down.length());
        let room = screen.width.checked_sub(width + 3).filter(|&room| room >= least)?;
        let top = screen.height.checked_sub(height + 2)? / 2;
        let gap = if room > least + 8 { 3 } else { 2 };
        let panel_width = (room + 2 - gap).min(WIDEST_PANEL);
        // The board is centred if the panel then has room, else the two are together.
        let spare = screen.width - (1 + width + gap + panel_width);
        let centred = (screen.width - width) / 2;
        let left = if centred <= spare { centred } else { 1 + spare / 2 };
        let panel = Rect::new(left + width + gap, top, panel_width, height + 1);
        Some(Self {
            scale,
            header: Rect::new(left, top, width, 1),
            board: Rect::new(left, top + 1, width, height),
            panel,
            keys: Rect::new(left, top + 1 + height, panel.right() - left, 1),
        })
    }

    /// The standard board on a screen that is a line or two short, as 80x24 is under a status
    /// bar. The header moves over the panel, and then the keys go.
    fn low(screen: Rect) -> Option<Self> {
        let whole = Self::beside(Rect { height: 24, ..screen }, Scale::Standard, 16)
            .filter(|_| screen.height >= 22)?;
        Some(Self {
            header: Rect { height: 1, ..whole.panel },
            board: Rect { y: 0, ..whole.board },
            panel: Rect { y: 1, height: whole.board.height - 1, ..whole.panel },
            keys: Rect { y: whole.board.height, ..whole.keys }.intersection(screen),
            ..whole
        })
    }

    /// The board above a panel that is at least `least` high.
    fn above(screen: Rect, scale: Scale, least: u16) -> Option<Self> {
        let (across, down) = scale.axes();
        let (width, height) = (across.length(), down.length());
        let left = (screen.width.checked_sub(width + 1)? / 2) + 1;
        let room = screen.height.checked_sub(height + 2).filter(|&room| room >= least)?;
        let wide = |y, height| Rect::new(1, y, screen.width - 1, height);
        Some(Self {
            scale,
            header: Rect::new(left, 0, width, 1),
            board: Rect::new(left, 1, width, height),
            panel: wide(1 + height, room),
            keys: wide(screen.height - 1, 1),
        })
    }

    /// The smallest board, and whatever is left over for the panel.
    fn squeezed(screen: Rect) -> Option<Self> {
        let (width, height) = SMALLEST;
        let (right, below) = (screen.width.checked_sub(width)?, screen.height.checked_sub(height)?);
        let panel = if right > 10 {
            Rect::new(width + 1, 0, right - 1, screen.height)
        } else {
            Rect::new(0, height, screen.width, below)
        };
        Some(Self {
            scale: Scale::Tiny,
            header: Rect::ZERO,
            board: Rect::new(0, 0, width, height),
            panel,
            keys: Rect::ZERO,
        })
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        let (across, down) = self.scale.axes();
        let Position { x, y } = self.board.as_position();
        Rect::new(x + across.start(cell.x()), y + down.start(cell.y()), across.cell, down.cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_of_terminal_gets_its_board() {
        let board = |width, height| {
            Layout::fit(Rect::new(0, 0, width, height), false)
                .map(|layout| (layout.board.width, layout.board.height))
        };
        assert_eq!(board(120, 40), Some((73, 37)));
        assert_eq!(board(100, 33), Some((73, 31)));
        assert_eq!(board(80, 24), Some((55, 22)));
        assert_eq!(board(80, 23), Some((55, 22)));
        assert_eq!(board(74, 22), Some((55, 22)));
        assert_eq!(board(73, 24), Some((31, 13)));
        assert_eq!(board(40, 16), Some(SMALLEST));
        assert_eq!(board(25, 13), Some(SMALLEST));
        assert_eq!(board(24, 40), None);
    }

    #[test]
    fn the_parts_stay_on_the_screen_and_apart() {
        for (width, height) in (0..140).flat_map(|width| (0..45).map(move |height| (width, height)))
        {
            let screen = Rect::new(0, 0, width, height);
            let Some(Layout { header, board, panel, keys, .. }) =
                Layout::fit(screen, width % 2 == 0)
            else {
                continue;
            };
            let parts: Vec<_> =
                [header, board, panel, keys].into_iter().filter(|part| !part.is_empty()).collect();
            for (n, part) in parts.iter().enumerate() {
                assert_eq!(screen.intersection(*part), *part, "{width}x{height}");
                assert!(
                    !parts[..n].iter().any(|other| other.intersects(*part)),
                    "{width}x{height}"
                );
            }
        }
    }
}
