//! The cells of an array, by one rule for every language: a cell is the one number in an item,
//! whatever is wrapped round it, and an item that names nothing is a blank.

use super::value::{Lexeme, Lexer, Value, inside};
use crate::board::Size;
use crate::format::entry::Content;
use crate::format::read::token::Token;
use crate::format::read::words::letters;

/// Keys of a cell's digit.
pub(super) const VALUE: &[&str] = &["value", "val", "v", "digit", "number", "num", "n"];
/// Parts of keys that say whether a digit is given, and of keys that say whether it is not.
const FIXED: &[&str] = &[
    "given",
    "fixed",
    "locked",
    "clue",
    "initial",
    "original",
    "readonly",
    "prefilled",
    "preset",
    "static",
];
const EDITABLE: &[&str] = &["editable", "mutable", "changeable", "user", "player"];
/// Keys that say whether the digit of a solution is shown.
const SHOWN: &[&str] = &["visible", "isvisible", "revealed", "isrevealed", "shown"];
const HIDDEN: &[&str] = &["hidden", "ishidden", "masked"];

/// The marks that may part the rows of a flat array.
pub(super) const ROW_BREAKS: [&str; 3] = [";", "|", "\n"];

/// A cell, and the marks between it and the cell before.
pub(super) struct Item {
    pub(super) token: Token,
    /// Whether each of the [`ROW_BREAKS`] stands before it.
    pub(super) breaks: [bool; ROW_BREAKS.len()],
    /// Whether it has a field that says it is given.
    is_fixed: bool,
}

/// The items of an array that has at most `most`, all of them cells.
pub(super) fn items(array: Value<'_>, most: usize) -> Option<Vec<Item>> {
    let Value::Group(source) = array else { return None };
    let (mut lexer, mut items, mut breaks) = (Lexer(source), Vec::new(), [false; 3]);
    let mut is_wrapped = false;
    loop {
        let before = lexer.0;
        let Some(lexeme) = lexer.next() else { return Some(items) };
        breaks[2] |= before[..before.len() - lexer.0.len()].contains('\n');
        let (token, is_fixed) = match lexeme {
            Lexeme::Separator(mark) => {
                breaks[0] |= mark == ";";
                breaks[1] |= mark == "|";
                continue;
            }
            Lexeme::Word("..." | "&" | "\\" | "/" | "@") | Lexeme::Close => continue,
            Lexeme::Binding => return None,
            Lexeme::Open => wrapped(Value::Group(inside(&mut lexer)), is_wrapped)?,
            Lexeme::Word(word) if wraps(word, &lexer) => {
                is_wrapped = true;
                continue;
            }
            Lexeme::Word(source) | Lexeme::Text(source) => (scalar(source)?, false),
        };
        is_wrapped = false;
        items.push(Item { token, breaks: std::mem::take(&mut breaks), is_fixed });
        if items.len() > most {
            return None;
        }
    }
}

/// The cell that an object describes.
pub(super) fn of_object(object: Value<'_>) -> Option<Item> {
    let (token, is_fixed) = wrapped(object, false)?;
    Some(Item { token, breaks: Default::default(), is_fixed })
}

/// Where some cells say that they are given, the other digits are the player's.
pub(super) fn mark_entries<'a>(items: impl Iterator<Item = &'a mut Item>) {
    let mut items: Vec<_> = items.collect();
    if items.iter().any(|item| item.is_fixed) {
        for item in items.iter_mut().filter(|item| !item.is_fixed) {
            if let Token::Filled(Content::Given(digit)) = item.token {
                item.token = Token::Filled(Content::Placed(digit));
            }
        }
    }
}

/// Whether a word is a constructor such as `Some`, `Just` or `Cell::`, for what comes after it.
fn wraps(word: &str, after: &Lexer<'_>) -> bool {
    let is_name = word.starts_with(|first: char| first.is_alphabetic() || first == '.');
    let is_blank = scalar(word).is_some_and(|token| !token.is_stray());
    let is_applied = match after.clone().next() {
        Some(Lexeme::Open) => after.0.starts_with('(') || !is_blank,
        Some(Lexeme::Word(_) | Lexeme::Text(_)) => {
            after.0.starts_with("::") || (word.len() > 2 && !is_blank && after.0.starts_with(' '))
        }
        _ => false,
    };
    is_name && is_applied
}

fn scalar(source: &str) -> Option<Token> {
    let text = Value::Scalar(source.strip_prefix("b'").unwrap_or(source)).text()?;
    if text.len() > 30 || (text.len() > 8 && source.starts_with(['"', '\''])) {
        return None;
    }
    // A number may be boxed or in hexadecimal, and have a type after it: `5u8`, `5L`, NumPy's `5.`.
    let text = ["@", "0x0"]
        .iter()
        .find_map(|mark| text.strip_prefix(mark).filter(|it| !it.is_empty()))
        .unwrap_or(&text);
    let (number, suffix) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let types =
        ["", ".", "u", "l", "f", "n", "u8", "i8", "u16", "i16", "u32", "i32", "i64", "usize"];
    let suffix = suffix.trim_start_matches('_').to_lowercase();
    let is_number = !number.is_empty() && types.contains(&suffix.as_str());
    let name = text
        .rsplit_once('.')
        .map(|(_, name)| name)
        .filter(|name| name.starts_with(char::is_alphabetic));
    Some(Token::of_word(if is_number { number } else { name.unwrap_or(text) }))
}

/// The cell in a constructor's arguments or in an object, and whether it says that it is given.
fn wrapped(group: Value<'_>, is_named: bool) -> Option<(Token, bool)> {
    let members: Vec<_> = group.members().take(20).collect();
    let word = |value: Value<'_>| letters(value.source().get(..20).unwrap_or(value.source()));
    let flag = |names: &[&str], truth: bool| {
        members.iter().any(|&(key, value)| {
            let is_flag =
                key.is_some_and(|key| names.iter().any(|name| letters(key).contains(name)));
            is_flag
                && if truth {
                    word(value) == "true" || is_digit(value)
                } else {
                    matches!(&*word(value), "false" | "0")
                }
        })
    };
    if members.iter().any(|(key, _)| key.is_some()) {
        let is_called_fixed =
            members.iter().any(|&(_, value)| FIXED.contains(&word(value).as_str()));
        let is_fixed =
            flag(FIXED, true) || (flag(EDITABLE, false) && !flag(FIXED, false)) || is_called_fixed;
        let says = |names, truth| group.get(names).is_some_and(|value| word(value) == truth);
        if says(HIDDEN, "true") || says(SHOWN, "false") {
            return Some((Token::Blank('0'), false));
        }
        let token = match group.get(VALUE) {
            Some(Value::Scalar(source)) => scalar(source)?,
            Some(Value::Group(_)) => return None,
            None if members.iter().any(|(_, value)| is_digit(*value)) && members.len() > 1 => {
                return None;
            }
            None if group.source().len() > 200 => return None,
            None => Token::Blank('0'),
        };
        return Some((token.blank().map_or(token, |_| Token::Blank('0')), is_fixed));
    }
    let is_true = |word: &str| word.eq_ignore_ascii_case("true");
    let is_truth = |word: &str| is_true(word) || word.eq_ignore_ascii_case("false");
    let is_fixed = members.iter().any(|(_, value)| is_true(value.source()));
    let mut values = members.iter().filter(|(_, value)| !is_truth(value.source()));
    match (values.next(), values.next()) {
        (None, _) => Some((Token::Blank('0'), false)),
        (Some((_, Value::Scalar(source))), None) => Some((scalar(source)?, is_fixed)),
        // Constructors nest, as in `Some(Digit(5))` and `(Just 5)`.
        _ if members.len() <= 4
            && (is_named || group.source().starts_with(char::is_alphabetic)) =>
        {
            items(group, 1)?.pop().map(|item| (item.token, item.is_fixed))
        }
        _ => None,
    }
}

fn is_digit(value: Value<'_>) -> bool {
    value
        .text()
        .is_some_and(|text| text.parse().ok().and_then(|value| Size::NINE.digit(value)).is_some())
}
