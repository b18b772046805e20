//! Sandwiches: a number outside a row or column is the total of the digits between its lowest
//! and its highest, which are the crusts.

use super::bounds::{could_share, keep, pool, span};
use super::outside;
use crate::board::{Cell, CellSet, Digit, DigitSet, Notes, Size};
use crate::order::Order as _;
use crate::rules::{
    Argument, Clue, ClueInPlay, Constraint, Declaration, Impossible, Rule, Rules, combinations,
};
use crate::scene::Shape;
use crate::text::arithmetic::one_of;
use crate::text::{Language, say};

/// A clue is a whole row or column from the number's side inwards, and the total.
pub(crate) struct Sandwich;

const HEADINGS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Sandwich {
    pub(crate) fn line(cells: &[Cell], total: u16) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [total])
    }
}

impl Rule for Sandwich {
    fn id(&self) -> &'static str {
        "sandwich"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let standing = outside::place_and_heading(clue, board.size(), HEADINGS);
        let (Some(_), &[total]) = (standing, clue.values()) else { return board.malformed() };
        let filling = Filling::new(clue.cells(), total);
        if filling.by_length.iter().all(Vec::is_empty) {
            board.flaw(|clue, language| say!(language, sandwich::no_filling, clue));
        }
        board.constrain(filling);
    }

    /// There is no fog in the margin.
    fn glimpse(&self, clue: &Clue, _: CellSet, _: &Rules) -> Vec<Clue> {
        vec![clue.clone()]
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let text = clue.values().first().map(u16::to_string).unwrap_or_default();
        let standing = outside::place_and_heading(clue, size, HEADINGS);
        Vec::from_iter(standing.map(|(at, _)| Shape::Outside { at, text, towards: None }))
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let &[total] = play.clue.values() else { return };
        let (filling, open) =
            (Filling::new(play.clue.cells(), total), play.position.possibilities());
        if !filling.space_crusts(&open, play) {
            filling.try_placings(&open, play);
        }
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let total = language.and(clue.values());
        let (row, column) = clue.cells().first().map_or((0, 0), |cell| cell.row_and_column());
        if clue.cells().iter().all(|cell| cell.row_and_column().0 == row) {
            say!(language, sandwich::of_row, total, row)
        } else {
            say!(language, sandwich::of_column, total, column)
        }
    }
}

#[derive(Debug)]
struct Filling {
    line: Vec<Cell>,
    /// The lowest digit and the highest.
    crusts: [DigitSet; 2],
    /// All the other digits.
    middle: DigitSet,
    /// The sets of those that make the total, by how many digits they have.
    by_length: Vec<Vec<DigitSet>>,
}

/// One place for the two crusts, and what it leaves open.
struct Placing {
    /// Their places along the line, the nearer first.
    ends: [usize; 2],
    crusts: [DigitSet; 2],
    inside: DigitSet,
    outside: DigitSet,
}

impl Placing {
    fn digits_at(&self, place: usize) -> DigitSet {
        match self.ends {
            [near, _] if place == near => self.crusts[0],
            [_, far] if place == far => self.crusts[1],
            [near, far] if near < place && place < far => self.inside,
            _ => self.outside,
        }
    }
}

impl Filling {
    fn new(line: &[Cell], total: u16) -> Self {
        let side = line.len() as i32;
        let middle = span(2, side - 1);
        let fillings = |length| combinations(middle, length, total.into()).collect();
        Self {
            line: line.to_vec(),
            crusts: [span(1, 1), span(side, side)],
            middle,
            by_length: (0..=middle.len()).map(fillings).collect(),
        }
    }

    /// Every place for the crusts that leaves some filling between them, and the rest outside.
    fn placings(&self, open: &Notes, mut visit: impl FnMut(Placing)) {
        let (line, [low, high]) = (&self.line[..], self.crusts);
        // A cell that can only be a crust is neither inside nor outside.
        let bound = |(place, &cell)| u32::from(!open[cell].intersects(self.middle)) << place;
        let bound: u32 = line.iter().enumerate().map(bound).sum();
        for near in (0..line.len()).filter(|&near| open[line[near]].intersects(low | high)) {
            for (far, fillings) in (near + 1..line.len()).zip(&self.by_length) {
                if fillings.is_empty() || bound & !(1 << near | 1 << far) != 0 {
                    continue;
                }
                let mut crusts = [DigitSet::EMPTY; 2];
                for [first, last] in [[low, high], [high, low]] {
                    if open[line[near]].intersects(first) && open[line[far]].intersects(last) {
                        crusts = [crusts[0] | first, crusts[1] | last];
                    }
                }
                if crusts[0].is_empty() {
                    continue;
                }
                let (before, within, after) =
                    (&line[..near], &line[near + 1..far], &line[far + 1..]);
                let needed = self.middle - pool(open, before) - pool(open, after);
                let (mut inside, mut outside, mut fits) = (DigitSet::EMPTY, DigitSet::EMPTY, false);
                for &filling in fillings.iter().filter(|&&it| needed.is_subset(it)) {
                    let rest = self.middle - filling;
                    if could_share(open, within, filling)
                        && before.iter().chain(after).all(|&cell| open[cell].intersects(rest))
                    {
                        (inside, outside, fits) = (inside | filling, outside | rest, true);
                    }
                }
                if fits {
                    visit(Placing { ends: [near, far], crusts, inside, outside });
                }
            }
        }
    }
}

impl Constraint for Filling {
    fn cells(&self) -> CellSet {
        self.line.iter().copied().collect()
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let mut usable = [DigitSet::EMPTY; Digit::COUNT];
        self.placings(open, |placing| {
            (0..self.line.len()).for_each(|place| usable[place] |= placing.digits_at(place));
        });
        self.line.iter().zip(usable).try_for_each(|(&cell, digits)| keep(open, cell, digits))
    }
}

impl Filling {
    /// A crust needs a place for the other, as far off as some filling is long. It says whether
    /// that is news.
    fn space_crusts(&self, open: &Notes, play: &mut ClueInPlay<'_>) -> bool {
        let lengths: Vec<_> =
            (0..self.by_length.len()).filter(|&n| !self.by_length[n].is_empty()).collect();
        let [low, high] = self.crusts;
        let kept = self.line.iter().enumerate().map(|(n, &cell)| {
            let across =
                lengths.iter().flat_map(|length| [n.checked_sub(length + 1), Some(n + length + 1)]);
            let there = across
                .filter_map(|far| self.line.get(far?))
                .fold(DigitSet::EMPTY, |all, &it| all | open[it]);
            let crusts = [(low, high), (high, low)].into_iter().filter(|it| there.intersects(it.1));
            (cell, crusts.fold(self.middle, |all, it| all | it.0))
        });
        let (kept, side): (Vec<_>, _) = (kept.collect(), self.line.len());
        let argument = Argument::new("crusts", 14, play.clue.cell_set()).about(low | high);
        play.keep(argument, kept, move |clue, language| {
            let (count, lengths) = (lengths.iter().sum(), language.or(&lengths));
            say!(language, sandwich::lengths, clue = clue.name(language), count, lengths, side)
        })
    }

    /// Goes through the places that are left for the crusts, and the fillings between them.
    fn try_placings(&self, open: &Notes, play: &mut ClueInPlay<'_>) {
        const MOST_NAMED: usize = 4;
        let (mut usable, mut ends, mut fillings) =
            ([DigitSet::EMPTY; Digit::COUNT], Vec::new(), Vec::new());
        self.placings(open, |placing| {
            (0..self.line.len()).for_each(|place| usable[place] |= placing.digits_at(place));
            let [near, far] = placing.ends;
            let fits = |&it: &DigitSet| {
                it.is_subset(placing.inside) && (self.middle - it).is_subset(placing.outside)
            };
            let within = &self.line[near + 1..far];
            fillings.extend(
                self.by_length[within.len()]
                    .iter()
                    .copied()
                    .filter(fits)
                    .filter(|&it| could_share(open, within, it)),
            );
            ends.push([self.line[near], self.line[far]]);
        });
        fillings.order_by_key(|it| (it.len(), !it.bits().reverse_bits()));
        fillings.dedup();
        let tenths = match (ends.len(), fillings.len()) {
            (0, _) => return,
            (1, 1) => 14,
            (1, _) => 18,
            (ways, _) => 18 + 2 * ways.min(6) as u8,
        };
        let argument = Argument::new("filling", tenths, ends.iter().flatten().copied().collect());
        let kept = self.line.iter().copied().zip(usable);
        play.keep(argument.about(self.crusts[0] | self.crusts[1]), kept, move |clue, language| {
            let (clue, count) = (clue.name(language), ends.len());
            let places = language.or(ends.iter().map(|[near, far]| format!("{near}/{far}")));
            let crusts = match count {
                ..=MOST_NAMED => say!(language, sandwich::crusts_in, clue, count, places),
                number => say!(language, sandwich::crusts_many, clue, number),
            };
            let between = match fillings[..] {
                [DigitSet::EMPTY] => say!(language, sandwich::empty),
                _ => say!(language, sandwich::filled, options = one_of(&fillings, language)),
            };
            language.paragraph([crusts, between, say!(language, sandwich::unused)])
        });
    }
}
