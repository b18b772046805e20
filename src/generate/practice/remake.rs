//! Making the bank again, after a change to a technique or to the order of hints:
//!
//! `cargo test --release --lib remake_the_practice_bank -- --ignored`

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use super::{Exercise, first_use, instance, shuffled};
use crate::generate::Symmetry;
use crate::generate::dig::dig_each;
use crate::logic::{Cancel, Position, Technique};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::text::Language;

const PUZZLES_DUG: u64 = 60_000;
const PUZZLES_KEPT: usize = 6;
/// How many uses of each technique are weighed against each other.
const SHORTLIST: usize = 150;
const HEADING: &str = "# Made by src/generate/practice/remake.rs\n";

/// A technique's first use in a puzzle, and how many harder steps the puzzle has.
struct Use {
    exercise: Exercise,
    harder: usize,
}

#[test]
#[ignore = "takes minutes, and rewrites assets/practice"]
fn remake_the_practice_bank() {
    let uses = survey();
    let (mut examples, mut puzzles) = (HEADING.to_owned(), HEADING.to_owned());
    for technique in Technique::all().into_iter().filter(|it| it.is_classic()) {
        let own = uses.get(technique.id).map_or(&[][..], Vec::as_slice);
        // Where hints never use it, positions of about its own difficulty show it best.
        let mut others: Vec<_> = uses.values().flatten().collect();
        others.sort_by_key(|other| {
            other.exercise.step.rating().tenths().abs_diff(technique.rating.tenths())
        });
        let example = clearest(technique, own.iter())
            .or_else(|| clearest(technique, others.into_iter()))
            .unwrap_or_else(|| panic!("{technique:?} applies nowhere"));
        writeln!(examples, "{} {}", technique.id, record(&example)).unwrap();
        for puzzle in best_puzzles(technique, own) {
            writeln!(puzzles, "{} {}", technique.id, puzzle.givens()).unwrap();
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/practice");
    std::fs::write(folder.join("examples.txt"), examples).unwrap();
    std::fs::write(folder.join("puzzles.txt"), puzzles).unwrap();
}

/// The uses of each technique in generated puzzles, those with the fewest harder steps first.
fn survey() -> BTreeMap<&'static str, Vec<Use>> {
    let seeds: Vec<_> = (0..PUZZLES_DUG).map(Seed).collect();
    let mut uses = BTreeMap::<_, Vec<Use>>::new();
    for puzzle in seeds.chunks(256).flat_map(|seeds| dig_each(seeds, Symmetry::Rotational, 0)) {
        let mut steps: Vec<_> = Position::new(&puzzle).walk(&puzzle, &Cancel::default()).collect();
        let ratings: Vec<_> = steps.iter().map(|(_, step)| step.technique.rating).collect();
        steps.sort_by_key(|(_, step)| step.technique.id);
        steps.dedup_by_key(|(_, step)| step.technique.id);
        for (position, step) in steps {
            let harder = ratings.iter().filter(|&&rating| rating > step.technique.rating).count();
            let list = uses.entry(step.technique.id).or_default();
            let place = list.partition_point(|other| other.harder <= harder);
            list.insert(
                place,
                Use { exercise: Exercise { puzzle: puzzle.clone(), position, step }, harder },
            );
            list.truncate(SHORTLIST);
        }
    }
    uses
}

/// The plainest instance with the least to read, in a position that is still a puzzle.
fn clearest<'a>(technique: &Technique, uses: impl Iterator<Item = &'a Use>) -> Option<Exercise> {
    let found = uses.filter_map(|Use { exercise, .. }| {
        instance(technique, exercise.puzzle.clone(), exercise.position.clone())
    });
    found.take(SHORTLIST).min_by_key(|Exercise { position, step, .. }| {
        let slides = [step.argument(position, Language::ENGLISH)].into_iter();
        let slides = slides.chain(step.links(position, Language::ENGLISH));
        let reading: usize = slides.map(|slide| slide.text.len()).sum();
        let is_variant = step.title(Language::ENGLISH) != technique.name(Language::ENGLISH);
        let empty = position.empty_cells().len();
        (empty < 20, is_variant, step.rating(), reading, empty)
    })
}

/// Of the puzzles with the fewest harder steps, those that keep the technique when shuffled.
fn best_puzzles(technique: &Technique, uses: &[Use]) -> Vec<Puzzle> {
    let mut random = Random::new(Seed(0));
    let mut best: Vec<_> = uses.iter().take(4 * PUZZLES_KEPT).collect();
    best.sort_by_cached_key(|Use { exercise, harder }| {
        let lost = |_: &u8| first_use(technique, shuffled(&exercise.puzzle, &mut random)).is_none();
        ((0..6).filter(lost).count() / 2, *harder)
    });
    best.iter().take(PUZZLES_KEPT).map(|found| found.exercise.puzzle.clone()).collect()
}

fn record(Exercise { puzzle, position, .. }: &Exercise) -> String {
    let mut line = format!("{} {}", puzzle.givens(), position.grid());
    let allowed = puzzle.rules().allowed(position.grid());
    for cell in position.empty_cells() {
        for digit in allowed[cell] - position.candidates(cell) {
            write!(line, " {digit}{cell}").unwrap();
        }
    }
    line
}
