//! The tints under a board: those of its shapes, and the highlights over them.

use ratatui::style::Style;

use super::scale::Track;
use super::sheet::{self, Hold, Sheet};
use crate::board::CellSet;
use crate::scene::{Backdrop, Ink};
use crate::tui::theme::{self, Theme};

/// Four would do for any map, but not for one that is coloured without looking ahead.
const CAGE_TINTS: [Ink; 6] = [Ink::Blue, Ink::Purple, Ink::Green, Ink::Orange, Ink::Teal, Ink::Red];

/// Whether a theme has tints that are quiet enough to lie under every cell, and yet differ.
pub(in crate::tui::view) fn has_tints(theme: &Theme) -> bool {
    CAGE_TINTS.iter().all(|&ink| theme::is_exact(theme.style(ink).bg))
}

/// A tint for each cage that none of its neighbours has.
fn tint_cages(cages: impl Iterator<Item = CellSet>, backdrop: &Backdrop) -> Vec<(CellSet, Ink)> {
    let mut tinted: Vec<(CellSet, Ink)> = Vec::new();
    for cage in cages {
        let beside = |(down, across): (isize, isize)| {
            cage.iter().filter_map(move |cell| {
                backdrop.cell(cell.y() as isize + down, cell.x() as isize + across)
            })
        };
        let border: CellSet =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().flat_map(beside).collect();
        let clashes = |ink: &&Ink| {
            tinted.iter().filter(|(other, used)| used == *ink && other.intersects(border)).count()
        };
        tinted.extend(CAGE_TINTS.iter().min_by_key(clashes).map(|&ink| (cage, ink)));
    }
    tinted
}

pub(super) fn draw(sheet: &mut Sheet<'_>) {
    let (scene, prints) = (sheet.scene, sheet.prints);
    let mut tints = Vec::new();
    if has_tints(sheet.look.theme) {
        if prints.tint_cages() {
            tints = tint_cages(prints.cages.iter().map(|(cells, _)| *cells), &scene.backdrop);
        }
        tints.extend(prints.shades.iter().chain(&prints.washes));
    }
    tints.push((scene.fog, Ink::Fog));

    let shaded = |sheet: &Sheet<'_>, cells: CellSet, highlight: Option<Ink>| {
        let tint = tints.iter().rev().find(|(tinted, _)| cells.is_subset(*tinted));
        let tint = tint.filter(|&&(_, ink)| ink == Ink::Fog || !cells.intersects(scene.fog));
        let tint = Style { bg: tint.and_then(|&(_, ink)| sheet.style(ink).bg), ..Style::new() };
        let over = highlight.map(|ink| sheet.style(ink)).unwrap_or_default();
        match highlight {
            // These two follow the cursor everywhere, so they must not hide a clue.
            Some(Ink::Peers) if tint.bg.is_some() => theme::lifted(tint, 6),
            Some(Ink::SameDigit) if tint.bg.is_some() && over.fg.is_some() => {
                over.patch(theme::lifted(tint, 12))
            }
            _ => tint.patch(over),
        }
    };
    for cell in scene.backdrop.cells() {
        let ground = shaded(sheet, CellSet::of(cell), scene.tile(cell).fill);
        sheet::places(sheet.area(cell))
            .for_each(|at| sheet.change(at, |place| place.ground = ground));
    }
    for at in sheet.all() {
        let is_on_a_line = matches!(sheet.tracks(at), (Track::Line(_), _) | (_, Track::Line(_)));
        if let Some((around, true)) = is_on_a_line.then(|| sheet.around(at)) {
            let ground = Style { bg: shaded(sheet, around, scene.band(around)).bg, ..Style::new() };
            sheet.change(at, |place| place.ground = ground);
        }
    }
    textures(sheet);
}

/// What stands for a shading and for fog where they have no tint.
fn textures(sheet: &mut Sheet<'_>) {
    let shades = sheet.prints.shades.iter().filter(|_| !has_tints(sheet.look.theme));
    for (cell, ink) in shades
        .flat_map(|&(cells, ink)| cells.iter().map(move |cell| (cell, ink)))
        .collect::<Vec<_>>()
    {
        let area = sheet.area(cell);
        for at in sheet::places(area).filter(|&(x, _)| x == area.x || x + 1 == area.right()) {
            sheet.print(at, '░', ink, Hold::Free);
        }
    }
    if sheet.style(Ink::Fog).bg.is_none() {
        for cell in sheet.scene.fog {
            let style = sheet.style(Ink::CellLine);
            sheet::places(sheet.area(cell)).for_each(|at| sheet.put(at, '▒', style, Hold::Free));
        }
    }
}
