//! Objects and lists round grids, whose keys tell the givens from the solution and the rest.

use super::LineFinder;
use super::value::{Member, Value, is_named};
use crate::board::{Cell, DigitSet};
use crate::format::Entry;
use crate::format::error::Fault;
use crate::format::read::Found;
use crate::format::read::token::digit_set;

const GIVENS: &[&str] =
    &["givens", "clues", "initial", "original", "puzzle", "quiz", "question", "problem", "mission"];
const PROGRESS: &[&str] = &["grid", "board", "current", "state", "progress"];
const SOLUTION: &[&str] = &["solution", "solutions", "solved", "answer", "answers"];
const TITLE: &[&str] = &["title", "name", "difficulty", "level"];
const VARIANTS: &[&str] = &[
    "cages",
    "killer",
    "killercage",
    "killercages",
    "jigsaw",
    "diagonal",
    "diagonals",
    "thermos",
    "thermometer",
    "thermometers",
    "arrows",
    "antiknight",
    "antiking",
];
const ORDERS: &[&str] = &["columns", "cols", "boxes", "blocks"];

pub(super) fn search(object: Value<'_>, finder: &mut LineFinder<'_>) -> Vec<Found> {
    if object.members().take(1000).all(|(key, _)| key.is_none()) {
        return search_members(object.members(), finder);
    }
    let mut found = match object.get(GIVENS).map(|givens| super::search(givens, finder)) {
        Some(found) if !found.is_empty() => found,
        _ => search_members(object.members(), finder),
    };
    if !found.is_empty()
        && let Some(fault) = object.members().find_map(other_rules)
    {
        return vec![Err(fault.at(finder.line_of(object.source())))];
    }
    if let [Ok(entry)] = &mut found[..] {
        add_progress(entry, object, finder);
        *entry = entry.clone().titled(object.get(TITLE).and_then(Value::text).as_deref());
    }
    found
}

/// The puzzles in these members, without their solutions.
pub(super) fn search_members<'a>(
    members: impl Iterator<Item = Member<'a>>,
    finder: &mut LineFinder<'_>,
) -> Vec<Found> {
    let (mut found, mut set_aside) = (Vec::<Found>::new(), Vec::new());
    for (key, value) in members {
        let more = super::search(value, finder);
        let is = |names| key.is_some_and(|key| is_named(key, names));
        match (&more[..], found.last_mut()) {
            ([], _) => {}
            _ if is(SOLUTION) => set_aside = more,
            _ if is(ORDERS) => {
                let fault = Fault::Order(key.unwrap_or_default().into());
                set_aside = vec![Err(fault.at(finder.line_of(value.source())))];
            }
            ([Ok(next)], Some(Ok(last))) if last.is_solved_by(next) => {}
            ([Ok(next)], Some(Ok(last))) if key.is_some() && next.is_solved_by(last) => {
                *last = next.clone();
            }
            _ => found.extend(more),
        }
    }
    if found.is_empty() { set_aside } else { found }
}

/// The fault if a member says that the rules or the order of the cells are not the usual ones.
fn other_rules((key, value): Member<'_>) -> Option<Fault> {
    let is_set = value
        .text()
        .map_or_else(|| value.items().next().is_some(), |text| is_named(&text, &["true"]));
    let key = key?;
    if is_set && is_named(key, VARIANTS) {
        return Some(Fault::Variant(key.into()));
    }
    let kind = value.text().filter(|_| !is_named(key, TITLE))?;
    let variant = is_named(&kind, VARIANTS).then(|| Fault::Variant((*kind).into()));
    variant.or_else(|| is_named(&kind, ORDERS).then(|| Fault::Order((*kind).into())))
}

fn add_progress(entry: &mut Entry, object: Value<'_>, finder: &mut LineFinder<'_>) {
    let progress = object.get(PROGRESS).map(|grid| super::search(grid, finder));
    if let Some([Ok(progress)]) = progress.as_deref()
        && entry.leads_to(&progress.grid)
    {
        entry.grid = progress.grid;
    }
    for (key, digits) in object.get(&["notes"]).into_iter().flat_map(Value::members) {
        if let Some(cell) = key.and_then(Cell::parse) {
            entry.note(cell, digits_in(digits));
        }
    }
}

/// The digits in an array such as `[1, 9]`.
pub(super) fn digits_in(array: Value<'_>) -> DigitSet {
    array.items().filter_map(|item| digit_set(&item.text()?)).flatten().collect()
}
