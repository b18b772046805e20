//! What every part of a board's drawing works from.

use std::collections::BTreeSet;

use super::frame::Frame;
use super::keypad::Keypad;
use crate::board::Cell;
use crate::picture::figure::Text;
use crate::picture::font::Font;
use crate::picture::{Colour, Palette};
use crate::scene::{Hue, Ink, Point, Scene, Shape, Tile};

/// The radius of a bulb, a ring or a disc, as a share of a cell.
pub(super) const ROUND: f32 = 0.39;

pub(super) struct Context<'a> {
    pub(super) scene: &'a Scene,
    pub(super) frame: Frame,
    pub(super) palette: &'a Palette,
    /// Row by row.
    pub(super) squares: Vec<Square>,
    /// The centres of a setter's white and black dots.
    pub(super) dots: BTreeSet<Point>,
}

/// A cell, what is in it, and where.
pub(super) struct Square {
    pub(super) cell: Cell,
    pub(super) tile: Tile,
    pub(super) keypad: Keypad,
}

impl<'a> Context<'a> {
    pub(super) fn new(scene: &'a Scene, frame: Frame, palette: &'a Palette) -> Self {
        let square = |cell| {
            let tile = scene.tile(cell);
            Square { cell, tile, keypad: Keypad::new(&scene.backdrop, frame, cell, &tile) }
        };
        let dots = scene.backdrop.shapes.iter().filter_map(|shape| match shape {
            Shape::Free(drawing) => drawing.dot().map(|(centre, _)| centre),
            _ => None,
        });
        let squares = scene.backdrop.cells().map(square).collect();
        Self { scene, frame, palette, squares, dots: dots.collect() }
    }

    pub(super) fn square(&self, cell: Cell) -> &Square {
        &self.squares[self.scene.backdrop.size.ordinal(cell)]
    }

    /// A theme's tints are made to be told apart in a character or two. Over a whole square they
    /// would shout, so they are thinned.
    pub(super) fn tint(&self, tile: &Tile) -> Colour {
        // A struck note is too small to be found by itself.
        let loses = tile.notes.iter().any(|digit| tile.chip(digit) == Some(Ink::RemovedNote));
        let Some(ink) = tile.fill.or(loses.then_some(Ink::Removed)) else { return Colour::CLEAR };
        let (paint, paper) = (self.palette.paint(ink), self.palette.paper);
        // The digit keeps its own ink, so the colour that it would have taken goes behind it.
        if let Some(fore) =
            paint.fore.filter(|fore| ink == Ink::SameDigit && fore.is_dark() != paper.is_dark())
        {
            return fore.faded(0.2);
        }
        let Some(back) = paint.back else { return Colour::CLEAR };
        let share = match ink {
            Ink::Clash | Ink::ClashCursor => 0.3,
            Ink::Peers | Ink::Reach | Ink::SameDigit => 0.8,
            _ if Ink::COLOURS.contains(&ink) => 0.8,
            // A tint with a colour of its own for writing is too strong for any other.
            _ if paint.fore.is_some() => 0.55,
            _ => 0.85,
        };
        back.faded(share).as_glaze(paper)
    }

    /// A hue that digits and notes can be read on.
    pub(super) fn soft(&self, hue: Hue) -> Colour {
        self.palette.fore(hue.ink()).faded(0.35).over(self.palette.paper)
    }

    /// A share of a cell for the width of a line, which on the smaller boards would be too heavy.
    pub(super) fn line_width(&self, share: f32) -> f32 {
        self.frame.length(share * (self.scene.backdrop.side() as f32 / 8.0).min(1.0))
    }

    /// What is behind the writing in a cell.
    pub(super) fn ground(&self, tile: &Tile) -> Colour {
        let fog = self.palette.paint(Ink::Fog).back.unwrap_or(Colour::grey(128).faded(0.4));
        let bare = if tile.fog { fog } else { Colour::CLEAR };
        self.tint(tile).over(bare.over(self.palette.paper))
    }

    /// Writing centred on a point. Its height is a share of a cell, and so is the most that it
    /// may be wide.
    pub(super) fn words(&self, text: &str, font: Font, at: zeno::Point, size: [f32; 2]) -> Text {
        Text::centred(text, font, self.frame.length(size[0]), at, size[1] * self.frame.cell)
    }
}
