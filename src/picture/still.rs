//! One board as a file, to post or to put in a lesson.

use std::path::Path;

use zeno::Point;

use super::figure::Text;
use super::font::{Font, has, wrap};
use super::{Area, Frame, Layers, Palette, Rasteriser, Window, extent, svg};
use crate::rules::Rules;
use crate::scene::{Ink, Scene};
use crate::text::Language;

/// About the width of a board in pixels. One of more than twelve cells across grows beyond it, so
/// that its notes stay legible.
const WIDTH: f32 = 900.0;
const MARGIN: f32 = 20.0;
/// The height of a capital in a caption, and the distance between its lines.
const LETTER: f32 = 17.0;
const LEADING: f32 = 33.0;
const MOST_LINES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Svg,
    Png,
}

/// The words of a picture.
pub(crate) struct Caption<'a> {
    /// The name of the file's content. It is drawn only above some text.
    pub(crate) title: &'a str,
    pub(crate) text: &'a str,
}

/// What some rules ask beyond those of plain sudoku.
pub(crate) fn rules_in_words(rules: &Rules) -> String {
    Language::ENGLISH
        .paragraph(rules.kinds().map(|rule| rule.summary(Language::ENGLISH).to_owned()))
}

impl Medium {
    /// The one that a file's ending names.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    /// Whether these words would be drawn, and not boxes in place of their letters.
    /// An SVG leaves those that our font lacks to its viewer's.
    pub(crate) fn can_write(self, text: &str) -> bool {
        self == Self::Svg || text.chars().all(|symbol| has(symbol) || !symbol.is_alphabetic())
    }

    pub(crate) fn draw(self, scene: &Scene, palette: &Palette, caption: Caption<'_>) -> Vec<u8> {
        let extent = extent(&scene.backdrop, scene.numbered);
        let cell = (WIDTH / scene.backdrop.side().min(12) as f32).round();
        let board = Area::sized(extent.width() * cell + 0.5, extent.height() * cell + 0.5);
        let mut size = Area::sized(
            (board.width() + 2.0 * MARGIN).ceil(),
            (board.height() + 2.0 * MARGIN).ceil(),
        );
        let frame = Frame::fit_pixels(extent, size.grown(-MARGIN));
        let mut figures = Layers::new(scene, frame, palette).flat();

        let left = frame.at(0.0, 0.0).x;
        let room = (size.right - MARGIN - left) / LETTER;
        let mut lines = wrap(caption.text, Font::Regular, room);
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES.., ["…".to_owned()]);
        }
        let title =
            if lines.is_empty() { Vec::new() } else { wrap(caption.title, Font::Bold, room) };
        let title = title.iter().take(2).map(|line| (line, Font::Bold));
        for (line, font) in title.chain(lines.iter().map(|line| (line, Font::Regular))) {
            size.bottom += LEADING;
            let start = Point::new(left, size.bottom - MARGIN);
            figures.text(Text::new(line, font, LETTER, start), palette.fore(Ink::Text));
        }
        size.bottom += if lines.is_empty() { 0.0 } else { MARGIN / 2.0 };

        match self {
            Self::Svg => svg::write(&figures, size, palette.paper, caption.title).into_bytes(),
            Self::Png => {
                let whole = Window::sized(size.width() as usize, size.height() as usize);
                Rasteriser::new(whole, u8::MAX).draw(&figures.placed(), whole, palette.paper).png()
            }
        }
    }
}
