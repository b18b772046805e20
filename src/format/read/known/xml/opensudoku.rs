//! OpenSudoku's collections, and the app's exports of games in progress.

use roxmltree::Node;

use super::{LineFinder, descendant, line};
use crate::board::{DigitSet, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::read::Found;
use crate::format::read::token::digit_set;

const DAMAGED: Fault = Fault::Damaged { format: "OpenSudoku", part: "data" };

pub(super) fn read(root: Node<'_, '_>, finder: &mut LineFinder<'_>) -> Vec<Found> {
    let collection = descendant(root, "name").and_then(|name| name.text());
    let games = root.descendants().filter(|node| node.has_tag_name("game"));
    let entry = |node: Node<'_, '_>| {
        let folder = node.parent().and_then(|folder| folder.attribute("name"));
        let found = game(
            node.attribute("cells_data").or(node.attribute("data")).unwrap_or_default().trim(),
        );
        let entry = found.map_err(|fault| fault.at(finder.line_at(node.range().start)))?;
        Ok(entry.titled(folder.or(collection)))
    };
    games.map(entry).collect()
}

fn game(data: &str) -> Result<Entry, Fault> {
    let Some(rest) = data.strip_prefix("version:") else {
        return line::read(data).unwrap_or(Err(DAMAGED));
    };
    let (version, cells) = rest.trim_start().split_once(char::is_whitespace).ok_or(DAMAGED)?;
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    // A cell is its value, its marks, any second marks, any colour, and whether it is editable.
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(DAMAGED),
    };
    let cells = fields.chunks_exact(width).map_while(|fields| cell(fields, version == "1"));
    Entry::of_cells(cells).ok_or(DAMAGED)
}

fn cell(fields: &[&str], lists_notes: bool) -> Option<Content> {
    let &[value, note, ref more @ .., editable] = fields else { return None };
    let second: u16 = more.first().map_or(Some(0), |marks| marks.parse().ok())?;
    let value = value.parse().ok().filter(|&value| value <= 9)?;
    Some(match (Size::NINE.digit(value), note) {
        (Some(digit), _) if editable == "0" => Content::Given(digit),
        (Some(digit), _) => Content::Placed(digit),
        (None, "-") => Content::BLANK,
        (None, _) if lists_notes => Content::Open(digit_set(&note.replace(',', ""))?),
        (None, _) => Content::Open(DigitSet::from_bits(note.parse::<u16>().ok()? | second)),
    })
}
