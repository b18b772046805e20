//! `print`, `convert --to svg` and `png`, and `hint --picture`.

use std::fs;

use super::formats::{IMPOSSIBLE, PUZZLE};
use super::{ninefold, run};

/// Standard output, which need not be text.
fn bytes(args: &[&str], input: &str) -> Vec<u8> {
    ninefold().args(args).write_stdin(input).assert().success().get_output().stdout.clone()
}

/// A PDF with its streams unpacked after it, once its index is found to be right.
fn unpacked(pdf: &[u8]) -> String {
    let text: String =
        pdf.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect();
    let start: usize = text.lines().nth_back(1).unwrap().parse().unwrap();
    for (line, id) in text[start..].lines().skip(3).take_while(|line| line.ends_with(" n")).zip(1..)
    {
        assert!(text[line[..10].parse().unwrap()..].starts_with(&format!("{id} 0 obj")));
    }
    let streams = text.match_indices(">>\nstream\n").map(|(at, head)| {
        miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at + head.len()..]).unwrap()
    });
    text.clone() + &String::from_utf8_lossy(&streams.collect::<Vec<_>>().concat())
}

#[test]
fn a_booklet_has_its_puzzles_and_then_their_solutions() {
    let list = format!("{PUZZLE} Łódź's ) Tj\n").repeat(13);
    let print =
        |options: &[&str]| unpacked(&bytes(&[&["print", "-o", "-"], options].concat(), &list));
    for (per_page, pages) in [("1", 15), ("2", 9), ("4", 6), ("6", 5)] {
        let pdf = print(&["--per-page", per_page]);
        assert!(
            pdf.starts_with("%PDF-") && pdf.contains(&format!("/Count {pages}\n")),
            "{per_page}"
        );
        assert!(
            pdf.contains("595.28 841.89") && pdf.contains("> <0141>") && pdf.contains("> <017A>")
        );
        assert!(!pdf.contains("'s ) Tj"), "a title is text, never a drawing command");
    }
    let papers = [("letter", "612 792", 4), ("legal", "612 1008", 4), ("a5", "419.53 595.28", 7)];
    for (paper, size, pages) in papers {
        let pdf = print(&["--paper", paper, "--no-solutions"]);
        assert!(
            pdf.contains(&format!("[0 0 {size}]")) && pdf.contains(&format!("/Count {pages}\n"))
        );
    }
    assert!(!std::path::Path::new("-").exists());
}

#[test]
fn a_failed_booklet_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.pdf");
    fs::write(&path, PUZZLE).unwrap();
    let name = path.to_str().unwrap();
    for (input, status) in [(IMPOSSIBLE, 1), ("nowhere.txt", 2), (name, 2)] {
        assert_eq!(run(&["print", PUZZLE, input, "-o", name], "").status, status);
        assert_eq!(fs::read_to_string(&path).unwrap(), PUZZLE);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn convert_draws_one_puzzle() {
    let svg = String::from_utf8(bytes(&["convert", "--to", "svg"], PUZZLE)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    assert_eq!(texts.flat_map(|node| node.text()).collect::<String>(), PUZZLE.replace('.', ""));

    let png = std::io::Cursor::new(bytes(&["convert", PUZZLE, "--to", "PNG"], ""));
    let (width, height) = png::Decoder::new(png).read_info().unwrap().info().size();
    assert!(width == height && width > 900);

    let two = run(&["convert", PUZZLE, PUZZLE, "--to", "svg"], "");
    assert!(
        two.status == 2 && two.stdout.is_empty() && two.stderr.contains("one puzzle"),
        "{two:?}"
    );
}

#[test]
fn a_hint_is_also_drawn_by_the_files_ending() {
    let folder = tempfile::tempdir().unwrap();
    let hint = |puzzle, name| {
        let path = folder.path().join(name);
        (run(&["hint", puzzle, "--picture", path.to_str().unwrap()], ""), fs::read(path).ok())
    };
    let (said, svg) = hint(PUZZLE, "step.svg");
    assert_eq!((said.status, &said.stdout), (0, &run(&["hint", PUZZLE], "").stdout));
    let title = said.stdout.split(" (").next().unwrap();
    assert!(String::from_utf8(svg.unwrap()).unwrap().contains(&format!(">{title}</text>")));
    assert!(hint(PUZZLE, "step.PNG").1.unwrap().starts_with(b"\x89PNG"));
    for (puzzle, name, status) in
        [(PUZZLE, "step.gif", 2), (IMPOSSIBLE, "none.svg", 1), (PUZZLE, "no/step.svg", 2)]
    {
        let (said, file) = hint(puzzle, name);
        assert_eq!((said.status, file), (status, None));
    }
}
