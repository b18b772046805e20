//! Full grids for a mix of rules.
//!
//! Some mixes have no grid, and others have so few that a search takes long to find one. So a
//! bank holds a grid for each mix that is dealt. `assets/bank/README.md` says how it is made.

use super::Dealer;
use super::makers::Source;
use super::pieces::Pieces;
use crate::board::{Cell, Digit, DigitSet, Grid, Notes};
use crate::cancel::Cancel;
use crate::generate::Symmetry;
use crate::random::Random;
use crate::rules::Rules;
use crate::solve::{Budget, Solver};

/// Each line has the ids of some rules, and a grid with boxes that obeys all but `jigsaw`.
pub(super) const BANK: &str = include_str!("../../../assets/bank/grids.tsv");

/// The banked grids that obey the rules of `dealer`. With none, it cannot be dealt.
pub(super) fn known(dealer: &Dealer) -> impl Iterator<Item = Grid> {
    let lines = BANK.lines().filter_map(|line| line.split_once('\t'));
    lines.filter_map(|(ids, grid)| {
        let mut needed = dealer.makers.iter().filter(|maker| maker.shapes_the_grid());
        let fits = grid.len() == dealer.size.area()
            && needed.all(|maker| ids.split(',').any(|id| id == maker.rule.id()));
        fits.then(|| grid.parse().ok()).flatten()
    })
}

/// The rules that every grid of `dealer` obeys, whatever its pieces.
pub(super) fn fixed_rules(dealer: &Dealer) -> Rules {
    let fixed = dealer.makers.iter().filter(|maker| matches!(maker.source, Source::Everywhere));
    Rules::new(dealer.size, fixed.filter_map(|maker| maker.rule.everywhere(dealer.size)).flatten())
}

/// A random full grid, and the rules that shape it.
pub(super) fn full(
    dealer: &Dealer,
    symmetry: Symmetry,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<(Rules, Grid)> {
    let mut filler = Filler { random, cancel };
    let rules = fixed_rules(dealer);
    let boxed = |filler: &mut Filler| {
        filler.fresh(&rules).or_else(|| {
            let known: Vec<_> = known(dealer).collect();
            let grid = *known.get(filler.random.below(known.len()))?;
            Some(filler.rearranged(&rules, grid))
        })
    };
    if dealer.has_pieces() {
        filler.jigsaw(dealer, symmetry, boxed)
    } else {
        boxed(&mut filler).map(|grid| (rules, grid))
    }
}

pub(super) struct Filler<'a> {
    pub(super) random: &'a mut Random,
    pub(super) cancel: &'a Cancel,
}

impl Filler<'_> {
    fn complete(&mut self, solver: &Solver, open: &Notes, guesses: usize) -> Option<Grid> {
        let mut budget = Budget::of(guesses as u64).cancelled_by(self.cancel);
        solver.any_among(open, self.random, &mut budget).ok()?
    }

    /// A grid found from nothing, if that is quick.
    fn fresh(&mut self, rules: &Rules) -> Option<Grid> {
        self.complete(&Solver::new(rules), &Notes::full(rules.size()), 4 * rules.size().area())
    }

    /// Pieces and a grid for them. `boxed` gives a grid that obeys the other rules, with boxes.
    pub(super) fn jigsaw(
        &mut self,
        dealer: &Dealer,
        symmetry: Symmetry,
        boxed: impl FnOnce(&mut Self) -> Option<Grid>,
    ) -> Option<(Rules, Grid)> {
        let others = fixed_rules(dealer);
        self.fresh_jigsaw(&others, symmetry).or_else(|| {
            let start = boxed(self)?;
            self.jigsaw_from(&others, start)
        })
    }

    /// Pieces first and then a grid for them, which gives the best shapes. On a large board,
    /// or with more rules, there is seldom one to be found.
    fn fresh_jigsaw(&mut self, others: &Rules, symmetry: Symmetry) -> Option<(Rules, Grid)> {
        let tries = match others.size().get() {
            ..=6 => 60,
            7..=9 => 4,
            _ => 0,
        };
        (0..tries).find_map(|_| {
            let mut pieces = Pieces::boxes(others.size());
            pieces.reshape(symmetry, self.random);
            let rules = pieces.are_irregular().then(|| pieces.under(others))?;
            self.fresh(&rules).map(|grid| (rules, grid))
        })
    }

    /// Changes the pieces to suit the grid and the grid to suit the pieces, by turns.
    fn jigsaw_from(&mut self, others: &Rules, mut grid: Grid) -> Option<(Rules, Grid)> {
        let mut pieces = Pieces::boxes(others.size());
        (0..8).find_map(|round| {
            pieces.reshape_around(&grid, self.random);
            let rules = pieces.under(others);
            grid = self.refilled(&rules, grid);
            // If the grid still obeyed the boxes, a player could use them.
            let is_ready =
                round >= 2 && pieces.are_irregular() && !others.breaches(&grid).is_empty();
            is_ready.then_some((rules, grid))
        })
    }

    /// Another grid for the same rules: `grid` turned, renamed and refilled, as far as they allow.
    fn rearranged(&mut self, rules: &Rules, mut grid: Grid) -> Grid {
        let (size, last) = (rules.size(), rules.size().get() - 1);
        let mut renamed: Vec<_> = size.digits().iter().collect();
        self.random.shuffle(&mut renamed);
        type Change<'a> = &'a dyn Fn(&Grid, Cell) -> Option<Digit>;
        let changes: [Change; 5] = [
            &|grid, cell| grid.get(Cell::at(cell.x(), cell.y())),
            &|grid, cell| grid.get(Cell::at(last - cell.y(), cell.x())),
            &|grid, cell| grid.get(Cell::at(cell.y(), last - cell.x())),
            &|grid, cell| grid.get(cell).map(|digit| Digit::from_index(last - digit.index())),
            &|grid, cell| grid.get(cell).map(|digit| renamed[digit.index()]),
        ];
        for (n, change) in changes.iter().enumerate() {
            let changed = Grid::from_fn(size, |cell| change(&grid, cell));
            if (n == 4 || self.random.below(2) == 0) && rules.breaches(&changed).is_empty() {
                grid = changed;
            }
        }
        self.refilled(rules, grid)
    }

    /// Takes out all of a few digits and puts them back by chance, several times over.
    fn refilled(&mut self, rules: &Rules, grid: Grid) -> Grid {
        let (solver, size) = (Solver::new(rules), rules.size());
        let mut digits: Vec<_> = size.digits().iter().collect();
        (0..size.get() / 2).fold(grid, |grid, _| {
            self.random.shuffle(&mut digits);
            let loose: DigitSet = digits.iter().copied().take(5).collect();
            let own = |cell| grid.get(cell).filter(|&digit| !loose.contains(digit));
            let open = Notes::from_fn(size, |cell| own(cell).map_or(loose, DigitSet::of));
            self.complete(&solver, &open, size.area()).unwrap_or(grid)
        })
    }
}
