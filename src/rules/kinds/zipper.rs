//! Zippers: cells equally far from the middle of a line add up to the middle cell, or to one
//! common total if the line has no middle cell.

use super::bounds::{keep, span, value};
use super::lines;
use crate::board::{Cell, CellSet, Digit, DigitSet, Notes, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Constraint, Declaration, End, Impossible, Rule};
use crate::scene::{Drawing, Figure, Hue, Layer, Length, Point, Rgba, Shape, Stroke};
use crate::text::{Language, say};

/// A clue is a path that never comes back to a cell.
pub(super) struct Zipper;

const LAVENDER: Rgba = Rgba([215, 185, 240, 255]);

impl Rule for Zipper {
    fn id(&self) -> &'static str {
        "zipper"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        if cells.len() != clue.cell_set().len() {
            return board.malformed();
        }
        let line = Folded::of(cells, |cell| board.peers_so_far(cell));
        let Some((innermost, outer)) = line.pairs.split_last() else { return };
        let (total, pairs) = match &line.middle {
            Some(middle) => (std::slice::from_ref(middle), &line.pairs[..]),
            None => (&innermost.cells[..], outer),
        };
        // Sums say it all, and can be set against houses. The constraint sees every pair at once.
        for pair in pairs {
            let less = total.iter().map(|&cell| (cell, -1));
            board.add_up(pair.cells.into_iter().map(|cell| (cell, 1)).chain(less), 0);
        }
        if let Some(middle) = line.middle {
            for cell in clue.cell_set().without(middle) {
                board.imply(cell, middle, |part, whole| part < whole);
            }
        }
        board.constrain(line);
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let mut shapes = lines::drawn(clue.cells(), Stroke::Band, Hue::Purple, size);
        shapes.extend(spot(clue.cells()));
        shapes
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let line = Folded::of(play.clue.cells(), |cell| play.position.peers(cell));
        let open = play.position.possibilities();
        if !line.raise_middle(play) && !line.narrow_middle(&open, play) {
            line.narrow_pairs(&open, play);
        }
    }
}

/// The mark on a line's middle, which also tells it from a renban. Between two cells it is
/// square, so as not to pass for a Kropki dot.
fn spot(cells: &[Cell]) -> Option<Shape> {
    let (one, other) = (*cells.get(cells.len().checked_sub(1)? / 2)?, cells[cells.len() / 2]);
    let halfway = |from: usize, to: usize| (from + to + 1) as f32 / 2.0;
    let centre = Point::at(halfway(one.y(), other.y()), halfway(one.x(), other.x()));
    let (round, width) = (one == other, Length::of(if one == other { 0.7 } else { 0.36 }));
    Some(Shape::Free(Drawing {
        figure: Figure::Patch { centre, width, height: width, round, degrees: 0 },
        layer: Layer::Under,
        stroke: None,
        thickness: Length(0),
        fill: Some(LAVENDER),
    }))
}

/// The line, folded at its middle.
#[derive(Debug)]
struct Folded {
    middle: Option<Cell>,
    /// From the ends inwards.
    pairs: Vec<Pair>,
}

#[derive(Clone, Copy, Debug)]
struct Pair {
    cells: [Cell; 2],
    must_differ: bool,
}

/// Numbers up to twice the highest digit, with a bit for each.
#[derive(Clone, Copy)]
struct Totals(u64);

impl Totals {
    const ANY: Self = Self(u64::MAX);

    fn of(digits: DigitSet) -> Self {
        Self(u64::from(digits.bits()) << 1)
    }

    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn digits(self) -> DigitSet {
        DigitSet::from_bits((self.0 >> 1) as u16)
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        (1..=2 * Digit::COUNT).filter(move |total| self.0 >> total & 1 == 1)
    }
}

impl Pair {
    /// What `digit` in one cell makes with any of `partners` in the other.
    fn made_with(self, digit: Digit, partners: DigitSet) -> Totals {
        let partners = if self.must_differ { partners.without(digit) } else { partners };
        Totals(Totals::of(partners).0 << value(digit))
    }

    fn totals(self, open: &Notes) -> Totals {
        let [own, partners] = self.cells.map(|cell| open[cell]);
        Totals(own.iter().fold(0, |all, digit| all | self.made_with(digit, partners).0))
    }

    /// Each cell, with its digits that make one of `totals` with some digit of the other.
    fn usable(self, totals: Totals, open: &Notes) -> [(Cell, DigitSet); 2] {
        let [one, other] = self.cells;
        [(one, other), (other, one)].map(|(cell, partner)| {
            let fits = |&digit: &Digit| self.made_with(digit, open[partner]).and(totals).0 != 0;
            (cell, open[cell].iter().filter(fits).collect())
        })
    }
}

impl Folded {
    fn of(cells: &[Cell], peers: impl Fn(Cell) -> CellSet) -> Self {
        let pair =
            |(&one, &other)| Pair { cells: [one, other], must_differ: peers(one).contains(other) };
        let half = cells.len() / 2;
        Self {
            middle: (cells.len() % 2 == 1).then(|| cells[half]),
            pairs: cells.iter().zip(cells.iter().rev()).take(half).map(pair).collect(),
        }
    }

    /// Those that the middle and every pair can make.
    fn totals(&self, open: &Notes) -> Totals {
        let middle = self.middle.map_or(Totals::ANY, |cell| Totals::of(open[cell]));
        self.pairs.iter().fold(middle, |all, pair| all.and(pair.totals(open)))
    }

    /// The middle is above every other cell, so above as many digits as there are cells that see
    /// each other. It says whether that is news.
    fn raise_middle(&self, play: &mut ClueInPlay<'_>) -> bool {
        let (position, Some(middle)) = (play.position, self.middle) else { return false };
        let groups = position.peer_groups(play.clue.cell_set().without(middle));
        let floors = groups.filter_map(|it| Some((position.extremes(it, End::Least).last()?, it)));
        // What one pair needs is told better by its sum.
        let Some((bound, group)) = floors.filter(|it| it.1.len() > 2).max() else { return false };
        let kept = [(middle, span(bound + 1, play.side()))];
        play.keep(Argument::new("zipper-middle", 17, group), kept, move |clue, language| {
            let (clue, cells) = (clue.name(language), language.some_cells(group));
            say!(language, zipper::above, middle, clue, cells, bound)
        })
    }

    /// The middle is a total that each pair can make. It says whether that is news.
    fn narrow_middle(&self, open: &Notes, play: &mut ClueInPlay<'_>) -> bool {
        let Some(middle) = self.middle else { return false };
        self.pairs.iter().any(|pair| {
            let ([one, other], lost) = (pair.cells, open[middle] - pair.totals(open).digits());
            let argument = Argument::new("zipper-middle", 15, CellSet::of(one).with(other));
            play.keep(argument, [(middle, open[middle] - lost)], move |clue, language| {
                let (clue, lost) = (clue.name(language), language.or(lost));
                language.paragraph([
                    say!(language, zipper::makes_middle, clue, one, other, middle),
                    say!(language, zipper::cannot_make, lost),
                ])
            })
        })
    }

    /// A digit goes if nothing across the fold makes the total with it.
    fn narrow_pairs(&self, open: &Notes, play: &mut ClueInPlay<'_>) {
        let (middle, totals) = (self.middle, self.totals(open));
        // Without a middle, the total has to be worked out from all the pairs first.
        let tenths =
            if totals.iter().count() > 1 { 19 } else { 15 } + if middle.is_none() { 4 } else { 0 };
        for pair in self.pairs.iter().filter(|_| totals.0 != 0) {
            let [one, other] = pair.cells;
            let cells =
                middle.map_or(play.clue.cell_set(), |it| CellSet::from_iter([one, it, other]));
            let words = move |clue: &Clue, language: Language| {
                let (clue, totals) = (clue.name(language), language.or(totals.iter()));
                let rule = match middle {
                    Some(middle) => say!(language, zipper::makes_middle, clue, one, other, middle),
                    None => say!(language, zipper::makes_alike, clue, one, other),
                };
                language.paragraph([rule, say!(language, zipper::total, totals)])
            };
            play.keep(
                Argument::new("zipper-pair", tenths, cells),
                pair.usable(totals, open),
                words,
            );
        }
    }
}

impl Constraint for Folded {
    fn cells(&self) -> CellSet {
        self.pairs.iter().flat_map(|pair| pair.cells).chain(self.middle).collect()
    }

    fn is_implied(&self) -> bool {
        true
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let totals = self.totals(open);
        self.middle.into_iter().try_for_each(|cell| keep(open, cell, totals.digits()))?;
        for pair in &self.pairs {
            pair.usable(totals, open)
                .into_iter()
                .try_for_each(|(cell, left)| keep(open, cell, left))?;
        }
        Ok(())
    }
}
