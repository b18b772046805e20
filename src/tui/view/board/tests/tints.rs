//! What tints say, and what says it where there are none.

use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::scene::{EdgeMark, Hue};

fn windows(hue: Hue) -> Scene {
    let window = |names| Shape::Shade { cells: samples::cells(names), hue };
    let mut scene = Scene::blank(Size::NINE);
    scene.backdrop.shapes = vec![window("12 13 14 22 23 24 32 33 34")];
    scene
}

#[test]
fn a_cage_keeps_its_tint_across_a_wall() {
    let scene = samples::written(samples::killer());
    for terminal in [Terminal::Dark, Terminal::Light, Terminal::FewColours, Terminal::Silent] {
        let (buffer, _) = terminal.draw(&scene, (80, 24));
        // r1c3 and r1c4 are in one cage, and r1c2 in another.
        let [other, left, wall, right] = [10, 17, 19, 23].map(|x| buffer[(x, 2)].bg);
        assert_eq!(buffer[(19, 2)].symbol(), "┃");
        assert_eq!([left, right], [wall; 2]);
        assert_ne!(other, wall);
    }
}

#[test]
fn on_an_unknown_background_only_a_board_with_clues_brings_both_its_colours() {
    let owns_colours = |backdrop| {
        let (buffer, _) = Terminal::Silent.draw(&samples::written(backdrop), (80, 24));
        let mut inside = Rect::new(1, 2, 55, 19).positions().map(|at| &buffer[at]);
        inside.all(|place| place.fg != Color::Reset && place.bg != Color::Reset)
    };
    let boards = [samples::killer(), samples::lines(), samples::jigsaw(), samples::boxed(9)];
    assert_eq!(boards.map(owns_colours), [true, true, true, false]);
}

#[test]
fn a_change_of_tint_is_all_that_parts_two_cages() {
    let (buffer, _) = Terminal::Dark.draw(&samples::written(samples::killer()), (80, 24));
    for at in buffer.area.positions().filter(|at| at.y < 23) {
        let (place, below) = (&buffer[at], &buffer[(at.x, at.y + 1)]);
        let is_ruled = place.symbol() == "_" || place.modifier.contains(Modifier::UNDERLINED);
        assert!(!is_ruled || place.bg == below.bg, "{at}");
    }
}

#[test]
fn a_window_is_tinted_in_256_colours_and_outlined_in_none() {
    let scene = windows(Hue::Teal);
    let (buffer, _) = Terminal::FewColours.draw(&scene, (80, 24));
    assert_ne!(buffer[(4, 2)].bg, buffer[(10, 2)].bg);
    assert!(!text(&buffer).contains('░'));
    assert!(Terminal::NoColour.text(&scene, (80, 24)).contains("┃  ·  │  ·     ·  ╎  ·  │  ·  "));
}

#[test]
fn shadings_that_touch_are_outlined() {
    let beside = |hue| {
        let mut backdrop = windows(Hue::Teal).backdrop;
        backdrop.shapes.push(Shape::Shade { cells: samples::cells("15 16"), hue });
        backdrop.with_shades_apart().shapes.len()
    };
    assert_eq!([beside(Hue::Teal), beside(Hue::Red)], [4, 2]);
}

#[test]
fn a_lit_note_is_not_taken_for_the_last_in_its_cell() {
    for size in [Size::new(12).unwrap(), Size::LARGEST] {
        let mut scene = Scene::blank(size);
        scene.notes[cell("11")] = size.digits();
        scene.notes[cell("31")] = DigitSet::of(Digit::from_index(10));
        scene.lit = Some(Digit::from_index(10));
        let shown = Terminal::Dark.text(&scene, (80, 24));
        assert_eq!([shown.matches("…₁₁").count(), shown.matches("₁₁").count()], [1, 2]);
    }
}

#[test]
fn a_white_dot_looks_white_on_any_paper() {
    let between = [cell("11"), cell("12")];
    let mut scene = Scene::blank(Size::NINE);
    scene.backdrop.shapes = vec![Shape::Edge { between, mark: EdgeMark::WhiteDot }];
    let is_filled = |terminal: Terminal| terminal.text(&scene, (80, 24)).contains('●');
    assert_eq!([Terminal::Dark, Terminal::Light].map(is_filled), [true, false]);
}

#[test]
fn a_thermometer_is_one_ribbon_under_digits_notes_and_walls() {
    let mut scene = samples::written(samples::lines());
    scene.notes[cell("12")] = Size::NINE.digits();
    let (buffer, _) = Terminal::Dark.draw(&scene, (80, 24));
    // It runs from its bulb in r1c1 over a wall to r1c4.
    let [bulb, stem, bare] = [4, 10, 28].map(|x| buffer[(x, 3)].bg);
    assert!(bulb != stem && stem != bare, "{}", text(&buffer));
    assert!((8..=22).all(|x| buffer[(x, 3)].bg == stem) && buffer[(19, 3)].symbol() == "┃");
    let strokes: Vec<_> = buffer.content.iter().filter(|place| place.symbol() == "═").collect();
    assert!(!strokes.is_empty() && strokes.iter().all(|place| place.fg == place.bg));
}

#[test]
fn a_hint_stands_out_from_the_cages_and_keeps_their_shapes() {
    let mut scene = Scene::blank(Size::NINE);
    (scene.backdrop, scene.numbered) = (samples::killer(), true);
    scene.fill(samples::cells::<CellSet>("11 12 13"), Ink::Cover);
    for (terminal, paper) in [(Terminal::Dark, 24), (Terminal::Light, 252)] {
        let (buffer, _) = terminal.draw(&scene, (80, 24));
        let strength = |x: u16, y: u16| {
            let Rgb(red, green, blue) = Rgb::of(Some(buffer[(x, y)].bg)).unwrap();
            [red, green, blue].map(|level| u16::from(level.abs_diff(paper))).iter().sum::<u16>()
        };
        // r1c2 and r1c3 are in two cages.
        assert_ne!(buffer[(10, 3)].bg, buffer[(16, 3)].bg);
        let plain = (0..9).map(|n| strength(4 + 6 * n, 10)).max().unwrap();
        assert!(strength(10, 3).min(strength(16, 3)) > 2 * plain, "{terminal:?}");
    }
}

#[test]
fn a_grey_cage_is_not_taken_for_fog() {
    let mut scene = samples::written(samples::killer());
    scene.fog = scene.backdrop.cells().filter(|cell| cell.y() == 8).collect();
    let (buffer, drawn) = Terminal::Silent.draw(&scene, (80, 24));
    let grounds = |is_foggy| {
        let shows = |&at: &Position| {
            let is_digit = buffer[at].symbol().starts_with(char::is_numeric);
            let target = drawn.target(at).filter(|_| is_digit);
            matches!(target, Some(view::Target::Cell(cell)) if (cell.y() == 8) == is_foggy && cell.y() != 7)
        };
        Vec::from_iter(buffer.area.positions().filter(shows).map(|at| buffer[at].bg))
    };
    let (fog, clear) = (grounds(true), grounds(false));
    assert!(!fog.is_empty() && clear.iter().all(|ground| !fog.contains(ground)));
}
