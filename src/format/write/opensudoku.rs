//! The XML collections that the OpenSudoku app imports.

use super::digits;
use crate::board::Grid;

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

pub(super) fn game(givens: &Grid) -> String {
    format!("  <game data=\"{}\" />", digits(givens))
}
