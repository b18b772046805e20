//! A setter's puzzle in each of its cases.

use serde_json::{Value, json};

use super::fog::transcript;
use super::*;
use crate::board::Grid;
use crate::format::{Entry, Format, read_paste};
use crate::game::{Case, Opening, Outcome};

const SOLUTION: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
/// The places of givens that have no other solution.
const PROPER: [usize; 10] = [0, 2, 4, 5, 6, 8, 9, 11, 13, 14];

/// An f-puzzles object for a 4x4 with the solution's digits at the places `given`, and `more` keys.
fn fpuzzles(given: &[usize], more: Value) -> String {
    let cell = |n| {
        if given.contains(&n) { json!({"value": SOLUTION[n], "given": true}) } else { json!({}) }
    };
    let grid: Value = (0..4).map(|y| (0..4).map(|x| cell(4 * y + x)).collect::<Value>()).collect();
    let mut object = json!({"size": 4, "grid": grid, "title": "Low tide", "author": "ninefold"});
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object.to_string()
}

fn start(text: &str) -> Start {
    let entry = read_paste(text).remove(0).unwrap();
    Start::Game(Choice::Puzzle(Box::new(Opening::imported(&entry).unwrap())))
}

fn drawn(more: Value) -> String {
    let mut keys = json!({
        "ruleset": "No two on a nabner are consecutive.",
        "nabner": [{"lines": [["R1C1", "R1C3", "R1C2"]]}],
    });
    keys.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fpuzzles(&[1, 2, 3], keys)
}

impl Player {
    fn enter_all(&mut self, digits: [u8; 16]) -> &mut Self {
        for (cell, digit) in self.game().size().cells().iter().zip(digits) {
            if self.digit_at(&cell.to_string()) != Some(digit) {
                self.session.app.model.cursor = cell;
                self.press(&digit.to_string());
            }
        }
        self
    }
}

/// It obeys rows, columns and boxes, and has the same first row.
const OTHER: [u8; 16] = [1, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2];

#[test]
fn the_player_is_told_the_case_the_title_the_setter_and_the_rules() {
    let data = fpuzzles(&PROPER, json!({"ruleset": "Nothing unusual."}));
    let cells: Value = (0..4).map(|_| json!([{}, {}, {}, {}])).collect();
    let mut pad = json!({
        "cells": cells,
        "regions": [[[0,0],[0,1],[1,0],[1,1]], [[0,2],[0,3],[1,2],[1,3]], [[2,0],[2,1],[3,0],[3,1]], [[2,2],[2,3],[3,2],[3,3]]],
        "lines": [{"wayPoints": [[0.5, 0.5], [0.5, 3.5]], "color": "#CFCFCF", "thickness": 21}],
        "underlays": [{"center": [0.5, 0.5], "width": 0.85, "height": 0.85, "rounded": true, "backgroundColor": "#CFCFCF"}],
        "metadata": {"title": "Low tide", "author": "ninefold", "rules": "Digits rise along a thermometer.", "solution": "1234341221434321"},
    });
    for n in [4, 6, 9, 11, 14] {
        pad["cells"][n / 4][n % 4]["value"] = SOLUTION[n].into();
    }
    for (text, case, words) in [
        (data, Case::Data, "Nothing unusual."),
        (pad.to_string(), Case::Recognised, "along a thermometer"),
        (drawn(json!({})), Case::Drawn, "nabner"),
    ] {
        let mut player = Player::playing(start(&text));
        player.press("right c 1");
        let before = player.game().clone();
        let mut player = player.relaunch(Start::Game(Choice::Resume)).relaunch(start(&text));
        assert_eq!((player.game().case(), player.game().puzzle()), (Some(case), before.puzzle()));
        assert_eq!(
            (player.game().drawing(), player.game().sheet()),
            (before.drawing(), before.sheet())
        );
        let name = case.name(Language::ENGLISH).split(':').next().unwrap();
        for words in ["Low tide", "by ninefold", name, words.split(' ').next_back().unwrap()] {
            assert!(player.shows(words), "{words} in\n{}", player.text());
        }
        // The link is the last thing that can be copied, and it gives the same game again.
        let link = player.press("y end enter").bench.copied.remove(0);
        let again = Player::playing(start(&link));
        assert_eq!((again.game().case(), again.game().puzzle()), (Some(case), before.puzzle()));
        assert!(again.shows("Low tide") && again.shows("by ninefold"));
    }
}

#[test]
fn played_as_drawn_the_finish_is_the_setter_s_solution() {
    let mut player = Player::playing(start(&drawn(json!({"solution": SOLUTION}))));
    assert_eq!(player.enter_all(OTHER).game().outcome(), None);
    assert_eq!(player.enter_all(SOLUTION).game().outcome(), Some(Outcome::Won));
    assert_eq!(player.game().kind().ids(), ["as-drawn"]);
}

#[test]
fn a_hint_offers_what_is_certain_and_then_a_reveal() {
    let mut player = Player::playing(start(&drawn(json!({"solution": SOLUTION}))));
    assert_eq!(player.press("? enter").digit_at("r1c1"), Some(1));
    assert!(player.press("? ? ?").shows("Reveal"), "{}", player.text());
    player.press("esc s enter end");
    assert_eq!(player.game().outcome(), Some(Outcome::AutoSolved));
}

#[test]
fn without_a_solution_nothing_is_called_right_and_no_hint_builds_on_a_guess() {
    let mut player = Player::playing(start(&drawn(json!({}))));
    for key in ["C", "R", "s", "U"] {
        assert!(player.press(key).shows("No solution came"), "{}", player.text());
    }
    // The 1 is forced. The 4 under it is a guess, from which a 3 would follow.
    player.press("1 down 4 ?");
    assert!(player.shows("Nothing certain"), "{}", player.text());
    assert_eq!(player.press("esc").enter_all(OTHER).game().outcome(), Some(Outcome::Won));
    assert_eq!(player.game().mistakes(), 0);
}

#[test]
fn where_digits_may_repeat_no_rule_is_checked() {
    let repeating = [1, 2, 3, 4, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3];
    let mut player = Player::playing(start(&drawn(json!({"solution": repeating}))));
    player.press("a 1 down 1");
    assert_eq!(player.notes_at("r2c2"), "1234");
    assert!(player.game().flagged(crate::game::CheckMode::Rules).is_empty());
    assert!(player.press("? ?").shows("Reveal"), "{}", player.text());
    assert_eq!(player.press("esc").enter_all(repeating).game().outcome(), Some(Outcome::Won));
}

#[test]
fn keys_that_allow_no_solution_are_only_drawn() {
    let keys =
        json!({"ruleset": "Cages lie.", "killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}]});
    let player = Player::playing(start(&fpuzzles(&[1, 2, 3], keys)));
    let player = player.relaunch(Start::Game(Choice::Resume));
    assert!(player.game().rules().is_plain() && player.game().drawing().len() == 1);
}

#[test]
fn two_drawings_on_the_same_givens_are_two_games() {
    let mut player = Player::playing(start(&drawn(json!({}))));
    player.press("1");
    let player = player.relaunch(start(&drawn(json!({"title": "High tide"}))));
    assert!(player.game().is_untouched() && !player.game().is_aided());
}

#[test]
fn a_long_proof_goes_on_beside_the_game_and_can_be_called_off() {
    let text = fpuzzles(&PROPER, json!({}));
    let waiting = || {
        let mut player = Player::new();
        player.bench.held = Some(Vec::new());
        let entry = read_paste(&text).remove(0).unwrap();
        player.session.app.model.open(Choice::Puzzle(Box::new(Opening::unproven(&entry))));
        player.send(Event::Wake).press("right 2");
        assert!(player.shows("Proving it: 0%"), "{}", player.text());
        player
    };
    let finish = |player: &mut Player| {
        player.bench.held.take().unwrap().into_iter().for_each(|job| job());
        player.send(Event::Wake).game().case()
    };
    let mut player = waiting();
    assert_eq!((finish(&mut player), player.digit_at("r1c2")), (Some(Case::Data), Some(2)));
    let saved = crate::store::Library::new(Home::at(player.folder.path().to_owned())).last_played();
    assert_eq!(saved.unwrap().unwrap().case(), Some(Case::Data));

    let mut player = waiting();
    assert_eq!(finish(player.press("esc")), Some(Case::Undecided));
    assert_eq!(player.relaunch(Start::Game(Choice::Resume)).game().case(), Some(Case::Data));
}

#[test]
fn printed_candidates_show_without_being_asked_for_and_clean_themselves() {
    let mut object: Value = fpuzzles(&PROPER, json!({})).parse().unwrap();
    object["grid"][0][3]["givenPencilMarks"] = json!([2, 4]);
    let mut player = Player::playing(start(&object.to_string()));
    assert_eq!(player.notes_at("r1c4"), "24");
    assert_eq!(player.press("right 2").notes_at("r1c4"), "4");
    assert_eq!(player.press("N enter").notes_at("r1c4"), "24");
    assert_eq!(player.press("right right alt-4").notes_at("r1c4"), "2");
}

#[test]
fn line_by_line_a_drawing_is_read_out_and_owned_up_to() {
    let text = drawn(json!({
        "line": [{"lines": [["R4C1", "R3C2"]], "outlineC": "#F067F0", "width": 0.3}],
        "text": [{"cells": ["R0C1"], "value": "12", "size": 0.8}],
    }));
    let Start::Game(choice) = start(&text) else { unreachable!() };
    let said = transcript(choice, "solve\n");
    for words in [
        "Low tide",
        "by ninefold",
        "No two on a nabner",
        "does not know these rules: nabner",
        "Words cannot show all",
        "purple line: r4c1 to r3c2",
        "the text 12: r0c1",
        "No solution came with this puzzle",
    ] {
        assert!(said.contains(words), "{words} in\n{said}");
    }
}

#[test]
fn long_rules_scroll_have_a_page_and_can_give_way_to_the_keypad() {
    let rules = format!("{} Finally.", "Digits do things. ".repeat(45));
    let mut player = Player::playing(start(&drawn(json!({"ruleset": rules}))));
    player.does_not_see("Finally").does_not_see("×").press("pagedown pagedown").sees("Finally");
    player.press("I").sees("Finally").press("enter").does_not_see("things").sees("×");
}

#[test]
fn a_setter_s_switches_take_the_place_of_the_usual_fog() {
    let cells: Value = (0..4).map(|_| json!([{}, {}, {}, {}])).collect();
    let pad = json!({
        "cells": cells,
        "metadata": {"rules": "Strange ones.", "solution": "1234341221434321"},
        "foglight": [[0, 0]],
        "triggereffect": [{
            "trigger": {"type": "cellvalue", "cell": "r1c1r1c2"},
            "effect": {"type": "foglight", "cells": "r4c3r4c4"},
        }],
    });
    let lit = |player: &Player| {
        let game = player.game();
        Language::ENGLISH.and(game.size().cells() - game.sheet().fog())
    };
    let mut player = Player::playing(start(&pad.to_string()));
    assert_eq!(lit(player.press("1")), "r1c1");
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!(lit(player.press("right 2")), "r1c1, r1c2, r4c3 and r4c4");

    let rules = player.game().entry().rules;
    let entry = Entry { rules: rules.clone(), ..Entry::from(Grid::empty(rules.size())) };
    assert_eq!(read_paste(&Format::Fpuzzles.render(&entry)).remove(0).unwrap().rules, rules);
}

#[test]
fn a_stranger_s_text_stays_text() {
    let evil = "a\u{1b}]52;c;eA==\u{7}\u{9b}2J\u{202e}b";
    let text = json!([{"cells": ["R2C2"], "value": evil}]);
    let keys = json!({"title": evil, "author": evil, "ruleset": evil, "text": text, "cage": text, evil: [{"cells": ["R1C1"]}]});
    let mut player = Player::playing(start(&drawn(keys)));
    for keys in ["pagedown", "G", "esc y"] {
        let screen = player.press(keys).text();
        assert_eq!(crate::text::printable(&screen), screen.to_string());
    }
    assert!(player.press("esc").shows("52;c"));
}
