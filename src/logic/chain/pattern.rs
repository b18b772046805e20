//! The patterns that can appear part of the way along a dynamic chain.
//!
//! Unlike the techniques of the same names, each says which candidates must be false for it
//! to stand, so that a chain can show how they came to be.

use super::candidate_set::CandidateSet;
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Marks, Position, Role};
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    /// The places of `digit` in `base` all lie in `cover`.
    Locked {
        digit: Digit,
        base: House,
        cover: House,
    },
    NakedPair(Pair),
    HiddenPair(Pair),
    /// The places of `digit` in the lines of `base` all lie in those of `cover`.
    XWing {
        digit: Digit,
        base: [House; 2],
        cover: [House; 2],
    },
}

/// Two cells of a house that hold two digits between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) house: House,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

impl Pair {
    fn other_digits(self) -> CandidateSet {
        CandidateSet::in_cells(self.cells) - CandidateSet::of(self.digits, self.cells)
    }

    fn other_places(self) -> CandidateSet {
        CandidateSet::of(self.digits, self.house.cells() - self.cells)
    }
}

impl Pattern {
    /// The patterns that remove something, of the simplest kind that has any.
    pub(super) fn simplest(position: &Position) -> Vec<Self> {
        let open = CandidateSet::open(position);
        let kinds = [locked, hidden_pairs, naked_pairs, x_wings].into_iter().map(|kind| {
            let mut found: Vec<Self> = kind(position);
            found.retain(|pattern| !(pattern.removes() & open).is_empty());
            found
        });
        kinds.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The candidates that must be false for it to stand.
    pub(super) fn needs(self) -> CandidateSet {
        self.sides().0
    }

    /// The candidates that are false if it stands.
    pub(super) fn removes(self) -> CandidateSet {
        self.sides().1
    }

    fn sides(self) -> (CandidateSet, CandidateSet) {
        let fish = |digit, base: CellSet, cover: CellSet| {
            let part = |cells| CandidateSet::of(DigitSet::of(digit), cells);
            (part(base - cover), part(cover - base))
        };
        match self {
            Self::Locked { digit, base, cover } => fish(digit, base.cells(), cover.cells()),
            Self::NakedPair(pair) => (pair.other_digits(), pair.other_places()),
            Self::HiddenPair(pair) => (pair.other_places(), pair.other_digits()),
            Self::XWing { digit, base: [a, b], cover: [c, d] } => {
                fish(digit, a.cells() | b.cells(), c.cells() | d.cells())
            }
        }
    }

    /// The pattern, and the claim that it `then` proves.
    pub(super) fn words(self, then: String, language: Language) -> String {
        match self {
            Self::Locked { digit, base, cover } => {
                let (base, cover) = (language.house(base), language.house(cover));
                say!(language, link::locked, digit, base, cover, then)
            }
            Self::NakedPair(Pair { house, cells, digits }) => {
                let (cells, digits) = (language.and(cells), language.and(digits));
                say!(language, link::naked_pair, cells, digits, house = language.house(house), then)
            }
            Self::HiddenPair(Pair { house, cells, digits }) => {
                let (cells, digits) = (language.and(cells), language.and(digits));
                say!(
                    language,
                    link::hidden_pair,
                    cells,
                    digits,
                    house = language.house(house),
                    then
                )
            }
            Self::XWing { digit, base, cover } => {
                let (base, cover) = (language.houses(base), language.houses(cover));
                say!(language, link::x_wing, digit, base, cover, then)
            }
        }
    }

    pub(super) fn marks(self) -> Marks {
        let marks = Marks::default();
        match self {
            Self::Locked { base, cover, .. } => {
                marks.houses([cover], Role::Cover).houses([base], Role::Base)
            }
            Self::NakedPair(pair) | Self::HiddenPair(pair) => {
                marks.houses([pair.house], Role::Area).cells(pair.cells, Role::Base)
            }
            Self::XWing { base, cover, .. } => {
                marks.houses(cover, Role::Cover).houses(base, Role::Base)
            }
        }
    }
}

fn locked(position: &Position) -> Vec<Pattern> {
    let mut found = Vec::new();
    for digit in position.digits() {
        let all = position.places(digit);
        for base in position.houses() {
            let places = all & base.cells();
            let covers =
                position.common_houses(places).filter(|cover| all & cover.cells() != places);
            found.extend(covers.map(|cover| Pattern::Locked { digit, base, cover }));
        }
    }
    found
}

fn hidden_pairs(position: &Position) -> Vec<Pattern> {
    let mut found = Vec::new();
    for house in position.houses() {
        let places = |digit| position.places(digit) & house.cells();
        let digits =
            position.digits().filter(|&digit| places(digit).len() == 2).collect::<DigitSet>();
        found.extend(matching(digits.iter(), places).map(|(both, cells)| {
            Pattern::HiddenPair(Pair { house, cells, digits: DigitSet::from_iter(both) })
        }));
    }
    found
}

fn naked_pairs(position: &Position) -> Vec<Pattern> {
    let digits = |cell| position.candidates(cell);
    let bivalue: CellSet =
        position.empty_cells().iter().filter(|&cell| digits(cell).len() == 2).collect();
    let pairs = position.houses().flat_map(|house| {
        matching((bivalue & house.cells()).iter(), digits).map(move |(both, digits)| {
            Pattern::NakedPair(Pair { house, cells: CellSet::from_iter(both), digits })
        })
    });
    pairs.collect()
}

fn x_wings(position: &Position) -> Vec<Pattern> {
    let mut found = Vec::new();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let rules = position.rules();
        let crossing = |cell: Cell| {
            if kind == HouseKind::Row { rules.column_of(cell) } else { rules.row_of(cell) }
        };
        for digit in position.digits() {
            let cover = |line: House| {
                let mut covers = (position.places(digit) & line.cells()).iter().map(crossing);
                Some([covers.next()?, covers.next()?]).filter(|_| covers.next().is_none())
            };
            let lines =
                rules.houses_of_kind(kind).iter().copied().filter(|&line| cover(line).is_some());
            found.extend(
                matching(lines, cover).filter_map(|(base, cover)| {
                    Some(Pattern::XWing { digit, base, cover: cover? })
                }),
            );
        }
    }
    found
}

/// Every two of `items` that have the same key, with that key.
fn matching<T: Copy, K: Copy + PartialEq>(
    mut items: impl Iterator<Item = T> + Clone,
    key: impl Fn(T) -> K + Copy,
) -> impl Iterator<Item = ([T; 2], K)> {
    std::iter::from_fn(move || {
        let first = items.next()?;
        let own = key(first);
        let alike = items.clone().filter(move |&second| key(second) == own);
        Some(alike.map(move |second| ([first, second], own)))
    })
    .flatten()
}
