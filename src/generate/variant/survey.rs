//! Makes the bank of full grids, by searching for one for every mix of rules at every size.

use super::Dealer;
use super::grids::{Filler, fixed_rules};
use super::makers::MAKERS;
use crate::board::{DigitSet, Grid, Notes, Size};
use crate::cancel::Cancel;
use crate::random::{Random, Seed};
use crate::solve::{Budget, Solver};

/// A mix for which so many guesses find no grid is not dealt.
const GUESSES: u64 = 200_000;

#[test]
#[ignore = "it rewrites assets/bank/grids.tsv, and takes minutes"]
fn write_the_bank_of_grids() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/bank/grids.tsv");
    let sizes = Dealer::SIZES.into_iter().filter_map(Size::new);
    std::fs::write(path, sizes.map(lines).collect::<String>()).unwrap();
}

/// A line for each mix that has a grid and to which no rule can be added.
fn lines(size: Size) -> String {
    let shaping: Vec<_> = MAKERS.iter().filter(|maker| maker.shapes_the_grid()).collect();
    let members = |mix: usize| (0..shaping.len()).filter(move |n| mix >> n & 1 == 1);
    let mut grids: Vec<Option<Grid>> = Vec::new();
    for mix in 0..1 << shaping.len() {
        let dealer = Dealer { size, makers: members(mix).map(|n| shaping[n]).collect() };
        let has_hope = members(mix).all(|n| grids[mix ^ 1 << n].is_some());
        let grid = has_hope.then(|| find(&dealer, &grids)).flatten();
        grids.push(grid);
    }
    let is_largest =
        |&mix: &usize| (mix + 1..grids.len()).all(|it| it & mix != mix || grids[it].is_none());
    let line = |mix: usize| {
        let ids: Vec<_> = members(mix).map(|n| shaping[n].rule.id()).collect();
        Some(format!("{}\t{}\n", ids.join(","), grids[mix]?))
    };
    (0..grids.len()).filter(is_largest).filter_map(line).collect()
}

fn find(dealer: &Dealer, earlier: &[Option<Grid>]) -> Option<Grid> {
    let (rules, random) = (fixed_rules(dealer), &mut Random::new(Seed(1)));
    let mut open = Notes::full(dealer.size);
    if !rules.has_conflicts() {
        // The names of the digits do not matter, so the first row may as well be in order.
        rules
            .cells()
            .iter()
            .zip(rules.digits())
            .for_each(|(cell, it)| open[cell] = DigitSet::of(it));
    }
    let grid = earlier.iter().flatten().copied().find(|grid| rules.breaches(grid).is_empty());
    let grid = grid.or_else(|| {
        Solver::new(&rules).any_among(&open, random, &mut Budget::of(GUESSES)).ok()?
    })?;
    let mut filler = Filler { random, cancel: &Cancel::default() };
    let mut jigsaws = (0..10).filter_map(|_| {
        filler.jigsaw(dealer, crate::generate::Symmetry::Rotational, |_| Some(grid))
    });
    (!dealer.has_pieces() || (dealer.are_compatible() && jigsaws.nth(3).is_some())).then_some(grid)
}
