//! The syntax that JSON shares with the array literals of Python, Java, C, Rust and others.
//!
//! A group is kept as its text and split when asked, so a large document needs no tree.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lexeme<'a> {
    Open,
    Close,
    /// `:` or `=`, which makes a key of what came before.
    Binding,
    /// A comma, a semicolon or a bar.
    Separator(&'a str),
    Word(&'a str),
    /// A string, with its quotes.
    Text(&'a str),
}

/// Makes a lexeme of its text.
type Maker<'a> = fn(&'a str) -> Lexeme<'a>;

#[derive(Clone)]
pub(super) struct Lexer<'a>(pub(super) &'a str);

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        loop {
            let rest = self.0.trim_ascii_start();
            let until = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
            let (length, lexeme): (_, Option<Maker<'a>>) = match rest.as_bytes() {
                [] => return None,
                // Lisps write arrays as `#(` and `#2A(`, and quote lists as `'(`.
                [b'#' | b'\'', b'(', ..] => (1, None),
                [b'#', b'2', b'A' | b'a', ..] => (3, None),
                [b'#', ..] | [b'/', b'/', ..] | [b'%' | b'!', b' ', ..] | [b';', b';', ..] => {
                    (until("\n"), None)
                }
                [b'-', b'-', b' ', next, ..] if next.is_ascii_alphabetic() => (until("\n"), None),
                // A path such as `Cell::Empty` binds nothing.
                [b':', b':', ..] => (2, None),
                [b'/', b'*', ..] => (until("*/"), None),
                // The slashes of an address start no comment.
                [b':', b'/', b'/', ..] => (3, None),
                [b'[' | b'{' | b'(', ..] => (1, Some(|_| Lexeme::Open)),
                [b']' | b'}' | b')', ..] => (1, Some(|_| Lexeme::Close)),
                [b':' | b'=', ..] => (1, Some(|_| Lexeme::Binding)),
                [b',' | b';' | b'|', ..] => (1, Some(Lexeme::Separator)),
                [b'"' | b'\'', ..] => (string_length(rest.as_bytes()), Some(Lexeme::Text)),
                bytes => {
                    let ends =
                        |byte: &u8| byte.is_ascii_whitespace() || b"[]{}():=,;|\"".contains(byte);
                    (bytes.iter().position(ends).unwrap_or(rest.len()), Some(Lexeme::Word))
                }
            };
            let (text, after) = rest.split_at(length);
            self.0 = after;
            if let Some(lexeme) = lexeme {
                return Some(lexeme(text));
            }
        }
    }
}

/// A string ends at its closing quote or, failing that, with its line.
fn string_length(bytes: &[u8]) -> usize {
    let mut escaped = false;
    for (at, &byte) in bytes.iter().enumerate().skip(1) {
        if byte == b'\n' || (byte == bytes[0] && !escaped) {
            return at + 1;
        }
        escaped = byte == b'\\' && !escaped;
    }
    bytes.len()
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// A number, a name or a string, as it is written.
    Scalar(&'a str),
    /// What stands between a pair of brackets.
    Group(&'a str),
}

/// A value and its key, if it has one.
pub(super) type Member<'a> = (Option<&'a str>, Value<'a>);

impl<'a> Value<'a> {
    pub(super) fn source(self) -> &'a str {
        let (Self::Scalar(source) | Self::Group(source)) = self;
        source
    }

    /// What a scalar says, without quotes or escapes.
    pub(super) fn text(self) -> Option<Cow<'a, str>> {
        let Self::Scalar(source) = self else { return None };
        let unescaped = source.contains('\\').then(|| serde_json::from_str(source).ok()).flatten();
        Some(unescaped.map_or(source.trim_matches(['"', '\'']).into(), Cow::Owned))
    }

    pub(super) fn is_string(self) -> bool {
        matches!(self, Self::Scalar(source) if source.starts_with(['"', '\'']))
    }

    pub(super) fn members(self) -> impl Iterator<Item = Member<'a>> + Clone {
        let mut lexer = Lexer(if let Self::Group(inside) = self { inside } else { "" });
        std::iter::from_fn(move || member(&mut lexer))
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.members().map(|(_, value)| value)
    }

    /// The value of the first of `names` that is a key here.
    pub(super) fn get(self, names: &[&str]) -> Option<Self> {
        let has =
            |name| self.members().find(|(key, _)| key.is_some_and(|key| is_named(key, &[name])));
        names.iter().find_map(|name| has(name)).map(|(_, value)| value)
    }
}

/// Whether a key is one of `names`, whatever its case and punctuation.
pub(super) fn is_named(key: &str, names: &[&str]) -> bool {
    let letters =
        key.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    names.iter().any(|name| letters.clone().eq(name.bytes()))
}

fn member<'a>(lexer: &mut Lexer<'a>) -> Option<Member<'a>> {
    let mut key = None;
    loop {
        match lexer.next()? {
            Lexeme::Open => return Some((key, Value::Group(inside(lexer)))),
            Lexeme::Word(source) | Lexeme::Text(source) => match lexer.clone().next() {
                Some(Lexeme::Binding) => key = Some(source.trim_matches(['"', '\''])),
                _ => return Some((key, Value::Scalar(source))),
            },
            Lexeme::Close | Lexeme::Binding | Lexeme::Separator(_) => {}
        }
    }
}

/// Takes the rest of a group that has just opened.
pub(super) fn inside<'a>(lexer: &mut Lexer<'a>) -> &'a str {
    let (start, mut depth) = (lexer.0, 1);
    while let Some(lexeme) = lexer.next() {
        depth += i32::from(lexeme == Lexeme::Open) - i32::from(lexeme == Lexeme::Close);
        if depth == 0 {
            return &start[..start.len() - lexer.0.len() - 1];
        }
    }
    start
}
