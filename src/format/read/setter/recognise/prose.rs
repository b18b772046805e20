//! Which rules a setter's words speak of.

use super::marks::Tone;

/// How each rule is spoken of. Words joined by `+` must all be in one sentence.
const PHRASES: &[(&str, &[&str])] = &[
    ("killer", &["cage", "killer"]),
    ("thermo", &["thermo", "increas+bulb", "increas+line"]),
    ("arrow", &["arrow"]),
    (
        "renban",
        &[
            "renban",
            "consecutive+order",
            "consecutive+set",
            "consecutive+line+repeat",
            "consecutive+sequence+line",
        ],
    ),
    (
        "whisper",
        &[
            "whisper",
            "differ+least",
            "differ+or more",
            "differ+or greater",
            "differ+minimum",
            "apart+least",
        ],
    ),
    (
        "region-sum",
        &[
            "region sum",
            "region-sum",
            "same+sum",
            "same+total",
            "equal+sum",
            "equal+total",
            "box+sum+line",
        ],
    ),
    ("palindrome", &["palindrom", "same+backward", "same+direction"]),
    ("entropic", &["entrop", "low+high"]),
    ("modular", &["modul", "mod 3", "147", "1,4,7", "1, 4, 7", "remainder"]),
    ("between", &["between+line", "between+circle"]),
    ("white", &["kropki", "consecutive", "differ+dot", "white+dot"]),
    ("black", &["kropki", "ratio", "double", "twice", "black+dot"]),
    ("xv", &[" xv", " x ", " v ", " xs ", " vs ", " x's", "sum+10", "sum+ten", "add+10"]),
    (
        "quadruple",
        &["quad", "circle+surround", "circle+four", "circle+touch", "circle+2x2", "circle+appear"],
    ),
    ("odd-even", &[" odd", " even"]),
    ("maximum", &["maximum", "fortress", "greater", "larger", "higher", "bigger"]),
    ("minimum", &["minimum", "smaller", "lower", "less"]),
    ("clone", &["clone", "identical", "same+position", "cop"]),
    ("extra-region", &["extra", "windoku", "region", "repeat", "once", "contain"]),
    ("sandwich", &["sandwich", "outside+between"]),
    ("little-killer", &["little killer", "diagonal+sum", "diagonal+total"]),
    ("diagonal", &["diagonal"]),
    ("anti-knight", &["knight"]),
    ("anti-king", &[" king", "antiking", "anti-king", "touch+diagonal"]),
    ("disjoint", &["disjoint", "position+box", "same+position", "same+place+box"]),
    (
        "non-consecutive",
        &[
            "consecutive+adjacent",
            "consecutive+neighbo",
            "consecutive+orthogonal",
            "consecutive+edge",
            "consecutive+domino",
            "nonconsecutive",
            "non-consecutive",
        ],
    ),
    (
        "all-given",
        &[
            "all +given",
            "all +shown",
            "all +marked",
            "negative constraint",
            "without+dot",
            "no domino",
            "not separated",
            "unmarked",
        ],
    ),
    ("some-given", &["not all", "necessarily", "no negative", "not every", "not apply"]),
    (
        "plain",
        &[
            "normal+sudoku",
            "standard+sudoku",
            "classic+sudoku",
            "row+column+box",
            "row+column+region",
            "fog",
            "guess",
        ],
    ),
];

/// The sentences of the rules, in lower case and with a space on each side of every word.
pub(super) struct Prose(Vec<String>);

impl Prose {
    pub(super) fn new(text: &str) -> Self {
        let spaced = |sentence: &str| {
            format!(
                " {} ",
                sentence
                    .to_lowercase()
                    .replace(['(', ')', '"', ':', '“', '”'], " ")
                    .replace('’', "'")
            )
        };
        Self(sentences(text).map(spaced).collect())
    }

    /// The sentences that speak of a rule.
    pub(super) fn about(&self, rule: &str) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(move |sentence| speaks_of(sentence, rule))
    }

    fn mentions(&self, rule: &str) -> bool {
        self.about(rule).next().is_some()
    }

    /// Whether a mark may mean this rule. Words that we cannot read at all rule out nothing.
    pub(super) fn allows(&self, rule: &str) -> bool {
        self.mentions(rule) || PHRASES.iter().all(|(rule, _)| !self.mentions(rule))
    }

    /// How well a rule suits marks of a colour: best if one sentence names both.
    pub(super) fn suits(&self, rule: &str, tone: Tone) -> usize {
        let names_colour =
            |sentence: &str| tone.names().iter().any(|name| sentence.contains(&format!(" {name}")));
        usize::from(self.about(rule).any(names_colour))
    }

    /// The rules without marks that it states or, if `is_lenient`, that it might mean.
    pub(super) fn whole_board_rules(&self, is_lenient: bool) -> Vec<&'static str> {
        let is_negative = |sentence: &str| is_lenient || !speaks_of(sentence, "some-given");
        let has_negative = self.about("all-given").any(is_negative)
            || (is_lenient && !self.mentions("some-given"));
        let mut rules = vec!["anti-knight", "anti-king", "disjoint", "non-consecutive"];
        rules.extend(is_lenient.then_some("diagonal"));
        rules.retain(|rule| self.mentions(rule));
        let negatives =
            [("white", "non-consecutive"), ("black", "kropki-negative"), ("xv", "xv-negative")];
        let negatives =
            negatives.into_iter().filter(|(mark, _)| has_negative && self.mentions(mark));
        rules.extend(negatives.map(|(_, rule)| rule));
        rules
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.split(". ")).map(str::trim).filter(|it| !it.is_empty())
}

fn speaks_of(sentence: &str, rule: &str) -> bool {
    let mut phrases =
        PHRASES.iter().filter(|(id, _)| *id == rule).flat_map(|(_, phrases)| *phrases);
    phrases.any(|phrase| phrase.split('+').all(|word| sentence.contains(word)))
}

/// Words for the rules in a text that we lack: their headings, or else how the rules begin.
pub(in super::super) fn strange_rules(text: &str, most: usize) -> Vec<String> {
    let is = |words: &str, rule: &str| Prose::new(words).mentions(rule);
    let is_known = |words: &str| PHRASES.iter().any(|(rule, _)| is(words, rule));
    let headings = sentences(text).filter_map(|sentence| Some(sentence.split_once(':')?.0));
    let headings = headings.filter(|it| (3..30).contains(&it.len()) && !is_known(it));
    let bare = |words: &str| {
        words.trim_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != ')').to_owned()
    };
    let names: Vec<_> = headings.map(bare).filter(|name| name.len() > 2).take(most).collect();
    if !names.is_empty() {
        return names;
    }
    let special = sentences(text).filter(|sentence| !is(sentence, "plain") && sentence.len() > 30);
    let strangest = special.min_by_key(|sentence| is_known(sentence));
    let quoted = |sentence: &str| match sentence.char_indices().nth(90) {
        Some((end, _)) => format!("\"{}…\"", &sentence[..end]),
        None => format!("\"{sentence}\""),
    };
    Vec::from_iter(strangest.map(quoted))
}
