//! How one cell is spelt.

use crate::board::{Digit, DigitSet};
use crate::format::entry::Content;

/// The kind of blank that is an empty field, or only space in a drawn box.
pub(super) const UNMARKED: char = ' ';
pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// A blank and its symbol.
    Blank(char),
    Filled(Content),
    /// A given that is marked as one, as in `[5]`.
    Bracketed(Digit),
    /// From 12 to 16, which on a 9x9 grid is two candidates.
    Teen(u8),
    /// A label, or a slip of the hand.
    Stray(String),
}

impl Token {
    pub(super) fn of_symbol(symbol: char) -> Self {
        match Digit::from_char(symbol) {
            Some(digit) => Self::Filled(Content::Given(digit)),
            None if is_blank(symbol) => Self::Blank(symbol),
            None => Self::Stray(symbol.into()),
        }
    }

    /// A field of a table, an item of an array or a group of a pencil-mark grid.
    pub(super) fn of_word(word: &str) -> Self {
        let word = word.trim().trim_matches(QUOTES).trim();
        let word = whole(word).unwrap_or(word);
        let mut symbols = word.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Self::Blank(UNMARKED),
            (Some(symbol), None) => Self::of_symbol(symbol),
            _ if let [b'1', unit @ b'2'..=b'6'] = *word.as_bytes() => Self::Teen(unit - b'0' + 10),
            _ if means_nothing(word) => Self::Blank('0'),
            _ => marked(word).unwrap_or_else(|| Self::Stray(word.into())),
        }
    }

    pub(super) fn content(&self) -> Option<Content> {
        match self {
            Self::Blank(_) => Some(Content::BLANK),
            Self::Filled(content) => Some(*content),
            Self::Bracketed(digit) => Some(Content::Given(*digit)),
            Self::Teen(number) => digit_set(&number.to_string()).map(Content::Open),
            Self::Stray(_) => None,
        }
    }

    pub(super) fn is_digit(&self) -> bool {
        matches!(self, Self::Filled(_) | Self::Bracketed(_) | Self::Teen(_))
    }

    /// Whether it is several candidates on a 9x9 grid.
    pub(super) fn is_group(&self) -> bool {
        matches!(self.content(), Some(Content::Open(digits)) if !digits.is_empty())
    }

    pub(super) fn is_stray(&self) -> bool {
        matches!(self, Self::Stray(_))
    }

    /// The stray that all but the digits among `tokens` are, if they are one.
    pub(super) fn sole_stray<'a>(tokens: impl Iterator<Item = &'a Self>) -> Option<&'a str> {
        let mut others = tokens.filter(|token| !token.is_digit());
        let first @ Self::Stray(text) = others.next()? else { return None };
        others.all(|other| other == first).then_some(text)
    }

    pub(super) fn blank(&self) -> Option<char> {
        if let Self::Blank(symbol) = self { Some(*symbol) } else { None }
    }

    /// Its value, if it could be the number of a row or column.
    pub(super) fn number(&self) -> Option<u8> {
        match self {
            Self::Blank('0') => Some(0),
            Self::Filled(Content::Given(digit)) => Some(digit.get()),
            _ => None,
        }
    }
}

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(
        symbol,
        '.' | '0'
            | '_'
            | '-'
            | '*'
            | 'x'
            | 'X'
            | '?'
            | '·'
            | '•'
            | '∙'
            | '・'
            | '。'
            | '□'
            | '⬜'
            | '⬛'
    )
}

/// Whether the symbol stands for a cell.
pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Distinct digits, such as `1279`.
pub(super) fn digit_set(text: &str) -> Option<DigitSet> {
    let digits: DigitSet = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == text.len()).then_some(digits)
}

/// The whole number in `5.0`, `5,0` or `5.00E+00`, as spreadsheets and NumPy write 5.
fn whole(word: &str) -> Option<&str> {
    let (number, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let fraction = ["e+00", "E+00"].iter().find_map(|exponent| rest.strip_suffix(exponent));
    let is_zero = |fraction: &str| {
        fraction.strip_prefix(['.', ',']).unwrap_or(fraction).bytes().all(|byte| byte == b'0')
    };
    let is_whole = matches!(rest, ".0" | ",0") || fraction.is_some_and(is_zero);
    (is_whole && (1..=2).contains(&number.len())).then_some(number)
}

fn means_nothing(word: &str) -> bool {
    let words = [
        "null",
        "none",
        "nil",
        "nan",
        "na",
        "n/a",
        "undefined",
        "nothing",
        "empty",
        "blank",
        "missing",
        "unknown",
        "nullopt",
        "-1",
        "__",
        "--",
    ];
    words.iter().any(|nothing| word.eq_ignore_ascii_case(nothing))
}

/// A digit with a mark on it, or several digits.
fn marked(word: &str) -> Option<Token> {
    let content = match *word.as_bytes() {
        [b'[', digit, b']'] | [b'<', digit, b'>'] => {
            return Digit::from_char(digit.into()).map(Token::Bracketed);
        }
        [b'*', b'*', digit, b'*', b'*'] => Content::Given(Digit::from_char(digit.into())?),
        [b'{', digit, b'}'] => Content::Open(DigitSet::of(Digit::from_char(digit.into())?)),
        [b'(', digit, b')'] | [b'u' | b'+', digit] => {
            Content::Placed(Digit::from_char(digit.into())?)
        }
        _ => {
            // Forum posts tag the cells of a pattern, as in `a12`, `12*` and `12-3`.
            let is_tag = |tag: char| tag.is_ascii_alphabetic();
            let tagless = word.strip_prefix(is_tag).or(word.strip_suffix(is_tag)).unwrap_or(word);
            let digits = digit_set(&tagless.replace(|tag| "*#@^%&-+()[]{}".contains(tag), ""))?;
            Content::Open(Some(digits).filter(|digits| digits.len() > 1)?)
        }
    };
    Some(Token::Filled(content))
}
