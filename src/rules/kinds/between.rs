//! Between lines: the digits along a line lie strictly between those in its two circles.

use super::bounds::{keep, least, most, span, up_to, value};
use super::lines;
use crate::board::{Cell, CellSet, DigitSet, Notes, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Constraint, Declaration, Impossible, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::say;

/// A clue is a path from one circle to the other.
pub(super) struct Between;

impl Rule for Between {
    fn id(&self) -> &'static str {
        "between"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        let Some(line) = Bounded::of(cells, |cell| board.peers_so_far(cell)) else { return };
        let [one, other] = line.ends;
        if one == other || line.inner.iter().any(|cell| line.ends.contains(cell)) {
            return board.malformed();
        }
        for &cell in &line.inner {
            line.ends.iter().for_each(|&end| board.distinct(CellSet::of(end).with(cell)));
        }
        board.distinct(CellSet::of(one).with(other));
        board.imply(one, other, |a, b| (value(a) - value(b)).abs() > line.different);
        board.constrain(line);
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Dumbbell, Hue::Blue, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let position = play.position;
        let Some(line) = Bounded::of(play.clue.cells(), |cell| position.peers(cell)) else {
            return;
        };
        let (open, inner) = (position.possibilities(), line.inner.iter().copied().collect());
        let [one, other] = line.ends;
        let (floor, ceiling) = (least(open[one] | open[other]), most(open[one] | open[other]));
        let argument = Argument::new("between-range", 13, CellSet::of(one).with(other));
        play.keep_in(argument, (inner, span(floor + 1, ceiling - 1)), move |clue, language| {
            say!(language, between::inside, clue = clue.name(language), floor, ceiling)
        });
        for [cell, far] in [[one, other], [other, one]] {
            let below = line.slope(&open, [cell, far]).map_or(DigitSet::EMPTY, |it| it.low);
            let above = line.slope(&open, [far, cell]).map_or(DigitSet::EMPTY, |it| it.high);
            let (argument, count) =
                (Argument::new("between-ends", 19, inner), line.different as usize);
            play.keep(argument, [(cell, below | above)], move |clue, language| {
                let (low, high) = (language.or(below), language.or(above));
                let ends = match (below.is_empty(), above.is_empty()) {
                    (false, false) => say!(language, between::either_end, cell, low, high),
                    (false, true) => say!(language, between::low_end, cell, low),
                    (true, _) => say!(language, between::high_end, cell, high),
                };
                language.paragraph([
                    say!(language, between::room, count, clue = clue.name(language)),
                    ends,
                ])
            });
        }
    }
}

#[derive(Debug)]
struct Bounded {
    ends: [Cell; 2],
    inner: Vec<Cell>,
    /// The inner cells hold at least so many different digits.
    different: i32,
}

/// What is left open if one end is the lower.
struct Slope {
    low: DigitSet,
    inner: DigitSet,
    high: DigitSet,
}

impl Bounded {
    /// There is none if no cell lies between the circles.
    fn of(cells: &[Cell], peers: impl Fn(Cell) -> CellSet) -> Option<Self> {
        let [one, ref inner @ .., other] = *cells else { return None };
        let all: CellSet = inner.iter().copied().collect();
        // Cells that all see each other, gathered greedily from each in turn.
        let gathered = |first: Cell| {
            let seen = Some(all & peers(first));
            std::iter::successors(seen, |&left| Some(left & peers(left.first()?))).count()
        };
        let different = all.iter().map(gathered).max()? as i32;
        Some(Self { ends: [one, other], inner: all.iter().collect(), different })
    }

    fn slope(&self, open: &Notes, [low, high]: [Cell; 2]) -> Option<Slope> {
        let (floor, ceiling) = (least(open[low]), most(open[high]));
        let inner = span(floor + 1, ceiling - 1);
        let (mut under, mut over) = (ceiling - self.different, floor + self.different);
        for &cell in &self.inner {
            let left = open[cell] & inner;
            (under, over) = (under.min(most(left)), over.max(least(left)));
        }
        let (low, high) = (open[low] & up_to(under - 1), open[high] - up_to(over));
        (!low.is_empty() && !high.is_empty()).then_some(Slope { low, inner, high })
    }
}

impl Constraint for Bounded {
    fn cells(&self) -> CellSet {
        self.inner.iter().copied().chain(self.ends).collect()
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let [one, other] = self.ends;
        let [mut first, mut inner, mut last] = [DigitSet::EMPTY; 3];
        if let Some(rising) = self.slope(open, [one, other]) {
            (first, inner, last) = (rising.low, rising.inner, rising.high);
        }
        if let Some(falling) = self.slope(open, [other, one]) {
            (first, inner, last) =
                (first | falling.high, inner | falling.inner, last | falling.low);
        }
        keep(open, one, first)?;
        keep(open, other, last)?;
        self.inner.iter().try_for_each(|&cell| keep(open, cell, inner))
    }
}
