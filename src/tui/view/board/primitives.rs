//! A backdrop's shapes, brought down to the few things that characters can draw.

use unicode_width::UnicodeWidthChar;

use super::spot::Spot;
use super::strokes::{self, Weight};
use crate::board::{Cell, CellSet};
use crate::scene::{Backdrop, CellMark, EdgeMark, Ink, Margin, Scene, Shape, Stroke};
use crate::tui::view::Look;

pub(super) const RING: [char; 2] = ['(', ')'];
pub(super) const SQUARE: [char; 2] = ['[', ']'];
/// The side of the largest board that has room for a line under every row at 80x24.
const LARGEST_LATTICE: usize = 10;
/// The most characters of a clue in a cell or in the margin.
const LONGEST_CLUE: usize = 5;
/// Four numbers of two digits, with commas.
const LONGEST_ON_A_LINE: usize = 11;

pub(super) struct Path {
    pub(super) spots: Vec<Spot>,
    /// Cells that it stays out of, because it starts or ends at their rim.
    pub(super) rings: Vec<Cell>,
    pub(super) weight: Weight,
    pub(super) ink: Ink,
    /// Whether its last spot is an arrowhead.
    pub(super) headed: bool,
}

#[derive(Default)]
pub(super) struct Primitives {
    pub(super) cages: Vec<(CellSet, Vec<char>)>,
    /// Tints that are all there is to see of a shape, and so need a texture where there are none.
    pub(super) shades: Vec<(CellSet, Ink)>,
    /// Tints that only back up a shape.
    pub(super) washes: Vec<(CellSet, Ink)>,
    pub(super) paths: Vec<Path>,
    /// Cells that a long diagonal crosses, and whether it falls to the right.
    pub(super) slants: Vec<(Cell, bool, Ink)>,
    /// The characters at a cell's left and right ends.
    pub(super) flanks: Vec<(Cell, [char; 2], Ink)>,
    pub(super) discs: Vec<(Cell, Ink)>,
    /// On a line, in the margin, or in the corner of a cell.
    pub(super) texts: Vec<(Spot, Vec<char>, Ink)>,
    /// Whether something had to be left out.
    pub(super) partial: bool,
    /// Whether a filled dot is a white one, and a hollow dot black.
    is_on_dark: bool,
    pub(super) has_tints: bool,
    /// Whether there is fog that a cage's grey would pass for.
    has_grey_fog: bool,
}

impl Primitives {
    pub(super) fn of(scene: &Scene, look: &Look<'_>) -> Self {
        let backdrop = &scene.backdrop;
        let (is_on_dark, has_tints) = (look.theme.is_dark() && !look.ascii, look.theme.has_tints());
        let has_grey_fog = !scene.fog.is_empty() && look.theme.has_grey_pieces();
        let mut primitives = Self { is_on_dark, has_tints, has_grey_fog, ..Self::default() };
        backdrop.shapes.iter().for_each(|shape| primitives.add(shape, backdrop));
        if !has_tints && backdrop.side() <= LARGEST_LATTICE {
            primitives.outline_windows(backdrop.side());
        }
        primitives
    }

    /// A shading as large as a row is easier to see by its outline than by a texture under its
    /// notes, unless it would be lost among cages.
    fn outline_windows(&mut self, side: usize) {
        let is_window = |cells: CellSet| cells.len() == side && Backdrop::is_rectangle(cells);
        if self.cages.is_empty() && self.shades.iter().all(|&(cells, _)| is_window(cells)) {
            self.cages.extend(self.shades.drain(..).map(|(cells, _)| (cells, Vec::new())));
        }
    }

    fn add(&mut self, shape: &Shape, backdrop: &Backdrop) {
        match shape {
            Shape::Cage { cells, label } => {
                let label = self.narrow(label, LONGEST_CLUE);
                self.cages.push((*cells, label));
            }
            Shape::Shade { cells, hue } => self.shades.push((*cells, hue.ink())),
            Shape::Line { cells, stroke, hue } => self.line(cells, *stroke, hue.ink()),
            Shape::Edge { between, mark } => {
                let [one, other] = between.map(Spot::centre);
                let spot = Spot { y: (one.y + other.y) / 2, x: (one.x + other.x) / 2 };
                self.edge(spot, mark);
            }
            Shape::Corner { of, digits } => {
                let Spot { y, x } = Spot::centre(*of);
                let digits: Vec<_> = digits.iter().map(ToString::to_string).collect();
                let digits = digits.join(if backdrop.side() > 9 { "," } else { "" });
                // A longer ring would reach the middles of the lines, where other clues stand.
                let text = if digits.len() < 4 { format!("({digits})") } else { digits };
                self.text(Spot { y: y + 1, x: x + 1 }, &text, Ink::Clue);
            }
            &Shape::Mark { cell, mark } => {
                // The two of each pair are too alike to be told at a glance by their shapes.
                let (flanks, ink) = match mark {
                    CellMark::Circle => (RING, Ink::Clue),
                    CellMark::Square => (SQUARE, Ink::Teal),
                    CellMark::Inward => (['>', '<'], Ink::Teal),
                    CellMark::Outward => (['<', '>'], Ink::Clue),
                };
                self.washes.push((CellSet::of(cell), Ink::Grey));
                self.flanks.push((cell, flanks, ink));
            }
            &Shape::Outside { at: Margin { y, x }, ref text, towards } => {
                let spot = Spot { y: 2 * isize::from(y) + 1, x: 2 * isize::from(x) + 1 };
                let arrow =
                    towards.map(|(down, across)| strokes::arrow((down.into(), across.into())));
                let arrow = String::from_iter(arrow);
                let leads = towards.is_some_and(|(_, across)| across < 0);
                self.text(
                    spot,
                    &if leads { arrow + text } else { format!("{text}{arrow}") },
                    Ink::Clue,
                );
            }
            Shape::Free(drawing) => self.trace(drawing, backdrop),
        }
    }

    pub(super) fn edge(&mut self, spot: Spot, mark: &EdgeMark) {
        match mark {
            EdgeMark::Text(text) => self.text(spot, text, Ink::Clue),
            dot if (*dot == EdgeMark::WhiteDot) == self.is_on_dark => {
                self.text(spot, "●", Ink::Text)
            }
            _ => self.text(spot, "○", Ink::Text),
        }
    }

    fn line(&mut self, cells: &[Cell], stroke: Stroke, ink: Ink) {
        let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else { return };
        let mut spots = Spot::trail(cells.iter().copied().map(Spot::centre));
        let rings = match stroke {
            Stroke::Hairline if first.y() != last.y() && first.x() != last.x() => {
                let falls = (first.y() < last.y()) == (first.x() < last.x());
                // A blue cell would pass for the cursor.
                let ink = if ink == Ink::Blue { Ink::Purple } else { ink };
                self.washes.extend(cells.iter().map(|&cell| (CellSet::of(cell), ink)));
                return self.slants.extend(cells.iter().map(|&cell| (cell, falls, ink)));
            }
            Stroke::Hairline | Stroke::Band => Vec::new(),
            Stroke::Bulb => vec![first],
            Stroke::Arrow { ringed } => cells.iter().copied().take(ringed).collect(),
            Stroke::Dumbbell => vec![first, last],
        };
        match stroke {
            Stroke::Bulb => self.discs.push((first, ink)),
            _ => {
                self.washes.extend(rings.iter().map(|&cell| (CellSet::of(cell), ink)));
                self.flanks.extend(rings.iter().map(|&cell| (cell, RING, ink)));
            }
        }
        // An arrow ends on the edge of its last cell, where no digit will cover its head.
        let headed = matches!(stroke, Stroke::Arrow { .. });
        spots.truncate(spots.len() - usize::from(headed));
        self.paths.push(Path {
            spots,
            rings,
            weight: if matches!(stroke, Stroke::Band | Stroke::Bulb) {
                Weight::Double
            } else {
                Weight::Light
            },
            ink,
            headed,
        });
    }

    pub(super) fn text(&mut self, spot: Spot, text: &str, ink: Ink) {
        let text =
            self.narrow(text, if spot.is_centre() { LONGEST_CLUE } else { LONGEST_ON_A_LINE });
        self.texts.extend((!text.is_empty()).then_some((spot, text, ink)));
    }

    /// As much of a setter's text as takes one column a character, up to `most`.
    fn narrow(&mut self, text: &str, most: usize) -> Vec<char> {
        let (text, narrow) = (text.trim(), |symbol: &char| symbol.width() == Some(1));
        let kept: Vec<_> = text.chars().filter(narrow).take(most).collect();
        self.partial |= kept.len() < text.chars().count();
        kept
    }

    /// Whether something stands on a line between cells, and so needs room on every line.
    pub(super) fn need_lattice(&self, side: usize) -> bool {
        !self.paths.is_empty()
            || !self.discs.is_empty()
            || self.texts.iter().any(|(spot, ..)| !spot.is_outside(side))
    }

    pub(super) fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }

    /// Whether tints show the shapes of cages. A line or a shading would be lost among them.
    pub(super) fn tints_cages(&self) -> bool {
        let are_alone = self.shades.is_empty() && self.washes.is_empty() && !self.has_ribbons();
        self.has_tints && self.has_cages() && are_alone && !self.has_grey_fog
    }

    pub(super) fn has_ribbons(&self) -> bool {
        !self.discs.is_empty() || self.paths.iter().any(|path| path.weight == Weight::Double)
    }

    pub(super) fn has_flanks(&self) -> bool {
        !self.flanks.is_empty() || !self.discs.is_empty()
    }

    /// The columns that clues take to the left and right, and the rows above and below.
    pub(super) fn margins(&self, side: usize) -> ([u16; 2], [u16; 2]) {
        // A row's number may have two digits, and the layout leaves room for one.
        let (mut beside, mut over) = ([u16::from(side > 9), 0], [0; 2]);
        for (spot, text, _) in &self.texts {
            let end = |halves: isize| match halves {
                ..0 => Some(0),
                _ => (halves > 2 * side as isize).then_some(1),
            };
            if let Some(end) = end(spot.x) {
                beside[end] = beside[end].max(text.len() as u16 + gap(text));
            }
            end(spot.y).into_iter().for_each(|end| over[end] = 1);
        }
        (beside, over)
    }
}

/// The columns between the frame and a clue beside it. An arrow may touch the frame, which leaves
/// room for a wider board.
pub(super) fn gap(text: &[char]) -> u16 {
    u16::from(text.iter().all(char::is_ascii))
}
