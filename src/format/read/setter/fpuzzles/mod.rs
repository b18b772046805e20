//! f-puzzles JSON, which states its rules as data.

mod clues;
mod drawing;

use serde_json::Value;

use super::draft::Draft;
use super::json::{list, member, text, whole};
use crate::board::{Cell, Digit, DigitSet, Grid, Size};
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::fpuzzles::usual_regions;
use crate::format::read::layout;

/// Keys that say nothing of the rules although they look as if they might.
const IGNORED: [&str; 9] = [
    "settings",
    "tags",
    "videos",
    "grid",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
];

pub(super) fn read(object: &Value) -> Option<Result<Draft, Fault>> {
    let rows = list(&object["grid"]);
    let cells = || rows.iter().flat_map(list);
    let has_keys =
        || object.as_object().into_iter().flatten().any(|(key, value)| is_rule(key, value));
    // Other programs have a `grid` of objects too, in which every value is given.
    let is_ours = cells().next()?.is_object()
        && (cells().any(|cell| cell["given"] == true)
            || cells().all(|cell| cell["value"].is_null())
            || (object["size"].is_number()
                && cells().all(|cell| cell["value"] != 0)
                && has_keys()));
    is_ours.then(|| draft(object, rows))
}

fn draft(object: &Value, rows: &[Value]) -> Result<Draft, Fault> {
    let side = whole(&object["size"]).map_or(rows.len(), usize::from);
    let size = Size::new(side).ok_or(Fault::Size(side))?;
    if rows.len() != side || rows.iter().any(|row| list(row).len() != side) {
        return Err(damaged("grid"));
    }
    let mut draft = Draft::new(size, false);
    let of = |cell: Cell| &rows[cell.y()][cell.x()];
    draft.solution = solution(size, &object["solution"]);
    for cell in size.cells() {
        read_cell(&mut draft, cell, of(cell));
    }
    // Some setters leave the whole answer in the grid.
    if draft.entry.grid.is_full() && !draft.entry.givens.is_full() {
        draft.solution.get_or_insert(draft.entry.grid);
        draft.entry.grid = draft.entry.givens;
    }
    if size.cells().iter().any(|cell| member(of(cell), "region").is_some()) {
        let usual = usual_regions(size);
        let region = |cell| match member(of(cell), "region") {
            Some(region) => whole(region).map(usize::from),
            None => usual.iter().position(|cells| cells.contains(cell)),
        };
        draft.clues.extend(layout::regions(size, layout::grouped(size, region)));
    }
    draft.entry = draft.entry.titled(object["title"].as_str());
    (draft.author, draft.prose) = (text(&object["author"]), text(&object["ruleset"]));
    let members = || object.as_object().into_iter().flatten();
    let mut unknown = Vec::new();
    for (key, value) in members().filter(|(key, value)| is_rule(key, value)) {
        if !drawing::KEYS.contains(&key.as_str()) && !clues::read(&mut draft, key, value)? {
            draft.lacks(key);
            unknown.push(value);
        }
    }
    drawing::read(&mut draft, object, &unknown);
    clues::gather_fog(&mut draft);
    Ok(draft)
}

/// Whether a member could be a rule: a flag, or anything with parts.
fn is_rule(key: &str, value: &Value) -> bool {
    let could_be = match value {
        Value::Bool(is_set) => *is_set,
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
        Value::Null => false,
        // A word or a number is a name, a date or a rating, unless its key forbids something.
        _ => {
            ["anti", "non"].iter().any(|no| key.starts_with(no))
                && !matches!(&*text(value), "" | "0" | "false")
        }
    };
    could_be && !IGNORED.contains(&key)
}

fn read_cell(draft: &mut Draft, cell: Cell, object: &Value) {
    let size = draft.size();
    let of = |key| member(object, key).unwrap_or(&Value::Null);
    let digits =
        |key| list(of(key)).iter().filter_map(|mark| digit(size, mark)).collect::<DigitSet>();
    if object.as_object().is_none_or(|members| members.is_empty()) {
        return;
    }
    match (digit(size, of("value")), of("given") == true) {
        (Some(digit), true) => draft.entry.put(cell, Content::Given(digit)),
        (Some(digit), false) => draft.entry.put(cell, Content::Placed(digit)),
        (None, true) if !matches!(&*text(of("value")), "" | "0") => {
            draft.lacks(&format!("{cell}={}", text(of("value"))));
            drawing::write_in(draft, cell, of("value"));
        }
        (None, _) => draft.entry.note(cell, digits("centerPencilMarks")),
    }
    let allowed = digits("givenPencilMarks");
    if !allowed.is_empty() {
        draft.add("candidates", [cell], allowed.iter().map(|digit| digit.get().into()));
    }
}

fn digit(size: Size, value: &Value) -> Option<Digit> {
    size.digit(whole(value)?.try_into().ok()?)
}

fn solution(size: Size, value: &Value) -> Option<Grid> {
    if let Some(line) = value.as_str() {
        return line.parse().ok().filter(|grid: &Grid| grid.size() == size);
    }
    let digits = Some(list(value)).filter(|digits| digits.len() == size.area())?;
    Some(Grid::from_fn(size, |cell| digit(size, &digits[size.ordinal(cell)])))
}

/// The rows above and the columns left of a place such as `R0C3`, which may be off the board.
fn place(name: &str) -> Option<(isize, isize)> {
    let (row, column) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((isize::from(row.parse::<i8>().ok()?) - 1, isize::from(column.parse::<i8>().ok()?) - 1))
}

fn cell(size: Size, name: &Value) -> Option<Cell> {
    let (y, x) = place(name.as_str()?)?;
    size.step(Cell::FIRST, y, x)
}

fn cells(size: Size, names: &Value) -> Option<Vec<Cell>> {
    names.as_array()?.iter().map(|name| cell(size, name)).collect()
}

fn damaged(part: &'static str) -> Fault {
    Fault::Damaged { format: "f-puzzles", part }
}
