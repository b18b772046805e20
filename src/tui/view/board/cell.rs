//! What is written in one cell: its digit or its notes, and its letter.

use ratatui::style::{Modifier, Style};

use super::sheet::{self, Hold, Sheet};
use super::{lines, notes};
use crate::board::{Cell, Digit};
use crate::format::glyphs;
use crate::scene::{Ink, Tile};

pub(super) fn draw(cell: Cell, sheet: &mut Sheet<'_>) {
    let (tile, area) = (sheet.scene.tile(cell), sheet.area(cell));
    let corner = (area.right() - 1, area.bottom() - 1);
    if area.width > 3 || area.width == 3 && tile.digit.is_none() {
        // Colour is never the only signal.
        match (tile.label, tile.sign.filter(|_| sheet.look.brackets)) {
            (Some(letter), _) if tile.fill.is_some_and(|ink| Ink::COLOURS.contains(&ink)) => {
                sheet.put(corner, letter, Style::new(), Hold::Firm)
            }
            (Some(letter), _) => sheet.put_over(corner, letter, sheet.pen(Ink::Label), Hold::Firm),
            (_, Some(sign)) => sheet.put(corner, sign, Style::new(), Hold::Loose),
            _ => {}
        }
    }
    match tile.digit {
        Some((digit, ink)) => placed(cell, &tile, digit, ink, sheet),
        None if !(tile.notes | tile.corner).is_empty() => notes::draw(cell, &tile, sheet),
        None if lines::dots_cells(sheet) => {
            let at = notes::digit_place(cell, 1, sheet);
            if sheet.get(at).symbol.is_none() {
                sheet.put(at, '·', sheet.style(Ink::Note), Hold::Free);
            }
        }
        None => {}
    }
}

fn placed(cell: Cell, tile: &Tile, digit: Digit, ink: Ink, sheet: &mut Sheet<'_>) {
    let (area, look, given) = (sheet.area(cell), sheet.look, ink == Ink::Given);
    let mut style = sheet.style(ink);
    // A clash has the cell's tint to itself unless the player has put another there.
    let is_outranked = tile.flagged && !matches!(tile.fill, Some(Ink::Clash | Ink::ClashCursor));
    let over =
        is_outranked.then(|| sheet.pen(Ink::Bad)).or(tile.chip(digit).map(|ink| sheet.style(ink)));
    let write = |(x, y): (u16, u16), text: &str, style: Style, sheet: &mut Sheet<'_>| {
        for (at, symbol) in (x..area.right()).map(|x| (x, y)).zip(text.chars()) {
            match over {
                Some(over) => sheet.put_over(at, symbol, style.patch(over), Hold::Firm),
                None => sheet.put(at, symbol, style, Hold::Firm),
            }
        }
    };

    let text = digit.to_string();
    let (x, y) = notes::digit_place(cell, text.len() as u16, sheet);
    let end = x + text.len() as u16;
    if look.large_digits && area.height >= 3 && sheet.scene.backdrop.side() <= 9 {
        // Their strokes would be lost among those of a line.
        for at in sheet::places(area).filter(|&(across, _)| across.abs_diff(x) <= 2) {
            clear(at, sheet);
        }
        let top = area.y + (area.height - 3) / 2;
        for (y, line) in (top..).zip(glyphs::large(digit, given)) {
            write((x - 1, y), line, style.remove_modifier(Modifier::ITALIC), sheet);
        }
    } else if area.width >= 3 + u16::from(sheet.scene.backdrop.side() > 9)
        && (look.brackets || over.is_some())
    {
        let (open, close) = match (look.brackets, given) {
            (true, true) => ('[', ']'),
            (true, false) => ('(', ')'),
            (false, _) => (' ', ' '),
        };
        write((x - 1, y), &format!("{open}{text}{close}"), style, sheet);
    } else {
        if look.brackets && !given {
            style = style.add_modifier(Modifier::ITALIC);
        }
        style.add_modifier.set(Modifier::CROSSED_OUT, tile.flagged && end == area.right());
        for beside in
            [x.saturating_sub(1), end].into_iter().filter(|&x| area.width > 4 && x >= area.x)
        {
            clear((beside, y), sheet);
        }
        write((x, y), &text, style, sheet);
    }
    if tile.flagged {
        write(((end + 1).min(area.right() - 1).max(end), y), "!", style, sheet);
    }
}

/// Takes away the piece of a line that would touch a digit.
fn clear(at: (u16, u16), sheet: &mut Sheet<'_>) {
    sheet.change(at, |place| {
        if place.hold == Hold::Free && !place.is_rim() && !matches!(place.symbol, Some(' ' | '_')) {
            place.symbol = None;
        }
    });
}
