//! SudokuPad's own form, which has givens, regions and cages, and only draws every other rule.

mod drawing;
mod frame;
mod outline;

use serde_json::Value;

use super::draft::Draft;
use super::json::{label, list, text, whole};
use super::switches;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::read::layout;
use crate::rules::kinds::Fog;
use crate::scene::{Hue, Shape};
use frame::{Frame, Place};

/// Keys that no other program's `cells` come with.
const KEYS: [&str; 7] =
    ["cellSize", "regions", "metadata", "cages", "lines", "overlays", "underlays"];
/// A drawing with more rows or columns than this has no board that we could show.
const WIDEST: usize = 64;

pub(super) fn read(object: &Value) -> Option<Result<Draft, Fault>> {
    let rows = list(&object["cells"]);
    // Other programs' cells have a value even when they are blank, and a flag if they are given.
    let has_flags = |cell: &Value| {
        cell.get("value").is_some() && cell.as_object().is_some_and(|it| it.len() > 1)
    };
    let is_ours = list(rows.first()?).first()?.is_object()
        && KEYS.iter().any(|&key| object.get(key).is_some())
        && !rows.iter().flat_map(list).all(has_flags);
    is_ours.then(|| draft(object, rows))
}

fn draft(object: &Value, rows: &[Value]) -> Result<Draft, Fault> {
    let columns = rows.iter().map(|row| list(row).len()).max().unwrap_or_default();
    if rows.len().max(columns) > WIDEST {
        return Err(Fault::Size(rows.len().max(columns)));
    }
    let regions: Vec<_> = list(&object["regions"]).iter().map(places).collect();
    let solved = solved(&message(object, "solution").unwrap_or_default(), rows.len(), columns);
    let frame = Frame::find((rows.len(), columns), &regions, &solved)?;
    let (size, mut draft) = (frame.size, Draft::new(frame.size, true));
    let cells = |places: &[Place]| {
        places.iter().filter_map(|&place| frame.cell(place)).collect::<CellSet>()
    };

    let mut solution = Grid::empty(size);
    for (cell, digit) in
        solved.iter().filter_map(|&(place, digit)| Some((frame.cell(place)?, digit)))
    {
        solution.set(cell, Some(digit));
    }
    draft.solution = Some(solution);
    draft.entry = draft.entry.titled(message(object, "title").as_deref());
    draft.author = message(object, "author").unwrap_or_default();
    draft.prose = message(object, "rules").unwrap_or_default();
    draft.is_sudoku = frame.is_square() && !is_set(object, "norowcol");
    if !frame.is_square() {
        let cells = size.cells() - CellSet::rectangle(Cell::FIRST, frame.extent.0, frame.extent.1);
        draft.drawing.push(Shape::Shade { cells, hue: Hue::Grey });
    }
    for (y, row) in rows.iter().enumerate() {
        for (x, shown) in
            list(row).iter().enumerate().filter(|(_, shown)| !text(&shown["value"]).is_empty())
        {
            match frame
                .cell((y, x))
                .zip(given(&shown["value"]).filter(|&it| size.digits().contains(it)))
            {
                Some((cell, digit)) => draft.entry.put(cell, Content::Given(digit)),
                None => draft.drawing.push(drawing::in_cell(frame, (y, x), label(&shown["value"]))),
            }
        }
    }
    drawing::marks_in_cells(&mut draft.drawing, rows, frame);
    let regions: Vec<_> =
        regions.iter().map(|region| cells(region)).filter(|it| !it.is_empty()).collect();
    read_regions(&mut draft, regions);
    for (key, id) in [("antiknight", "anti-knight"), ("antiking", "anti-king")] {
        if is_set(object, key) || list(&object["global"]).iter().any(|name| name == key) {
            draft.add(id, [], []);
        }
    }

    let mut lit = object.get("foglight").map(|lights| cells(&places(lights)));
    if let Some(names) = message(object, "foglight") {
        *lit.get_or_insert_default() |= cells(&named(&names));
    }
    for cage in list(&object["cages"]) {
        let (cells, label) = (cells(&places(&cage["cells"])), label(&cage["value"]));
        if label.eq_ignore_ascii_case("foglight") {
            *lit.get_or_insert_default() |= cells;
        } else if label.eq_ignore_ascii_case("fow") {
            *lit.get_or_insert_default() |= Fog::round(cells, size);
        } else if !cells.is_empty() && drawing::is_visible(cage) && !label.contains(": ") {
            draft.drawing.push(Shape::Cage { cells, label });
        }
    }
    lit.into_iter().for_each(|lit| draft.add("fog", lit, []));
    draft.clues.extend(switches::read(&object["triggereffect"], |place| frame.cell(place)));
    drawing::read(&mut draft.drawing, object, frame);
    Ok(draft)
}

fn read_regions(draft: &mut Draft, regions: Vec<CellSet>) {
    let size = draft.size();
    let (full, odd): (Vec<_>, Vec<_>) = regions.into_iter().partition(|it| it.len() == size.get());
    let is_complete = |cells: CellSet| {
        let digits = cells.iter().filter_map(|cell| draft.solution?.get(cell));
        digits.collect::<DigitSet>() == size.digits()
    };
    // Some setters draw the boxes as lines, and some list further groups among the regions.
    let covered = full.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
    let is_boxed = size.boxes().all(|cells| full.contains(&cells))
        || (full.is_empty() && odd.is_empty() && size.boxes().all(is_complete));
    if !(is_boxed && size.box_shape().is_some()) {
        draft.clues.extend(layout::regions(size, full));
    }
    let outlines =
        odd.into_iter().filter(|&cells| cells != size.cells() && !cells.is_subset(covered));
    draft.drawing.extend(outlines.map(|cells| Shape::Cage { cells, label: String::new() }));
}

/// A text from the metadata or, in older puzzles, from cages such as `title: Morning`.
fn message(object: &Value, key: &str) -> Option<String> {
    let own = [&object["metadata"][key], &object[key]].into_iter();
    let own =
        own.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    let caged = list(&object["cages"]).iter().filter_map(|cage| {
        let (name, text) = cage["value"].as_str()?.split_once(':')?;
        name.trim().eq_ignore_ascii_case(key).then(|| text.trim().to_owned())
    });
    let mut texts: Vec<_> = own.map(text).filter(|text| !text.is_empty()).chain(caged).collect();
    texts.dedup();
    if key == "rules" { Some(texts.join("\n")) } else { texts.into_iter().next() }
}

fn is_set(object: &Value, key: &str) -> bool {
    object["metadata"][key] == true || message(object, key).is_some_and(|text| text != "false")
}

fn given(value: &Value) -> Option<Digit> {
    let text = text(value);
    let letter = || Digit::from_symbol(text.chars().next().filter(|_| text.len() == 1)?);
    whole(value).and_then(|number| Digit::of(number.try_into().ok()?)).or_else(letter)
}

/// The digits of a solution, which has a character for each cell or else commas between them.
fn solved(solution: &str, rows: usize, columns: usize) -> Vec<(Place, Digit)> {
    let mut symbols: Vec<String> = solution.chars().map(String::from).collect();
    if symbols.len() != rows * columns {
        symbols = solution.split(',').map(str::to_owned).collect();
    }
    // On a small board a letter is a mark or a message, and no digit.
    let is_digit =
        |digit: &Digit| digit.get() <= 9 || usize::from(digit.get()) <= rows.min(columns);
    let digit = |(at, symbol): (usize, &String)| {
        Some(((at / columns, at % columns), given(&symbol.as_str().into()).filter(is_digit)?))
    };
    symbols
        .iter()
        .enumerate()
        .filter(|_| symbols.len() == rows * columns)
        .filter_map(digit)
        .collect()
}

fn places(cells: &Value) -> Vec<Place> {
    let place = |cell: &Value| Some((whole(&cell[0])?.into(), whole(&cell[1])?.into()));
    cells.as_str().map_or_else(|| list(cells).iter().filter_map(place).collect(), named)
}

/// The places in a text such as `r1c2r3c4`.
pub(super) fn named(names: &str) -> Vec<Place> {
    let line = |number: &str| number.trim_matches([',', ' ']).parse::<usize>().ok()?.checked_sub(1);
    let place = |name: &str| name.split_once(['c', 'C']).and_then(|(y, x)| line(y).zip(line(x)));
    names.split(['r', 'R']).filter_map(place).collect()
}
