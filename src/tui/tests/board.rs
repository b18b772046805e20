//! Entering digits, notes and colours, by keys and by mouse.

use super::*;
use crate::board::Size;
use crate::game::{NoteKind, Outcome};

#[test]
fn the_cursor_wraps_and_jumps() {
    let mut player = Player::new();
    player.press("k h").sees("r9c9").press("down right").sees("r1c1");
    player.press("tab tab").sees("r1c5").press("backtab").sees("r1c2").press("g 6").sees("r5c8");
}

#[test]
fn a_clash_is_marked_with_the_cell_that_it_clashes_with() {
    let mut player = Player::new();
    player.press("l 4").sees("(4)!").sees("[4]!").sees("The 4 in r1c2 clashes with r1c7.");
    player.press("4 9").does_not_see("!");
    Player::with_config("check = 'off'").press("l 4").does_not_see("!");
    Player::with_config("check = 'solution'")
        .press("l 9")
        .sees("(9)!")
        .sees("The 9 in r1c2 is wrong.");
}

#[test]
fn all_nine_notes_show_in_a_cell() {
    Player::new().press("l space 1 2 3 4 5 6 7 8 9").sees("│₁₂₃₄₅│").sees("│₆₇₈₉ │");
}

#[test]
fn alt_and_a_digit_is_a_note_on_the_board_and_esc_then_the_digit_over_it() {
    let mut player = Player::new();
    assert_eq!(player.press("l alt-9").notes_at("r1c2"), "9");
    assert_eq!(player.press("? alt-1").digit_at("r1c2"), Some(1));
}

#[test]
fn a_corner_note_wins_its_slot_and_is_not_a_candidate() {
    let mut player = Player::new();
    player.press("l alt-1 x 1 7").sees("Notes 1").sees("Corner 17");
    assert_eq!(player.notes_at("r1c2"), "1");
    assert!(player.screen[(8, 2)].modifier.contains(ratatui::style::Modifier::BOLD));
    player
        .press("space")
        .sees("1-9 digit")
        .press("space")
        .sees("Space digits")
        .press("space")
        .sees("1-9 digit");
}

#[test]
fn a_selection_takes_notes_colours_and_digits_in_one_move() {
    let mut player = Player::new();
    player
        .click_cell("r2c3")
        .press("shift-right")
        .mouse(MouseEventKind::Drag(MouseButton::Left), Player::place_of(cell("r2c5")));
    player.sees("3 cells").press("alt-4 v 2");
    for name in ["r2c3", "r2c4", "r2c5"] {
        assert_eq!(player.notes_at(name), "4");
        assert_eq!(
            player.game().sheet().colour(cell(name)).map(|colour| colour.letter()),
            Some('b')
        );
    }
    player.press("V 4 4").sees("4b").press("z 9");
    assert_eq!(player.digit_at("r2c4"), Some(9));
    assert_eq!(player.press("u u u u u").game().sheet(), crate::game::tests::game().sheet());
}

#[test]
fn digit_first_writes_the_chosen_digit_wherever_the_player_clicks() {
    let mut player = Player::new();
    player
        .press("d 5")
        .click_cell("r3c7")
        .mouse(MouseEventKind::Down(MouseButton::Right), Player::place_of(cell("r4c6")));
    assert_eq!((player.digit_at("r3c7"), player.notes_at("r4c6").as_str()), (Some(5), "5"));
    assert_eq!(player.click_cell("r3c7").press("enter").digit_at("r3c7"), Some(5));
}

#[test]
fn filters_light_a_digits_candidates_and_the_pairs() {
    let mut player = Player::new();
    let lit = |player: &mut Player| player.text().matches('*').count();
    assert_eq!(lit(player.press("f 3")), 5);
    let notes = player.game().rules().allowed(player.game().grid());
    assert_eq!(
        lit(player.press("F")),
        Size::NINE.cells().iter().filter(|&cell| notes[cell].len() == 2).count()
    );
    assert_eq!(lit(player.press("esc")), 0);
}

#[test]
fn candidates_can_keep_themselves_filled() {
    let mut player = Player::with_config("auto_notes = true");
    assert_eq!(player.notes_at("r2c3"), "149");
    assert_eq!(player.press("l 1").notes_at("r2c3"), "49");
    assert_eq!(player.click_cell("r2c3").press("alt-4").notes_at("r2c3"), "9");
    assert!(player.game().sheet().notes(NoteKind::Corner)[cell("r2c3")].is_empty());
}

#[test]
fn a_checkpoint_is_saved_and_can_be_returned_to() {
    let mut player = Player::new();
    player.press("t l 9").sees("to checkpoint 1");
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!(player.press("b").digit_at("r1c2"), None);
    assert_eq!(player.press("u").digit_at("r1c2"), Some(9));
}

#[test]
fn pausing_and_losing_focus_hide_the_board_and_stop_the_clock() {
    let mut player = Player::new();
    player.wait(5).press("p").wait(60).sees("00:05").does_not_see("[3]").press("p").sees("[3]");
    player.send(Event::Focus(false)).wait(60).does_not_see("[3]");
    assert_eq!(player.session.app.until_next_tick(), None);
    player.send(Event::Focus(true)).wait(1).sees("00:06");
    Player::with_config("clock = false").wait(5).does_not_see("00:05");
}

#[test]
fn a_full_but_wrong_board_says_so_and_a_right_one_is_won() {
    let mut player = Player::new();
    player
        .wait(75)
        .fill_all_but(1)
        .click_cell("r9c9")
        .press("1")
        .sees("The board is full, but something is wrong.");
    player.press("9").sees("Solved!").press("esc").sees("01:15").sees("Your first unaided win");
    assert_eq!(player.press("5").game().outcome(), Some(Outcome::Won));
    player.press("u").does_not_see("Solved!").press("r").sees("Solved!");
}

#[test]
fn the_whole_game_can_be_played_by_mouse() {
    let mut player = Player::new();
    player.click_cell("r1c2").click("1   2   3");
    assert_eq!(player.digit_at("r1c2"), Some(1));
    assert_eq!(player.click("×").click("Notes").click("9   ×").notes_at("r1c2"), "9");
    player.click("menu").click("Playing").click("Fill in all candidates");
    assert_eq!(player.click("hint").click("apply").game().hints(), 1);
    player.click("menu").click("New game").click("Hard").sees("Hard").click("quit");
    assert!(player.bench.quit);
}

#[test]
fn restarting_can_be_undone() {
    let mut player = Player::new();
    assert_eq!(player.press("l 1 N enter").digit_at("r1c2"), None);
    assert_eq!(player.press("u").digit_at("r1c2"), Some(1));
}

#[test]
fn a_tinted_candidate_goes_when_it_is_eliminated() {
    let mut player = Player::new();
    // r2c3 can be 1, 4 or 9, and r1c2 sees it.
    player.press("a j l l V 1 z").sees("[2] │₁  ₄ ┃").press("k h 1").sees("[2] │   ₄ ┃");
    player.press("u").sees("[2] │₁  ₄ ┃");
}

#[test]
fn a_clash_under_the_cursor_tints_the_whole_cell() {
    let mut player = Player::start(puzzle(EASY), TempDir::new().unwrap(), Depth::True);
    let (x, y) = Player::place_of(cell("r1c2"));
    let plain = player.press("l").screen[(x, y)].bg;
    let screen = &player.press("4").screen;
    let tints: Vec<_> = Rect::new(x - 2, y, 5, 2).positions().map(|at| screen[at].bg).collect();
    assert!(tints.iter().all(|&tint| tint == tints[0] && tint != plain), "{tints:?}");
}
