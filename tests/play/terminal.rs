//! A program in a pseudo-terminal, and the screen that it has drawn there.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty>,
    pub parser: vt100::Parser,
    /// When the program was started.
    #[allow(dead_code, reason = "for the latency benchmark, which shares this file")]
    pub started: Instant,
    /// The output that nothing has waited for yet, and when the last of it came.
    pub unread: Vec<u8>,
    pub last_output: Instant,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// A command for a terminal of 256 colours, in English.
pub fn command(program: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    for name in [
        "NO_COLOR",
        "COLORTERM",
        "LANGUAGE",
        "TMUX",
        "STY",
        "ZELLIJ",
        "TERM_PROGRAM",
        "LC_TERMINAL",
    ] {
        command.env_remove(name);
    }
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command
}

impl Terminal {
    /// Starts a program at 80x24.
    pub fn run(command: CommandBuilder) -> Self {
        Self::run_at(command, size(80, 24))
    }

    pub fn run_at(command: CommandBuilder, size: PtySize) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let (mut reader, keyboard) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..count].to_vec()));
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            child,
            master: pair.master,
            parser: vt100::Parser::new(size.rows, size.cols, 0),
            unread: Vec::new(),
            last_output: started,
            started,
            keyboard,
            output,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next output, and says when it came. `None` if none comes in time.
    pub fn receive(&mut self, timeout: Duration) -> Option<Instant> {
        let (came, bytes) = self.output.recv_timeout(timeout).ok()?;
        self.parser.process(&bytes);
        self.unread.extend(bytes);
        self.last_output = came;
        Some(came)
    }

    /// Waits until the screen passes a test, and says when it came to.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let (mut came, deadline) = (Instant::now(), Instant::now() + TIMEOUT);
        while !test(self.parser.screen()) {
            let next = self.receive(deadline.saturating_duration_since(Instant::now()));
            came = next.unwrap_or_else(|| {
                panic!("the screen stayed at\n{}", self.parser.screen().contents())
            });
        }
        came
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|ended| ended.is_none()) {
            let _ = (self.child.kill(), self.child.wait());
        }
    }
}
