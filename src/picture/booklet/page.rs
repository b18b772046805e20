//! Drawing one page.

use zeno::Point;

use super::{Exhibit, LANGUAGE, Paper, PerPage};
use crate::board::Grid;
use crate::logic::Level;
use crate::picture::figure::{Area, Figures, Text};
use crate::picture::font::{Font, wrap};
use crate::picture::{Colour, Frame, Layers, Palette, extent};
use crate::rules::Rule;
use crate::rules::kinds::Fog;
use crate::scene::{Hue, Ink, Scene, Shape};
use crate::text::say;

const PALE: Colour = Colour::grey(205);

/// The height of a capital in the rules under a grid, and the distance between their lines.
const SMALL: f32 = 5.2;
const LEADING: f32 = 9.0;
/// The smallest that a long caption is made, as a share of its usual height.
const SHRUNK: f32 = 0.75;

impl Exhibit {
    /// The lines that tell its rules, under a grid of some width.
    fn rules(&self, width: f32) -> Vec<String> {
        let rules = self.puzzle.rules();
        let told = rules.kinds().map(|rule| match rule.id() == Fog.id() {
            true => say!(LANGUAGE, booklet::fog),
            false => rule.summary(LANGUAGE).to_owned(),
        });
        wrap(&LANGUAGE.paragraph(told), Font::Regular, width / SMALL)
    }

    /// Fog cannot lift from paper, so it is only a shading that every clue shows through.
    fn scene(&self, grid: &Grid) -> Scene {
        let (rules, givens) = (self.puzzle.rules(), self.puzzle.givens().filled());
        let mut scene = Scene::new(rules.backdrop(), *grid, givens);
        let fog = rules.lit_by(grid.filled() - givens, givens).map(|lit| rules.cells() - lit);
        scene.add_shapes(fog.map(|cells| Shape::Shade { cells, hue: Hue::Grey }));
        scene.add_shapes(self.drawing.iter().cloned());
        scene
    }
}

impl PerPage {
    /// As many as leave room for pencil marks on the largest board, above the longest rules.
    pub(crate) fn suiting(exhibits: &[Exhibit], paper: Paper) -> Self {
        let most = |of: &dyn Fn(&Exhibit) -> usize| exhibits.iter().map(of).max().unwrap_or(1);
        let side = most(&|exhibit| exhibit.puzzle.rules().size().get());
        let lines = most(&|exhibit| exhibit.rules(paper.body().width() / 2.0).len());
        Self::roomy(paper, exhibits.len(), side, lines as f32 * LEADING)
    }
}

/// The squares for the puzzles of a page, each with room below for the longest of their rules.
pub(super) fn squares(exhibits: &[Exhibit], paper: Paper, grid: (usize, usize)) -> Vec<Area> {
    // More lines make a smaller square, and that may make more lines.
    let mut lines = 0;
    loop {
        let squares = paper.squares(grid, lines as f32 * LEADING);
        let width = squares[0].width();
        if width < 60.0 || exhibits.iter().all(|exhibit| exhibit.rules(width).len() <= lines) {
            return squares;
        }
        lines += 1;
    }
}

pub(super) struct Page<'a> {
    pub(super) figures: Figures,
    palette: &'a Palette,
}

impl<'a> Page<'a> {
    pub(super) fn new(paper: Paper, palette: &'a Palette, heading: &str, number: usize) -> Self {
        let (body, mut page) = (paper.body(), Self { figures: Figures::default(), palette });
        let (baseline, foot, number) = (body.top + 10.0, body.bottom + 12.0, number.to_string());
        page.write(heading, Font::Bold, 12.0, Point::new(body.left, baseline));
        page.figures.block(Area { top: baseline + 9.0, bottom: baseline + 9.6, ..body }, PALE);
        page.write("ninefold", Font::Regular, 6.0, Point::new(body.left, foot));
        let left = body.right - Font::Regular.width(&number) * 6.0;
        page.write(&number, Font::Regular, 6.0, Point::new(left, foot));
        page
    }

    pub(super) fn puzzle(&mut self, square: Area, number: usize, exhibit: &Exhibit) {
        let (height, mut caption) = ((square.width() / 32.0).clamp(6.0, 9.0), square);
        let level =
            exhibit.rating.map(|rating| format!("{} {rating}", rating.level().name(LANGUAGE)));
        if let Some(rating) = exhibit.rating {
            caption.right = self.gauge(square, height, rating.level()) - height;
        }
        let rules = exhibit.puzzle.rules();
        let kind = (!rules.is_classic()).then(|| rules.name(LANGUAGE));
        let words: Vec<_> = kind.into_iter().chain(level).chain(exhibit.title.clone()).collect();
        // The rules below tell the kind and the gauge the level, so those give way to a title.
        let room = (caption.width() - 3.0 * height) / (height * SHRUNK);
        let mut tails = (0..words.len()).map(|first| words[first..].join("  ·  "));
        let fitting = tails.find(|words| Font::Regular.width(words) <= room);
        let words = fitting.or(words.last().cloned()).unwrap_or_default();
        self.caption(caption, height, number, &words);
        self.board(square, exhibit, exhibit.puzzle.givens());
        let mut start = Point::new(square.left, square.bottom + 2.0);
        for line in exhibit.rules(square.width()) {
            start.y += LEADING;
            self.write(&line, Font::Regular, SMALL, start);
        }
    }

    pub(super) fn solution(&mut self, square: Area, number: usize, exhibit: &Exhibit) {
        let level = exhibit.rating.map_or("", |rating| rating.level().name(LANGUAGE));
        self.caption(square, 6.0, number, level);
        self.board(square, exhibit, exhibit.puzzle.solution());
    }

    fn board(&mut self, square: Area, exhibit: &Exhibit, grid: &Grid) {
        let scene = exhibit.scene(grid);
        let frame = Frame::fit(extent(&scene.backdrop, false), square);
        self.figures.0.extend(Layers::new(&scene, frame, self.palette).flat().0);
    }

    /// Above a square. Words that are too long are made smaller, and then cut short.
    fn caption(&mut self, square: Area, height: f32, number: usize, words: &str) {
        let (number, start) =
            (number.to_string(), Point::new(square.left, square.top - height * 0.8));
        self.write(&number, Font::Bold, height, start);
        let start = start + Point::new((Font::Bold.width(&number) + 1.0) * height, 0.0);
        let room = square.right - start.x;
        let height = (room / Font::Regular.width(words)).clamp(height * SHRUNK, height);
        self.write(&shortened(words, room / height), Font::Regular, height, start);
    }

    /// A square for each level at the right of the caption, dark up to this one. Gives its left.
    fn gauge(&mut self, square: Area, height: f32, level: Level) -> f32 {
        let mut centre = Point::new(square.right + height * 0.6, square.top - height * 1.25);
        for step in Level::ALL.into_iter().rev() {
            centre.x -= height;
            let colour = if step <= level { Colour::BLACK } else { PALE };
            self.figures.block(Area::around(centre, height * 0.35, height * 0.35), colour);
        }
        centre.x
    }

    fn write(&mut self, text: &str, font: Font, height: f32, start: Point) {
        let colour = self.palette.fore(if font == Font::Bold { Ink::Text } else { Ink::Faint });
        self.figures.text(Text::new(text, font, height, start), colour);
    }
}

fn shortened(words: &str, room: f32) -> String {
    let mut words = words.to_owned();
    if Font::Regular.width(&words) > room + 0.01 {
        while Font::Regular.width(&words) + Font::Regular.advance('…') > room
            && words.pop().is_some()
        {}
        words.push('…');
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, CellSet, Digit, Size};
    use crate::puzzle::Puzzle;
    use crate::rules::{Clue, Rules};

    #[test]
    fn fog_hides_nothing_on_paper() {
        let size = Size::new(4).unwrap();
        let mut givens = Grid::empty(size);
        for (cell, digit) in size.cells().iter().zip("123434122143432".chars()) {
            givens.set(cell, Digit::from_char(digit));
        }
        let rules = Rules::new(size, [Clue::new(&Fog, [Cell::at(0, 0)], [])]);
        let puzzle = Puzzle::new(rules, givens).unwrap();
        let exhibit = Exhibit { puzzle, drawing: Vec::new(), rating: None, title: None };
        let scene = exhibit.scene(&givens);
        assert_eq!((scene.grid, scene.fog), (givens, CellSet::EMPTY));
        assert!(
            matches!(scene.backdrop.shapes[..], [Shape::Shade { cells, .. }] if cells.len() == 15)
        );
    }
}
