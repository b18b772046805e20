//! The characters of a share code, and its checksum.

/// Crockford's base 32, which leaves out the letters that look like others.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
pub(super) const CHECK_SYMBOLS: usize = 4;

/// The characters of five-bit symbols and of their checksum.
pub(super) fn write(version: u8, mut symbols: Vec<u8>) -> String {
    symbols.extend(spell(checksum(version, &symbols), CHECK_SYMBOLS));
    let body = symbols.into_iter().map(|symbol| char::from(ALPHABET[usize::from(symbol)]));
    format!("nf{version}-{}", String::from_iter(body))
}

/// The symbols of a code without its prefix, unless it was mistyped.
pub(super) fn read(version: u8, body: &str) -> Option<Vec<u8>> {
    let mut symbols: Vec<_> =
        body.bytes().filter(|&byte| byte != b'-').map(symbol).collect::<Option<_>>()?;
    let check = symbols.split_off(symbols.len().checked_sub(CHECK_SYMBOLS)?);
    (number(&check) == checksum(version, &symbols)).then_some(symbols)
}

fn symbol(byte: u8) -> Option<u8> {
    let meant = match byte.to_ascii_lowercase() {
        b'o' => b'0',
        b'i' | b'l' => b'1',
        other => other,
    };
    ALPHABET.iter().position(|&known| known == meant).map(|index| index as u8)
}

/// The symbols of a number, highest first.
pub(super) fn spell(number: u128, length: usize) -> impl Iterator<Item = u8> + use<> {
    (0..length).rev().map(move |place| (number >> (5 * place)) as u8 & 31)
}

pub(super) fn number(symbols: &[u8]) -> u128 {
    symbols.iter().fold(0, |number, &symbol| number << 5 | u128::from(symbol))
}

/// The symbols as a number, with the version before them, modulo the largest prime under 2^20.
/// A prime that large divides no difference made by one wrong symbol or by swapping two.
fn checksum(version: u8, symbols: &[u8]) -> u128 {
    let add = |rest: u128, &symbol: &u8| (rest << 5 | u128::from(symbol)) % 1_048_573;
    symbols.iter().fold(version.into(), add)
}
