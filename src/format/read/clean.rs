//! One spelling for the characters that keyboards, word processors and terminals vary.

/// The line with wide forms as ASCII, drawn lines as `|`, `=` and `+`, and nothing invisible.
pub(super) fn clean(line: &str) -> String {
    // Unlike `all`, a fold never stops early, so it compiles to vector instructions.
    if line.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t')) {
        return line.to_owned();
    }
    let mut text = String::with_capacity(line.len());
    let mut symbols = line.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if symbol == '\x1b' && symbols.next_if_eq(&'[').is_some() {
            // A colour or a cursor movement, whose digits are not cells.
            symbols.find(|last| !matches!(last, ' '..='?'));
        } else {
            text.extend(plain(symbol));
        }
    }
    text
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        // Narrowed, these would become the syntax of JSON or XML.
        '\t' | '＂' | '＆' | '＇' | '＜' | '＞' | '＼' => symbol,
        '！'..='～' => crate::text::narrow(symbol),
        '、' => ',',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
        '┌'..='╿' => '+',
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => return None,
        // These make a digit look like a key.
        '\u{fe0f}' | '\u{20e3}' => return None,
        _ if symbol.is_control() => return None,
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}
