//! "Why not this digit?": the shortest way found from a wrong candidate to a contradiction.

use super::method::Method;
use super::net::Net;
use super::rung::{Rung, within};
use super::{FORCING_CHAIN, cheapest, dynamic, dynamic_plus, nested};
use crate::board::Candidate;
use crate::logic::chain::fact::Fact;
use crate::logic::chain::inference::Proof;
use crate::logic::{Cancel, Position, Rating, Step, StepSearch, Want};

/// A plain chain, told from the candidate to the contradiction.
static PLAIN: Rung =
    Rung { technique: &FORCING_CHAIN, base: Rating::new(70), method: &Method::CHAINS };

static DEEP: [&Rung; 4] = [&nested::CHAINS, &nested::CASES, &nested::DYNAMIC, &nested::TRIALS];

/// The work allowed for each attempt.
const ALLOWANCE: u64 = 100_000_000;

/// The shortest argument found that `wrong`, an open candidate, cannot be true.
///
/// There is none if it can be true, or the search is cancelled.
pub(crate) fn refute(position: &Position, wrong: Candidate, cancel: &Cancel) -> Option<Step> {
    let (rung, proof) = shortest(position, wrong, cancel)?;
    let nodes = proof.length() as u32;
    Some(rung.step(proof, nodes))
}

/// The refutation with the fewest inferences, and its kind. A nested one is sought only if
/// there is no other.
pub(super) fn shortest(
    position: &Position,
    wrong: Candidate,
    cancel: &Cancel,
) -> Option<(&'static Rung, Proof)> {
    if !position.is_open(wrong) || cancel.is_cancelled() {
        return None;
    }
    let mut search = StepSearch::new(Want::One, cancel);
    let mut attempt = |rung: &'static Rung, singles: bool| {
        let net = Net::new(position, rung.method, Fact::on(wrong));
        let net = if singles { net.with_singles() } else { net };
        let net = net.grown(&mut within(ALLOWANCE, &mut search)).continue_value()?;
        Some((rung, net.refutation(net.clash?)))
    };
    let by_singles = cheapest::contradiction(position, wrong)
        .map(|proof| (if proof.is_direct() { &PLAIN } else { &dynamic::RUNG }, proof));
    let flat = [
        attempt(&PLAIN, false),
        by_singles,
        attempt(&dynamic::RUNG, false),
        // Singles that are there for the taking may shorten a chain or lead it astray.
        attempt(&dynamic_plus::RUNG, false),
        attempt(&dynamic_plus::RUNG, true),
    ];
    let length = |found: &(_, Proof)| found.1.length();
    let found = flat.into_iter().flatten().min_by_key(length);
    found.or_else(|| DEEP.iter().filter_map(|rung| attempt(rung, true)).min_by_key(length))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::logic::chain::testing::{Told, puzzle};

    fn refute_in_r1c9(digit: u8) -> Option<Told> {
        let givens =
            "......92..4.7.....9...15..3.....4.6.2..1...85..1...2.......96.872.....3.1........";
        let position = Position::new(&puzzle(givens));
        let wrong = Candidate::new(Cell::parse("r1c9")?, Digit::of(digit)?);
        Some(Told::of(&refute(&position, wrong, &Cancel::default())?, &position))
    }

    #[test]
    fn a_digit_that_takes_the_last_place_of_a_house_is_refuted_at_once() {
        let told = refute_in_r1c9(1).unwrap();
        assert_eq!(told.headline, "Contradiction 7.0: Remove 1 from r1c9.");
        assert_eq!(
            told.links,
            [
                "Suppose that r1c9(a) is 1.",
                "1. If r1c9(a) is 1, then column 2 has no place left for 1, which is impossible.",
                "The assumption has failed, so r1c9(a) is not 1."
            ]
        );
    }

    #[test]
    fn a_digit_that_is_not_a_candidate_has_no_chain() {
        assert!(refute_in_r1c9(9).is_none());
    }
}
