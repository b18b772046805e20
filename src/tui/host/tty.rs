//! The terminal's input on Unix. crossterm's own reader drops some replies and stalls on others,
//! so the bytes are read here, sifted, and only then parsed.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;

use crossterm::event::{Event as Input, KeyCode};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::sieve::{Sieve, Sifted};

pub(super) struct Source {
    terminal: File,
    sieve: Sieve<u8>,
    /// The start of a key, a click or a paste.
    partial: Vec<u8>,
    ready: VecDeque<Sifted<Input>>,
}

impl Source {
    pub(super) fn open() -> io::Result<Self> {
        // A puzzle may have come on standard input.
        let terminal = match io::stdin().is_terminal() {
            true => io::stdin().as_fd().try_clone_to_owned()?.into(),
            false => File::open("/dev/tty")?,
        };
        let (partial, ready) = Default::default();
        Ok(Self { terminal, sieve: Sieve::new(), partial, ready })
    }

    /// Fails once the terminal has gone.
    pub(super) fn read(&mut self) -> io::Result<Sifted<Input>> {
        loop {
            if let Some(next) = self.ready.pop_front() {
                return Ok(next);
            }
            match self.receive() {
                Err(error)
                    if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                other => other?,
            }
            while let Some(sifted) = self.sieve.sifted.pop_front() {
                match sifted {
                    Sifted::Typed(byte) => self.parse(byte),
                    Sifted::Reply(reply) => {
                        self.take_lone_escape();
                        self.ready.push_back(Sifted::Reply(reply));
                    }
                }
            }
            self.take_lone_escape();
        }
    }

    /// It reads only once there is input, since a read from the background stops the process.
    fn receive(&mut self) -> io::Result<()> {
        let timeout = self.sieve.timeout().and_then(|timeout| Timespec::try_from(timeout).ok());
        let mut watched = [PollFd::new(&self.terminal, PollFlags::IN)];
        poll(&mut watched, timeout.as_ref())?;
        // macOS cannot poll `/dev/tty`, and says so at once.
        if timeout.is_some() && (watched[0].revents() - PollFlags::NVAL).is_empty() {
            self.sieve.give_up();
            return Ok(());
        }
        let mut bytes = [0; 4096];
        match self.terminal.read(&mut bytes)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            count => bytes[..count].iter().for_each(|&byte| self.sieve.push(byte, byte)),
        }
        Ok(())
    }

    fn take_lone_escape(&mut self) {
        if self.partial == b"\x1b" {
            self.partial.clear();
            self.ready.push_back(Sifted::Typed(Input::Key(KeyCode::Esc.into())));
        }
    }

    fn parse(&mut self, byte: u8) {
        if byte == 0x1b {
            self.take_lone_escape();
        }
        self.partial.push(byte);
        let parsed = match &self.partial[..] {
            [0x1b] => return,
            // A click in pixels can be at 0, from which the parser would subtract 1.
            [0x1b, b'[', b'<', place @ .., b'M' | b'm']
                if place.split(|&byte| byte == b';').skip(1).any(|field| field == b"0") =>
            {
                None
            }
            partial => match terminput::Event::parse_from(partial) {
                Ok(None) => return,
                parsed => parsed.ok().flatten(),
            },
        };
        self.partial.clear();
        let input = parsed.and_then(|event| terminput_crossterm::to_crossterm(event).ok());
        self.ready.extend(input.map(Sifted::Typed));
    }
}
