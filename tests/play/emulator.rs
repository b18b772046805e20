//! Terminals that take pictures, as far as what they answer and how large their characters are.

use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize};

use super::terminal::Terminal;

/// The width and height of a character, in pixels.
pub const CELL: (u16, u16) = (10, 20);
const END_OF_FRAME: &str = "\x1b[?2026l";

#[derive(Clone, Copy)]
pub struct Emulator {
    #[allow(dead_code, reason = "for the benchmark, which shares this file")]
    pub protocol: &'static str,
    /// How each of its pictures begins.
    pub picture: &'static str,
    attributes: &'static str,
    rest: &'static str,
}

pub const KITTY: Emulator = Emulator {
    protocol: "kitty",
    picture: "\x1b_Ga=T",
    attributes: "\x1b[?62;c",
    rest: "\x1bP>|kitty(0.40)\x1b\\\x1b[6;20;10t\x1b[?1016;2$y\x1b_Gi=31;OK\x1b\\",
};
pub const SIXEL: Emulator = Emulator {
    protocol: "sixel",
    picture: "\x1bP0;1q",
    attributes: "\x1b[?63;1;2;4c",
    rest: "\x1bP>|XTerm(379)\x1b\\\x1b[6;20;10t\x1b[?1016;0$y\x1b[?1;0;256S",
};
pub const INLINE: Emulator = Emulator {
    protocol: "iTerm2",
    picture: "\x1b]1337;File=",
    attributes: "\x1b[?64;1;4c",
    rest: "\x1bP>|iTerm2 3.5\x1b\\\x1b[6;20;10t",
};
pub const ALL: [Emulator; 3] = [KITTY, SIXEL, INLINE];

impl Emulator {
    /// Starts the game, and answers it until it has drawn the board.
    pub fn run(self, command: CommandBuilder, cols: u16, rows: u16) -> Terminal {
        let size = PtySize { cols, rows, pixel_width: cols * CELL.0, pixel_height: rows * CELL.1 };
        let mut terminal = Terminal::run_at(command, size);
        terminal.sends("\x1b[c");
        self.answer(&mut terminal);
        terminal
    }

    /// Answers the first round of questions, which has been asked, and then the second.
    pub fn answer(self, terminal: &mut Terminal) {
        terminal.press("\x1b]11;rgb:1616/1818/1d1d\x1b\\").press(self.attributes).sends("\x1b[c");
        assert!(terminal.press(self.rest).press(self.attributes).frame().contains(self.picture));
    }
}

impl Terminal {
    /// Waits for some output, and gives all that was unread up to its end.
    #[track_caller]
    pub fn sends(&mut self, wanted: &str) -> String {
        let mut searched = 0;
        loop {
            let mut rest = self.unread[searched..].windows(wanted.len());
            if let Some(at) = rest.position(|some| some == wanted.as_bytes()) {
                let read: Vec<_> = self.unread.drain(..searched + at + wanted.len()).collect();
                return String::from_utf8_lossy(&read).into_owned();
            }
            searched = self.unread.len().saturating_sub(wanted.len());
            assert!(self.receive(Duration::from_secs(60)).is_some(), "no {wanted:?}");
        }
    }

    /// The next frame that has, or had, a picture in it.
    #[track_caller]
    pub fn frame(&mut self) -> String {
        self.sends(END_OF_FRAME)
    }

    /// The next frame that holds this.
    #[track_caller]
    pub fn frame_with(&mut self, wanted: &str) -> String {
        self.sends(wanted) + &self.frame()
    }
}
