//! The order of the lessons.

use std::sync::LazyLock;

use super::Lesson;
use crate::logic::Technique;
use crate::text::Language;

#[derive(Debug)]
pub(crate) struct Chapter {
    pub(crate) id: &'static str,
    pub(crate) lessons: Vec<Lesson>,
}

/// Each chapter with its lessons, in the order that they pay off: what is needed often comes
/// before what is rated lower but rare.
pub(super) const SYLLABUS: &[(&str, &str)] = &[
    ("first-steps", "rules keys"),
    ("scanning", "full-house hidden-single naked-single direct-pointing direct-hidden-pair"),
    ("notes", "notes pointing claiming naked-pair hidden-pair naked-triple hidden-triple"),
    ("one-digit", "x-wing skyscraper two-string-kite empty-rectangle turbot-fish swordfish"),
    ("wings", "xy-wing w-wing xyz-wing finned-x-wing wxyz-wing"),
    ("uniqueness", "unique-rectangle hidden-rectangle bug avoidable-rectangle unique-loop"),
    ("chains", "remote-pair simple-colouring x-chain xy-chain aic grouped-aic"),
    (
        "killer",
        "killer last-cell single-combination innie-outie cage-combinations sum-range \
         required-digit sum-fit cage-splitting innie-outie-pair cage-claiming innie-outie-group \
         conflicting-combinations killer-pair innie-outie-difference sum-blocker hidden-cage",
    ),
    ("jigsaw", "jigsaw leftovers"),
    (OTHER_RULES, ""),
    (
        "sets-and-nets",
        "als-xz sue-de-coq als-xy-wing als-chain death-blossom nishio forcing-chain \
         dynamic-chain dynamic-chain-plus nested-chain",
    ),
    (RARE, ""),
];

/// These two take the techniques that no chapter names, so that each one has a lesson.
const OTHER_RULES: &str = "other-rules";
const RARE: &str = "rare";

impl Chapter {
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Chapter>> =
            LazyLock::new(|| SYLLABUS.iter().map(|&(id, named)| Chapter::new(id, named)).collect());
        &ALL
    }

    fn new(id: &'static str, named: &'static str) -> Self {
        let is_named = |technique: &Technique| {
            SYLLABUS.iter().any(|(_, named)| named.split_whitespace().any(|it| it == technique.id))
        };
        let others = Technique::all().into_iter().filter(|technique| {
            id == if technique.is_classic() { RARE } else { OTHER_RULES } && !is_named(technique)
        });
        let named = named.split_whitespace().filter_map(Lesson::from_id);
        let lessons = named.chain(others.map(Lesson::of)).flat_map(Lesson::by_type).collect();
        Self { id, lessons }
    }

    pub(crate) fn name(&self, language: Language) -> &'static str {
        language.named(&["chapter", self.id]).unwrap_or(self.id)
    }
}

impl Lesson {
    /// The whole course, in order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Chapter::all().iter().flat_map(|chapter| chapter.lessons.iter().copied())
    }
}
