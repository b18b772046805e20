//! Boards with every kind of shape, made by hand.

use crate::board::{Cell, CellSet, Digit, Grid, Size};
use crate::scene::{
    Backdrop, CellMark, Drawing, EdgeMark, Figure, Hue, Layer, Length, Margin, Point, Rgba, Scene,
    Shape, Stroke,
};

const GIVENS: &str =
    "3.65.84..52........87....31..3.1..8.9..863..5.5..9.6..13....25........74..52.63..";

/// Cells by row and column, from 1: "11 12".
pub(super) fn cells<T: FromIterator<Cell>>(names: &str) -> T {
    let cell = |name: &[u8]| Cell::at(usize::from(name[0] - b'1'), usize::from(name[1] - b'1'));
    names.split(' ').map(str::as_bytes).map(cell).collect()
}

pub(super) fn cell(name: &str) -> Cell {
    cells::<Vec<_>>(name)[0]
}

/// The sets of cells that share a character of a map.
fn pieces(map: &str) -> Vec<CellSet> {
    let map: Vec<char> = map.split_whitespace().flat_map(str::chars).collect();
    let side = map.len().isqrt();
    let piece = |name: &char| {
        (0..map.len()).filter(|&n| map[n] == *name).map(|n| Cell::at(n / side, n % side)).collect()
    };
    map.iter()
        .enumerate()
        .filter(|&(n, name)| !map[..n].contains(name))
        .map(|(_, name)| piece(name))
        .collect()
}

/// Some digits, and notes that go from none in a cell to all.
pub(super) fn written(backdrop: Backdrop) -> Scene {
    let (side, grid) = (backdrop.side(), Grid::empty(backdrop.size));
    let mut scene = Scene::new(backdrop, grid, CellSet::EMPTY);
    for (n, cell) in scene.backdrop.cells().enumerate() {
        let digit = match side {
            9 => Digit::from_char(GIVENS.as_bytes()[n].into()).filter(|_| n % 4 != 1),
            _ => (n * 7 % 5 < 2).then(|| Digit::from_index((3 * cell.y() + cell.x()) % side)),
        };
        scene.grid.set(cell, digit);
        if digit.is_some() && n % 3 != 2 {
            scene.givens.insert(cell);
        }
        let count = if cell.y() + 2 < side { n * 5 % 7 % 4 } else { (n + 3) % (side + 1) };
        scene.notes[cell] = (0..count).map(|k| Digit::from_index((n + k) % side)).collect();
    }
    scene
}

pub(super) fn boxed(side: usize) -> Backdrop {
    Scene::blank(Size::new(side).unwrap()).backdrop
}

fn classic(shapes: impl IntoIterator<Item = Shape>) -> Backdrop {
    Backdrop { shapes: shapes.into_iter().collect(), ..boxed(9) }
}

fn line(names: &str, stroke: Stroke, hue: Hue) -> Shape {
    Shape::Line { cells: cells(names), stroke, hue }
}

pub(super) fn killer() -> Backdrop {
    let map =
        "aabbbcdef gghhccdef ggiicjkkf lmminjkof lppqnjoor spqtnuvvr sqqtwuuxx syzwwAAxx syzwBBBCC";
    let label =
        |cage: CellSet| (cage.len() * 6 - 3 - cage.first().map_or(0, Cell::x) % 4).to_string();
    classic(pieces(map).into_iter().map(|cells| Shape::Cage { cells, label: label(cells) }))
}

pub(super) fn jigsaw() -> Backdrop {
    let map =
        "aaabbbbcc aaabbbccc adabebfcc adddeeffc ddeeeeefc dgdhefffi dgghhhfif gggghhiii gghhhiiii";
    Backdrop { regions: pieces(map), ..boxed(9) }
}

/// Too large for a line under every row at 80x24.
fn large_jigsaw() -> Backdrop {
    let map = "aaaabbbbcccc aaaaabbbcccc aaadbbbbbccc dddddeeeffcf dddeeeeeffff dddeeeehffff \
               ggggghhhhfii gggghhhhiiii gggjhhhiiiii jjjjkkkkklli jjjjkkklllll jjjkkkklllll";
    Backdrop { regions: pieces(map), ..boxed(12) }
}

pub(super) fn lines() -> Backdrop {
    classic([
        line("11 12 13 14 24 35", Stroke::Bulb, Hue::Grey),
        line("17 28 29 39", Stroke::Arrow { ringed: 1 }, Hue::Blue),
        line("41 42 53 63 62", Stroke::Arrow { ringed: 2 }, Hue::Blue),
        line("45 46 47 57", Stroke::Dumbbell, Hue::Orange),
        line("71 82 73 74 84 85", Stroke::Band, Hue::Green),
        line("69 68 78 88 97", Stroke::Band, Hue::Purple),
    ])
}

pub(super) fn marks() -> Backdrop {
    let edge =
        |names, mark| Shape::Edge { between: cells::<Vec<_>>(names).try_into().unwrap(), mark };
    let mark = |name, mark| Shape::Mark { cell: cell(name), mark };
    let outside = |y, x, text: &str, towards| Shape::Outside {
        at: Margin { y, x },
        text: text.to_owned(),
        towards,
    };
    classic([
        edge("11 12", EdgeMark::WhiteDot),
        edge("12 22", EdgeMark::BlackDot),
        edge("33 34", EdgeMark::Text("X".to_owned())),
        edge("35 45", EdgeMark::Text("V".to_owned())),
        edge("75 85", EdgeMark::WhiteDot),
        Shape::Corner { of: cell("47"), digits: [0, 3, 8].map(Digit::from_index).to_vec() },
        mark("51", CellMark::Circle),
        mark("52", CellMark::Square),
        mark("64", CellMark::Inward),
        mark("66", CellMark::Outward),
        outside(-1, 2, "17", None),
        outside(3, -1, "35", None),
        outside(-1, 5, "24", Some((1, 1))),
        outside(9, 6, "9", Some((-1, -1))),
    ])
}

pub(super) fn shaded() -> Backdrop {
    let window = |names| Shape::Shade { cells: cells(names), hue: Hue::Teal };
    classic([
        window("26 27 28 36 37 38 46 47 48"),
        window("62 63 64 72 73 74 82 83 84"),
        line("11 22 33 44 55 66 77 88 99", Stroke::Hairline, Hue::Blue),
    ])
}

pub(super) fn drawn(figure: Figure, colour: [u8; 3], filled: bool) -> Shape {
    let colour = Some(Rgba([colour[0], colour[1], colour[2], 255]));
    let (layer, thickness) = (Layer::Under, Length::of(0.2));
    Shape::Free(Drawing {
        figure,
        layer,
        stroke: colour,
        thickness,
        fill: colour.filter(|_| filled),
    })
}

pub(super) fn setters() -> Backdrop {
    let path = |points: &[(f32, f32)]| Figure::Path {
        points: points.iter().map(|&(y, x)| Point::at(y, x)).collect(),
        headed: false,
    };
    let patch = |y, x, size, round| {
        let size = Length::of(size);
        Figure::Patch { centre: Point::at(y, x), width: size, height: size, round, degrees: 0 }
    };
    let text = |y, x, text: &str| Figure::Text {
        centre: Point::at(y, x),
        text: text.to_owned(),
        height: Length::of(0.3),
        degrees: 0,
    };
    classic([
        drawn(path(&[(0.5, 0.5), (0.5, 2.5), (2.5, 4.5)]), [240, 100, 240], false),
        drawn(path(&[(4.0, 0.0), (4.0, 2.0), (5.0, 2.0)]), [230, 40, 30], false),
        drawn(patch(3.5, 6.5, 0.8, true), [0, 0, 0], false),
        drawn(patch(5.5, 4.5, 1.0, false), [250, 220, 60], true),
        drawn(patch(1.5, 7.0, 0.3, true), [30, 90, 230], true),
        drawn(text(6.2, 6.2, "<8"), [0, 0, 0], false),
        drawn(text(4.5, 9.5, "12"), [0, 0, 0], false),
    ])
}

pub(super) fn all() -> Vec<(&'static str, Scene)> {
    let mut foggy = written(killer());
    foggy.fog = foggy.backdrop.cells().filter(|cell| cell.x() + cell.y() > 6).collect();
    let boards = [
        ("killer", killer()),
        ("jigsaw", jigsaw()),
        ("lines", lines()),
        ("marks", marks()),
        ("shaded", shaded()),
        ("setters", setters()),
        ("6x6", boxed(6)),
        ("12x12", boxed(12)),
        ("jigsaw-12x12", large_jigsaw()),
        ("16x16", boxed(16)),
    ];
    boards
        .into_iter()
        .map(|(name, backdrop)| (name, written(backdrop)))
        .chain([("fog", foggy)])
        .collect()
}
