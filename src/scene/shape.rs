//! What a rule prints on the board. A shape says how a clue looks, never what it means.

use super::{Drawing, Hue};
use crate::board::{Cell, CellSet, Digit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A dashed outline, with a label in its first cell unless that is empty.
    Cage { cells: CellSet, label: String },
    /// Tinted cells.
    Shade { cells: CellSet, hue: Hue },
    /// A line through the centres of cells, each a king's move from the one before.
    Line { cells: Vec<Cell>, stroke: Stroke, hue: Hue },
    /// On the edge between two neighbours.
    Edge { between: [Cell; 2], mark: EdgeMark },
    /// A ring of small digits on the corner below and to the right of a cell.
    Corner { of: Cell, digits: Vec<Digit> },
    /// Behind a cell's digit.
    Mark { cell: Cell, mark: CellMark },
    /// Text in the margin. `towards` is a small arrow, as rows down and columns across.
    Outside { at: Margin, text: String, towards: Option<(i8, i8)> },
    /// Whatever else a setter drew.
    Free(Drawing),
}

/// How a line is drawn, and how it begins and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Thin, and drawn on to the far corners of its end cells, as a long diagonal is.
    Hairline,
    /// Broad, with round ends.
    Band,
    /// Broad, from a disc in its first cell.
    Bulb,
    /// Thin, to an arrowhead, from a ring round its first cell or a pill round its first few.
    Arrow { ringed: usize },
    /// Thin, with a ring round each end cell.
    Dumbbell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EdgeMark {
    WhiteDot,
    BlackDot,
    /// A letter such as X or V, or a small number.
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellMark {
    Circle,
    Square,
    /// A chevron on each side, pointing at the digit.
    Inward,
    /// A chevron on each side, pointing away from it.
    Outward,
}

/// A place in the ring of cells just outside the board: `y` or `x` is -1 or the board's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Margin {
    pub(crate) y: i8,
    pub(crate) x: i8,
}
