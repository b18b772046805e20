//! A setter's own way of lifting fog, which both formats write alike.

use serde_json::Value;

use super::json::list;
use super::scl::named;
use crate::board::Cell;
use crate::rules::Clue;
use crate::rules::kinds::Fog;

/// The switches in a `triggereffect`. `cell` finds a row and a column, from 0, on the board.
pub(super) fn read(effects: &Value, cell: impl Fn((usize, usize)) -> Option<Cell>) -> Vec<Clue> {
    let cells = |names: &Value| {
        named(names.as_str().unwrap_or_default()).into_iter().filter_map(&cell).collect()
    };
    let is_switch =
        |it: &&Value| it["trigger"]["type"] == "cellvalue" && it["effect"]["type"] == "foglight";
    let switch =
        |it: &Value| Fog::switch(cells(&it["trigger"]["cell"]), cells(&it["effect"]["cells"]));
    list(effects).iter().filter(is_switch).map(switch).collect()
}
