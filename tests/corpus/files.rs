//! Real puzzle files, and real files that hold no classic puzzle.

use std::process::Output;

use super::{ninefold, path, table};

fn convert(folder: &str, name: &str) -> Output {
    let file = path(folder).join(name);
    ninefold().arg("convert").arg(file).args(["--to", "line"]).output().expect("the program starts")
}

#[test]
fn every_file_reads_to_its_givens() {
    let rows = table("files.tsv");
    assert!(!rows.is_empty());
    for row in &rows {
        let output = convert("files", &row[0]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let givens = String::from_utf8_lossy(&output.stdout);
        assert_eq!(givens.lines().collect::<Vec<_>>().join(","), row[1], "{}", row[0]);
    }
    println!("{} files read", rows.len());
}

#[test]
fn every_other_file_is_refused_in_one_message() {
    let rows = table("refuse.tsv");
    assert!(!rows.is_empty());
    for row in &rows {
        let output = convert("refuse", &row[0]);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(2), &b"error\n"[..]),
            "{}",
            row[0]
        );
        assert_eq!(message.lines().count(), 1, "{message}");
        if let Some(size) = ["16x16", "4x4"].into_iter().find(|size| row[1].contains(size)) {
            assert!(message.contains(size), "{message}");
        }
        print!("{message}");
    }
}
