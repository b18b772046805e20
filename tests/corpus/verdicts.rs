//! Grids that broke other programs, and the collections that solvers are timed on.

#[path = "../bench/speed/shuffle.rs"]
mod shuffle;

use ninefold::{Grid, Verdict, verdict};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{ninefold, path, table};

#[test]
fn awkward_grids_keep_their_verdict_in_any_shuffle() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let rows = table("verdicts.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let shuffles = (0..100).map(|_| shuffle::shuffled(&row[0], &mut random));
        for line in shuffles.chain([row[0].clone()]) {
            let found = match verdict(&line.parse::<Grid>().unwrap()) {
                Verdict::Unique(_) => "unique",
                Verdict::Multiple(..) => "multiple",
                Verdict::None => "none",
                Verdict::Clash => "clash",
            };
            assert_eq!(found, row[1], "{line}: {}", row[2]);
        }
    }
}

#[test]
fn every_puzzle_of_the_speed_sets_is_solved_or_found_ambiguous() {
    for name in ["easy", "17-clue", "top1465", "hardest", "multiple"] {
        let name = format!("speed/{name}.txt");
        let output = ninefold().arg("solve").arg(path(&name)).output().unwrap();
        let (puzzles, answers) = (table(&name), String::from_utf8(output.stdout).unwrap());
        assert_eq!(answers.lines().count(), puzzles.len());
        for (row, answer) in puzzles.iter().zip(answers.lines()) {
            if name.contains("multiple") {
                assert_eq!(answer, "multiple", "{}", row[0]);
                continue;
            }
            let solution = answer.parse().expect(&row[0]);
            assert_eq!(verdict(&solution), Verdict::Unique(solution));
            assert!(row[0].chars().zip(answer.chars()).all(|(a, b)| a == '.' || a == b));
        }
    }
}
