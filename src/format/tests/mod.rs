mod codes;
mod companions;
mod drawings;
mod limits;
mod links;
mod lists;
mod literals;
mod properties;
mod refusals;
mod samples;
mod surroundings;
mod variants;

use std::fs;
use std::path::Path;

use super::{Entry, read_entries};

/// The puzzle that every sample holds, and its solution.
const PUZZLE: &str =
    "....62...9.4..5.....5...2...5..293..3.......6..861..9...1...4.....9..8.5...74....";
const SOLUTION: &str =
    "713462958924385761865197234156829347392574186478613592631258479247936815589741623";
const OTHER: &str =
    "9.52....1.8....2...7.1...848.7....29...7.2...62....4.779...3.5...1....7.5....61.8";

/// The givens of each entry, or the message in its place.
fn outcome(input: impl AsRef<[u8]>) -> Vec<String> {
    let text = |found: Result<Entry, super::ReadError>| {
        found.map_or_else(|error| error.to_string(), |entry| entry.givens.to_string())
    };
    read_entries(input.as_ref()).into_iter().map(text).collect()
}

fn only_entry(input: impl AsRef<[u8]>) -> Entry {
    match &read_entries(input.as_ref())[..] {
        [Ok(entry)] => entry.clone(),
        other => panic!("{other:?} from {}", String::from_utf8_lossy(input.as_ref())),
    }
}

fn rows(line: &str) -> Vec<&str> {
    (0..9).map(|row| &line[9 * row..][..9]).collect()
}

/// The texts in a folder of samples, in order of name.
fn samples(folder: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats").join(folder);
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| fs::read_to_string(path).unwrap().replace("\r\n", "\n")).collect()
}
