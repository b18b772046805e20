//! Scenes drawn by themselves, with no game behind them.

mod copies;
mod samples;
mod tints;

use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Size};
use crate::scene::{Backdrop, Figure, Hatch, Ink, Length, Point, Scene, Shape};
use crate::text::Language;
use crate::tui::keymap::Keymap;
use crate::tui::theme::{Depth, Display, Rgb, Theme, Themes};
use crate::tui::view::{self, Body, Drawn, Look, View};
use samples::cell;

/// The kinds of terminal that a board must be legible on.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Terminal {
    Dark,
    Light,
    FewColours,
    /// With 256 colours, and no answer about its background, as under tmux.
    Silent,
    NoColour,
    Ascii,
}

impl Terminal {
    const ALL: [Self; 6] =
        [Self::Dark, Self::Light, Self::FewColours, Self::Silent, Self::NoColour, Self::Ascii];

    fn draw(self, scene: &Scene, (width, height): (u16, u16)) -> (Buffer, Drawn) {
        let (depth, background) = match self {
            Self::Dark => (Depth::True, Some(Rgb(24, 24, 28))),
            Self::Light => (Depth::True, Some(Rgb(252, 252, 248))),
            Self::FewColours => (Depth::Palette, Some(Rgb(24, 24, 28))),
            Self::Silent => (Depth::Palette, None),
            Self::NoColour | Self::Ascii => (Depth::None, None),
        };
        let (ascii, brackets) = (self == Self::Ascii, depth == Depth::None);
        let look = Look {
            theme: &Theme::new(
                &Themes::default(),
                "terminal",
                Display { depth, unicode: true, background },
            ),
            keymap: &Keymap::new(&[]),
            language: Language::ENGLISH,
            ascii,
            unicode: true,
            brackets,
            large_digits: !brackets,
            small_notes: !ascii,
            pixels: None,
        };
        let view = View::board(String::new(), scene.clone(), Body::default(), Vec::new());
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = view::draw(&view, &look, 0, &mut buffer);
        (buffer, drawn)
    }
}

fn text(buffer: &Buffer) -> String {
    let line = |row: &[ratatui::buffer::Cell]| {
        row.iter().map(|place| place.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(buffer.area.width.into()).map(line).collect()
}

impl Terminal {
    fn text(self, scene: &Scene, size: (u16, u16)) -> String {
        text(&self.draw(scene, size).0)
    }

    /// The cells that a click can reach.
    fn reached(self, scene: &Scene, size: (u16, u16)) -> CellSet {
        let (buffer, drawn) = self.draw(scene, size);
        let cell = |at| match drawn.target(at)? {
            view::Target::Cell(cell) => Some(cell),
            _ => None,
        };
        // No cell is narrower than two columns.
        buffer.area.positions().step_by(2).filter_map(cell).collect()
    }
}

#[test]
fn shapes_need_no_colour() {
    for (name, scene) in samples::all() {
        assert_snapshot!(name, Terminal::NoColour.text(&scene, (80, 24)));
    }
    assert_snapshot!(
        "killer-ascii",
        Terminal::Ascii.text(&samples::written(samples::killer()), (80, 24))
    );
}

#[test]
fn every_board_is_whole_at_80x24_with_colour_and_without() {
    let sizes = Size::all().map(|size| ("plain", Scene::blank(size)));
    for (name, scene) in samples::all().into_iter().chain(sizes) {
        for terminal in [Terminal::Dark, Terminal::Ascii] {
            let size = scene.grid.size();
            assert_eq!(
                terminal.reached(&scene, (80, 24)),
                size.cells(),
                "{name} {size} on {terminal:?}"
            );
            assert!(!terminal.text(&scene, (80, 24)).contains("cannot"), "{name} on {terminal:?}");
        }
    }
}

#[test]
fn every_note_of_a_9x9_board_shows_at_80x24_and_a_click_names_it() {
    let mut full = samples::written(samples::killer());
    full.grid = crate::board::Grid::empty(Size::NINE);
    // The most notes that have no run to shorten.
    let scattered: DigitSet = [0, 1, 2, 4, 5, 6, 8].map(Digit::from_index).into_iter().collect();
    full.backdrop.cells().for_each(|cell| full.notes[cell] = scattered);
    let (mut plain, mut jigsaw) = (full.clone(), full.clone());
    plain.backdrop.cells().for_each(|cell| plain.notes[cell] = Size::NINE.digits());
    (plain.backdrop, jigsaw.backdrop) = (samples::boxed(9), samples::jigsaw());
    for (scene, terminal) in [
        (&full, Terminal::Dark),
        (&full, Terminal::NoColour),
        (&plain, Terminal::Ascii),
        (&jigsaw, Terminal::Light),
    ] {
        let (buffer, drawn) = terminal.draw(scene, (80, 24));
        let notes: Vec<_> =
            buffer.area.positions().filter_map(|at| Some((at, drawn.candidate(at)?))).collect();
        assert_eq!(notes.len(), 81 * scene.notes[Cell::FIRST].len(), "{}", text(&buffer));
        for (at, Candidate { cell, digit }) in notes {
            let written =
                buffer[at].symbol().chars().next().and_then(crate::format::glyphs::Script::read);
            assert_eq!(written.and_then(Digit::from_char), Some(digit));
            assert_eq!(drawn.target(at), Some(view::Target::Cell(cell)));
        }
    }
}

#[test]
fn among_clues_a_run_of_notes_is_its_ends_unless_one_of_it_is_picked_out() {
    let mut scene = Scene::blank(Size::NINE);
    scene.backdrop = samples::killer();
    scene.notes[cell("12")] = Size::NINE.digits();
    scene.notes[cell("22")] = Size::NINE.digits().without(Digit::from_index(1));
    for terminal in [Terminal::Dark, Terminal::NoColour] {
        let shown = terminal.text(&scene, (80, 24));
        assert!(shown.contains(" ₁₋₉ ") && shown.contains("₁₃₋₉"), "{shown}");
    }
    scene.chip(Candidate::new(cell("12"), Digit::from_index(1)), Ink::RemovedNote);
    assert!(Terminal::Dark.text(&scene, (80, 24)).contains("₁₂₃₋₉"));
}

#[test]
fn six_notes_in_every_cell_show_at_60x20() {
    let mut scene = Scene::blank(Size::NINE);
    scene
        .backdrop
        .cells()
        .for_each(|cell| scene.notes[cell] = (3..9).map(Digit::from_index).collect());
    for terminal in Terminal::ALL {
        let (buffer, drawn) = terminal.draw(&scene, (60, 20));
        let notes = buffer.area.positions().filter_map(|at| drawn.candidate(at));
        assert_eq!(notes.count(), 6 * 81, "{}", text(&buffer));
    }
}

#[test]
fn a_board_that_is_too_large_scrolls_to_the_cursor() {
    let cages = Size::LARGEST.boxes().map(|cells| Shape::Cage { cells, label: "136".to_owned() });
    let mut scene = samples::written(Backdrop { shapes: cages.collect(), ..samples::boxed(16) });
    for (n, size) in (0..16).zip([(80, 24), (60, 20), (25, 13)].into_iter().cycle()) {
        let cursor = Cell::at(n, 15 - n);
        scene.cursor = Some(cursor);
        assert!(Terminal::NoColour.reached(&scene, size).contains(cursor), "{cursor} at {size:?}");
    }
    scene.cursor = Some(Cell::at(15, 15));
    assert_snapshot!("scrolled", Terminal::NoColour.text(&scene, (80, 24)));
}

#[test]
fn nothing_shows_through_fog() {
    for terminal in Terminal::ALL {
        let mut lines = samples::written(samples::lines());
        lines.fog = Size::NINE.cells();
        let mut moved = lines.clone();
        moved.backdrop.shapes.truncate(1);
        moved.grid = moved.grid.without(moved.givens);
        lines.givens.iter().for_each(|cell| {
            (lines.notes[cell], moved.notes[cell]) = (DigitSet::EMPTY, DigitSet::EMPTY)
        });
        assert!(
            terminal.draw(&lines, (80, 24)).0 == terminal.draw(&moved, (80, 24)).0,
            "{terminal:?}"
        );
    }
}

#[test]
fn what_cannot_be_drawn_is_owned_up_to() {
    let text = |text: &str, y| Figure::Text {
        centre: Point::at(y, 2.5),
        text: text.to_owned(),
        height: Length::of(0.5),
        degrees: 0,
    };
    let crooked =
        Figure::Path { points: vec![Point::at(0.5, 0.5), Point::at(1.5, 5.5)], headed: true };
    let far = Figure::Path {
        points: vec![Point::at(-32.0, f32::NAN), Point::at(1e9, 1e9)],
        headed: true,
    };
    for figure in [
        text("🐍", 2.5),
        text("a long remark", 2.5),
        text("\x1b[2J", 2.5),
        text("7", 14.0),
        crooked,
        far,
    ] {
        let shapes = vec![samples::drawn(figure.clone(), [0, 0, 0], false)];
        let shown = Terminal::Dark
            .text(&samples::written(Backdrop { shapes, ..samples::boxed(9) }), (80, 24));
        assert!(shown.contains("Characters cannot") && !shown.contains('\x1b'), "{figure:?}");
    }
}

#[test]
fn a_hint_has_letters_hatching_and_numbers_and_corner_notes_have_corners() {
    let mut scene = samples::written(samples::boxed(9));
    scene.corner[cell("22")] = [0, 3, 6, 8].map(Digit::from_index).into_iter().collect();
    scene.notes[cell("22")] = DigitSet::EMPTY;
    scene.corner[cell("35")] = DigitSet::of(Digit::from_index(4));
    scene.hatches.extend(
        [("21", "27"), ("14", "64")].map(|(from, to)| Hatch { from: cell(from), to: cell(to) }),
    );
    scene.label(cell("48"), 'a');
    scene.fill([cell("48")], Ink::Base);
    scene.numbered = true;
    assert_snapshot!("hint-80x24", Terminal::NoColour.text(&scene, (80, 24)));
    assert_snapshot!("hint-100x33", Terminal::NoColour.text(&scene, (100, 33)));
}

#[test]
fn no_size_of_screen_breaks_any_board() {
    let sizes = (0..30).map(|n| (20 + n * 37 % 190, 10 + n * 23 % 50));
    for ((_, scene), (size, terminal)) in
        samples::all().iter().cycle().zip(sizes.zip(Terminal::ALL.iter().cycle()))
    {
        let is_large_enough = size.0 >= 25 && size.1 >= 13;
        assert_eq!(terminal.reached(scene, size).contains(cell("11")), is_large_enough, "{size:?}");
    }
}
