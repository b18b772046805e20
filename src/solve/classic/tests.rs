//! Every engine against the others and against a plain backtracker.

use super::lanes::{self, Portable};
use super::{weighted, yields_to_singles};
use crate::board::{Cell, CellSet, ClassicGrid, Digit, DigitSet, Grid, Notes, Shuffle, Size};
use crate::random::{Random, Seed};
use crate::rules::Rules;
use crate::solve::*;

/// From Peter Norvig's essay "Solving Every Sudoku Puzzle": no clash, and no solution.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// Arto Inkala's puzzle of 2012.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn packed(grid: &Grid) -> ClassicGrid {
    ClassicGrid::of(grid).unwrap()
}

fn clashing(grid: &Grid) -> CellSet {
    Rules::classic().breaking(grid)
}

fn by_weights(grid: &Grid, limit: u64) -> Tally {
    weighted::tally(&packed(grid), limit).unpacked()
}

fn by_singles(grid: &Grid) -> bool {
    yields_to_singles(&packed(grid))
}

/// Counts by the rules alone, trying every digit in the cell where the fewest fit.
fn reference(grid: &Grid, limit: u64) -> u64 {
    fn explore(grid: &mut Grid, limit: u64) -> u64 {
        let fitting = |cell: Cell| {
            let mut seen = [false; 10];
            Rules::classic()
                .peers(cell)
                .iter()
                .for_each(|peer| seen[grid.get(peer).map_or(0, Digit::get) as usize] = true);
            Size::NINE.digits().iter().filter(move |digit| !seen[digit.get() as usize])
        };
        let empty = Size::NINE.cells().iter().filter(|&cell| grid.get(cell).is_none());
        let Some(cell) = empty.min_by_key(|&cell| fitting(cell).count()) else { return 1 };
        let mut found = 0;
        for digit in fitting(cell).collect::<Vec<_>>() {
            if found < limit {
                grid.set(cell, Some(digit));
                found += explore(grid, limit - found);
            }
        }
        grid.set(cell, None);
        found
    }
    if clashing(grid).is_empty() { explore(&mut grid.clone(), limit) } else { 0 }
}

/// Part of a full grid. With `spoilt`, one of the givens is changed at random.
fn random_grid(random: &mut Random, givens: usize, spoilt: bool) -> Grid {
    let full = Shuffle::any(random).grid(&solve(&Rules::classic(), &grid(INKALA)).unwrap());
    let mut cells: Vec<_> = Size::NINE.cells().iter().collect();
    random.shuffle(&mut cells);
    let mut grid = full.only(cells[..givens].iter().copied().collect());
    if spoilt {
        let fits =
            |&digit: &Digit| !grid.cells_of(digit).intersects(Rules::classic().peers(cells[0]));
        let mut digits: Vec<_> = Size::NINE.digits().iter().filter(fits).collect();
        digits.push(Digit::from_index(random.below(9)));
        grid.set(cells[0], Some(digits[random.below(digits.len())]));
    }
    grid
}

/// Unique, ambiguous, impossible, clashing, full and empty grids, mixed.
fn assortment(count: usize, seed: u64) -> Vec<Grid> {
    let mut random = Random::new(Seed(seed));
    let make = |n| {
        let givens = [0, 25, 28, 31, 35, 45, 81][random.below(7)];
        random_grid(&mut random, givens, n % 2 == 1)
    };
    (0..count).map(make).collect()
}

fn assert_solutions_are_right(grid: &Grid, tally: &Tally) {
    for solution in tally.solutions() {
        assert!(solution.is_full() && clashing(solution).is_empty(), "{grid} {solution}");
        assert_eq!(solution.only(grid.filled()), *grid);
    }
    if let [one, other] = tally.solutions() {
        assert_ne!(one, other);
    }
}

/// The tallies, on which both kernels must agree to the last digit.
fn by_both_kernels(grids: &[Grid], limit: u64) -> Vec<Tally> {
    let tallies = tally_each(&Rules::classic(), grids, limit);
    let portable = lanes::tally_each(&Portable, &Vec::from_iter(grids.iter().map(packed)), limit);
    assert_eq!(tallies, Vec::from_iter(portable.into_iter().map(Tally::unpacked)));
    assert_eq!(tallies.len(), grids.len());
    grids.iter().zip(&tallies).for_each(|(grid, tally)| assert_solutions_are_right(grid, tally));
    tallies
}

#[test]
fn every_engine_counts_as_the_reference_does() {
    let grids = assortment(250, 1);
    let counts: Vec<_> = grids.iter().map(|grid| reference(grid, 30)).collect();
    for limit in [1, 2, 30] {
        for ((grid, tally), count) in grids.iter().zip(by_both_kernels(&grids, limit)).zip(&counts)
        {
            assert_eq!(tally.count, limit.min(*count), "{grid}");
            let weighted = by_weights(grid, limit);
            assert_eq!(weighted.count, tally.count, "{grid}");
            assert_solutions_are_right(grid, &weighted);
        }
    }
    let kinds = grids.iter().map(|grid| std::mem::discriminant(&verdict(&Rules::classic(), grid)));
    assert_eq!(kinds.collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn a_batch_of_any_length_answers_as_each_grid_does_alone() {
    let grids = assortment(70, 2);
    let alone: Vec<_> = grids
        .iter()
        .map(|grid| (by_both_kernels(&[*grid], 1)[0], count(&Rules::classic(), grid, 3)))
        .collect();
    for length in [0, 1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 70] {
        let batch = &grids[70 - length..];
        let counts = by_both_kernels(batch, 3).into_iter().map(|tally| tally.count);
        let together: Vec<_> = by_both_kernels(batch, 1).into_iter().zip(counts).collect();
        assert_eq!(together, alone[70 - length..]);
    }
}

#[test]
fn sparse_grids_get_the_verdict_of_the_weighted_search() {
    let mut random = Random::new(Seed(3));
    let mut scattered = |n| {
        let mut grid = Grid::empty(Size::NINE);
        for _ in 0..n % 30 {
            let cell = Size::NINE.nth_cell(random.below(81));
            grid.set(cell, Some(Digit::from_index(random.below(9))));
            if !Rules::classic().clashing_with(&grid, cell).is_empty() {
                grid.set(cell, None);
            }
        }
        grid
    };
    let grids: Vec<_> = (0..300).map(&mut scattered).collect();
    for (grid, tally) in grids.iter().zip(by_both_kernels(&grids, 2)) {
        assert_eq!(tally.count, by_weights(grid, 2).count, "{grid}");
    }
}

#[test]
fn shuffles_of_hard_grids_keep_their_counts() {
    let mut random = Random::new(Seed(4));
    for (line, count) in [(IMPOSSIBLE, 0), (INKALA, 1)] {
        let grids = [(); 5].map(|()| Shuffle::any(&mut random).grid(&grid(line)));
        for limit in [1, 2] {
            assert!(by_both_kernels(&grids, limit).iter().all(|tally| tally.count == count));
        }
    }
}

#[test]
fn lanes_that_share_a_grid_count_each_solution_once() {
    let mut loosened = grid(INKALA);
    loosened.set(Cell::FIRST, None);
    let count = by_weights(&loosened, u64::MAX).count;
    assert!(count > 100);
    assert_eq!(by_both_kernels(&[loosened], u64::MAX)[0].count, count);
    assert_eq!(by_both_kernels(&[loosened], count - 1)[0].count, count - 1);
    assert_eq!(crate::solve::count(&Rules::classic(), &loosened, 0), 0);
}

#[test]
fn any_two_equal_givens_in_a_house_are_a_clash() {
    for peer in Rules::classic().peers(Cell::at(4, 3)) {
        let pair = CellSet::of(peer).with(Cell::at(4, 3));
        let grid = Grid::from_fn(Size::NINE, |cell| Digit::of(9).filter(|_| pair.contains(cell)));
        assert_eq!(verdict(&Rules::classic(), &grid), Verdict::Clash);
    }
}

#[test]
fn singles_finish_only_an_easy_puzzle() {
    let solution = solve(&Rules::classic(), &grid(INKALA)).unwrap();
    assert!(by_singles(&solution.without(solution.cells_of(Digit::from_index(0)))));
    assert!(!by_singles(&grid(INKALA)) && !by_singles(&grid(IMPOSSIBLE)));
}

#[test]
fn notes_narrow_the_solutions() {
    let solution = solve(&Rules::classic(), &grid(INKALA)).unwrap();
    let answer = |cell| DigitSet::of(solution.get(cell).unwrap());
    assert_eq!(
        verdict_among(
            &Rules::classic(),
            &Grid::empty(Size::NINE),
            &Notes::from_fn(Size::NINE, answer)
        ),
        Verdict::Unique(solution)
    );
    let mut open = Notes::from_fn(Size::NINE, |_| Size::NINE.digits());
    open[Cell::at(8, 8)] = Size::NINE.digits() - answer(Cell::at(8, 8));
    assert_eq!(verdict_among(&Rules::classic(), &grid(INKALA), &open), Verdict::None);
}

/// The grid after every event of a trace, each of which must be a legal move, and their number.
fn replay(start: &Grid) -> (Grid, usize) {
    let (mut grid, mut events) = (*start, 0);
    for event in Trace::new(&Rules::classic(), start) {
        match event {
            TraceEvent::Forced(placed) | TraceEvent::Guess(placed) => {
                assert_eq!(grid.get(placed.cell), None);
                grid.set(placed.cell, Some(placed.digit));
                assert!(Rules::classic().clashing_with(&grid, placed.cell).is_empty());
            }
            TraceEvent::Retreat { dead_end, undone } => {
                assert_eq!(grid.get(dead_end), None);
                assert!(!undone.is_empty() && undone.is_subset(grid.filled() - start.filled()));
                grid = grid.without(undone);
            }
        }
        events += 1;
    }
    (grid, events)
}

#[test]
fn a_trace_fills_the_grid_exactly_when_there_is_a_solution() {
    for grid in assortment(60, 5) {
        let end = replay(&grid).0;
        assert_eq!(
            end.is_full() && clashing(&end).is_empty(),
            solve(&Rules::classic(), &grid).is_some(),
            "{grid}"
        );
    }
}

#[test]
fn a_trace_of_a_hard_puzzle_is_short_enough_to_watch() {
    let (end, events) = replay(&grid(INKALA));
    assert_eq!(Some(end), solve(&Rules::classic(), &grid(INKALA)));
    assert!((100..10_000).contains(&events), "{events}");
}
