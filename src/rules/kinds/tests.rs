//! Each drawn rule against a plain statement of it, and against nonsense.

use super::*;
use crate::board::{Cell, Digit, DigitSet, Grid, Notes, Size};
use crate::random::{Random, Seed};
use crate::rules::{Cause, Clue, Rules};
use crate::solve::testing::{Mix, guessed_rules, obeys};
use crate::text::Language;

/// A plain board and a finished grid.
fn finished(side: usize, random: &mut Random) -> Mix {
    Mix::new(Size::new(side).unwrap(), &[], random).unwrap()
}

fn is_broken(rules: &Rules, grid: &Grid) -> bool {
    !rules.flaws().is_empty() || !rules.breaches(grid).is_empty()
}

#[test]
fn a_finished_grid_breaks_a_clue_exactly_when_its_plain_statement_says_so() {
    let mut random = Random::new(Seed(1));
    let mixes: Vec<_> =
        [6, 9, 6, 12].repeat(10).into_iter().map(|side| finished(side, &mut random)).collect();
    for id in guessed_rules() {
        let mut obeyed = 0;
        for _ in 0..400 {
            // A ring is made up from a grid, and only another grid can break it.
            let at = random.below(mixes.len() - 4);
            let (clue, grid) = (mixes[at + 4].any_clue(id, &mut random), mixes[at].solution);
            let rules = Rules::new(grid.size(), [clue]);
            assert_eq!(!is_broken(&rules, &grid), obeys(&rules, &grid), "{rules:?} {grid}");
            if obeys(&rules, &grid) {
                obeyed += 1;
                keeps_the_truth(&rules, &grid, &mut random);
            }
        }
        assert!((1..390).contains(&obeyed), "{id} was obeyed {obeyed} times");
    }
}

/// Nothing that is declared rules out a digit of `solution`, however much else is open.
fn keeps_the_truth(rules: &Rules, solution: &Grid, random: &mut Random) {
    let size = solution.size();
    let part = solution.only(size.cells().iter().filter(|_| random.below(2) == 0).collect());
    assert!(!is_broken(rules, &part), "{rules:?} {part}");
    let mut open = Notes::from_fn(size, |cell| {
        let others = DigitSet::from_bits((random.bits() & random.bits()) as u16);
        (others & size.digits()).with(solution.get(cell).unwrap())
    });
    for (constraint, _) in rules.all_constraints() {
        assert_eq!(constraint.narrow(&mut open), Ok(()), "{rules:?} {solution}");
    }
    assert!(solution.placed().all(|it| open[it.cell].contains(it.digit)), "{rules:?} {solution}");
}

fn path(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
}

fn clue(id: &str, names: &str, values: &[u16]) -> Clue {
    Clue::new(from_id(id).unwrap(), path(names), values.iter().copied())
}

/// What is left of the cells of `clue` on an empty 9x9 board, once r1c1 is held to `first`.
fn narrowed(clue: Clue, first: &[u8]) -> String {
    let mut open = Notes::full(Size::NINE);
    open[Cell::FIRST] = first.iter().filter_map(|&digit| Digit::of(digit)).collect();
    for (constraint, _) in Rules::new(Size::NINE, [clue.clone()]).all_constraints() {
        constraint.narrow(&mut open).unwrap();
    }
    let written = |&cell: &Cell| open[cell].iter().map(Digit::to_char).collect::<String>();
    clue.cells().iter().map(written).collect::<Vec<_>>().join(" ")
}

#[test]
fn narrowing_finds_what_a_player_would() {
    let row = outside::ray(Size::NINE, Cell::FIRST, (0, 1));
    assert_eq!(
        narrowed(Sandwich::line(&row, 33), &[1]),
        "1 345678 345678 345678 345678 345678 345678 9 2"
    );
    assert_eq!(narrowed(clue("renban", "r1c1 r1c2 r1c3", &[]), &[1, 2]), "12 1234 1234");
    assert_eq!(narrowed(clue("between", "r1c1 r1c2 r1c3 r1c4", &[]), &[7]), "7 23456 23456 1234");
    assert_eq!(narrowed(clue("entropic", "r1c1 r1c2 r1c3 r1c4", &[]), &[5]), "5 123789 123789 456");
    assert_eq!(
        narrowed(clue("region-sum", "r1c1 r1c2 r1c3 r1c4", &[]), &[1]),
        "1 123456 123456 6789"
    );
    assert_eq!(narrowed(clue("quadruple", "r1c1 r1c2 r2c1 r2c2", &[2, 2, 3]), &[9]), "9 23 23 23");
}

/// The ids of the rules that two digits in r1c1 and r1c2 break.
fn broken_by(digits: [u8; 2], clues: &[Clue]) -> Vec<&'static str> {
    let rules = Rules::new(Size::NINE, clues.iter().cloned());
    let grid = format!("{:.<81}", format!("{}{}", digits[0], digits[1])).parse().unwrap();
    let ids = rules.breaches(&grid).into_iter().filter_map(|breach| match breach.cause {
        Cause::Clue(id) => Some(rules.clue(id).rule().id()),
        Cause::House(_) => None,
    });
    ids.collect()
}

#[test]
fn a_negative_rule_holds_only_where_there_is_no_mark() {
    let [white, black, x] =
        [&NonConsecutive as &dyn Rule, &KropkiNegative, &XvNegative].map(Clue::bare);
    let dot = |names, values| clue("kropki", names, values);
    assert_eq!(
        broken_by([1, 2], &[white.clone(), black.clone()]),
        ["non-consecutive", "kropki-negative"]
    );
    for either in [dot("r1c1 r1c2", &[0, 1]), dot("r1c1 r1c2", &[1, 2])] {
        assert_eq!(broken_by([1, 2], &[white.clone(), black.clone(), either]), [""; 0]);
    }
    // Only the ratios in use are barred.
    let thirds = [black, dot("r5c5 r5c6", &[1, 3])];
    assert_eq!(broken_by([2, 6], &[dot("r1c1 r1c2", &[1, 3])]), [""; 0]);
    assert_eq!(broken_by([2, 6], &[dot("r1c1 r1c2", &[0, 3])]), ["kropki"]);
    assert_eq!(broken_by([2, 4], &thirds), [""; 0]);
    assert_eq!(broken_by([2, 6], &thirds), ["kropki-negative"]);
    assert_eq!(broken_by([2, 3], std::slice::from_ref(&x)), ["xv-negative"]);
    assert_eq!(broken_by([4, 6], &[x, clue("xv", "r1c1 r1c2", &[10])]), [""; 0]);
}

#[test]
fn marked_neighbours_are_not_compared_and_a_digit_alone_can_break_a_line() {
    assert_eq!(broken_by([5, 6], &[clue("maximum", "r1c1", &[])]), ["maximum"]);
    assert_eq!(broken_by([5, 6], &["r1c1", "r1c2"].map(|it| clue("maximum", it, &[]))), [""; 0]);
    assert_eq!(broken_by([8, 1], &[clue("thermo", "r1c1 r2c1 r3c1", &[])]), ["thermo"]);
    assert_eq!(broken_by([5, 1], &[clue("whisper", "r1c1 r2c1", &[5])]), ["whisper"]);
}

#[test]
fn no_cells_or_values_make_a_rule_panic() {
    let mut random = Random::new(Seed(2));
    for (&rule, size) in ALL.iter().cycle().zip(Size::all().cycle()).take(2000) {
        let count = [0, 1, 2, 3, 4, size.get(), 40, 600][random.below(8)];
        let reach = [2, size.get(), 16][random.below(3)];
        let cells: Vec<_> =
            (0..count).map(|_| Cell::at(random.below(reach), random.below(reach))).collect();
        let values = [0, 1, 2, 4, 5, 17, 300, u16::MAX];
        let values: Vec<_> = (0..random.below(4)).map(|_| values[random.below(8)]).collect();
        let rules = Rules::new(size, [Clue::new(rule, cells, values)]);
        let grid = Grid::from_fn(size, |_| size.digit(random.below(2 * size.get()) as u8));
        rules.breaches(&grid);
        rules.backdrop();
        assert!(!rules.clues()[0].name(Language::ENGLISH).is_empty());
        assert!(rules.flaws().iter().all(|flaw| flaw.describe(Language::ENGLISH).ends_with('.')));
    }
}

#[test]
fn too_many_clues_are_refused() {
    let clues = (0..3000).map(|gap| clue("whisper", "r1c1 r1c2", &[gap]));
    let rules = Rules::new(Size::NINE, clues);
    assert!(rules.flaws()[0].describe(Language::ENGLISH).starts_with("A puzzle may have 2048"));

    // Each of these lines crosses between two boxes 79 times.
    let zigzag = |n: usize| {
        let ends = [Cell::at(n % 3, n / 3 % 3), Cell::at(n / 9 % 3, 3 + n / 27 % 3)];
        let cells = ends.into_iter().cycle().take(80).chain([Cell::at(8, n / 81)]);
        Clue::new(&region_sum::RegionSum, cells, [])
    };
    let rules = Rules::new(
        Size::NINE,
        (0..729).map(zigzag).chain(
            (0..729)
                .map(|n| Clue::new(&region_sum::RegionSum, zigzag(n).cells()[1..].to_vec(), [])),
        ),
    );
    assert!(rules.flaws()[0].describe(Language::ENGLISH).contains("may make 30000 sums"));
}

#[test]
fn what_fog_shows_of_any_rules_follows_from_them() {
    let (size, mut random) = (Size::new(6).unwrap(), Random::new(Seed(3)));
    for id in (0..5).flat_map(|_| guessed_rules()) {
        let mix = finished(size.get(), &mut random);
        let (grid, mut clues) = (mix.solution, mix.true_clues(id, &mut random));
        // Every mark is given, and every peak is marked, so the lack of one says something.
        for (one, other) in neighbours(size) {
            let [a, b] = [one, other].map(|cell| grid.get(cell).unwrap());
            let dot = [Dot::CONSECUTIVE, Dot::DOUBLE].into_iter().find(|dot| dot.joins(a, b));
            clues.extend(dot.map(|dot| Kropki::dot(one, other, dot)));
            clues.extend(Xv::between([one, other], [a, b]));
        }
        let peaks = size.cells().iter().filter(|&cell| grid.get(cell) > Digit::of(4));
        clues.extend(peaks.map(|cell| Clue::new(&extremes::Extreme::Maximum, [cell], [])));
        clues.extend(
            [&NonConsecutive as &dyn Rule, &KropkiNegative, &XvNegative, &Fog].map(Clue::bare),
        );
        let rules = Rules::new(size, clues);
        assert!(!is_broken(&rules, &grid), "{rules:?}");
        let lit = size.cells().iter().filter(|_| random.below(3) > 0).collect();
        assert!(!is_broken(&rules.in_sight(lit), &grid), "{rules:?} {lit:?}");
        assert_eq!(rules.in_sight(size.cells()).clues().len(), rules.clues().len());
    }
}
