//! Snapshots of each layout and of the pages.

use insta::assert_snapshot;

use super::*;

#[test]
fn every_layout() {
    let mut player = Player::new();
    player.press("a l 1 l l l 4 j");
    for (width, height) in
        [(120, 40), (100, 33), (80, 24), (80, 23), (60, 30), (60, 16), (30, 20), (25, 13), (20, 6)]
    {
        assert_snapshot!(format!("board-{width}x{height}"), player.resize(width, height).text());
    }
    player.resize(0, 0).press("9").resize(80, 24).sees("(9)");
}

#[test]
fn large_digits() {
    let mut player = Player::start(puzzle(EASY), TempDir::new().unwrap(), Depth::Palette);
    assert_snapshot!("large-digits", player.press("l 1").resize(120, 40).text());
}

#[test]
fn the_pages() {
    for (name, keys) in [
        ("menu", "m"),
        ("new-game", "n"),
        ("help", "f1"),
        ("settings", ","),
        ("calendar", "D"),
        ("hint", "a ? ? ?"),
    ] {
        assert_snapshot!(name, Player::new().press(keys).text());
    }
    assert_snapshot!("settings-zh", Player::with_config("language = 'zh-CN'").press(",").text());
}
