//! Input without end or without measure is refused before it fills memory.

use std::io::{self, Read};

use super::{PUZZLE, outcome};
use crate::format::{DEPTH_LIMIT, DOCUMENT_LIMIT, LINE_LIMIT, Reader, read_paste};

/// The messages for an input of `head` and then `filler` for ever, and how much of it was read.
fn endless(head: &str, filler: u8, size: Option<u64>) -> (Vec<String>, usize) {
    let mut reader = Reader::new(head.as_bytes().chain(io::repeat(filler)), size);
    let messages = reader.by_ref().map(|found| found.unwrap_err().to_string()).collect();
    (messages, reader.bytes_read() as usize)
}

#[test]
fn an_endless_line_is_refused_at_its_limit() {
    let (messages, read) = endless("", b'1', None);
    assert_eq!(messages, ["line 1: the line is longer than the limit of 1 MiB"]);
    assert!(read < 2 * LINE_LIMIT);
    assert_eq!(endless("", 0, None).0, ["this is binary data, not text"]);
}

#[test]
fn a_document_may_be_longer_than_a_line_but_not_than_its_own_limit() {
    assert_eq!(outcome(format!("[{}\"{PUZZLE}\"]", " ".repeat(LINE_LIMIT))), [PUZZLE]);
    for head in ["[", "<?xml version=\"1.0\"?>\n"] {
        let (messages, read) = endless(head, b' ', Some(DOCUMENT_LIMIT as u64 + 1));
        assert_eq!(messages, ["the document is larger than the limit of 64 MiB"]);
        assert!(read < 2 * LINE_LIMIT);
    }
}

#[test]
fn nesting_is_limited() {
    let json = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth| {
        let (open, close) = ("<a b='/>'>".repeat(depth), "</a>".repeat(depth));
        format!("<?xml version='1.0'?>{open}{PUZZLE}{close}")
    };
    for nest in [json, xml] {
        assert_eq!(outcome(nest(DEPTH_LIMIT)), [PUZZLE]);
        for depth in [DEPTH_LIMIT + 1, 50_000] {
            assert!(outcome(nest(depth))[0].ends_with("deeper than the limit of 64 levels"));
        }
    }
}

#[test]
fn attributes_are_limited() {
    let attributes: String = (0..50_000).map(|number| format!(" a{number}=''")).collect();
    assert!(outcome(format!("<opensudoku{attributes}/>"))[0].contains("limit of 128 attributes"));
}

#[test]
fn entities_are_never_expanded() {
    let xml = "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>";
    assert!(outcome(xml)[0].starts_with("this XML is damaged"));
}

#[test]
fn a_paste_is_limited() {
    let found = read_paste(&format!("{PUZZLE}\n").repeat(LINE_LIMIT / 81));
    assert_eq!(
        found[0].as_ref().unwrap_err().to_string(),
        "the paste is larger than the limit of 1 MiB"
    );
}
