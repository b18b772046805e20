//! Making the bank again, after a change to a technique or to the order of hints:
//!
//! `cargo test --release --lib remake_the_practice_bank -- --ignored`
//!
//! It looks through the puzzles that the bank has, which keeps the rare finds, and some new ones.

use std::fmt::Write;
use std::path::Path;

use super::{Exercise, Subject, bank};
use crate::generate::Symmetry;
use crate::generate::dig::dig_each;
use crate::logic::{Cancel, Position, Rating, Technique};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::text::Language;

const PUZZLES_DUG: u64 = 4_000;
const PUZZLES_KEPT: usize = 4;
/// The example, and the others for exercises.
const POSITIONS_KEPT: usize = 5;
/// How many uses of each subject are weighed against each other.
const SHORTLIST: usize = 24;
/// How many positions are searched for a subject that hints seldom use.
const SEARCHED: usize = 4_000;
const HEADING: &str = "# Made by src/generate/practice/remake.rs\n";

/// A hint, and how many harder ones its puzzle has.
struct Use {
    exercise: Exercise,
    harder: usize,
}

#[test]
#[ignore = "takes minutes, and rewrites assets/practice"]
fn remake_the_practice_bank() {
    let subjects = subjects();
    let uses = survey(&subjects);
    let (mut positions, mut puzzles) = (HEADING.to_owned(), HEADING.to_owned());
    for subject in subjects {
        let mut own: Vec<_> = uses.iter().filter(|it| subject.is_in(&it.exercise.step)).collect();
        own.sort_by_key(|it| it.harder);
        own.dedup_by_key(|it| *it.exercise.puzzle.givens());
        for Use { exercise, .. } in own.iter().take(PUZZLES_KEPT) {
            writeln!(puzzles, "{} {}", subject.id(), exercise.puzzle.givens()).unwrap();
        }
        for Exercise { position, .. } in clearest(subject, &own, &uses) {
            writeln!(positions, "{} {}", subject.id(), bank::write_position(&position)).unwrap();
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/practice");
    std::fs::write(folder.join("positions.txt"), positions).unwrap();
    std::fs::write(folder.join("puzzles.txt"), puzzles).unwrap();
}

/// Every technique of the classic rules, and every type of one that has lessons by type.
fn subjects() -> Vec<Subject> {
    let classic = Technique::all().into_iter().filter(|it| it.is_classic()).map(Subject::of);
    let mut all: Vec<_> =
        classic.flat_map(|it| [vec![it], Subject::all_of(it.technique)].concat()).collect();
    all.dedup();
    all
}

/// The first hint of each kind in each puzzle.
fn survey(subjects: &[Subject]) -> Vec<Use> {
    let seeds: Vec<_> = (0..PUZZLES_DUG).map(Seed).collect();
    let dug = seeds.chunks(256).flat_map(|seeds| dig_each(seeds, Symmetry::Rotational, 0));
    let in_positions =
        subjects.iter().flat_map(|&it| bank::positions(it)).map(|(puzzle, _)| puzzle);
    let mut puzzles: Vec<Puzzle> =
        subjects.iter().flat_map(|&it| bank::puzzles(it)).chain(in_positions).chain(dug).collect();
    puzzles.sort_by_key(|puzzle| *puzzle.givens());
    puzzles.dedup();
    let mut uses = Vec::new();
    for puzzle in puzzles {
        let mut steps: Vec<_> = Position::new(&puzzle).walk(&puzzle, &Cancel::default()).collect();
        let ratings: Vec<_> = steps.iter().map(|(_, step)| step.technique.rating).collect();
        steps.sort_by_key(|(_, step)| (step.technique.id, step.type_number()));
        steps.dedup_by_key(|(_, step)| (step.technique.id, step.type_number()));
        uses.extend(steps.into_iter().map(|(position, step)| {
            let harder = ratings.iter().filter(|&&rating| rating > step.technique.rating).count();
            Use { exercise: Exercise { puzzle: puzzle.clone(), position, step }, harder }
        }));
    }
    uses
}

/// The plainest instances with the least to read, in positions that are still puzzles. Where hints
/// seldom use it, positions of about its own difficulty show it best.
fn clearest(subject: Subject, own: &[&Use], all: &[Use]) -> Vec<Exercise> {
    let hinted =
        own.iter().filter_map(|it| subject.hinted(&it.exercise.puzzle, &it.exercise.position));
    let mut found: Vec<_> = hinted.take(SHORTLIST).collect();
    if found.len() < POSITIONS_KEPT {
        let distance = |rating: Rating| rating.tenths().abs_diff(subject.technique.rating.tenths());
        let mut others: Vec<_> = all.iter().map(|it| &it.exercise).collect();
        others.sort_by_key(|other| distance(other.step.rating()));
        let others =
            others.into_iter().take(SEARCHED).map(|it| (it.puzzle.clone(), it.position.clone()));
        let is_new = |(_, at): &(Puzzle, Position)| found.iter().all(|it| it.position != *at);
        let more = others.chain(bank::positions(subject)).filter(is_new);
        let more = more.filter_map(|(puzzle, position)| subject.instance(puzzle, position));
        found.extend(more.take(POSITIONS_KEPT - found.len()).collect::<Vec<_>>());
    }
    assert!(!found.is_empty(), "{subject:?} applies nowhere");
    found.sort_by_cached_key(|Exercise { position, .. }| {
        let step = subject.steps(position, crate::logic::Want::One, &Cancel::default()).remove(0);
        let slides = [step.argument(position, Language::ENGLISH)].into_iter();
        let reading: usize =
            slides.chain(step.links(position, Language::ENGLISH)).map(|it| it.text.len()).sum();
        let is_variant = step.title(Language::ENGLISH) != subject.technique.name(Language::ENGLISH);
        (position.empty_cells().len() < 20, is_variant, step.rating(), reading)
    });
    found.truncate(POSITIONS_KEPT);
    found
}
