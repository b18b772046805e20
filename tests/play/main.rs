//! The real program, played through a pseudo-terminal. Tests wait for the screen, never sleep.
#![cfg(unix)]

mod emulator;
mod game;
mod manual;
mod pixels;
mod survival;
mod terminal;

use std::time::Duration;

use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::TempDir;
use terminal::Terminal;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
/// A tutorial's example.
const PUZZLE: &str =
    "3.65.84..52........87....31..3.1..8.9..863..5.5..9.6..13....25........74..52.63..";
const SOLUTION: &str =
    "316578492529134768487629531263415987974863125851792643138947256692351874745286319";

/// A player's folder, and the program run in it.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Without colour, so that the screen's text tells givens from entries.
    fn command(&self, args: &[&str]) -> CommandBuilder {
        let mut command = terminal::command(PROGRAM);
        command.args(args);
        command.env("NINEFOLD_HOME", self.0.path());
        command.env("NO_COLOR", "1");
        command
    }

    fn play(&self, args: &[&str]) -> Terminal {
        let mut terminal = Terminal::run(self.command(args));
        terminal.sees("F1 help");
        terminal
    }

    fn show(&self) -> Value {
        let output = std::process::Command::new(PROGRAM)
            .args(["show", "--json"])
            .env("NINEFOLD_HOME", self.0.path())
            .output()
            .unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }
}

impl Terminal {
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text));
        self
    }

    /// Waits for the program to end, takes in its last output, and gives its exit status.
    fn ends(&mut self) -> u32 {
        while self.receive(Duration::from_secs(60)).is_some() {}
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    fn assert_restored(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
    }
}

/// For each empty cell in turn, the keys that go there from the one before and fill it.
fn winning_moves() -> Vec<String> {
    let (mut moves, mut keys) = (Vec::new(), String::new());
    for (index, (given, digit)) in PUZZLE.chars().zip(SOLUTION.chars()).enumerate() {
        if given == '.' {
            moves.push(format!("{}{digit}", std::mem::take(&mut keys)));
        }
        keys.push_str(if index % 9 == 8 { "lj" } else { "l" });
    }
    moves
}
