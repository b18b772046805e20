//! The characters of a whole board, before the part that fits is copied to the screen.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::primitives::Primitives;
use super::scale::{Geometry, Track};
use super::strokes::Quarters;
use crate::board::{Candidate, Cell, CellSet};
use crate::scene::{Ink, Scene};
use crate::tui::view::Look;

/// How firmly what stands in a place holds it against a cell's notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hold {
    #[default]
    Free,
    /// It gives way only when the notes would not fit otherwise.
    Loose,
    Firm,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) symbol: Option<char>,
    /// The tint under it.
    pub(super) ground: Style,
    /// The colour of a ribbon that covers all of the place.
    pub(super) ribbon: Option<Color>,
    /// What a ribbon covers of it, if only a part. The symbol is then a block of that colour.
    pub(super) rim: Quarters,
    pub(super) style: Style,
    pub(super) hold: Hold,
    /// The note that it is part of.
    pub(super) note: Option<Candidate>,
    /// Whether a wall runs along its foot.
    pub(super) is_walled: bool,
}

impl Place {
    pub(super) fn shown(self) -> (char, Style) {
        let (symbol, mut style) = match self.symbol {
            None => (' ', self.ground),
            Some(symbol) if self.is_walled && symbol != '_' => {
                (symbol, self.style.add_modifier(Modifier::UNDERLINED))
            }
            Some(symbol) => (symbol, self.style),
        };
        // A note that is picked out keeps its own ground.
        if style.bg == self.ground.bg {
            style.bg = self.ribbon.or(style.bg);
        }
        (symbol, style)
    }

    pub(super) fn is_rim(self) -> bool {
        self.rim.contains(&true)
    }

    /// Makes way for a character. A rim that reaches from top to bottom then fills the place, so
    /// that its ribbon is not cut.
    fn cleared(self) -> Self {
        let [top_left, top_right, low_left, low_right] = self.rim;
        let is_tall = (top_left || top_right) && (low_left || low_right);
        let ribbon = if is_tall { self.style.fg } else { self.ribbon };
        Self { ribbon, rim: Quarters::default(), ..self }
    }
}

pub(super) struct Sheet<'a> {
    pub(super) scene: &'a Scene,
    pub(super) primitives: &'a Primitives,
    pub(super) geometry: &'a Geometry,
    pub(super) look: &'a Look<'a>,
    places: Vec<Place>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        scene: &'a Scene,
        primitives: &'a Primitives,
        geometry: &'a Geometry,
        look: &'a Look<'a>,
    ) -> Self {
        let (width, height) = geometry.size();
        let places = vec![Place::default(); usize::from(width) * usize::from(height)];
        Self { scene, primitives, geometry, look, places }
    }

    pub(super) fn style(&self, ink: Ink) -> Style {
        self.look.theme.style(ink)
    }

    /// An ink for a stroke or a letter, without the tint that it may also have.
    pub(super) fn pen(&self, ink: Ink) -> Style {
        Style { bg: None, ..self.style(ink) }
    }

    fn index(&self, (x, y): (u16, u16)) -> Option<usize> {
        let (width, height) = self.geometry.size();
        (x < width && y < height).then(|| usize::from(y) * usize::from(width) + usize::from(x))
    }

    /// What is beyond the sheet is firmly held.
    pub(super) fn get(&self, at: (u16, u16)) -> Place {
        self.index(at).map_or(Place { hold: Hold::Firm, ..Place::default() }, |n| self.places[n])
    }

    pub(super) fn change(&mut self, at: (u16, u16), change: impl FnOnce(&mut Place)) {
        if let Some(n) = self.index(at) {
            change(&mut self.places[n]);
        }
    }

    /// Draws in `style`, unless the tint there has a colour of its own for what stands on it.
    pub(super) fn put(&mut self, at: (u16, u16), symbol: char, style: Style, hold: Hold) {
        self.change(at, |place| {
            let mut style = style.patch(place.ground);
            if place.ground.fg.is_some() || place.ground.add_modifier.contains(Modifier::REVERSED) {
                style = style.remove_modifier(Modifier::DIM);
            }
            *place = Place { symbol: Some(symbol), style, hold, ..place.cleared() };
        });
    }

    /// Draws in `style`, whatever the tint.
    pub(super) fn put_over(&mut self, at: (u16, u16), symbol: char, style: Style, hold: Hold) {
        self.change(at, |place| {
            *place = Place {
                symbol: Some(symbol),
                style: place.ground.patch(style),
                hold,
                ..place.cleared()
            };
        });
    }

    /// Draws a part of a clue, unless there is fog all round it.
    pub(super) fn print(&mut self, at: (u16, u16), symbol: char, ink: Ink, hold: Hold) {
        if !self.is_fogged(at) {
            self.put(at, symbol, self.pen(ink), hold);
        }
    }

    /// Leaves a part of a clue where a ribbon says it better. It is in the ribbon's own colour, and
    /// so shows only in a copy of the screen, which must not pass for a plain board.
    pub(super) fn print_unseen(&mut self, at: (u16, u16), symbol: char) {
        self.change(at, |place| {
            if place.ribbon.is_some() && place.symbol.is_none() {
                let style = Style { fg: place.ribbon, bg: place.ground.bg, ..Style::new() };
                *place = Place { symbol: Some(symbol), style, ..*place };
            }
        });
    }

    pub(super) fn is_fogged(&self, at: (u16, u16)) -> bool {
        let (around, _) = self.around(at);
        !around.is_empty() && around.is_subset(self.scene.fog)
    }

    pub(super) fn tracks(&self, (x, y): (u16, u16)) -> (Track, Track) {
        let track =
            |tracks: &[Track], n: u16| *tracks.get(usize::from(n)).unwrap_or(&Track::Margin);
        (track(&self.geometry.across.tracks, x), track(&self.geometry.down.tracks, y))
    }

    /// The cells that a place touches, and whether it touches nothing else.
    pub(super) fn around(&self, at: (u16, u16)) -> (CellSet, bool) {
        let (across, down) = self.tracks(at);
        let (mut cells, mut inside) = (CellSet::EMPTY, true);
        for (y, x) in down.touches().into_iter().flat_map(|y| across.touches().map(|x| (y, x))) {
            match self.scene.backdrop.cell(y, x) {
                Some(cell) => cells.insert(cell),
                None => inside = false,
            }
        }
        (cells, inside)
    }

    pub(super) fn area(&self, cell: Cell) -> Rect {
        let (x, y) = self.geometry.origin(cell);
        Rect::new(x, y, self.geometry.scale.width, self.geometry.scale.height)
    }

    /// Every place, row by row.
    pub(super) fn all(&self) -> impl Iterator<Item = (u16, u16)> + use<> {
        let (width, height) = self.geometry.size();
        places(Rect::new(0, 0, width, height))
    }
}

/// Row by row. Ratatui's `positions` would cost two calls for each.
pub(super) fn places(area: Rect) -> impl Iterator<Item = (u16, u16)> {
    (area.top()..area.bottom()).flat_map(move |y| (area.left()..area.right()).map(move |x| (x, y)))
}
