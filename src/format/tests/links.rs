//! f-puzzles JSON and the links that pack it. `NINEFOLD_FUZZ=N` fuzzes for N rounds.

use serde_json::{Value, json};

use super::properties::mutate;
use super::{PUZZLE, SOLUTION, only_entry, outcome, samples};
use crate::board::{Grid, Size};
use crate::cancel::Cancel;
use crate::format::{Entry, Format, Standing, read_entries, share};
use crate::random::{Random, Seed};
use crate::rules::{Clue, Rules};
use crate::solve::testing::{Mix, for_each_mix};
use crate::text::Language;

pub(super) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

pub(super) fn settled(text: impl ToString) -> Entry {
    only_entry(text.to_string()).settled(&Cancel::default())
}

/// The tests' puzzle as f-puzzles has it, with more keys.
fn object(givens: &str, more: Value) -> Value {
    let entry = givens.parse::<Grid>().unwrap().into();
    let mut object: Value = serde_json::from_str(&Format::Fpuzzles.render(&entry)).unwrap();
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// What rules ask, whichever clues say it: f-puzzles has one list of candidates and one region
/// for a cell, and the digits in a ring come back in rising order.
fn meaning(rules: &Rules) -> impl PartialEq + std::fmt::Debug + use<> {
    let in_order = |clue: &Clue| {
        let mut values = clue.values().to_vec();
        if clue.rule().id() == "quadruple" {
            values.sort_unstable();
        }
        Clue::new(clue.rule(), clue.cells().to_vec(), values)
    };
    let is_listed =
        |clue: &&Clue| !clue.rule().replaces_boxes() && clue.rule().id() != "candidates";
    let listed = Rules::new(rules.size(), rules.clues().iter().filter(is_listed).map(in_order));
    (listed, Vec::from_iter(rules.cells().iter().map(|it| (rules.limit(it), rules.peers(it)))))
}

#[test]
fn every_mix_of_rules_reads_back_from_f_puzzles() {
    for_each_mix(150, 9, |mix, random| {
        let entry = Entry { rules: mix.rules.clone(), ..mix.with_blanks(9, random).into() };
        assert!(Format::Fpuzzles.holds(&entry), "{:?}", entry.rules);
        let read = only_entry(Format::Fpuzzles.render(&entry));
        assert_eq!((meaning(&read.rules), read.givens), (meaning(&entry.rules), entry.givens));
    });
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    // A character of nothing but ones packs to two slashes.
    let more = json!({ "title": "数独 🧩", "ruleset": "\u{ffff} \u{7fff}" });
    let data = pack(&object(PUZZLE, more).to_string());
    assert!(data.contains("//"));
    let escaped = data.replace('+', "%2B").replace('/', "%2F");
    let links = [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("Try this: https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{data} today"),
        format!("sudokupad.app/fpuz{}", data.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{}", data.replace("//", "/")),
        format!("fpuz{data}"),
        data.trim_end_matches('=').to_owned(),
    ];
    for link in &links {
        let entry = only_entry(link);
        assert_eq!(entry.givens.to_string(), PUZZLE, "{link}");
        assert!(entry.title.unwrap().starts_with("数独 🧩"));
    }
    assert_eq!(outcome(links.join("\n")), [PUZZLE; 7]);
    assert!(outcome(&links[0][..300])[0].contains("cut short"));
}

#[test]
fn a_small_link_cannot_fill_memory() {
    let bomb = include_str!("../../../tests/fixtures/formats/two-million-letters.txt").trim();
    assert!(bomb.len() < 4000);
    assert!(outcome(format!("https://sudokupad.app/scl{bomb}"))[0].contains("limit of 1 million"));
    let dots = vec![json!({ "cell": "R1C1" }); 1501];
    assert!(outcome(object(PUZZLE, json!({ "odd": dots })).to_string())[0].contains("1500 clues"));
}

#[test]
fn a_key_that_we_do_not_know_is_named_and_drawn() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    let entry =
        settled(object(PUZZLE, json!({ "nabner": line, "negative": ["odd"], "tags": ["a"] })));
    assert!(entry.refusal(Language::ENGLISH).unwrap().contains("(nabner; negative odd)"));
    assert_eq!(entry.setting.as_ref().unwrap().drawing.len(), 1);
    assert!(!Format::Code.holds(&entry) && !Format::Line.holds(&entry));
    assert_eq!(settled(Format::SudokuPad.render(&entry)), entry);
}

#[test]
fn rules_that_miss_the_files_solution_are_not_the_whole_rules() {
    let loose = PUZZLE.replace("62", "..").replace("74", "..");
    let cage = |sum: &str| json!([{ "cells": ["R1C1", "R1C2"], "value": sum }]);
    let with = |givens: &str, sum| {
        let prose = "Doublers: one cell\u{1b} counts twice.";
        settled(object(
            givens,
            json!({ "killercage": cage(sum), "ruleset": prose, "solution": SOLUTION }),
        ))
    };
    let whole = with(PUZZLE, "8");
    assert_eq!(whole.proven_solution().unwrap().to_string(), SOLUTION);
    assert!(with(&loose, "8").is_drawn());
    let changed = with(PUZZLE, "15");
    assert!(changed.is_drawn() && changed.rules.is_classic());
    assert_eq!(changed.setting.as_ref().unwrap().prose, "Doublers: one cell  counts twice.");

    let (code, source) =
        (share::encode(&whole.rules, &whole.givens), &whole.setting.as_ref().unwrap().source);
    let restored = Entry::restored(&code, source, Standing::Data).unwrap();
    assert!(!restored.is_drawn() && restored.rules == whole.rules);
}

#[test]
fn a_file_is_only_answered_for_if_nothing_hints_at_more_rules() {
    let loose = PUZZLE.replace("62", "..").replace("74", "..");
    let is_drawn = |more| settled(object(&loose, more)).is_drawn();
    assert!(!is_drawn(json!({ "ruleset": "Normal sudoku rules apply.", "id": 7, "tags": ["a"] })));
    assert!(is_drawn(json!({ "ruleset": "Cells a knight's move apart differ." })));
    assert!(is_drawn(json!({ "ruleset": "Primes never touch." })));
    assert!(is_drawn(json!({ "solution": SOLUTION })));
    for more in [json!({ "antiqueen": 9 }), json!({ "queens": [9] }), json!({ "sums": { "a": 1 } })]
    {
        assert!(settled(object(PUZZLE, more)).is_drawn());
    }
}

#[test]
fn a_file_with_no_words_and_no_drawing_has_only_its_stated_rules() {
    // Every digit of this grid differs from those a knight's move away, which nothing asks for.
    let solution =
        Mix::new(Size::NINE, &["anti-knight"], &mut Random::new(Seed(1))).unwrap().solution;
    let entry = only_entry(
        object(&".".repeat(81), json!({ "solution": solution.to_string() })).to_string(),
    );
    let readings = &entry.setting.as_ref().unwrap().readings;
    assert_eq!(Vec::from_iter(readings.iter().map(|it| it.standing)), [Standing::Data]);
}

#[test]
fn a_stray_comma_loses_nothing_of_a_file() {
    let mut whole = object(PUZZLE, json!({}));
    whole["grid"][0][0]["c"] = "#FFA0A0".into();
    let whole = whole.to_string();
    let drawing = |text: &str| only_entry(text).setting.unwrap().drawing.clone();
    assert_eq!(drawing(&whole).len(), 1);
    assert_eq!(drawing(&format!("{},}}", &whole[..whole.len() - 1])), drawing(&whole));
}

#[test]
fn what_f_puzzles_only_draws_is_recognised_too() {
    // A rectangle of 1s and 3s is left out, and the line says which way round they go.
    let solution =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    let givens = solution.replace("859761423426853791", "85976.42.42685.79.");
    let line = json!([{ "lines": [["R4C5", "R4C6"]], "outlineC": "#6f6" }]);
    let more = json!({ "line": line, "ruleset": "A German whisper.", "solution": solution });
    let entry = settled(object(&givens, more));
    assert_eq!(entry.setting.as_ref().unwrap().standing, Standing::Recognised);
    assert_eq!(entry.proven_solution().unwrap().to_string(), solution);
}

#[test]
fn a_code_or_a_link_that_was_broken_over_lines_is_joined() {
    let entry = only_entry(PUZZLE).under(&["diagonal"]).unwrap();
    for format in [Format::Code, Format::SudokuPad] {
        let whole = format.render(&entry);
        let width = whole.len().min(120) / 2 + 1;
        let pieces = whole.as_bytes().chunks(width).collect::<Vec<_>>().join(&b'\n');
        let text = String::from_utf8(pieces).unwrap();
        assert_eq!(only_entry(&text).rules, entry.rules);
        assert_eq!(outcome(format!("{text}\n{text}\n{PUZZLE}")), [PUZZLE; 3]);
        let found = outcome(format!("{}\n{SOLUTION}\n{PUZZLE}", &whole[..width]));
        assert_eq!(found[1..], [SOLUTION, PUZZLE]);
    }
}

#[test]
fn pencil_marks_alone_are_a_sukaku() {
    let marks = |digit: char| {
        ('1'..='9').map(move |it| if it == digit || it == '5' || it == '9' { it } else { '.' })
    };
    let entry = only_entry(SOLUTION.chars().flat_map(marks).collect::<String>());
    assert_eq!(entry.rules.clues().len(), 81);
}

#[test]
fn mutated_setters_files_never_panic() {
    let seeds = samples("setters");
    let rounds = std::env::var("NINEFOLD_FUZZ").map_or(300, |rounds| rounds.parse().unwrap());
    let mut random = Random::new(Seed(7));
    for round in 0..rounds {
        let seed = &seeds[random.below(seeds.len())];
        let mut bytes =
            if round % 4 == 0 { format!("scl{}", pack(seed)) } else { seed.clone() }.into_bytes();
        if round % 4 < 2 {
            mutate(&mut bytes, seeds[random.below(seeds.len())].as_bytes(), &mut random);
        }
        // A changed digit leaves the syntax whole, and so reaches what lies behind it.
        for _ in 0..random.below(300) {
            let at = random.below(bytes.len() + 1);
            if let Some(digit) = bytes
                .get_mut(at)
                .filter(|it| it.is_ascii_digit() && round % 4 > 1 && at.is_multiple_of(9))
            {
                *digit = b'0' + random.below(10) as u8;
            }
        }
        for found in read_entries(&bytes) {
            let said = found.map_or_else(
                |error| error.to_string(),
                |entry| {
                    let texts =
                        [Format::Fpuzzles, Format::Json].into_iter().filter(|it| it.holds(&entry));
                    texts.for_each(|format| drop(only_entry(format.render(&entry))));
                    entry.refusal(Language::ENGLISH).unwrap_or_default()
                },
            );
            assert!(!said.contains(char::is_control), "{said:?}");
        }
    }
}
