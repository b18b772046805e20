//! Picking the terminal's replies out from among the keys.
//!
//! The libraries that ask a terminal about itself wait for its answer, and swallow the keys that
//! are typed meanwhile. Here whatever may be the start of a reply is held back just until it shows
//! which it is, so a reply can come late, twice or in pieces.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::tui::graphics::{Reading, Reply};

const ESC: u8 = 0x1b;
/// How long to wait for the rest of what may be a key, and of what is surely a reply.
const UNSURE: Duration = Duration::from_millis(80);
const BEGUN: Duration = Duration::from_secs(2);
/// For so long after the start, an ESC may well be the first of a reply.
const EXPECTING: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Sifted<T> {
    Typed(T),
    Reply(Reply),
}

/// Takes bytes, each with what it came as: itself, or a key event.
pub(super) struct Sieve<T> {
    started: Instant,
    held: Vec<(u8, T)>,
    /// Whether the next reply may come without its ESC, which was let through as a key or lost.
    pub(super) headless: bool,
    pub(super) sifted: VecDeque<Sifted<T>>,
}

impl<T> Sieve<T> {
    pub(super) fn new() -> Self {
        Self { started: Instant::now(), held: Vec::new(), headless: false, sifted: VecDeque::new() }
    }

    fn reading(&self) -> Reading {
        let bytes: Vec<_> = self.held.iter().map(|&(byte, _)| byte).collect();
        Reading::of(bytes.strip_prefix(&[ESC]).unwrap_or(&bytes))
    }

    pub(super) fn push(&mut self, byte: u8, typed: T) {
        if self.held.is_empty() && !std::mem::take(&mut self.headless) && byte != ESC {
            return self.sifted.push_back(Sifted::Typed(typed));
        }
        self.held.push((byte, typed));
        match self.reading() {
            Reading::Unsure | Reading::Begun => {}
            Reading::Whole(reply) => {
                self.held.clear();
                self.sifted.push_back(Sifted::Reply(reply));
            }
            Reading::Broken => {
                // If an ESC came just before, a key begins there.
                let start = self.held[1..].iter().rposition(|&(byte, _)| byte == ESC);
                let next = self.held.split_off(start.map_or(self.held.len() - 1, |at| at + 1));
                self.held.clear();
                next.into_iter().for_each(|(byte, typed)| self.push(byte, typed));
            }
            Reading::Keys => {
                let next = self.held.pop_if(|_| byte == ESC);
                self.release();
                self.held.extend(next);
            }
        }
    }

    fn release(&mut self) {
        self.sifted.extend(self.held.drain(..).map(|(_, typed)| Sifted::Typed(typed)));
    }

    /// How long to wait for more before [`Self::give_up`]. The Esc key must not lag, so a lone ESC
    /// is waited on only while replies are expected.
    pub(super) fn timeout(&self) -> Option<Duration> {
        match self.held[..] {
            [] => None,
            [(ESC, _)] if self.started.elapsed() > EXPECTING => Some(Duration::ZERO),
            _ if self.reading() == Reading::Begun => Some(BEGUN),
            _ => Some(UNSURE),
        }
    }

    /// Lets through what was held, unless it is a broken reply.
    pub(super) fn give_up(&mut self) {
        self.headless = matches!(self.held[..], [(ESC, _)]);
        if self.reading() == Reading::Begun {
            self.held.clear();
        }
        self.release();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::theme::Rgb;

    /// The keys and the replies in some input, where `…` is a pause.
    fn sift(input: &str) -> (String, Vec<Reply>) {
        let mut sieve = Sieve::new();
        for burst in input.split('…') {
            burst.bytes().for_each(|byte| sieve.push(byte, byte));
            sieve.give_up();
        }
        let (mut keys, mut replies) = (String::new(), Vec::new());
        for sifted in sieve.sifted {
            match sifted {
                Sifted::Typed(byte) => keys.push(char::from(byte)),
                Sifted::Reply(reply) => replies.push(reply),
            }
        }
        (keys, replies)
    }

    #[test]
    fn every_reply_is_picked_out_as_often_as_it_comes() {
        for (text, reply) in [
            ("\x1b]11;rgb:ffff/8080/00\x1b\\", Reply::Background(Rgb(255, 128, 0))),
            ("\x1b]11;rgba:f/8/0/f\x07", Reply::Background(Rgb(255, 136, 0))),
            ("\x1b]11;rgb://\x07", Reply::Other),
            ("\x1b[?62;4;c", Reply::Attributes(vec![62, 4])),
            ("\x1bP>|XTerm(379)\x1b\\", Reply::Name("XTerm(379)".to_owned())),
            ("\x1b[6;20;10t", Reply::CellSize(10, 20)),
            ("\x1b[6;0;0t", Reply::Other),
            ("\x1b_Gi=31;OK\x1b\\", Reply::Kitty),
            ("\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\", Reply::Other),
            ("\x1b[?1016;2$y", Reply::PixelMouse),
            ("\x1b[?1016;0$y", Reply::Other),
            ("\x1b[?1;0;256S", Reply::SixelColours(256)),
        ] {
            let input = format!("5{text}\x1b{text}\x1b[A…{text}1");
            assert_eq!(sift(&input), ("5\x1b\x1b[A1".to_owned(), vec![reply; 3]), "{text:?}");
        }
    }

    #[test]
    fn keys_that_begin_like_a_reply_get_through() {
        for keys in
            ["]11;5q", "\x1b]5q", "\x1b[6;5~", "\x1b[6~", "\x1bP…u", "\x1b…P…]1…", "\x1b_G5"]
        {
            assert_eq!(sift(keys), (keys.replace('…', ""), vec![]));
        }
    }

    #[test]
    fn a_reply_that_is_parted_or_broken_types_no_digits() {
        assert_eq!(
            sift("\x1b…[?62;4c7"),
            ("\x1b7".to_owned(), vec![Reply::Attributes(vec![62, 4])])
        );
        assert_eq!(sift("\x1b]11;rgb:1234/…7"), ("7".to_owned(), vec![]));
        for start in ["\x1b]11;rgb:12", "\x1b[?62;", "\x1bP>|xterm"] {
            assert_eq!(sift(&format!("{start}\x1b[A7")), ("\x1b[A7".to_owned(), vec![]));
            assert_eq!(sift(&format!("{start}\r7")), ("\r7".to_owned(), vec![]));
        }
    }
}
