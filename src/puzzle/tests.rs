use super::Diagnosis;
use super::contradiction::{Contradiction, DeadEnd};
use super::impossibility::Argument;
use crate::board::{Cell, CellSet, Digit, Grid, Shuffle, Size};
use crate::random::{Random, Seed};
use crate::rules::Rules;
use crate::text::Language;

/// From Wikipedia's article on sudoku.
const PROPER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Peter Norvig's grid without a solution.
const NORVIG: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

fn count(grid: &Grid, limit: u64) -> u64 {
    crate::solve::count(&Rules::classic(), grid, limit)
}

fn changed(grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut changed = *grid;
    changed.set(cell, digit);
    changed
}

fn english(grid: &Grid) -> Vec<String> {
    Diagnosis::of(&Rules::classic(), grid).sentences(Language::ENGLISH)
}

/// Checks each step of the argument against the rules alone.
fn assert_sound(mut grid: Grid, Contradiction { forced, dead_end }: &Contradiction) {
    let places = |grid: &Grid, cells: CellSet, digit| -> CellSet {
        let open = Rules::classic().allowed(grid);
        cells.iter().filter(|&cell| open[cell].contains(digit)).collect()
    };
    for step in forced {
        let (cell, digit) = (step.placed.cell, step.placed.digit);
        match step.house {
            Some(house) => assert_eq!(places(&grid, house.cells(), digit).sole(), Some(cell)),
            None => assert_eq!(Rules::classic().allowed(&grid)[cell].sole(), Some(digit)),
        }
        grid.set(cell, Some(digit));
    }
    match *dead_end {
        DeadEnd::NoDigit(cell) => {
            assert!(grid.get(cell).is_none() && Rules::classic().allowed(&grid)[cell].is_empty());
        }
        DeadEnd::NoRoom { house, digits, cells } => {
            assert!(cells.len() < digits.len());
            for digit in digits {
                assert!(!grid.cells_of(digit).intersects(house.cells()));
                assert!(places(&grid, house.cells(), digit).is_subset(cells));
            }
        }
    }
}

/// Checks the argument, and says whether there is one.
fn assert_argued(core: Grid, argument: &Argument) -> bool {
    match argument {
        Argument::Direct(contradiction) => assert_sound(core, contradiction),
        Argument::Cases(cell, cases) => {
            assert!(cases.iter().map(|case| case.0).eq(Rules::classic().allowed(&core)[*cell]));
            for (digit, case) in cases {
                assert_sound(changed(&core, *cell, Some(*digit)), case);
            }
        }
        Argument::Totals(_) | Argument::Deep => return false,
    }
    true
}

#[test]
fn the_grid_that_tutorials_miscopy_is_argued_by_cases() {
    let miscopied =
        grid("3.65.84..52........87....31..3....2.9..8....5.5....6..13....25........74..52.63..");
    let Diagnosis::NoSolution(found, typos) = Diagnosis::of(&Rules::classic(), &miscopied) else {
        panic!("solved")
    };
    assert!(matches!(found.argument, Argument::Cases(..)));
    assert!(assert_argued(found.givens, &found.argument));
    assert!(typos.givens[0].makes_unique);
}

#[test]
fn a_mistyped_given_is_traced_to_a_minimal_set_and_found() {
    let mut random = Random::new(Seed(5));
    let mut argued = 0;
    for _ in 0..60 {
        let proper = Shuffle::any(&mut random).grid(&grid(PROPER));
        let given = proper.placed().nth(random.below(30)).unwrap();
        let fitting = Rules::classic().allowed(&changed(&proper, given.cell, None))[given.cell];
        let typed = fitting
            .without(given.digit)
            .first()
            .or(Size::NINE.digits().iter().find(|&d| d != given.digit));
        let broken = changed(&proper, given.cell, typed);
        if count(&broken, 1) > 0 {
            continue;
        }
        let diagnosis = Diagnosis::of(&Rules::classic(), &broken);
        let typos = &diagnosis.typos().unwrap().givens;
        assert!(typos.iter().any(|typo| (typo.cell, typo.meant) == (given.cell, given.digit)));
        assert!(typos.is_sorted_by_key(|typo| !typo.makes_unique));
        for typo in typos {
            let solutions = count(&changed(&broken, typo.cell, Some(typo.meant)), 2);
            assert_eq!(solutions, if typo.makes_unique { 1 } else { 2 });
        }
        let Diagnosis::NoSolution(impossibility, _) = &diagnosis else { continue };
        let core = broken.only(diagnosis.cells());
        assert_eq!(count(&core, 1), 0);
        assert!(core.filled().iter().all(|cell| count(&changed(&core, cell, None), 1) == 1));
        argued += usize::from(assert_argued(core, &impossibility.argument));
    }
    assert!(argued >= 20, "only {argued} grids were argued");
}

#[test]
fn the_givens_to_add_leave_one_solution_and_none_can_be_spared() {
    let mut random = Random::new(Seed(6));
    for kept in [0, 5, 12, 18, 21, 24] {
        let mut cells: Vec<_> = grid(PROPER).filled().iter().collect();
        random.shuffle(&mut cells);
        let sparse = grid(PROPER).only(cells.into_iter().take(kept).collect());
        let Diagnosis::Multiple(several) = Diagnosis::of(&Rules::classic(), &sparse) else {
            panic!("{sparse}")
        };
        let add =
            |grid, given: &crate::board::Candidate| changed(&grid, given.cell, Some(given.digit));
        let mended = several.additions.iter().fold(sparse, add);
        assert_eq!((mended.only(sparse.filled()), count(&mended, 2)), (sparse, 1));
        for given in &several.additions {
            assert_eq!(count(&changed(&mended, given.cell, None), 2), 2);
        }
    }
}

#[test]
fn a_cell_without_a_digit_is_named() {
    let sentences = english(&grid(
        &["1234.....", "......56.", ".........", "........7", "........8", "........9"].concat(),
    ));
    assert_eq!(sentences[0], "No solution, although no two givens clash.");
    assert_eq!(sentences[2], "With only those, no digit is left for r1c9.");
}

#[test]
fn digits_that_crowd_too_few_cells_are_named() {
    let sentences = english(&grid(NORVIG));
    let expected = "With only those, column 5 has only r8c5 and r9c5 left for 1, 5 and 6.";
    assert_eq!(sentences[2], expected);
}

#[test]
fn a_clash_is_told_once_with_every_house_it_breaks() {
    let sentences = english(&grid(&PROPER.replacen("53", "55", 1)));
    assert_eq!(sentences[1], "5 is repeated in row 1 and box 1, at r1c1 and r1c2.");
    assert!(sentences[2].starts_with("Likely typo: changing r1c2 from 5 to 3"), "{sentences:?}");
}

#[test]
fn a_deadly_rectangle_needs_one_more_given() {
    let open = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
    assert_eq!(
        english(&grid(open)),
        [
            "2 solutions.",
            "Two of them differ only at r4c6, r4c9, r5c6 and r5c9.",
            "Adding r4c6=1 would leave exactly one.",
        ]
    );
}
