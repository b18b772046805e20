//! Playing other kinds and sizes.

use super::kinds::dealing;
use super::*;
use crate::board::{Candidate, CellSet, Grid, Size};
use crate::game::{Opening, Origin};
use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::rules::kinds::{Fog, Killer, Thermo};
use crate::rules::{Clue, Rules};

/// An empty board with some clues, for tests that never ask for its solution.
fn empty_board(side: usize, clues: Vec<Clue>) -> Start {
    let size = Size::new(side).unwrap();
    let rules = Rules::new(size, clues);
    let solution = crate::solve::solve(&rules, &Grid::empty(size)).unwrap();
    let puzzle = Puzzle::proven(rules, Grid::empty(size), solution);
    Start::Game(Choice::Puzzle(Box::new(Opening::rated(puzzle, Origin::Imported, Rating::MAX))))
}

fn cage(names: &str, total: u16) -> Clue {
    Killer::cage(names.split(' ').map(cell).collect::<CellSet>(), Some(total))
}

#[test]
fn a_digit_above_nine_is_two_keys_or_a_click() {
    let mut player = Player::playing(empty_board(12, Vec::new()));
    assert_eq!(player.sees("1-12 digit").press("1").sees("1_").digit_at("r1c1"), None);
    player.press("2 l 1 0 l 1 l l 1 3 j l 1").wait(1).press("l").click("10");
    let typed = ["r1c1", "r1c2", "r1c3", "r1c5", "r2c6", "r2c7"].map(|it| player.digit_at(it));
    assert_eq!(typed, [12, 10, 1, 3, 1, 10].map(Some));
    assert_eq!(player.press("j j alt-1 alt-0 alt-1 1 space 1 2 1 l").notes_at("r4c7"), "1ABC");
    player.press("h").sees("Notes 1 10 11").press("l");

    player.press("space 1 q");
    assert_eq!(player.relaunch(Start::Game(Choice::Resume)).digit_at("r4c8"), Some(1));
}

#[test]
fn the_panel_works_out_the_cursors_cage_and_adds_up_the_selection() {
    let thermo = Thermo::rising(&[cell("r1c1"), cell("r2c1")]);
    let clues = vec![cage("r1c1 r1c2 r1c3", 19), cage("r1c4 r1c5", 5), thermo];
    let mut player = Player::playing(empty_board(9, clues));
    player
        .press("a")
        .sees("Cage 19 in 3 cells 2+8+9 3+7+9 4+6+9 4+7+8 5+6+8 Here: the thermometer");
    player.press("h 9 l").sees("cells 4+7+8 5+6+8 Here:").press("l 7").does_not_see("5+6+8");
    player.press("l 1").sees("none is left").sees("breaks the 19 cage").press("u");
    player.press("H H").sees("Sum 19").press("H").sees("Sum 28").press("H").sees("28 + 1 blank");
    assert_eq!(player.game().mistakes(), 1);
}

#[test]
fn the_digits_can_be_clicked_however_much_the_panel_says() {
    let mut player = Player::playing(empty_board(12, vec![cage("r1c1 r1c2 r1c3", 19)]));
    player.sees("and 10 more").sees("The digits in a").does_not_see("Left to place").click("12 ×");
    assert_eq!(player.digit_at("r1c1"), Some(12));
}

#[test]
fn a_rule_is_shown_until_a_game_with_it_has_been_finished() {
    const RULE: &str = "Each marked diagonal";
    let mut player = Player::playing(dealing("diagonal", 4));
    player
        .sees(RULE)
        .sees("Here: the diagonal from the top left")
        .press("a")
        .sees(RULE)
        .press("s enter end");
    player.press("n 1").sees(RULE).press("a").does_not_see(RULE).press("f1").sees(RULE);
}

impl Player {
    fn type_digit(&mut self, digit: Digit) -> &mut Self {
        digit.to_string().chars().for_each(|key| _ = self.press(&key.to_string()));
        self.wait(1)
    }
}

/// One game from its deal to its statistics, by way of every kind of help.
fn play_through(ids: &str, side: usize, config: &str) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("config.toml"), config).unwrap();
    let mut player = Player::start(dealing(ids, side), folder, Depth::None);
    let (puzzle, kind) = (player.game().puzzle().clone(), player.game().kind());
    let rules = puzzle.rules();
    assert_eq!(kind, super::kinds::kind(ids, side));

    player.press("a");
    let notes = player.game().notes();
    let empty = player.game().grid().empty_cells();
    let at = empty.iter().max_by_key(|&cell| notes[cell].len()).unwrap();
    let right = puzzle.solution().get(at).unwrap();
    let others = rules.digits().iter().filter(|&digit| digit != right);
    let wrong = Candidate::new(at, others.max_by_key(|&it| notes[at].contains(it)).unwrap());
    player.session.app.model.cursor = at;
    player.press("w").type_digit(wrong.digit).sees(&at.to_string());
    player.press("esc").type_digit(wrong.digit);
    assert_eq!(player.game().wrong_entries(), CellSet::of(at));
    let cleaned = player.game().notes();
    assert!(rules.ruled_out_by(wrong).all(|gone| !cleaned[gone.cell].contains(gone.digit)));
    assert_eq!(player.press("U").game().notes(), notes);

    player.type_digit(right);
    let events = player.game().log().len();
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!((player.game().puzzle(), player.game().log().len()), (&puzzle, events));
    player.press("y").click(if config.is_empty() { "A share code" } else { "分享码" });
    let code = crate::format::share::decode(&player.bench.copied[0]);
    assert_eq!(code, Some((rules.clone(), *puzzle.givens())));

    for solving in ["esc ? enter s enter right tab right end", "u s enter right end"] {
        assert_eq!(player.press(solving).game().grid(), puzzle.solution());
    }
    let language = player.session.app.model.language;
    let name = if rules.is_classic() {
        crate::logic::Level::Easy.name(language).to_owned()
    } else {
        kind.name(language)
    };
    let review = crate::coach::Review::of(player.game(), &Default::default());
    assert!(review.moments.len() >= 2, "the wrong digit and the right one");
    player.press("W enter esc esc S").sees(&name);
}

#[test]
fn every_kind_is_played_to_its_end() {
    for (n, rule) in crate::generate::Dealer::rules().enumerate() {
        println!("{}", rule.id());
        let is_dealt = |&side: &usize| super::kinds::kind(rule.id(), side).dealer().is_ok();
        let side = [6, 8, 9].into_iter().find(is_dealt).unwrap();
        play_through(rule.id(), side, ["", "language = 'zh-CN'"][n % 2]);
    }
}

#[test]
fn every_size_is_played_to_its_end() {
    for (n, side) in crate::generate::Dealer::SIZES.into_iter().enumerate() {
        println!("size {side}");
        play_through("classic", side, ["", "language = 'zh-CN'"][n % 2]);
    }
}

#[test]
fn the_panel_says_nothing_of_a_cage_in_the_fog() {
    let lit = Clue::new(&Fog, CellSet::rectangle(Cell::FIRST, 3, 3), []);
    let clues = vec![cage("r1c1 r1c2", 3), cage("r9c1 r9c2", 17), lit];
    let mut player = Player::playing(empty_board(9, clues));
    player.sees("Cage 3 in 2 cells").press("k").does_not_see("Cage").press("L").sees("Sum 0 + 2");
}
