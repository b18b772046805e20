//! The names of cells in a sentence, and the letters that the board calls them by.

use super::Span;
use crate::board::Cell;
use crate::scene::Ink;
use crate::text::wrap;

/// Holds a letter to its cell while a line is broken.
const TIE: char = '\u{a0}';

/// The lines of a text. Cells are what a reader looks back for, so they stand out, and a letter
/// has the ink that it has on the board: "a r2c4" must not read as an article.
pub(super) fn lines(text: &str, ink: Ink, width: usize) -> Vec<Vec<Span>> {
    let mut tied = text.to_owned();
    for (label, name, _) in mentions(text).into_iter().rev().filter(|at| at.0 < at.1) {
        tied.replace_range(label + 1..name, TIE.encode_utf8(&mut [0; 2]));
    }
    wrap(&tied, width).iter().map(|line| spans(&line.replace(TIE, " "), ink)).collect()
}

fn spans(line: &str, ink: Ink) -> Vec<Span> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for (label, name, end) in mentions(line) {
        spans.extend([
            Span::new(&line[start..label], ink),
            Span::new(&line[label..name], Ink::Label),
            Span::new(&line[name..end], if ink == Ink::Text { Ink::Title } else { ink }),
        ]);
        start = end;
    }
    spans.push(Span::new(&line[start..], ink));
    spans
}

/// For each cell that is named, where its letter starts, and where its name starts and ends.
fn mentions(text: &str) -> Vec<(usize, usize, usize)> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices('r') {
        let mut names = (4..=6).rev().filter_map(|length| text.get(at..at + length));
        let Some(name) = names.find(|name| Cell::parse(name).is_some()) else { continue };
        let has_letter = match text.as_bytes()[start..at] {
            [.., before, _, _] if before.is_ascii_alphanumeric() || before == b'\'' => false,
            [.., letter, b' '] => letter.is_ascii_alphabetic(),
            _ => false,
        };
        start = at + name.len();
        found.push((at - if has_letter { 2 } else { 0 }, at, start));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_stays_with_its_cell_and_stands_out_in_any_ink() {
        let marked = |span: &Span| match span.ink {
            Ink::Label => span.text.to_uppercase(),
            _ => span.text.clone(),
        };
        let lines = lines("So if a r2c4 is 3, it's r1c1 or b r12c10.", Ink::Faint, 10);
        let lines: Vec<String> = lines.iter().map(|it| it.iter().map(marked).collect()).collect();
        assert_eq!(lines, ["So if", "A r2c4 is", "3, it's", "r1c1 or", "B r12c10."]);
    }
}
