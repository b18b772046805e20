//! Each rule said a second time, as plainly as can be, with a way to make up clues for it.

use super::Mix;
use crate::board::{Cell, CellSet, Grid, Size};
use crate::random::Random;
use crate::rules::kinds::{Jigsaw, Killer};
use crate::rules::{Clue, Rules};

pub(super) struct Law {
    pub(super) id: &'static str,
    pub(super) clues: Clues,
    /// Whether a grid can stand as far as one clue goes. It must be exact once the grid is full.
    /// Before that it may always say yes, but the sooner it says no, the quicker the tests.
    pub(super) allows: fn(&View, &Clue) -> bool,
}

#[derive(Clone, Copy)]
pub(super) enum Clues {
    /// Those of `Rule::everywhere`.
    Everywhere,
    /// Drawn before there is a solution.
    Layout(fn(Size, &mut Random) -> Vec<Clue>),
    /// Made to fit the solution.
    TrueOf(fn(&Mix, &mut Random) -> Vec<Clue>),
    /// One at a time and by chance, so that the solution may not obey it.
    Guessed(fn(&View, &mut Random) -> Guess),
}

/// The cells and values of a clue.
pub(super) type Guess = (Vec<Cell>, Vec<u16>);

pub(super) fn laws() -> impl Iterator<Item = &'static Law> {
    LAWS.iter().chain(super::drawn::LAWS)
}

pub(super) fn of(id: &str) -> &'static Law {
    laws().find(|law| law.id == id).expect("every rule has a law")
}

static LAWS: &[Law] = &[
    Law { id: "jigsaw", clues: Clues::Layout(pieces), allows: |it, clue| it.differ(clue.cells()) },
    Law { id: "latin", clues: Clues::Everywhere, allows: |_, _| true },
    Law {
        id: "killer",
        clues: Clues::TrueOf(cages),
        allows: |it, clue| {
            let total = it.full(clue.cells()).map(|values| values.iter().sum::<u16>());
            it.differ(clue.cells()) && total.zip(clue.values().first()).is_none_or(|(a, &b)| a == b)
        },
    },
    Law { id: "diagonal", clues: Clues::Everywhere, allows: |it, clue| it.differ(clue.cells()) },
    Law {
        id: "windoku",
        clues: Clues::Everywhere,
        allows: |it, _| {
            let (height, width) = it.box_shape();
            let starts = |length: usize| {
                (0..it.side()).filter(move |n| n % (length + 1) == 1 && n + length < it.side())
            };
            starts(height).all(|top| {
                starts(width).all(|left| {
                    let (rows, columns) = (top..top + height, left..left + width);
                    it.differ(&it.cells_where(|y, x| rows.contains(&y) && columns.contains(&x)))
                })
            })
        },
    },
    Law {
        id: "disjoint",
        clues: Clues::Everywhere,
        allows: |it, _| {
            let regions = it.regions();
            (0..it.side()).all(|n| it.differ(&regions.iter().map(|it| it[n]).collect::<Vec<_>>()))
        },
    },
    Law {
        id: "anti-knight",
        clues: Clues::Everywhere,
        allows: |it, _| it.all_pairs(&[(1, 2), (2, 1), (1, -2), (2, -1)], |_, [a, b]| a != b),
    },
    Law {
        id: "anti-king",
        clues: Clues::Everywhere,
        allows: |it, _| it.all_pairs(&[(1, 1), (1, -1)], |_, [a, b]| a != b),
    },
    Law {
        id: "non-consecutive",
        clues: Clues::Everywhere,
        allows: |it, _| it.all_pairs(&[(0, 1), (1, 0)], |_, [a, b]| a.abs_diff(b) != 1),
    },
];

/// A grid, full or not, as a law sees it.
pub(super) struct View<'a> {
    pub(super) rules: &'a Rules,
    pub(super) grid: &'a Grid,
}

impl View<'_> {
    pub(super) fn side(&self) -> usize {
        self.grid.size().get()
    }

    pub(super) fn value(&self, cell: Cell) -> Option<u16> {
        self.grid.get(cell).map(|digit| digit.get().into())
    }

    /// The values of `cells`, once they are all filled.
    pub(super) fn full(&self, cells: &[Cell]) -> Option<Vec<u16>> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    pub(super) fn differ(&self, cells: &[Cell]) -> bool {
        let mut seen = [false; 17];
        let mut values = cells.iter().filter_map(|&cell| self.value(cell));
        values.all(|value| !std::mem::replace(&mut seen[usize::from(value)], true))
    }

    pub(super) fn cells_where(&self, test: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
        self.grid.size().cells().iter().filter(|cell| test(cell.y(), cell.x())).collect()
    }

    /// Whether every two filled cells that lie one of `steps` apart pass `test`.
    pub(super) fn all_pairs(
        &self,
        steps: &[(isize, isize)],
        test: impl Fn([Cell; 2], [u16; 2]) -> bool,
    ) -> bool {
        self.grid.filled().iter().all(|one| {
            let others = steps.iter().filter_map(|&(y, x)| self.grid.size().step(one, y, x));
            others.into_iter().all(|other| {
                self.value(one)
                    .zip(self.value(other))
                    .is_none_or(|(a, b)| test([one, other], [a, b]))
            })
        })
    }

    fn box_shape(&self) -> (usize, usize) {
        let side = self.side();
        let height = (1..=side).filter(|n| side.is_multiple_of(*n) && n * n <= side).max().unwrap();
        (height, side / height)
    }

    /// The pieces of a jigsaw, or else the boxes if there are any.
    pub(super) fn regions(&self) -> Vec<Vec<Cell>> {
        let of = |id| self.rules.clues().iter().filter(move |clue| clue.rule().id() == id);
        let (height, width) = self.box_shape();
        if height == 1 || of("jigsaw").chain(of("latin")).next().is_some() {
            return of("jigsaw").map(|clue| clue.cells().to_vec()).collect();
        }
        (0..self.side())
            .map(|n| self.cells_where(|y, x| y / height * height + x / width == n))
            .collect()
    }
}

/// Boxes, or rows where there are none, with a few cells exchanged. They may come apart.
fn pieces(size: Size, random: &mut Random) -> Vec<Clue> {
    let rows = (0..size.get()).map(|y| CellSet::rectangle(Cell::at(y, 0), 1, size.get()));
    let mut pieces: Vec<_> = size.boxes().chain(rows).take(size.get()).collect();
    for _ in 0..size.get() / 2 + 1 {
        let from = random.below(pieces.len() - 1);
        let any = |n: usize| pieces[n].iter().nth(random.below(size.get()));
        let both: CellSet = [from, from + 1].into_iter().filter_map(any).collect();
        pieces[from..from + 2].iter_mut().for_each(|piece| *piece ^= both);
    }
    pieces.into_iter().map(Jigsaw::region).collect()
}

/// Cages over all of the board or over part of it, a few without their sums.
fn cages(Mix { solution, .. }: &Mix, random: &mut Random) -> Vec<Clue> {
    let size = solution.size();
    let (mut free, mut clues, has_gaps) = (size.cells(), Vec::new(), random.below(2) == 0);
    while let Some(first) = free.first() {
        let mut cage = CellSet::of(first);
        for _ in 0..1 + random.below(6) {
            let digits: Vec<_> = cage.iter().map(|cell| solution.get(cell)).collect();
            let near: CellSet = cage.iter().flat_map(|cell| size.neighbours(cell)).collect();
            let fit: Vec<_> =
                (near & free).iter().filter(|&it| !digits.contains(&solution.get(it))).collect();
            cage |= fit.get(random.below(fit.len())).into_iter().copied().collect();
        }
        free -= cage;
        let total = solution.only(cage).placed().map(|it| u16::from(it.digit.get())).sum();
        match if has_gaps { random.below(5) } else { 2 } {
            0 => {}
            1 => clues.push(Killer::cage(cage, None)),
            _ => clues.push(Killer::cage(cage, Some(total))),
        }
    }
    clues
}
