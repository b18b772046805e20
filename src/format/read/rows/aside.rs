//! Telling a row's cells from what stands beside them: a panel, a remark, a program's words.

use std::ops::Range;

use crate::format::read::token::is_cell;
use crate::format::read::words::has_words;
use crate::order::Order as _;

/// A rule is at least as long as the narrowest row.
const SHORTEST_RULE: usize = 9;
/// Text that starts this far in is clear of the narrowest grid.
const PANEL_INDENT: usize = 11;

/// The parts of a line that could be a row with something else beside it, the longest first.
///
/// A part never ends in the middle of a run of cells, or a row with a cell too many would be
/// chopped to fit. It ends before a word, at its frame, or at a gap wider than any inside it.
pub(super) fn parts(line: &str) -> Vec<&str> {
    let place = |word: &str| offset(word, line)..offset(word, line) + word.len();
    let words: Vec<_> = line.split_whitespace().map(place).collect();
    let text = |word: &Range<usize>| &line[word.clone()];
    let gap = |before: usize| words[before + 1].start - words[before].end;
    let mut parts = Vec::new();
    for first in (0..words.len()).take(40) {
        let mut widest = 1;
        for last in (first..words.len()).take(40) {
            if has_words(text(&words[last])) {
                break;
            }
            if last > first {
                widest = widest.max(gap(last - 1));
            }
            let part = &line[words[first].start..words[last].end];
            let is_framed =
                part.starts_with('|') && part.ends_with('|') && part.matches('|').count() > 3;
            let is_edge = |gap: usize, outside: &Range<usize>| {
                // A bar with a cell close behind it is inside the frame.
                (is_framed && (gap > 1 || text(outside) == "|"))
                    || gap > widest + 1
                    || !could_be_cells(text(outside))
            };
            let starts = first == 0 || is_edge(gap(first - 1), &words[first - 1]);
            let ends = last + 1 == words.len() || is_edge(gap(last), &words[last + 1]);
            if starts && ends && last - first + 1 < words.len() {
                parts.push(part);
            }
        }
    }
    parts.order_by_key(|part| std::cmp::Reverse(part.len()));
    parts.truncate(20);
    // In a program or in markup, a row stands between brackets, quotes or tags.
    let enclosed = line.split(|symbol| "[](){}<>=\\\"".contains(symbol));
    parts.extend(enclosed.filter(|part| (9..line.len()).contains(&part.len())).take(20));
    parts
}

/// Where a slice of `line` starts.
pub(super) fn offset(part: &str, line: &str) -> usize {
    part.as_ptr().addr() - line.as_ptr().addr()
}

/// A lone letter counts, as it may be a slip of the hand or a digit above nine.
fn could_be_cells(word: &str) -> bool {
    let is_part =
        |symbol: char| is_cell(symbol) || symbol.is_ascii_alphabetic() || "|!:,;&".contains(symbol);
    !has_words(word) && word.chars().all(is_part) && !word.ends_with(':')
}

/// Whether the line is a rule of a grid's frame, with a panel's text beside it.
pub(super) fn is_beside_rule(line: &str) -> bool {
    let is_rule = |word: &str| {
        let is_drawn = word.chars().all(|symbol| "-=+|*.:'".contains(symbol));
        is_drawn && word.matches(['-', '=']).count() >= SHORTEST_RULE
    };
    // A title may be underlined on its own line, but stands close to its rule.
    let is_jointed = |word: &str| is_rule(word) && word.contains(['+', '|']);
    line.split_whitespace().any(is_jointed) || line.split("   ").map(str::trim).any(is_rule)
}

/// Whether the line has only a panel's text, beside the gap or the plain rule between two bands.
pub(crate) fn is_panel(line: &str) -> bool {
    line.len() - line.trim_start_matches([' ', '-', '=']).len() >= PANEL_INDENT
}
