//! Screens copied as text, and read back.

use super::*;
use crate::board::Notes;
use crate::format::read_paste;

/// One for each scale that a classic board is drawn at.
const SCREENS: [(u16, u16); 12] = [
    (200, 60),
    (200, 55),
    (150, 48),
    (120, 40),
    (100, 33),
    (90, 30),
    (80, 24),
    (80, 21),
    (60, 20),
    (60, 16),
    (54, 16),
    (25, 13),
];

#[test]
fn a_classic_board_reads_back_at_every_scale_with_or_without_a_hint() {
    let mut playing = samples::written(samples::boxed(9));
    playing.peers = crate::rules::Rules::classic().peers(cell("12")).with(cell("12"));
    playing.place_cursor(cell("12"), Ink::Cursor);
    playing.notes[cell("15")] = Size::NINE.digits();
    let mut hinted = playing.clone();
    hinted.hatches.extend(
        [("11", "19"), ("14", "64")].map(|(from, to)| Hatch { from: cell(from), to: cell(to) }),
    );
    hinted.label(cell("48"), 'a');
    hinted.fill([cell("22"), cell("13")], Ink::Base);
    hinted.numbered = true;
    let mut misread = Vec::new();
    for (scene, size) in
        [&playing, &hinted].into_iter().flat_map(|scene| SCREENS.map(|size| (scene, size)))
    {
        for terminal in [Terminal::Dark, Terminal::NoColour, Terminal::Ascii] {
            let copy = terminal.text(scene, size);
            let notes = |notes: &Notes| {
                Vec::from_iter(scene.grid.empty_cells().iter().map(|cell| notes[cell]))
            };
            let is_right = matches!(&read_paste(&copy)[..], [Ok(entry)] if entry.grid == scene.grid
                && (size.1 < 24 || entry.notes.as_ref().map(notes) == Some(notes(&scene.notes)))
                && (size.1 < 33 || entry.givens.filled() == scene.givens));
            misread.extend((!is_right).then_some(copy));
        }
    }
    assert!(misread.is_empty(), "{} of them, such as\n{}", misread.len(), misread[0]);
}

#[test]
fn a_board_with_clues_is_not_taken_for_a_classic_one() {
    let mut misread = Vec::new();
    let mut thermometer = samples::lines();
    thermometer.shapes.truncate(1);
    for backdrop in
        [samples::killer(), samples::jigsaw(), samples::lines(), thermometer, samples::marks()]
    {
        let mut scene = samples::written(backdrop);
        for notes in [scene.notes, Notes::EMPTY] {
            scene.notes = notes;
            for terminal in [Terminal::Dark, Terminal::Ascii] {
                let copies = [(80, 24), (120, 40)].map(|size| terminal.text(&scene, size));
                misread.extend(
                    copies.into_iter().filter(|copy| read_paste(copy).iter().any(Result::is_ok)),
                );
            }
        }
    }
    assert!(misread.is_empty(), "{} of them, such as\n{}", misread.len(), misread[0]);
}
