//! Objects and lists round grids, whose keys tell the givens from the solution and the rest.

use super::value::{Member, Value, is_named};
use super::variant::{ORDERS, REGIONS, Statement, is_cages, scalars};
use super::{LineFinder, array};
use crate::board::{Cell, CellSet, Digit, DigitSet, Size};
use crate::format::error::Fault;
use crate::format::read::known::sightings::{self, Sighting};
use crate::format::read::words::{Role, letters};

/// Keys of the puzzle itself. Beside one of them, a grid with another name is not a puzzle.
const GIVENS: &[&str] =
    &["givens", "clues", "initial", "original", "puzzle", "quiz", "question", "problem", "mission"];
/// Keys of the puzzle, or of the player's progress if the givens have a key of their own.
const BOARDS: &[&str] = &["grid", "board", "cells", "values"];
const TITLE: &[&str] = &["title", "name", "difficulty", "level"];
/// Keys of a set of cells, and whether those are the givens or the others.
const MASKS: [(&str, bool); 7] = [
    ("given", true),
    ("fixed", true),
    ("locked", true),
    ("initial", true),
    ("original", true),
    ("readonly", true),
    ("editable", false),
];

pub(super) fn search(object: Value<'_>, finder: &mut LineFinder<'_>) -> Vec<Sighting> {
    if object.members().take(1000).all(|(key, _)| key.is_none()) {
        return search_list(object, finder);
    }
    let members = object.members().filter(|&member| mask(member).is_none() && !is_cages(member));
    let found = search_members(members, finder);
    if found.is_empty() { found } else { described(found, object, finder) }
}

/// The puzzles in an object, with what its other keys say of them.
fn described(
    mut found: Vec<Sighting>,
    object: Value<'_>,
    finder: &mut LineFinder<'_>,
) -> Vec<Sighting> {
    let given = object.members().find_map(mask);
    let mut fail = |fault: Fault, role| {
        vec![Sighting { role, found: Err(fault.at(finder.line_of(object.source()))) }]
    };
    let rules = Statement::of(object);
    for entry in found.iter_mut().filter_map(|sighting| sighting.found.as_mut().ok()) {
        match rules.apply(entry.clone()) {
            Ok(ruled) => *entry = ruled,
            Err(fault) => return fail(fault, Role::Givens),
        }
    }
    let [Sighting { role, found: Ok(entry) }] = &mut found[..] else { return found };
    let is_large = |value: &Value<'_>| value.source().len() > 80;
    if let Some(given) = given.filter(|_| entry.rules.size() == Size::NINE) {
        let grid = if *role == Role::Solution { entry.grid.only(given) } else { entry.grid };
        (*role, entry.givens, entry.grid) = (Role::Givens, entry.grid.only(given), grid);
    } else if *role == Role::Solution && object.items().filter(is_large).count() > 1 {
        return fail(Fault::OnlySolution, Role::Solution);
    }
    for (key, digits) in object.get(&["notes"]).into_iter().flat_map(Value::members) {
        if let Some(cell) = key.and_then(Cell::parse).filter(|&it| entry.rules.cells().contains(it))
        {
            entry.note(cell, digits_in(digits) & entry.rules.digits());
        }
    }
    *entry = entry.clone().titled(object.get(TITLE).and_then(Value::text).as_deref());
    found
}

/// The puzzles in a list, and a fault for each item that should have been one.
fn search_list(list: Value<'_>, finder: &mut LineFinder<'_>) -> Vec<Sighting> {
    let (mut found, mut has_grids, mut rows) = (Vec::new(), false, Vec::new());
    let unnamed = |found| Sighting { role: Role::Unknown, found };
    let mut items = list.items().peekable();
    while let Some(item) = items.next() {
        // Rows stand loose in a list when their grid has lost a bracket.
        if array::is_row(item) {
            rows.push(item);
            if !items.peek().is_some_and(|&next| array::is_row(next)) {
                let broken = Fault::Rows(rows.len()).at(finder.line_of(rows[0].source()));
                has_grids |= rows.len() > 2;
                found.push(unnamed(array::nested(rows.drain(..), finder).unwrap_or(Err(broken))));
            }
            continue;
        }
        let more = super::search(item, finder);
        let is_attempt = || match item.text() {
            Some(text) => text.len() > 8 && text.bytes().all(|byte| b".0123456789".contains(&byte)),
            None => item.get(GIVENS).or(item.get(BOARDS)).is_some() || array::is_cut_grid(item),
        };
        if more.is_empty() && is_attempt() && (item.is_string() || item.text().is_none()) {
            found.push(unnamed(Err(Fault::NotAPuzzle.at(finder.line_of(item.source())))));
        }
        has_grids |= !more.is_empty();
        found.extend(more);
    }
    if !has_grids {
        found.clear();
    }
    // Every item of a list is a puzzle, unless it is a pair such as `[puzzle, solution]`.
    if found.len() == 2
        || found.iter().any(|item| item.role != found[0].role || item.role == Role::Unknown)
    {
        found = sightings::puzzles(found);
    }
    found
}

/// The puzzles in these members, without their other views.
pub(super) fn search_members<'a>(
    members: impl Iterator<Item = Member<'a>>,
    finder: &mut LineFinder<'_>,
) -> Vec<Sighting> {
    let mut named = Vec::new();
    for (key, value) in members {
        let key = key.unwrap_or_default();
        let mut more =
            if is_named(key, REGIONS) { Vec::new() } else { super::search(value, finder) };
        if !more.is_empty() && is_named(key, ORDERS) {
            let fault = Fault::Order(key.into()).at(finder.line_of(value.source()));
            more = vec![Sighting { role: Role::Solution, found: Err(fault) }];
        }
        named.extend(more.into_iter().map(|sighting| (key, sighting)));
    }
    let has_givens = named.iter().any(|(key, _)| Role::named(key) == Role::Givens);
    let has_puzzle = named.iter().any(|(key, _)| is_named(key, GIVENS));
    let with_role = |(key, Sighting { role, found }): (&'a str, Sighting)| {
        let role = match (Role::named(key), role) {
            (Role::Unknown, Role::Unknown) if has_givens && is_named(key, BOARDS) => Role::Progress,
            (outer, Role::Unknown) | (outer @ Role::Solution, _) => outer,
            (_, inner) => inner,
        };
        (key, Sighting { role, found })
    };
    let mut found = sightings::of_record(named.into_iter().map(with_role).collect());
    // Progress cannot be matched with a puzzle that was refused, or with a Killer without givens.
    if found.iter().any(|sighting| {
        sighting.role == Role::Givens
            && !sighting.found.as_ref().is_ok_and(|it| it.rules.is_plain())
    }) {
        found.retain(|sighting| sighting.role != Role::Progress);
    }
    if has_puzzle && found.iter().any(|sighting| sighting.role == Role::Givens) {
        found.retain(|sighting| sighting.role == Role::Givens);
    } else if found.iter().any(|sighting| sighting.role != Role::Solution) {
        found.retain(|sighting| sighting.role != Role::Solution);
    }
    found
}

/// The given cells, if a member marks them: with a truth value for each cell, or by listing their
/// numbers, or their rows and columns.
fn mask((key, value): Member<'_>) -> Option<CellSet> {
    let key = letters(key?);
    let (_, given) = MASKS.into_iter().find(|(name, _)| key.contains(name))?;
    let number = |word: &String| match word.as_str() {
        "true" => Some(1),
        "false" => Some(0),
        word => word.parse::<usize>().ok().filter(|&number| number < 81),
    };
    let numbers: Vec<_> = scalars(value).iter().map(number).collect::<Option<_>>()?;
    let is_pairs = value.items().all(|item| item.items().count() == 2);
    let places: Vec<_> = match numbers.iter().max()? {
        ..=1 if numbers.len() == 81 => (0..81).filter(|&at| numbers[at] == 1).collect(),
        ..=8 if is_pairs => numbers.chunks_exact(2).map(|at| 9 * at[0] + at[1]).collect(),
        17.. if numbers.len() < 81 => numbers,
        _ => return None,
    };
    let marked: CellSet = places.into_iter().map(|at| Size::NINE.nth_cell(at)).collect();
    Some(if given { marked } else { Size::NINE.cells() - marked }).filter(|cells| cells.len() > 9)
}

/// The digits in an array such as `[1, 9]`.
pub(super) fn digits_in(array: Value<'_>) -> DigitSet {
    array.items().filter_map(|item| Digit::of(item.text()?.parse().ok()?)).collect()
}
