//! The tints under a board: those of its shapes, and the highlights over them.

use ratatui::style::{Color, Style};

use super::scale::{Ruling, Track};
use super::sheet::{self, Hold, Sheet};
use super::strokes;
use crate::board::{ByCell, CellSet};
use crate::scene::{Hue, Ink, Scene};
use crate::tui::theme::{self, Theme};

/// The tints of shapes, each over those before it.
struct Tints<'a> {
    layers: Vec<(CellSet, Style)>,
    /// The cursor's cage or region, if those are tinted.
    cage: Option<CellSet>,
    scene: &'a Scene,
    theme: &'a Theme,
}

impl Tints<'_> {
    /// What lies under a place that touches `cells`.
    fn under(&self, cells: CellSet, highlight: Option<Ink>) -> Style {
        let fog = self.scene.fog;
        let is_foggy = cells.is_subset(fog);
        let mut hue = match self.layers.iter().rev().find(|(tinted, _)| cells.is_subset(*tinted)) {
            _ if is_foggy => self.theme.style(Ink::Fog),
            Some(&(_, hue)) if !cells.intersects(fog) => hue,
            _ => Style::new(),
        };
        // A hint's tints would be lost among those of the cages, unless those step back.
        let is_hinted = self.scene.numbered && self.cage.is_some() && !is_foggy;
        if is_hinted {
            hue = self.theme.faded(hue, 52);
        }
        let tint = Style { bg: hue.bg, ..Style::new() };
        let over = highlight.map(|ink| self.theme.style(ink)).unwrap_or_default();
        // These two follow the cursor everywhere, so they must not hide a clue. Stripes across
        // the cages would break up their shapes, so among those only the cursor's own is lit.
        match (highlight, self.cage.filter(|_| !is_foggy)) {
            (Some(Ink::Peers), Some(_)) if tint.bg.is_none() && cells.len() > 1 => tint,
            _ if tint.bg.is_none() => over,
            (Some(Ink::Peers), Some(cage)) if !cells.is_subset(cage) => tint,
            // A lighter grey would be that of another piece.
            (Some(Ink::Peers), Some(_)) if self.theme.has_grey_pieces() => {
                Style { bg: self.theme.style(Ink::Base).bg, ..tint }
            }
            (Some(Ink::SameDigit), Some(_))
                if self.theme.has_grey_pieces() && over.fg.is_some() =>
            {
                over.patch(tint)
            }
            (Some(Ink::Peers), cage) => theme::lifted(hue, if cage.is_some() { 22 } else { 12 }),
            (Some(Ink::SameDigit), _) if over.fg.is_some() => over.patch(theme::lifted(hue, 22)),
            (Some(Ink::Reach), _) if is_hinted => theme::lifted(hue, 8),
            // A trace of each cage's own hue keeps its shape in sight.
            _ if is_hinted && over.fg.is_none() && over.bg.is_some() => {
                over.patch(theme::lifted(Style { bg: over.bg, ..hue }, 16))
            }
            _ => tint.patch(over),
        }
    }
}

/// The colour that each cell spreads to the middle of the lines round it, if any does.
pub(super) struct Spread(Option<ByCell<Option<Color>>>);

pub(super) fn draw(sheet: &mut Sheet<'_>) -> Spread {
    let (scene, primitives, theme) = (sheet.scene, sheet.primitives, sheet.look.theme);
    let mut tints = Tints { layers: Vec::new(), cage: None, scene, theme };
    // Of 256 colours the others are loud, so they are kept for tints that must be told apart.
    let all_tints = || primitives.shades.iter().chain(&primitives.washes).map(|&(_, ink)| ink);
    let is_grey = theme.has_grey_pieces()
        && all_tints().zip(all_tints().skip(1)).all(|(one, next)| one == next);
    let styled = |&(cells, ink): &(CellSet, Ink)| {
        (cells, theme.style(if is_grey { Ink::Grey } else { ink }))
    };
    let pieces = match &scene.backdrop {
        _ if primitives.tints_cages() => primitives.cages.iter().map(|&(cage, _)| cage).collect(),
        // Regions that have only an underline between them need the help.
        backdrop
            if backdrop.shapes.is_empty()
                && primitives.has_tints
                && !sheet.geometry.shows_walls(backdrop) =>
        {
            backdrop.regions.clone()
        }
        _ => Vec::new(),
    };
    if !pieces.is_empty() {
        let hues = Hue::apart(&pieces);
        tints.layers.extend(hues.into_iter().map(|(piece, hue)| (piece, theme.piece(hue))));
        let holds_cursor =
            |piece: &CellSet| scene.cursor.is_some_and(|cursor| piece.contains(cursor));
        tints.cage = Some(pieces.into_iter().find(holds_cursor).unwrap_or_default());
    } else if primitives.has_tints {
        tints.layers.extend(primitives.shades.iter().map(styled));
    }
    let fills: Vec<_> = scene.backdrop.cells().map(|cell| (cell, scene.tile(cell).fill)).collect();
    let mut spread = ByCell::filled(None);
    fills.iter().for_each(|&(cell, fill)| spread[cell] = tints.under(CellSet::of(cell), fill).bg);

    // These do not spread, so that each stays a mark of its own cell.
    tints.layers.extend(primitives.washes.iter().filter(|_| primitives.has_tints).map(styled));
    for (cell, fill) in fills {
        let ground = tints.under(CellSet::of(cell), fill);
        sheet::places(sheet.area(cell)).for_each(|at| sheet.change(at, |it| it.ground = ground));
    }
    for at in sheet.all() {
        let is_on_a_line = matches!(sheet.tracks(at), (Track::Line(_), _) | (_, Track::Line(_)));
        if let Some((around, true)) = is_on_a_line.then(|| sheet.around(at)) {
            let ground = Style { bg: tints.under(around, scene.band(around)).bg, ..Style::new() };
            sheet.change(at, |place| place.ground = ground);
        }
    }
    textures(sheet);

    // Between two lines a cell of one row is a mere strip, and gaps would make tiles of cages.
    let scale = sheet.geometry.scale;
    let spreads = tints.cage.is_some() || scale.ruling == Ruling::Lattice && scale.height == 1;
    Spread((spreads && !sheet.look.ascii).then_some(spread))
}

impl Spread {
    /// The block that carries the tints round a place on a line up to its middle, if they differ.
    pub(super) fn block(&self, at: (u16, u16), sheet: &Sheet<'_>) -> Option<(char, Style)> {
        let (colours, (across, down)) = (self.0.as_ref()?, sheet.tracks(at));
        let quarter = |n: usize| {
            let cell = sheet.scene.backdrop.cell(down.touches()[n / 2], across.touches()[n % 2]);
            cell.and_then(|cell| Some((colours[cell]?, sheet.scene.cursor == Some(cell))))
        };
        let quarters = [0, 1, 2, 3].map(quarter);
        // A character has two colours. Where more meet, the cursor's and the commonest win.
        let colours = quarters.map(|quarter| quarter.map(|(colour, _)| colour));
        let count = |colour| colours.iter().filter(|&&it| it == colour).count();
        let tinted = quarters.into_iter().flatten();
        let (fore, _) = tinted.max_by_key(|&(fore, is_cursor)| (is_cursor, count(Some(fore))))?;
        let others = colours.into_iter().filter(|&colour| colour != Some(fore));
        let back = others.max_by_key(|&back| (count(back), back.is_none()))?;
        let block = strokes::block(colours.map(|colour| colour == Some(fore)));
        Some((block, Style { fg: Some(fore), bg: back, ..Style::new() }))
    }
}

/// What stands for a shading and for fog where they have no tint.
fn textures(sheet: &mut Sheet<'_>) {
    let (primitives, theme) = (sheet.primitives, sheet.look.theme);
    for &(cells, ink) in primitives.shades.iter().filter(|_| !primitives.has_tints) {
        for area in cells.iter().map(|cell| sheet.area(cell)).collect::<Vec<_>>() {
            let ends = sheet::places(area).filter(|&(x, _)| x == area.x || x + 1 == area.right());
            ends.for_each(|at| sheet.print(at, '░', ink, Hold::Free));
        }
    }
    for cell in sheet.scene.fog.iter().filter(|_| theme.style(Ink::Fog).bg.is_none()) {
        let style = theme.style(Ink::CellLine);
        sheet::places(sheet.area(cell)).for_each(|at| sheet.put(at, '▒', style, Hold::Free));
    }
}
