//! Every promise of the dealer, checked on what it makes.

use super::*;
use crate::board::{CellSet, Size};
use crate::cancel::Cancel;
use crate::generate::tests::has_symmetry;
use crate::generate::{Request, Symmetry};
use crate::logic::{Level, Rating, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::rules::kinds::{Jigsaw, Killer};
use crate::solve::count;
use crate::solve::testing::obeys;
use crate::text::Language;

pub(super) fn dealer(side: usize, ids: &str) -> Result<Dealer, Undealt> {
    Dealer::new(Size::new(side).unwrap(), ids.split(','))
}

/// A puzzle that is checked to be proper, of its kind and of its level.
pub(super) fn deal(dealer: &Dealer, level: Level, seed: u64) -> Puzzle {
    let cancel = Cancel::default();
    let (puzzle, claimed) = dealer.deal(level, Seed(seed), &cancel).unwrap();
    let rules = puzzle.rules();
    assert!(obeys(rules, puzzle.solution()) && count(rules, puzzle.givens(), 2) == 1, "{puzzle:?}");
    assert_eq!(rules.name(Language::ENGLISH), dealer.name(Language::ENGLISH));
    assert_eq!(rate_up_to(&puzzle, Rating::MAX, &cancel), Some(claimed), "{puzzle:?}");
    assert_eq!(claimed.rating.level(), level, "{dealer:?}");
    assert!(has_symmetry(&puzzle, Symmetry::Rotational));
    puzzle
}

fn is_connected(cells: CellSet) -> bool {
    cells.pieces().count() == 1
}

#[test]
fn every_rule_is_dealt_at_the_level_asked() {
    for (rule, level) in
        Dealer::rules().zip([Level::Medium, Level::Hard, Level::Easy].into_iter().cycle())
    {
        deal(&dealer(9, rule.id()).unwrap(), level, 1);
    }
    for ids in ["killer,diagonal", "jigsaw,killer", "anti-knight,anti-king,non-consecutive"] {
        deal(&dealer(9, ids).unwrap(), Level::Medium, 1);
    }
}

#[test]
fn every_size_is_dealt_and_a_small_one_at_every_level_that_it_offers() {
    let sixes =
        ["classic", "jigsaw", "killer", "anti-knight", "jigsaw,diagonal"].map(|ids| (6, ids));
    for (side, ids) in [(4, "classic"), (4, "killer")].into_iter().chain(sixes) {
        let dealer = dealer(side, ids).unwrap();
        dealer.levels().into_iter().for_each(|level| drop(deal(&dealer, level, 2)));
    }
    for (side, ids) in [(8, "diagonal"), (12, "jigsaw"), (16, "classic")] {
        deal(&dealer(side, ids).unwrap(), Level::Easy, 2);
    }
}

#[test]
fn a_killer_looks_like_a_newspaper_s() {
    for (seed, level) in (0..).zip([Level::Medium, Level::Medium, Level::Hard, Level::Expert]) {
        let puzzle = deal(&dealer(9, "killer").unwrap(), level, seed);
        let cages: Vec<_> = puzzle.rules().clues().iter().map(|clue| clue.cell_set()).collect();
        assert!(
            puzzle.rules().clues().iter().all(|clue| clue.is(&Killer) && clue.values().len() == 1)
        );
        assert!(puzzle.givens().filled().is_empty());
        assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), 81);
        assert!(cages.iter().all(|&cage| cage.len() <= 5 && is_connected(cage)));
        assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 3);
    }
}

#[test]
fn jigsaw_regions_are_pieces_and_the_boxes_are_no_help() {
    for (seed, (side, ids)) in
        (0..).zip([(9, "jigsaw"), (9, "jigsaw,anti-king"), (8, "jigsaw"), (12, "jigsaw")])
    {
        let puzzle = deal(&dealer(side, ids).unwrap(), Level::Easy, seed);
        let (size, rules) = (puzzle.rules().size(), puzzle.rules());
        let pieces: Vec<_> =
            rules.clues().iter().filter(|it| it.is(&Jigsaw)).map(|it| it.cell_set()).collect();
        assert!(pieces.len() == side && pieces.iter().all(|&piece| is_connected(piece)));
        let is_stripe =
            |line: CellSet| pieces.iter().any(|&piece| (piece & line).len() > side * 2 / 3);
        assert!(!rules.lines().iter().any(|line| is_stripe(line.cells())));
        assert!(size.boxes().filter(|it| pieces.contains(it)).count() <= 1);
        assert!(!obeys(&crate::rules::Rules::plain(size), puzzle.solution()));
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_alone() {
    let (dealer, request) = (dealer(6, "killer,jigsaw").unwrap(), Request::of_level(Level::Medium));
    let together = dealer.make_each(&request, &[Seed(1), Seed(2)]);
    assert_eq!(together[1], Ok(deal(&dealer, Level::Medium, 2)));
    assert_ne!(together[0], together[1]);
}

#[test]
fn no_given_of_a_minimal_variant_can_go() {
    let request = Request { level: None, technique: None, symmetry: Symmetry::None, minimal: true };
    let puzzle = dealer(6, "diagonal").unwrap().make_each(&request, &[Seed(1)]).remove(0).unwrap();
    for cell in puzzle.givens().filled() {
        assert_eq!(count(puzzle.rules(), &puzzle.givens().without(CellSet::of(cell)), 2), 2);
    }
}

#[test]
fn a_cancelled_deal_gives_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(dealer(16, "killer").unwrap().deal(Level::Expert, Seed(1), &cancel), None);
}

#[test]
fn what_cannot_be_dealt_is_refused_with_what_can() {
    let refusal = |side, ids| dealer(side, ids).unwrap_err().describe(Language::ENGLISH);
    assert_eq!(
        refusal(4, "killer,non-consecutive"),
        "Non-consecutive is not dealt at 4x4: ninefold has found no such puzzle. Try size 6, 8, 9, 12 or 16."
    );
    // The sizes on offer are those of all that was asked for, not just of the rules to blame.
    assert!(refusal(4, "jigsaw,non-consecutive").ends_with("Try size 6 or 8."));
    assert!(refusal(9, "jigsaw,diagonal,anti-knight").ends_with("puzzle. Leave one out."));
    assert!(refusal(6, "non-consecutive,odd-even").ends_with("try size 8, 9, 12 or 16."));
    assert!(
        refusal(9, "jigsaw,disjoint").starts_with("Jigsaw and Disjoint cannot be dealt together")
    );
    assert!(refusal(7, "killer").ends_with("4, 6, 8, 9, 12 and 16."));
    assert!(refusal(9, "latin").contains("killer, jigsaw"));
    assert_eq!(
        dealer(4, "classic")
            .unwrap()
            .offers(Level::Extreme)
            .unwrap_err()
            .describe(Language::ENGLISH),
        "4x4 is not dealt at level Extreme. It has only Easy."
    );
}

#[test]
fn every_banked_grid_obeys_its_rules() {
    let mut checked = 0;
    for (ids, grid) in grids::BANK.lines().map(|line| line.split_once('\t').unwrap()) {
        let dealer = dealer(grid.len().isqrt(), ids).unwrap();
        assert!(obeys(&grids::fixed_rules(&dealer), &grid.parse().unwrap()), "{ids}");
        checked += 1;
    }
    assert!(checked > Dealer::SIZES.len());
}
