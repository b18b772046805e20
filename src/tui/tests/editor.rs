//! Typing in other sizes, Killers and Jigsaws.

use super::kinds::kind;
use super::*;

/// A 4x4 Killer, a cage at a time. It leaves the cursor on the first cell that has no cage.
const KILLER: [&str; 7] = ["L 3", "L 7", "J 5", "J 5", "L 3", "J 6", "J 4"];

#[test]
fn a_killer_is_typed_as_cells_then_sums_and_survives_quitting() {
    let mut player = Player::new();
    player.press("E - - - - -").sees("4x4").press(&KILLER[..4].join(" ")).sees("8 cells to go");
    let draft = player.session.app.model.draft.clone();
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!(player.session.app.model.draft, draft);
    player.press("E").sees("Killer 4x4").sees("8 cells to go").press("+").sees("Only an empty");
    player.press(&KILLER[4..].join(" ")).press("L 6");
    player.sees("The cages add up to 39").press("a").does_not_see("No solution").press("u");
    player.press("7").sees("solution");
    player.press("a enter");
    assert_eq!(player.game().kind(), kind("killer", 4));
    assert_eq!(player.game().cage_at(cell("r4c2")).unwrap().total, 7);
}

#[test]
fn a_sum_of_two_figures_waits_for_its_second_and_one_out_of_reach_is_named() {
    let mut player = Player::new();
    player.press("E L L 2").sees("Sum of 3 cells: 2_").press("0").sees("78 cells to go");
    player.press("L 1 9").sees("Nothing fits the 19 cage at r1c4").press("u").sees("78 cells");
    let sums = player.session.app.model.draft.rules().sums();
    assert_eq!(sums.iter().map(|(sum, _)| sum.total).collect::<Vec<_>>(), [20]);
}

#[test]
fn a_jigsaw_is_typed_row_by_row_or_a_region_at_a_time() {
    let typed = |keys: &str| {
        let mut player = Player::new();
        player.press("E - - - - - tab tab").press(keys);
        player.session.app.model.draft.rules().clone()
    };
    let by_rows = typed("1 1 1 2 1 2 2 2 3 3 3 4 3 4 4 4");
    assert!(by_rows.flaws().is_empty() && by_rows.regions().len() == 4);
    assert_eq!(typed("L L H H J 4 J H H 3 L L H H J 1"), by_rows);
    Player::new().press("E - - - - - tab tab 1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 4").sees("5 cells in");
}

#[test]
fn half_a_jigsaw_survives_quitting() {
    let mut player = Player::new();
    player.press("E - - - - - tab tab 1 1 1 2 1 2");
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    player.press("E").sees("10 cells to go").press("2 2 3 3 3 4 3").sees(" 0 cells to go");
    assert!(player.session.app.model.draft.rules().flaws().is_empty());
}

#[test]
fn a_large_grid_takes_two_keys_for_a_digit_and_a_rule_can_be_added() {
    let mut player = Player::new();
    player.press("E + + + r").sees("X 12x12").rattle("1 0 1 space 1 2 1 3");
    let givens = player.session.app.model.draft.givens.to_string();
    assert_eq!(&givens[..7], "A1.C13.");
}
