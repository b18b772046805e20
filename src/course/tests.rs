use jiff::civil::{Date, date};
use jiff::{Timestamp, ToSpan};

use super::chapter::SYLLABUS;
use super::*;
use crate::board::{Candidate, CellSet};
use crate::coach::Review;
use crate::game::tests::{AIDS, enter, solve_all_but};
use crate::game::{Cause, Game, NoteKind};
use crate::logic::{Cancel, Role, Technique};
use crate::random::Seed;
use crate::text::Language;

const ENGLISH: Language = Language::ENGLISH;
const TODAY: Date = date(2026, 3, 18);

fn lesson(id: &str) -> Lesson {
    Lesson::from_id(id).unwrap()
}

fn exercise(id: &str) -> (Game, Drill) {
    let game = Game::new(lesson(id).exercise(Seed(1)).unwrap(), Timestamp::UNIX_EPOCH);
    let drill = Drill::of(&game, &Cancel::default()).unwrap();
    (game, drill)
}

fn verdict(drill: &Drill, game: &mut Game) -> Verdict {
    match drill.judge(game) {
        Judgement::Answered(verdict) => *verdict,
        other => panic!("{other:?} in {:?}", drill.lesson),
    }
}

fn toggle(game: &mut Game, note: Candidate) {
    game.toggle_note(NoteKind::Centre, CellSet::of(note.cell), note.digit);
}

/// Three right answers, and the whole puzzle won.
fn pass(progress: &mut Progress, lesson: Lesson, today: Date) {
    (0..3).for_each(|_| progress.answer(lesson, Grade::Right, today));
    let opening = progress.puzzle(lesson, Seed(1)).unwrap();
    progress.set(lesson, &opening.puzzle);
    let mut game = Game::new(opening, Timestamp::UNIX_EPOCH);
    solve_all_but(&mut game, 0, AIDS);
    assert_eq!(progress.finish(&game, today), Some(lesson));
}

#[test]
fn every_technique_has_one_lesson_and_each_rectangle_its_own() {
    let named = SYLLABUS.iter().flat_map(|(_, ids)| ids.split_whitespace());
    assert_eq!(named.filter(|id| Lesson::from_id(id).is_none()).collect::<Vec<_>>(), [""; 0]);
    for technique in Technique::all() {
        let is_own = |it: &Lesson| matches!(it, Lesson::Technique(it) if it.technique == technique);
        let wanted = if technique.id == "unique-rectangle" { 6 } else { 1 };
        assert_eq!(Lesson::all().filter(is_own).count(), wanted, "{technique:?}");
    }
    assert!(Lesson::all().all(|it| Lesson::from_id(&it.id()) == Some(it)));
    for language in Language::all() {
        assert!(Chapter::all().iter().all(|it| it.name(language) != it.id));
        assert!(
            Lesson::all().all(|it| !it.name(language).is_empty() && !it.idea(language).is_empty())
        );
    }
}

#[test]
fn every_lesson_has_an_example() {
    let lacking: Vec<_> = Lesson::all().filter(|it| it.example(ENGLISH).is_none()).collect();
    assert_eq!(lacking, []);
}

fn answer_exercises(is_wanted: impl Fn(&Technique) -> bool) {
    for lesson in Lesson::all() {
        if matches!(lesson, Lesson::Technique(subject) if is_wanted(subject.technique)) {
            let (mut game, drill) = exercise(&lesson.id());
            let step = &drill.answers[0];
            match step.placements().first() {
                Some(placed) => _ = game.enter(CellSet::of(placed.cell), placed.digit, AIDS),
                None => toggle(&mut game, step.eliminations()[0]),
            }
            let verdict = verdict(&drill, &mut game);
            assert_eq!((verdict.lesson, verdict.grade), (lesson, Grade::Right));
        }
    }
}

#[test]
fn the_exercises_of_the_easier_techniques_can_be_answered() {
    answer_exercises(|technique| technique.rating.tenths() <= 26);
}

#[test]
#[ignore = "takes a minute"]
fn the_exercise_of_every_technique_can_be_answered() {
    answer_exercises(|_| true);
}

#[test]
fn the_first_lessons_are_on_a_small_board_and_ask_about_one_cell() {
    for (id, side) in [("rules", 4), ("keys", 4), ("killer", 6), ("jigsaw", 6)] {
        let (mut game, drill) = exercise(id);
        let [(cell, _)] = drill.marks().cells[..] else { panic!("{id}") };
        assert_eq!(
            (game.size().get(), game.wrong_entries().len()),
            (side, usize::from(id == "keys"))
        );
        game.clear(CellSet::of(cell));
        assert!(matches!(drill.judge(&mut game), Judgement::Waiting), "{id}");
        let truth = game.puzzle().solution().get(cell).unwrap();
        game.enter(CellSet::of(cell), truth, AIDS);
        assert_eq!(verdict(&drill, &mut game).grade, Grade::Right);
    }
}

#[test]
fn notes_are_right_when_complete_and_wrong_at_the_first_that_cannot_be() {
    let (mut game, drill) = exercise("notes");
    let cell = drill.marks().cells[0].0;
    let open = game.position().candidates(cell);
    let seen = (game.rules().digits() - open).first().unwrap();
    toggle(&mut game, Candidate::new(cell, seen));
    let told = verdict(&drill, &mut game).explain(ENGLISH, &Cancel::default());
    assert!(told.pages[0].text.contains("already has one"), "{told:?}");
    for digit in open {
        assert!(matches!(drill.judge(&mut game), Judgement::Waiting));
        toggle(&mut game, Candidate::new(cell, digit));
    }
    assert_eq!(verdict(&drill, &mut game).grade, Grade::Right);
}

#[test]
fn a_wrong_answer_is_taken_back_and_told_why_with_the_right_one_marked() {
    let (mut game, drill) = exercise("hidden-single");
    let (before, right) = (game.sheet().clone(), drill.answers[0].placements()[0]);
    assert_eq!(drill.most_notes(), 0);
    let seen = (game.rules().digits() - game.position().candidates(right.cell)).first().unwrap();
    game.enter(CellSet::of(right.cell), seen, AIDS);
    let wrong = verdict(&drill, &mut game);
    let page = &wrong.explain(ENGLISH, &Cancel::default()).pages[0];
    assert_eq!((wrong.grade, game.sheet()), (Grade::Wrong, &before));
    assert!(page.text.starts_with(&format!("{} cannot be {seen}: ", right.cell)), "{}", page.text);
    assert!(page.marks.candidates.contains(&(right, Role::Placed)) && !page.marks.needs_candidates);
}

#[test]
fn a_note_that_is_entered_by_mistake_costs_nothing_and_a_hint_spoils_the_answer() {
    let (mut game, drill) = exercise("x-wing");
    let gone = drill.answers[0].eliminations()[0];
    game.enter(CellSet::of(gone.cell), gone.digit, AIDS);
    assert!(
        matches!(drill.judge(&mut game), Judgement::Entered)
            && game.grid().get(gone.cell).is_none()
    );
    game.note_aid(crate::game::Aid::Hint(None));
    toggle(&mut game, gone);
    assert_eq!(verdict(&drill, &mut game).grade, Grade::Helped);
}

#[test]
fn a_lesson_goes_from_its_example_through_exercises_to_its_puzzle() {
    let (mut progress, rules) = (Progress::default(), lesson("rules"));
    assert_eq!((progress.left_off(), progress.part(rules, TODAY)), (Some(rules), Part::Example));
    for grade in [Grade::Right, Grade::Wrong, Grade::Helped, Grade::Right] {
        progress.answer(rules, grade, TODAY);
        assert_eq!(progress.part(rules, TODAY), Part::Exercise);
    }
    progress.answer(rules, Grade::Right, TODAY);
    assert_eq!(progress.part(rules, TODAY), Part::Puzzle);

    let opening = progress.puzzle(rules, Seed(1)).unwrap();
    progress.set(rules, &opening.puzzle);
    assert_eq!(progress.puzzle(rules, Seed(2)), Some(opening.clone()));
    let mut game = Game::new(opening, Timestamp::UNIX_EPOCH);
    game.play(Cause::Solver, game.finishing());
    assert_eq!((progress.finish(&game, TODAY), progress.passed()), (Some(rules), 0));
    pass(&mut progress, rules, TODAY);
    assert_eq!((progress.passed(), progress.left_off()), (1, Some(lesson("keys"))));
}

#[test]
fn what_is_missed_comes_back_tomorrow_and_what_is_known_ever_more_seldom() {
    let (mut progress, rules, keys) = (Progress::default(), lesson("rules"), lesson("keys"));
    let day = |n: i32| TODAY + n.days();
    pass(&mut progress, rules, TODAY);
    progress.answer(keys, Grade::Wrong, TODAY);
    assert_eq!([0, 1, 7].map(|n| progress.due(day(n))), [vec![], vec![keys], vec![keys, rules]]);
    progress.answer(keys, Grade::Right, day(7));
    assert_eq!(
        (progress.next(day(7)), progress.part(rules, day(7))),
        (Some(rules), Part::Exercise)
    );
    progress.answer(rules, Grade::Wrong, day(7));
    assert_eq!(progress.due(day(7)), [rules]);
    progress.answer(rules, Grade::Right, day(7));
    assert_eq!([9, 10].map(|n| progress.due(day(n)).len()), [0, 1]);
    progress.answer(rules, Grade::Right, day(10));
    assert_eq!([18, 19].map(|n| progress.due(day(n)).len()), [0, 1]);
    assert_eq!(progress.left_off(), Some(keys));
}

#[test]
fn a_real_game_is_counted_once_and_brings_back_what_held_the_player_up() {
    let mut game = crate::game::tests::game();
    game.pass_time(std::time::Duration::from_secs(90));
    enter(&mut game, "r3c7", 5);
    game.note_aid(crate::game::Aid::Hint(Some("x-wing".to_owned())));
    solve_all_but(&mut game, 0, AIDS);
    let (mut progress, review) = (Progress::default(), Review::of(&game, &Cancel::default()));
    (0..2).for_each(|_| progress.count(&game, &review, TODAY));
    let single = progress.record(lesson("hidden-single"));
    assert!(single.used > 4 && single.stalled == 1, "{single:?}");
    assert_eq!(progress.due(TODAY), [lesson("x-wing")]);
}

#[test]
fn a_guess_by_someone_who_is_scanning_is_not_answered_with_a_chain() {
    let (mut game, drill) = exercise("hidden-single");
    let position = game.position();
    let cell = position.with_candidates(3).first().unwrap();
    let truth = game.puzzle().solution().get(cell).unwrap();
    game.enter(CellSet::of(cell), position.candidates(cell).without(truth).first().unwrap(), AIDS);
    let page = &verdict(&drill, &mut game).explain(ENGLISH, &Cancel::default()).pages[0];
    assert!(page.text.contains("nothing forces it") && !page.marks.needs_candidates, "{page:?}");
}

#[test]
fn a_rule_that_has_no_lesson_is_told_with_the_example_and_the_exercise() {
    let (game, drill) = exercise("neighbour-support");
    let rule = game.rules().kinds().next().unwrap().summary(ENGLISH);
    assert!(drill.task(ENGLISH).starts_with(rule));
    assert!(drill.lesson.example(ENGLISH).unwrap().pages.pop().unwrap().text.ends_with(rule));
    assert_eq!(lesson("last-cell").example(ENGLISH).unwrap().pages.len(), 1);
}
