//! The libraries that turn bytes into text, and what they have to be told.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-16 without its mark, which the libraries leave to their caller.
pub(super) fn unmarked(head: &[u8]) -> Option<&'static Encoding> {
    let order = |pair: &[u8]| match pair {
        [b' ' | b','..=b'z', 0, b' ' | b','..=b'z', 0] => Some(UTF_16LE),
        [0, b' ' | b','..=b'z', 0, b' ' | b','..=b'z'] => Some(UTF_16BE),
        _ => None,
    };
    head.windows(4).step_by(2).take(512).find_map(order)
}

/// The input with UTF-16 turned into UTF-8, and without a byte order mark.
pub(super) fn narrowed(input: impl Read, unmarked: Option<&'static Encoding>) -> impl Read {
    let mut decoding = DecodeReaderBytesBuilder::new();
    decoding.encoding(unmarked).bom_override(true).utf8_passthru(true).strip_bom(true).build(input)
}

/// The encoding of text that is not UTF-8. A title is too short to tell Chinese from Korean, or
/// one European code page from another, so the detector is told to expect Western text, and
/// chooses only between the two that we read.
pub(super) fn legacy(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(Some(b"de"), Utf8Detection::Deny);
    // It scores words, so it misses lone ideographs and wide blanks. Their bytes come in pairs and,
    // unlike those of "ção", stand apart from any Latin letter.
    let words = sample.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let mut words = words.filter(|word| !word.is_ascii()).take(64);
    let is_wide = |word: &[u8]| word.len().is_multiple_of(2) && !word.iter().any(u8::is_ascii);
    let is_paired = words.clone().count() > 1 && words.all(is_wide);
    if guess.is_single_byte() && !is_paired { WINDOWS_1252 } else { GB18030 }
}
