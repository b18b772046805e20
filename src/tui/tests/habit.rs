//! Bringing puzzles in and out, the daily, the saved games, the review and the statistics.

use super::*;
use crate::format::{Entry, Format};
use crate::game::{Edition, Origin};

/// A tutorial's example that lost some of its givens and has no solution.
const IMPOSSIBLE: &str =
    "3.65.84..52........87....31..3....2.9..8....5.5....6..13....25........74..52.63..";

fn dealt() -> Player {
    Player::playing(Start::Game(Choice::Resume))
}

fn keys_of(grid: &str) -> String {
    grid.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_first_game_is_easy_and_later_ones_are_at_the_level_last_chosen() {
    let mut player = dealt();
    player.sees("Easy").press("n 2").sees("Medium").press("s enter end");
    player.relaunch(Start::Game(Choice::Resume)).sees("Medium").does_not_see("Auto-solved");
}

#[test]
fn a_typed_puzzle_is_judged_and_rated_as_it_grows() {
    let mut player = dealt();
    player
        .press("E 3 3")
        .sees("[3]!")
        .press("backspace")
        .rattle(&keys_of(&EASY[1..]))
        .sees("Its hardest step");
    assert_eq!(player.press("enter").game().puzzle().givens().to_string(), EASY);
}

#[test]
fn a_half_typed_puzzle_is_kept() {
    let mut player = dealt();
    player.press("E 1 0 2");
    player.relaunch(Start::Game(Choice::Resume)).press("E").sees("2 givens");
}

#[test]
fn a_broken_grid_opens_the_editor_and_starts_no_other_game() {
    let mut player = Player::playing(Start::Import(vec![Ok(Entry::from(
        IMPOSSIBLE.parse::<crate::board::Grid>().unwrap(),
    ))]));
    player.sees("No solution").press("enter").sees("No solution");
    assert!(!player.folder.path().join("games").exists());
    player.press("a").does_not_see("No solution");
}

#[test]
fn a_paste_opens_a_puzzle_a_list_or_an_error() {
    let mut player = dealt();
    player.send(Event::Paste("hello".to_owned())).sees("That is not a puzzle");
    player
        .send(Event::Paste(format!("{IMPOSSIBLE}\n{EASY}\n")))
        .sees("Choose a puzzle: 1 of 2")
        .press("down enter l 1");
    let other = player.press("n 1").game().puzzle().givens().to_string();
    assert_ne!(other, EASY);
    assert_eq!(player.send(Event::Paste(EASY.to_owned())).digit_at("r1c2"), Some(1));
}

#[test]
fn a_copy_of_a_game_pastes_back_with_its_entries_and_notes() {
    let mut player = Player::new();
    player.press("l 1 l l l alt-7 y").sees(&EASY[..60]);
    assert!(player.bench.copied.is_empty());
    player.press("enter down enter down enter down enter end enter");
    let [line, position, pencil, code, progress] = &player.bench.copied[..] else {
        panic!("{:?}", player.bench.copied)
    };
    assert_eq!(
        (line.as_str(), code),
        (EASY, &Format::Code.render(&Entry::from(*player.game().puzzle().givens())))
    );
    assert_eq!(*position, EASY.replacen('.', "1", 1));
    let mut friend = dealt();
    friend.send(Event::Paste(pencil.clone()));
    assert_eq!((friend.digit_at("r1c2"), friend.notes_at("r2c3").as_str()), (Some(1), "49"));
    friend.send(Event::Paste(progress.clone()));
    assert_eq!((friend.digit_at("r1c2"), friend.notes_at("r1c5").as_str()), (Some(1), "7"));
}

#[test]
fn a_past_daily_is_played_from_the_calendar_and_gives_a_line_to_copy() {
    let mut player = dealt();
    player.press("D").sees("March 2026").press("down left left enter");
    assert_eq!(
        player.game().origin(),
        &Origin::Daily(jiff::civil::date(2026, 3, 16), Edition::Challenge)
    );
    player.wait(200).fill_all_but(0).press("y enter");
    assert_eq!(player.bench.copied, ["ninefold 2026-03-16 · Easy · 03:20 · unaided"]);
    player.press("esc D").sees("16✓");
}

#[test]
fn saved_games_are_resumed_replayed_and_deleted() {
    let mut player = Player::new();
    player.press("l 1 n 1 G").sees("2 games").press("d").sees("That game is in play.");
    assert_eq!(player.press("down enter").digit_at("r1c2"), Some(1));
    assert_eq!(player.press("G").click("replay").digit_at("r1c2"), None);
    player
        .press("G")
        .sees("3 games")
        .click("Easy")
        .press("d esc")
        .sees("3 games")
        .press("d enter")
        .sees("2 games");
}

#[test]
fn the_review_finds_the_stall_and_the_mistake_and_leads_to_practice() {
    let mut player = Player::new();
    player.press("W").sees("once it is finished").press("l 9 u").wait(100).fill_all_but(0);
    player
        .press("W")
        .sees("01:40 before r1c2")
        .sees("Mistake")
        .sees("Worth practising: Hidden single.");
    player
        .press("enter")
        .sees("9 in r1c2")
        .press("tab ?")
        .sees("There to be seen")
        .press("esc P")
        .sees("Practice: Hidden single");
}

#[test]
fn statistics_count_unaided_wins_apart() {
    let mut player = Player::new();
    player
        .wait(90)
        .fill_all_but(0)
        .press("N s enter end S")
        .sees("Medium    1         01:30   01:30    -       0       -      1");
}
