//! Shapes in words, for those that no known clue accounts for: a setter's own drawing, and what
//! shows of a clue that runs into the fog.

use crate::board::{Cell, CellSet};
use crate::game::Game;
use crate::scene::{CellMark, Drawing, EdgeMark, Figure, Hue, Point, Rgba, Shape, Stroke};
use crate::text::{Language, say};

/// A drawing of more shapes is a picture, and nobody could follow it by ear.
const MOST_SHAPES: usize = 150;
/// A patch smaller than this, in cells, is a dot.
const DOT: f32 = 0.55;

pub(super) fn lines(game: &Game, language: Language) -> Vec<String> {
    let describer = Describer { fog: game.sheet().fog(), language };
    let mut lines: Vec<_> =
        game.loose_shapes().iter().filter_map(|it| describer.shape(it)).collect();
    lines.dedup();
    let more = lines.len().saturating_sub(MOST_SHAPES);
    lines.truncate(MOST_SHAPES);
    lines.extend((more > 0).then(|| say!(language, clues::more, more)));
    lines
}

struct Describer {
    fog: CellSet,
    language: Language,
}

impl Describer {
    fn shape(&self, shape: &Shape) -> Option<String> {
        let language = self.language;
        let (what, place) = match shape {
            Shape::Cage { cells, label } if label.is_empty() => {
                (self.word("cage"), self.cells(*cells))
            }
            Shape::Cage { cells, label } => {
                (say!(language, drawing::cage, label), self.cells(*cells))
            }
            Shape::Shade { cells, hue } => (self.coloured(*hue, "shading"), self.cells(*cells)),
            Shape::Line { cells, stroke, hue } => {
                (self.coloured(*hue, self.line(cells, *stroke)), self.cells(cells.iter().copied()))
            }
            Shape::Edge { between, mark } => {
                let what = match mark {
                    EdgeMark::WhiteDot => self.word("white-dot"),
                    EdgeMark::BlackDot => self.word("black-dot"),
                    EdgeMark::Text(text) => say!(language, drawing::text, text),
                };
                (what, format!("{}/{}", between[0], between[1]))
            }
            Shape::Corner { of, digits } => (
                say!(language, drawing::ring, digits = language.and(digits)),
                place(Point::at(of.y() as f32 + 1.0, of.x() as f32 + 1.0)),
            ),
            Shape::Mark { cell, mark } => {
                let id = match mark {
                    CellMark::Circle => "circle",
                    CellMark::Square => "square",
                    CellMark::Inward => "inward",
                    CellMark::Outward => "outward",
                };
                (self.word(id), cell.to_string())
            }
            Shape::Outside { at, text, towards } => {
                let from = |down: i8, across: i8| {
                    place(Point::at(f32::from(at.y + down) + 0.5, f32::from(at.x + across) + 0.5))
                };
                let places = [Some(from(0, 0)), towards.map(|(down, across)| from(down, across))];
                (say!(language, drawing::text, text), self.route(places.into_iter().flatten()))
            }
            Shape::Free(drawing) => self.free(drawing)?,
        };
        Some(format!("{what}: {place}"))
    }

    /// A bulb or a ring tells what kind of line it is, if one is in sight.
    fn line(&self, cells: &[Cell], stroke: Stroke) -> &'static str {
        let is_lit = |end: Option<&Cell>| end.is_some_and(|&cell| !self.fog.contains(cell));
        match stroke {
            Stroke::Bulb if is_lit(cells.first()) => "bulb-line",
            Stroke::Arrow { ringed: 1.. } if is_lit(cells.first()) => "ring-line",
            Stroke::Arrow { .. } if is_lit(cells.last()) => "arrow",
            Stroke::Dumbbell if is_lit(cells.first()) || is_lit(cells.last()) => "ringed-line",
            Stroke::Band | Stroke::Bulb => "line",
            Stroke::Hairline | Stroke::Arrow { .. } | Stroke::Dumbbell => "thin-line",
        }
    }

    /// Nothing for what is white, since that only masks something else.
    fn free(&self, drawing: &Drawing) -> Option<(String, String)> {
        let [stroke, fill] = [drawing.stroke, drawing.fill].map(|it| it.and_then(Rgba::hue));
        Some(match &drawing.figure {
            Figure::Text { centre, text, .. } => {
                let text = Some(text.trim()).filter(|text| !text.is_empty())?;
                (say!(self.language, drawing::text, text), place(*centre))
            }
            Figure::Path { points, headed } => {
                let what = self.coloured(stroke.or(fill)?, if *headed { "arrow" } else { "line" });
                (what, self.route(points.iter().copied().map(place)))
            }
            &Figure::Patch { centre, width, height, round, .. } => {
                let id = match (round, width.cells().max(height.cells()) < DOT, fill.is_some()) {
                    (true, true, true) => "dot",
                    (true, true, false) => "hollow-dot",
                    (true, false, true) => "disc",
                    (true, false, false) => "circle",
                    (false, _, true) => "shading",
                    (false, _, false) => "square",
                };
                (self.coloured(fill.or(stroke)?, id), place(centre))
            }
        })
    }

    fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.language.and(cells.into_iter().map(|cell| match self.fog.contains(cell) {
            true => say!(self.language, drawing::in_fog, cell),
            false => cell.to_string(),
        }))
    }

    fn route(&self, places: impl Iterator<Item = String>) -> String {
        let mut places: Vec<_> = places.collect();
        places.dedup();
        places.join(&say!(self.language, drawing::then))
    }

    fn coloured(&self, hue: Hue, id: &'static str) -> String {
        let hue =
            self.language.named(&["hue", &format!("{hue:?}").to_lowercase()]).unwrap_or_default();
        say!(self.language, drawing::coloured, hue, shape = self.word(id))
    }

    fn word(&self, id: &'static str) -> String {
        self.language.named(&["shape", id]).unwrap_or(id).to_owned()
    }
}

/// The cell that a point is in, or two that meet there. Row 0 and column 0 are in the margin.
fn place(point: Point) -> String {
    let lines = |cells: f32| [-0.15, 0.15].map(|nudge| (cells + nudge).floor() as i32 + 1);
    let ([top, bottom], [left, right]) = (lines(point.y.cells()), lines(point.x.cells()));
    match (top, left) == (bottom, right) {
        true => format!("r{top}c{left}"),
        false => format!("r{top}c{left}/r{bottom}c{right}"),
    }
}
