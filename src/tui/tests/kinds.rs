//! Choosing a kind and a size.

use super::*;
use crate::board::Size;
use crate::game::{Kind, Order};
use crate::logic::Level;

pub(super) fn kind(ids: &str, side: usize) -> Kind {
    Kind::new(Size::new(side).unwrap(), ids.split(',').map(str::to_owned).collect())
}

pub(super) fn dealing(ids: &str, side: usize) -> Start {
    Start::Deal(Order::new(kind(ids, side), Level::Easy, Seed(1)).unwrap())
}

#[test]
fn a_mix_is_chosen_dealt_and_remembered() {
    let mut player = Player::new();
    player.press("n right").sees("New game: Killer").sees("The digits in a cage add up");
    player.press("space right right backtab backtab").sees("New game: Killer X 6x6").press("1");
    assert_eq!(player.game().kind(), kind("killer,diagonal", 6));
    player.press("s enter end");

    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert!(player.game().outcome().is_none());
    assert_eq!(player.game().kind(), kind("killer,diagonal", 6));
    let first = player.game().puzzle().clone();
    player.press("n enter");
    assert!(player.game().kind() == kind("killer,diagonal", 6) && *player.game().puzzle() != first);
    assert_eq!(player.press("n 0 2").sees("Medium").game().kind(), Kind::CLASSIC);
}

#[test]
fn only_what_can_be_dealt_is_offered() {
    let mut player = Player::new();
    player.press("n down down").click("4x4").sees("› 1  Easy").does_not_see("Medium");
    player.press("6").sees("New game: 4x4").click("9x9").sees("› 3  Hard");
    player.click("Jigsaw").press("space").click("Disjoint").sees("cannot be dealt together");
    player.does_not_see("Easy").press("1").sees("New game");
}

#[test]
fn a_small_terminal_shows_one_kind_at_a_time() {
    let mut player = Player::new();
    player.resize(50, 16).press("n right").sees("New game: Killer").sees("The digits in a cage");
    player.sees("1  Easy").does_not_see("Odd-Even");
}

#[test]
fn dealing_can_be_called_off() {
    let mut player = Player::new();
    player.bench.held = Some(Vec::new());
    player.press("n right 1").sees("Killer, Easy").wait(1).sees("Thinking..");
    player.press("esc").sees("New game: Killer").press("esc");
    player.bench.held.take().into_iter().flatten().for_each(|job| job());
    assert_eq!(player.send(Event::Wake).game().kind(), Kind::CLASSIC);
    player.press("n").sees("New game: Classic");
}

#[test]
fn a_start_on_another_kind_leaves_no_stray_classic_game() {
    Player::playing(dealing("jigsaw", 6)).sees("Jigsaw 6x6").press("G").sees("1 game.");
}
