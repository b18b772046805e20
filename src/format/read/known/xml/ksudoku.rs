//! KSudoku's saved games, whose cells run column by column and whose digits are `b` to `j`.

use roxmltree::Node;

use super::descendant;
use crate::board::{Cell, Grid, Size};
use crate::format::Entry;
use crate::format::error::Fault;

pub(super) fn read(root: Node<'_, '_>) -> Result<Entry, Fault> {
    let damaged = |part| Fault::Damaged { format: "KSudoku", part };
    let graph = descendant(root, "graph").ok_or(damaged("graph"))?;
    for (attribute, classic) in [("type", "sudoku"), ("specific-type", "Plain")] {
        if let Some(kind) = graph.attribute(attribute).filter(|kind| *kind != classic) {
            return Err(Fault::Variant(graph.attribute("name").unwrap_or(kind).into()));
        }
    }
    match graph.attribute("order").and_then(|order| order.parse().ok()) {
        Some(9) => {}
        Some(side) => return Err(Fault::Size(side)),
        None => return Err(damaged("graph")),
    }
    let values = descendant(root, "values").and_then(|values| values.text()).unwrap_or_default();
    let is_value = |byte: &u8| matches!(byte, b'_' | b'b'..=b'j');
    let values = values.trim().as_bytes().as_array::<81>().filter(|all| all.iter().all(is_value));
    let values = values.ok_or(damaged("values"))?;
    let digit = |cell: Cell| Size::NINE.digit(values[cell.x() * 9 + cell.y()].wrapping_sub(b'a'));
    Ok(Grid::from_fn(Size::NINE, digit).into())
}
