//! What a terminal says when it is asked about itself.

use crate::tui::theme::Rgb;

/// No reply that we ask for is longer.
const LONGEST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Reply {
    Background(Rgb),
    /// Its class, such as 62 for a VT220, and then its features.
    Attributes(Vec<u16>),
    Name(String),
    /// The width and height of a character, in pixels.
    CellSize(u16, u16),
    Kitty,
    PixelMouse,
    SixelColours(u16),
    /// One that says no, or that we have no use for.
    Other,
}

/// What the bytes after an ESC are, so far.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::tui) enum Reading {
    Keys,
    /// They may yet be keys or a reply.
    Unsure,
    Begun,
    Whole(Reply),
    /// A reply that was cut off, and the first byte of something else.
    Broken,
}

/// How replies begin, and no key does.
const HEADS: [&[u8]; 5] = [b"]11;", b"P>|", b"_Gi=", b"[?", b"[6;"];

impl Reading {
    pub(in crate::tui) fn of(bytes: &[u8]) -> Self {
        let Some(head) = HEADS.into_iter().find(|head| bytes.starts_with(head)) else {
            let may_be = HEADS.iter().any(|head| head.starts_with(bytes));
            return if may_be { Self::Unsure } else { Self::Keys };
        };
        let Some((&last, before)) = bytes[head.len()..].split_last() else { return Self::Unsure };
        let text = String::from_utf8_lossy(before.strip_suffix(b"\x1b").unwrap_or(before));
        match (head, last) {
            _ if bytes.len() > LONGEST => Self::Whole(Reply::Other),
            ([b'[', ..], b'0'..=b'9' | b';' | b'$') => Self::Begun,
            // Page Down with a modifier begins as the size of a character does.
            (b"[6;", b'~') => Self::Keys,
            ([b'[', ..], b'c' | b't' | b'y' | b'S') => {
                Self::Whole(control(head, &text, last).unwrap_or(Reply::Other))
            }
            (_, b'\x07' | b'\\') => Self::Whole(match head {
                b"]11;" => colour(&text).map_or(Reply::Other, Reply::Background),
                b"P>|" => Reply::Name(text.into_owned()),
                _ if text.ends_with(";OK") => Reply::Kitty,
                _ => Reply::Other,
            }),
            ([b'[', ..], _) => Self::Broken,
            (_, b'\x1b') => Self::Begun,
            _ if last.is_ascii_control() || before.ends_with(b"\x1b") => Self::Broken,
            (b"]11;", _) if !last.is_ascii_hexdigit() && !b"rg:/".contains(&last) => Self::Broken,
            _ => Self::Begun,
        }
    }
}

fn control(head: &[u8], text: &str, last: u8) -> Option<Reply> {
    let fields = text.trim_end_matches('$').split(';');
    let numbers: Vec<_> = fields.filter_map(|field| field.parse::<u16>().ok()).collect();
    Some(match (head, &numbers[..], last) {
        (b"[6;", &[height @ (1..), width @ (1..)], b't') => Reply::CellSize(width, height),
        (b"[?", _, b'c') => Reply::Attributes(numbers),
        (b"[?", [1016, 1 | 2], b'y') => Reply::PixelMouse,
        (b"[?", &[1, 0, colours], b'S') => Reply::SixelColours(colours),
        _ => return None,
    })
}

/// From `rgb:RRRR/GGGG/BBBB`, with one to four digits for each.
fn colour(text: &str) -> Option<Rgb> {
    let mut channels = text.split_once(':')?.1.split('/').map(|hex| {
        let value = u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() <= 4)?;
        Some((value * 255 / (16_u32.pow(hex.len() as u32) - 1)) as u8)
    });
    Some(Rgb(channels.next()??, channels.next()??, channels.next()??))
}
