//! The ways to place a board of some size, its panel and the two bars on a screen.

use ratatui::layout::Rect;

/// The smallest screen that a board fits on.
pub(super) const SMALLEST: (u16, u16) = (25, 13);
/// A panel that a hint reads well in, one that it is only tall in, and the narrowest of any use.
pub(super) const ROOMY: u16 = 22;
pub(super) const NARROW: u16 = 15;
pub(super) const CRAMPED: u16 = 10;
/// The lines that a panel under the board should have.
pub(super) const DEEP: u16 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) header: Rect,
    /// With its frame. The row numbers stand to its left, if there is a column there.
    pub(super) board: Rect,
    pub(super) panel: Rect,
    pub(super) keys: Rect,
}

impl Layout {
    /// For a board that is square in pixels, where a character is so many wide and high.
    pub(super) fn square(screen: Rect, (across, down): (u16, u16)) -> Self {
        let width_of = |rows: u16| {
            (u32::from(rows) * u32::from(down)).div_ceil(across.max(1).into()).min(9999) as u16
        };
        let least = |rows: u16| if rows > 36 { 2 * ROOMY } else { ROOMY };
        (DEEP..=screen.height.saturating_sub(2))
            .rev()
            .map(|rows| (width_of(rows), rows))
            .find_map(|size| {
                Self::beside(screen, size, least(size.1))
                    .or_else(|| Self::above(screen, size, DEEP))
            })
            .unwrap_or_else(|| Self::squeezed(screen, (width_of(SMALLEST.1 - 1), SMALLEST.1 - 1)))
    }

    /// The panel beside the board, at least `least` wide.
    pub(super) fn beside(screen: Rect, (width, height): (u16, u16), least: u16) -> Option<Self> {
        let room = screen.width.checked_sub(width + 3).filter(|&room| room >= least)?;
        // Beside a small board the panel is as tall as at 80x24, if it can be.
        let tall = height.max(screen.height.checked_sub(2)?.min(22));
        let top = screen.height.checked_sub(tall + 2)? / 2;
        let gap = if room > ROOMY + 8 { 3 } else { 2 };
        // Lines grow with the board, as far as they stay easy to read.
        let margin = u16::from(room > ROOMY + 4);
        let panel_width = (room + 2 - gap - margin).min((width * 2 / 3).clamp(38, 72));
        // The board is centred if the panel then has room, else the two are together.
        let spare = screen.width - (1 + width + gap + panel_width);
        let centred = (screen.width - width) / 2;
        let left = if centred <= spare { centred } else { 1 + spare / 2 };
        let panel = Rect::new(left + width + gap, top, panel_width, tall + 1);
        Some(Self {
            header: Rect::new(left, top, width, 1),
            board: Rect::new(left, top + 1 + (tall - height) / 2, width, height),
            panel,
            keys: Rect::new(left, top + 1 + tall, panel.right() - left, 1),
        })
    }

    /// On a screen that is a line short, as 80x24 is under a status bar, the header moves over the
    /// panel.
    pub(super) fn low(screen: Rect, size: (u16, u16), least: u16) -> Option<Self> {
        let whole = Self::beside(Rect { height: screen.height + 1, ..screen }, size, least)
            .filter(|_| screen.height == size.1 + 1)?;
        Some(Self {
            header: Rect { height: 1, ..whole.panel },
            board: Rect { y: 0, ..whole.board },
            panel: Rect { y: 1, height: size.1 - 1, ..whole.panel },
            keys: Rect { y: size.1, ..whole.keys },
        })
    }

    /// The board above a panel that is at least `least` high.
    pub(super) fn above(screen: Rect, (width, height): (u16, u16), least: u16) -> Option<Self> {
        let left = (screen.width.checked_sub(width + 1)? / 2) + 1;
        let room = screen.height.checked_sub(height + 2).filter(|&room| room >= least)?;
        let wide = |y, height| Rect::new(1, y, screen.width - 1, height);
        Some(Self {
            header: Rect::new(left, 0, width, 1),
            board: Rect::new(left, 1, width, height),
            panel: wide(1 + height, room),
            keys: wide(screen.height - 1, 1),
        })
    }

    /// A window on a board that is too large, or the smallest board and whatever is left over.
    pub(super) fn squeezed(screen: Rect, (width, height): (u16, u16)) -> Self {
        let across = if width + 3 + NARROW <= screen.width {
            width
        } else {
            width.min(screen.width.saturating_sub(ROOMY + 1))
        };
        let window = (across, height.min(screen.height.saturating_sub(2)));
        let scrolling = Self::beside(screen, window, CRAMPED)
            .filter(|_| window.0 >= SMALLEST.0 && window.1 >= SMALLEST.1);
        let board = Rect::new(0, 0, width, height).intersection(screen);
        let (right, below) = (screen.width - board.width, screen.height - board.height);
        let panel = if right > CRAMPED {
            Rect::new(board.width + 1, 0, right - 1, screen.height)
        } else {
            Rect::new(0, board.height, screen.width, below)
        };
        scrolling.unwrap_or(Self { header: Rect::ZERO, board, panel, keys: Rect::ZERO })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_stay_on_the_screen_and_apart() {
        for (width, height) in (25..210).step_by(3).flat_map(|x| (13..60).map(move |y| (x, y))) {
            let screen = Rect::new(0, 0, width, height);
            let boards = [(25, 13), (37, 19), (55, 22), (82, 33), (109, 49)];
            let layouts = boards.into_iter().flat_map(|size| {
                let fitted = [Layout::beside, Layout::low, Layout::above]
                    .map(|fit| fit(screen, size, CRAMPED));
                fitted.into_iter().flatten().chain([Layout::squeezed(screen, size)])
            });
            for Layout { header, board, panel, keys } in
                layouts.chain([Layout::square(screen, (9, 19))])
            {
                let parts: Vec<_> = [header, board, panel, keys]
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect();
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
}
