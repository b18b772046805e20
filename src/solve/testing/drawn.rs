//! The rules that setters draw, said a second time, with ways to make up clues that a grid obeys.

use super::Mix;
use super::laws::{Clues, Guess, Law, View};
use crate::board::{Cell, CellSet};
use crate::random::Random;
use crate::rules::{Clue, kinds};

type Test = fn(&View, &Clue, &[u16]) -> bool;

/// Nothing is asked until the cells of the clue are full.
fn once_full(view: &View, clue: &Clue, test: Test) -> bool {
    view.full(clue.cells()).is_none_or(|digits| test(view, clue, &digits))
}

/// A law from a way to make up a clue that may or may not be true, and a test of its digits.
macro_rules! law {
    ($id:literal, $guess:expr, $test:expr) => {
        Law {
            id: $id,
            clues: Clues::Guessed($guess),
            allows: |view, clue| once_full(view, clue, $test),
        }
    };
}

pub(super) static LAWS: &[Law] = &[
    law!("thermo", line, |_, _, digits| digits.is_sorted_by(|a, b| a < b)),
    law!(
        "arrow",
        |it, random| {
            let (cells, _) = line(it, random);
            // A pill is read rightwards or downwards.
            let is_pill = random.below(3) == 0 && cells.first() < cells.get(1);
            (cells, vec![1 + u16::from(is_pill)])
        },
        |_, clue, digits| {
            let (bulb, shaft) = digits.split_at(clue.values()[0].into());
            bulb.iter().fold(0, |number, digit| 10 * number + digit) == total(shaft)
        }
    ),
    law!(
        "kropki",
        |it, random| (edge(it, random), [vec![0, 1], vec![1, 2]][random.below(2)].clone()),
        |_, clue, digits| {
            let (low, high) = (digits[0].min(digits[1]), digits[0].max(digits[1]));
            high == if clue.values()[0] == 0 {
                low + clue.values()[1]
            } else {
                low * clue.values()[1]
            }
        }
    ),
    Law {
        id: "kropki-negative",
        clues: Clues::TrueOf(|mix, _| {
            all_marked(["kropki-negative", "kropki"], mix, |a, b| {
                is_double(a, b).then(|| vec![1, 2])
            })
        }),
        allows: |view, _| none_unmarked("kropki", view, is_double),
    },
    law!(
        "xv",
        |it, random| (edge(it, random), vec![[5, 10][random.below(2)]]),
        |_, clue, digits| total(digits) == clue.values()[0]
    ),
    Law {
        id: "xv-negative",
        clues: Clues::TrueOf(|mix, _| {
            all_marked(["xv-negative", "xv"], mix, |a, b| is_lettered(a, b).then(|| vec![a + b]))
        }),
        allows: |view, _| none_unmarked("xv", view, is_lettered),
    },
    law!("sandwich", |it, random| outside(it, [(0, 1), (1, 0)], random), |view, clue, digits| {
        let mut parts = digits.split(|&digit| digit == 1 || usize::from(digit) == view.side());
        parts.nth(1).map(total) == Some(clue.values()[0])
    }),
    law!(
        "little-killer",
        |it, random| outside(it, [(1, 1), (1, -1)], random),
        |_, clue, digits| total(digits) == clue.values()[0]
    ),
    law!(
        "odd-even",
        |it, random| (vec![any_cell(it, random)], vec![random.below(2) as u16]),
        |_, clue, digits| digits[0] % 2 == clue.values()[0]
    ),
    law!("renban", line, |view, clue, digits| {
        view.differ(clue.cells())
            && digits
                .iter()
                .all(|a| digits.iter().all(|b| usize::from(a.abs_diff(*b)) < digits.len()))
    }),
    law!(
        "whisper",
        |it, random| (
            line(it, random).0,
            vec![(it.side().div_ceil(2) - random.below(4) / 3) as u16]
        ),
        |_, clue, digits| {
            digits.windows(2).all(|two| two[0].abs_diff(two[1]) >= clue.values()[0])
        }
    ),
    law!("palindrome", line, |_, _, digits| digits.iter().eq(digits.iter().rev())),
    law!("between", line, |_, _, digits| {
        let [one, ref inner @ .., other] = *digits else { return true };
        inner.iter().all(|&it| one.min(other) < it && it < one.max(other))
    }),
    law!("region-sum", line, |view, clue, _| {
        let regions = view.regions();
        let region = |cell: &Cell| regions.iter().position(|it| it.contains(cell));
        let stretches = clue.cells().chunk_by(|a, b| region(a) == region(b));
        let totals: Vec<_> =
            stretches.map(|cells| view.full(cells).as_deref().map(total)).collect();
        !regions.is_empty() && totals.iter().all(|it| *it == totals[0])
    }),
    law!("zipper", line, |_, _, digits| {
        let (count, half) = (digits.len(), digits.len() / 2);
        let wanted = total(&digits[(count - 1) / 2..=half]);
        (0..half).all(|n| digits[n] + digits[count - 1 - n] == wanted)
    }),
    law!("entropic", line, |view, _, digits| {
        let (side, outer) = (view.side() as u16, (view.side() as u16 + 1) / 3);
        take_turns(digits, |digit| u16::from(digit > outer) + u16::from(digit > side - outer))
    }),
    law!("modular", line, |_, _, digits| take_turns(digits, |digit| digit % 3)),
    Law { id: "minimum", clues: Clues::Guessed(mark), allows: is_extreme },
    Law { id: "maximum", clues: Clues::Guessed(mark), allows: is_extreme },
    law!("quadruple", ring, |_, clue, digits| {
        let times = |all: &[u16], digit| all.iter().filter(|&it| it == digit).count();
        clue.values().iter().all(|digit| times(digits, digit) >= times(clue.values(), digit))
    }),
    law!(
        "clone",
        |it, random| (vec![any_cell(it, random), any_cell(it, random)], vec![]),
        |_, _, digits| digits[0] == digits[1]
    ),
    law!("extra-region", line, |view, clue, _| view.differ(clue.cells())),
    law!(
        "candidates",
        |it, random| (
            vec![any_cell(it, random)],
            (1..=it.side() as u16).filter(|_| random.below(2) == 0).collect()
        ),
        |_, clue, digits| { clue.values().contains(&digits[0]) }
    ),
    // Fog hides clues and asks nothing.
    Law { id: "fog", clues: Clues::TrueOf(|_, _| Vec::new()), allows: |_, _| true },
];

fn total(digits: &[u16]) -> u16 {
    digits.iter().sum()
}

fn any_cell(view: &View, random: &mut Random) -> Cell {
    Cell::at(random.below(view.side()), random.below(view.side()))
}

fn mark(view: &View, random: &mut Random) -> Guess {
    (vec![any_cell(view, random)], Vec::new())
}

fn edge(view: &View, random: &mut Random) -> Vec<Cell> {
    let (along, across) = (random.below(view.side() - 1), random.below(view.side()));
    match random.below(2) {
        0 => vec![Cell::at(along, across), Cell::at(along + 1, across)],
        _ => vec![Cell::at(across, along), Cell::at(across, along + 1)],
    }
}

/// Three to six cells, each a king's move from the last.
fn line(view: &View, random: &mut Random) -> Guess {
    let (mut cells, length) = (vec![any_cell(view, random)], 3 + random.below(4));
    for tries in 0.. {
        if cells.len() == length || (tries > 40 && cells.len() > 2) {
            break;
        }
        let [down, across] = [0; 2].map(|_| random.below(3) as isize - 1);
        let next = view.grid.size().step(cells[cells.len() - 1], down, across);
        cells.extend(next.filter(|it| !cells.contains(it)));
    }
    (cells, Vec::new())
}

/// The cells in one of `headings` from the edge of the board, and any total.
fn outside(view: &View, headings: [(isize, isize); 2], random: &mut Random) -> Guess {
    let (size, (down, across)) = (view.grid.size(), headings[random.below(2)]);
    let ray = |from, sign: isize| {
        std::iter::successors(Some(from), move |&it| size.step(it, sign * down, sign * across))
    };
    let cells: Vec<_> = ray(ray(any_cell(view, random), -1).last().unwrap(), 1).collect();
    let total = random.below(cells.len() * (view.side() + 3) / 2);
    (cells, vec![total as u16])
}

fn ring(view: &View, random: &mut Random) -> Guess {
    let corner = Cell::at(random.below(view.side() - 1), random.below(view.side() - 1));
    let cells: Vec<_> = CellSet::rectangle(corner, 2, 2).iter().collect();
    let mut digits = view.full(&cells).unwrap();
    random.shuffle(&mut digits);
    digits.truncate(1 + random.below(4));
    (cells, digits)
}

fn take_turns(digits: &[u16], class: impl Fn(u16) -> u16) -> bool {
    (0..digits.len())
        .all(|n| digits[n + 1..].iter().take(2).all(|&it| class(it) != class(digits[n])))
}

fn is_extreme(view: &View, clue: &Clue) -> bool {
    let cell = clue.cells()[0];
    let is_marked =
        |other| view.rules.clues().iter().any(|it| it.is(clue.rule()) && it.cells() == [other]);
    view.grid.size().neighbours(cell).iter().filter(|&other| !is_marked(other)).all(|other| {
        let both = view.value(cell).zip(view.value(other));
        both.is_none_or(|(own, theirs)| (own < theirs) == (clue.rule().id() == "minimum"))
    })
}

fn is_double(one: u16, other: u16) -> bool {
    one == 2 * other || other == 2 * one
}

fn is_lettered(one: u16, other: u16) -> bool {
    [5, 10].contains(&(one + other))
}

fn none_unmarked(id: &str, view: &View, deserves: fn(u16, u16) -> bool) -> bool {
    let is_marked = |cells: [Cell; 2]| {
        view.rules.clues().iter().any(|it| it.rule().id() == id && it.cells() == cells)
    };
    view.all_pairs(&[(0, 1), (1, 0)], |cells, [a, b]| !deserves(a, b) || is_marked(cells))
}

/// A negative rule, and a clue of the positive one wherever two neighbours have `values` for it.
fn all_marked(ids: [&str; 2], mix: &Mix, values: fn(u16, u16) -> Option<Vec<u16>>) -> Vec<Clue> {
    let (view, size) = (View { rules: &mix.rules, grid: &mix.solution }, mix.solution.size());
    let [negative, positive] = ids.map(|id| kinds::from_id(id).unwrap());
    let pairs = size
        .cells()
        .iter()
        .flat_map(|one| size.neighbours(one).iter().map(move |other| [one, other]));
    let marks = pairs.filter_map(|[a, b]| {
        Some(Clue::new(positive, [a, b], values(view.value(a)?, view.value(b)?)?))
    });
    marks.chain([Clue::bare(negative)]).collect()
}
