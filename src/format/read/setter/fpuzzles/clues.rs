//! The rule keys of f-puzzles.

use serde_json::Value;

use super::{Draft, cell, cells, place};
use crate::board::{Cell, CellSet, Size};
use crate::format::error::Fault;
use crate::format::fpuzzles::{DIRECTIONS, DOTS, FLAGS, MARKS, NEGATIVES};
use crate::format::lines::LINES;
use crate::format::read::layout::{facing, ray};
use crate::format::read::setter::json::{list, text, whole};
use crate::format::read::setter::switches;
use crate::order::Order as _;
use crate::rules::kinds::{Diagonal, Fog, Whisper};

/// Adds the clues under a key, and says whether it is a key that we know.
pub(super) fn read(draft: &mut Draft, key: &str, value: &Value) -> Result<bool, Fault> {
    let size = draft.size();
    // The scripts that add this rule to f-puzzles do not agree on its key.
    let key = if key == "regionsum" { "regionsumline" } else { key };
    match key {
        "diagonal+" => draft.clues.push(Diagonal::rising(size)),
        "diagonal-" => draft.clues.push(Diagonal::falling(size)),
        "negative" => list(value).iter().for_each(|name| negative(draft, &text(name))),
        "fogofwar" | "foglight" => {
            // A light off the board is how a setter asks for fog on all of it.
            let lights: Vec<_> = list(value).iter().filter_map(|name| cell(size, name)).collect();
            light(draft, &lights, key == "fogofwar");
        }
        "triggereffect" => {
            let cell = |(y, x)| (y < size.get() && x < size.get()).then(|| Cell::at(y, x));
            draft.clues.extend(switches::read(value, cell));
        }
        _ if let Some((_, id)) = FLAGS.iter().find(|(flag, _)| *flag == key) => {
            draft.add(id, [], [])
        }
        _ => {
            for item in list(value) {
                if !clue(draft, key, item).ok_or_else(|| Fault::Clue(key.into()))? {
                    return Ok(false);
                }
            }
            return Ok(value.is_array());
        }
    }
    Ok(true)
}

fn negative(draft: &mut Draft, name: &str) {
    match NEGATIVES.iter().find(|(known, _)| *known == name) {
        Some((_, id)) => draft.add(id, [], []),
        None if name == "foglight" => draft.add("fog", [], []),
        None if name == "difference" => draft.add("non-consecutive", [], []),
        None => draft.lacks(&format!("negative {name}")),
    }
}

/// Lifts the fog from cells, or from the three by three round each.
pub(super) fn light(draft: &mut Draft, lights: &[Cell], is_wide: bool) {
    let lights: CellSet = lights.iter().copied().collect();
    draft.add("fog", if is_wide { Fog::round(lights, draft.size()) } else { lights }, []);
}

/// Makes one clue of all the ways in which the file has lit cells.
pub(super) fn gather_fog(draft: &mut Draft) {
    let lit =
        draft.clues.extract_if(.., |clue| clue.rule().id() == "fog" && clue.values().is_empty());
    if let Some(lit) = lit.map(|clue| clue.cell_set()).reduce(|all, cells| all | cells) {
        draft.add("fog", lit, []);
    }
}

/// Whether the key is known, or nothing if its clue cannot be read.
fn clue(draft: &mut Draft, key: &str, item: &Value) -> Option<bool> {
    let size = draft.size();
    let (value, label) = (whole(&item["value"]), text(&item["value"]));
    let own = || cells(size, &item["cells"]);
    let paths =
        || list(&item["lines"]).iter().map(|path| cells(size, path)).collect::<Option<Vec<_>>>();
    if let Some(line) = LINES.iter().find(|line| line.key == key) {
        let least = (line.rule == "whisper").then(|| value.unwrap_or(Whisper::german(size)));
        let paths = paths()?.into_iter().filter(|path| path.len() > 1);
        paths.for_each(|path| draft.add(line.rule, path, least));
    } else if let Some((_, id, values)) = MARKS.iter().find(|(known, ..)| *known == key) {
        draft.add(id, [cell(size, &item["cell"])?], values.iter().copied());
    } else if let Some(colour) = DOTS.iter().position(|(known, _)| *known == key) {
        draft.add("kropki", own()?, [colour as u16, value.unwrap_or(DOTS[colour].1)]);
    } else {
        match key {
            "killercage" if draft.take_message(&label) => {}
            "killercage" if label.eq_ignore_ascii_case("foglight") || label == "FOW" => {
                light(draft, &own()?, label == "FOW");
            }
            "killercage" => {
                let own = own()?;
                if value.is_none() && !label.is_empty() {
                    super::drawing::write_in_corner(draft, *own.iter().min()?, &item["value"]);
                }
                draft.add("killer", own, value);
            }
            "extraregion" => draft.add("extra-region", own()?, []),
            "xv" => match label.to_uppercase().as_str() {
                "X" => draft.add("xv", own()?, [10]),
                "V" => draft.add("xv", own()?, [5]),
                other => other.is_empty().then_some(())?,
            },
            "quadruple" => {
                let mut digits: Vec<_> =
                    list(&item["values"]).iter().map(whole).collect::<Option<_>>()?;
                digits.order();
                if !digits.is_empty() {
                    draft.add("quadruple", own()?, digits);
                }
            }
            "clone" => draft.add("clone", [own()?, cells(size, &item["cloneCells"])?].concat(), []),
            "arrow" => {
                let bulb: CellSet = own()?.into_iter().collect();
                for path in paths()?.into_iter().filter(|path| path.len() > 1) {
                    let shaft = path.into_iter().skip(1);
                    draft.add("arrow", bulb.iter().chain(shaft), [bulb.len() as u16]);
                }
            }
            "littlekillersum" | "sandwichsum" if value.is_none() => {
                super::drawing::write_at(draft, &item["cell"], &item["value"]);
            }
            "littlekillersum" => {
                draft.add("little-killer", diagonal(size, item).or_else(own)?, value)
            }
            "sandwichsum" => {
                draft.add("sandwich", facing(size, place(item["cell"].as_str()?)?)?, value)
            }
            _ => return Some(false),
        }
    }
    Some(true)
}

fn diagonal(size: Size, item: &Value) -> Option<Vec<Cell>> {
    let (_, down, across) = DIRECTIONS.into_iter().find(|(name, ..)| item["direction"] == *name)?;
    Some(ray(size, place(item["cell"].as_str()?)?, (down, across)))
        .filter(|cells| !cells.is_empty())
}
