//! What is drawn on and between the cells: lines, rings, dots, sums and cross-hatching.

use std::collections::BTreeMap;

use ratatui::style::Modifier;

use super::notes;
use super::primitives::{self, Path, RING};
use super::scale::Ruling;
use super::sheet::{Hold, Sheet};
use super::spot::Spot;
use super::strokes::{self, Arms, Weight};
use crate::board::Cell;
use crate::format::glyphs::Script;
use crate::scene::Ink;

/// Says whether every clue had room.
pub(super) fn draw(sheet: &mut Sheet<'_>) -> bool {
    let primitives = sheet.primitives;
    primitives.slants.iter().for_each(|&(cell, falls, ink)| slant(cell, falls, ink, sheet));
    for path in &primitives.paths {
        for (at, symbol) in strokes_of(path, sheet) {
            if primitives.has_tints && path.weight == Weight::Double {
                sheet.print_unseen(at, symbol);
                continue;
            }
            // The joins between cells are all that shows of a line once its cells are full.
            let is_join = sheet.around(at).0.len() > 1;
            sheet.print(at, symbol, path.ink, if is_join { Hold::Firm } else { Hold::Free });
        }
    }
    for &(cell, ink) in &primitives.discs {
        match sheet.geometry.place(Spot::centre(cell)) {
            Some(centre) if primitives.has_tints => sheet.print_unseen(centre, '●'),
            Some(centre) => {
                sheet.print(centre, '●', ink, Hold::Free);
                flank(cell, RING, ink, sheet);
            }
            None => {}
        }
    }
    primitives.flanks.iter().for_each(|&(cell, flanks, ink)| flank(cell, flanks, ink, sheet));
    let mut whole = !primitives.partial;
    for (cells, label) in &primitives.cages {
        whole &= cells.first().is_none_or(|first| caption(first, label, Ink::Clue, sheet));
    }
    for (spot, text, ink) in &primitives.texts {
        whole &= match spot.cell(&sheet.scene.backdrop) {
            Some(cell) => caption(cell, text, *ink, sheet),
            None => text_at(*spot, text, *ink, sheet),
        };
    }
    hatch(sheet);
    whole
}

fn flank(cell: Cell, flanks: [char; 2], ink: Ink, sheet: &mut Sheet<'_>) {
    let area = sheet.area(cell);
    let (y, inset) = (area.y + (area.height - 1) / 2, area.width.saturating_sub(7) / 2);
    for (x, symbol) in [area.x + inset, area.right() - 1 - inset].into_iter().zip(flanks) {
        sheet.print((x, y), symbol, ink, Hold::Loose);
    }
}

/// A long diagonal crosses the corners between its cells where they have room, and else the
/// cells' own corners. A tint says enough without those.
fn slant(cell: Cell, falls: bool, ink: Ink, sheet: &mut Sheet<'_>) {
    let (area, symbol) = (sheet.area(cell), strokes::slant(falls));
    let (left, right) = (area.x, area.right() - 1);
    let (top, bottom) = if falls { (left, right) } else { (right, left) };
    if !sheet.primitives.has_tints {
        sheet.print((top, area.y), symbol, ink, Hold::Free);
        sheet.print((bottom, area.bottom() - 1), symbol, ink, Hold::Free);
    }
    let corner = (if falls { right + 1 } else { left - 1 }, area.bottom());
    if sheet.geometry.scale.ruling == Ruling::Lattice && sheet.around(corner).1 {
        sheet.print(corner, symbol, ink, Hold::Free);
    }
}

/// The characters of a path. A slant takes one character a row, so it starts with a level run.
fn strokes_of(path: &Path, sheet: &Sheet<'_>) -> Vec<((u16, u16), char)> {
    let placed = |&spot: &Spot| Some((spot, sheet.geometry.place(spot)?));
    let stops: Vec<_> = path.spots.iter().filter_map(placed).collect();
    let (mut arms, mut slants) = (BTreeMap::<(u16, u16), Arms>::new(), Vec::new());
    let mut run = |from: (u16, u16), to: (u16, u16)| {
        let (from, to) = (from.min(to), from.max(to));
        for (at, next) in (from.0..to.0).map(|x| ((x, from.1), (x + 1, from.1))) {
            arms.entry(at).or_default()[strokes::RIGHT] = true;
            arms.entry(next).or_default()[strokes::LEFT] = true;
        }
        for (at, next) in (from.1..to.1).map(|y| ((from.0, y), (from.0, y + 1))) {
            arms.entry(at).or_default()[strokes::DOWN] = true;
            arms.entry(next).or_default()[strokes::UP] = true;
        }
    };
    for pair in stops.windows(2) {
        let [(_, inner), (_, outer)] =
            if pair[0].0.y % 2 == 1 { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
        let (across, down) =
            (i32::from(outer.0) - i32::from(inner.0), i32::from(outer.1) - i32::from(inner.1));
        if across == 0 || down == 0 {
            run(inner, outer);
            continue;
        }
        let column = |row: i32| i32::from(inner.0) + across * row / down.abs();
        let level_to = column(1) - across.signum();
        run(inner, (level_to as u16, inner.1));
        let at = |row: i32| (column(row) as u16, (i32::from(inner.1) + row * down.signum()) as u16);
        slants.extend((1..=down.abs()).map(|row| (at(row), strokes::slant(across * down > 0))));
    }
    let head = match path.spots[..] {
        [.., before, last] if path.headed => Some((before.towards(last), last)),
        _ => None,
    };
    let head =
        head.and_then(|(way, last)| Some((sheet.geometry.place(last)?, strokes::arrow(way))));
    let joints = arms.into_iter().map(|(at, arms)| (at, strokes::joint(path.weight, arms)));
    let trimmed = |&(at, _): &((u16, u16), char)| {
        !path.rings.iter().any(|&ring| sheet.area(ring).contains(at.into()))
    };
    joints.chain(slants).chain(head).filter(trimmed).collect()
}

/// Writes at the top left of a cell: on the line above it if there is one, else raised within it.
fn caption(cell: Cell, text: &[char], ink: Ink, sheet: &mut Sheet<'_>) -> bool {
    if text.is_empty() || sheet.scene.fog.contains(cell) {
        return true;
    }
    let (area, small) = (sheet.area(cell), sheet.look.small_notes);
    let is_on_line = sheet.geometry.scale.ruling == Ruling::Lattice;
    // It is small where it might pass for a placed digit: in a small cell, or on a line that tints hide.
    let script = match (is_on_line, area.height) {
        _ if !small => Script::Plain,
        (false, ..4) => Script::Raised,
        (true, 1) if sheet.primitives.tints_cages() => Script::Lowered,
        _ => Script::Plain,
    };
    let (y, length) = (area.y - u16::from(is_on_line), text.len() as u16);
    let is_like_a_note = !small || script == Script::Lowered;
    let is_taken = |x| sheet.get((x, y)).hold == Hold::Firm;
    let taken = (area.x..area.right()).take_while(|&x| is_taken(x)).count() as u16;
    // It steps back on to the line to its left if it would cover another clue, or crowd out a note.
    let steps_back = !notes::leave_room(cell, length + u16::from(is_like_a_note), sheet)
        || (area.x..area.x + length).any(|x| x == area.right() || is_taken(x));
    let start = if taken == 0 { area.x - u16::from(steps_back) } else { area.x + taken + 1 };
    let ground = sheet.get((area.x, area.y)).ground;
    for (x, &symbol) in (start..area.right()).zip(text) {
        sheet.change((x, y), |place| (place.ground.fg, place.ground.bg) = (ground.fg, ground.bg));
        sheet.put(
            (x, y),
            script.write(symbol),
            sheet.pen(ink).add_modifier(Modifier::BOLD),
            Hold::Firm,
        );
    }
    // At the same size, a note would run into it.
    if is_like_a_note {
        sheet.change((start + length, y), |place| place.hold = Hold::Firm);
    }
    start + length <= area.right()
}

/// Writes on a line or in the margin.
fn text_at(spot: Spot, text: &[char], ink: Ink, sheet: &mut Sheet<'_>) -> bool {
    let (geometry, last) = (sheet.geometry, 2 * sheet.scene.backdrop.side() as isize);
    let nearest = Spot { y: spot.y.clamp(0, last), x: spot.x.clamp(0, last) };
    let level = |y| geometry.place(Spot { y, x: 0 }).map(|(_, y)| y);
    let plumb = |x| geometry.place(Spot { y: 0, x }).map(|(x, _)| x);
    let (Some(x), Some(y)) = (plumb(nearest.x), level(nearest.y)) else { return false };
    let length = text.len() as u16;
    let start = match spot.x - nearest.x {
        ..0 => x.saturating_sub(length + primitives::gap(text)),
        0 => x.saturating_sub(length / 2),
        _ => x + 1 + primitives::gap(text),
    };
    let y = y.saturating_add_signed((spot.y - nearest.y) as i16);
    (start..).zip(text).for_each(|(x, &symbol)| sheet.print((x, y), symbol, ink, Hold::Firm));
    true
}

/// A line from each digit that shuts a cell out, to a cross in that cell.
fn hatch(sheet: &mut Sheet<'_>) {
    let (hatches, style) = (&sheet.scene.hatches, sheet.pen(Ink::Hatch));
    let mut marks = Vec::new();
    for hatch in hatches {
        let spots = Spot::trail([hatch.from, hatch.to].map(Spot::centre));
        let path = Path {
            spots,
            rings: vec![hatch.from],
            weight: Weight::Light,
            ink: Ink::Hatch,
            headed: false,
        };
        marks.extend(strokes_of(&path, sheet));
    }
    let ends = hatches.iter().filter_map(|hatch| sheet.geometry.place(Spot::centre(hatch.to)));
    marks.extend(ends.map(|at| (at, '×')));
    for (at, symbol) in marks {
        if sheet.get(at).hold < Hold::Firm {
            sheet.put_over(at, symbol, style, if symbol == '×' { Hold::Loose } else { Hold::Free });
        }
    }
}
