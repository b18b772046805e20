//! Killer cages as newspapers print them, grown from single cells by taking out walls.

use super::attempt::{Attempt, Test};
use crate::board::{ByCell, Cell, CellSet, DigitSet, Grid, Size};
use crate::generate::Symmetry;
use crate::logic::Level;
use crate::order::Order as _;
use crate::random::Random;
use crate::rules::kinds::Killer;
use crate::rules::{Clue, Rules, combinations};
use crate::solve::Solver;

/// The cage of each cell.
#[derive(Clone)]
struct Cages {
    of: ByCell<CellSet>,
    solution: Grid,
    symmetry: Symmetry,
}

/// Two cells that share an edge.
type Wall = (Cell, Cell);

/// Covers the board with cages. From medium up they take the place of all the givens.
pub(super) fn lay(attempt: &mut Attempt, random: &mut Random) -> Option<()> {
    let (size, level, others) = (attempt.rules.size(), attempt.aim.level, attempt.rules.clone());
    let mut cages = Cages::singles(attempt.solution, attempt.aim.symmetry);
    let givens = if level == Level::Easy { attempt.solution } else { Grid::empty(size) };
    let try_cages = |attempt: &mut Attempt, cages: &Cages, test| {
        attempt.try_with(&Solver::new(&cages.with(&others)), givens, test)
    };
    // By level. A cage of nearly all the digits would say little.
    let largest = [4, 4, 5, 5, 6, 7][level as usize].min(size.get() * 3 / 4 + 1);

    // A cage of one cell is a given by another name.
    let mut walls = cages.walls(random);
    while let Some(joined) = cages.next(&mut walls, level, largest, |cages, (a, b)| {
        cages.of[a].len() == 1 || cages.of[b].len() == 1
    }) {
        if try_cages(attempt, &joined, Test::Unique) {
            cages = joined;
        }
    }
    if cages.all().filter(|cage| cage.len() == 1).count() > size.area() / 27 {
        return None;
    }
    if level != Level::Easy {
        attempt.rated()?;
    }

    // The mean size of a cage, in tenths of a cell, that a puzzle of this level should look to have.
    let mean = [24, 24, 26, 28, 30, 32][level as usize].min(size.get() * 4 + 5);
    let mut walls = cages.walls(random);
    let is_done = |attempt: &Attempt, cages: &Cages| {
        let has_mean = |mean| cages.all().count() * mean <= size.area() * 10;
        (has_mean(mean) && (level == Level::Easy || attempt.is_hard_enough()))
            || (size > Size::NINE && attempt.is_at_its_limit())
    };
    while !is_done(attempt, &cages)
        && let Some(joined) = cages.next(&mut walls, level, largest, |_, _| true)
    {
        if try_cages(attempt, &joined, Test::Rated) {
            cages = joined;
        }
    }
    Some(())
}

impl Cages {
    fn singles(solution: Grid, symmetry: Symmetry) -> Self {
        let mut of = ByCell::filled(CellSet::EMPTY);
        solution.size().cells().iter().for_each(|cell| of[cell] = CellSet::of(cell));
        Self { of, solution, symmetry }
    }

    fn all(&self) -> impl Iterator<Item = CellSet> {
        let leaders = self.solution.size().cells().iter();
        leaders.filter(|&cell| self.of[cell].first() == Some(cell)).map(|cell| self.of[cell])
    }

    fn digits(&self, cage: CellSet) -> DigitSet {
        cage.iter().filter_map(|cell| self.solution.get(cell)).collect()
    }

    fn with(&self, others: &Rules) -> Rules {
        let clue = |cage| -> Clue { Killer::cage(cage, Some(self.digits(cage).total())) };
        others.with(self.all().map(clue))
    }

    /// One wall of each pair of partners, each with a random price for taking it out.
    fn walls(&self, random: &mut Random) -> Vec<(Wall, usize)> {
        let size = self.solution.size();
        let from =
            |one| size.neighbours(one).iter().filter(move |&it| it > one).map(move |it| (one, it));
        let walls = size.cells().iter().flat_map(from).filter(|&wall| wall <= self.partner(wall));
        walls.map(|wall| (wall, random.below(100))).collect()
    }

    fn partner(&self, (one, other): Wall) -> Wall {
        let [one, other] = [one, other].map(|it| self.symmetry.partner(it, self.solution.size()));
        (one.min(other), one.max(other))
    }

    /// The cages without the cheapest of `walls` that can go, which is taken off the list.
    ///
    /// Small cages are joined first, which keeps the sizes even. The lower the level, the more a
    /// sum is preferred that few sets of digits make, since those are where a player starts.
    fn next(
        &self,
        walls: &mut Vec<(Wall, usize)>,
        level: Level,
        largest: usize,
        is_wanted: impl Fn(&Self, Wall) -> bool,
    ) -> Option<Self> {
        let joined = |(one, other): Wall| self.of[one] | self.of[other];
        walls.retain(|&(wall, _)| {
            let is_standing = self.of[wall.0] != self.of[wall.1];
            is_standing && joined(wall).len() <= largest && is_wanted(self, wall)
        });
        let vagueness = |wall| {
            let (digits, all) = (self.digits(joined(wall)), self.solution.size().digits());
            combinations(all, digits.len(), digits.total().into()).count()
        };
        let vagueness_price = [12, 20, 6, 0, 0, 0][level as usize];
        walls.order_by_cached_key(|&(wall, chance)| {
            let vague = if vagueness_price > 0 {
                vagueness(wall) + vagueness(self.partner(wall))
            } else {
                0
            };
            std::cmp::Reverse(chance + 45 * joined(wall).len() + vagueness_price * vague)
        });
        std::iter::from_fn(|| walls.pop()).find_map(|(wall, _)| self.without(wall, largest))
    }

    /// The cages without `wall` and its partner, unless one would be too large or repeat a digit.
    fn without(&self, wall: Wall, largest: usize) -> Option<Self> {
        let mut cages = self.clone();
        for (one, other) in [wall, self.partner(wall)] {
            let cage = cages.of[one] | cages.of[other];
            if cage.len() > largest || self.digits(cage).len() < cage.len() {
                return None;
            }
            cage.iter().for_each(|cell| cages.of[cell] = cage);
        }
        Some(cages)
    }
}
