//! Settings, keys, themes and languages.

use std::fs;

use super::*;

#[test]
fn a_setting_changed_on_screen_is_kept() {
    let mut player = Player::new();
    player.press(", down right right").sees("语言");
    player.relaunch(Start::Game(Choice::Resume)).sees("剩余数量");
}

#[test]
fn keys_are_rebound_in_the_file_and_on_screen() {
    let mut player = Player::with_config("[keys]\nhint = 'f2'\ndigit-1 = ['1', '&']");
    assert_eq!(player.sees("F2 hint").press("? l &").digit_at("r1c2"), Some(1));
    player.press(", end enter enter f2").sees("taken from: Hint");
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!(player.does_not_see("F2 hint").press("f2").digit_at("r1c2"), None);
}

#[test]
fn a_broken_config_is_named_and_left_untouched() {
    for (config, fault) in [
        ("clock = false\ntheme = 'nope'", "no theme"),
        ("[keys]\nundo = 'ctrl-shift'", "is not a key"),
    ] {
        let mut player = Player::with_config(config);
        player.sees("config.toml, line 2").sees(fault).sees("00:00").press(", right");
        assert_eq!(fs::read_to_string(player.folder.path().join("config.toml")).unwrap(), config);
    }
}

#[test]
fn a_players_own_theme_builds_on_the_default() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("themes")).unwrap();
    fs::write(folder.path().join("themes/mine.toml"), "[styles]\ncursor = 'black on #010203'")
        .unwrap();
    fs::write(folder.path().join("config.toml"), "theme = 'mine'").unwrap();
    let player = Player::start(puzzle(EASY), folder, Depth::True);
    assert_eq!(
        player.screen[Player::place_of(Cell::FIRST)].bg,
        ratatui::style::Color::Rgb(1, 2, 3)
    );
    assert!(
        player.screen[Player::place_of(cell("r1c3"))]
            .modifier
            .contains(ratatui::style::Modifier::BOLD)
    );
}

#[test]
fn ascii_mode_draws_nothing_else() {
    let mut player = Player::with_config("ascii = true");
    for keys in ["a", "? ? ?", "m", "D", "esc f1", "esc G", "esc s enter", "end", "S"] {
        assert!(player.press(keys).text().is_ascii(), "{}", player.text());
    }
}

#[test]
fn an_unwritable_home_is_shown_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("games"), "in the way").unwrap();
    let mut player = Player::start(puzzle(EASY), folder, Depth::None);
    player.press("l 1").sees("Not saved").sees("(1)").press("n 1").sees("Not saved");
    fs::remove_file(player.folder.path().join("games")).unwrap();
    player.wait(1).does_not_see("Not saved");
    assert_eq!(player.relaunch(puzzle(EASY)).digit_at("r1c2"), Some(1));
}
