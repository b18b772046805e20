//! Making text safe to show. Names of files, values from the config and ids from saves can hold
//! anything, and a terminal obeys what it is sent.

use std::fmt::Display;

/// Text with every character that would steer a terminal spelt out, as in `\u{1b}`. Lines and
/// tabs stay. Whatever writes words to a terminal passes them through this last.
pub(crate) fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for symbol in text.to_string().chars() {
        if steers(symbol) && !matches!(symbol, '\n' | '\t') {
            shown.extend(symbol.escape_unicode());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Someone else's title or name on one line, with spaces for whatever could steer a terminal.
pub(crate) fn without_controls(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|symbol| if steers(symbol) { ' ' } else { symbol })
}

/// Whether it is a control character, or reorders the text around it.
fn steers(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_steers_is_spelt_out() {
        assert_eq!(printable("Łódź\t数独\n"), "Łódź\t数独\n");
        assert_eq!(printable("\x1b[2J\r\u{9b}\u{202e}"), r"\u{1b}[2J\u{d}\u{9b}\u{202e}");
    }
}
