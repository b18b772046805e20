//! What the words round a grid say about it: in a heading, a key or an address.

pub(super) const LEVELS: &[&str] = &["easy", "medium", "hard", "expert"];
const SOLUTION: &[&str] =
    &["solution", "solved", "answer", "result", "expected", "output", "答案", "解答"];
const PROGRESS: &[&str] = &[
    "current",
    "progress",
    "state",
    "user",
    "player",
    "saved",
    "working",
    "entries",
    "history",
    "undo",
    "sofar",
    "stuck",
    "partial",
    "after",
    "step",
    "iteration",
    "当前",
    "进度",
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
    words(text).any(|word| word.len() > 1)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphabetic())
}

pub(super) fn first_word(text: &str) -> &str {
    words(text).next().unwrap_or_default()
}

/// Whether two names are those of two things about one puzzle, as `start` and `now` are. The
/// puzzles of a list are numbered alike, or named by their levels.
pub(super) fn are_unlike(one: &str, other: &str) -> bool {
    let differ_in_role = Role::named(one) != Role::named(other);
    let [one, other] = [one, other].map(|name| first_word(name).to_lowercase());
    (differ_in_role || one != other)
        && ![one, other].iter().all(|name| LEVELS.contains(&name.as_str()))
}
