//! The general engine against the plain checker.

use super::*;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use crate::cancel::Cancel;
use crate::random::{Random, Seed};
use crate::rules::kinds::{AntiKnight, Killer, Windoku};
use crate::rules::{Clue, Declaration, Rule, Sum};
use crate::solve::testing::{Mix, for_each_mix, obeys, solutions};
use crate::solve::{Progress, Solver, count};

/// The usual engine, and some that do at once what few small searches would come to.
fn engines(rules: &Rules) -> [Engine; 3] {
    let eager = Schedule { before_deriving: 0, between_restarts: 3, ..Schedule::USUAL };
    let restless = Schedule {
        first_learning: 1,
        between_restarts: 1,
        between_samples: 2,
        between_reviews: 2,
        before_relearning: 2,
        ..eager
    };
    [Schedule::USUAL, eager, restless].map(|schedule| Engine { schedule, ..Engine::new(rules) })
}

fn assert_agrees(rules: &Rules, grid: &Grid) {
    const LIMIT: usize = 40;
    let expected = solutions(rules, grid, LIMIT);
    for engine in engines(rules) {
        let budget = &mut Budget::unlimited();
        let tally =
            engine.tally(&Notes::open_in(grid), LIMIT as u64, FirstTry::Any, budget).unwrap();
        assert_eq!(tally.count, expected.len() as u64, "{grid} under {rules:?}");
        for solution in tally.solutions() {
            assert!(obeys(rules, solution) && solution.only(grid.filled()) == *grid);
        }
        assert!(tally.solutions().windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn it_counts_what_the_plain_checker_counts() {
    for (cases, largest) in [(150, 9), (30, 16)] {
        for_each_mix(cases, largest, |mix, random| {
            let size = mix.rules.size();
            let mut grid = mix.with_blanks(20 + 2 * size.get(), random);
            assert_agrees(&mix.rules, &grid);
            // One digit that may well be wrong.
            let digit = Digit::from_index(random.below(size.get()));
            grid.set(size.nth_cell(random.below(size.area())), Some(digit));
            assert_agrees(&mix.rules, &grid);
        });
    }
}

/// The plain checker is too slow for grids that have many dead ends. But each of those has a
/// solution that must not be lost, and engines that search so differently must agree on the rest.
#[test]
fn learning_loses_no_solution_and_finds_none_twice() {
    for_each_mix(60, 8, |mix, random| {
        let size = mix.rules.size();
        let open = Notes::open_in(&mix.with_blanks(size.area() * 7 / 8, random));
        let mut counts = Vec::new();
        for (engine, limit) in engines(&mix.rules).iter().flat_map(|it| [(it, 2), (it, 30)]) {
            let Ok(tally) = engine.tally(&open, limit, FirstTry::Any, &mut Budget::of(3000)) else {
                continue;
            };
            assert!(tally.solutions().iter().all(|solution| obeys(&mix.rules, solution)));
            assert!(tally.solutions().windows(2).all(|pair| pair[0] != pair[1]));
            assert!(tally.count > 1 || tally.solutions() == [mix.solution], "{:?}", mix.rules);
            counts.push((tally.count, limit));
        }
        let most = counts.iter().map(|it| it.0).max().unwrap_or(0);
        assert!(counts.iter().all(|&(count, limit)| count == most.min(limit)), "{:?}", mix.rules);
    });
}

#[test]
fn cages_that_do_not_add_up_are_seen_through_at_once() {
    let Mix { rules, solution } = Mix::new(Size::NINE, &[], &mut Random::new(Seed(4))).unwrap();
    let cage = |first: Cell| {
        let cells = CellSet::rectangle(first, 3, 1);
        let digits: DigitSet = cells.iter().filter_map(|cell| solution.get(cell)).collect();
        Killer::cage(cells, Some(digits.total() + u16::from(first == Cell::at(6, 8))))
    };
    let rules = rules.with(rules.cells().iter().filter(|cell| cell.y() % 3 == 0).map(cage));
    let tally = Solver::new(&rules).tally(&Grid::empty(Size::NINE), 1, &mut Budget::of(300));
    assert_eq!(tally.map(|it| it.count), Ok(0));
}

#[test]
fn every_derived_fact_is_true_of_the_solution() {
    for_each_mix(150, 12, |Mix { rules, solution }, _| {
        let value = |cell| i32::from(solution.get(cell).unwrap().get());
        let sorted = |cells: CellSet| {
            let mut values: Vec<_> = cells.iter().map(value).collect();
            values.sort_unstable();
            values
        };
        let Facts { houses, alike, sums } = Facts::of(rules);
        for house in houses {
            assert!(sorted(house).into_iter().eq(1..=rules.size().get() as i32));
        }
        alike.into_iter().for_each(|[one, other]| assert_eq!(sorted(one), sorted(other)));
        for Sum { terms, total, .. } in sums {
            assert_eq!(
                terms.iter().map(|&(cell, weight)| weight * value(cell)).sum::<i32>(),
                total
            );
        }
    });
}

#[test]
fn a_windoku_has_more_houses_than_it_shows() {
    assert_eq!(Facts::of(&Rules::new(Size::NINE, [Clue::bare(&Windoku)])).houses.len(), 4);
}

/// A clue is a sum: its values are the total and then the weights, each plus [`Weighted::ZERO`].
struct Weighted;

impl Weighted {
    const ZERO: i32 = 5000;
}

impl Rule for Weighted {
    fn id(&self) -> &'static str {
        "weighted"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let mut values = clue.values().iter().map(|&value| i32::from(value) - Self::ZERO);
        let total = values.next().unwrap();
        let terms = clue.cells().iter().copied().zip(values).collect();
        board.sum(Sum { terms, total, is_cage: false });
    }
}

#[test]
fn sums_of_any_weights_keep_exactly_the_grids_that_make_them() {
    let mut random = Random::new(Seed(2));
    for (side, blanks) in [(4, 16), (6, 26), (9, 50), (12, 64)] {
        let mix = Mix::new(Size::new(side).unwrap(), &[], &mut random).unwrap();
        let grid = mix.with_blanks(blanks, &mut random);
        let all = solutions(&mix.rules, &grid, usize::MAX);
        for _ in 0..150 {
            let mut cells: Vec<_> =
                mix.rules.cells().iter().take(side * (2 + random.below(side))).collect();
            random.shuffle(&mut cells);
            cells.truncate(1 + random.below(4 * side));
            let choices = &[1, -1, 1, 2, -10, 0][..1 + random.below(6)];
            let weights: Vec<_> =
                cells.iter().map(|_| choices[random.below(choices.len())]).collect();
            let total = |grid: &Grid| -> i32 {
                let terms = cells.iter().zip(&weights);
                terms.map(|(&cell, weight)| weight * i32::from(grid.get(cell).unwrap().get())).sum()
            };
            let wanted = total(&all[random.below(all.len())]) + i32::from(random.below(8) == 0);
            let values = [wanted].into_iter().chain(weights.clone());
            let values = values.map(|value| (value + Weighted::ZERO) as u16);
            let rules = mix.rules.with([Clue::new(&Weighted, cells.clone(), values)]);
            let expected = all.iter().filter(|grid| total(grid) == wanted).count() as u64;
            for engine in engines(&rules) {
                let budget = &mut Budget::unlimited();
                let tally = engine.tally(&Notes::open_in(&grid), u64::MAX, FirstTry::Any, budget);
                assert_eq!(tally.unwrap().count, expected, "{grid} under {rules:?}");
            }
        }
    }
}

#[test]
fn well_known_counts_come_out() {
    let count_all = |rules: Rules| count(&rules, &Grid::empty(rules.size()), u64::MAX);
    let [four, five] = [4, 5].map(|side| Size::new(side).unwrap());
    assert_eq!(count_all(Rules::plain(four)), 288);
    // A prime size has no boxes, so these are the Latin squares of order five.
    assert_eq!(count_all(Rules::plain(five)), 161_280);
}

#[test]
fn more_checks_than_the_agenda_has_bits_are_all_kept() {
    let mix = Mix::new(Size::LARGEST, &[], &mut Random::new(Seed(3))).unwrap();
    let cage = |it: crate::board::Candidate| {
        Killer::cage(CellSet::of(it.cell), Some(it.digit.get().into()))
    };
    let rules = mix.rules.with(mix.solution.placed().map(cage));
    let tally = Solver::new(&rules).tally(&Grid::empty(Size::LARGEST), 2, &mut Budget::of(0));
    assert_eq!(tally.unwrap().solutions(), [mix.solution]);
}

#[test]
fn a_search_stops_when_told_and_shows_how_far_it_came() {
    let rules = Rules::new(Size::new(6).unwrap(), [Clue::bare(&AntiKnight)]);
    let (solver, grid) = (Solver::new(&rules), Grid::empty(rules.size()));
    let (cancel, progress) = (Cancel::default(), Progress::default());
    let mut budget = Budget::of(5000).reporting_to(&progress);
    assert_eq!(solver.tally(&grid, u64::MAX, &mut budget), Err(Stopped));
    assert_eq!(budget.left(), 0);
    assert!((1..99).contains(&progress.percent()), "{}", progress.percent());
    cancel.cancel();
    assert_eq!(
        solver.tally(&grid, 2, &mut Budget::unlimited().cancelled_by(&cancel)),
        Err(Stopped)
    );
}

#[test]
fn a_rival_is_another_solution_if_there_is_one() {
    for_each_mix(60, 9, |mix, random| {
        let (solver, budget) = (Solver::new(&mix.rules), &mut Budget::unlimited());
        let grid = mix.with_blanks(18 + 2 * mix.rules.size().get(), random);
        let rival = solver.rival(&Notes::open_in(&grid), &mix.solution, budget).unwrap();
        assert_eq!(rival.is_some(), solutions(&mix.rules, &grid, 2).len() == 2);
        assert!(rival.is_none_or(|it| it != mix.solution && obeys(&mix.rules, &it)));

        let mut open = Notes::open_in(&mix.givens(random));
        assert_eq!(solver.rival(&open, &mix.solution, budget), Ok(None));
        open[Cell::FIRST] = DigitSet::EMPTY;
        assert_eq!(solver.tally_among(&open, 1, budget).unwrap().count, 0);
    });
}
