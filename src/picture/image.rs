//! Pixels, and rectangles of them.

use super::{Area, Colour};

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) left: usize,
    pub(crate) top: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Window {
    pub(crate) fn sized(width: usize, height: usize) -> Self {
        Self { left: 0, top: 0, width, height }
    }

    pub(crate) fn right(self) -> usize {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> usize {
        self.top + self.height
    }

    /// The smallest that holds both.
    pub(crate) fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { left, top, width: right - left, height: bottom - top }
    }

    /// The part of it that an area covers, if any.
    pub(super) fn within(self, area: Area) -> Option<Self> {
        let pixel = |at: f32| (at + 0.5) as usize;
        let (left, top) = (pixel(area.left).max(self.left), pixel(area.top).max(self.top));
        let width = pixel(area.right).min(self.right()).saturating_sub(left);
        let height = pixel(area.bottom).min(self.bottom()).saturating_sub(top);
        (width > 0 && height > 0).then_some(Self { left, top, width, height })
    }
}

/// Pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Image {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<Colour>,
}

impl Image {
    pub(crate) fn filled(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, pixels: vec![colour; width * height] }
    }

    pub(crate) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}
