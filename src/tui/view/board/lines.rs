//! The walls round regions, the outlines of cages, and the quiet lines between cells.

use ratatui::style::{Modifier, Style};

use super::ground::Spread;
use super::scale::{Ruling, Track};
use super::sheet::{Hold, Place, Sheet};
use super::strokes::{Weight, joint};
use crate::board::{Cell, CellSet};
use crate::scene::Ink;

/// What parts two neighbours, faintest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    Open,
    /// Between two cells of a cage.
    Within,
    Quiet,
    /// A wall that a cage reaches across.
    Bridged,
    Cage,
    Wall,
}

/// The edge above each cell and the edge to its left, for one more row and column than there are.
struct Edges {
    side: isize,
    above_and_left: Vec<[Edge; 2]>,
    /// The strongest edge that a change of tint says well enough.
    yielding: Edge,
}

impl Edges {
    fn of(sheet: &Sheet<'_>) -> Self {
        let backdrop = &sheet.scene.backdrop;
        let side = backdrop.side() as isize;
        let (primitives, look) = (sheet.primitives, sheet.look);
        // Without colour, a quiet line would pass for a cage's, an arrow's or, in ASCII, a wall.
        let is_bare = look.brackets
            && (primitives.has_cages()
                || !primitives.paths.is_empty()
                || look.ascii && !backdrop.is_boxed());
        let quiet = if is_bare { Edge::Open } else { Edge::Quiet };
        let is_tinted = primitives.tints_cages();
        let both = |(y, x)| {
            [(y - 1, x), (y, x - 1)].map(|other| {
                match between(backdrop.cell(y, x), backdrop.cell(other.0, other.1), sheet) {
                    Edge::Quiet => quiet,
                    // A tint holds a cage together, whatever lines cross it.
                    Edge::Bridged if is_tinted => Edge::Wall,
                    Edge::Within if is_tinted => quiet,
                    Edge::Within => Edge::Open,
                    edge => edge,
                }
            })
        };
        let corners = (0..=side).flat_map(|y| (0..=side).map(move |x| (y, x)));
        let yielding = if is_tinted { Edge::Cage } else { Edge::Quiet };
        Self { side, above_and_left: corners.map(both).collect(), yielding }
    }

    fn at(&self, y: isize, x: isize) -> [Edge; 2] {
        match y.min(x) {
            ..0 => [Edge::Open; 2],
            _ => self.above_and_left[(y * (self.side + 1) + x) as usize],
        }
    }

    fn above(&self, y: isize, x: isize) -> Edge {
        self.at(y, x)[0]
    }

    fn left(&self, y: isize, x: isize) -> Edge {
        self.at(y, x)[1]
    }
}

fn between(one: Option<Cell>, other: Option<Cell>, sheet: &Sheet<'_>) -> Edge {
    let is_wall = sheet.scene.backdrop.is_wall(one, other);
    let (Some(one), Some(other)) = (one, other) else {
        return if is_wall { Edge::Wall } else { Edge::Open };
    };
    let (pair, fog) = (CellSet::of(one).with(other), sheet.scene.fog);
    let cages = sheet.primitives.cages.iter().map(|&(cage, _)| cage);
    let mut cages = cages.filter(|cage| (*cage - fog).intersects(pair)).peekable();
    let is_caged = cages.peek().is_some();
    match (is_wall, is_caged && cages.all(|cage| pair.is_subset(cage))) {
        (true, true) => Edge::Bridged,
        (true, false) => Edge::Wall,
        (false, true) => Edge::Within,
        (false, false) if is_caged => Edge::Cage,
        (false, false) => Edge::Quiet,
    }
}

/// Whether an empty cell would be nowhere, with no line between it and its neighbours.
pub(super) fn dots_cells(sheet: &Sheet<'_>) -> bool {
    let (scale, primitives) = (sheet.geometry.scale, sheet.primitives);
    let is_outlined = primitives.has_cages() && !primitives.tints_cages();
    // Among lines and dots, one more dot would pass for a clue.
    scale.height == 1 && scale.ruling < Ruling::Lattice
        || is_outlined && !primitives.need_lattice(sheet.scene.backdrop.side())
}

pub(super) fn draw(spread: &Spread, sheet: &mut Sheet<'_>) {
    let (edges, dots_corners) = (Edges::of(sheet), !dots_cells(sheet));
    for at in sheet.all() {
        let open = Edge::Open;
        let (across, down) = sheet.tracks(at);
        // The space that pads a narrow cell is walled as that cell is.
        let across = match (across, sheet.tracks((at.0.wrapping_sub(1), at.1)).0) {
            (Track::Margin, Track::Cell(x)) => Track::Cell(x),
            _ => across,
        };
        let arms = match (across, down) {
            (Track::Line(x), Track::Line(y)) => {
                [edges.left(y - 1, x), edges.left(y, x), edges.above(y, x - 1), edges.above(y, x)]
            }
            (Track::Line(x), Track::Cell(y)) => [edges.left(y, x), edges.left(y, x), open, open],
            (Track::Cell(x), Track::Line(y)) => [open, open, edges.above(y, x), edges.above(y, x)],
            _ => continue,
        };
        let is_corner = matches!((across, down), (Track::Line(_), Track::Line(_)));
        let Some((symbol, edge)) = symbol(arms, is_corner && dots_corners) else { continue };
        // A ribbon covers the quiet lines. It runs under the others, but keeps its straight sides.
        let place = sheet.get(at);
        let is_side = matches!(place.symbol, Some('▌' | '▐')) && !matches!(across, Track::Line(_));
        if place.is_rim() && is_side
            || edge <= Edge::Quiet && (place.ribbon.is_some() || place.is_rim())
        {
            continue;
        }
        let style = style(edge, sheet.around(at).0, sheet);
        // Notes that spill over a line leave its middle for as long as they can.
        let is_middle = matches!(across, Track::Cell(x)
            if at.0 == sheet.geometry.across.start(x as usize) + sheet.geometry.scale.width / 2);
        let hold = if is_middle && edge > Edge::Quiet { Hold::Loose } else { Hold::Free };
        match spread.block(at, sheet).filter(|_| edge <= edges.yielding) {
            Some((block, style)) => {
                sheet.change(at, |place| *place = Place { symbol: Some(block), style, ..*place })
            }
            None => sheet.put(at, symbol, style, hold),
        }
    }
    underline(&edges, sheet);
}

/// Where lines meet, only the strongest are joined, since a character has one colour.
fn symbol(arms: [Edge; 4], is_dotted: bool) -> Option<(char, Edge)> {
    let edge = arms.into_iter().max()?;
    let reaching = |least| arms.map(|arm| arm >= least);
    let symbol = match edge {
        Edge::Open | Edge::Within if is_dotted => '·',
        Edge::Open | Edge::Within => return None,
        Edge::Wall => {
            joint(Weight::Heavy, arms.map(|arm| matches!(arm, Edge::Wall | Edge::Bridged)))
        }
        Edge::Bridged => match reaching(Edge::Bridged) {
            [_, _, false, false] => '╎',
            [false, false, _, _] => '╌',
            arms => joint(Weight::Heavy, arms),
        },
        Edge::Cage | Edge::Quiet => joint(Weight::Light, reaching(edge)),
    };
    Some((symbol, edge))
}

/// The lines among the cells that the cursor sees can be lit, for themes that cannot tint them.
fn style(edge: Edge, around: CellSet, sheet: &Sheet<'_>) -> Style {
    let scene = sheet.scene;
    let holds_cursor =
        |region: &&CellSet| scene.cursor.is_some_and(|cursor| region.contains(cursor));
    let lit_region =
        || scene.backdrop.regions.iter().find(holds_cursor).map(|&region| region & scene.peers);
    sheet.style(match edge {
        Edge::Wall if lit_region().is_some_and(|region| region.intersects(around)) => {
            Ink::PeerBoxLine
        }
        Edge::Wall => Ink::BoxLine,
        Edge::Bridged => Ink::CellLine,
        Edge::Cage => Ink::CageLine,
        Edge::Quiet if around.is_subset(scene.peers) && !sheet.primitives.has_cages() => {
            Ink::PeerLine
        }
        Edge::Quiet | Edge::Within | Edge::Open => Ink::CellLine,
    })
}

/// Parts the rows that have no room for a line between them. What is written there later takes
/// the underline's place, since that could not keep a colour of its own.
fn underline(edges: &Edges, sheet: &mut Sheet<'_>) {
    let scale = sheet.geometry.scale;
    for cell in sheet.scene.backdrop.cells().filter(|_| scale.ruling == Ruling::Columns) {
        let (y, x) = (cell.y() as isize + 1, cell.x() as isize);
        let Some(below) = sheet.scene.backdrop.cell(y, x) else { continue };
        let edge = edges.above(y, x);
        if sheet.geometry.down.line(y).is_some()
            || edge == Edge::Open
            || edge == Edge::Quiet && scale.height == 1
        {
            continue;
        }
        let is_wall = edge > edges.yielding;
        // Among tints, the stubs that a digit or a few notes leave of it would only be specks.
        let is_written =
            sheet.scene.grid.get(cell).is_some() || !sheet.scene.notes[cell].is_empty();
        if !is_wall && is_written && sheet.primitives.tints_cages() {
            continue;
        }
        let pair = CellSet::of(cell).with(below);
        let style = style(if is_wall { edge } else { Edge::Quiet }, pair, sheet);
        let area = sheet.area(cell);
        // It runs on under the line to its right, to cross that.
        for at in (area.x..=area.right()).map(|x| (x, area.bottom() - 1)) {
            let place = sheet.get(at);
            let is_parted = place.ground.bg != sheet.get((at.0, at.1 + 1)).ground.bg;
            match (is_wall, place.symbol) {
                (_, Some('┃' | '▌' | '▐')) => {}
                // A wall must outlast a copy of the screen, which keeps no underline.
                (true, _) => {
                    sheet.put(at, '_', style, Hold::Free);
                    sheet.change(at, |place| place.is_walled = true);
                }
                _ if is_parted || place.ground.add_modifier.contains(Modifier::REVERSED) => {}
                (_, Some('│')) => {
                    sheet.change(at, |place| place.style.add_modifier |= Modifier::UNDERLINED)
                }
                (_, Some(_)) => {}
                (_, None) => {
                    sheet.put_over(at, ' ', style.add_modifier(Modifier::UNDERLINED), Hold::Free)
                }
            }
        }
    }
}
