//! The rules that a puzzle may have beyond rows, columns and boxes: a file for each.

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod bounds;
mod candidates;
mod clones;
mod diagonal;
mod disjoint;
mod edges;
mod extra_region;
mod extremes;
mod fog;
mod jigsaw;
mod killer;
mod kropki;
mod latin;
mod lines;
mod little_killer;
mod moves;
mod non_consecutive;
mod odd_even;
mod outside;
mod palindrome;
mod partners;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod slack;
#[cfg(test)]
mod tests;
mod thermo;
mod thirds;
mod turns;
mod whisper;
mod windoku;
mod xv;
mod zipper;

// Only the rules that a maker or a reader builds clues for by name. The others go by their ids.
pub(crate) use anti_king::AntiKing;
pub(crate) use anti_knight::AntiKnight;
pub(crate) use arrow::Arrow;
pub(crate) use candidates::Candidates;
pub(crate) use diagonal::Diagonal;
pub(crate) use disjoint::Disjoint;
pub(crate) use edges::neighbours;
pub(crate) use fog::Fog;
pub(crate) use jigsaw::Jigsaw;
pub(crate) use killer::Killer;
pub(crate) use kropki::{Dot, Kropki, KropkiNegative};
pub(crate) use latin::Latin;
pub(crate) use little_killer::LittleKiller;
pub(crate) use non_consecutive::NonConsecutive;
pub(crate) use odd_even::OddEven;
pub(crate) use outside::ray;
pub(crate) use renban::Renban;
pub(crate) use sandwich::Sandwich;
pub(crate) use thermo::Thermo;
pub(crate) use whisper::Whisper;
pub(crate) use windoku::Windoku;
pub(crate) use xv::{Xv, XvNegative};

use super::Rule;

/// In the order in which they are declared and named. Those that make regions come first,
/// because others ask where the regions are.
pub(crate) static ALL: &[&dyn Rule] = &[
    &Jigsaw,
    &Latin,
    &Killer,
    &Diagonal,
    &Windoku,
    &Disjoint,
    &AntiKnight,
    &AntiKing,
    &NonConsecutive,
    &Thermo,
    &Arrow,
    &Kropki,
    &KropkiNegative,
    &Xv,
    &XvNegative,
    &Sandwich,
    &LittleKiller,
    &OddEven,
    &Renban,
    &Whisper,
    &palindrome::Palindrome,
    &between::Between,
    &region_sum::RegionSum,
    &zipper::Zipper,
    &thirds::Thirds::Entropic,
    &thirds::Thirds::Modular,
    &extremes::Extreme::Minimum,
    &extremes::Extreme::Maximum,
    &quadruple::Quadruple,
    &clones::Clones,
    &extra_region::ExtraRegion,
    &Candidates,
    &Fog,
];

pub(crate) fn from_id(id: &str) -> Option<&'static dyn Rule> {
    ALL.iter().copied().find(|rule| rule.id() == id)
}
