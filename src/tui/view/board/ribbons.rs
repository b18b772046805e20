//! Broad lines and bulbs as tinted shapes, in quarters of a character.
//!
//! Digits and notes stand on a ribbon without breaking it, as they could not on a stroke.

use std::collections::BTreeMap;

use ratatui::style::Style;

use super::sheet::{Place, Sheet};
use super::spot::Spot;
use super::strokes::{self, Quarters, Weight};
use crate::board::CellSet;
use crate::scene::Ink;
use crate::tui::theme;

/// How much of a line's own colour is mixed into what it lies on, in percent.
const LINE: u8 = 14;
const BULB: u8 = 34;
const ON_HIGHLIGHT: u8 = 25;

type Cover = BTreeMap<(u16, u16), Quarters>;

pub(super) fn draw(sheet: &mut Sheet<'_>) {
    let (scene, primitives, scale) = (sheet.scene, sheet.primitives, sheet.geometry.scale);
    if !primitives.has_tints || !primitives.has_ribbons() {
        return;
    }
    // In columns, of which a row is two. A disc is centred on the digit's row.
    let half_width = match scale.width {
        ..5 => 0.7,
        5..8 => 1.0,
        _ => 1.5,
    };
    let radius =
        (f32::from(scale.width) * 0.36 + 0.66).min(f32::from((scale.height - 1) | 1) + 1.33);
    let is_quiet = |fill| matches!(fill, None | Some(Ink::Peers | Ink::Reach));
    let highlighted = scene.backdrop.cells().filter(|&cell| !is_quiet(scene.tile(cell).fill));
    let highlighted = highlighted.collect();

    for path in primitives.paths.iter().filter(|path| path.weight == Weight::Double) {
        let mut cover = Cover::new();
        for step in path.spots.windows(2) {
            sweep([step[0], step[1]], half_width, sheet, &mut cover);
        }
        lay(cover, path.ink, LINE, highlighted, sheet);
    }
    for &(cell, ink) in &primitives.discs {
        let mut cover = Cover::new();
        sweep([Spot::centre(cell); 2], radius, sheet, &mut cover);
        lay(cover, ink, BULB, highlighted, sheet);
    }
}

/// Adds the quarters whose middles are within `reach` columns of a straight line.
fn sweep(ends: [Spot; 2], reach: f32, sheet: &Sheet<'_>, cover: &mut Cover) {
    let [Some(from), Some(to)] = ends.map(|end| sheet.geometry.place(end)) else { return };
    let offset = |(x, y): (u16, u16)| {
        (f32::from(x) - f32::from(from.0), 2.0 * (f32::from(y) - f32::from(from.1)))
    };
    let (across, down) = offset(to);
    let is_near = |x: f32, y: f32| {
        let along = (x * across + y * down) / (across * across + down * down).max(1.0);
        let along = along.clamp(0.0, 1.0);
        (x - along * across).hypot(y - along * down) <= reach
    };
    let span =
        |one: u16, other: u16, by: u16| one.min(other).saturating_sub(by)..=one.max(other) + by;
    for y in span(from.1, to.1, reach as u16) {
        for at in span(from.0, to.0, reach.ceil() as u16).map(|x| (x, y)) {
            let (x, y) = offset(at);
            let middles = [(-0.25, -0.5), (0.25, -0.5), (-0.25, 0.5), (0.25, 0.5)];
            for (n, (right, lower)) in middles.into_iter().enumerate() {
                if is_near(x + right, y + lower) {
                    cover.entry(at).or_default()[n] = true;
                }
            }
        }
    }
}

fn lay(cover: Cover, ink: Ink, strength: u8, highlighted: CellSet, sheet: &mut Sheet<'_>) {
    let hue = sheet.style(ink);
    for (at, mut quarters) in cover {
        if sheet.is_fogged(at) {
            continue;
        }
        let (place, (around, _)) = (sheet.get(at), sheet.around(at));
        let colour = match place.ground.bg.filter(|_| around.is_subset(highlighted)) {
            Some(highlight) => theme::lifted(hue.bg(highlight), ON_HIGHLIGHT).bg,
            None => theme::lifted(hue, strength).bg,
        };
        // The rims of two ribbons of one colour add up.
        if place.ribbon == colour || place.style.fg == colour {
            quarters = [0, 1, 2, 3].map(|n| quarters[n] || place.rim[n] || place.ribbon == colour);
        }
        let laid = match quarters {
            [true, true, true, true] => {
                Place { symbol: None, ribbon: colour, rim: Quarters::default(), ..place }
            }
            rim => {
                let style = Style { fg: colour, bg: place.ground.bg, ..Style::new() };
                Place { symbol: Some(strokes::block(rim)), style, rim, ..place }
            }
        };
        sheet.change(at, |place| *place = laid);
    }
}
