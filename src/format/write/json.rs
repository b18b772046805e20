//! A puzzle as a JSON object, with the keys of `ninefold show --json`.

use serde_json::{Map, Value, json};

use crate::board::{Cell, CellSet, Digit, Notes};
use crate::format::{Entry, share};

pub(super) fn render(entry: &Entry) -> String {
    let mut object = json!({ "givens": entry.givens.to_string() });
    if !entry.rules.is_plain() {
        object["rules"] = entry.rules.kinds().map(|rule| rule.id()).collect();
        object["code"] = share::encode(&entry.rules, &entry.givens).into();
    }
    if entry.grid != entry.givens {
        object["grid"] = entry.grid.to_string().into();
    }
    if let Some(notes) = &entry.notes {
        object["notes"] = notes_as_json(notes, entry.rules.cells());
    }
    if let Some(title) = &entry.title {
        object["title"] = title.as_str().into();
    }
    object.to_string()
}

/// Such as `{"r1c2":[1,9]}`.
pub(crate) fn notes_as_json(notes: &Notes, cells: CellSet) -> Value {
    let noted = cells.iter().filter(|&cell| !notes[cell].is_empty());
    let member = |cell: Cell| (cell.to_string(), notes[cell].iter().map(Digit::get).collect());
    noted.map(member).collect::<Map<_, _>>().into()
}
