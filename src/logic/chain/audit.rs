//! Checks, from the rules of the game alone, that each inference of a chain follows from the
//! position and the inferences before it. It shares no reasoning with the searches.

use super::inference::{Cause, Claim, Form, Inference, Node, Proof};
use super::pattern::Pattern;
use crate::board::{Candidate, CellSet, Digit, DigitSet, Notes};
use crate::logic::Position;
use crate::rules::{ClueId, Conflict, Constraint, Rules};

/// What a reader knows at some point of a chain.
#[derive(Clone)]
pub(super) struct Reader {
    /// The position without the candidates shown to be false.
    pub(super) left: Position,
    pub(super) claims: Vec<Claim>,
}

impl Reader {
    pub(super) fn new(position: &Position) -> Self {
        Self { left: position.clone(), claims: Vec::new() }
    }

    /// What is known after a branch. It panics at an inference that does not follow.
    pub(super) fn after(&self, branch: &[Inference]) -> Self {
        let mut reader = self.clone();
        for (n, inference) in branch.iter().enumerate() {
            let is_assumed = matches!(inference.cause, Cause::Assumed);
            let follows = if n == 0 { is_assumed } else { reader.follows(inference) };
            assert!(follows, "{inference:?} after {:?}", reader.claims);
            let Claim { node, holds } = inference.claim;
            for cell in node.cells.iter().filter(|_| !holds) {
                reader.left.eliminate(Candidate::new(cell, node.digit));
            }
            reader.claims.push(inference.claim);
        }
        reader
    }

    fn follows(&self, Inference { claim, cause }: &Inference) -> bool {
        let Node { digit, cells } = claim.node;
        match *cause {
            Cause::Assumed => false,
            Cause::Excluded(by) => {
                !claim.holds
                    && self.claims.contains(&by.on())
                    && conflict(by, claim.node, &self.left)
            }
            Cause::LastInCell => {
                claim.holds && cells.len() == 1 && self.digits(cells).without(digit).is_empty()
            }
            Cause::LastInHouse(house) => {
                let inside = cells.is_subset(house.cells());
                claim.holds && inside && self.confined(digit, house.cells(), cells)
            }
            Cause::AlmostLocked { cells: set, digits, lost } => {
                let rest = digits.without(lost);
                let is_locked = self.digits(set).is_subset(rest) && rest.len() == set.len();
                let in_a_house = self.left.houses().any(|house| set.is_subset(house.cells()));
                let is_there = rest.contains(digit) && self.confined(digit, set, cells);
                claim.holds && is_locked && in_a_house && is_there
            }
            Cause::Pattern(pattern) => !claim.holds && self.removes(pattern, claim.node),
            Cause::Clue { clue, ref premises, breaks, .. } => {
                let denial = Claim { holds: !claim.holds, ..*claim };
                premises.iter().all(|it| self.claims.contains(it))
                    && (!breaks || premises.last() == Some(&denial))
                    && !self.can_meet(clue, premises.iter().chain([&denial]))
            }
            Cause::Nested(ref proof) => proof.audited(self) == *claim,
        }
    }

    fn removes(&self, pattern: Pattern, Node { digit: gone, cells: from }: Node) -> bool {
        let fish = |digit, base: CellSet, cover: CellSet| {
            gone == digit && self.confined(digit, base, cover) && from.is_subset(cover - base)
        };
        match pattern {
            Pattern::Locked { digit, base, cover } => fish(digit, base.cells(), cover.cells()),
            Pattern::XWing { digit, base: [a, b], cover: [c, d] } => {
                let apart = !a.cells().intersects(b.cells());
                apart && fish(digit, a.cells() | b.cells(), c.cells() | d.cells())
            }
            Pattern::NakedPair(pair) | Pattern::HiddenPair(pair) => {
                let (house, cells, digits) = (pair.house.cells(), pair.cells, pair.digits);
                let is_pair = cells.len() == 2 && digits.len() == 2 && cells.is_subset(house);
                let stands = match pattern {
                    Pattern::NakedPair(_) => self.digits(cells).is_subset(digits),
                    _ => digits.iter().all(|digit| self.confined(digit, house, cells)),
                };
                let cleared = if digits.contains(gone) { house - cells } else { cells };
                is_pair && stands && from.is_subset(cleared)
            }
        }
    }

    /// Whether `claims` leave each part of `clue` a way to be met.
    fn can_meet<'a>(&self, clue: ClueId, claims: impl Iterator<Item = &'a Claim>) -> bool {
        let (rules, mut open) = (self.left.rules(), self.left.possibilities());
        for Claim { node: Node { digit, cells }, holds } in claims {
            let kept = if *holds { DigitSet::of(*digit) } else { rules.digits().without(*digit) };
            cells.iter().for_each(|cell| open[cell] &= kept);
            let seeing = rules.common_peers(*cells).iter().filter(|_| *holds);
            seeing.for_each(|cell| open[cell].remove(*digit));
        }
        let has_pair = |cell, conflict: &Conflict| {
            let mut pairs = open[cell]
                .iter()
                .flat_map(|it| open[conflict.other].iter().map(move |there| (it, there)));
            pairs.any(|(here, there): (Digit, Digit)| {
                rules
                    .why_not_both(Candidate::new(cell, here), Candidate::new(conflict.other, there))
                    .is_none()
            })
        };
        let pairs_hold = rules.cells().iter().all(|cell| {
            !open[cell].is_empty()
                && rules.conflicts_of(cell).iter().all(|it| it.clue != clue || has_pair(cell, it))
        });
        let mut own = rules.all_constraints().filter(|it| it.1 == clue);
        pairs_hold && own.all(|(it, _)| can_fill(it, it.cells(), open, rules))
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().flat_map(|cell| self.left.candidates(cell)).collect()
    }

    /// Whether every cell of `region` that has or may have `digit` is in `part`.
    fn confined(&self, digit: Digit, region: CellSet, part: CellSet) -> bool {
        ((self.left.places(digit) | self.left.grid().cells_of(digit)) & region).is_subset(part)
    }
}

/// Whether some digits for the cells that are `left` meet a constraint, with peers different.
fn can_fill(constraint: &dyn Constraint, left: CellSet, mut open: Notes, rules: &Rules) -> bool {
    if constraint.cells().iter().any(|cell| open[cell].is_empty())
        || constraint.narrow(&mut open).is_err()
    {
        return false;
    }
    left.first().is_none_or(|cell| {
        open[cell].iter().any(|digit| {
            let mut next = open;
            next[cell] = DigitSet::of(digit);
            rules.peers(cell).iter().for_each(|peer| next[peer].remove(digit));
            can_fill(constraint, left.without(cell), next, rules)
        })
    })
}

/// Whether two nodes cannot both be true.
pub(super) fn conflict(one: Node, other: Node, position: &Position) -> bool {
    one.cells.iter().all(|cell| {
        let clash = |rival| {
            let (here, there) =
                (Candidate::new(cell, one.digit), Candidate::new(rival, other.digit));
            if cell == rival {
                here != there
            } else {
                position.rules().why_not_both(here, there).is_some()
            }
        };
        other.cells.iter().all(clash)
    })
}

impl Proof {
    /// Its conclusion, once that has been seen to follow from what `reader` knows.
    pub(super) fn audited(&self, reader: &Reader) -> Claim {
        let conclusion = self.conclusion.claim();
        let assumed: Vec<_> = self.branches.iter().map(|branch| branch[0].claim).collect();
        for branch in &self.branches {
            let (known, last) = (reader.after(branch), branch[branch.len() - 1].claim);
            match self.form {
                Form::Contradiction => {
                    assert_eq!(assumed, [self.conclusion.opposite().claim()]);
                    assert!(known.claims.contains(&Claim { holds: !last.holds, ..last }));
                }
                Form::Cases(split) => {
                    assert_eq!(last, conclusion);
                    assert!(split.cases(&reader.left).all(|case| assumed.contains(&case.claim())));
                }
            }
        }
        conclusion
    }
}
