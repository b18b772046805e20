//! The outlines and measures of Inter, the one font. Lengths are in heights of a capital, which is
//! also the height of a digit.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};
use zeno::{Command, PathBuilder, Point};

/// The font's size for each unit of a capital's height.
pub(super) const EM: f32 = 1.375;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Font {
    Regular,
    /// For small writing, which looks thinner than it is.
    Medium,
    Bold,
    Italic,
}

static FACES: LazyLock<[Face<'static>; 4]> = LazyLock::new(|| {
    [(400.0, 0.0), (500.0, 0.0), (620.0, 0.0), (500.0, -10.0)].map(|(weight, slant)| {
        let mut face = Face::parse(ttf_inter::REGULAR, 0).expect("the font is built in");
        face.set_variation(Tag::from_bytes(b"wght"), weight);
        face.set_variation(Tag::from_bytes(b"slnt"), slant);
        face
    })
});

/// Whether the font has a character. Any other is drawn as a box.
pub(super) fn has(symbol: char) -> bool {
    matches!(symbol, ' '..='~') || FACES[0].glyph_index(symbol).is_some()
}

impl Font {
    fn glyph(self, symbol: char) -> (&'static Face<'static>, GlyphId, f32) {
        let face = &FACES[self as usize];
        let glyph = face.glyph_index(symbol).or_else(|| face.glyph_index('□')).unwrap_or_default();
        (face, glyph, EM / f32::from(face.units_per_em()))
    }

    pub(super) fn advance(self, symbol: char) -> f32 {
        static ASCII: LazyLock<[[f32; 128]; 4]> = LazyLock::new(|| {
            [Font::Regular, Font::Medium, Font::Bold, Font::Italic]
                .map(|font| std::array::from_fn(|code| font.measure(char::from(code as u8))))
        });
        ASCII[self as usize].get(symbol as usize).copied().unwrap_or_else(|| self.measure(symbol))
    }

    fn measure(self, symbol: char) -> f32 {
        if !has(symbol) {
            // As wide as a Chinese character, which a PDF reader may draw in its place.
            return EM;
        }
        let (face, glyph, scale) = self.glyph(symbol);
        f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale
    }

    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }

    /// From the left end of the baseline, with y downwards, for capitals that are `height` high.
    pub(super) fn outline(self, symbol: char, height: f32) -> Vec<Command> {
        let (face, glyph, scale) = self.glyph(symbol);
        let mut tracer = Tracer { path: Vec::new(), scale: scale * height };
        face.outline_glyph(glyph, &mut tracer);
        tracer.path
    }
}

struct Tracer {
    path: Vec<Command>,
    scale: f32,
}

impl Tracer {
    fn at(&self, x: f32, y: f32) -> Point {
        Point::new(x, -y) * self.scale
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// The lines of a text that is no more than `room` wide. A longer word is broken anywhere, which is
/// also how Chinese is.
pub(super) fn wrap(text: &str, font: Font, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (n, word) in text.lines().flat_map(|line| line.split_whitespace().enumerate()) {
        match lines.last_mut().filter(|_| n > 0) {
            Some(line) if font.width(&format!("{line} {word}")) <= room => line.extend([" ", word]),
            _ => {
                let mut used = f32::INFINITY;
                for symbol in word.chars() {
                    used += font.advance(symbol);
                    match lines.last_mut().filter(|_| used <= room) {
                        Some(line) => line.push(symbol),
                        None => {
                            used = font.advance(symbol);
                            lines.push(symbol.to_string());
                        }
                    }
                }
            }
        }
    }
    lines
}
