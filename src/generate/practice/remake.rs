//! Making the bank again, after a change to a technique or to the order of hints:
//!
//! `cargo test --release --lib remake_the_practice_bank -- --ignored`
//!
//! It looks through the puzzles that the bank has, which keeps the rare finds, and some new ones.
//! `NINEFOLD_REMAKE=classic` or `variants` does only that half.

use std::fmt::Write;
use std::path::Path;

use super::{Exercise, Subject, bank};
use crate::board::Size;
use crate::generate::dig::dig_each;
use crate::generate::{Dealer, Request, Symmetry};
use crate::logic::{Cancel, Level, Position, Rating, Technique, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::text::Language;

/// So many are dug and taken as they come, and so many more for the few that need a rectangle.
const PUZZLES_DUG: (u64, u64) = (500, 15_000);
const RECTANGLES: std::ops::RangeInclusive<Rating> = Rating::new(45)..=Rating::new(56);
/// The variants that are dealt, the best known first, with how many of each level.
const VARIANTS: [(&str, u64); 9] = [
    ("killer", 12),
    ("jigsaw", 5),
    ("anti-knight", 3),
    ("non-consecutive", 3),
    ("thermo", 2),
    ("arrow", 2),
    ("kropki", 2),
    ("renban", 2),
    ("sandwich", 2),
];
const PUZZLES_KEPT: usize = 4;
/// The example, and the others for exercises. A variant's cannot be rearranged, so it has more.
const POSITIONS_KEPT: (usize, usize) = (5, 9);
/// How many uses of each subject are weighed against each other.
const SHORTLIST: usize = 10;
/// How many positions are searched for a subject that hints seldom use.
const SEARCHED: usize = 800;
/// With more candidates than this on show, an example is hard to make out.
const MOST_NOTES: usize = 300;

const HEADING: &str = "# Made by src/generate/practice/remake.rs\n";

/// A hint, and how many harder ones its puzzle has.
struct Use {
    exercise: Exercise,
    harder: usize,
}

#[test]
#[ignore = "takes minutes, and rewrites assets/practice"]
fn remake_the_practice_bank() {
    let only = std::env::var("NINEFOLD_REMAKE").ok();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/practice");
    let paths = ["positions.txt", "puzzles.txt"].map(|name| folder.join(name));
    let before = paths.each_ref().map(|path| std::fs::read_to_string(path).unwrap());
    let (mut positions, mut puzzles) = (HEADING.to_owned(), HEADING.to_owned());
    for (half, is_classic) in [("classic", true), ("variants", false)] {
        let mut subjects = subjects();
        subjects.retain(|subject| subject.technique.is_classic() == is_classic);
        let uses = only.as_ref().is_none_or(|only| only == half).then(|| {
            survey(&subjects, if is_classic { classic_puzzles() } else { variant_puzzles() })
        });
        for subject in subjects {
            let kept = |file: &String| bank::records(file, subject).map(str::to_owned).collect();
            let records = uses.as_ref().map(|uses| choose(subject, uses));
            let records = records.unwrap_or_else(|| before.each_ref().map(kept));
            for (file, lines) in [&mut positions, &mut puzzles].into_iter().zip(records) {
                lines.iter().for_each(|line| writeln!(file, "{} {line}", subject.id()).unwrap());
            }
        }
    }
    std::fs::write(&paths[0], positions).unwrap();
    std::fs::write(&paths[1], puzzles).unwrap();
}

/// Every technique, and every type of one that has lessons by type.
pub(super) fn subjects() -> Vec<Subject> {
    let with_types =
        |technique| [vec![Subject::of(technique)], Subject::all_of(technique)].concat();
    let mut all: Vec<_> = Technique::all().into_iter().flat_map(with_types).collect();
    all.dedup();
    all
}

fn classic_puzzles() -> Vec<Puzzle> {
    let seeds: Vec<_> = (0..PUZZLES_DUG.1).map(Seed).collect();
    let dug = seeds.chunks(256).flat_map(|seeds| dig_each(seeds, Symmetry::Rotational, 0));
    let is_wanted = |(n, puzzle): &(u64, Puzzle)| {
        let rated = || rate_up_to(puzzle, *RECTANGLES.end(), &Cancel::default());
        *n < PUZZLES_DUG.0 || rated().is_some_and(|it| RECTANGLES.contains(&it.rating))
    };
    let gentle = [Level::Easy, Level::Medium].map(Request::of_level).into_iter();
    let gentle = gentle.flat_map(|request| request.make_each(&seeds[..20])).flatten();
    gentle.chain((0..).zip(dug).filter(is_wanted).map(|(_, puzzle)| puzzle)).collect()
}

fn variant_puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for (rule, count) in VARIANTS {
        let dealer = Dealer::new(Size::NINE, [rule]).unwrap();
        for level in dealer.levels().into_iter().filter(|&level| level <= Level::Expert) {
            let seeds: Vec<_> = (0..count * (1 + level as u64) / 2).map(Seed).collect();
            puzzles
                .extend(dealer.make_each(&Request::of_level(level), &seeds).into_iter().flatten());
        }
    }
    puzzles
}

/// The place of a puzzle's kind among the [`VARIANTS`].
fn obscurity(puzzle: &Puzzle) -> Option<usize> {
    VARIANTS.iter().position(|&(id, _)| puzzle.rules().kinds().any(|rule| rule.id() == id))
}

/// The records of a subject's positions and of its puzzles, which are all of one kind.
fn choose(subject: Subject, uses: &[Use]) -> [Vec<String>; 2] {
    let mut own: Vec<_> = uses.iter().filter(|it| subject.is_in(&it.exercise.step)).collect();
    // Killers have their own techniques, so they are the last choice for showing any other.
    let has_sums = |it: &&Use| !it.exercise.puzzle.rules().sums().is_empty();
    let is_for_sums = own.iter().all(has_sums);
    own.sort_by_key(|it| (has_sums(it) != is_for_sums, obscurity(&it.exercise.puzzle), it.harder));
    let home = own.first().map(|it| obscurity(&it.exercise.puzzle));
    let at_home = own.iter().map(|it| &it.exercise.puzzle).filter(|it| Some(obscurity(it)) == home);
    let mut puzzles: Vec<_> = at_home.map(bank::write_puzzle).collect();
    puzzles.dedup();
    puzzles.truncate(PUZZLES_KEPT);
    let positions = clearest(subject, &own, uses).into_iter();
    [positions.map(|it| bank::write_position(&it.puzzle, &it.position)).collect(), puzzles]
}

/// The first hint of each kind in each puzzle, of the new ones and those that the bank has.
fn survey(subjects: &[Subject], new: Vec<Puzzle>) -> Vec<Use> {
    let in_positions =
        subjects.iter().flat_map(|&it| bank::positions(it)).map(|(puzzle, _)| puzzle);
    let mut puzzles: Vec<Puzzle> =
        subjects.iter().flat_map(|&it| bank::puzzles(it)).chain(in_positions).chain(new).collect();
    puzzles.sort_by_cached_key(bank::write_puzzle);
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
    let kept = if subject.technique.is_classic() { POSITIONS_KEPT.0 } else { POSITIONS_KEPT.1 };
    let own = own.iter().map(|it| &it.exercise);
    // What needs no notes is not to be shown with any.
    let (fair, noted): (Vec<_>, Vec<_>) =
        own.partition(|it| it.step.needs_candidates() || !it.position.has_eliminations());
    let own = if fair.len() < kept { [fair, noted].concat() } else { fair };
    let mut found: Vec<_> = own.iter().take(SHORTLIST).map(|&it| it.clone()).collect();
    if found.len() < kept {
        let distance = |rating: Rating| rating.tenths().abs_diff(subject.technique.rating.tenths());
        let mut others: Vec<_> = all.iter().map(|it| &it.exercise).collect();
        others.sort_by_key(|other| distance(other.step.rating()));
        let others = own.into_iter().chain(others.into_iter().take(SEARCHED));
        let more = others.map(|it| (it.puzzle.clone(), it.position.clone()));
        for (puzzle, position) in more.chain(bank::positions(subject)) {
            if found.len() < kept && found.iter().all(|it| it.puzzle != puzzle) {
                found.extend(subject.instance(puzzle, position));
            }
        }
    }
    println!("{}: {} positions", subject.id(), found.len());
    let home = found.first().map(|it| obscurity(&it.puzzle));
    found.sort_by_cached_key(|Exercise { puzzle, position, step }| {
        let slides = [step.argument(position, Language::ENGLISH)].into_iter();
        let reading: usize =
            slides.chain(step.links(position, Language::ENGLISH)).map(|it| it.text.len()).sum();
        let is_odd_form = subject.type_number.is_none()
            && step.title(Language::ENGLISH) != subject.technique.name(Language::ENGLISH);
        let is_abroad = Some(obscurity(puzzle)) != home;

        let is_crowded = step.needs_candidates() && position.candidate_count() > MOST_NOTES;
        (
            is_abroad,
            position.empty_cells().len() < 20,
            is_odd_form,
            is_crowded,
            step.rating(),
            reading,
        )
    });
    found.truncate(kept);
    found
}
