//! What the words round a grid say about it: in a heading, a key or an address.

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
];
/// Keys whose value is the kind of puzzle.
const KINDS: &[&str] = &["type", "variant", "variation", "kind", "mode", "rule", "constraint"];
/// Words that stand beside a kind's name, or in its place, and add no rule.
const ORDINARY: &[&str] = &[
    "classic",
    "standard",
    "normal",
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
    "level",
    "easy",
    "medium",
    "hard",
    "expert",
];
const SOLUTION: &[&str] = &["solution", "solved", "answer", "result", "expected", "答案", "解答"];
const PROGRESS: &[&str] = &[
    "current", "progress", "state", "user", "player", "saved", "working", "entries", "history",
    "undo", "sofar", "stuck", "partial", "after", "当前", "进度",
];
const GIVENS: &[&str] = &[
    "given", "clue", "initial", "original", "start", "unsolved", "puzzle", "quiz", "question",
    "problem", "mission", "题目",
];

/// What a name says that its grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Givens,
    Progress,
    Solution,
    Unknown,
}

impl Role {
    pub(super) fn named(name: &str) -> Self {
        let name = letters(name);
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if has(SOLUTION) && !name.contains("unsolved") {
            Self::Solution
        } else if has(PROGRESS) && !has(&["initial", "original", "start"]) {
            Self::Progress
        } else if has(GIVENS) {
            Self::Givens
        } else {
            Self::Unknown
        }
    }
}

/// A name in lower case, without spaces or punctuation.
pub(super) fn letters(name: &str) -> String {
    let kept = name.chars().take(200).filter(|symbol| symbol.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

/// Whether there is more to the text than numbers, rules and single letters.
pub(super) fn has_words(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.len() > 1)
}

pub(super) fn first_word(text: &str) -> &str {
    text.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default()
}

/// The rules that are named anywhere in a name, such as `Killer9x9` or `Sudoku_X_Player.htm`.
pub(super) fn variants_in(name: &str) -> Vec<&'static str> {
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

/// The rules that a setting turns on, as `type: Killer` and `diagonal=true` do.
pub(super) fn variants_set(key: &str, value: &str) -> Vec<&'static str> {
    let (key, word) = (letters(key), letters(value));
    let is_off = ["", "0", "false", "no", "off", "none", "null", "nil"].contains(&word.as_str());
    // Symmetries are diagonal, cells have colours, and links are hyperlinks.
    let is_look = ["symmetr", "colour", "link", "show", "highlight"];
    if is_off || is_look.iter().any(|look| key.contains(look)) {
        Vec::new()
    } else if KINDS.iter().any(|kind| key.contains(kind)) {
        let known = variants_in(value);
        // Under these keys, whatever is not the usual kind is another.
        let strange =
            ["variant", "constraints"].into_iter().find(|&it| it == key && !is_ordinary(value));
        if known.is_empty() { Vec::from_iter(strange) } else { known }
    } else if key == "x" {
        Vec::from_iter((word == "true").then_some("diagonal"))
    } else {
        variants_in(&key)
    }
}

/// The rules that a heading names: as a setting, or as all of a title such as `Sudoku X 12`.
/// A title that only has such a word in it, like `A real killer`, names none.
pub(super) fn variants_headed(text: &str) -> Vec<&'static str> {
    if let Some((key, value)) = text.split_once([':', '=']) {
        let is_setting = key.split_whitespace().count() <= 2;
        let is_flag = ["true", "yes", "on", "1"].contains(&letters(value).as_str());
        let is_kind = KINDS.iter().any(|kind| letters(key).contains(kind));
        if is_setting && (is_flag || (is_kind && value.split_whitespace().count() <= 4)) {
            return variants_set(key, value);
        }
    }
    let text = text.to_lowercase().replace(" by ", ",").replace(" - ", ",");
    text.split(['(', ')', ',', ':', '#', '|']).take(8).flat_map(variants_titled).collect()
}

/// The rules in a name such as `Daily Killer X Sudoku 12`, if that is all that it says.
fn variants_titled(title: &str) -> Vec<&'static str> {
    let words = title.split(|symbol: char| !symbol.is_alphabetic()).take(12);
    let name: String = words.filter(|word| !ORDINARY.contains(word)).collect();
    let rest = VARIANTS.iter().fold(name.clone(), |rest, (word, _)| rest.replace(word, ""));
    let is_name = name.contains("oku") && matches!(&*rest, "" | "sudoku");
    if is_name { variants_in(&name) } else { Vec::new() }
}

/// Whether a value only says that a puzzle is the usual kind.
fn is_ordinary(value: &str) -> bool {
    let value = value.to_lowercase();
    let mut words = value.split(|symbol: char| !symbol.is_alphabetic());
    let is_usual = |word: &str| {
        ORDINARY.iter().chain(&["sudoku"]).any(|it| word.starts_with(it))
            && !word.starts_with("non")
    };
    words.all(|word| word.len() < 2 || is_usual(word))
}
