//! Drawing one page.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::layout::{Frame, MARGIN, Paper};
use super::{Exhibit, LANGUAGE};
use crate::board::Grid;
use crate::logic::Level;

/// Helvetica's measures, as shares of its size. All its digits are equally wide.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.703;
/// The width of its widest common letters, for text that must not run into anything.
const WIDE_LETTER: f32 = 0.72;
/// The room that the number, the level and the gauge take, in such letters.
const LEVEL_LETTERS: usize = 18;

const BLACK: f32 = 0.0;
const GREY: f32 = 0.42;
const PALE: f32 = 0.8;
const TINT: f32 = 0.955;

#[derive(Clone, Copy)]
pub(super) enum Font {
    Regular,
    Bold,
}

impl Font {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) fn name(self) -> Name<'static> {
        match self {
            Self::Regular => Name(b"Helvetica"),
            Self::Bold => Name(b"Helvetica-Bold"),
        }
    }
}

#[derive(Clone, Copy)]
struct Style {
    font: Font,
    size: f32,
    shade: f32,
}

pub(super) struct Page {
    content: Content,
    paper: Paper,
}

impl Page {
    pub(super) fn new(paper: Paper, heading: &str) -> Self {
        let (width, height) = paper.size();
        let mut page = Self { content: Content::new(), paper };
        let baseline = height - MARGIN - 10.0;
        page.text(
            heading,
            (MARGIN, baseline),
            Style { font: Font::Bold, size: 17.0, shade: BLACK },
        );
        page.content.set_line_width(0.6).set_stroke_gray(PALE);
        page.content
            .move_to(MARGIN, baseline - 9.0)
            .line_to(width - MARGIN, baseline - 9.0)
            .stroke();
        page
    }

    /// The page's drawing, with its footer.
    pub(super) fn finish(mut self, number: usize) -> Vec<u8> {
        let (style, number) =
            (Style { font: Font::Regular, size: 8.5, shade: GREY }, number.to_string());
        let left = self.paper.size().0 - MARGIN - number.len() as f32 * DIGIT_WIDTH * style.size;
        self.text("ninefold", (MARGIN, MARGIN - 12.0), style);
        self.text(&number, (left, MARGIN - 12.0), style);
        self.content.finish().to_vec()
    }

    pub(super) fn puzzle(&mut self, frame: Frame, number: usize, exhibit: &Exhibit) {
        self.grid(frame);
        self.digits(frame, exhibit.puzzle.givens(), Font::Regular, BLACK);
        let size = (frame.side / 22.0).clamp(9.5, 13.0);
        let level =
            exhibit.rating.map(|rating| format!("{} {rating}", rating.level().name(LANGUAGE)));
        let room = ((frame.side / size / WIDE_LETTER) as usize).saturating_sub(LEVEL_LETTERS);
        let title = exhibit.title.as_deref().filter(|title| !WINDOWS_1252.encode(title).2);
        let words: Vec<_> =
            level.into_iter().chain(title.map(|title| shortened(title, room))).collect();
        self.caption(frame, size, number, &words.join("  ·  "));
        if let Some(rating) = exhibit.rating {
            self.gauge(frame, size, rating.level());
        }
    }

    pub(super) fn solution(&mut self, frame: Frame, number: usize, exhibit: &Exhibit) {
        let (givens, solution) = (exhibit.puzzle.givens(), exhibit.puzzle.solution());
        self.grid(frame);
        self.digits(frame, givens, Font::Bold, BLACK);
        self.digits(frame, &solution.only(givens.empty_cells()), Font::Regular, GREY);
        let level = exhibit.rating.map_or("", |rating| rating.level().name(LANGUAGE));
        self.caption(frame, 9.0, number, level);
    }

    fn caption(&mut self, frame: Frame, size: f32, number: usize, words: &str) {
        let (number, baseline) = (number.to_string(), frame.top + size * 0.65);
        let after = frame.left + (number.len() as f32 * DIGIT_WIDTH + 0.7) * size;
        self.text(&number, (frame.left, baseline), Style { font: Font::Bold, size, shade: BLACK });
        self.text(words, (after, baseline), Style { font: Font::Regular, size, shade: GREY });
    }

    /// A square for each level at the right of the caption, dark up to this one.
    fn gauge(&mut self, frame: Frame, size: f32, level: Level) {
        let (side, pitch) = (size * 0.5, size * 0.72);
        for (step, from_right) in Level::ALL.into_iter().rev().zip(0_u8..) {
            let left = frame.left + frame.side - side - f32::from(from_right) * pitch;
            self.content.set_fill_gray(if step <= level { BLACK } else { PALE });
            self.content.rect(left, frame.top + size * 0.72, side, side).fill_nonzero();
        }
    }

    fn grid(&mut self, Frame { left, top, side }: Frame) {
        let (content, third) = (&mut self.content, side / 3.0);
        content.set_fill_gray(TINT);
        for (x, y) in [(1.0, 1.0), (0.0, 2.0), (2.0, 2.0), (1.0, 3.0)] {
            content.rect(left + x * third, top - y * third, third, third);
        }
        content.fill_nonzero().set_line_cap(LineCapStyle::ProjectingSquareCap);
        for (every, weight, shade) in [(1, side / 560.0, GREY), (3, side / 170.0, BLACK)] {
            content.set_line_width(weight).set_stroke_gray(shade);
            for at in (0..=9_u8).step_by(every).map(|line| f32::from(line) * side / 9.0) {
                content.move_to(left + at, top).line_to(left + at, top - side);
                content.move_to(left, top - at).line_to(left + side, top - at);
            }
            content.stroke();
        }
    }

    fn digits(&mut self, frame: Frame, grid: &Grid, font: Font, shade: f32) {
        let cell = frame.side / 9.0;
        let size = cell * 0.62;
        for placed in grid.placed() {
            let x = frame.left + (placed.cell.x() as f32 + 0.5) * cell - size * DIGIT_WIDTH / 2.0;
            let y = frame.top - (placed.cell.y() as f32 + 0.5) * cell - size * DIGIT_HEIGHT / 2.0;
            self.text(&placed.digit.to_string(), (x, y), Style { font, size, shade });
        }
    }

    fn text(&mut self, text: &str, (x, y): (f32, f32), Style { font, size, shade }: Style) {
        let content = self.content.set_fill_gray(shade).begin_text().set_font(font.name(), size);
        content.next_line(x, y).show(Str(&WINDOWS_1252.encode(text).0)).end_text();
    }
}

fn shortened(title: &str, room: usize) -> String {
    if title.chars().count() <= room {
        return title.to_owned();
    }
    title.chars().take(room.saturating_sub(1)).chain(['…']).collect()
}
