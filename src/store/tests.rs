use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::game::tests::{AIDS, EASY, enter, opening, solve_all_but};
use crate::game::{Game, Outcome};
use crate::logic::Level;
use crate::text::Language;

fn home(folder: &TempDir) -> Home {
    Home::at(folder.path().to_owned())
}

fn easy() -> Choice {
    Choice::Puzzle(Box::new(opening(EASY)))
}

fn open(folder: &TempDir, choice: Choice) -> (Library, Game) {
    let mut library = Library::new(home(folder));
    let game = library.open(choice);
    library.save(&game).unwrap();
    (library, game)
}

/// Saves the easy puzzle with two entries, and gives the game and the path of its save.
fn two_moves(folder: &TempDir) -> (Game, PathBuf) {
    let (mut library, mut game) = open(folder, easy());
    for (name, value) in [("r1c2", 1), ("r3c7", 5)] {
        game.pass_time(Duration::from_secs(3));
        enter(&mut game, name, value);
        library.save(&game).unwrap();
    }
    (game, files_in(folder, "games").remove(0))
}

fn files_in(folder: &TempDir, name: &str) -> Vec<PathBuf> {
    fs::read_dir(folder.path().join(name))
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().path())
        .collect()
}

#[test]
fn a_game_resumes_whole_and_starting_another_keeps_it() {
    let folder = TempDir::new().unwrap();
    let (played, _) = two_moves(&folder);
    assert_eq!(open(&folder, Choice::Resume).1, played);
    let (_, other) = open(&folder, Choice::Deal(Some(Level::Medium), None));
    assert_eq!(open(&folder, Choice::Resume).1, other);
    assert_eq!(open(&folder, easy()).1, played);
    assert_eq!(Library::new(home(&folder)).last_played(), Ok(Some(played)));
    assert_eq!(Library::new(home(&folder)).level(), Level::Medium);
}

#[test]
fn variants_without_givens_are_told_apart_and_resume_whole() {
    use crate::board::{CellSet, Grid, Size};
    use crate::game::{Opening, Origin};
    use crate::random::{Random, Seed};
    use crate::rules::kinds::Killer;

    let (folder, size) = (TempDir::new().unwrap(), Size::new(12).unwrap());
    let killer = |seed| {
        let solution = crate::solve::testing::Mix::new(size, &[], &mut Random::new(Seed(seed)))
            .unwrap()
            .solution;
        let cages = solution
            .placed()
            .map(|it| Killer::cage(CellSet::of(it.cell), Some(it.digit.get().into())));
        let rules = crate::rules::Rules::new(size, cages);
        let puzzle = crate::puzzle::Puzzle::proven(rules, Grid::empty(size), solution);
        Choice::Puzzle(Box::new(Opening {
            puzzle,
            origin: Origin::Dealt,
            rating: None,
            edits: Vec::new(),
        }))
    };
    let (mut library, mut played) = open(&folder, killer(1));
    enter(&mut played, "r12c11", 12);
    library.save(&played).unwrap();
    drop(library);
    assert!(open(&folder, killer(2)).1.is_untouched());
    assert_eq!(open(&folder, killer(1)).1, played);
}

#[test]
fn the_quick_look_at_the_streak_agrees_with_the_whole_history() {
    use jiff::ToSpan;

    use crate::habit::Dailies;

    let (mut random, first) =
        (crate::random::Random::new(crate::random::Seed(1)), jiff::civil::date(2025, 12, 20));
    let line = |n| {
        let day = first + (random.below(30) as i64).days();
        let date = day + [0, 0, 0, 1][random.below(4)].days();
        let edition = ["easy", "hard", "challenge"][random.below(3)];
        let outcome = ["won", "won", "auto-solved"][random.below(3)];
        format!(
            r#"{{"version":2,"game":"{n}-1","date":"{date}","origin":{{"daily": "{day}"}},"edition":"{edition}","outcome":"{outcome}","seconds":9,"hints":0,"unaided":true}}"#
        )
    };
    let (folder, lines) = (TempDir::new().unwrap(), (0..100).map(line).collect::<Vec<_>>());
    fs::write(folder.path().join("history.jsonl"), lines.join("\n")).unwrap();
    let mut library = Library::new(home(&folder));
    let whole = Dailies::of(&library.records());
    assert!(whole.streak(first).longest > 3);
    for today in first.series(1.day()).take(33) {
        let summary = |dailies: &Dailies| dailies.summary(today, Language::ENGLISH);
        assert_eq!(summary(&library.streak(today)), summary(&whole));
    }
}

#[test]
fn a_move_off_the_board_is_damage() {
    for edit in ["enter r10c1 1", "enter r1c2 10"] {
        let folder = TempDir::new().unwrap();
        let (_, path) = two_moves(&folder);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("enter r1c2 1", edit)).unwrap();
        assert!(matches!(
            open(&folder, Choice::Resume).0.troubles()[..],
            [Trouble::Repaired { .. }]
        ));
    }
}

#[test]
fn a_finish_is_recorded_once_however_often_it_is_undone() {
    let folder = TempDir::new().unwrap();
    let (mut library, mut game) = open(&folder, easy());
    for _ in 0..2 {
        solve_all_but(&mut game, 0, AIDS);
        library.save(&game).unwrap();
        assert_eq!(library.listings()[0].progress, Ok(Outcome::Won));
        game.undo();
        library.save(&game).unwrap();
        assert_eq!(library.listings()[0].progress, Err(1));
    }
    assert_eq!(library.records().len(), 1);
}

#[test]
fn a_puzzle_that_was_worked_on_or_solved_before_gives_no_unaided_win() {
    let fresh = || Choice::Fresh(Box::new(opening(EASY)));
    let folder = TempDir::new().unwrap();
    open(&folder, easy());
    let (mut library, mut game) = open(&folder, fresh());
    assert!(!game.is_aided(), "a game that was only opened shows nothing");
    enter(&mut game, "r1c2", 1);
    library.save(&game).unwrap();
    assert!(open(&folder, fresh()).1.is_aided());

    game.play(crate::game::Cause::Solver, game.finishing());
    library.save(&game).unwrap();
    drop(library);
    for saves in ["games", "finished"] {
        fs::remove_dir_all(folder.path().join(saves)).unwrap();
    }
    assert!(open(&folder, easy()).1.is_aided());
}

#[test]
fn two_games_of_one_puzzle_both_survive() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut one) = open(&folder, easy());
    let (mut second, mut other) = open(&folder, easy());
    assert_eq!(second.troubles(), [Trouble::Copied]);
    assert_eq!(files_in(&folder, "games").len(), 1, "a copy is not saved until it differs");
    enter(&mut one, "r1c2", 1);
    solve_all_but(&mut other, 0, AIDS);
    second.save(&other).unwrap();
    first.save(&one).unwrap();
    let saved: Vec<_> =
        first.listings().iter().filter_map(|listing| first.peek(&listing.id)).collect();
    assert_eq!(saved, [one, other]);
}

#[test]
fn one_game_finished_in_two_windows_counts_once() {
    let folder = TempDir::new().unwrap();
    for (mut library, mut game) in [open(&folder, easy()), open(&folder, easy())] {
        solve_all_but(&mut game, 0, AIDS);
        library.save(&game).unwrap();
        assert_eq!(library.records().len(), 1);
    }
    assert_eq!(files_in(&folder, "finished").len(), 2);
}

#[test]
fn a_win_that_the_history_could_not_take_is_recorded_by_a_later_run() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("history.jsonl");
    fs::create_dir(&obstacle).unwrap();
    let (mut library, mut game) = open(&folder, easy());
    solve_all_but(&mut game, 0, AIDS);
    assert!(library.save(&game).is_err());
    drop(library);
    assert_eq!(open(&folder, Choice::Resume).0.records().len(), 1, "it counts meanwhile");

    fs::remove_dir(&obstacle).unwrap();
    for _ in 0..2 {
        assert_eq!(Library::new(home(&folder)).records()[0].finish, game.finish().unwrap());
        assert_eq!(fs::read_to_string(&obstacle).unwrap().lines().count(), 1);
    }
}

#[test]
fn the_list_tells_of_every_save_that_it_cannot_show() {
    let folder = TempDir::new().unwrap();
    let (mut library, _) = open(&folder, easy());
    fs::write(folder.path().join("games/ruined.jsonl"), "{").unwrap();
    assert_eq!(library.listings().len(), 1);
    let [Trouble::Ruined { copy }] = &library.troubles()[..] else { panic!("not told") };
    assert_eq!(fs::read(copy).unwrap(), b"{");

    let path = folder.path().join("games/later.jsonl");
    fs::write(&path, "{\"version\":99}").unwrap();
    assert_eq!(library.listings().len(), 1);
    assert_eq!(library.troubles(), [Trouble::Newer { path }]);
}

#[test]
fn two_games_that_share_a_save_for_want_of_locks_both_survive() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut one) = open(&folder, easy());
    fs::remove_dir_all(folder.path().join("cache")).unwrap();
    let (mut second, mut other) = open(&folder, easy());
    for name in ["r1c2", "r2c3"] {
        enter(&mut one, name, 1);
        first.save(&one).unwrap();
        enter(&mut other, name, 9);
        second.save(&other).unwrap();
    }
    let saved: Vec<_> =
        first.listings().iter().filter_map(|listing| first.peek(&listing.id)).collect();
    assert!(saved.len() == 2 && saved.contains(&one) && saved.contains(&other));
}

#[test]
fn a_save_cut_anywhere_opens_as_far_as_it_goes_and_is_copied_aside() {
    let folder = TempDir::new().unwrap();
    let (played, path) = two_moves(&folder);
    let whole = fs::read(&path).unwrap();
    for length in (0..whole.len()).step_by(23) {
        let cut = [&whole[..length], b"\0junk"].concat();
        fs::write(&path, &cut).unwrap();
        let mut library = Library::new(home(&folder));
        let game = library.open(Choice::Resume);
        match &library.troubles()[..] {
            [Trouble::Ruined { copy }] => assert_eq!(fs::read(copy).unwrap(), cut),
            [Trouble::Repaired { copy, .. }] => {
                assert_eq!(fs::read(copy).unwrap(), cut);
                assert!(played.log().starts_with(game.log()));
                library.save(&game).unwrap();
                assert_eq!(library.last_played(), Ok(Some(game)));
            }
            other => panic!("cut at {length}: {other:?}"),
        }
    }
}

#[test]
fn a_game_resumes_without_the_state_which_is_kept_if_damaged_or_newer() {
    for (state, place) in [("{\"game\":", "damaged"), ("{\"version\":3,\"game\":7}", ".")] {
        let folder = TempDir::new().unwrap();
        let (played, _) = two_moves(&folder);
        fs::write(folder.path().join("state.json"), state).unwrap();
        assert_eq!(open(&folder, Choice::Resume).1, played);
        assert!(
            files_in(&folder, place)
                .iter()
                .any(|file| fs::read_to_string(file).is_ok_and(|kept| kept == state))
        );
    }
}

#[test]
fn a_save_from_a_later_release_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let (played, path) = two_moves(&folder);
    let newer = fs::read_to_string(&path).unwrap().replace("\"version\":2", "\"version\":3");
    fs::write(&path, &newer).unwrap();
    let (mut library, game) = open(&folder, easy());
    assert_eq!(library.troubles(), [Trouble::Newer { path: path.clone() }]);
    assert_ne!(game, played);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_damaged_history_is_copied_aside_and_keeps_its_good_lines() {
    let folder = TempDir::new().unwrap();
    let (mut library, mut game) = open(&folder, easy());
    solve_all_but(&mut game, 0, AIDS);
    library.save(&game).unwrap();
    let path = folder.path().join("history.jsonl");
    let later = "{\"version\":3,\"unheard of\":true}\n";
    let damaged = [b"\xff\xfe{\n", later.as_bytes(), &fs::read(&path).unwrap()].concat();
    fs::write(&path, &damaged).unwrap();

    assert_eq!(library.records().len(), 1);
    let [Trouble::HistoryRepaired { copy }] = &library.troubles()[..] else { panic!("not told") };
    assert_eq!(fs::read(copy).unwrap(), damaged);
    assert!(fs::read_to_string(path).unwrap().starts_with(later));
}

#[test]
fn saving_fails_while_the_home_is_unwritable_and_catches_up_after() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "").unwrap();
    let mut library = Library::new(home(&folder));
    let mut game = library.open(easy());
    enter(&mut game, "r1c2", 1);
    assert!(matches!(library.save(&game), Err(Trouble::Unwritable { .. })));
    fs::remove_file(obstacle).unwrap();
    library.save(&game).unwrap();
    assert_eq!(library.last_played(), Ok(Some(game)));
}

fn load(folder: &TempDir) -> Result<Settings, ConfigError> {
    Settings::load(&home(folder), |_| Ok(()))
}

#[test]
fn changing_a_setting_keeps_the_players_comments() {
    let folder = TempDir::new().unwrap();
    let path = home(&folder).config_file();
    let written = "# Mine\nclock = true  # for now\n\n[keys]\n# vim\nundo = \"U\"\n";
    fs::write(&path, written).unwrap();
    Change::Switch(Switch::Clock, false).save(&home(&folder)).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), written.replace("true", "false"));

    fs::write(&path, "# Only a comment").unwrap();
    let binding = Binding { action: "hint".to_owned(), keys: vec!["\"".to_owned()] };
    Change::Keys(binding.clone()).save(&home(&folder)).unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with("# Only a comment\n"));
    assert_eq!(load(&folder).unwrap().keys, [binding]);
}

#[test]
fn a_broken_config_is_named_with_its_line() {
    let folder = TempDir::new().unwrap();
    for (text, fault) in [
        (&b"clock = true\nclock ="[..], "line 2"),
        (b"\n\nclok = true", "line 3: there is no setting or action \"clok\""),
        (b"check = \"always\"", "line 1: check takes a value like off, rules, solution"),
        (b"\n# caf\xe9", "line 2: invalid UTF-8"),
    ] {
        fs::write(home(&folder).config_file(), text).unwrap();
        let message = load(&folder).unwrap_err().describe(Language::ENGLISH);
        assert!(message.contains(fault), "{message}");
    }
}
