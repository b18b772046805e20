//! What the other keys of an object say about the rules of its puzzle.

use serde_json::Value as Json;

use super::value::{Lexeme, Lexer, Member, Value, is_named};
use crate::board::{Cell, CellSet, Size};
use crate::format::error::Fault;
use crate::format::read::variants;
use crate::format::read::words::letters;
use crate::format::read::{layout, marked};
use crate::format::{CLUE_LIMIT, Entry, share};
use crate::order::Order as _;
use crate::rules::kinds::Killer;
use crate::rules::{Clue, Rules};

pub(super) const ORDERS: &[&str] = &["columns", "cols", "boxes", "blocks"];
pub(super) const REGIONS: &[&str] = &["regions", "regionmap", "areas", "shapes", "layout"];

#[derive(Default)]
pub(super) struct Statement {
    named: Vec<&'static str>,
    /// From a share code beside the givens, as our own JSON has.
    coded: Option<Rules>,
    /// LibreSudoku's list of cages.
    cages: Option<Json>,
    regions: Vec<String>,
    /// A name for an order of cells that is not by rows.
    order: Option<String>,
}

impl Statement {
    pub(super) fn of(object: Value<'_>) -> Self {
        let mut statement = Self::default();
        object.members().for_each(|member| statement.add(member));
        statement.named.order();
        statement.named.dedup();
        statement
    }

    fn add(&mut self, member @ (key, value): Member<'_>) {
        let Some(key) = key else { return };
        let text = value.text();
        let kind =
            text.as_deref().filter(|_| !is_named(key, &["title", "name", "difficulty", "level"]));
        // A long text is prose, which may well speak of rules that the puzzle does not have.
        if text.is_none() || value.source().len() < 60 || is_cages(member) {
            self.named.extend(variants::in_setting(key, &scalars(value).join(" ")));
        }
        match kind {
            Some(prose) if is_named(key, &["rules", "ruleset", "description"]) => {
                self.named.extend(variants::in_statement(prose));
            }
            None if is_named(key, &["options", "settings", "config", "metadata"]) => {
                value.members().for_each(|member| self.add(member));
            }
            _ if is_named(key, REGIONS) => self.regions = scalars(value),
            None if is_cages(member) => {
                self.cages = serde_json::from_str(&format!("[{}]", value.source())).ok()
            }
            Some(list) if is_cages(member) => self.cages = serde_json::from_str(list).ok(),
            Some(code) if is_named(key, &["code"]) => {
                self.coded = share::decode(code).map(|(rules, _)| rules)
            }
            Some(kind) if is_named(key, &["game", "category", "style"]) => {
                self.named.extend(variants::in_name(kind))
            }
            Some(kind) if is_named(kind, ORDERS) => self.order = Some(kind.to_owned()),
            _ => {}
        }
    }

    pub(super) fn apply(&self, entry: Entry) -> Result<Entry, Fault> {
        let size = entry.rules.size();
        if let Some(order) = &self.order {
            return Err(Fault::Order(order.as_str().into()));
        }
        if let Some(rules) = self.coded.clone().filter(|rules| rules.size() == size) {
            return Ok(Entry { rules, ..entry });
        }
        if entry.setting.is_some() {
            return Ok(entry);
        }
        let cages = self.cages.as_ref().and_then(|list| cages(size, list)).unwrap_or_default();
        let regions = regions(size, &self.regions).map(|pieces| layout::regions(size, pieces));
        marked(entry.with([cages, regions.unwrap_or_default()].concat()), &self.named)
    }
}

pub(super) fn is_cages((key, _): Member<'_>) -> bool {
    key.is_some_and(|key| is_named(key, &["killercages"]))
}

/// The scalars in a value at any depth, up to a few more than two for each cell.
pub(super) fn scalars(value: Value<'_>) -> Vec<String> {
    let words = Lexer(value.source()).filter_map(|lexeme| match lexeme {
        Lexeme::Word(word) | Lexeme::Text(word) => Some(letters(word)),
        _ => None,
    });
    words.take(600).collect()
}

fn cages(size: Size, list: &Json) -> Option<Vec<Clue>> {
    let line = |number: &Json| isize::try_from(number.as_u64()?).ok();
    let cell = |cell: &Json| size.step(Cell::FIRST, line(&cell["row"])?, line(&cell["col"])?);
    let cage = |cage: &Json| {
        let cells = cage["cells"].as_array()?.iter().map(cell).collect::<Option<_>>()?;
        Some(Killer::cage(cells, Some(cage["sum"].as_u64()?.try_into().ok()?)))
    };
    list.as_array().filter(|list| list.len() <= CLUE_LIMIT)?.iter().map(cage).collect()
}

/// Regions that are given as each one's cells, by place or by number, or as a name for each cell.
fn regions(size: Size, words: &[String]) -> Option<Vec<CellSet>> {
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let first = numbers.iter().copied().min().unwrap_or_default();
    let by_place = |at: &[usize]| {
        size.step(Cell::FIRST, (at[0] - first).try_into().ok()?, (at[1] - first).try_into().ok()?)
    };
    let cells: Vec<_> = if numbers.len() == 2 * size.area() {
        numbers.chunks(2).map(by_place).collect::<Option<_>>()?
    } else if numbers.len() == size.area() && numbers.contains(&(size.area() - 1)) {
        numbers
            .iter()
            .map(|number| size.cells().iter().nth(number - first))
            .collect::<Option<_>>()?
    } else {
        let symbols: Vec<_> = words.concat().chars().map(String::from).collect();
        let names = [words, &symbols].into_iter().find(|names| names.len() == size.area())?;
        return Some(layout::grouped(size, |cell| Some(&names[size.ordinal(cell)])));
    };
    Some(cells.chunks(size.get()).map(|cells| cells.iter().copied().collect()).collect())
}
