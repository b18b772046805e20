//! Hints, checks, lessons and auto-solve.

use super::course::practising;
use super::*;
use crate::game::Outcome;
use crate::logic::Level;

#[test]
fn a_hint_takes_four_presses_and_applies_at_any_of_them() {
    let mut player = Player::new();
    player.press("?").sees("Hint 1 of 4").does_not_see("Hidden single");
    player.press("?").sees("Hidden single").press("?").sees("Hint 3 of 4").does_not_see("Place");
    player.press("?").sees("Place").press("enter ? enter");
    let game = player.game();
    assert_eq!((game.grid().differences(game.puzzle().givens()).len(), game.hints()), (2, 2));
    assert!(game.wrong_entries().is_empty());
}

#[test]
fn hints_alone_finish_a_hard_puzzle_without_repeating_themselves() {
    let mut player = Player::playing(Start::Game(Choice::Deal(Some(Level::Hard), Some(Seed(1)))));
    while player.game().outcome().is_none() {
        let before = player.game().position();
        assert_ne!(player.press("? enter").game().position(), before);
    }
    player.sees("Solved!").does_not_see("unaided");
}

#[test]
fn a_mistake_comes_first_and_can_be_rewound_or_erased() {
    let mut player = Player::new();
    player
        .press("l 9")
        .click_cell("r3c7")
        .press("5 ?")
        .sees("The entry in r1c2 is wrong.")
        .sees("takes back 2 moves");
    assert_eq!(player.press("enter").game().grid(), &EASY.parse().unwrap());
    player.press("u ? 0");
    assert_eq!((player.digit_at("r1c2"), player.digit_at("r3c7")), (None, Some(5)));
}

#[test]
fn a_true_digit_struck_out_is_pointed_out() {
    let mut player = Player::new();
    player
        .press("l alt-9 ?")
        .sees("Where to look")
        .press("esc a alt-1 ?")
        .sees("You struck the true digit from the notes of r1c2.");
    assert_eq!(player.press("enter").notes_at("r1c2"), "19");
}

#[test]
fn checking_and_revealing_count_as_hints() {
    let mut player = Player::new();
    player.press("C").sees("No mistakes so far.").press("l 9 C").sees("r1c2 is wrong").press("R");
    assert_eq!((player.digit_at("r1c2"), player.game().hints()), (Some(1), 3));
}

#[test]
fn a_dead_end_is_warned_of_if_asked() {
    let mut player = Player::with_config("dead_end_warning = true");
    assert_eq!(player.press("l 9").sees("Dead end").press("enter").digit_at("r1c2"), None);
    assert!(!player.fill_all_but(0).game().finish().unwrap().unaided);
}

#[test]
fn why_not_answers_for_any_digit() {
    let mut player = Player::new();
    player
        .press("l w 3")
        .sees("row 1 already has one, in r1c1")
        .press("w 1")
        .sees("1 is right for r1c2");
    player.press("a w 9").sees("Why not 9 in r1c2?").press("enter");
    assert_eq!(player.notes_at("r1c2"), "1");
}

#[test]
fn a_slow_hint_shows_that_it_is_working_and_a_stale_answer_is_dropped() {
    let mut player = Player::new();
    player.bench.held = Some(Vec::new());
    player.press("?").sees("Thinking").press("l").press("esc").sees("r1c2");
    player.bench.held.take().into_iter().flatten().for_each(|job| job());
    assert_eq!(player.send(Event::Wake).does_not_see("Hint").game().hints(), 0);
}

#[test]
fn a_chain_is_walked_link_by_link() {
    practising("xy-chain")
        .press("? ? ? right")
        .sees("Part 1 of")
        .press("right")
        .sees("Part 2 of")
        .press("?")
        .sees("Remove");
}

#[test]
fn the_steps_and_the_lesson_are_reached_from_a_hint() {
    let mut player = Player::new();
    player
        .press("? ? e")
        .sees("Lesson: Hidden single")
        .press("right right right")
        .sees("Place")
        .press("esc i")
        .sees("Step 1 of");
    player.press("down enter enter");
    assert_eq!(player.game().grid().differences(player.game().puzzle().givens()).len(), 1);
}

#[test]
fn auto_solve_names_what_it_replaces_and_one_undo_takes_it_back() {
    let mut player = Player::new();
    let stuck = player.press("a l 9").game().sheet().clone();
    player
        .press("s enter")
        .sees("the wrong entry in r1c2")
        .press("right right end")
        .sees("Auto-solved")
        .sees("r1c2 was replaced");
    assert_eq!(player.game().outcome(), Some(Outcome::AutoSolved));
    assert_eq!(player.press("u").game().sheet(), &stuck);
}

#[test]
fn the_replay_steps_both_ways_and_can_be_taken_over() {
    let mut player = Player::new();
    player
        .press("s enter")
        .wait(1)
        .wait(1)
        .sees("step 3")
        .press("space")
        .wait(9)
        .sees("step 3")
        .press("left")
        .sees("step 2");
    let game = player.press("esc").game();
    assert_eq!(game.grid().differences(game.puzzle().givens()).len(), 1);
}

#[test]
fn both_modes_of_the_replay_run_to_the_end_by_themselves() {
    for (keys, sight) in [("s enter", "Hidden single"), ("s enter tab", "Guess ")] {
        let mut player =
            Player::playing(Start::Game(Choice::Deal(Some(Level::Expert), Some(Seed(1)))));
        player.press(keys);
        let mut seen = false;
        for _ in 0..2000 {
            seen |= player.wait(3).shows(sight);
            if player.game().outcome().is_some() {
                break;
            }
        }
        assert_eq!((seen, player.game().outcome()), (true, Some(Outcome::AutoSolved)), "{keys}");
    }
}
