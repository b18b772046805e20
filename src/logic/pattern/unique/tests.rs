use super::*;
use crate::logic::Technique;
use crate::logic::pattern::testing::{all_steps, first_step};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::rules::Rules;

static ALL: [&Technique; 5] =
    [&UNIQUE_RECTANGLE, &UNIQUE_LOOP, &HIDDEN_RECTANGLE, &AVOIDABLE_RECTANGLE, &BUG];

static EXAMPLES: [(&Technique, &str); 6] = [
    (
        &UNIQUE_RECTANGLE,
        "13......7....4.96..96.....2.7.12..8.....5.....8.6..1..5.......4....37..1.2....39.",
    ),
    (
        &HIDDEN_RECTANGLE,
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8",
    ),
    (
        &UNIQUE_LOOP,
        "......9.6..9.74....1......557...8.3.....2......26....1..1....5.3...9.....56...2.3",
    ),
    (
        &UNIQUE_LOOP,
        ".5....8.9.829...57..1...2.....45.9..3.7.......2.....6.6...7.....4..316.....5.....",
    ),
    (&BUG, "39....2......19..6..4.3.....6..43..5..2....7.4.7.......8.9..1.3...2..7.......16.."),
    (&BUG, ".8...4.6.5......7..93.....1...1....2.6..4.1.5..2.6.....71.8..3...45....7....13..4"),
];

#[test]
fn nothing_is_found_unless_the_solution_is_known_to_be_the_only_one() {
    for (technique, givens) in EXAMPLES {
        let (_, proven) = first_step(technique, givens);
        let unproven = Position::unproven(&Rules::classic(), &givens.parse().unwrap());
        let position = unproven.advanced_to(proven.grid(), proven.notes());
        assert!(all_steps(technique, &position).is_empty(), "{technique:?}");
    }
}

/// A player may place true digits and strike false ones in any order, which leaves patterns
/// with candidates missing that no technique would have removed.
#[test]
fn steps_agree_with_the_solution_wherever_a_player_has_got_to() {
    let mut random = Random::new(Seed(1));
    let mut found = [0; 5];
    for (technique, givens) in EXAMPLES {
        let puzzle = Puzzle::classic(givens.parse().unwrap()).unwrap();
        let is_true = |it: &Candidate| puzzle.solution().get(it.cell) == Some(it.digit);
        for start in [Position::new(&puzzle), first_step(technique, givens).1] {
            for _ in 0..4 {
                let mut position = start.clone();
                let mut moves: Vec<_> =
                    start.open_in(start.empty_cells(), start.rules().digits()).collect();
                random.shuffle(&mut moves);
                for played in moves {
                    for (technique, count) in ALL.iter().zip(&mut found) {
                        for step in all_steps(technique, &position) {
                            assert!(step.placements().iter().all(is_true), "{step:?}");
                            assert!(!step.eliminations().iter().any(is_true), "{step:?}");
                            *count += 1;
                        }
                    }
                    if is_true(&played) {
                        position.place(played)
                    } else {
                        position.eliminate(played)
                    }
                }
            }
        }
    }
    assert!(found.iter().all(|&count| count > 0), "{found:?}");
}
