//! The formats that are a line of text for each row.

use crate::board::{Digit, Grid};
use crate::format::Entry;

pub(super) fn framed(grid: &Grid) -> String {
    let side = grid.size().get();
    let (height, width) = grid.size().box_shape().unwrap_or((side, side));
    let frame = format!("+{}", format!("{}+", "-".repeat(2 * width + 1)).repeat(side / width));
    let rows = rows(grid, symbol, |row| format!("| {} |", grouped(row, width, " ", " | ")));
    format!("{frame}\n{}\n{frame}", grouped(&rows, height, "\n", &format!("\n{frame}\n")))
}

pub(super) fn simple_sudoku(grid: &Grid) -> String {
    banded(&rows(grid, symbol, |row| boxed(row, "", "|")), "-----------")
}

pub(super) fn nested_list(grid: &Grid) -> String {
    format!("[{}]", rows(grid, number, |row| format!("[{}]", row.join(", "))).join(", "))
}

pub(super) fn separated(grid: &Grid, separator: &str) -> String {
    rows(grid, number, |row| row.join(separator)).join("\n")
}

pub(super) fn sdk(entry: &Entry) -> String {
    let description = entry.title.iter().map(|title| format!("#D {title}"));
    description
        .chain(rows(&entry.givens, symbol, <[String]>::concat))
        .collect::<Vec<_>>()
        .join("\n")
}

fn symbol(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}

fn number(digit: Option<Digit>) -> String {
    digit.map_or(0, Digit::get).to_string()
}

fn rows(
    grid: &Grid,
    spell: fn(Option<Digit>) -> String,
    write: impl Fn(&[String]) -> String,
) -> Vec<String> {
    let cells: Vec<_> = grid.size().cells().iter().map(|cell| spell(grid.get(cell))).collect();
    cells.chunks(grid.size().get()).map(write).collect()
}

fn grouped(items: &[String], length: usize, gap: &str, bar: &str) -> String {
    items.chunks(length).map(|group| group.join(gap)).collect::<Vec<_>>().join(bar)
}

/// A row of nine with `gap` between cells and `bar` between boxes.
pub(super) fn boxed(row: &[String], gap: &str, bar: &str) -> String {
    grouped(row, 3, gap, bar)
}

/// Nine rows with `rule` between bands.
pub(super) fn banded(rows: &[String], rule: &str) -> String {
    boxed(rows, "\n", &format!("\n{rule}\n"))
}
