//! Hints and ratings on published Killers and on setters' puzzles.

use std::collections::BTreeMap;
use std::io::Write;

use serde_json::Value;

use super::{ninefold, path, table};

/// What a command prints for a list of puzzles: a line for each.
fn answers<'a>(args: &[&str], puzzles: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    let count = puzzles.map(|puzzle| writeln!(input, "{puzzle}").unwrap()).count();
    let output = ninefold().args(args).arg(input.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned));
    assert_eq!(lines.len(), count);
    lines
}

/// The rating of the hardest step of a path, once every step has been held to `solution`.
fn hardest_step(path: &str, solution: &[u64]) -> f64 {
    let path: Value = serde_json::from_str(path).unwrap();
    let is_true = |candidate: &Value| {
        let (row, column) = candidate["cell"].as_str().unwrap()[1..].split_once('c').unwrap();
        let [row, column] = [row, column].map(|number| number.parse::<usize>().unwrap() - 1);
        candidate["digit"] == solution[row * solution.len().isqrt() + column]
    };
    let ratings = path["steps"].as_array().unwrap().iter().map(|step| {
        let [placed, gone] = ["place", "eliminate"].map(|key| step[key].as_array().unwrap());
        assert!(placed.iter().all(is_true) && !gone.iter().any(is_true), "{step}");
        if step["technique"] == "reveal" { f64::INFINITY } else { step["rating"].as_f64().unwrap() }
    });
    ratings.fold(0.0, f64::max)
}

/// Each line of the list of Killers, and what it holds.
fn killers() -> Vec<(String, Value)> {
    let list = std::fs::read_to_string(path("variants/killer-labelled.jsonl")).unwrap();
    list.lines().map(|line| (line.to_owned(), serde_json::from_str(line).unwrap())).collect()
}

fn publisher(killer: &Value) -> &str {
    killer["label"].as_str().unwrap().split_once(':').unwrap().0
}

#[test]
fn published_killers_below_the_assassin_class_are_explained_without_a_chain() {
    let mut killers = killers();
    killers.retain(|(_, killer)| publisher(killer) != "Assassin");
    let paths = answers(&["explain", "--json"], killers.iter().map(|it| it.0.as_str()));
    assert!(paths.len() > 200);
    for ((_, killer), path) in killers.iter().zip(paths) {
        let solution: Vec<u64> = serde_json::from_value(killer["solution"].clone()).unwrap();
        assert!(hardest_step(&path, &solution) < 7.0, "{}", killer["title"]);
    }
}

#[test]
fn ratings_rise_with_each_publishers_own() {
    let killers = killers();
    let lines = answers(&["rate"], killers.iter().map(|it| it.0.as_str()));
    let mut graded = BTreeMap::<_, Vec<[f64; 2]>>::new();
    for ((_, killer), line) in killers.iter().zip(lines) {
        let rating = line.split('\t').nth(1).unwrap().parse().unwrap();
        graded
            .entry(publisher(killer))
            .or_default()
            .push([killer["rank"].as_f64().unwrap(), rating]);
    }
    // Krazydad's books are all of one grade, and get only a little harder.
    for (publisher, least) in [("Beckmann", 0.98), ("van de Sand", 0.85), ("Krazydad", 0.6)] {
        let all = &graded[publisher];
        let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
        let told_apart = Vec::from_iter(pairs.filter(|(a, b)| a[0] < b[0] && a[1] != b[1]));
        let rising = told_apart.iter().filter(|(a, b)| a[1] < b[1]).count();
        println!("{publisher}: {rising} of {} pairs in the publisher's order", told_apart.len());
        assert!(rising as f64 >= least * told_apart.len() as f64 && rising > 0, "{publisher}");
    }
}

/// The setters' puzzles whose break-in no technique sees, and which so take long.
const SLOW: [&str; 10] = [
    "boundaries",
    "compression",
    "drop-bear",
    "eddies",
    "geometry-exam-5",
    "magic-5",
    "seventy",
    "split-decision",
    "these-two-equal-these-two",
    "unveil",
];

/// The rules that the list leaves unnamed, and ninefold knows.
const KNOWN_OTHERS: [&str; 2] = ["other:regionsum", "other:zipperline"];

/// The hardest step of each setter's puzzle with one solution that is, or is not, slow.
fn hardest_steps(is_slow: bool) -> Vec<f64> {
    let mut rows = table("variants/fpuzzles.tsv");
    rows.retain(|row| {
        let is_known = |rule: &str| !rule.starts_with("other:") || KNOWN_OTHERS.contains(&rule);
        row[4] == "unique" && row[3].split(',').all(is_known) && SLOW.contains(&&*row[0]) == is_slow
    });
    let paths = answers(&["explain", "--json"], rows.iter().map(|row| row[1].as_str()));
    let hardest = rows.iter().zip(paths).map(|(row, path)| {
        let solution: Vec<_> = match row[5].contains(',') {
            true => row[5].split(',').map(|number| number.parse().unwrap()).collect(),
            false => row[5].bytes().map(|digit| u64::from(digit - b'0')).collect(),
        };
        hardest_step(&path, &solution)
    });
    hardest.collect()
}

#[test]
fn setters_puzzles_are_explained_and_most_by_short_arguments() {
    let hardest = hardest_steps(false);
    let under = |rating: f64| hardest.iter().filter(|&&it| it < rating).count();
    let counts = [6.0, 7.5, 9.5, f64::INFINITY].map(under);
    println!("under 6.0, 7.5 and 9.5, and with no reveal: {counts:?}");
    assert!(counts.into_iter().zip([48, 68, 74, 82]).all(|(count, least)| count >= least));
}

#[test]
#[ignore = "takes minutes"]
fn no_step_is_false_in_the_slow_ones() {
    let hardest = hardest_steps(true);
    println!("hardest steps, infinite for a reveal: {hardest:?}");
    assert_eq!(hardest.len(), SLOW.len());
}
