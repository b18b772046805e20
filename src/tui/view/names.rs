//! The names of cells in a sentence, and the letters that the board calls them by.

use std::ops::Range;

use super::Span;
use crate::board::Cell;
use crate::scene::Ink;
use crate::text::wrap;

/// The lines of a text. Cells are what a reader looks back for, so they stand out, and a letter,
/// as in "r2c4(a)", has the ink that it has on the board.
pub(super) fn lines(text: &str, ink: Ink, width: usize) -> Vec<Vec<Span>> {
    wrap(text, width).iter().map(|line| spans(line, ink)).collect()
}

fn spans(line: &str, ink: Ink) -> Vec<Span> {
    let (mut spans, mut start) = (Vec::new(), 0);
    let name_ink = if ink == Ink::Text { Ink::Title } else { ink };
    for (at, _) in line.match_indices(['r', '(']) {
        let name = name_at(line, at).map(|range| (range, name_ink));
        if let Some((range, own)) = name.or(letter_at(line, at).map(|it| (it, Ink::Label))) {
            spans.push(Span::new(&line[start..range.start], ink));
            start = range.end;
            spans.push(Span::new(&line[range], own));
        }
    }
    spans.push(Span::new(&line[start..], ink));
    spans
}

/// The longest name of a cell that starts there.
fn name_at(line: &str, at: usize) -> Option<Range<usize>> {
    let mut ranges = (4..=6).rev().map(|length| at..at + length);
    ranges.find(|range| line.get(range.clone()).and_then(Cell::parse).is_some())
}

/// The lone letter in a bracket that opens there.
fn letter_at(line: &str, at: usize) -> Option<Range<usize>> {
    matches!(line.as_bytes()[at..], [b'(', b'a'..=b'z', b')', ..]).then_some(at..at + 3)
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
        let lines = lines("So if r2c4(a) is 3, set (r) has r12c10(b).", Ink::Faint, 11);
        let lines: Vec<String> = lines.iter().map(|it| it.iter().map(marked).collect()).collect();
        assert_eq!(lines, ["So if", "r2c4(A) is", "3, set (R)", "has", "r12c10(B)."]);
    }
}
