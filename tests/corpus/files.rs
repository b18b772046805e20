//! Real puzzle files, and real files that hold no classic puzzle.

use std::process::Output;

use super::{ninefold, path, table};

fn convert(folder: &str, name: &str) -> Output {
    let file = path(folder).join(name);
    ninefold().arg("convert").arg(file).args(["--to", "line"]).output().expect("the program starts")
}

#[test]
fn every_file_reads_to_its_givens() {
    read_all("files");
    read_all("other-sizes");
}

fn read_all(folder: &str) {
    let rows = table(&format!("{folder}.tsv"));
    assert!(!rows.is_empty());
    for row in &rows {
        let output = convert(folder, &row[0]);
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
        print!("{message}");
    }
}

#[test]
fn every_ordinary_file_is_read_rightly() {
    let rows = table("ordinary.tsv");
    assert_eq!(rows.len(), 19);
    for row in &rows {
        let output = convert("ordinary", &row[0]);
        let (lines, message) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        let is_right = match row[1].as_str() {
            "variant" => {
                lines == "error\n"
                    && !message.contains("no puzzle")
                    && output.status.code() == Some(2)
            }
            "all or say" => lines.lines().count() == 3 || !output.status.success(),
            givens => lines.trim_end() == givens && output.status.success(),
        };
        assert!(is_right, "{}: {lines}{message}", row[0]);
    }
}
