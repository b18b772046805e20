//! Hints against HoDoKu's library of techniques, and whole paths on rated puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use ninefold::{Grid, Verdict, verdict};
use serde_json::Value;

use super::{ninefold, path, table};

/// A digit, a row and a column, as the library writes them: `547` is 5 in r4c7.
type Triple = [u8; 3];

/// A line of the library.
struct Case<'a> {
    line: &'a str,
    code: &'a str,
    must_be_absent: bool,
    grid: Grid,
    eliminations: BTreeSet<Triple>,
    placements: BTreeSet<Triple>,
}

impl<'a> Case<'a> {
    fn read(line: &'a str) -> Self {
        let fields: Vec<_> = line.split(':').collect();
        let triples = |n: usize| {
            let words = fields.get(n).into_iter().flat_map(|field| field.split_whitespace());
            words.map(|word| word.as_bytes().try_into().unwrap()).collect()
        };
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        Self {
            line,
            code,
            must_be_absent: variant == "x",
            grid: fields[3].replace('+', "").parse().unwrap(),
            eliminations: triples(5),
            placements: triples(6),
        }
    }

    fn steps(&self, technique: &str) -> Vec<Value> {
        let args = ["hint", self.line, "--technique", technique, "--all", "--json"];
        let output = ninefold().args(args).output().unwrap();
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    fn is_passed_by(&self, steps: &[Value]) -> bool {
        let made = |key| steps.iter().flat_map(|step| triples(step, key)).collect::<BTreeSet<_>>();
        if self.must_be_absent {
            return steps.is_empty();
        }
        self.eliminations.is_subset(&made("eliminate")) && self.placements.is_subset(&made("place"))
    }
}

fn triples(step: &Value, key: &str) -> Vec<Triple> {
    let triple = |candidate: &Value| {
        let cell = candidate["cell"].as_str().unwrap().as_bytes();
        [b'0' + candidate["digit"].as_u64().unwrap() as u8, cell[1], cell[3]]
    };
    step[key].as_array().unwrap().iter().map(triple).collect()
}

fn solution_of(grid: &Grid) -> Option<Vec<u8>> {
    let Verdict::Unique(solution) = verdict(grid) else { return None };
    Some(solution.to_string().into_bytes())
}

fn agrees(step: &Value, solution: &[u8]) -> bool {
    let is_true = |&[digit, row, column]: &Triple| {
        solution[usize::from((row - b'1') * 9 + column - b'1')] == digit
    };
    triples(step, "place").iter().all(is_true) && !triples(step, "eliminate").iter().any(is_true)
}

#[test]
fn the_library_cases_pass_and_no_step_is_unsound() {
    let ids: BTreeMap<_, _> =
        table("reglib-ids.tsv").into_iter().map(|row| (row[0].clone(), row[1].clone())).collect();
    let library = std::fs::read(path("reglib-1.3.txt")).unwrap();
    let library = String::from_utf8_lossy(&library);
    let cases: Vec<_> = library
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with(':'))
        .map(Case::read)
        .collect();
    let mut failed = BTreeMap::<_, Vec<_>>::new();
    for case in &cases {
        let steps = case.steps(&ids[case.code]);
        if let Some(solution) = solution_of(&case.grid) {
            let unsound = steps.iter().find(|step| !agrees(step, &solution));
            assert_eq!(unsound, None, "in {}", case.line);
        }
        if !case.is_passed_by(&steps) {
            failed.entry(case.code).or_default().push(case.line);
        }
    }
    for (code, lines) in &failed {
        println!("{code} {}: {} failed\n  {}", ids[*code], lines.len(), lines.join("\n  "));
    }
    let passed = cases.len() - failed.values().flatten().count();
    println!("{passed} of {} cases pass", cases.len());
    assert!(passed >= 1111);
}

/// Explains each puzzle of a rated list, and checks every step on the way.
fn explain_all(list: &str, check: impl Fn(f64, &Value)) {
    let rows = table(list);
    let mut input = tempfile::NamedTempFile::new().unwrap();
    rows.iter().for_each(|row| writeln!(input, "{}", row[0]).unwrap());
    let mut command = ninefold();
    let mut child = command
        .args(["explain", "--json"])
        .arg(input.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut paths = BufReader::new(child.stdout.take().unwrap()).lines();
    for row in &rows {
        let (puzzle, rating) = (&row[0], row[1].parse().unwrap());
        let path: Value = serde_json::from_str(&paths.next().unwrap().unwrap()).unwrap();
        let solution = solution_of(&puzzle.parse().unwrap()).unwrap();
        let mut placed = BTreeSet::new();
        for step in path["steps"].as_array().unwrap() {
            assert!(step["technique"] != "reveal" && agrees(step, &solution), "{puzzle}: {step}");
            check(rating, step);
            placed.extend(triples(step, "place"));
        }
        assert_eq!(placed.len(), puzzle.matches('.').count(), "{puzzle} is unfinished");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn rated_puzzles_are_explained_and_the_easier_ones_within_their_rating() {
    explain_all("rated.tsv", |rating, step| {
        let is_single = step["technique"].as_str().unwrap().ends_with("-single");
        let is_within = step["rating"].as_f64().unwrap() <= rating;
        assert!(rating > 3.8 || is_within || (is_single && rating > 1.5), "{rating}: {step}");
    });
}

#[test]
fn the_hardest_puzzles_are_explained() {
    explain_all("rated-hardest.tsv", |_, step| assert_ne!(step["text"], ""));
}

/// What the first release, which took every step that it came to, needed for the same puzzles.
const ELIMINATIONS_WITHOUT_ROUTES: usize = 4010;

#[test]
fn routes_need_at_most_three_fifths_of_the_eliminations() {
    let rows = table("rated.tsv").into_iter();
    let middling = rows.filter(|row| (3.0..7.45).contains(&row[1].parse::<f64>().unwrap()));
    let mut input = tempfile::NamedTempFile::new().unwrap();
    middling.step_by(10).for_each(|row| writeln!(input, "{}", row[0]).unwrap());
    let output = ninefold().args(["explain", "--json"]).arg(input.path()).output().unwrap();
    let paths: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    let steps = paths.iter().flat_map(|path| path["steps"].as_array().unwrap());
    let eliminations = steps.filter(|step| triples(step, "place").is_empty()).count();
    println!("{eliminations} steps that only eliminate");
    assert_eq!(paths.len(), 478, "these are not the puzzles that were counted");
    assert!(5 * eliminations <= 3 * ELIMINATIONS_WITHOUT_ROUTES);
}
