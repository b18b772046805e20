//! Lines through the centres of cells, with their bulbs, rings and arrowheads.

use zeno::Point;

use super::context::{Context, ROUND};
use crate::board::Cell;
use crate::picture::Colour;
use crate::picture::figure::{Area, Figures, Pen, barbs, circle, polyline};
use crate::scene::{Hue, Stroke};

/// The widths of lines, as shares of a cell.
const THIN: f32 = 0.045;
const BAND: f32 = 0.24;
const STEM: f32 = 0.3;
/// The bare paper to each side of a broad line where it crosses another.
const CLEARANCE: f32 = 0.045;

/// The broad lines that have been drawn, which the next must not be confused with.
#[derive(Default)]
pub(super) struct Lines<'a>(Vec<(&'a [Cell], Hue)>);

impl<'a> Lines<'a> {
    pub(super) fn draw(
        &mut self,
        board: &Context<'_>,
        cells: &'a [Cell],
        stroke: Stroke,
        hue: Hue,
        out: &mut Figures,
    ) {
        let frame = board.frame;
        let mut points: Vec<_> = cells.iter().map(|&cell| frame.centre(cell)).collect();
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        let firm = board.palette.fore(hue.ink()).faded(0.8).over(board.palette.paper);
        let radius = ROUND * frame.cell;
        // The way from each end's neighbour to that end.
        let (start, end) = match points[..] {
            [_, second, ..] => (first - second, last - points[points.len() - 2]),
            _ => (Point::ZERO, Point::ZERO),
        };
        match stroke {
            Stroke::Hairline => {
                points.insert(0, first + start / 2.0);
                points.push(last + end / 2.0);
                out.stroke(polyline(points), Pen::solid(frame.weight(0.028)), firm);
            }
            Stroke::Band => self.broad(board, cells, BAND, hue, out),
            Stroke::Bulb => {
                self.broad(board, cells, STEM, hue, out);
                out.fill(circle(first, radius), board.soft(hue));
            }
            Stroke::Arrow { ringed } => {
                let (rings, shaft) = points.split_at(ringed.clamp(1, points.len()));
                // The shaft leaves from whichever ringed cell is nearest to it.
                let near = |ring: &&Point| shaft.first().map(|&to| ring.distance_to(to) as u32);
                if let (Some(&root), Some(&next)) =
                    (rings.iter().rev().min_by_key(near), shaft.first())
                {
                    let pen = Pen::solid(frame.weight(THIN));
                    let way = if shaft.len() > 1 { end } else { next - root };
                    let rim = root + (next - root).normalize() * radius;
                    let tip = last + way.normalize() * frame.cell * 0.3;
                    out.stroke(polyline([&[rim], shaft, &[tip]].concat()), pen, firm);
                    out.stroke(barbs(tip, way, frame.cell * 0.2), pen, firm);
                }
                ring(board, rings, firm, out);
            }
            Stroke::Dumbbell => {
                let (count, width) = (points.len(), frame.weight(0.07));
                points[0] = first - start.normalize() * (radius + width / 4.0);
                points[count - 1] = last - end.normalize() * (radius + width / 4.0);
                out.stroke(polyline(points), Pen::solid(width), firm);
                [first, last].into_iter().for_each(|end| ring(board, &[end], firm, out));
            }
        }
    }

    /// A broad line is narrower where it would cover one of another hue, and has a clear edge if
    /// it crosses one of its own. Those that begin alike are branches of one.
    fn broad(
        &mut self,
        board: &Context<'_>,
        cells: &'a [Cell],
        width: f32,
        hue: Hue,
        out: &mut Figures,
    ) {
        let follows = |other: &[Cell]| {
            let is_step = |step: &[Cell]| {
                other.windows(2).any(|its| its == step || [its[1], its[0]] == *step)
            };
            cells.windows(2).any(is_step)
        };
        let covered = self.0.iter().filter(|&&(other, its)| its != hue && follows(other)).count();
        let kin = self.0.iter().filter(|&&(_, its)| its == hue).map(|&(other, _)| other);
        let is_branch = kin.clone().any(|other| other[0] == cells[0] || follows(other));
        let crosses = !is_branch && kin.clone().any(|other| meet(cells, other));
        let (frame, width) = (board.frame, width / (1 + covered) as f32);
        let path = polyline(cells.iter().map(|&cell| frame.centre(cell)));
        if crosses {
            let cleared = Pen::solid(frame.cell * (width + 2.0 * CLEARANCE));
            out.stroke(path.clone(), cleared, board.palette.paper);
        }
        out.stroke(path, Pen::solid(frame.cell * width), board.soft(hue));
        self.0.push((cells, hue));
    }
}

/// Whether two lines cross, in a cell or on a corner. To end on the other is to join it.
fn meet(one: &[Cell], other: &[Cell]) -> bool {
    fn passed(line: &[Cell]) -> impl Iterator<Item = (usize, usize)> {
        let halves = |a: Cell, b: Cell| (a.y() + b.y(), a.x() + b.x());
        let between = line.windows(2).map(move |step| halves(step[0], step[1]));
        between.chain(line.windows(3).map(move |turn| halves(turn[1], turn[1])))
    }
    passed(one).any(|spot| passed(other).any(|its| its == spot))
}

/// A circle round one centre, or a pill round several.
fn ring(board: &Context<'_>, centres: &[Point], colour: Colour, out: &mut Figures) {
    let (radius, width) = (ROUND * board.frame.cell, board.frame.weight(THIN));
    let all = centres.iter().map(|&centre| Area::around(centre, radius, radius));
    let Some(bounds) = all.reduce(Area::joined) else { return };
    if bounds.width().min(bounds.height()) < board.frame.cell {
        return out.stroke(bounds.rounded(radius), Pen::solid(width), colour);
    }
    // One that slants or bends is a broad stroke with its inside painted out.
    for (across, colour) in [(width, colour), (-width, board.palette.paper)] {
        out.stroke(polyline(centres.iter().copied()), Pen::solid(2.0 * radius + across), colour);
    }
}
