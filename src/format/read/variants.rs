//! The rules that words name: in a title, a setting, a sentence or an address. Each function gives
//! their ids. One that is not ours, or that needs a layout, gets its puzzle refused.

use super::words::{LEVELS, first_word, has_words, letters, words};
use crate::rules::{Rule, kinds};
use crate::text::Language;

/// Parts of names that mean other rules than the classic ones, and the rule that each means.
const VARIANTS: &[(&str, &str)] = &[
    ("killer", "killer"),
    ("cage", "killer"),
    ("jigsaw", "jigsaw"),
    ("jigmap", "jigsaw"),
    ("irregular", "jigsaw"),
    ("squiggly", "jigsaw"),
    ("nonomino", "jigsaw"),
    ("diagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("windoku", "windoku"),
    ("hyper", "windoku"),
    ("disjoint", "disjoint"),
    ("colour", "colour"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
    ("consecutive", "consecutive"),
    ("thermo", "thermo"),
    ("arrow", "arrow"),
    ("kropki", "kropki"),
    ("sandwich", "sandwich"),
    ("oddeven", "odd-even"),
    ("evenodd", "odd-even"),
    ("renban", "renban"),
    ("whisper", "whisper"),
    ("palindrome", "palindrome"),
    ("extraregion", "extra-region"),
    ("asterisk", "asterisk"),
    ("girandola", "girandola"),
    ("centerdot", "centre-dot"),
    ("greaterthan", "greater-than"),
    ("futoshiki", "futoshiki"),
    ("samurai", "samurai"),
    ("kenken", "kenken"),
    ("str8ts", "str8ts"),
    ("latinsquare", "latin"),
    ("knight", "anti-knight"),
    ("whitedot", "kropki"),
    ("blackdot", "kropki"),
    ("inequalit", "greater-than"),
    ("skyscraper", "skyscraper"),
    ("argyle", "argyle"),
    ("toroidal", "toroidal"),
    ("杀手", "killer"),
    ("锯齿", "jigsaw"),
    ("不规则", "jigsaw"),
    ("对角线", "diagonal"),
    ("窗口", "windoku"),
    ("无马", "anti-knight"),
    ("不连续", "non-consecutive"),
];
/// Those that are also everyday words, or the names of levels, symmetries and patterns. In a title they
/// mean a rule only beside the word "sudoku".
const AMBIGUOUS: &[&str] = &[
    "killer",
    "cage",
    "diagonal",
    "colour",
    "arrow",
    "asterisk",
    "samurai",
    "knight",
    "hyper",
    "sandwich",
    "whisper",
    "irregular",
    "consecutive",
];
const CLUES: &[&str] = &["cage", "thermo", "thermometer"];
/// Keys whose value is the kind of puzzle.
const KINDS: &[&str] =
    &["type", "variant", "variation", "kind", "mode", "rule", "constraint", "option"];
/// Words that stand beside a kind's name, or in its place, and add no rule.
const ORDINARY: &[&str] = &[
    "classic",
    "standard",
    "normal",
    "usual",
    "default",
    "regular",
    "vanilla",
    "plain",
    "basic",
    "traditional",
    "original",
    "row",
    "col",
    "box",
    "block",
    "daily",
    "puzzle",
    "grid",
    "no",
    "nr",
    "number",
    "level",
    "第",
    "题",
];

/// The rules that are named anywhere in a name, such as `Killer9x9` or `Sudoku_X_Player.htm`.
pub(super) fn in_name(name: &str) -> Vec<&'static str> {
    let mut name = letters(name);
    let mut found = Vec::from_iter((name == "x").then_some("diagonal"));
    for &(word, rule) in VARIANTS {
        if name.contains(word) {
            name = name.replace(word, " ");
            found.extend(Some(rule).filter(|rule| !found.contains(rule)));
        }
    }
    found
}

/// Whether the value of this key is the kind of puzzle.
pub(super) fn is_kind_key(key: &str) -> bool {
    let key = letters(key);
    KINDS.iter().any(|kind| key.contains(kind))
}

/// The rules that a setting turns on, as `type: Killer` and `diagonal=true` do.
pub(super) fn in_setting(key: &str, value: &str) -> Vec<&'static str> {
    let (key, word) = (letters(key), letters(value));
    let is_off = ["", "0", "false", "no", "off", "none", "null", "nil"].contains(&word.as_str());
    // Symmetries are diagonal, cells have colours, and links are hyperlinks.
    let is_look = ["symmetr", "colour", "link", "show", "highlight"];
    if is_off || word.contains("symmetr") || is_look.iter().any(|look| key.contains(look)) {
        Vec::new()
    } else if is_kind_key(&key) {
        let known = in_name(value);
        // Under these keys, whatever is not the usual kind is another.
        let strange =
            ["variant", "constraints"].into_iter().find(|&it| it == key && !is_ordinary(value));
        if known.is_empty() { Vec::from_iter(strange) } else { known }
    } else if key == "x" {
        Vec::from_iter((word == "true").then_some("diagonal"))
    } else {
        in_name(&key)
    }
}

/// The rules that a line of text states outright: as a setting, by its clues, or in a sentence.
pub(super) fn in_statement(text: &str) -> Vec<&'static str> {
    let pair =
        || text.split_once(' ').filter(|(key, value)| is_kind_key(key) && !value.contains(' '));
    let setting = text.split_once([':', '=']).or_else(pair).filter(|(key, value)| {
        let is_flag = ["true", "yes", "on", "1"].contains(&letters(value).as_str());
        let is_kind = is_kind_key(key) && value.split_whitespace().count() <= 4;
        key.split_whitespace().count() <= 2 && (is_flag || is_kind)
    });
    // A list of clues in a notation of its own, such as `Cages:` or `thermo r1c1 r1c2`.
    let (name, rest) = text.split_at(first_word(text).len());
    let is_list = CLUES.contains(&name.to_lowercase().trim_end_matches('s'))
        && (rest == ":" || (rest.contains(|it| matches!(it, '1'..='9')) && !has_words(rest)));
    let listed = text.strip_prefix("- ").map(in_title).unwrap_or_else(|| before_cells(text));
    match setting {
        _ if is_list => in_name(name),
        _ if !listed.is_empty() => listed,
        Some((key, value)) => in_setting(key, value),
        None => text.to_lowercase().split(". ").take(20).flat_map(in_sentence).collect(),
    }
}

/// The rules that a few words name just before a list of cells, as in `White dots: r1c1-r1c2`.
fn before_cells(text: &str) -> Vec<&'static str> {
    let is_cell = |it: &[u8]| matches!(it, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    let name = text.as_bytes().windows(4).take(30).position(is_cell).map(|at| &text[..at]);
    let named = name.filter(|name| has_words(name) && name.split_whitespace().count() <= 2);
    // Colouring is a technique.
    named.into_iter().flat_map(in_name).filter(|&rule| rule != "colour").collect()
}

/// The rules that the attributes of a tag turn on, as in `<sudoku type="diagonal">`.
pub(super) fn in_tag(line: &str) -> Vec<&'static str> {
    let tag = line.trim_start().strip_prefix('<').and_then(|rest| rest.split('>').next());
    let settings =
        tag.into_iter().flat_map(str::split_whitespace).filter_map(|it| it.split_once('='));
    settings.flat_map(|(key, value)| in_setting(key, value)).collect()
}

/// The rules in a sentence that says what digits must do. Others only talk about such things.
fn in_sentence(sentence: &str) -> Vec<&'static str> {
    let has = |any: &[&str]| words(sentence).any(|word| any.contains(&word));
    let is_rule = has(&["must", "cannot", "contain", "contains", "repeat", "sum", "increase"])
        && (has(&["digit", "digits", "number", "numbers"]) || sentence.contains('9'))
        && !sentence.contains("symmetr");
    let rule = |word| match word {
        "diagonals" if has(&["both", "main", "long", "marked", "also"]) => Some("diagonal"),
        "diagonal" if has(&["each"]) => Some("diagonal"),
        "diagonal" if has(&["main", "marked"]) => Some("one diagonal"),
        "knight" | "knights" if has(&["move"]) => Some("anti-knight"),
        "king" | "kings" if has(&["move"]) => Some("anti-king"),
        "cage" | "cages" => Some("killer"),
        "thermometer" | "thermometers" => Some("thermo"),
        _ => None,
    };
    let until_verb = sentence.split_once(" appl").map(|(start, _)| start);
    let is_denial = |word| ["no", "not", "never", "don", "doesn"].contains(&word);
    let applied = until_verb.filter(|start| !words(start).any(is_denial)).map(before_rules);
    words(sentence)
        .filter(|_| is_rule)
        .filter_map(rule)
        .chain(applied.unwrap_or_default())
        .collect()
}

/// The rules that are named as in `normal sudoku and thermo rules`.
fn before_rules(sentence: &str) -> Vec<&'static str> {
    let (names, _) =
        sentence.split_once(" rule").or(sentence.split_once(" constraint")).unwrap_or_default();
    // Here even an everyday word is a rule, as it is before "sudoku" in a title.
    let title = |name: &str| in_title(&format!("{} sudoku", name.replace("sudoku", "")));
    names.replace(" and ", ",").replace("the ", "").split(',').take(8).flat_map(title).collect()
}

/// The rules in a title such as `Daily Killer X Sudoku 12`, or in a part of it, if that is all
/// that it says. One that only has such a word in it, like `A real killer`, names none.
pub(super) fn in_title(title: &str) -> Vec<&'static str> {
    let title = title.to_lowercase().replace(" by ", ",").replace(" - ", ",");
    let of_part = |part: &str| {
        let is_telling = |word: &&str| !ORDINARY.contains(word) && !LEVELS.contains(word);
        let name =
            words(part).take(12).filter(is_telling).collect::<String>().replace("数独", "sudoku");
        let named = VARIANTS.iter().filter(|(word, _)| name.contains(word));
        let rest = named.fold(name.clone(), |rest, (word, _)| rest.replace(word, ""));
        let is_name = matches!(&*rest, "" | "sudoku") && !AMBIGUOUS.contains(&name.as_str());
        if is_name && rest != name { in_name(&name) } else { Vec::new() }
    };
    title.split(['(', ')', ',', ':', '#', '|']).take(8).flat_map(of_part).collect()
}

/// Whether a value only says that a puzzle is the usual kind.
fn is_ordinary(value: &str) -> bool {
    let is_usual = |word: &str| {
        ORDINARY.iter().chain(LEVELS).chain(&["sudoku"]).any(|it| word.starts_with(it))
            && !word.starts_with("non")
    };
    words(&value.to_lowercase()).all(|word| word.len() < 2 || is_usual(word))
}

/// Whether a remark could name a rule. It is quick for the usual ones: numbers, and short words.
pub(super) fn may_be_named(remark: &[u8]) -> bool {
    remark.iter().filter(|byte| byte.is_ascii_alphabetic()).count() > 4 && {
        let name = letters(&String::from_utf8_lossy(remark));
        name.contains("oku") || VARIANTS.iter().any(|(word, _)| name.contains(word))
    }
}

/// The rules in the top line of the game's own screen, whose board may show them by tints alone.
pub(super) fn in_top_line(line: &str) -> Option<Vec<&'static str>> {
    let kind = format!(" {} ", line.strip_prefix("ninefold  ")?.split("  ").next()?);
    let is_named = |rule: &&&'static dyn Rule| {
        Language::all().any(|language| kind.contains(&format!(" {} ", rule.name(language))))
    };
    Some(kinds::ALL.iter().filter(is_named).map(|rule| rule.id()).collect())
}
