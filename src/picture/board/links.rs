//! The arrows of a chain, and the lines of cross-hatching.

use zeno::{Command, Point};

use super::context::{Context, ROUND};
use super::writing::{chip_radius, place};
use crate::board::Candidate;
use crate::picture::figure::{Figures, Pen, circle, polyline};
use crate::scene::{Hatch, Ink};

/// How far to one side each end of an arrow may be pulled, in cells.
const BENDS: [f32; 11] = [0.22, -0.22, 0.0, 0.42, -0.42, 0.62, -0.62, 0.85, -0.85, 1.1, -1.1];
/// The points of an arrow that are checked for each cell of its length.
const SAMPLES: f32 = 7.0;

/// A ring round each digit, a line from it, and a cross in each cell that it shuts out.
pub(super) fn hatches(board: &Context<'_>, out: &mut Figures) {
    let (frame, colour, all) = (board.frame, board.palette.fore(Ink::Hatch), &board.scene.hatches);
    let (radius, pen) = (frame.cell * ROUND, Pen::solid(frame.weight(0.035)));
    let way = |hatch: &Hatch| frame.centre(hatch.to) - frame.centre(hatch.from);
    for (n, hatch) in all.iter().enumerate().filter(|(_, hatch)| hatch.from != hatch.to) {
        let (from, to, along) =
            (frame.centre(hatch.from), frame.centre(hatch.to), way(hatch).normalize());
        let goes_on = |other: &Hatch| {
            other.from == hatch.from
                && way(other).normalize().dot(along) > 0.999
                && way(other).length() > way(hatch).length()
        };
        if !all.iter().any(goes_on) {
            out.stroke(polyline([from + along * radius, to]), pen, colour.faded(0.5));
        }
        if all[..n].iter().all(|earlier| earlier.from != hatch.from) {
            out.stroke(circle(from, radius), pen, colour);
        }
        // Among notes it stands where the digit's own note would.
        let (square, digit) = (board.square(hatch.to), board.square(hatch.from).tile.digit);
        let slot = digit.and_then(|(digit, _)| square.keypad.slot(digit));
        let (at, size) = match slot.filter(|_| !square.tile.notes.is_empty()) {
            Some(slot) => (slot.centre, slot.radius() * 0.5),
            None => (to, frame.cell * 0.12),
        };
        let arm = |across: f32| {
            let half = Point::new(across, 1.0) * size;
            polyline([at - half, at + half])
        };
        out.stroke([arm(1.0), arm(-1.0)].concat(), pen, colour);
    }
}

/// Something that an arrow should keep off.
#[derive(Clone, Copy)]
struct Disc {
    centre: Point,
    radius: f32,
    /// How bad it is to cross it.
    cost: f32,
}

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
struct Curve([Point; 4]);

impl Curve {
    /// The parts before and after `t`.
    fn split(self, t: f32) -> (Self, Self) {
        let ([a, b, c, d], mix) = (self.0, |from: Point, to: Point| from + (to - from) * t);
        let (ab, bc, cd) = (mix(a, b), mix(b, c), mix(c, d));
        let (abc, bcd) = (mix(ab, bc), mix(bc, cd));
        let at = mix(abc, bcd);
        (Self([a, ab, abc, at]), Self([at, bcd, cd, d]))
    }

    fn at(self, t: f32) -> Point {
        self.split(t).0.0[3]
    }

    /// Without its last `length`, measured straight from the end.
    fn shortened(self, length: f32) -> Self {
        let (mut far, mut near) = (0.0, 1.0);
        for _ in 0..12 {
            let middle = (far + near) / 2.0;
            *(if self.at(middle).distance_to(self.0[3]) > length { &mut far } else { &mut near }) =
                middle;
        }
        self.split(far).0
    }

    fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    fn samples(self, cell: f32) -> impl Iterator<Item = Point> {
        let count = (self.0[0].distance_to(self.0[3]) / cell * SAMPLES) as u16 + 6;
        (1..count).map(move |n| self.at(f32::from(n) / f32::from(count)))
    }
}

pub(super) fn arrows(board: &Context<'_>, out: &mut Figures) {
    if board.scene.links.is_empty() {
        return;
    }
    let (frame, colour) = (board.frame, board.palette.fore(Ink::Link));
    let mut obstacles = obstacles(board);
    for link in &board.scene.links {
        let (from, to) = (disc(board, link.from), disc(board, link.to));
        let width = frame.weight(if link.strong { 0.036 } else { 0.03 });
        let gap = from.centre.distance_to(to.centre) - from.radius - to.radius;
        let mut head = frame.weight(0.15).max(4.0 * width);
        if link.from.cell == link.to.cell && gap < 1.3 * head {
            // Neighbours in a cell have room for no more than a tie.
            let along = (to.centre - from.centre).normalize();
            let tie = polyline([from.centre + along * from.radius, to.centre - along * to.radius]);
            out.stroke(tie, Pen::solid(width), colour);
            continue;
        }
        head = head.min(gap.max(head * 0.7));
        let whole = route(board, from, to, &obstacles);
        for centre in whole.samples(frame.cell) {
            if let Some(cell) = frame.cell_at(centre, &board.scene.backdrop) {
                let trace = Disc { centre, radius: frame.cell * 0.1, cost: 0.35 };
                obstacles[board.scene.backdrop.size.ordinal(cell)].push(trace);
            }
        }
        let seen = whole.reversed().shortened(from.radius + width).reversed().shortened(to.radius);
        let Curve([start, first, second, neck]) = seen.shortened(head);
        let (tip, shaft) =
            (seen.0[3], vec![Command::MoveTo(start), Command::CurveTo(first, second, neck)]);
        out.stroke(shaft, Pen { width, dash: (!link.strong).then_some(width * 2.8) }, colour);
        let wing = across(tip - neck) * 0.42;
        let mut point = polyline([tip, neck + wing, neck + (tip - neck) * 0.12, neck - wing]);
        point.push(Command::Close);
        out.fill(point, colour);
    }
}

fn across(way: Point) -> Point {
    Point::new(way.y, -way.x)
}

fn disc(board: &Context<'_>, at: Candidate) -> Disc {
    let square = board.square(at.cell);
    let (centre, radius) = match square.keypad.slot(at.digit) {
        Some(slot) => (slot.centre, chip_radius(board, slot)),
        None => (place(board, square).0, board.frame.cell * ROUND),
    };
    Disc { centre, radius, cost: 0.0 }
}

/// All that is written, cell by cell.
fn obstacles(board: &Context<'_>) -> Vec<Vec<Disc>> {
    let in_square = board.squares.iter().map(|square| {
        let (tile, radius) = (&square.tile, board.frame.cell * 0.34);
        let digit = tile.digit.map(|_| Disc { centre: place(board, square).0, radius, cost: 3.0 });
        let notes = square.keypad.written(tile).map(|(digit, slot, _)| match tile.chip(digit) {
            Some(_) => (slot, 1.25, 4.0),
            None => (slot, 0.95, 1.5),
        });
        let small = notes.chain(square.keypad.label.map(|slot| (slot, 1.1, 4.0)));
        let discs = small.map(|(slot, reach, cost)| Disc {
            centre: slot.centre,
            radius: slot.radius() * reach,
            cost,
        });
        discs.chain(digit).collect()
    });
    in_square.collect()
}

/// Of the curves from one disc to another, the one that crosses least and bends least. Pulled
/// aside close to its ends, an arrow can run down the line between two rows of digits.
fn route(board: &Context<'_>, from: Disc, to: Disc, obstacles: &[Vec<Disc>]) -> Curve {
    let (frame, backdrop) = (board.frame, &board.scene.backdrop);
    let way = to.centre - from.centre;
    let length = way.length().max(f32::EPSILON);
    let aside = across(way) * (frame.cell.min(length * 0.7) / length);
    let crossing = |at: Point| {
        let Some(cell) = frame.cell_at(at, backdrop) else { return 2.0 };
        let near = obstacles[backdrop.size.ordinal(cell)].iter();
        let others = near.filter(|disc| disc.centre != from.centre && disc.centre != to.centre);
        let depth = |disc: &Disc| (1.0 - at.distance_to(disc.centre) / disc.radius).max(0.0);
        others.map(|disc| disc.cost * depth(disc).sqrt()).sum::<f32>()
    };
    let mut best = (f32::INFINITY, Curve([from.centre; 4]));
    for lead in [0.3, 0.08] {
        for (first, second) in BENDS.into_iter().flat_map(|one| BENDS.map(|other| (one, other))) {
            // A gentle, even arc looks best, and tells two arrows in one line apart.
            let mut cost = 0.5 * (first - second).abs()
                + 0.6 * ((first + second).abs() / 2.0 - BENDS[0]).abs()
                + if lead < 0.3 { 0.25 } else { 0.0 };
            let (near, far) = (way * lead + aside * first, way * (1.0 - lead) + aside * second);
            let curve = Curve([from.centre, from.centre + near, from.centre + far, to.centre]);
            let mut samples = curve.samples(frame.cell);
            while let Some(at) = samples.next().filter(|_| cost < best.0) {
                cost += crossing(at);
            }
            if cost < best.0 {
                best = (cost, curve);
            }
        }
    }
    best.1
}
