//! A setter's own drawing, in the setter's own colours, which were chosen for white paper.

use std::ops::RangeInclusive;

use super::{EdgeMark, Hue};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub(crate) figure: Figure,
    pub(crate) layer: Layer,
    /// The colour of a line, of an outline or of text.
    pub(crate) stroke: Option<Rgba>,
    pub(crate) thickness: Length,
    pub(crate) fill: Option<Rgba>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// Straight pieces from point to point, with an arrowhead at the last if `headed`.
    Path { points: Vec<Point>, headed: bool },
    /// A rectangle, turned clockwise about its centre. With `round` its shorter sides are half
    /// circles, so that a square is a circle.
    Patch { centre: Point, width: Length, height: Length, round: bool, degrees: i16 },
    /// Centred on a point. `height` is the size of the font.
    Text { centre: Point, text: String, height: Length, degrees: i16 },
}

/// Whether a drawing lies under the grid's lines or over them. Digits and notes are over both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Under,
    Over,
}

/// Down and across from the board's top left corner: the centre of r1c1 is at a half and a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub(crate) y: Length,
    pub(crate) x: Length,
}

/// A distance in thousandths of a cell. It cannot be infinite or more than 33 cells, whatever a
/// file says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Length(pub(crate) i16);

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgba(pub(crate) [u8; 4]);

impl Rgba {
    /// The nearest hue, unless the colour would not show on white paper.
    pub(crate) fn hue(self) -> Option<Hue> {
        let Self([red, green, blue, opacity]) = self;
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        if opacity < 8 || least > 247 {
            return None;
        }
        let [red, green, blue] = [red, green, blue].map(f32::from);
        let angle = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
        let hue = match angle.rem_euclid(360.0) as u16 {
            _ if most - least < 24 => Hue::Grey,
            15..45 => Hue::Orange,
            45..75 => Hue::Yellow,
            75..160 => Hue::Green,
            160..195 => Hue::Teal,
            195..255 => Hue::Blue,
            255..335 => Hue::Purple,
            _ => Hue::Red,
        };
        Some(hue)
    }
}

/// The largest patch that is taken for a dot between two cells.
const LARGEST_DOT: Length = Length(450);

impl Drawing {
    /// The centre and the kind of a small dot that is white with a dark rim, or black. A setter's
    /// words call it so, and so it must not change with the paper as other colours do.
    pub(crate) fn dot(&self) -> Option<(Point, EdgeMark)> {
        let Figure::Patch { centre, width, height, round: true, .. } = self.figure else {
            return None;
        };
        let is = |colour: Option<Rgba>, levels: RangeInclusive<u8>| {
            colour.is_some_and(|Rgba([rgb @ .., opacity])| {
                opacity > 200 && rgb.iter().all(|level| levels.contains(level))
            })
        };
        match width == height && width <= LARGEST_DOT {
            true if is(self.fill, 0..=60) => Some((centre, EdgeMark::BlackDot)),
            true if is(self.fill, 240..=255) && is(self.stroke, 0..=130) => {
                Some((centre, EdgeMark::WhiteDot))
            }
            _ => None,
        }
    }
}

impl Length {
    pub(crate) fn of(cells: f32) -> Self {
        Self((cells * 1000.0).round() as i16)
    }

    pub(crate) fn cells(self) -> f32 {
        f32::from(self.0) / 1000.0
    }
}

impl Point {
    pub(crate) fn at(y: f32, x: f32) -> Self {
        Self { y: Length::of(y), x: Length::of(x) }
    }
}
