//! Taking out of a scene what fog hides, so that no way of drawing it can show that.

use super::{Drawing, Figure, Point, Scene, Shape, Stroke};
use crate::board::{Cell, CellSet, DigitSet};

/// The step, in cells, at which a stroke is tested for being in sight.
const FINE: f32 = 0.25;

impl Scene {
    /// Covers `fog`, before the player's notes are added. A shape that runs into it keeps the part
    /// in sight, and its first hidden step, so that it does not seem to end there.
    pub(crate) fn cover_with_fog(&mut self, fog: CellSet) {
        self.fog = fog;
        self.grid = self.grid.without(self.givens & fog);
        self.givens -= fog;
        fog.iter().for_each(|cell| self.notes[cell] = DigitSet::EMPTY);
        let shapes = std::mem::take(&mut self.backdrop.shapes);
        self.add_shapes(shapes);
    }

    /// Draws more on the board, as far as the fog lets it be seen.
    pub(crate) fn add_shapes(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        for shape in shapes {
            let seen = if self.fog.is_empty() { vec![shape] } else { self.in_sight(shape) };
            self.backdrop.shapes.extend(seen);
        }
    }

    fn in_sight(&self, shape: Shape) -> Vec<Shape> {
        let is_lit = |cell: &Cell| !self.fog.contains(*cell);
        let is_seen = match shape {
            Shape::Cage { cells, label } => return self.cage_in_sight(cells, label),
            Shape::Line { cells, stroke, hue } if stroke != Stroke::Hairline => {
                let piece = |(from, run): (usize, &[Cell])| {
                    let stroke = cut(stroke, from, run.len(), cells.len());
                    Shape::Line { cells: run.to_vec(), stroke, hue }
                };
                return runs(&cells, |step| step.iter().any(is_lit)).map(piece).collect();
            }
            Shape::Shade { cells, hue } => {
                let cells = cells - self.fog;
                return Vec::from_iter((!cells.is_empty()).then_some(Shape::Shade { cells, hue }));
            }
            Shape::Free(drawing) => return self.drawing_in_sight(drawing),
            Shape::Edge { between, .. } => between.iter().any(is_lit),
            Shape::Corner { of, .. } => {
                let round = CellSet::rectangle(of, 2, 2);
                // Part of a ring shows, but too little of its digits to read.
                if round.intersects(self.fog) && !round.is_subset(self.fog) {
                    return vec![Shape::Corner { of, digits: Vec::new() }];
                }
                is_lit(&of)
            }
            Shape::Mark { cell, .. } => is_lit(&cell),
            Shape::Line { .. } | Shape::Outside { .. } => true,
        };
        Vec::from_iter(is_seen.then_some(shape))
    }

    /// One cage for each part in sight, since it does not show which parts join under the fog.
    fn cage_in_sight(&self, cells: CellSet, label: String) -> Vec<Shape> {
        let head = cells.first().filter(|&cell| !self.fog.contains(cell));
        let piece = |part: CellSet| Shape::Cage {
            cells: part | (part.fringe() & cells & self.fog),
            label: if part.first() == head { label.clone() } else { String::new() },
        };
        match cells.intersects(self.fog) {
            true => (cells - self.fog).pieces().map(piece).collect(),
            false => vec![Shape::Cage { cells, label }],
        }
    }

    fn drawing_in_sight(&self, drawing: Drawing) -> Vec<Shape> {
        let is_seen = match &drawing.figure {
            Figure::Path { points, headed } => {
                let piece = |(from, run): (usize, &[Point])| {
                    let headed = *headed && from + run.len() == points.len();
                    let figure = Figure::Path { points: run.to_vec(), headed };
                    Shape::Free(Drawing { figure, ..drawing.clone() })
                };
                let shows = |step: &[Point]| self.shows_stroke(step[0], step[step.len() - 1]);
                return runs(points, shows).map(piece).collect();
            }
            &Figure::Patch { centre, width, height, degrees, .. } => {
                let (height, width) = (height.cells().abs(), width.cells().abs());
                let widest = height.max(width);
                self.shows(centre, if degrees == 0 { (height, width) } else { (widest, widest) })
            }
            &Figure::Text { centre, .. } => self.shows(centre, (FINE, FINE)),
        };
        Vec::from_iter(is_seen.then_some(Shape::Free(drawing)))
    }

    fn shows_stroke(&self, from: Point, to: Point) -> bool {
        let (y, x) = (from.y.cells(), from.x.cells());
        let (down, across) = (to.y.cells() - y, to.x.cells() - x);
        let steps = (down.abs().max(across.abs()) / FINE).ceil().max(1.0);
        let along = (0..=steps as usize).map(|n| n as f32 / steps);
        along
            .map(|it| Point::at(y + down * it, x + across * it))
            .any(|at| self.shows(at, (0.0, 0.0)))
    }

    /// Whether any of a rectangle lies out of the fog. One that only reaches an edge does not.
    fn shows(&self, centre: Point, (height, width): (f32, f32)) -> bool {
        let span = |middle: f32, length: f32| {
            let reach = (length / 2.0 - 0.05).max(0.0);
            (middle - reach).floor() as isize..=(middle + reach).floor() as isize
        };
        let columns = span(centre.x.cells(), width);
        let mut places = span(centre.y.cells(), height)
            .flat_map(|y| columns.clone().map(move |x| self.backdrop.cell(y, x)));
        places.any(|cell| cell.is_none_or(|cell| !self.fog.contains(cell)))
    }
}

/// The longest stretches of a path whose steps all pass `shows`, each with the place it is `from`.
fn runs<T>(path: &[T], shows: impl Fn(&[T]) -> bool) -> impl Iterator<Item = (usize, &[T])> {
    let width = path.len().clamp(1, 2);
    let shown: Vec<_> = path.windows(width).map(shows).collect();
    let (mut found, mut from) = (Vec::new(), 0);
    for alike in shown.chunk_by(|one, other| one == other) {
        found.extend(alike[0].then(|| (from, &path[from..from + alike.len() + width - 1])));
        from += alike.len();
    }
    found.into_iter()
}

/// The stroke for `length` cells of a line of `whole`, from the place `from`. An end that it gains
/// by the cut lies under the fog.
fn cut(stroke: Stroke, from: usize, length: usize, whole: usize) -> Stroke {
    match stroke {
        Stroke::Bulb if from > 0 => Stroke::Band,
        Stroke::Arrow { ringed } if length < whole => {
            Stroke::Arrow { ringed: ringed.saturating_sub(from).min(length) }
        }
        _ => stroke,
    }
}
