//! The one list of techniques: where each stands on the rating ladder, and when hints give it.

use Rung::{Chains, Direct, Family, ForcingChains, Own, Variant};

use super::{Flow, Position, StepSearch, Technique, almost, chain, pattern, sums, variant};
use crate::board::HouseKind;
use crate::order::Order as _;
use crate::rules::Rules;

/// A technique and its part in ratings and in hints.
pub(super) struct Listing {
    pub(super) technique: &'static Technique,
    /// How the rating tries it. Without a rung, the rating does not, or does as part of another.
    pub(super) rung: Option<Rung>,
    /// How hard its easiest form is for a person, in tenths. Usually that is its rating.
    pub(super) effort: u8,
    /// It costs much and finds little that a person could, so hints pass it over.
    pub(super) is_exotic: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Rung {
    /// By its own search.
    Own,
    /// It is a direct form, and this technique does the same with a single after it.
    Direct(&'static Technique),
    /// It is the easiest of several techniques, and this one search finds them all.
    Family(fn(&Position, &mut StepSearch<'_>) -> Flow),
    /// Together with all other cycles and plain chains.
    Chains,
    /// Together with the forcing chains above it, which are rungs in their turn.
    ForcingChains,
    /// By its own search, on the boards whose rules pass this test. The classic one does not.
    Variant(fn(&Rules) -> bool),
}

const fn unrated(technique: &'static Technique) -> Listing {
    Listing { technique, rung: None, effort: technique.rating.tenths(), is_exotic: false }
}

const fn rated(technique: &'static Technique, rung: Rung) -> Listing {
    Listing { rung: Some(rung), ..unrated(technique) }
}

const SUMS: Rung = Variant(|rules| !rules.sums().is_empty());
const LOOSE_SUMS: Rung = Variant(sums::has_loose_sums);
const CONFLICTS: Rung = Variant(Rules::has_conflicts);
const CONSTRAINTS: Rung = Variant(|rules| !rules.constraints().is_empty());
const CLUES: Rung = Variant(|rules| !rules.is_plain());
const REGIONS: Rung = Variant(|rules| !rules.houses_of_kind(HouseKind::Region).is_empty());

impl Listing {
    const fn effort(self, effort: u8) -> Self {
        Self { effort, ..self }
    }

    const fn exotic(self) -> Self {
        Self { is_exotic: true, ..self }
    }
}

/// In the order in which the rating tries them, which is not strictly that of their ratings.
///
/// From 2.5 to 3.8 effort is rating, so that a puzzle gets no hint beyond what its rating needs.
pub(super) static CATALOGUE: &[Listing] = &[
    // The rating places these two without building steps.
    unrated(&pattern::FULL_HOUSE),
    unrated(&pattern::HIDDEN_SINGLE),
    rated(&sums::LAST_CELL, SUMS),
    rated(&variant::CLUE_LOGIC, CLUES),
    rated(&sums::SINGLE_COMBINATION, SUMS),
    rated(&sums::INNIE_OUTIE, SUMS),
    rated(&sums::CAGE_COMBINATIONS, SUMS),
    rated(&pattern::DIRECT_POINTING, Direct(&pattern::POINTING)),
    rated(&sums::SUM_RANGE, SUMS),
    rated(&sums::REQUIRED_DIGIT, SUMS),
    rated(&pattern::DIRECT_CLAIMING, Direct(&pattern::CLAIMING)),
    rated(&pattern::DIRECT_HIDDEN_PAIR, Direct(&pattern::HIDDEN_PAIR)),
    rated(&sums::SUM_FIT, SUMS),
    rated(&variant::NEIGHBOUR_SUPPORT, CONFLICTS),
    // Any single is seen before a direct form, which is an elimination and a single in one.
    rated(&pattern::NAKED_SINGLE, Own).effort(16),
    rated(&pattern::DIRECT_HIDDEN_TRIPLE, Direct(&pattern::HIDDEN_TRIPLE)),
    rated(&variant::CLUE_IN_HOUSE, CLUES),
    rated(&pattern::POINTING, Own),
    rated(&sums::CAGE_SPLITTING, SUMS),
    rated(&sums::INNIE_OUTIE_PAIR, SUMS),
    rated(&variant::SHUT_OUT, CONFLICTS),
    rated(&pattern::CLAIMING, Own),
    rated(&variant::CLUE_FIT, CONSTRAINTS),
    rated(&sums::CAGE_CLAIMING, SUMS),
    rated(&sums::SUM_PART, LOOSE_SUMS),
    rated(&variant::COMMON_PEER, CLUES),
    rated(&pattern::NAKED_PAIR, Own),
    rated(&variant::LEFTOVERS, REGIONS),
    rated(&variant::PEER_SUBSET, CLUES),
    rated(&variant::NEIGHBOUR_CLASH, CONFLICTS),
    rated(&pattern::X_WING, Own),
    rated(&sums::INNIE_OUTIE_GROUP, SUMS),
    rated(&variant::CLUE_BLOCKER, CONSTRAINTS),
    rated(&pattern::HIDDEN_PAIR, Own),
    rated(&sums::CONFLICTING_COMBINATIONS, SUMS),
    rated(&sums::SUMS_TOGETHER, LOOSE_SUMS),
    rated(&pattern::NAKED_TRIPLE, Own),
    rated(&pattern::SWORDFISH, Own),
    rated(&sums::HOUSE_LESS_SUMS, LOOSE_SUMS),
    rated(&pattern::HIDDEN_TRIPLE, Own),
    rated(&sums::INNIE_OUTIE_DIFFERENCE, SUMS),
    rated(&pattern::SKYSCRAPER, Family(pattern::two_strong_links)),
    unrated(&pattern::TWO_STRING_KITE).effort(40),
    unrated(&pattern::TURBOT_FISH).effort(42),
    rated(&variant::SAME_DIGIT, CLUES),
    rated(&pattern::XY_WING, Own),
    rated(&sums::KILLER_PAIR, SUMS),
    unrated(&pattern::EMPTY_RECTANGLE).effort(42),
    unrated(&pattern::FINNED_X_WING).effort(42),
    unrated(&pattern::GROUPED_TURBOT_FISH),
    rated(&pattern::XYZ_WING, Own).effort(45),
    rated(&sums::SUM_BLOCKER, SUMS),
    unrated(&pattern::W_WING).effort(45),
    rated(&pattern::UNIQUE_RECTANGLE, Family(pattern::whole_loops)),
    unrated(&pattern::UNIQUE_LOOP),
    unrated(&pattern::AVOIDABLE_RECTANGLE),
    unrated(&pattern::HIDDEN_RECTANGLE),
    rated(&pattern::NAKED_QUAD, Own),
    rated(&sums::HIDDEN_CAGE, SUMS),
    rated(&pattern::JELLYFISH, Own),
    rated(&pattern::HIDDEN_QUAD, Own),
    rated(&pattern::THREE_STRONG_LINKS, Own),
    rated(&almost::WXYZ_WING, Own),
    rated(&pattern::BUG, Own).effort(45),
    unrated(&pattern::FINNED_SWORDFISH),
    rated(&pattern::FOUR_STRONG_LINKS, Own),
    rated(&chain::SHORT_TRIAL, Variant(Rules::has_tying_clues)).effort(52),
    unrated(&pattern::FINNED_JELLYFISH),
    rated(&almost::VWXYZ_WING, Own),
    rated(&almost::ALIGNED_PAIR_EXCLUSION, Own),
    // Chains of one digit or of bivalue cells are easier to follow than the largest wings.
    unrated(&chain::SIMPLE_COLOURING).effort(50),
    unrated(&chain::REMOTE_PAIR).effort(47),
    rated(&almost::UVWXYZ_WING, Own),
    rated(&chain::X_CHAIN, Chains).effort(52),
    unrated(&chain::MULTI_COLOURING).effort(53),
    unrated(&chain::XY_CHAIN).effort(54),
    unrated(&almost::SUE_DE_COQ).effort(62),
    unrated(&chain::AIC).effort(67),
    unrated(&almost::ALS_XZ).effort(66),
    unrated(&chain::GROUPED_AIC),
    unrated(&pattern::FRANKEN_FISH).exotic(),
    rated(&almost::TUVWXYZ_WING, Own).effort(67),
    rated(&almost::ALIGNED_TRIPLET_EXCLUSION, Own),
    unrated(&almost::ALS_XY_WING).effort(69),
    unrated(&pattern::MUTANT_FISH).exotic(),
    unrated(&pattern::TEMPLATE).exotic(),
    // Far enough apart that a long chain of one kind does not start the search for the next.
    rated(&chain::NISHIO, ForcingChains).effort(85),
    unrated(&chain::FORCING_CHAIN).effort(90),
    unrated(&almost::ALS_CHAIN).effort(71),
    unrated(&almost::DEATH_BLOSSOM).effort(71),
    unrated(&chain::DYNAMIC_CHAIN).effort(110),
    unrated(&chain::DYNAMIC_CHAIN_PLUS).effort(130),
    unrated(&chain::NESTED_CHAIN).effort(150),
];

impl Technique {
    /// Every technique that deduces, lowest rated first.
    pub(crate) fn all() -> Vec<&'static Self> {
        let mut all: Vec<_> = CATALOGUE.iter().map(|listing| listing.technique).collect();
        all.order_by_key(|technique| technique.rating);
        all
    }

    pub(crate) fn from_id(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().map(|listing| listing.technique).find(|technique| technique.id == id)
    }

    /// Whether it can apply on a board that has only rows, columns and boxes.
    pub(crate) fn is_classic(&self) -> bool {
        !self.listing().is_some_and(|listing| matches!(listing.rung, Some(Rung::Variant(_))))
    }

    /// Its line in the catalogue. Only `reveal` has none.
    pub(super) fn listing(&self) -> Option<&'static Listing> {
        CATALOGUE.iter().find(|listing| std::ptr::eq(listing.technique, self))
    }
}
