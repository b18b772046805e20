//! The formats that are nine rows of one character a cell.

use super::digits;
use crate::board::Grid;
use crate::format::Entry;

const FRAME: &str = "+-------+-------+-------+";

pub(super) fn framed(grid: &Grid) -> String {
    let rows = rows(&grid.to_string(), |row| format!("| {} |", boxed(row, " ", " | ")));
    format!("{FRAME}\n{}\n{FRAME}", banded(&rows, FRAME))
}

pub(super) fn simple_sudoku(grid: &Grid) -> String {
    banded(&rows(&grid.to_string(), |row| boxed(row, "", "|")), "-----------")
}

pub(super) fn nested_list(grid: &Grid) -> String {
    format!("[{}]", rows(&digits(grid), |row| format!("[{}]", row.join(", "))).join(", "))
}

pub(super) fn separated(grid: &Grid, separator: &str) -> String {
    rows(&digits(grid), |row| row.join(separator)).join("\n")
}

pub(super) fn sdk(entry: &Entry) -> String {
    let description = entry.title.iter().map(|title| format!("#D {title}"));
    let rows = rows(&entry.givens.to_string(), <[String]>::concat);
    description.chain(rows).collect::<Vec<_>>().join("\n")
}

fn rows(cells: &str, write: impl Fn(&[String]) -> String) -> Vec<String> {
    cells.chars().map(String::from).collect::<Vec<_>>().chunks(9).map(write).collect()
}

/// A row with `gap` between cells and `bar` between boxes.
pub(super) fn boxed(row: &[String], gap: &str, bar: &str) -> String {
    row.chunks(3).map(|cells| cells.join(gap)).collect::<Vec<_>>().join(bar)
}

/// Nine rows with `rule` between bands.
pub(super) fn banded(rows: &[String], rule: &str) -> String {
    boxed(rows, "\n", &format!("\n{rule}\n"))
}
