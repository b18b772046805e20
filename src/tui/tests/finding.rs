//! Searching pages and lists, and keys on other keyboards.

use super::*;
use crate::store::Switch;

#[test]
fn q_closes_the_help_and_then_the_game() {
    let mut player = Player::new();
    assert!(!player.press("f1 q").sees("F1 help").bench.quit);
    assert!(player.press("f1 ctrl-c").bench.quit);
}

#[test]
fn the_help_is_narrowed_to_what_is_typed() {
    let mut player = Player::new();
    player.press("f1 / q u i t").sees("/quit_").sees("Ctrl-c").does_not_see("Undo");
    player.press("z").sees("Nothing matches").press("backspace").sees("Ctrl-c");
    assert!(!player.press("esc").sees("Undo").bench.quit);
}

#[test]
fn a_search_of_the_menu_reaches_its_submenus() {
    let mut player = Player::new();
    player.press("m / x esc").sees("Expert's tools").press("/ F i l l space a l l enter");
    assert_eq!(player.notes_at("r2c3"), "149");
}

#[test]
fn any_list_is_searched_to_its_far_end() {
    let mut player = Player::new();
    player.press(", / h i g h z enter backspace esc / a s c i i enter");
    assert!(player.session.app.model.is_on(Switch::Ascii));
    player.press("esc").send(Event::Paste(format!("{EASY}\n").repeat(300)));
    player.press("/ 2 9 down down").sees("229").press("9").sees("299 of 300");
}

#[test]
fn other_keyboards_play_without_switching_layouts() {
    let mut player = Player::new();
    assert_eq!(player.press("д é").digit_at("r1c2"), Some(2));
    assert_eq!(player.press("９").digit_at("r1c2"), Some(9));
    assert_eq!(player.press("θ").digit_at("r1c2"), Some(2));
    assert_eq!(player.press("à alt-&").notes_at("r1c2"), "1");
    player.press("В").sees("March 2026");
}
