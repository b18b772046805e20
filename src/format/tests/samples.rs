//! One puzzle in every format, however it was saved.

use encoding_rs::GB18030;

use super::{PUZZLE, only_entry, outcome, rows, samples};
use crate::board::{Cell, Digit, Size};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_sample_reads_in_every_encoding_and_line_ending() {
    for text in [samples("givens"), samples("progress")].concat() {
        let marked = format!("\u{feff}{text}");
        let saved = [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            text.trim_end_matches('\n').into(),
            format!("\n\n{text}\n\n").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&format!("\n\n\n\n{text}"), u16::to_le_bytes),
        ];
        for (index, bytes) in saved.iter().enumerate() {
            assert_eq!(outcome(bytes), [PUZZLE], "way {index} of saving\n{text}");
        }
    }
}

#[test]
fn utf_16_without_a_mark_is_read_whatever_it_starts_with() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for title in ["Monday", "每日数独", "─────"] {
            let text = format!("{title}\n{}", rows(PUZZLE).join("\n"));
            assert_eq!(outcome(utf16(&text, order)), [PUZZLE], "{title}");
        }
    }
}

#[test]
fn entries_and_notes_are_kept() {
    for text in samples("progress") {
        let entry = only_entry(&text);
        assert_eq!(entry.grid.to_string(), format!("7{}", &PUZZLE[1..]), "{text}");
        let noted = entry.notes.map(|notes| notes[Cell::at(0, 1)].iter().map(Digit::get).collect());
        assert_eq!(noted, Some(vec![1, 3]), "{text}");
    }
}

#[test]
fn a_screen_in_colour_tells_notes_from_digits_but_not_entries_from_givens() {
    let screen = samples("progress")
        .into_iter()
        .find(|text| text.contains("·3·") && text.contains("[9]"))
        .unwrap();
    let entry = only_entry(screen.replace(['[', ']', '(', ')'], " "));
    assert_eq!(entry.givens.to_string(), format!("7{}", &PUZZLE[1..]));
    assert_eq!(entry.notes.unwrap()[Cell::at(0, 2)].sole(), Size::NINE.digit(3));
    assert!(outcome(screen.replace("[9]", "Esc"))[0].contains("covered"));
}

#[test]
fn chinese_titles_and_wide_digits_are_read_in_gb18030() {
    let wide = |symbol: char| char::from_u32(symbol as u32 + 0xfee0).unwrap_or(symbol);
    let rows: Vec<String> =
        rows(PUZZLE).iter().map(|row| row.chars().map(wide).collect()).collect();
    let entry = only_entry(GB18030.encode(&format!("每日数独\n{}", rows.join("\n"))).0);
    assert_eq!((entry.givens.to_string(), entry.title), (PUZZLE.into(), Some("每日数独".into())));
}

#[test]
fn a_sudocue_file_marks_its_entries() {
    let groups =
        |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ").replace('.', "139");
    let text = rows(PUZZLE).into_iter().map(groups).collect::<Vec<_>>().join("\n");
    let entry = only_entry(text.replacen("139", "u7", 1));
    assert_eq!(
        (entry.givens.to_string(), entry.grid.get(Cell::FIRST)),
        (PUZZLE.into(), Size::NINE.digit(7))
    );
}

#[test]
fn one_line_forms_are_read() {
    let zeros = PUZZLE.replace('.', "0");
    let forms = [
        rows(PUZZLE).join(" "),
        rows(&zeros).join("/"),
        PUZZLE.replace('.', "-"),
        format!("#12 {PUZZLE} (SE 4.3"),
        format!("grid = '{PUZZLE}'"),
        format!("0001d2888928 {zeros}  4.3"),
        format!("sudoku.coach/en/play/{zeros}"),
        format!("See [this](https://example.org/p?id=7&grid={}).", PUZZLE.replace('.', "%2E")),
        format!("{PUZZLE} https://example.org/sudoku?id=7"),
        format!("\x1b[1;34m{PUZZLE}\x1b[0m"),
    ];
    for form in forms {
        assert_eq!(outcome(&form), [PUZZLE], "{form}");
    }
}

#[test]
fn a_short_link_of_sudoku_exchange_may_begin_like_a_packed_board() {
    let found = outcome(format!("https://sudokuexchange.com/play/?s=S9B{}U1", "e".repeat(14)));
    assert_eq!(found, [format!("8..91.{}1", ".".repeat(74))]);
}

#[test]
fn an_empty_row_of_hyphens_is_no_rule() {
    let sparse = format!("{:.<9}{}", "", &PUZZLE[9..]);
    assert_eq!(outcome(rows(&sparse).join("\n").replace('.', "-")), [sparse.as_str()]);
    assert_eq!(outcome(format!("---------\n{}\n---------", rows(PUZZLE).join("\n"))), [PUZZLE]);
}

#[test]
fn titles_cannot_steer_the_terminal() {
    let title = |text: String| only_entry(text).title.unwrap();
    assert_eq!(title(format!("% Mine\x07\x1b[2J\u{9b} too\n{PUZZLE}")), "Mine too");
    assert_eq!(title(format!(r#"{{"title":"a\u001b]0;\u202eb","puzzle":"{PUZZLE}"}}"#)), "a ]0; b");
}
