//! "Why not this digit?": the shortest way found from a wrong candidate to a contradiction.

use super::net::{Fact, Net};
use super::proof::Proof;
use super::rules::Rules;
use super::rung::{Rung, within};
use super::{FORCING_CHAIN, dynamic, dynamic_plus, nested};
use crate::board::Candidate;
use crate::logic::{Cancel, Position, Rating, Search, Step, Want};

/// A plain chain, told from the candidate to the contradiction.
static PLAIN: Rung =
    Rung { technique: &FORCING_CHAIN, base: Rating::new(70), rules: &Rules::CHAINS };

/// The work allowed for each attempt.
const ALLOWANCE: u64 = 100_000_000;

/// The shortest argument found that `wrong`, an open candidate, cannot be true.
///
/// There is none if it can be true, or the search is cancelled.
pub(crate) fn refute(position: &Position, wrong: Candidate, cancel: &Cancel) -> Option<Step> {
    let flat: &[&Rung] = &[&PLAIN, &dynamic::RUNG, &dynamic_plus::RUNG];
    let deep: &[&Rung] = &[&nested::CHAINS, &nested::CASES, &nested::DYNAMIC, &nested::TRIALS];
    let mut search = Search::new(Want::One, cancel);
    let mut attempt = |rung: &'static Rung, singles: bool| {
        let net = Net::new(position, rung.rules, Fact::on(wrong));
        let net = if singles { net.with_singles() } else { net };
        let net = net.grown(&mut within(ALLOWANCE, &mut search)).continue_value()?;
        let ends = net.clash?;
        Some((rung, Proof::by_contradiction(&net, ends), net.clash_nodes(ends)))
    };
    let mut shortest = |rungs: &[&'static Rung], singles: &[bool]| {
        let ways = rungs.iter().flat_map(|&rung| singles.iter().map(move |&with| (rung, with)));
        ways.filter_map(|(rung, with)| attempt(rung, with)).min_by_key(|found| found.1.length())
    };
    if !position.is_open(wrong) {
        return None;
    }
    // Singles that are there for the taking may shorten a chain or lead it astray.
    let (rung, proof, nodes) =
        shortest(flat, &[false, true]).or_else(|| shortest(deep, &[true]))?;
    Some(rung.step(proof, nodes))
}
