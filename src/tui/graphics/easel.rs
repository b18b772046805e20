//! Keeping a scene on the screen in pixels.

use ratatui::layout::Rect;

use super::kitty::Kitty;
use super::sixel::{self, Sixel};
use super::surface::{Surface, Tiles};
use super::{Protocol, inline};
use crate::board::{Cell, Digit};
use crate::picture::{Area, Frame, Layers, Palette, Rasteriser, extent, hit};
use crate::scene::Scene;

/// The side of the largest board, in pixels, which bounds the memory and the time for a frame.
const LARGEST: u16 = 2400;

/// What is to be shown, and where.
pub(in crate::tui) struct Subject<'a> {
    pub(in crate::tui) protocol: Protocol,
    /// The width and height of a character, in pixels.
    pub(in crate::tui) cell: (u16, u16),
    pub(in crate::tui) area: Rect,
    pub(in crate::tui) scene: &'a Scene,
    pub(in crate::tui) palette: &'a Palette,
    /// Whether the characters round it stand on the palette's paper.
    pub(in crate::tui) blends_in: bool,
}

enum Sender {
    Kitty(Box<Kitty>),
    /// Each changed part is replaced whole, unless a [`Sixel`] picks out the pixels that differ.
    Patches(Tiles, Option<Sixel>),
}

impl Sender {
    fn new(protocol: Protocol, surface: Surface) -> Self {
        let tiles = Tiles::new(surface, 1, 1);
        match protocol {
            Protocol::Kitty => Self::Kitty(Box::new(Kitty::new(surface))),
            Protocol::Sixel { colours, layered: true } => {
                Self::Patches(tiles, Some(Sixel::new(surface.whole(), colours)))
            }
            Protocol::Inline | Protocol::Sixel { .. } => Self::Patches(tiles, None),
        }
    }
}

/// One picture in one place. For another place, font or paper there is another easel.
pub(in crate::tui) struct Easel {
    pub(in crate::tui) area: Rect,
    protocol: Protocol,
    surface: Surface,
    palette: Palette,
    sender: Sender,
    rasteriser: Rasteriser,
    shown: Option<(Scene, Frame)>,
}

impl Easel {
    pub(in crate::tui) fn new(subject: &Subject<'_>) -> Self {
        let Subject { protocol, cell, area: Rect { x, y, width, height }, .. } = *subject;
        let (columns, rows) = (width.min(LARGEST / cell.0), height.min(LARGEST / cell.1));
        let area = Rect::new(x + (width - columns) / 2, y + (height - rows) / 2, columns, rows);
        let surface = Surface { area, cell };
        // Without layers, the edges of digits are sent again whenever a tint changes.
        let shades = if protocol == Protocol::Kitty { 15 } else { 7 };
        let (sender, palette) = (Sender::new(protocol, surface), subject.palette.clone());
        let rasteriser = Rasteriser::new(surface.whole(), shades);
        Self { area: subject.area, protocol, surface, palette, sender, rasteriser, shown: None }
    }

    pub(in crate::tui) fn suits(&self, subject: &Subject<'_>) -> bool {
        (self.protocol, self.surface.cell, self.area)
            == (subject.protocol, subject.cell, subject.area)
            && self.palette == *subject.palette
    }

    /// Sends what differs from the last picture.
    pub(in crate::tui) fn paint(&mut self, subject: &Subject<'_>, out: &mut Vec<u8>) {
        let Subject { scene, palette, .. } = *subject;
        if self.shown.as_ref().is_some_and(|(shown, _)| shown == scene) {
            return;
        }
        let (surface, whole) = (self.surface, self.surface.whole());
        // The frame must not touch the letters of the line below.
        let room =
            Area::sized(whole.width as f32, whole.height as f32 - f32::from(surface.cell.1 / 5));
        // Always with room for the numbers, so that the board stays put when a hint needs them.
        let frame = Frame::fit_pixels(extent(&scene.backdrop, true), room);
        let layers = Layers::new(scene, frame, palette);
        self.shown = Some((scene.clone(), frame));
        let (tiles, sixel) = match &mut self.sender {
            Sender::Kitty(kitty) => {
                let paper = (palette.paper, subject.blends_in);
                return kitty.send(&layers, paper, surface, &mut self.rasteriser, out);
            }
            Sender::Patches(tiles, sixel) => (tiles, sixel),
        };
        let figures = layers.flat();
        let figures = figures.placed();
        let patches = match tiles.patches(&figures) {
            patches if self.protocol == Protocol::Inline => inline::gathered(patches),
            patches => patches,
        };
        for &patch in &patches {
            let image = self.rasteriser.draw(&figures, patch, palette.paper);
            match (sixel.as_mut(), self.protocol) {
                (Some(sixel), _) => sixel.update(&image, patch),
                (None, Protocol::Sixel { colours, .. }) => {
                    sixel::send(&image, patch, colours, surface, out)
                }
                (None, _) => inline::send(&image, patch, surface, out),
            }
        }
        if let Some(sixel) = sixel {
            sixel.send(&patches, surface, out);
        }
    }

    /// Whether the picture lasts until it is removed. Any other goes when the screen is cleared.
    pub(in crate::tui) fn is_kept(&self) -> bool {
        self.protocol == Protocol::Kitty
    }

    /// Makes the next picture a whole one, if it is sixel.
    pub(in crate::tui) fn start_over(&mut self) {
        if let Protocol::Sixel { .. } = self.protocol {
            (self.sender, self.shown) = (Sender::new(self.protocol, self.surface), None);
        }
    }

    /// The cell at a pixel of the screen, and the digit whose note stands, or would stand, there.
    pub(in crate::tui) fn hit(&self, x: f32, y: f32) -> Option<(Cell, Option<Digit>)> {
        let (scene, frame) = self.shown.as_ref()?;
        let corner = self.surface.pixels(self.surface.area.x, self.surface.area.y);
        hit(scene, *frame, x - corner.width as f32, y - corner.height as f32)
    }
}
