//! f-puzzles JSON, and the SudokuPad link that packs it.

use serde_json::{Value, json};

use crate::board::{Cell, CellSet, Grid, Size};
use crate::format::fpuzzles::{DIRECTIONS, DOTS, FLAGS, MARKS, NEGATIVES, usual_regions};
use crate::format::lines::LINES;
use crate::format::{Entry, Setting};
use crate::rules::Clue;
use crate::rules::kinds::{Diagonal, Fog, Windoku};
use crate::solve::{Budget, Solver, Verdict};
use crate::text::Language;

/// A link goes without a solution that takes more guesses to prove.
const MOST_GUESSES: u64 = 2_000_000;

pub(super) fn holds(entry: &Entry) -> bool {
    source(entry).is_some() || (!entry.is_drawn() && object(entry).is_some())
}

pub(super) fn render(entry: &Entry) -> String {
    source(entry).map_or_else(|| object(entry).unwrap_or_default().to_string(), str::to_owned)
}

pub(super) fn link(entry: &Entry, solution: Option<Grid>) -> String {
    let is_own = |it: &&Setting| {
        entry.is_drawn() || source(entry).is_some() || (it.is_as_read && !it.is_fpuzzles)
    };
    let own = entry.setting.as_deref().filter(is_own);
    let (prefix, text) = match own {
        Some(setting) => {
            (if setting.is_fpuzzles { "fpuzzles" } else { "scl" }, setting.source.clone())
        }
        None => ("fpuzzles", for_players(entry, solution).to_string()),
    };
    // Some programs that pass a link on take `+` for a space, and close up `//`.
    let packed = lz_str::compress_to_base64(text.as_str()).replace('+', "%2B").replace('/', "%2F");
    format!("https://sudokupad.app/{prefix}{}", packed.trim_end_matches('='))
}

/// The setter's own file, where that has more in it than we could write again.
fn source(entry: &Entry) -> Option<&str> {
    let setting = entry.setting.as_ref().filter(|it| it.is_fpuzzles && it.is_as_read)?;
    (entry.is_drawn() || !setting.drawing.is_empty()).then_some(&setting.source)
}

/// SudokuPad shows some rules only in words, and needs the solution to check and to lift fog.
fn for_players(entry: &Entry, solution: Option<Grid>) -> Value {
    let mut object = object(entry).unwrap_or_default();
    if object.get("ruleset").is_none() && !entry.rules.is_plain() {
        let sentences = entry.rules.kinds().map(|rule| rule.summary(Language::ENGLISH));
        object["ruleset"] = sentences.collect::<Vec<_>>().join("\n").into();
    }
    let search = || Solver::new(&entry.rules).verdict(&entry.givens, &mut Budget::of(MOST_GUESSES));
    if object.get("solution").is_none()
        && let Ok(Verdict::Unique(solution)) =
            solution.or(entry.proven_solution()).map_or_else(search, |it| Ok(Verdict::Unique(it)))
    {
        object["solution"] = numbers(&solution);
    }
    object
}

fn numbers(grid: &Grid) -> Value {
    grid.size().cells().iter().map(|cell| grid.get(cell).map_or(0, |digit| digit.get())).collect()
}

/// Nothing if the entry has a rule that f-puzzles lacks.
fn object(entry: &Entry) -> Option<Value> {
    let size = entry.rules.size();
    let row = |y| (0..size.get()).map(|x| cell(entry, Cell::at(y, x))).collect::<Value>();
    let mut object = json!({ "size": size.get() });
    let setting = entry.setting.as_deref();
    let texts = [
        ("title", entry.title.as_deref()),
        ("author", setting.and_then(|it| it.author.as_deref())),
        ("ruleset", setting.map(|it| it.prose.as_str()).filter(|prose| !prose.is_empty())),
    ];
    for (key, text) in texts {
        text.into_iter().for_each(|text| object[key] = text.into());
    }
    object["grid"] = (0..size.get()).map(row).collect();
    for clue in entry.rules.clues() {
        add(&mut object, size, clue)?;
    }
    // Rules that were added since may have left the file's solution behind.
    if let Some(solution) =
        setting.and_then(|it| it.solution).filter(|it| entry.rules.are_obeyed_by(it))
    {
        object["solution"] = numbers(&solution);
    }
    Some(object)
}

fn cell(entry: &Entry, cell: Cell) -> Value {
    let mut object = match entry.givens.get(cell) {
        Some(digit) => json!({ "value": digit.get(), "given": true }),
        None => json!({}),
    };
    if entry.rules.kinds().any(|rule| rule.replaces_boxes()) {
        // The clues and not the houses, so that a region of the wrong size comes back as it was.
        let mut regions = entry.rules.clues().iter().filter(|clue| clue.rule().id() == "jigsaw");
        let region = regions.position(|clue| clue.cells().contains(&cell));
        if region != usual_regions(entry.rules.size()).iter().position(|it| it.contains(cell)) {
            object["region"] = region.into();
        }
    }
    object
}

fn add(object: &mut Value, size: Size, clue: &Clue) -> Option<()> {
    let (id, cells, values) = (clue.rule().id(), clue.cells(), clue.values());
    let value = values.last().map(u16::to_string);
    let (key, item) = match id {
        "jigsaw" | "latin" => return Some(()),
        "diagonal" => {
            return set(
                object,
                if *clue == Diagonal::rising(size) { "diagonal+" } else { "diagonal-" },
            );
        }
        _ if let Some((key, _)) = FLAGS.iter().find(|(_, rule)| *rule == id) => {
            return set(object, key);
        }
        _ if let Some((name, _)) = NEGATIVES.iter().find(|(_, rule)| *rule == id) => {
            ("negative", json!(name))
        }
        _ if let Some((key, ..)) =
            MARKS.iter().find(|(_, rule, own)| (*rule, *own) == (id, values)) =>
        {
            (*key, json!({ "cell": name(*cells.first()?) }))
        }
        _ if let Some(line) = LINES.iter().find(|line| line.rule == id) => {
            if let Some(colour) = line.copy {
                let copy = json!({ "lines": [names(cells)], "outlineC": colour, "width": 0.3, "isNewConstraint": true });
                push(object, "line", copy);
            }
            (line.key, json!({ "lines": [names(cells)], "value": value }))
        }
        "windoku" => {
            for window in Windoku::windows(size) {
                push(object, "extraregion", json!({ "cells": names(&Vec::from_iter(window)) }));
            }
            return Some(());
        }
        "fog" if let Some(lights) = Fog::lights(clue, size) => {
            let run = |cells: CellSet| cells.iter().map(|it| it.to_string()).collect::<String>();
            let trigger = json!({ "type": "cellvalue", "cell": run(clue.cell_set()) });
            let effect = json!({ "type": "foglight", "cells": run(lights) });
            ("triggereffect", json!({ "trigger": trigger, "effect": effect }))
        }
        "fog" => {
            object["foglight"] = names(cells);
            ("negative", json!("foglight"))
        }
        "candidates" => {
            let marks = &mut object["grid"][cells.first()?.y()][cells[0].x()]["givenPencilMarks"];
            // A cell has one list, so of two it keeps what both allow.
            let is_allowed =
                |it: &&u16| marks.as_array().is_none_or(|old| old.contains(&json!(it)));
            let both: Vec<_> = values.iter().filter(is_allowed).copied().collect();
            *marks = Some(both).filter(|both| !both.is_empty())?.into();
            return Some(());
        }
        "killer" => ("killercage", json!({ "cells": names(cells), "value": value })),
        "extra-region" => ("extraregion", json!({ "cells": names(cells) })),
        "quadruple" => ("quadruple", json!({ "cells": names(cells), "values": values })),
        "kropki" => {
            let (key, usual) = DOTS.get(usize::from(*values.first()?))?;
            (
                *key,
                json!({ "cells": names(cells), "value": value.filter(|_| values.last() != Some(usual)) }),
            )
        }
        "xv" => {
            let letter = [(10, "X"), (5, "V")].into_iter().find(|(sum, _)| values == [*sum])?.1;
            ("xv", json!({ "cells": names(cells), "value": letter }))
        }
        "clone" => {
            let (first, second) = cells.split_at(cells.len() / 2);
            ("clone", json!({ "cells": names(first), "cloneCells": names(second) }))
        }
        "arrow" => {
            let (bulb, shaft) = cells.split_at_checked(usize::from(*values.first()?))?;
            let next = *shaft.first()?;
            let start = bulb.iter().min_by_key(|it| {
                it.y().abs_diff(next.y()).pow(2) + it.x().abs_diff(next.x()).pow(2)
            })?;
            (
                "arrow",
                json!({ "lines": [names(&[&[*start], shaft].concat())], "cells": names(bulb) }),
            )
        }
        "sandwich" => {
            ("sandwichsum", json!({ "cell": before(cells, step(cells)?), "value": value }))
        }
        "little-killer" => {
            // A diagonal of one cell crosses a corner, either way.
            let leaves = |&(_, down, across): &(_, isize, isize)| {
                [1, -1].iter().all(|way| size.step(cells[0], way * down, way * across).is_none())
            };
            let is_way = |way: &(_, _, _)| {
                step(cells).map_or_else(|| leaves(way), |step| step == (way.1, way.2))
            };
            let (direction, down, across) =
                DIRECTIONS.into_iter().filter(|_| !cells.is_empty()).find(is_way)?;
            let outside = before(cells, (down, across));
            (
                "littlekillersum",
                json!({ "cell": outside, "cells": names(cells), "direction": direction, "value": value }),
            )
        }
        _ => return None,
    };
    push(object, key, item);
    Some(())
}

fn set(object: &mut Value, key: &str) -> Option<()> {
    object[key] = true.into();
    Some(())
}

fn push(object: &mut Value, key: &str, mut item: Value) {
    item.as_object_mut().into_iter().for_each(|item| item.retain(|_, value| !value.is_null()));
    match object[key].as_array_mut() {
        Some(list) => list.push(item),
        None => object[key] = json!([item]),
    }
}

fn step(cells: &[Cell]) -> Option<(isize, isize)> {
    let [from, to] = cells.first_chunk()?;
    Some((to.y() as isize - from.y() as isize, to.x() as isize - from.x() as isize))
}

/// The name of the place one step before the first cell, outside the board.
fn before(cells: &[Cell], (down, across): (isize, isize)) -> String {
    format!("R{}C{}", cells[0].y() as isize + 1 - down, cells[0].x() as isize + 1 - across)
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| name(cell)).collect()
}
