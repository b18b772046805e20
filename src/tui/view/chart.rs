//! Bar charts made of block characters.

use std::time::Duration;

use super::{Row, Span};
use crate::tui::theme::Ink;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A column for each time, the longest `height` rows high. Where there are more times than
/// `width`, neighbours share a column, which takes the longest of them.
pub(in crate::tui) fn columns(times: &[(Duration, Ink)], width: usize, height: usize) -> Vec<Row> {
    let shared = times.chunks(times.len().div_ceil(width).max(1));
    let bars: Vec<_> = shared
        .filter_map(|times| times.iter().max_by_key(|(time, ink)| (*ink == Ink::Chosen, *time)))
        .collect();
    let longest =
        bars.iter().map(|(time, _)| *time).max().unwrap_or_default().max(Duration::from_secs(1));
    let (thickness, gap) = spacing(bars.len(), width);
    let piece = |&(time, ink): &(Duration, Ink), above: usize| {
        let eighths = (time.div_duration_f64(longest) * (8 * height) as f64).round() as usize;
        let block = EIGHTHS[eighths.max(1).saturating_sub(8 * above).min(8)];
        // A choice is marked by its ground, which would show round a bar and not in it.
        let ink = if ink == Ink::Chosen { Ink::Label } else { ink };
        Span::new(block.to_string().repeat(thickness) + gap, ink)
    };
    let row = |above| Row::Spans(bars.iter().map(|bar| piece(bar, above)).collect());
    (0..height).rev().map(row).collect()
}

/// With room to spare, each column is followed by a space, and then grows thicker.
fn spacing(count: usize, width: usize) -> (usize, &'static str) {
    match width / count.max(1) {
        0 | 1 => (1, ""),
        each => ((each - 1).min(4), " "),
    }
}

/// How much of `width` so many columns take.
pub(in crate::tui) fn width(count: usize, width: usize) -> usize {
    let (thickness, gap) = spacing(count, width);
    (count * (thickness + gap.len())).saturating_sub(gap.len())
}

/// A bar across, `width` long for the `whole`.
pub(in crate::tui) fn bar(part: usize, whole: usize, width: usize) -> String {
    "▇".repeat((part * width).div_ceil(whole.max(1)))
}
