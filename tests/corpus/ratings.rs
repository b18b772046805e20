//! Ratings against Sukaku Explainer's, and against our own for the same puzzle rearranged. Each is
//! held at the figure in `docs/ratings.md`.

#[allow(clippy::duplicate_mod, reason = "each check stands on its own")]
#[path = "../bench/speed/shuffle.rs"]
mod shuffle;

use std::io::Write;
use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{ninefold, table};

fn tenths(rating: &str) -> i32 {
    rating.replace('.', "").parse().unwrap()
}

/// Every `stride`th puzzle of the list whose rating, in tenths, is in `band`, and those ratings.
fn listed(band: Range<i32>, stride: usize) -> (Vec<String>, Vec<i32>) {
    let rows = table("rated.tsv").into_iter().map(|row| (row[0].clone(), tenths(&row[1])));
    rows.filter(|(_, rating)| band.contains(rating)).step_by(stride).unzip()
}

fn rate(puzzles: &[String]) -> Vec<i32> {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    writeln!(input, "{}", puzzles.join("\n")).unwrap();
    let output = ninefold().arg("rate").arg(input.path()).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let ratings: Vec<_> =
        lines.lines().map(|line| tenths(line.split('\t').nth(1).unwrap())).collect();
    assert!(output.status.success() && ratings.len() == puzzles.len() && !puzzles.is_empty());
    ratings
}

/// The percentage of ratings that differ by at most `slack` tenths.
fn agreement(what: &str, ours: &[i32], theirs: &[i32], slack: i32) -> f64 {
    let close = ours.iter().zip(theirs).filter(|&(a, b)| (a - b).abs() <= slack).count();
    let percent = 100.0 * close as f64 / ours.len() as f64;
    println!("{what}: {close} of {} within 0.{slack} ({percent:.2}%)", ours.len());
    percent
}

#[test]
fn ratings_under_5_are_equal() {
    for (name, band, least) in [("under 2.5", 0..25, 100.0), ("2.5 to 4.9", 25..50, 99.79)] {
        let (puzzles, theirs) = listed(band, 1);
        assert!(agreement(name, &rate(&puzzles), &theirs, 0) >= least);
    }
}

#[test]
fn ratings_from_5_are_mostly_equal() {
    let (puzzles, theirs) = listed(50..75, 1);
    assert!(agreement("5.0 to 7.4", &rate(&puzzles), &theirs, 0) >= 96.2);
}

#[test]
fn the_highest_ratings_are_close() {
    let (puzzles, theirs) = listed(75..i32::MAX, 2);
    let ours = rate(&puzzles);
    assert!(agreement("7.5 and up", &ours, &theirs, 0) >= 81.9);
    assert!(agreement("7.5 and up", &ours, &theirs, 2) >= 93.0);
}

#[test]
fn ratings_repeat_and_survive_rearrangement() {
    let puzzles = [listed(0..75, 1).0, listed(75..i32::MAX, 10).0].concat();
    let ours = rate(&puzzles);
    assert_eq!(rate(&puzzles), ours);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let others: Vec<_> =
        puzzles.iter().map(|puzzle| shuffle::shuffled(puzzle, &mut random)).collect();
    assert!(agreement("rearranged", &rate(&others), &ours, 0) >= 100.0);
}
