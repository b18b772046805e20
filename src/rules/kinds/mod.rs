//! The rules that a puzzle may have beyond rows, columns and boxes: a file for each.

mod anti_king;
mod anti_knight;
mod diagonal;
mod disjoint;
mod jigsaw;
mod killer;
mod latin;
mod moves;
mod non_consecutive;
mod windoku;

pub(crate) use anti_king::AntiKing;
pub(crate) use anti_knight::AntiKnight;
pub(crate) use diagonal::Diagonal;
pub(crate) use disjoint::Disjoint;
pub(crate) use jigsaw::Jigsaw;
pub(crate) use killer::Killer;
pub(crate) use latin::Latin;
pub(crate) use non_consecutive::NonConsecutive;
pub(crate) use windoku::Windoku;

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
];

pub(crate) fn from_id(id: &str) -> Option<&'static dyn Rule> {
    ALL.iter().copied().find(|rule| rule.id() == id)
}
