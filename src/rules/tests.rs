use super::kinds::*;
use super::*;
use crate::board::Digit;

fn cells(names: &str) -> CellSet {
    names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
}

fn with(rule: &dyn Rule) -> Rules {
    Rules::new(Size::NINE, rule.everywhere(Size::NINE).unwrap())
}

/// A grid of such entries as `r1c1=5`.
fn grid(entries: &str) -> Grid {
    let mut grid = Grid::empty(Size::NINE);
    for (cell, digit) in entries.split(' ').map(|entry| entry.split_once('=').unwrap()) {
        grid.set(Cell::parse(cell).unwrap(), Digit::of(digit.parse().unwrap()));
    }
    grid
}

#[test]
fn two_equal_digits_clash_exactly_when_a_rule_joins_their_cells() {
    type Joins = fn(Cell, Cell) -> bool;
    let extras: [(Rules, Joins); 6] = [
        (Rules::classic(), |_, _| false),
        (with(&Diagonal), |a, b| {
            [a, b].iter().all(|it| it.x() == it.y()) || [a, b].iter().all(|it| it.x() + it.y() == 8)
        }),
        (with(&Disjoint), |a, b| (a.y() % 3, a.x() % 3) == (b.y() % 3, b.x() % 3)),
        (with(&AntiKnight), |a, b| a.y().abs_diff(b.y()) * a.x().abs_diff(b.x()) == 2),
        (with(&AntiKing), |a, b| a.y().abs_diff(b.y()) * a.x().abs_diff(b.x()) == 1),
        (with(&Windoku), |a, b| {
            let is_inside = [a.y(), a.x(), b.y(), b.x()].iter().all(|line| line % 4 != 0);
            is_inside && (a.y() / 4, a.x() / 4) == (b.y() / 4, b.x() / 4)
        }),
    ];
    for (rules, joins) in extras {
        for (a, b) in rules.cells().iter().flat_map(|a| rules.cells().iter().map(move |b| (a, b))) {
            let pair = CellSet::of(a).with(b);
            let grid = Grid::from_fn(Size::NINE, |it| Digit::of(5).filter(|_| pair.contains(it)));
            let same_box = (a.y() / 3, a.x() / 3) == (b.y() / 3, b.x() / 3);
            let clash = a != b && (a.y() == b.y() || a.x() == b.x() || same_box || joins(a, b));
            assert_eq!(rules.sees(a, b), clash, "{rules:?} {pair:?}");
            assert_eq!(rules.breaking(&grid), if clash { pair } else { CellSet::EMPTY });
        }
    }
}

#[test]
fn a_neighbour_bars_the_digits_next_to_its_own() {
    let rules = with(&NonConsecutive);
    let allowed = rules.allowed(&grid("r1c1=5"));
    assert_eq!(format!("{:?}", allowed[Cell::at(0, 1)]), "{1, 2, 3, 7, 8, 9}");
    assert_eq!(allowed[Cell::at(1, 1)].len(), 8);
    assert_eq!(rules.breaking(&grid("r1c1=5 r2c1=4 r2c2=6")), cells("r1c1 r2c1"));
}

#[test]
fn a_cage_is_broken_once_it_cannot_make_its_sum() {
    let rules = Rules::new(Size::NINE, [Killer::cage(cells("r1c3 r1c4 r2c4"), Some(8))]);
    assert_eq!(rules.breaking(&grid("r1c3=5")), CellSet::EMPTY);
    assert_eq!(rules.breaking(&grid("r1c3=6")), cells("r1c3"));
    // The third cell would have to repeat the 3.
    assert_eq!(rules.breaking(&grid("r1c3=3 r1c4=2")), cells("r1c3 r1c4"));
}

#[test]
fn clues_that_make_no_sense_say_why() {
    let flaws = |clues: Vec<Clue>| -> Vec<String> {
        let rules = Rules::new(Size::new(6).unwrap(), clues);
        rules.flaws().iter().map(|flaw| flaw.describe(Language::ENGLISH)).collect()
    };
    let cage = |names, total| Killer::cage(cells(names), Some(total));
    assert_eq!(
        flaws(vec![cage("r1c1 r1c2", 12), cage("r1c2 r1c3", 5), cage("r6c6 r6c7", 5)]),
        [
            "Nothing fits the 12 cage at r1c1: 2 different digits make 3 to 11.",
            "Part of the 5 cage at r6c6 lies off the board."
        ]
    );
    assert_eq!(
        flaws(vec![Jigsaw::region(cells("r1c1 r1c2"))]),
        ["There are 2 cells in the region at r1c1, which needs 6."]
    );
}

#[test]
fn the_order_of_clues_does_not_matter() {
    let clues = [Diagonal::rising(Size::NINE), Killer::cage(cells("r1c1"), Some(4))];
    let rules = Rules::new(Size::NINE, clues.clone());
    assert_eq!(rules, Rules::new(Size::NINE, clues.into_iter().rev()));
    assert_eq!(rules.name(Language::ENGLISH), "Killer X");
}

#[test]
fn every_rule_has_a_name_and_a_summary() {
    for (rule, language) in ALL.iter().flat_map(|it| Language::all().map(move |tag| (it, tag))) {
        assert_ne!(rule.name(language), rule.id());
        assert!(!rule.summary(language).is_empty(), "{rule:?}");
    }
}
