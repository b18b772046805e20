//! Which rules a setter's words speak of.

use super::tone::Tone;
use crate::format::lines::LINES;

/// How the rules are spoken of that are not among [`LINES`], and in the same notation.
const PHRASES: &[(&str, &[&str])] = &[
    ("killer", &["cage", "killer"]),
    ("arrow", &["arrow"]),
    ("white", &["kropki", "consecutive", "differ+dot", "white+dot", "white+circle"]),
    ("black", &["kropki", "ratio", "double", "twice", "black+dot", " 1 2 ", " 2 1 "]),
    ("xv", &[" xv", " x ", " v ", " xs ", " vs ", " x's", "sum+10", "sum+ten", "add+10"]),
    (
        "quadruple",
        &[
            "quad",
            "circle+surround",
            "circle+four",
            "circle+touch",
            "circle+2x2",
            "circle+appear",
            "corner+four",
        ],
    ),
    ("odd-even", &[" odd", " even"]),
    ("maximum", &["maximum", "fortress", "greater", "larger", "higher", "bigger"]),
    ("minimum", &["minimum", "smaller", "lower", "less"]),
    ("clone", &["clone", "identical", "same+position", "cop"]),
    ("extra-region", &["extra", "windoku", "region", "repeat", "once", "contain"]),
    ("sandwich", &["sandwich", "outside+between"]),
    ("little-killer", &["little killer", "diagonal+sum", "diagonal+total", "diagonal+add"]),
    ("diagonal", &["diagonal"]),
    ("anti-knight", &["knight"]),
    (
        "anti-king",
        &[
            " king",
            "antiking",
            "anti-king",
            "touch+diagonal",
            "meet+diagonal",
            "diagonally+adjacent",
        ],
    ),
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
                plain_letters(sentence)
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

    pub(super) fn mentions(&self, rule: &str) -> bool {
        self.about(rule).next().is_some()
    }

    /// Whether a mark may mean this rule. Words that we cannot read at all rule out nothing.
    pub(super) fn allows(&self, rule: &str) -> bool {
        self.mentions(rule) || self.is_unreadable()
    }

    /// Whether there are no words at all that we know, as in another language.
    fn is_unreadable(&self) -> bool {
        phrases().all(|(rule, _)| !self.mentions(rule))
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
        rules.retain(|rule| if is_lenient { self.allows(rule) } else { self.mentions(rule) });
        let negatives =
            [("white", "non-consecutive"), ("black", "kropki-negative"), ("xv", "xv-negative")];
        let negatives =
            negatives.into_iter().filter(|(mark, _)| has_negative && self.mentions(mark));
        rules.extend(negatives.map(|(_, rule)| rule));
        rules
    }
}

/// In lower case, with ordinary letters for the bold and slanted ones that headings are set in.
pub(super) fn plain_letters(text: &str) -> String {
    let plain = |symbol: char| match u32::from(symbol) {
        code @ 0x1d400..=0x1d6a3 => char::from(b'a' + ((code - 0x1d400) % 26) as u8),
        _ => symbol,
    };
    text.chars().map(plain).flat_map(char::to_lowercase).collect()
}

pub(super) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.split(". ")).map(str::trim).filter(|it| !it.is_empty())
}

/// Each rule, and the ways to speak of it.
fn phrases() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    PHRASES.iter().copied().chain(LINES.iter().map(|line| (line.rule, line.phrases)))
}

fn speaks_of(sentence: &str, rule: &str) -> bool {
    let mut own = phrases().filter(|(id, _)| *id == rule).flat_map(|(_, own)| own);
    own.any(|phrase| phrase.split('+').all(|word| sentence.contains(word)))
}
