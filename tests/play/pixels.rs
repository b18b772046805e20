//! The board in pixels: asking for it, and leaving nothing of it behind.

use nix::sys::signal::Signal;
use portable_pty::PtySize;

use super::emulator::{ALL, CELL, INLINE, KITTY, SIXEL};
use super::*;

const REMOVE_ALL: &str = "\x1b_Ga=d,d=A";
/// A corner of the board in characters.
const FRAME: char = '┏';

impl Home {
    fn in_colour(&self) -> CommandBuilder {
        let mut command = self.command(&[PUZZLE]);
        command.env_remove("NO_COLOR");
        command
    }
}

#[test]
fn a_silent_terminal_is_asked_only_safe_questions_and_loses_no_key() {
    let home = Home::new();
    let mut terminal = Terminal::run(home.in_colour());
    let first = terminal.sends("\x1b[c");
    assert!(first.contains(FRAME) && first.ends_with("\x1b]11;?\x1b\\\x1b[c"));
    assert_eq!(terminal.press("l1q").ends(), 0);
    let rest = String::from_utf8_lossy(&terminal.unread);
    assert!(["\x1b_", "\x1bP", "\x1b[>", "$p", "2026"].iter().all(|stray| !rest.contains(stray)));
    assert!(home.show()["grid"].as_str().unwrap().starts_with("3165.84"));
}

#[test]
fn late_and_repeated_answers_type_nothing() {
    for emulator in ALL {
        let home = Home::new();
        let mut terminal = Terminal::run(home.in_colour());
        terminal.sends("\x1b[c");
        emulator.answer(terminal.press("l1lll"));
        terminal.press("\x1b]11;rgb:1616/1818/1d1d\x07\x1b[?62;4c\x1b[6;20;10t");
        assert_eq!(terminal.press("jq").ends(), 0);
        terminal.assert_restored();
        assert_eq!(home.show()["grid"], PUZZLE.replacen('.', "1", 1));
    }
}

#[test]
fn the_setting_text_asks_for_no_pictures() {
    let home = Home::new();
    std::fs::write(home.0.path().join("config.toml"), "board = \"text\"").unwrap();
    let mut terminal = Terminal::run(home.in_colour());
    assert_eq!(terminal.sees("quit").press("q").ends(), 0);
    assert!(!String::from_utf8_lossy(&terminal.unread).contains("\x1b[c"));
}

#[test]
fn kittys_images_are_removed_on_every_way_out() {
    let home = Home::new();
    let mut terminal = KITTY.run(home.in_colour(), 80, 24);
    assert!(!terminal.parser.screen().contents().contains(FRAME));
    assert!(!terminal.press(",").frame_with(REMOVE_ALL).contains(KITTY.picture));
    terminal.press(",").frame_with(KITTY.picture);

    let larger_font = PtySize { cols: 80, rows: 24, pixel_width: 960, pixel_height: 576 };
    terminal.master.resize(larger_font).unwrap();
    assert!(terminal.frame_with(REMOVE_ALL).contains(KITTY.picture));

    let stop = terminal.signal(Signal::SIGTSTP).sends("\x1b[?1049l");
    assert!(stop.contains(REMOVE_ALL) && stop.contains("\x1b[?1016l"));
    terminal.resume().frame_with(KITTY.picture);
    let end = terminal.press("q").sends("\x1b[?1049l");
    assert!(end.rfind(REMOVE_ALL) > end.rfind(KITTY.picture));
}

#[test]
fn other_pictures_are_wiped_by_clearing_the_screen_and_only_then() {
    for emulator in [SIXEL, INLINE] {
        let home = Home::new();
        let mut terminal = emulator.run(home.in_colour(), 80, 24);
        assert!(!terminal.press("l").frame_with(emulator.picture).contains("\x1b[2J"));
        assert!(terminal.press(",").frame_with("\x1b[2J").contains("Theme"));
    }
}

#[test]
fn a_click_in_pixels_or_in_characters_picks_its_cell() {
    for (emulator, (across, down)) in [(KITTY, CELL), (SIXEL, (1, 1))] {
        let home = Home::new();
        let mut terminal = emulator.run(home.in_colour(), 80, 24);
        let left = terminal.parser.screen().contents().lines().next().unwrap().find(|it| it != ' ');
        // The middle of the board's last row.
        let (x, y) = ((left.unwrap() as u16 + 24) * across, 22 * down);
        assert_eq!(terminal.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;0;0m8q")).ends(), 0);
        assert!(home.show()["grid"].as_str().unwrap().ends_with("..52863.."));
    }
}
