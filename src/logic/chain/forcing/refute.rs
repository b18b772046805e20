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

static FLAT: [&Rung; 3] = [&PLAIN, &dynamic::RUNG, &dynamic_plus::RUNG];
static DEEP: [&Rung; 4] = [&nested::CHAINS, &nested::CASES, &nested::DYNAMIC, &nested::TRIALS];

/// The work allowed for each attempt.
const ALLOWANCE: u64 = 100_000_000;

/// The shortest argument found that `wrong`, an open candidate, cannot be true.
///
/// There is none if it can be true, or the search is cancelled.
pub(crate) fn refute(position: &Position, wrong: Candidate, cancel: &Cancel) -> Option<Step> {
    let (rung, proof, nodes) = shortest(position, wrong, cancel)?;
    Some(rung.step(proof, nodes))
}

/// The refutation with the fewest inferences, its kind and its nodes. A nested one is sought
/// only if there is no other.
pub(super) fn shortest(
    position: &Position,
    wrong: Candidate,
    cancel: &Cancel,
) -> Option<(&'static Rung, Proof, u32)> {
    if !position.is_open(wrong) {
        return None;
    }
    let mut search = Search::new(Want::One, cancel);
    let mut attempt = |(rung, singles): (&'static Rung, bool)| {
        let net = Net::new(position, rung.rules, Fact::on(wrong));
        let net = if singles { net.with_singles() } else { net };
        let net = net.grown(&mut within(ALLOWANCE, &mut search)).continue_value()?;
        let ends = net.clash?;
        Some((rung, Proof::by_contradiction(&net, ends), net.clash_nodes(ends)))
    };
    // Singles that are there for the taking may shorten a chain or lead it astray.
    let flat = FLAT.into_iter().flat_map(|rung| [(rung, false), (rung, true)]);
    let deep = DEEP.into_iter().map(|rung| (rung, true));
    let length = |found: &(_, Proof, _)| found.1.length();
    let found = flat.filter_map(&mut attempt).min_by_key(length);
    found.or_else(|| deep.filter_map(attempt).min_by_key(length))
}
