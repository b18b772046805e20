//! Links that hold their puzzle. They are read, never fetched.

use percent_encoding::percent_decode_str;

use super::{killer, line, pzpr, solo, sudokuwiki};
use crate::format::Entry;
use crate::format::error::Fault;
use crate::format::read::variants;
use crate::format::read::{FEWEST_GIVENS, marked};

/// Sites whose links may hold only the name of a puzzle that is kept on their server.
const SHORTENED: [&str; 4] = ["sudokupad.", "crackingthecryptic.", "f-puzzles.", "tinyurl."];

pub(super) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    if let Some((_, board)) = text.split_once("bd=")
        && let Some(entry) = killer::read_coloured(&percent_decode_str(board).decode_utf8_lossy())
    {
        return Some(marked(entry, &named_rules(text)));
    }
    let mut words =
        text.split(|symbol: char| symbol.is_whitespace() || "\"'<>()[],".contains(symbol));
    let link = words.find(|word| is_link(word))?;
    // An address beside a grid only says where the grid is from.
    if link.len() < text.len() && matches!(line::read(&text.replace(link, "")), Some(Ok(_))) {
        return None;
    }
    let link = percent_decode_str(link).decode_utf8_lossy();
    if let Some(found) = pzpr::read_link(&link) {
        return Some(found);
    }
    let is_site = link.len() == text.len()
        && link.to_lowercase().contains("sudoku")
        && link.contains(['?', '#']);
    let found = puzzle(&link).or_else(|| short(&link).filter(|_| link.len() == text.len()));
    let found = found.or(is_site.then_some(Err(Fault::Link)))?;
    Some(found.and_then(|entry| marked(entry, &named_rules(&link))))
}

fn short(link: &str) -> Option<Result<Entry, Fault>> {
    let (host, path) = link.split_once("://").map_or(link, |(_, rest)| rest).split_once('/')?;
    let site =
        SHORTENED.iter().position(|site| host.contains(site)).filter(|_| !path.is_empty())?;
    let id = path.split_once("puzzleid=").map_or(path, |(_, id)| id);
    let id = ["sudoku/", "webapp/"].iter().fold(id, |id, page| id.trim_start_matches(page));
    let id = id.split(['?', '&', '#']).next().unwrap_or_default();
    // The id goes into a command that the player may paste into a shell.
    let is_safe = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_/.".contains(&byte));
    let is_whole = is_safe && (1..80).contains(&id.len());
    Some(Err(if site < 2 && is_whole { Fault::SudokuPadId(id.into()) } else { Fault::ShortLink }))
}

/// The rules that the page's name or a parameter asks for.
fn named_rules(link: &str) -> Vec<&'static str> {
    let parts = link.split(['?', '&', '#']);
    let of_part = |part: &str| match part.split_once('=') {
        Some(("shape", _)) => vec!["jigsaw"],
        Some((key, value)) => variants::in_setting(key, value),
        None => {
            let names = part.split('/').filter(|name| (2..60).contains(&name.len()));
            // Only a page's name tells its rules: a site such as killersudoku.example has all kinds.
            let is_page = |name: &&str| {
                !is_link(&format!("{name}/"))
                    || name.contains(".htm")
                    || name.contains(".asp")
                    || name.contains(".php")
            };
            names.filter(is_page).flat_map(variants::in_name).collect()
        }
    };
    parts.flat_map(of_part).collect()
}

fn is_link(word: &str) -> bool {
    let host = word.split_once('/').map_or("", |(host, _)| host);
    let is_domain = |(_, domain): (&str, &str)| {
        domain.len() > 1 && domain.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    let is_query = word.contains('=') && (word.contains('&') || word.starts_with("bd="));
    is_query || matches!(host, "http:" | "https:") || host.rsplit_once('.').is_some_and(is_domain)
}

fn puzzle(link: &str) -> Option<Result<Entry, Fault>> {
    let parts = || link.split(['/', '?', '&', '=', '#', ';']);
    let grids = parts()
        .filter_map(|part| line::cells(part).or_else(|| line::cells(part.strip_suffix('.')?)));
    // The solution, the grid so far or the entries alone may be there as well.
    let digits = |entry: &Entry| entry.givens.filled().len();
    let fewest = grids.min_by_key(|entry| (digits(entry) < FEWEST_GIVENS, digits(entry)));
    fewest
        .map(Ok)
        .or_else(|| sudoku_exchange(link))
        .or_else(|| parts().find_map(compact))
        .or_else(|| solo::read_id(link.split_once('#')?.1))
        .or_else(|| parts().find_map(|part| sudokuwiki::read(part).or_else(|| solo::read_id(part))))
        .or_else(|| parts().find_map(line::read).filter(Result::is_err))
}

/// Sudoku Exchange's short form, where a character is a digit and the zeros that follow it.
fn sudoku_exchange(link: &str) -> Option<Result<Entry, Fault>> {
    let (_, query) = link.split_once("sudokuexchange.")?;
    let value = query.split(['?', '&', '#']).find_map(|parameter| parameter.strip_prefix("s="))?;
    let (digits, rest) = expanded(&value.replace(['_', '.', '-'], "0"), usize::MAX)
        .map(|(digits, rest)| (digits, rest.len()))?;
    Some(line::cells(&digits).filter(|_| rest == 0).ok_or(Fault::Cells(digits.len())))
}

/// The digits that such characters stand for, until there are `enough`, and the text after them.
fn expanded(mut text: &str, enough: usize) -> Option<(String, &str)> {
    let mut digits = String::new();
    while let Some(symbol) = text.chars().next().filter(|_| digits.len() < enough) {
        let index = line::index_of(symbol)?;
        digits.push(char::from(b'0' + index as u8 % 10));
        digits.extend(std::iter::repeat_n('0', index / 10));
        text = &text[1..];
    }
    Some((digits, text))
}

/// SudokuPad's `scf`: the givens in the same short form, then letters for rules and titles.
pub(super) fn compact(text: &str) -> Option<Result<Entry, Fault>> {
    let (digits, mut rest) = expanded(text.strip_prefix("scf")?, 81)?;
    let (mut entry, mut rules) = (line::cells(digits.get(..81)?)?, Vec::new());
    while let Some((letter, after)) = rest.split_at_checked(1) {
        rest = after;
        match letter {
            "x" => rules.push("diagonal"),
            "w" => rules.push("windoku"),
            "t" | "a" => {
                let words;
                (words, rest) = after.split_once('*').unwrap_or((after, ""));
                entry = entry.titled(Some(words).filter(|_| letter == "t"));
            }
            _ => return Some(Err(Fault::Variant(letter.into()))),
        }
    }
    Some(marked(entry, &rules))
}
