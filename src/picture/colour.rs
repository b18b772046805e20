//! Colours, and the colours that a theme gives to each ink.

use crate::scene::{Ink, Rgba};

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    pub(crate) const CLEAR: Self = Self([0; 4]);
    pub(crate) const BLACK: Self = Self::grey(0);
    pub(crate) const WHITE: Self = Self::grey(255);

    pub(crate) const fn grey(level: u8) -> Self {
        Self([level, level, level, 255])
    }

    pub(crate) fn alpha(self) -> u8 {
        self.0[3]
    }

    /// The same colour with only a `share` of its opacity.
    pub(crate) fn faded(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * share).round() as u8])
    }

    /// What is seen when this is laid on `under`.
    pub(crate) fn over(self, under: Self) -> Self {
        let top = u32::from(self.alpha()) * 255;
        let rest = u32::from(under.alpha()) * u32::from(255 - self.alpha());
        if rest == 0 {
            return if top == 0 { under } else { self };
        }
        let all = top + rest;
        let mix = |n: usize| {
            ((u32::from(self.0[n]) * top + u32::from(under.0[n]) * rest + all / 2) / all) as u8
        };
        Self([mix(0), mix(1), mix(2), ((all + 127) / 255) as u8])
    }

    /// The clearest colour that comes to this one when it is laid on `paper`. Unlike this one, it
    /// lets whatever else is there show through.
    pub(super) fn as_glaze(self, paper: Self) -> Self {
        let solid = self.over(paper);
        let ends = [0, 1, 2].map(|n| (f32::from(paper.0[n]), f32::from(solid.0[n])));
        let need = |(from, to): (f32, f32)| {
            (to - from).abs() / if to > from { 255.0 - from } else { from }.max(1.0)
        };
        // A dark paper leaves little room to go darker, and then the hue gives way.
        let alpha = ends.map(need).into_iter().fold(0.004, f32::max).min(0.45);
        let [red, green, blue] = ends.map(|(from, to)| (from + (to - from) / alpha).round() as u8);
        Self([red, green, blue, 255]).faded(alpha)
    }

    /// The largest difference in any channel.
    pub(crate) fn distance(self, other: Self) -> u8 {
        (0..4).map(|n| self.0[n].abs_diff(other.0[n])).fold(0, u8::max)
    }

    /// Relative luminance, with the sRGB curve taken for a square.
    fn luminance(self) -> f32 {
        let linear = |n: usize| (f32::from(self.0[n]) / 255.0).powi(2);
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }

    pub(crate) fn is_dark(self) -> bool {
        self.luminance() < 0.25
    }

    /// From 1 for equally bright colours to 21 for black and white.
    fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }
}

/// How one ink looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paint {
    /// For lines and writing. `None` is the colour of plain text.
    pub(crate) fore: Option<Colour>,
    /// For tints and discs.
    pub(crate) back: Option<Colour>,
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    pub(crate) struck: bool,
}

/// The look of every ink on one paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub(crate) paper: Colour,
    text: Colour,
    paints: Vec<Paint>,
}

/// Writing with less contrast than this to what is behind it changes colour.
const LEGIBLE: f32 = 2.9;

impl Palette {
    pub(crate) fn new(paper: Colour, text: Colour, paint: impl Fn(Ink) -> Paint) -> Self {
        Self { paper, text, paints: Ink::ALL.iter().copied().map(paint).collect() }
    }

    /// Gives an ink another colour for its lines and writing.
    pub(super) fn with(mut self, ink: Ink, colour: Colour) -> Self {
        self.paints[ink as usize].fore = Some(colour);
        self
    }

    pub(super) fn paint(&self, ink: Ink) -> Paint {
        self.paints[ink as usize]
    }

    pub(super) fn fore(&self, ink: Ink) -> Colour {
        self.paint(ink).fore.unwrap_or(self.text)
    }

    /// A little nearer to the colour of text, since thin strokes look fainter than a terminal's
    /// characters of the same colour.
    pub(super) fn firmer(&self, ink: Ink) -> Colour {
        self.fore(Ink::Text).faded(0.2).over(self.fore(ink))
    }

    /// `colour`, unless that could not be read on `ground`.
    pub(super) fn legible(&self, colour: Colour, ground: Colour) -> Colour {
        let wanted = LEGIBLE.min(colour.contrast(self.paper));
        let extreme = if ground.is_dark() { Colour::WHITE } else { Colour::BLACK };
        let mut steps = [0.0, 0.35, 0.7].map(|share| extreme.faded(share).over(colour)).into_iter();
        steps.find(|step| step.contrast(ground) >= wanted).unwrap_or(extreme)
    }

    /// A colour that a setter chose for white paper, as it must be on ours. White becomes the
    /// paper, so that a patch which hides a line still does. On dark paper light and dark change
    /// places and the hue stays, since the setter's words may name it.
    pub(super) fn adopt(&self, Rgba([red, green, blue, alpha]): Rgba) -> Colour {
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let channel = |n: usize| {
            let (value, paper) = ([red, green, blue][n], u32::from(self.paper.0[n]));
            if self.paper.is_dark() {
                let turned = u32::from(255 - most + (value - least));
                (paper + turned * u32::from(self.text.0[n]).saturating_sub(paper) / 255) as u8
            } else {
                (u32::from(value) * paper / 255) as u8
            }
        };
        Colour([channel(0), channel(1), channel(2), alpha])
    }

    /// The same for a line. A pale colour stays pale there, or a pink line would be a purple one.
    pub(super) fn adopt_line(&self, own: Rgba) -> Colour {
        let Rgba([red, green, blue, alpha]) = own;
        let is_coloured = red.max(green).max(blue) - red.min(green).min(blue) > 40;
        let Colour([red, green, blue, _]) = Colour([red, green, blue, 150]).over(self.paper);
        let (dimmed, adopted) = (Colour([red, green, blue, alpha]), self.adopt(own));
        let is_lighter = dimmed.luminance() > adopted.luminance();
        if self.paper.is_dark() && is_coloured && is_lighter { dimmed } else { adopted }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_laid_on_each_other() {
        let veil = Colour::WHITE.faded(0.2);
        assert_eq!(veil.over(Colour::BLACK), Colour::grey(51));
        assert_eq!(veil.over(Colour::CLEAR), veil);
        assert_eq!(Colour::CLEAR.over(veil), veil);
        assert_eq!(veil.over(veil), Colour([255, 255, 255, 92]));
    }

    #[test]
    fn a_setters_white_is_the_paper_and_black_the_text() {
        let (paper, text) = (Colour([20, 24, 30, 255]), Colour::grey(230));
        let dark = Palette::new(paper, text, |_| Paint::default());
        assert_eq!(dark.adopt(Rgba([255; 4])), paper);
        assert_eq!(dark.adopt(Rgba([0, 0, 0, 255])), text);
        let Colour([red, green, blue, _]) = dark.adopt(Rgba([255, 160, 160, 255]));
        assert!(red > 2 * green && red > 2 * blue);
        let [pink, purple] = [[250, 180, 250, 255], [150, 60, 220, 255]].map(Rgba);
        assert!(dark.adopt_line(pink).luminance() > dark.adopt_line(purple).luminance());
    }

    #[test]
    fn writing_changes_colour_only_where_it_could_not_be_read() {
        let palette = Palette::new(Colour::BLACK, Colour::WHITE, |_| Paint::default());
        let grey = Colour::grey(130);
        assert_eq!(palette.legible(grey, Colour::grey(20)), grey);
        assert!(palette.legible(grey, Colour::grey(110)).contrast(Colour::grey(110)) >= LEGIBLE);
    }
}
