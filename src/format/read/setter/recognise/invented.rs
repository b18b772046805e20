//! Telling the rules that a setter has invented from the usual ones, by their words.

use std::cmp::Reverse;

use super::prose::{Prose, plain_letters, sentences};
use crate::format::lines::LINES;
use crate::order::Order as _;
use crate::rules::Rules;
use crate::text::Language;

/// How the words begin in which the rules that we know are stated, besides those of [`LINES`].
const USUAL: &str = "\
    about above across add adjacent allow along also always another anti anywhere apart appear \
    appl area around arrow attach away backward between black blue bold border both box branch \
    bulb cage cannot cell chess circle classic clear clone clue colo column connect consecutive \
    constraint contain corner correct could count cover cross dashed diagonal differ digit \
    direction disjoint divid does domino dots dotted double down dutch dynamic each edge either \
    empty ends enter equal even every exact example extra fill five following form forward four \
    from german give gold gray greater green grey grid group guess half have here hidd hide high \
    horizontal identical includ increas indicat individual inside instance integer into irregular \
    jigsaw join killer king knight kropki larger least left less lift light line little long \
    lower main mark maxim mean medium middle minim more move must necessar need negativ neighbo \
    nine normal note number occur once only orange order orthogonal other outlin outside pair \
    part pass peach pill pink plac point position positive possib purple puzzle quad ratio read \
    region relative remov repe requir respective reveal right rows rule same sandwich section \
    segment separat sequen sets shaded shar should show side single small some square standard \
    start strict such sudoku sums surround teal than that their them then there these they thick \
    this those three through time tips total touch turquoise twice upper usual value vertical \
    when where whether which white will windoku with would yellow your";

/// Words that change a usual rule, although they are short or usual themselves.
const TWISTS: [&str; 9] = [
    "doubler",
    "double arrow",
    "anti-diag",
    "antidiag",
    "equals sign",
    "not sum",
    "same difference",
    "how many",
    "number of",
];

/// Words by which a setter leaves it to the player to find out what a mark means.
const RIDDLES: [&str; 11] = [
    "find out",
    "figure out",
    "ambiguous",
    "be determined",
    "be deduced",
    "be discovered",
    "to determine",
    "to deduce",
    "must determine",
    "must deduce",
    "up to the solver",
];

/// The most characters of a sentence that a message quotes.
const QUOTED: usize = 100;

/// How many of its words are not those of the usual rules.
fn strangeness(text: &str) -> usize {
    let text = plain_letters(text);
    let of_lines = LINES.iter().flat_map(|line| line.phrases).flat_map(|it| it.split(['+', ' ']));
    let stems: Vec<_> = of_lines.filter(|stem| stem.len() > 3).chain(USUAL.split(' ')).collect();
    let is_strange =
        |word: &&str| word.len() > 3 && !stems.iter().any(|stem| word.starts_with(stem));
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(is_strange);
    words.count() + 2 * TWISTS.iter().filter(|&twist| text.contains(twist)).count()
}

/// Whether the text may ask for more than `rules` do.
pub(in super::super) fn says_more(text: &str, rules: &Rules) -> bool {
    let is_ours = |line: &&str| rules.kinds().any(|it| it.summary(Language::ENGLISH) == *line);
    let text = Vec::from_iter(text.lines().filter(|line| !is_ours(line))).join("\n");
    let prose = Prose::new(&text);
    let is_missing = |id: &&str| prose.mentions(id) && rules.kinds().all(|it| it.id() != *id);
    strangeness(&text) > 0 || ["anti-knight", "anti-king", "disjoint"].iter().any(is_missing)
}

/// Whether the player is to work out what some marks mean. To read that off the solution would
/// give the puzzle away.
pub(super) fn is_riddle(text: &str) -> bool {
    // Fog lifts round digits that are deduced, and the total of a region sum line is never given.
    let is_about_marks =
        |it: &String| !it.contains("fog") && !Prose::new(it).mentions("region-sum");
    let mut sentences = sentences(text).map(plain_letters).filter(is_about_marks);
    sentences.any(|sentence| RIDDLES.iter().any(|words| sentence.contains(words)))
}

/// Words for the rules in a text that we lack: their headings, or else their own sentences.
pub(in super::super) fn names(text: &str, most: usize) -> Vec<String> {
    let headings = sentences(text).filter_map(|sentence| Some(sentence.split_once(':')?.0));
    let headings = headings.filter(|it| it.chars().count() < 30 && strangeness(it) > 0);
    let bare = |words: &str| {
        words.trim_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != ')').to_owned()
    };
    let names: Vec<_> = headings.map(bare).take(most).collect();
    if !names.is_empty() {
        return names;
    }
    let is_example = |sentence: &str| {
        let start = plain_letters(sentence.trim_start_matches('('));
        ["for ", "eg", "e.g", "ie", "i.e"].iter().any(|words| start.starts_with(words))
            || sentence.starts_with(|first: char| first.is_lowercase() || first.is_numeric())
    };
    let is_special = |it: &&str| it.len() > 20 && !Prose::new(it).mentions("plain");
    let mut special: Vec<_> = sentences(text).filter(is_special).collect();
    // A rule is stated before it is explained, so the order of the text decides among equals.
    special.order_by_cached_key(|it| (is_example(it), Reverse(strangeness(it).min(2))));
    let quoted = |sentence: &&str| match sentence.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("\"{}…\"", &sentence[..end]),
        None => format!("\"{sentence}\""),
    };
    let count = 1 + special.iter().skip(1).take(1).filter(|it| strangeness(it) > 1).count();
    special.iter().take(count).map(quoted).collect()
}
