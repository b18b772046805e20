//! One cell: its digit or its notes, at any scale.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::Canvas;
use super::layout::Scale;
use crate::board::{Candidate, Cell, Size};
use crate::format::glyphs;
use crate::scene::Scene;
use crate::tui::theme::Ink;

/// Draws within one cell, over its background.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    fill: Style,
    /// The style of the underline that parts the cell from the one below, if one does.
    rule: Option<Style>,
}

impl Pen<'_, '_> {
    /// Draws in `style`, unless the cell's fill has a colour of its own for what stands on it.
    fn put(&mut self, (x, y): (u16, u16), symbol: char, style: Style) {
        let mut style = style.patch(self.fill);
        if self.fill.fg.is_some() {
            style = style.remove_modifier(Modifier::DIM);
        }
        self.put_over((x, y), symbol, style);
    }

    /// Draws in `style`, whatever the fill.
    fn put_over(&mut self, (x, y): (u16, u16), symbol: char, style: Style) {
        let mut style = self.fill.patch(style);
        if self.rule.is_some() && y + 1 == self.area.height {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        self.canvas.put(self.area.x + x, self.area.y + y, symbol, style);
    }

    fn centre(&self) -> (u16, u16) {
        (self.area.width / 2, (self.area.height - 1) / 2)
    }

    /// Tells a lone note that stands just where a digit would from a digit.
    fn set_between_dots(&mut self) {
        let (x, y) = self.centre();
        for x in [x - 1, x + 1] {
            self.put((x, y), '·', self.canvas.style(Ink::Note));
        }
    }

    /// The place that no note takes.
    fn corner(&self) -> (u16, u16) {
        (self.area.width - 1, self.area.height - 1)
    }
}

pub(super) fn draw(scene: &Scene, cell: Cell, scale: Scale, area: Rect, canvas: &mut Canvas<'_>) {
    let digit = scene.grid.get(cell);
    let flagged = scene.flagged.contains(cell);
    let tile = scene.tile(cell);
    let (own_fill, sign) = (tile.fill, tile.label.or(tile.sign));
    let fill = own_fill
        .or(flagged.then_some(Ink::Clash))
        .or(digit.filter(|_| digit == scene.lit).map(|_| Ink::SameDigit))
        .or(scene.peers.contains(cell).then_some(Ink::Peers));

    let underlined = matches!(scale, Scale::Medium | Scale::Standard) && cell.y() % 3 != 2;
    let between_peers =
        scene.peers.contains(cell) && scene.peers.contains(Size::NINE.wrapped(cell, 1, 0));
    let rule =
        underlined.then(|| canvas.style(if between_peers { Ink::PeerLine } else { Ink::CellLine }));
    let fill = fill.map(|ink| canvas.style(ink)).unwrap_or_default();
    let mut pen = Pen { canvas, area, fill, rule };
    for y in 0..area.height {
        let rule = rule.filter(|_| y + 1 == area.height);
        if rule.is_some() || fill != Style::new() {
            let style = rule.filter(|_| !fill.add_modifier.contains(Modifier::REVERSED));
            (0..area.width).for_each(|x| pen.put_over((x, y), ' ', style.unwrap_or_default()));
        }
    }

    match digit {
        Some(digit) => placed(scene, Candidate::new(cell, digit), &mut pen),
        None if scale.shows_notes() => notes(scene, cell, &mut pen),
        None => summary(scene, cell, &mut pen),
    }
    // Colour is never the only signal.
    let sign =
        sign.filter(|sign| pen.canvas.look.brackets || sign.is_ascii_alphabetic() && *sign != 'x');
    if let Some(sign) = sign.filter(|_| scale.shows_notes()) {
        pen.put(pen.corner(), sign, Style::new());
    }
}

fn placed(scene: &Scene, at: Candidate, pen: &mut Pen<'_, '_>) {
    let (given, flagged) = (scene.givens.contains(at.cell), scene.flagged.contains(at.cell));
    let ink = match (given, scene.trial.contains(at.cell)) {
        (true, _) => Ink::Given,
        (_, true) => Ink::Trial,
        _ => Ink::Entry,
    };
    let look = pen.canvas.look;
    let mut style = pen.canvas.style(ink);
    let over = flagged
        .then_some(Ink::Clash)
        .or(scene.tile(at.cell).chip(at.digit))
        .map(|ink| look.theme.style(ink));
    let (x, y) = pen.centre();
    let mut write = |x: u16, y: u16, text: &str, style: Style| {
        for (x, symbol) in (x..).zip(text.chars()) {
            match over {
                Some(over) => pen.put_over((x, y), symbol, style.patch(over)),
                None => pen.put((x, y), symbol, style),
            }
        }
    };
    let (open, close) = match (look.brackets, given) {
        (true, true) => ('[', ']'),
        (true, false) => ('(', ')'),
        (false, _) => (' ', ' '),
    };
    let digit = at.digit;
    match (x, y) {
        (0, _) => {
            style.add_modifier.set(Modifier::UNDERLINED, look.brackets && !given);
            style.add_modifier.set(Modifier::CROSSED_OUT, flagged);
            write(0, 0, &digit.to_string(), style);
        }
        (1, _) => {
            write(0, 0, &format!("{open}{digit}{}", if flagged { '!' } else { close }), style)
        }
        (_, 1) if look.large_digits => {
            (0..).zip(glyphs::large(digit, given)).for_each(|(y, line)| {
                write(x - 1, y, line, style.remove_modifier(Modifier::ITALIC))
            });
        }
        _ => write(x - 1, y, &format!("{open}{digit}{close}"), style),
    }
    if flagged && x > 1 {
        write(x + 2, y, "!", style);
    }
}

fn notes(scene: &Scene, cell: Cell, pen: &mut Pen<'_, '_>) {
    let keypad = pen.area.height == 3;
    let mut shown = Vec::new();
    for digit in Size::NINE.digits().iter() {
        let n = digit.index() as u16;
        let slot = if keypad { (1 + n % 3 * 2, n / 3) } else { (n % 5, n / 5) };
        let in_corner = scene.corner[cell].contains(digit);
        let mut style = pen.canvas.style(if in_corner { Ink::Corner } else { Ink::Note });
        match scene.tile(cell).chip(digit) {
            Some(chip) => pen.put_over(slot, digit.to_char(), pen.canvas.style(chip)),
            None if in_corner || scene.notes[cell].contains(digit) => {
                if scene.lit == Some(digit) {
                    style =
                        style.patch(pen.canvas.style(Ink::SameNote)).remove_modifier(Modifier::DIM);
                }
                pen.put(slot, digit.to_char(), style);
            }
            None => continue,
        }
        shown.push(slot);
    }
    if shown == [pen.centre()] {
        pen.set_between_dots();
    }
}

/// An empty cell with no room for notes shows the candidate that a hint is about, or whether
/// it has notes.
fn summary(scene: &Scene, cell: Cell, pen: &mut Pen<'_, '_>) {
    let chips =
        Size::NINE.digits().iter().filter_map(|digit| Some((digit, scene.tile(cell).chip(digit)?)));
    let chips: Vec<_> = chips.collect();
    let noted = !(scene.notes[cell] | scene.corner[cell]).is_empty();
    match chips[..] {
        [] => pen.put(pen.centre(), if noted { ':' } else { '·' }, pen.canvas.style(Ink::Note)),
        // Alone in its cell, a candidate would pass for a placed digit.
        [.., (_, ink)] if pen.area.width == 1 => pen.put_over((0, 0), '*', pen.canvas.style(ink)),
        [(digit, ink)] => {
            pen.put_over((1, 0), digit.to_char(), pen.canvas.style(ink));
            pen.set_between_dots();
        }
        _ => (0..pen.area.width).zip(&chips).for_each(|(x, &(digit, ink))| {
            pen.put_over((x, 0), digit.to_char(), pen.canvas.style(ink))
        }),
    }
}
