//! KSudoku's saved games, whose cells run column by column and whose digits start at `b`.

use roxmltree::Node;

use super::descendant;
use crate::board::{Cell, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::read::marked;

pub(super) fn read(root: Node<'_, '_>) -> Result<Entry, Fault> {
    let damaged = |part| Fault::Damaged { format: "KSudoku", part };
    let graph = descendant(root, "graph").ok_or(damaged("graph"))?;
    let kind = graph.attribute("specific-type").unwrap_or("Plain");
    let rules: &[_] = match (graph.attribute("type").unwrap_or("sudoku"), kind) {
        ("sudoku", "Plain") => &[],
        (_, "XSudoku") => &["diagonal"],
        (other, "Plain") | (_, other) => {
            return Err(Fault::Variant(graph.attribute("name").unwrap_or(other).into()));
        }
    };
    let side =
        graph.attribute("order").and_then(|order| order.parse().ok()).ok_or(damaged("graph"))?;
    let size = Size::new(side).ok_or(Fault::Size(side))?;
    let values = descendant(root, "values").and_then(|values| values.text()).unwrap_or_default();
    let values = Some(values.trim().as_bytes()).filter(|values| values.len() == size.area());
    let content = |cell: Cell| match values?[cell.x() * side + cell.y()] {
        b'_' => Some(Content::BLANK),
        letter => size.digit(letter.wrapping_sub(b'a')).map(Content::Given),
    };
    marked(
        Entry::of_size(size, size.cells().iter().map_while(content)).ok_or(damaged("values"))?,
        rules,
    )
}
