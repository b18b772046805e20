//! GNOME Sudoku's saved games: a list of the cells that hold anything.

use super::LineFinder;
use super::object::digits_in;
use super::value::Value;
use crate::board::{Cell, Grid, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::read::Found;

pub(super) fn read(list: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    let (None, first) = list.members().next()? else { return None };
    first.get(&["position"]).and(first.get(&["fixed"]))?;
    let mut entry = Entry::from(Grid::empty(Size::NINE));
    for item in list.items() {
        let Some((cell, content)) = cell(item) else {
            let fault = Fault::Damaged { format: "GNOME Sudoku", part: "cell" };
            return Some(Err(fault.at(finder.line_of(item.source()))));
        };
        entry.put(cell, content);
    }
    Some(Ok(entry))
}

fn cell(item: Value<'_>) -> Option<(Cell, Content)> {
    let number = |value: Value<'_>| {
        value.text()?.parse::<f32>().ok().filter(|n| (0.0..=9.0).contains(n)).map(|n| n as u8)
    };
    let mut position = item.get(&["position"])?.items().map(number);
    let cell = Size::NINE.cell(position.next()?? + 1, position.next()?? + 1)?;
    let is_given = item.get(&["fixed"])?.text()?.to_lowercase().parse().ok()?;
    let content = match Size::NINE.digit(number(item.get(&["value"])?)?) {
        Some(digit) if is_given => Content::Given(digit),
        Some(digit) => Content::Placed(digit),
        None => Content::Open(
            item.get(&["earmarks"]).map(digits_in).unwrap_or_default() & Size::NINE.digits(),
        ),
    };
    Some((cell, content))
}
