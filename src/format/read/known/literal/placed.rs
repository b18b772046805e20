//! Lists of cells that each say where they are, as in GNOME Sudoku's saves. They may come in any
//! order, and leave out the blanks.

use super::LineFinder;
use super::cells::{VALUE, mark_entries, of_object};
use super::object::digits_in;
use super::value::Value;
use crate::board::{Cell, Grid, Size};
use crate::format::Entry;
use crate::format::error::Fault;
use crate::format::read::{FEWEST_GIVENS, Found};

pub(super) fn read(list: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    let (None, first) = list.members().next()? else { return None };
    // They may be grouped by rows or by boxes.
    let is_grouped = first.members().next()?.0.is_none();
    let first = if is_grouped { first.items().next()? } else { first };
    first.get(VALUE).and(place(first))?;
    let is_gnome = first.get(&["position"]).and(first.get(&["fixed"])).is_some();
    let (mut places, mut cells) = (Vec::new(), Vec::new());
    let objects: Vec<_> = match is_grouped {
        true => list.items().flat_map(Value::items).take(82).collect(),
        false => list.items().take(82).collect(),
    };
    for &item in &objects {
        let Some((place, cell)) = place(item).zip(of_object(item)) else {
            let fault = Fault::Damaged { format: "GNOME Sudoku", part: "cell" };
            return is_gnome.then(|| Err(fault.at(finder.line_of(item.source()))));
        };
        places.push(place);
        cells.push(cell);
    }
    // Programs disagree on which of x and y is the row, so a whole grid goes by its order.
    let goes_by_order = first.get(&["x"]).is_some() && cells.len() == 81;
    // A few moves, or a smaller grid, may be listed like this too.
    let last = places.iter().flatten().copied().max()?;
    let is_grid = last >= 8 && cells.len() >= FEWEST_GIVENS && !goes_by_order;
    if cells.len() > 81 || !(is_gnome || is_grid) {
        return None;
    }
    mark_entries(cells.iter_mut());
    let origin = isize::from(last == 9);
    let mut entry = Entry::from(Grid::empty(Size::NINE));
    for ((item, [row, column]), read) in objects.into_iter().zip(places).zip(cells) {
        let cell = Size::NINE.step(Cell::FIRST, row - origin, column - origin)?;
        entry.put(cell, read.token.content()?);
        if let Some(marks) = item.get(&["earmarks"]) {
            entry.note(cell, digits_in(marks) & Size::NINE.digits());
        }
    }
    Some(Ok(entry))
}

/// The row and the column that an object names.
fn place(item: Value<'_>) -> Option<[isize; 2]> {
    let mut position = item.get(&["position"]).into_iter().flat_map(Value::items);
    let number = |names| {
        let number: f32 = item.get(names).or_else(|| position.next())?.text()?.parse().ok()?;
        (0.0..=9.0).contains(&number).then_some(number as isize)
    };
    let [row, column] = [&["row", "r", "y"][..], &["column", "col", "c", "x"]].map(number);
    Some([row?, column?])
}
