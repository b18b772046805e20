//! Reads a step's English as a player would, and checks each fact that it cites against the
//! position. It knows the sentences and the rules of sudoku, and nothing of the searches.

use std::collections::BTreeSet;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Position, Step};
use crate::text::Language;

/// What stands in the gaps of a sentence, and the position that it speaks of.
struct Said<'a> {
    gaps: Vec<&'a str>,
    at: &'a Position,
}

type Check = fn(&Said<'_>) -> bool;

/// How a statement starts, with `_` for each gap, and what must hold for it to be true.
static FACTS: &[(&str, Check)] = &[
    ("The digit _ is missing from _.", |it| it.digits(0).is_subset(it.at.lacking(it.houses(1)[0]))),
    ("Only one cell of _ is empty, and the only digit missing there is _.", |it| {
        it.at.lacking(it.houses(0)[0]) == it.digits(1)
    }),
    ("In _, the _ can only go in _.", |it| it.is_confined(0, 1, 2)),
    ("In _, the _ is in _.", |it| it.is_confined(0, 1, 2)),
    ("In _, the _ must be in _, so", |it| it.is_confined(0, 1, 2)),
    ("In _ only _ can be _, so", |it| it.is_confined(0, 2, 1)),
    ("The _ of _ must be in _.", |it| it.is_confined(1, 0, 2)),
    ("Each of _ needs one _, and can only have it in _.", |it| it.is_confined(0, 1, 2)),
    ("_ can each only be _.", |it| it.has_only(0, 1)),
    ("Between them, _ have only the candidates _.", |it| it.has_only(0, 1)),
    ("Cell _ is _.", |it| it.has_only(0, 1)),
    ("Cell _ must be _.", |it| it.has_only(0, 1)),
    ("In _, _ only _, and need", |it| it.has_only(1, 2) && it.cells(1).is_subset(it.cells(0))),
    ("None of _ is a given.", |it| !it.cells(0).intersects(it.at.givens())),
    ("As _ sees _, th", |it| it.sees(0, 1)),
    ("_ each see _, so", |it| it.sees(0, 1)),
    ("If both were _, they would rule out _ and leave _ with no", |it| it.is_confined(2, 0, 1)),
    ("If _, then _: they share _.", |it| {
        it.rules_out(0, 1) && (it.cells(0) | it.cells(1)).is_subset(it.cells(2))
    }),
    ("If _, then _: they see each other.", |it| it.rules_out(0, 1)),
    ("If _, then _: a cell holds one digit.", |it| {
        it.rules_out(0, 1) && it.cells(0) == it.cells(1)
    }),
    ("If _, then _: it has no other candidate left.", |it| {
        it.supposing(0).digits_open_in(it.cells(1)).is_subset(it.digits(1))
    }),
    ("If _, then _: _ has no other place left for _.", |it| {
        (places(&it.supposing(0), it.digits(3)) & it.cells(2)).is_subset(it.cells(1))
    }),
    ("If _, then _ has no candidate left, which", |it| {
        it.supposing(0).digits_open_in(it.cells(1)).is_empty()
    }),
    ("If _, then _ has no place left for _, which", |it| {
        !places(&it.supposing(0), it.digits(2)).intersects(it.cells(1))
    }),
    ("If _, then _: the _ cells _ have only _ between them", |it| {
        it.has_only(3, 4) && it.digits(4).len() == it.cells(3).len() + 1
    }),
    ("If set _ lacks _, then it holds _: it has only _, and", |it| {
        it.has_only(0, 3) && it.digits(3).len() == it.cells(0).len() + 1
    }),
    ("If _, then set _ holds _: it loses _, and must use all of _.", |it| {
        it.at.digits_open_in(it.cells(1)) == it.digits(3) | it.digits(4)
            && it.digits(4).len() == it.cells(1).len()
    }),
    ("If _, then nothing is left for _, which has only _.", |it| {
        it.has_only(1, 2) && it.sees(0, 1) && it.digits(2).is_subset(it.digits(0))
    }),
    ("Every way to fill _ empties a cell like that. So _ cannot be _.", |it| {
        it.always_empties(false)
    }),
    (
        "As _ see each other they must differ, and every such way to fill them empties a cell like that. So _ cannot be _.",
        |it| {
            it.cells(0).iter().all(|cell| it.at.peers(cell).intersects(it.cells(0)))
                && it.always_empties(true)
        },
    ),
];

/// Checks steps, and keeps count of the statements that it has met.
#[derive(Default)]
pub(super) struct Checker(BTreeSet<&'static str>);

impl Checker {
    pub(super) fn untruths(&mut self, step: &Step, at: &Position) -> Vec<String> {
        let slides = [step.argument(at, Language::ENGLISH)].into_iter();
        let mut untruths = Vec::new();
        for slide in
            slides.chain(step.links(at, Language::ENGLISH)).filter(|_| at.rules().is_classic())
        {
            let text = slide.text;
            for start in text.match_indices(". ").map(|(at, _)| at + 2).chain([0]) {
                for &(form, holds) in FACTS {
                    let Some(gaps) = gaps(form, &text[start..]) else { continue };
                    self.0.insert(form);
                    untruths.extend(
                        (!holds(&Said { gaps, at }))
                            .then(|| format!("{}: `{form}` is false in {text}", at.grid())),
                    );
                }
            }
        }
        untruths
    }

    pub(super) fn never_said(&self) -> Vec<&'static str> {
        FACTS.iter().map(|&(form, _)| form).filter(|form| !self.0.contains(form)).collect()
    }
}

/// What stands in each gap, if `text` starts in this form. No gap runs into the next sentence.
fn gaps<'a>(form: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = form.split('_');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let gap = |part| {
        let (gap, after) = rest.split_once(part)?;
        rest = after;
        (!gap.contains('.')).then_some(gap)
    };
    parts.map(gap).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '/', ':', '('])
}

fn places(position: &Position, digits: DigitSet) -> CellSet {
    digits.iter().flat_map(|digit| position.places(digit)).collect()
}

impl Said<'_> {
    fn houses(&self, gap: usize) -> Vec<House> {
        let mut kind = None;
        let house = |word: &str| {
            kind = match word {
                "row" | "rows" => Some(HouseKind::Row),
                "column" | "columns" => Some(HouseKind::Column),
                "box" | "boxes" => Some(HouseKind::Block),
                _ => kind,
            };
            Some(self.at.rules().houses_of_kind(kind?)[word.parse::<usize>().ok()? - 1])
        };
        words(self.gaps[gap]).filter_map(house).collect()
    }

    /// The cells that a gap names, and those of its houses.
    fn cells(&self, gap: usize) -> CellSet {
        let in_houses = self.houses(gap).into_iter().flat_map(House::cells);
        words(self.gaps[gap]).filter_map(Cell::parse).chain(in_houses).collect()
    }

    fn digits(&self, gap: usize) -> DigitSet {
        words(self.gaps[gap]).filter_map(|word| Digit::of(word.parse().ok()?)).collect()
    }

    fn is_confined(&self, houses: usize, digits: usize, cells: usize) -> bool {
        let all = places(self.at, self.digits(digits)) & self.cells(houses);
        !all.is_empty() && all.is_subset(self.cells(cells))
    }

    fn has_only(&self, cells: usize, digits: usize) -> bool {
        self.at.digits_open_in(self.cells(cells)) == self.digits(digits)
    }

    fn sees(&self, one: usize, other: usize) -> bool {
        self.cells(other).is_subset(self.at.common_peers(self.cells(one)))
    }

    fn rules_out(&self, premise: usize, then: usize) -> bool {
        !places(&self.supposing(premise), self.digits(then)).intersects(self.cells(then))
    }

    /// The position without what the claims in a gap rule out at first sight.
    fn supposing(&self, gap: usize) -> Position {
        let (mut position, mut cells, mut holds) = (self.at.clone(), CellSet::EMPTY, true);
        for word in words(self.gaps[gap]) {
            cells |= Cell::parse(word).into_iter().collect();
            holds &= !matches!(word, "not" | "none");
            let Some(digit) = word.parse().ok().and_then(Digit::of) else { continue };
            let shut = if holds { self.at.common_peers(cells) } else { cells };
            shut.iter().for_each(|cell| position.eliminate(Candidate::new(cell, digit)));
            if let Some(cell) = cells.sole().filter(|_| holds) {
                let rivals = self.at.candidates(cell).without(digit).iter();
                rivals.for_each(|rival| position.eliminate(Candidate::new(cell, rival)));
            }
            (cells, holds) = (CellSet::EMPTY, true);
        }
        position
    }

    /// Whether, with the digit of gap 2 in the cell of gap 1, every filling of the cells of gap 0
    /// takes all the candidates of some cell that sees them all.
    fn always_empties(&self, must_differ: bool) -> bool {
        let (others, own, digit) = (self.cells(0), self.cells(1), self.digits(2));
        let mut fillings = vec![DigitSet::EMPTY];
        for cell in others {
            let shut = if self.at.peers(cell).intersects(own) { digit } else { DigitSet::EMPTY };
            let more = |&taken: &DigitSet| {
                let free = self.at.candidates(cell) - shut;
                (if must_differ { free - taken } else { free }).iter().map(move |it| taken.with(it))
            };
            fillings = fillings.iter().flat_map(more).collect();
        }
        let witnesses = self.at.common_peers(others | own) & self.at.empty_cells();
        let empties =
            |taken| witnesses.iter().any(|it| self.at.candidates(it).is_subset(taken | digit));
        fillings.into_iter().all(empties)
    }
}
