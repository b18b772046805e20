//! Entropic and modular lines: the digits fall into three classes, and any three cells in a row
//! along a line hold one of each.

use super::bounds::{keep, span};
use super::lines;
use super::turns::Class;
use crate::board::{Cell, CellSet, Digit, DigitSet, Notes, Size};
use crate::rules::{Clue, ClueInPlay, Constraint, Declaration, Impossible, Rule, Rules};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::{Language, say};

/// A clue is a path.
#[derive(Clone, Copy)]
pub(super) enum Thirds {
    /// Low, middle and high digits. The low and the high are equally many.
    Entropic,
    /// By what is left on dividing by three.
    Modular,
}

impl Thirds {
    fn classes(self, size: Size) -> [DigitSet; 3] {
        let (side, outer) = (size.get() as i32, (size.get() as i32 + 1) / 3);
        match self {
            Self::Entropic => {
                [span(1, outer), span(outer + 1, side - outer), span(side - outer + 1, side)]
            }
            Self::Modular => [0, 1, 2].map(|n| size.digits().iter().skip(n).step_by(3).collect()),
        }
    }

    fn named_classes(self, size: Size) -> [Class; 3] {
        let names = match self {
            Self::Entropic => ["low", "middle", "high"],
            Self::Modular => ["one-mod-three", "two-mod-three", "zero-mod-three"],
        };
        let classes = self.classes(size);
        [0, 1, 2].map(|n| (names[n], classes[n]))
    }
}

fn turns(clue: &Clue, language: Language) -> String {
    say!(language, thirds::repeats, clue = clue.name(language))
}

impl Rule for Thirds {
    fn id(&self) -> &'static str {
        match self {
            Self::Entropic => "entropic",
            Self::Modular => "modular",
        }
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        let classes = self.classes(board.size());
        let class = |digit: Digit| classes.iter().position(|class| class.contains(digit));
        // Three cells use up the classes, so the fourth must be like the first.
        for (one, other, steps) in lines::spans(cells, 3) {
            board.imply(one, other, |a, b| (class(a) == class(b)) == (steps == 3));
        }
        for three in cells.windows(cells.len().min(3)) {
            board.distinct(three.iter().copied().collect());
        }
        board.constrain(Cycle { cells: cells.to_vec(), classes });
    }

    fn glimpse(&self, clue: &Clue, lit: CellSet, _: &Rules) -> Vec<Clue> {
        lines::in_pieces(clue, lit)
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let hue = match self {
            Self::Entropic => Hue::Yellow,
            Self::Modular => Hue::Teal,
        };
        lines::drawn(clue.cells(), Stroke::Band, hue, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        play.take_turns("thirds", &self.named_classes(play.position.rules().size()), turns);
    }

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        play.find_room(&self.named_classes(play.position.rules().size()), turns);
    }
}

/// The classes come round in one of six orders.
#[derive(Debug)]
struct Cycle {
    cells: Vec<Cell>,
    classes: [DigitSet; 3],
}

impl Cycle {
    /// Every third cell, from the first, the second or the third.
    fn beat(&self, first: usize) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().skip(first).step_by(3)
    }

    /// For each beat, the digits of the classes that some order still gives it.
    fn usable(&self, open: &Notes) -> [DigitSet; 3] {
        const ORDERS: [[usize; 3]; 6] =
            [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let fits = [0, 1, 2].map(|first| {
            self.classes.map(|class| self.beat(first).all(|cell| open[cell].intersects(class)))
        });
        let mut usable = [DigitSet::EMPTY; 3];
        for order in ORDERS.iter().filter(|order| (0..3).all(|beat| fits[beat][order[beat]])) {
            (0..3).for_each(|beat| usable[beat] |= self.classes[order[beat]]);
        }
        usable
    }
}

impl Constraint for Cycle {
    fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let usable = self.usable(open).into_iter().cycle();
        self.cells.iter().zip(usable).try_for_each(|(&cell, digits)| keep(open, cell, digits))
    }
}
