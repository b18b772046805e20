//! The wide forms that East Asian input methods type.

/// The ASCII character of which `symbol` is the full-width form, else `symbol` itself.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '\u{3000}' => ' ',
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}
