//! Puzzles of any size, under any mix of the rules that can be dealt.
//!
//! A try starts from a full grid with every clue that its rules propose. It then takes help away,
//! a given, a wall between cages or a clue at a time, for as long as there is one solution and the
//! puzzle is no harder than wanted. If it ends too easy, the next try begins.

mod aim;
mod attempt;
mod cages;
mod dealer;
mod drawn;
mod grids;
mod levels;
mod makers;
mod pieces;
#[cfg(test)]
mod survey;
#[cfg(test)]
mod tests;
mod undealt;

pub(crate) use dealer::Dealer;
pub(crate) use undealt::Undealt;
