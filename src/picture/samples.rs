//! Scenes that between them hold everything that can be drawn.

use super::{Colour, Image};
use crate::board::{Candidate, Cell, CellSet, Digit, Size};
use crate::scene::{
    CellMark, Drawing, EdgeMark, Figure, Hatch, Hue, Ink, Layer, Length, Link, Margin, Point, Rgba,
    Scene, Shape, Stroke,
};

pub(crate) fn candidate(y: usize, x: usize, digit: usize) -> Candidate {
    Candidate::new(Cell::at(y, x), Digit::from_index(digit - 1))
}

/// A game in progress: givens, entries, notes of both kinds and a cursor.
pub(crate) fn game(size: Size) -> Scene {
    let (mut scene, side) = (Scene::blank(size), size.get());
    for (n, cell) in scene.backdrop.cells().enumerate() {
        let digit = |k: usize| Digit::from_index((n * n + n / side + k * k * (n % 5 + 1)) % side);
        match n * n % 11 {
            0 | 1 => {
                scene.grid.set(cell, Some(digit(0)));
                scene.givens.insert(cell);
            }
            3 => scene.grid.set(cell, Some(digit(0))),
            _ => scene.notes[cell] = (0..2 + n % 7).map(digit).collect(),
        }
    }
    scene.corner[Cell::at(0, 2)] = [0, 1, 3].map(Digit::from_index).into_iter().collect();
    scene.peers = scene.backdrop.cells().filter(|cell| cell.y() == 2 || cell.x() == 3).collect();
    scene.lit = Some(Digit::from_index(1));
    scene.flagged.insert(Cell::at(0, 1));
    scene.place_cursor(Cell::at(2, 3), Ink::Cursor);
    scene
}

/// A chain down a column of digits and back, with cross-hatching.
pub(crate) fn chain() -> Scene {
    let mut scene = game(Size::NINE);
    (scene.cursor, scene.lit, scene.peers, scene.numbered) = (None, None, CellSet::EMPTY, true);
    for y in 1..6 {
        scene.grid.set(Cell::at(y, 4), Some(Digit::from_index(y)));
    }
    let nodes = [(0, 4, 1), (0, 4, 5), (6, 4, 5), (6, 7, 5), (3, 8, 5), (3, 8, 6), (1, 0, 6)];
    let nodes = nodes.map(|(y, x, digit)| candidate(y, x, digit));
    for ((n, &at), letter) in nodes.iter().enumerate().zip("aabcdde".chars()) {
        scene.grid.set(at.cell, None);
        scene.fill([at.cell], Ink::Pivot);
        scene.label(at.cell, letter);
        scene.chip(at, if n % 2 == 0 { Ink::OffNote } else { Ink::OnNote });
        scene.links.extend(nodes.get(n + 1).map(|&to| Link { from: at, to, strong: n % 2 == 0 }));
    }
    scene.fill([Cell::at(0, 3)], Ink::Removed);
    scene.chip(candidate(0, 3, 1), Ink::RemovedNote);
    scene.hatches.extend([1, 3].map(|x| Hatch { from: Cell::at(8, 5), to: Cell::at(8, x) }));
    scene
}

/// One of every shape.
pub(crate) fn shapes() -> Vec<Shape> {
    let path = |cells: &[u8]| -> Vec<_> {
        cells.iter().map(|&n| Cell::at(usize::from(n / 10 - 1), usize::from(n % 10 - 1))).collect()
    };
    let set = |cells: &[u8]| path(cells).into_iter().collect();
    let cage = |cells, label: &str| Shape::Cage { cells: set(cells), label: label.to_owned() };
    let line = |cells, stroke, hue| Shape::Line { cells: path(cells), stroke, hue };
    let edge =
        |one, other, mark| Shape::Edge { between: [path(&[one])[0], path(&[other])[0]], mark };
    let mark = |cell, mark| Shape::Mark { cell: path(&[cell])[0], mark };
    let outside =
        |y, x, towards| Shape::Outside { at: Margin { y, x }, text: "23".to_owned(), towards };
    let free = |figure, layer, fill| {
        let (stroke, thickness) = (Some(Rgba([200, 40, 120, 255])), Length::of(0.04));
        Shape::Free(Drawing { figure, layer, stroke, thickness, fill })
    };
    let (width, height, centre) = (Length::of(0.8), Length::of(0.5), Point::at(8.5, 7.5));
    let points = vec![Point::at(8.5, 4.5), Point::at(7.6, 5.5), Point::at(8.5, 6.5)];
    vec![
        cage(&[11, 12, 13, 14, 23, 33, 32], "35"),
        cage(&[21, 22], "7"),
        cage(&[31, 41], ""),
        Shape::Shade { cells: set(&[18, 19, 28, 29]), hue: Hue::Blue },
        line(&[15, 16, 26, 37], Stroke::Bulb, Hue::Grey),
        line(&[42, 43, 54], Stroke::Arrow { ringed: 1 }, Hue::Grey),
        line(&[51, 61, 62, 63], Stroke::Arrow { ringed: 2 }, Hue::Grey),
        line(&[45, 46, 57, 58], Stroke::Band, Hue::Green),
        line(&[38, 39, 49], Stroke::Band, Hue::Purple),
        line(&[65, 66, 67], Stroke::Dumbbell, Hue::Teal),
        line(&[77, 88, 99], Stroke::Hairline, Hue::Blue),
        edge(71, 72, EdgeMark::WhiteDot),
        edge(72, 73, EdgeMark::BlackDot),
        edge(73, 83, EdgeMark::Text("X".to_owned())),
        Shape::Corner { of: path(&[81])[0], digits: [0, 3, 8].map(Digit::from_index).to_vec() },
        mark(74, CellMark::Circle),
        mark(75, CellMark::Square),
        mark(69, CellMark::Inward),
        mark(79, CellMark::Outward),
        outside(-1, 2, None),
        outside(4, -1, Some((1, 1))),
        free(Figure::Path { points, headed: true }, Layer::Over, None),
        free(
            Figure::Patch { centre, width, height, round: true, degrees: 30 },
            Layer::Under,
            Some(Rgba([255, 220, 220, 255])),
        ),
        free(
            Figure::Text {
                centre: Point::at(9.4, 4.5),
                text: "<Łódź & ★>".to_owned(),
                height,
                degrees: -4,
            },
            Layer::Over,
            None,
        ),
    ]
}

/// All the shapes under a game, with some fog.
pub(crate) fn setters() -> Scene {
    let mut scene = game(Size::NINE);
    scene.backdrop.shapes = shapes();
    scene.fog = [(4, 7), (4, 8), (3, 8)].map(|(y, x)| Cell::at(y, x)).into_iter().collect();
    scene
}

pub(crate) fn bare(shapes: Vec<Shape>) -> Scene {
    let mut scene = Scene::blank(Size::NINE);
    scene.backdrop.shapes = shapes;
    scene
}

/// The pixels of a PNG, as another's decoder finds them.
pub(crate) fn decode(file: &[u8]) -> Image {
    let mut decoder = ::png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(::png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.iter().copied().map(Colour).collect() }
}
