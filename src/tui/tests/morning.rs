//! The game of someone who plays every day: the dailies, quick hands, and the finish.

use std::time::Duration;

use serde_json::json;

use super::*;
use crate::board::CellSet;
use crate::game::{Edition, Origin};
use crate::scene::{Ink, Scene};
use crate::tui::view::Stage;

/// A player with unaided wins behind them: each a day of March 2026, an edition or none, and seconds.
fn veteran(wins: &[(i8, Option<&str>, u64)]) -> Player {
    let line = |(n, &(day, edition, seconds)): (usize, &(i8, Option<&str>, u64))| {
        let date = jiff::civil::date(2026, 3, day);
        let origin = edition.map_or(json!("dealt"), |_| json!({"daily": date}));
        let line = json!({
            "version": 2, "game": format!("{n}-1"), "date": date, "origin": origin, "edition": edition,
            "tenths": 15, "outcome": "won", "seconds": seconds, "hints": 0, "unaided": true,
        });
        format!("{line}\n")
    };
    let folder = TempDir::new().unwrap();
    let history: String = wins.iter().enumerate().map(line).collect();
    std::fs::write(folder.path().join("history.jsonl"), history).unwrap();
    Player::start(puzzle(EASY), folder, Depth::None)
}

impl Player {
    fn scene(&self) -> Scene {
        match self.session.app.view().stage {
            Stage::Board(scene) => *scene,
            _ => panic!("no board in\n{}", self.text()),
        }
    }

    fn fill_digit(&mut self, value: u8) -> &mut Self {
        let cells = self.game().puzzle().solution().cells_of(Digit::of(value).unwrap());
        for cell in cells - self.game().grid().filled() {
            self.click_cell(&cell.to_string());
        }
        self
    }
}

#[test]
fn todays_puzzle_is_mentioned_until_the_first_digit_or_until_it_is_won() {
    let mut player = veteran(&[(16, Some("easy"), 60), (17, Some("hard"), 60)]);
    player.wait(0).sees("D daily waiting · streak 2").press("l 1").does_not_see("waiting");
    veteran(&[(18, Some("easy"), 60)]).wait(0).does_not_see("waiting");
}

#[test]
fn the_calendar_shows_which_were_won_and_opens_on_the_edition_last_won() {
    let mut player = veteran(&[(17, Some("easy"), 60), (17, Some("hard"), 75)]);
    player.press("D").sees("17★").sees("•·•··").press("left").sees("Hard ✓").sees("Won in 01:15");
    let today = jiff::civil::date(2026, 3, 18);
    assert_eq!(
        player.press("right tab enter").game().origin(),
        &Origin::Daily(today, Edition::Expert)
    );
    player.sees("Daily Expert").press("D 1").sees("Daily Easy");
}

#[test]
fn the_calendar_and_the_statistics_fit_small_screens() {
    let mut player = veteran(&[(1, None, 300), (10, None, 200), (17, Some("easy"), 100)]);
    player.press("D");
    for (width, height) in [(25, 13), (30, 20), (36, 24), (60, 20), (80, 24)] {
        player
            .resize(width, height)
            .sees("Su")
            .sees("29")
            .sees("31")
            .sees("Easy")
            .does_not_see("more");
    }
    player.press("esc S").resize(60, 20).sees("Auto").sees("Extreme").sees("longest 1.");
    player.sees("each week's median, up to 05:00").sees("2026-02-23").does_not_see("…");
}

#[test]
fn enter_or_a_double_click_places_a_lone_candidate() {
    let mut player = Player::new();
    assert_eq!(player.press("l alt-1 alt-9 enter").digit_at("r1c2"), None);
    assert_eq!(player.press("alt-9 enter").digit_at("r1c2"), Some(1));
    player.click_cell("r1c5").press("alt-7").click_cell("r1c5").wait(1).click_cell("r1c5");
    assert_eq!(player.digit_at("r1c5"), None);
    assert_eq!(player.click_cell("r1c5").digit_at("r1c5"), Some(7));
}

#[test]
fn a_right_click_strikes_the_note_under_the_pointer() {
    let mut player = Player::new();
    player.click_cell("r2c3").press("alt-1 alt-4 alt-9 g 9");
    let shows_it = |at: &ratatui::layout::Position| player.screen[*at].symbol() == "₄";
    let at = player.screen.area.positions().find(shows_it).unwrap();
    player.mouse(MouseEventKind::Down(MouseButton::Right), (at.x, at.y));
    assert_eq!(player.notes_at("r2c3"), "19");
}

#[test]
fn digit_first_lights_its_digit_goes_on_to_the_next_and_ends_with_esc() {
    let mut player = Player::new();
    assert_eq!(player.press("d").scene().lit, Digit::of(3));
    assert_eq!(player.fill_digit(3).scene().lit, Digit::of(4));
    assert_eq!(player.press("2").fill_digit(2).scene().lit, Digit::of(4), "3 is complete");
    assert_eq!(player.press("esc").click_cell("r1c2").digit_at("r1c2"), None);
}

#[test]
fn a_completed_row_glows_for_a_moment_unless_it_breaks_a_rule() {
    let row: CellSet = (0..9).map(|x| Cell::at(0, x)).collect();
    let glows = |player: &Player| player.scene().band(row) == Some(Ink::Complete);
    let mut player = Player::new();
    assert!(!glows(player.press("tab 1 tab 7 tab 9 tab 9")));
    assert!(glows(player.press("2")));
    assert!(!glows(player.wait(1)));
    assert!(!glows(Player::with_config("animations = false").press("tab 1 tab 7 tab 9 tab 2")));
}

#[test]
fn a_note_that_breaks_a_rule_is_marked_by_a_setting() {
    for (config, marked) in [("", "3"), ("impossible_notes = false", "")] {
        let scene = Player::with_config(config).press("l alt-3 alt-9").scene();
        let notes: String = scene.impossible[cell("r1c2")].iter().map(Digit::to_char).collect();
        assert_eq!(notes, marked);
    }
}

#[test]
fn the_finish_sweeps_then_compares_and_offers_the_next_game() {
    let mut player = veteran(&[(18, Some("medium"), 100), (17, None, 300)]);
    player.press("l 9").wait(150).press("u").fill_all_but(0).sees("Solved!").does_not_see("Median");
    while player.session.app.until_next_tick().is_some() {
        player.send(Event::Time(Duration::from_millis(50)));
    }
    let hardest = crate::coach::Review::of(player.game(), &Default::default()).hardest().unwrap();
    player.sees("Time 02:30 Best 01:40 Median 02:30 Mistakes 1 Hints 0 Streak 1 day");
    player.sees(&format!("Hardest {}", hardest.name(Language::ENGLISH)));
    let rating = player.sees("Enter another like it").game().rating();
    assert!(player.press("enter").game().is_untouched() && player.game().rating() == rating);
}

#[test]
fn any_key_skips_the_sweep_and_a_setting_turns_it_off() {
    for key in ["enter", "f7", "j"] {
        Player::new().fill_all_but(0).does_not_see("Mistakes").press(key).sees("Mistakes");
    }
    Player::new().fill_all_but(1).press("? enter ? enter ? enter").sees("Mistakes");
    Player::with_config("animations = false").fill_all_but(0).sees("Enter today's Medium");
}

#[test]
fn the_first_aid_says_what_it_costs_and_the_title_remembers() {
    let mut player = Player::new();
    player.does_not_see("aided").press("?").sees("a win counts as aided").press("enter");
    assert_eq!(player.sees("Medium · aided").game().grid().filled().len(), 33);
    player.press("l ?").does_not_see("counts as aided");
    Player::with_config("check = 'solution'").press("l 1").sees("counts as aided");
    Player::new().press("s enter end N").sees("played this puzzle before").sees("· aided");
}

#[test]
fn mistakes_are_counted_up_to_their_limit() {
    let mut player = Player::with_config("mistake_limit = 2");
    player.press("l 9").sees("Mistakes: 0 of 2").press("4").sees("Mistakes: 1 of 2");
    assert_eq!(
        player.press("5").sees("the challenge is over").press("1").digit_at("r1c2"),
        Some(1)
    );
    player.relaunch(Start::Game(Choice::Resume)).sees("Mistakes: 2 of 2").sees("aided");
}

#[test]
fn a_restart_asks_about_the_clock_and_the_finish_counts_all_the_time() {
    let mut player = Player::new();
    player.wait(60).press("l 1 N enter").sees("01:00").press("N down enter").sees("00:00").wait(30);
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    player.sees("00:30").fill_all_but(0).press("esc").sees("Time 01:30").sees("00:30 of it");
}

#[test]
fn a_step_deals_the_next_rating_and_says_so() {
    let mut player = Player::new();
    player.press("<").sees("rated 1.2. The last was 1.5").press("<").sees("No easier puzzle");
    player.press(">").sees("Medium");
}
