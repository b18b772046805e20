//! Asking the terminal for its background colour without ever waiting for the answer.
//!
//! The libraries for this read the terminal themselves, and swallow the keys that are typed
//! meanwhile. Here the answer, `ESC ] 11 ; rgb:RRRR/GGGG/BBBB` and a terminator, comes through
//! crossterm as so many keys and is picked out from among the real ones.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::theme::{Depth, Display, Rgb};

pub(super) const QUESTION: &str = "\x1b]11;?\x1b\\";
const PREFIX: &str = "11;rgb";
const LONGEST: usize = 32;

/// Whether the answer would be of use, and could be told from keys.
pub(super) fn can_ask(display: Display) -> bool {
    cfg!(unix) && display.depth >= Depth::Palette
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Heard {
    Key,
    Part,
    Answer(Rgb),
}

pub(super) enum Listener {
    Waiting,
    Within(String),
    Done,
}

impl Listener {
    pub(super) fn new(asked: bool) -> Self {
        if asked { Self::Waiting } else { Self::Done }
    }

    pub(super) fn hear(&mut self, key: KeyEvent) -> Heard {
        let is_bell = key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('g');
        match (&mut *self, key.code) {
            // Without Alt too, since a slow line can part the ESC from what follows it.
            (Self::Waiting, KeyCode::Char(']')) => *self = Self::Within(String::new()),
            (Self::Waiting | Self::Done, _) => return Heard::Key,
            (Self::Within(text), code) if is_bell || code == KeyCode::Char('\\') => {
                let colour = parse(text);
                *self = Self::Done;
                return colour.map_or(Heard::Part, Heard::Answer);
            }
            (Self::Within(text), KeyCode::Esc) if text.starts_with(PREFIX) => {}
            (Self::Within(text), KeyCode::Char(symbol)) if fits(text, symbol) => text.push(symbol),
            (Self::Within(_), _) => {
                *self = Self::Waiting;
                return Heard::Key;
            }
        }
        Heard::Part
    }
}

fn fits(text: &str, next: char) -> bool {
    match PREFIX.chars().nth(text.len()) {
        Some(expected) => next == expected,
        None => text.len() < LONGEST && (next.is_ascii_hexdigit() || next == ':' || next == '/'),
    }
}

fn parse(text: &str) -> Option<Rgb> {
    let mut channels = text.split_once(':')?.1.split('/').map(|hex| {
        let full = 16u32.checked_pow(hex.len() as u32).filter(|_| hex.len() <= 4)? - 1;
        Some((u32::from_str_radix(hex, 16).ok()? * 255 / full) as u8)
    });
    Some(Rgb(channels.next()??, channels.next()??, channels.next()??))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(text: &str) -> Vec<Heard> {
        let mut listener = Listener::new(true);
        let all = text.chars().map(|symbol| listener.hear(KeyCode::Char(symbol).into()));
        all.filter(|heard| *heard != Heard::Part).collect()
    }

    #[test]
    fn the_answer_is_picked_out_from_among_keys() {
        assert_eq!(
            heard("5]11;rgb:ffff/8080/00\\1"),
            [Heard::Key, Heard::Answer(Rgb(255, 128, 0)), Heard::Key]
        );
    }

    #[test]
    fn keys_after_a_typed_bracket_get_through() {
        assert_eq!(heard("]5q"), [Heard::Key, Heard::Key]);
    }
}
