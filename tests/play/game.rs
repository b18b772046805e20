//! Whole games.

use super::*;

#[test]
fn a_game_is_won() {
    let home = Home::new();
    let mut terminal = home.play(&[PUZZLE]);
    terminal.press(&winning_moves().concat()).sees("Solved!");
    assert_eq!((&home.show()["status"], &home.show()["grid"]), (&"won".into(), &SOLUTION.into()));
    assert_eq!(terminal.press("q").ends(), 0);
    terminal.assert_restored();
}

#[test]
fn a_hint_is_asked_for_and_applied() {
    let home = Home::new();
    home.play(&["play", PUZZLE]).press("????").sees("Hint 4 of 4").press("\r").sees("applied");
    let shown = home.show();
    let grid = shown["grid"].as_str().unwrap();
    assert_eq!(
        (grid.matches('.').count() + 1, &shown["hints"]),
        (PUZZLE.matches('.').count(), &1.into())
    );
    assert!(
        grid.chars()
            .zip(SOLUTION.chars())
            .all(|(entered, truth)| entered == '.' || entered == truth)
    );
}

#[test]
fn a_stuck_game_is_auto_solved() {
    let home = Home::new();
    let mut terminal = home.play(&[PUZZLE]);
    terminal.press("l9s\r").sees("r1c2").sees("step 2").press("\x1b[F").sees("Auto-solved");
    assert_eq!(
        (&home.show()["status"], &home.show()["grid"]),
        (&"auto-solved".into(), &SOLUTION.into())
    );
    terminal.press("u").sees("(9)");
}

#[test]
fn a_game_resumes_with_its_notes_and_its_undo() {
    let home = Home::new();
    home.play(&[PUZZLE]).press("l1lll 27q").ends();
    let mut terminal = home.play(&[]);
    assert_eq!(home.show()["notes"], serde_json::json!({"r1c5": [2, 7]}));
    terminal.sees("(1)").press("uuuu").sees("Nothing to undo.");
    assert_eq!(home.show()["grid"], PUZZLE);
}

#[test]
fn the_mouse_and_a_paste_reach_the_game() {
    let home = Home::new();
    let mut terminal = home.play(&[]);
    terminal.press(&format!("\x1b[200~{PUZZLE}\r\x1b[201~")).sees("[3] │     │ [6]");
    terminal.press("\x1b[<0;41;7M\x1b[<0;41;7m").sees("r3c7").press("\x1b[O").sees("Paused");
}

#[test]
fn the_terminals_answer_about_its_background_is_not_taken_for_keys() {
    let home = Home::new();
    let mut command = home.command(&[PUZZLE]);
    command.env_remove("NO_COLOR");
    let mut terminal = Terminal::run(command);
    terminal.sees("quit").press("l\x1b]11;rgb:ffff/ffff/ffff\x1b\\j").sees("r2c2");
    terminal.until(|screen| screen.cell(4, 22).unwrap().bgcolor() == vt100::Color::Idx(255));
    assert_eq!(home.show()["grid"], PUZZLE);
}

#[test]
fn unreadable_input_and_a_dumb_terminal_are_refused() {
    let home = Home::new();
    assert_eq!(Terminal::run(home.command(&["play", &PUZZLE[1..]])).sees("80").ends(), 2);
    let mut dumb = home.command(&[]);
    dumb.env("TERM", "dumb");
    assert_eq!(Terminal::run(dumb).sees("--plain").ends(), 2);
    assert_eq!(home.0.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_config_and_theme_of_format_one_are_taken_up() {
    let (home, fixture) = (
        Home::new(),
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-v1"),
    );
    std::fs::create_dir(home.0.path().join("themes")).unwrap();
    for file in ["config.toml", "themes/mine.toml"] {
        std::fs::copy(fixture.join(file), home.0.path().join(file)).unwrap();
    }
    assert!(!home.play(&[]).sees("F2 hint").parser.screen().contents().contains("defaults"));
}

#[test]
fn a_puzzle_comes_down_a_pipe_and_the_keys_from_the_terminal() {
    let home = Home::new();
    let mut command = terminal::command("sh");
    command.args(["-c", r#"printf %s "$1" | "$0" play -"#, PROGRAM, PUZZLE]);
    command.env("NINEFOLD_HOME", home.0.path());
    let mut terminal = Terminal::run(command);
    terminal.sees("F1 help").press("l1q");
    assert_eq!(terminal.ends(), 0);
    assert!(home.show()["grid"].as_str().unwrap().starts_with("316"));
    terminal.assert_restored();
}
