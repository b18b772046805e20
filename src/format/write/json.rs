//! A puzzle as a JSON object, with the keys of `ninefold show --json`.

use serde_json::{Map, Value, json};

use crate::board::{Cell, Digit, Size};
use crate::format::Entry;

pub(super) fn render(entry: &Entry) -> String {
    let mut object = json!({ "givens": entry.givens.to_string() });
    if entry.grid != entry.givens {
        object["grid"] = entry.grid.to_string().into();
    }
    if let Some(notes) = &entry.notes {
        let noted = Size::NINE.cells().iter().filter(|&cell| !notes[cell].is_empty());
        let member = |cell: Cell| (cell.to_string(), notes[cell].iter().map(Digit::get).collect());
        object["notes"] = noted.map(member).collect::<Map<_, Value>>().into();
    }
    if let Some(title) = &entry.title {
        object["title"] = title.as_str().into();
    }
    object.to_string()
}
