//! Scenes drawn by themselves, with no game behind them.

mod samples;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::scene::Scene;
use crate::text::Language;
use crate::tui::keymap::Keymap;
use crate::tui::theme::{Depth, Display, Palettes, Rgb, Theme};
use crate::tui::view::{self, Body, Drawn, Look, View};

/// The kinds of terminal that a board must be legible on.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Terminal {
    Dark,
    Light,
    NoColour,
    Ascii,
}

impl Terminal {
    const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::NoColour, Self::Ascii];

    fn draw(self, scene: &Scene, (width, height): (u16, u16)) -> (Buffer, Drawn) {
        let (depth, background) = match self {
            Self::Dark => (Depth::True, Some(Rgb(24, 24, 28))),
            Self::Light => (Depth::True, Some(Rgb(252, 252, 248))),
            Self::NoColour | Self::Ascii => (Depth::None, None),
        };
        let (ascii, brackets) = (self == Self::Ascii, depth == Depth::None);
        let look = Look {
            theme: &Theme::new(
                &Palettes::default(),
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

#[test]
fn every_board_is_whole_at_80x24_on_every_terminal() {
    for (name, scene) in samples::all() {
        for terminal in Terminal::ALL {
            let (buffer, drawn) = terminal.draw(&scene, (80, 24));
            let targets: Vec<_> =
                buffer.area.positions().filter_map(|at| drawn.target(at)).collect();
            let is_hit = |cell| targets.contains(&view::Target::Cell(cell));
            assert!(scene.backdrop.cells().all(is_hit), "{name} on {terminal:?}");
            assert!(!text(&buffer).contains("cannot"), "{name} on {terminal:?}");
        }
    }
}
