//! A setter's own drawing, snapped to the cells and lines that characters have.
//!
//! Setters mostly draw the same things that rules do: lines from cell to cell, circles in cells,
//! dots on edges and numbers in the margin. What is none of these is left out, and owned up to.

use super::primitives::{Path, Primitives, RING, SQUARE};
use super::spot::Spot;
use super::strokes::Weight;
use crate::board::{Cell, CellSet};
use crate::scene::{Backdrop, Drawing, Figure, Hue, Ink, Point, Rgba};

/// A line thinner than this, in cells, is drawn light.
const BROAD: f32 = 0.12;
/// A patch smaller than this, in cells, is a dot.
const DOT: f32 = 0.55;

impl Primitives {
    pub(super) fn trace(&mut self, drawing: &Drawing, backdrop: &Backdrop) {
        let Drawing { stroke, fill, .. } = *drawing;
        let (stroke, fill) = (stroke.and_then(ink), fill.and_then(ink));
        match &drawing.figure {
            _ if let Some((centre, dot)) = drawing.dot()
                && !snap(centre).is_outside(backdrop.side()) =>
            {
                self.edge(snap(centre), &dot)
            }
            Figure::Text { centre, text, .. } => {
                let small_in_a_cell = cell_at(*centre, backdrop)
                    .filter(|_| distance(*centre, snap(*centre)) > 0.15)
                    .map(Spot::centre);
                self.clue(small_in_a_cell.unwrap_or(snap(*centre)), text, backdrop);
            }
            // White on white paper only masks something else, or is the ground of a text.
            _ if stroke.or(fill).is_none() => {}
            Figure::Path { points, headed } => {
                let weight =
                    if drawing.thickness.cells() < BROAD { Weight::Light } else { Weight::Double };
                let ink = stroke.or(fill).unwrap_or(Ink::Grey);
                let path =
                    Path { spots: Vec::new(), rings: Vec::new(), weight, ink, headed: *headed };
                self.path(points, path, backdrop);
            }
            &Figure::Patch { centre, width, height, round, degrees } => {
                let size = (height.cells().abs(), width.cells().abs());
                let size = if degrees.rem_euclid(180) == 90 { (size.1, size.0) } else { size };
                self.partial |= degrees % 90 != 0 && !(round && width == height);
                self.patch(centre, size, round, (stroke, fill), backdrop);
            }
        }
    }

    /// Text at a spot, if that is on the board or in the ring of cells round it.
    fn clue(&mut self, spot: Spot, text: &str, backdrop: &Backdrop) {
        let ring = -1..=2 * backdrop.side() as isize + 1;
        if ring.contains(&spot.y) && ring.contains(&spot.x) {
            self.text(spot, text, Ink::Clue);
        } else {
            self.partial |= !text.trim().is_empty();
        }
    }

    fn path(&mut self, points: &[Point], mut path: Path, backdrop: &Backdrop) {
        let turns: Vec<_> = points.iter().copied().map(snap).collect();
        let is_straight = |pair: &[Spot]| {
            let (down, across) = ((pair[0].y - pair[1].y).abs(), (pair[0].x - pair[1].x).abs());
            down == 0 || across == 0 || down == across
        };
        if turns.iter().any(|turn| turn.is_outside(backdrop.side())) {
            self.partial = true;
            return;
        }
        path.spots = Spot::trail(turns.iter().copied());
        self.partial |= path.spots.len() < 2 || !turns.windows(2).all(is_straight);
        self.paths.push(path);
    }

    fn patch(
        &mut self,
        centre: Point,
        (height, width): (f32, f32),
        round: bool,
        (stroke, fill): (Option<Ink>, Option<Ink>),
        backdrop: &Backdrop,
    ) {
        let (spot, ink) = (snap(centre), fill.or(stroke).unwrap_or(Ink::Grey));
        let covers = |cell: &Cell| {
            let (y, x) = (cell.y() as f32 + 0.5, cell.x() as f32 + 0.5);
            (y - centre.y.cells()).abs() < height / 2.0
                && (x - centre.x.cells()).abs() < width / 2.0
        };
        let covered: CellSet = backdrop.cells().filter(covers).collect();
        if covered.is_empty() && !round && height.min(width) > 0.9 {
            // A shaded cell of the margin is no dot.
            self.partial = true;
        } else if height.max(width) < DOT || covered.is_empty() {
            self.partial |= height.max(width) >= 1.0;
            let dot = [['□', '■'], ['○', '●']][usize::from(round)][usize::from(fill.is_some())];
            let before = self.texts.len();
            self.clue(spot, &dot.to_string(), backdrop);
            // A setter tells one kind of dot from another by its colour.
            self.texts[before..]
                .iter_mut()
                .filter(|_| ink != Ink::Grey)
                .for_each(|dot| dot.2 = ink);
        } else if !round && height.min(width) > 0.9 && fill.is_some() {
            self.shades.push((covered, ink));
        } else if round && covered.len() == 1 && fill.is_some() && stroke.is_none_or(|it| it == ink)
        {
            self.discs.extend(covered.first().map(|cell| (cell, ink)));
        } else {
            self.washes.extend(fill.map(|fill| (covered, fill)));
            let flanks = if round { RING } else { SQUARE };
            self.flanks.extend(covered.iter().map(|cell| (cell, flanks, ink)));
        }
    }
}

fn snap(point: Point) -> Spot {
    let halves = |cells: f32| (2.0 * cells).round() as isize;
    Spot { y: halves(point.y.cells()), x: halves(point.x.cells()) }
}

/// In cells, along whichever axis it is farther.
fn distance(point: Point, spot: Spot) -> f32 {
    let off = |cells: f32, halves: isize| (cells - halves as f32 / 2.0).abs();
    off(point.y.cells(), spot.y).max(off(point.x.cells(), spot.x))
}

fn cell_at(point: Point, backdrop: &Backdrop) -> Option<Cell> {
    backdrop.cell(point.y.cells().floor() as isize, point.x.cells().floor() as isize)
}

fn ink(colour: Rgba) -> Option<Ink> {
    colour.hue().map(Hue::ink)
}
