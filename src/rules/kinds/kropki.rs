//! Kropki dots: a white dot joins consecutive digits, and a black dot a digit and its double.

use super::odd_even::parities;
use super::{Fog, edges};
use crate::board::{Cell, CellSet, Digit, Size};
use crate::order::Order as _;
use crate::rules::{Clue, ClueInPlay, Declaration, Rule, Rules};
use crate::scene::{EdgeMark, Shape};
use crate::text::{Language, say};

/// A clue is two neighbours. Its values are 0 and a difference, or 1 and a ratio.
pub(crate) struct Kropki;

/// Every black dot is given: neighbours with no dot of either colour are in none of the ratios
/// in use. To say the same of white dots is the non-consecutive rule.
///
/// Its one clue has no cells and no values.
pub(crate) struct KropkiNegative;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dot {
    /// The digits differ by so much.
    White(u16),
    /// One digit is so many times the other.
    Black(u16),
}

impl Dot {
    pub(crate) const CONSECUTIVE: Self = Self::White(1);
    pub(crate) const DOUBLE: Self = Self::Black(2);

    fn of(clue: &Clue) -> Option<Self> {
        match *clue.values() {
            [0, difference] => Some(Self::White(difference)),
            [1, ratio] => Some(Self::Black(ratio)),
            _ => None,
        }
    }

    pub(crate) fn joins(self, one: Digit, other: Digit) -> bool {
        let [low, high] = [one.min(other), one.max(other)].map(|digit| u32::from(digit.get()));
        match self {
            Self::White(difference) => high - low == u32::from(difference),
            Self::Black(ratio) => low * u32::from(ratio) == high,
        }
    }
}

impl Kropki {
    pub(crate) fn dot(one: Cell, other: Cell, dot: Dot) -> Clue {
        let values = match dot {
            Dot::White(difference) => [0, difference],
            Dot::Black(ratio) => [1, ratio],
        };
        Clue::new(&Self, [one, other], values)
    }
}

impl Rule for Kropki {
    fn id(&self) -> &'static str {
        "kropki"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        match (edges::sides(clue), Dot::of(clue)) {
            (Some([one, other]), Some(dot)) => board.relate(one, other, |a, b| dot.joins(a, b)),
            _ => board.malformed(),
        }
    }

    fn glimpse(&self, clue: &Clue, lit: CellSet, _: &Rules) -> Vec<Clue> {
        edges::glimpse(clue, lit)
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        let mark = match Dot::of(clue) {
            Some(Dot::CONSECUTIVE) | None => EdgeMark::WhiteDot,
            Some(Dot::DOUBLE) => EdgeMark::BlackDot,
            Some(Dot::White(difference)) => EdgeMark::Text(format!("±{difference}")),
            Some(Dot::Black(ratio)) => EdgeMark::Text(format!("×{ratio}")),
        };
        edges::drawn(clue, mark)
    }

    fn is_unordered(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        play.place_partners(demand);
        if !play.remove_unpartnered(demand) {
            play.need_partners(("no-partner", 19), demand);
            play.find_common_digits(demand);
        }
    }

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        let [odd, even] = parities(play.position.rules().size());
        play.count_class(even, demand);
        play.count_class(odd, demand);
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cells = language.and(clue.cells());
        match Dot::of(clue) {
            Some(Dot::CONSECUTIVE) | None => say!(language, kropki::white, cells),
            Some(Dot::DOUBLE) => say!(language, kropki::black, cells),
            Some(Dot::White(difference)) => say!(language, kropki::difference, cells, difference),
            Some(Dot::Black(ratio)) => say!(language, kropki::ratio, cells, ratio),
        }
    }
}

impl Rule for KropkiNegative {
    fn id(&self) -> &'static str {
        "kropki-negative"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        let dots = board.clues().iter().filter(|clue| clue.is(&Kropki)).filter_map(Dot::of);
        let mut black: Vec<_> = dots.filter(|dot| matches!(dot, Dot::Black(_))).collect();
        if black.is_empty() {
            black.push(Dot::DOUBLE);
        }
        black.retain(|&dot| dot <= Dot::Black(Digit::COUNT as u16));
        black.order();
        black.dedup();
        for (one, other) in
            edges::unmarked(&Kropki, Fog::hiding(board.clues(), board.size()), board)
        {
            board.relate(one, other, |a, b| !black.iter().any(|dot| dot.joins(a, b)));
        }
    }

    /// Which other ratios are in use cannot be told until every dot shows.
    fn glimpse(&self, clue: &Clue, lit: CellSet, whole: &Rules) -> Vec<Clue> {
        let is_other = |dot| matches!(dot, Dot::Black(_)) && dot != Dot::DOUBLE;
        let dots = whole.clues().iter().filter(|clue| clue.is(&Kropki));
        let is_sure = lit == whole.cells() || !dots.filter_map(Dot::of).any(is_other);
        Vec::from_iter(is_sure.then(|| clue.clone()))
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        play.need_partners(("negative", 20), demand);
    }

    fn name_clue(&self, _: &Clue, language: Language) -> String {
        say!(language, kropki::negative)
    }
}

fn demand(clue: &Clue, [one, other]: [Cell; 2], language: Language) -> String {
    match Dot::of(clue) {
        Some(Dot::CONSECUTIVE) => say!(language, kropki::consecutive, one, other),
        Some(Dot::DOUBLE) => say!(language, kropki::doubles, one, other),
        Some(Dot::White(difference)) => say!(language, kropki::differs, one, other, difference),
        Some(Dot::Black(ratio)) => say!(language, kropki::multiplies, one, other, ratio),
        None => say!(language, kropki::no_dot, one, other),
    }
}
