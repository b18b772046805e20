use super::*;
use crate::board::{Cell, Shuffle};
use crate::random::{Random, Seed};

/// Puzzles from our generator, with the rating that Sukaku Explainer 1.18.1 gives them.
const RATED: &str = "\
8....4.9......31.532.....74..9.........6.5.2....2..7.6.9....2..6..5..8......7..13 1.2 hidden-single
8.....6...7....9...25.4.13....47....5.8.637...31.2.....84......3..9...45........6 1.5 hidden-single
.......23...34.1...8..7.46.5..1..24.6...8.3...24........6..3..81.37......4....... 1.7 direct-pointing
......6....2.83..99.7...3...5.81.....3...2.....89.6......7..5.3......7.2.41....6. 2.0 direct-hidden-pair
..96...8.1...7.9......8.1.33.65..8..4..2........9....1..5..6.......9..1.......3.2 2.3 naked-single
..........92..734.75...8.....3.7.........32.1...689..4.........67....9....5.6...2 2.5 direct-hidden-triple
..4....2.6....3.....38...719..671.4....5...12.6........45.2............73.7...... 2.6 pointing
..6.8....4.....5...7.....1......2..48.3........2...67..5..3..2..2..614.39....4..7 2.8 claiming
....7.4....43.....63.8.9.2.58.4.........3....4.371...6....9.5.1.....7....25.6..3. 3.0 naked-pair
......25...........35..2..8..4.2.8...92..5.1.7...83.6......8..6...53....9..4....7 3.2 x-wing
.....7.84..8..36..16..8..9.....4.....4......65...68....3......7.17.25.....5.....9 3.4 hidden-pair
29.6..7....785.2...1......6.5..3.19......5...8...6..3...6..25......973.....5..... 3.6 naked-triple
..3.1..9.6...9..24.74.......195.....3...2....2....981.......37.1...5394......2... 3.8 swordfish
.......3..3.69.1....4..1........83.5.8.......7.5..2...56..2......1.....42.3.8.7.. 4.0 skyscraper
8.9.5.3......3.....519..6..............7.1..27...6...3....1..8..7....9...6.49..2. 4.1 two-string-kite
.......1.9...267......5.6.27............62.8..45.3..618...4.....5.67..3..9....5.. 4.2 xy-wing
.....3.187...1..54.4..68.........5.....8....7..6.4...3..2.....1..42.....1...3..96 4.3 grouped-turbot-fish
...37.4.96.49...2.....4....9...6...1..5..3......82..3....6..2...2....8..81...7... 4.4 xyz-wing
...4.8...93......74.8.....53.6.19....7.6.....8..2....4...3.2.......5......5....92 4.5 unique-rectangle
......9.6..9.74....1......557...8.3.....2......26....1..1....5.3...9.....56...2.3 4.6 unique-loop
6.........7.49..8.3......17.918.43.......6...7...3.2.......3...4....5.....6...89. 5.4 three-strong-links
..1.5...2.9...1.5..5.6.....8....493....9.8..1....3...5..4.....7...2..4..26.3...8. 5.5 wxyz-wing
..89.6..4..4...56..6...3..71...5.3.8839........6....2..4.....5......87.3..3...... 5.6 wxyz-wing
..5...7...37.4...8..6...1...6...1.7....7.5.....248....1...........87.9..2....96.3 5.7 three-strong-links
.1.......74...1...8......63...5..62..2.4.3..9..8....4.3.....9.....8.7.....13.27.4 6.2 vwxyz-wing
....4..7.2.......9..37.9..6......6....65..1434..26..5..1.4.....64..8......8.3.5.. 6.4 vwxyz-wing
.7.6.8....8..4...7356..7...5.....4.3...1.37....9...1..26....54....5.2..1.......8. 6.6 uvwxyz-wing
.8..1..7.9.3.........5......7....62..1...65....23...9..3...5......2..859....8.41. 6.7 xy-chain
..67...5.....6...19....1...8.52.......2.5..7.3....7.1..6.9...8..4.....23..8...5.. 7.0 aic
..5.........76.9...4...58.67...51.......98.3.5..34.1...19.7..2..6......92.....4.. 7.2 aic";

fn rated() -> impl Iterator<Item = (Puzzle, &'static str)> {
    let lines = RATED.lines().filter_map(|line| line.split_once(' '));
    lines.map(|(givens, rest)| (Puzzle::classic(givens.parse().unwrap()).unwrap(), rest))
}

fn describe(puzzle: &Puzzle) -> String {
    let Difficulty { rating, hardest } =
        rate_up_to(puzzle, Rating::MAX, &Cancel::default()).unwrap();
    format!("{rating} {}", hardest.id)
}

#[test]
fn each_rung_gives_its_rating_however_the_puzzle_is_arranged() {
    let mut random = Random::new(Seed(1));
    for (puzzle, expected) in rated() {
        assert_eq!(describe(&puzzle), expected);
        for _ in 0..5 {
            let shuffled = Shuffle::any(&mut random).grid(puzzle.givens());
            assert_eq!(describe(&Puzzle::classic(shuffled).unwrap()), expected, "{shuffled}");
        }
    }
}

#[test]
fn a_ceiling_refuses_what_is_above_it_and_changes_nothing_else() {
    for (puzzle, _) in rated() {
        let rating = rate(&puzzle).unwrap();
        for ceiling in (0..80).map(Rating::new) {
            let capped = rate_up_to(&puzzle, ceiling, &Cancel::default()).map(|it| it.rating);
            assert_eq!(capped, (rating <= ceiling).then_some(rating), "{}", puzzle.givens());
        }
    }
}

#[test]
fn the_last_cell_of_a_line_comes_before_a_hidden_single_in_a_line() {
    let givens =
        "8....4.9......31.532.....74..9.........6.5.2....2..7.6.9....2..6..5..8......7..13";
    assert_eq!(describe(&Puzzle::classic(givens.parse().unwrap()).unwrap()), "1.2 hidden-single");
}

#[test]
fn a_full_grid_has_no_rating_and_one_blank_has_the_lowest() {
    let mut grid = *rated().next().unwrap().0.solution();
    assert_eq!(rate(&Puzzle::classic(grid).unwrap()), None);
    grid.set(Cell::FIRST, None);
    assert_eq!(describe(&Puzzle::classic(grid).unwrap()), "1.0 full-house");
}

#[test]
fn cancelled_work_gives_no_rating() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert!(rated().all(|(puzzle, _)| rate_up_to(&puzzle, Rating::MAX, &cancel).is_none()));
}
