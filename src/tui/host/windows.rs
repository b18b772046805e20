//! The terminal's input on Windows, where a reply comes as a key for each character, perhaps
//! without its ESC.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{self, Event as Input, KeyCode, KeyEventKind};

use super::console;
use super::sieve::{Sieve, Sifted};

pub(super) struct Source {
    sieve: Sieve<Input>,
    ready: VecDeque<Sifted<Input>>,
}

impl Source {
    pub(super) fn open() -> io::Result<Self> {
        Ok(Self { sieve: Sieve::new(), ready: VecDeque::new() })
    }

    pub(super) fn read(&mut self) -> io::Result<Sifted<Input>> {
        loop {
            if let Some(next) = self.ready.pop_front() {
                return Ok(next);
            }
            if let Some(first) = self.typed(None)? {
                let inputs = console::gather(first, |timeout| self.typed(Some(timeout)))?;
                self.ready.extend(inputs.into_iter().map(Sifted::Typed));
            }
        }
    }

    /// The next event that is no part of a reply, unless a reply or the end of `timeout` comes
    /// first.
    fn typed(&mut self, timeout: Option<Duration>) -> io::Result<Option<Input>> {
        loop {
            match self.sieve.sifted.pop_front() {
                Some(Sifted::Typed(input)) => return Ok(Some(input)),
                Some(reply) => {
                    self.ready.push_back(reply);
                    return Ok(None);
                }
                None => {}
            }
            let holding = self.sieve.timeout();
            if holding.or(timeout).map(event::poll).transpose()? == Some(false) {
                if holding.is_none() {
                    return Ok(None);
                }
                self.sieve.give_up();
                continue;
            }
            let input = event::read()?;
            let byte = match &input {
                Input::Key(key) if key.kind == KeyEventKind::Release => continue,
                Input::Key(key) if key.code == KeyCode::Esc => 0x1b,
                Input::Key(key) => {
                    key.code.as_char().and_then(|of| of.try_into().ok()).unwrap_or(0)
                }
                _ => return Ok(Some(input)),
            };
            self.sieve.headless = true;
            self.sieve.push(byte, input);
        }
    }
}
