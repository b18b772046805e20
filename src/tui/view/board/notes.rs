//! Where a cell's notes go.
//!
//! A candidate keeps to its own place, as on a keypad, so that the eye can sweep the board for it.
//! Where a clue takes that place or there are too few, the notes close ranks instead.

use ratatui::style::{Modifier, Style};

use super::scale::Ruling;
use super::sheet::{Hold, Sheet};
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::format::glyphs::Script;
use crate::order::Order as _;
use crate::scene::{Ink, Tile};

/// What is written for one note or for several.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Note(Digit),
    /// A dash for the notes between the two beside it.
    Run(DigitSet),
    /// Stands for those that had no room.
    More,
}

/// A sign and where it starts.
type Slot = (Sign, (u16, u16));

/// The fewest notes in a row that are shorter as their ends and a dash.
const SHORTEST_RUN: usize = 4;

/// Where a placed digit of so many characters starts.
pub(super) fn digit_place(cell: Cell, length: u16, sheet: &Sheet<'_>) -> (u16, u16) {
    let (area, scale) = (sheet.area(cell), sheet.geometry.scale);
    let x = match scale.ruling {
        // With nothing between cells, units stand under units and a space before the tens.
        Ruling::Nowhere if sheet.scene.backdrop.side() > 9 => area.width - length,
        _ => (area.width + 1 - length) / 2,
    };
    // A digit keeps out of the row where sums are written.
    let y = if has_sums_inside(sheet) { area.height / 2 } else { (area.height - 1) / 2 };
    (area.x + x, area.y + y)
}

/// A cell one row high borrows the line above it, unless it is so narrow that a sum fills that.
fn rows_for_notes(sheet: &Sheet<'_>) -> u16 {
    let scale = sheet.geometry.scale;
    if scale.width < 4 && sheet.primitives.has_cages() { scale.height } else { scale.height.max(2) }
}

/// Whether a cell's notes fit beside so many characters of a clue.
pub(super) fn leave_room(cell: Cell, clue: u16, sheet: &Sheet<'_>) -> bool {
    let (tile, rows) = (sheet.scene.tile(cell), rows_for_notes(sheet));
    let signs = with_runs(&tile, tile.notes | tile.corner, sheet).len() as u16;
    rows == 1 || signs + clue <= sheet.geometry.scale.width * rows
}

fn has_sums_inside(sheet: &Sheet<'_>) -> bool {
    sheet.primitives.has_cages() && sheet.geometry.scale.ruling < Ruling::Lattice
}

pub(super) fn draw(cell: Cell, tile: &Tile, sheet: &mut Sheet<'_>) {
    // At full size and with no room for dots, a note would pass for a placed digit.
    if !sheet.look.small_notes && sheet.geometry.scale.width < 3 {
        let chip = tile.notes.iter().find_map(|digit| tile.chip(digit));
        let (symbol, ink) = chip.map_or((':', Ink::Note), |chip| ('*', chip));
        return sheet.put_over(digit_place(cell, 1, sheet), symbol, sheet.style(ink), Hold::Firm);
    }
    let corners = corner_slots(cell, tile, sheet);
    let among_notes = if corners.is_empty() { tile.corner } else { DigitSet::EMPTY };
    corners.iter().for_each(|&slot| write(cell, tile, slot, true, sheet));

    let notes = tile.notes | among_notes;
    let slots =
        on_keypad(cell, notes, sheet).unwrap_or_else(|| closed_up(cell, tile, notes, sheet));
    if let [(Sign::More, at)] = slots[..] {
        return sheet.put(at, ':', sheet.style(Ink::Note), Hold::Firm);
    }
    for &slot in &slots {
        let is_corner = matches!(slot.0, Sign::Note(digit) if among_notes.contains(digit));
        write(cell, tile, slot, is_corner, sheet);
    }
    // In full-size digits, a lone note just where a digit would stand is set between dots.
    if let ([(Sign::Note(digit), (x, y))], [], false) =
        (&slots[..], &corners[..], sheet.look.small_notes)
        && (*x, *y) == digit_place(cell, length(*digit), sheet)
    {
        let area = sheet.area(cell);
        for x in
            [x - 1, x + length(*digit)].into_iter().filter(|x| (area.x..area.right()).contains(x))
        {
            sheet.put((x, *y), '·', sheet.style(Ink::Note), Hold::Firm);
        }
    }
}

fn length(digit: Digit) -> u16 {
    1 + u16::from(digit.get() > 9)
}

fn write(cell: Cell, tile: &Tile, (sign, (x, y)): Slot, is_corner: bool, sheet: &mut Sheet<'_>) {
    let digit = match sign {
        Sign::Note(digit) => digit,
        Sign::More => return sheet.put((x, y), '…', sheet.style(Ink::Note), Hold::Firm),
        Sign::Run(digits) => {
            let is_lit = digits.iter().any(|digit| tile.note_ink(digit, Ink::Note) != Ink::Note);
            let style = sheet.style(if is_lit { Ink::SameNote } else { Ink::Note });
            let dash = if sheet.look.small_notes { '₋' } else { '~' };
            return sheet.put((x, y), dash, style, Hold::Firm);
        }
    };
    let (kind, script) =
        if is_corner { (Ink::Corner, Script::Raised) } else { (Ink::Note, Script::Lowered) };
    let script = if sheet.look.small_notes { script } else { Script::Plain };
    let ink = tile.note_ink(digit, kind);
    let mut style = sheet.style(kind);
    if ink != kind {
        style = style.patch(sheet.style(ink)).remove_modifier(Modifier::DIM);
    }
    // A theme whose fog is as grey as its notes says what to write on it with.
    if tile.fog && style.fg == sheet.style(Ink::Note).fg {
        style.fg = sheet.style(Ink::Fog).fg.or(style.fg);
    }
    for (x, symbol) in (x..).zip(digit.to_string().chars().map(|symbol| script.write(symbol))) {
        // On the line above its cell, a note brings the cell's tint with it.
        let ground = sheet.get((x, y.max(sheet.area(cell).y))).ground;
        sheet.change((x, y), |place| place.ground = ground);
        match tile.chip(digit).filter(|_| !is_corner || tile.notes.contains(digit)) {
            Some(chip) => {
                sheet.put_over((x, y), symbol, legible(sheet.style(chip), script), Hold::Firm)
            }
            None => sheet.put((x, y), symbol, legible(style, script), Hold::Firm),
        }
        sheet.change((x, y), |place| place.note = Some(Candidate::new(cell, digit)));
    }
}

/// A stroke would only blur a small digit, so it is left to a colour if there is one.
fn legible(mut style: Style, script: Script) -> Style {
    if script != Script::Plain && style.fg.is_some() {
        style.add_modifier.remove(Modifier::CROSSED_OUT);
    }
    style
}

/// Places of their own for the corner notes, corners first, or none if the candidates need them.
fn corner_slots(cell: Cell, tile: &Tile, sheet: &Sheet<'_>) -> Vec<Slot> {
    let area = sheet.area(cell);
    let is_wide = sheet.scene.backdrop.side() > 9;
    let (inset, middle) = (u16::from(area.width > 9), area.x + area.width / 2);
    let (left, right) = (area.x + inset, area.right() - 1 - inset - u16::from(is_wide));
    let mut rows = vec![area.y, area.bottom() - 1];
    match area.height {
        1 if !tile.notes.is_empty() => return Vec::new(),
        2 if tile.notes.len() > usize::from(area.width) => return Vec::new(),
        1 | 2 if area.height == 1 || !tile.notes.is_empty() => rows.truncate(1),
        _ => {}
    }
    let columns = match is_wide {
        true if right < left + 3 => return Vec::new(),
        true => vec![[left, right]],
        false if area.width < 5 => vec![[left, right]],
        false => vec![[left, right], [middle - 1, middle + 1]],
    };
    let places = columns.iter().flat_map(|pair| rows.iter().flat_map(|&y| pair.map(|x| (x, y))));
    let free = places.filter(|&at| sheet.get(at).hold == Hold::Free);
    let mut places: Vec<_> = free.take(tile.corner.len()).collect();
    places.order_by_key(|&(x, y)| (y, x));
    match places.len() == tile.corner.len() {
        true => tile.corner.iter().map(Sign::Note).zip(places).collect(),
        false => Vec::new(),
    }
}

fn on_keypad(cell: Cell, notes: DigitSet, sheet: &Sheet<'_>) -> Option<Vec<Slot>> {
    let (area, side) = (sheet.area(cell), sheet.scene.backdrop.side() as u16);
    if side > 9
        || sheet.geometry.scale.ruling == Ruling::Nowhere
        || area.height == 2 && has_sums_inside(sheet)
    {
        return None;
    }
    let rows = area.height.min(if side > 6 { 3 } else { 2 });
    let columns = side.div_ceil(rows);
    // As far apart as fits, but clear of the corners in a cell that has room to spare.
    let room = if area.height > 2 { area.width - 2 } else { area.width };
    let pitch = ((room - 1) / (columns - 1)).min(if area.width > 9 { 3 } else { 2 });
    let left = area.x + (area.width - 1).checked_sub(pitch.max(1) * (columns - 1))? / 2;
    let top = area.y + (area.height - rows) / 2;
    let slot = |digit: Digit| {
        let n = digit.index() as u16;
        let at = (left + n % columns * pitch, top + n / columns);
        (sheet.get(at).hold == Hold::Free).then_some((Sign::Note(digit), at))
    };
    notes.iter().map(slot).collect()
}

/// The notes side by side. If they do not all fit, those that are picked out come first.
fn closed_up(cell: Cell, tile: &Tile, notes: DigitSet, sheet: &Sheet<'_>) -> Vec<Slot> {
    let fitted = |shown: Vec<Sign>| {
        let rows = rows_for_notes(sheet);
        let mut tries = [Hold::Free, Hold::Loose]
            .into_iter()
            .flat_map(|hold| (1..=rows).map(move |rows| (hold, rows)));
        tries.find_map(|(hold, rows)| flow(&shown, stretches(cell, rows, hold, sheet), sheet))
    };
    let mut by_need: Vec<_> = notes.iter().collect();
    let stands_out =
        |digit| tile.chip(digit).is_some() || tile.note_ink(digit, Ink::Note) != Ink::Note;
    by_need.order_by_key(|&digit| (tile.chip(digit).is_none(), !stands_out(digit)));
    let picked = by_need.iter().filter(|&&digit| stands_out(digit)).count();
    let first =
        |count: usize| DigitSet::from_iter(by_need[..count].iter().copied()).iter().map(Sign::Note);
    // A sample of one or two would be taken for all that there are.
    let some = (1..notes.len()).rev().filter(|&count| count > 2 || count <= picked);
    let all: Vec<_> = first(notes.len()).collect();
    let in_one_row = |signs: &[Sign]| flow(signs, stretches(cell, 1, Hold::Free, sheet), sheet);
    let shortened = with_runs(tile, notes, sheet);
    // A cell's second row is its own, but the line above it has other things to show.
    let is_low = sheet.geometry.scale.height == 1;
    in_one_row(&all)
        .or_else(|| in_one_row(&shortened))
        .or_else(|| fitted(if is_low { shortened.clone() } else { all.clone() }))
        .or_else(|| fitted(if is_low { all } else { shortened }))
        .or_else(|| {
            some.into_iter().find_map(|count| fitted(first(count).chain([Sign::More]).collect()))
        })
        .or_else(|| by_need.first().filter(|_| picked > 0).map(|&note| sample(cell, note, sheet)))
        .unwrap_or_else(|| vec![(Sign::More, digit_place(cell, 1, sheet))])
}

/// The notes with each long run as its two ends, `₁₋₉`. Among clues most cells begin with most
/// digits, and written out those would bury the clues. A plain board's notes are never shortened,
/// since a copy of its screen is read back.
fn with_runs(tile: &Tile, notes: DigitSet, sheet: &Sheet<'_>) -> Vec<Sign> {
    let may_shorten = !sheet.scene.backdrop.is_plain();
    let is_ordinary = |digit| {
        tile.chip(digit).is_none()
            && !tile.corner.contains(digit)
            && tile.note_ink(digit, Ink::Note) != Ink::Impossible
    };
    let follows = |&one: &Digit, &next: &Digit| {
        may_shorten && one.get() + 1 == next.get() && is_ordinary(one) && is_ordinary(next)
    };
    let mut signs = Vec::new();
    for run in Vec::from_iter(notes).chunk_by(follows) {
        match *run {
            [first, ref between @ .., last] if run.len() >= SHORTEST_RUN => {
                let between = Sign::Run(between.iter().copied().collect());
                signs.extend([Sign::Note(first), between, Sign::Note(last)]);
            }
            _ => signs.extend(run.iter().copied().map(Sign::Note)),
        }
    }
    signs
}

/// One note, after the sign that there are more, so that it is not taken for the last one left.
fn sample(cell: Cell, note: Digit, sheet: &Sheet<'_>) -> Vec<Slot> {
    let (area, (_, y)) = (sheet.area(cell), digit_place(cell, 1, sheet));
    let x = area.right() - length(note);
    let more = (x > area.x).then_some((Sign::More, (x - 1, y)));
    more.into_iter().chain([(Sign::Note(note), (x, y))]).collect()
}

/// The stretches of so many rows that are held no more than `hold`, as their start and length. A
/// cell one row high has the line above it for a second: small digits sit low, on its own side.
fn stretches(cell: Cell, rows: u16, hold: Hold, sheet: &Sheet<'_>) -> Vec<((u16, u16), u16)> {
    let (area, ruling) = (sheet.area(cell), sheet.geometry.scale.ruling);
    let (top, rows) = match area.height {
        1 if ruling == Ruling::Lattice => (area.y + 1 - rows, rows),
        1 => (area.y, 1),
        height => (area.y + (height + 1 - rows) / 2, rows),
    };
    let left = area.x + u16::from(ruling == Ruling::Nowhere);
    let mut stretches: Vec<((u16, u16), u16)> = Vec::new();
    let places = (top..top + rows).flat_map(|y| (left..area.right()).map(move |x| (x, y)));
    for (x, y) in places.filter(|&at| sheet.get(at).hold <= hold) {
        match stretches.last_mut() {
            Some((start, length)) if (start.0 + *length, start.1) == (x, y) => *length += 1,
            _ => stretches.push(((x, y), 1)),
        }
    }
    stretches
}

/// Fills the stretches from the last. Where a number can have two digits, a space parts each pair.
fn flow(
    mut notes: &[Sign],
    stretches: Vec<((u16, u16), u16)>,
    sheet: &Sheet<'_>,
) -> Option<Vec<Slot>> {
    let space = u16::from(sheet.scene.backdrop.side() > 9);
    let step = |sign: &Sign| space + if let Sign::Note(digit) = *sign { length(digit) } else { 1 };
    let mut slots = Vec::new();
    for ((x, y), room) in stretches.into_iter().rev() {
        let width = |notes: &[Sign]| notes.iter().map(step).sum::<u16>().saturating_sub(space);
        let is_dash = |n: usize| matches!(notes.get(n), Some(Sign::Run(_)));
        let may_part = |&n: &usize| !is_dash(n) && !is_dash(n.wrapping_sub(1));
        let mut partings = (0..=notes.len()).filter(may_part);
        let (rest, here) = notes.split_at(partings.find(|&n| width(&notes[n..]) <= room)?);
        // What follows a sum keeps away from it.
        let follows_clue =
            sheet.get((x - 1, y)).hold == Hold::Firm && room < sheet.geometry.scale.width;
        let mut x = x
            + (room - width(here) + space * u16::from(!follows_clue))
                / if follows_clue { 1 } else { 2 };
        for note in here {
            slots.push((*note, (x, y)));
            x += step(note);
        }
        notes = rest;
    }
    notes.is_empty().then_some(slots)
}
