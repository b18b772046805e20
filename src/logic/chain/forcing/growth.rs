//! Growing a net: by its links, then by the clues, and where those run out by lemmas.

use std::ops::ControlFlow;

use super::lemma::{self, Lemma};
use super::method::{Links, Method};
use super::narrowing::Narrower;
use super::net::{At, Entry, Net, Why};
use crate::board::{Candidate, House};
use crate::logic::chain::Spend;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::fact::Fact;
use crate::logic::{Flow, Position, Stop};

/// The work of finding and following one entry.
const WORK_PER_ENTRY: u64 = 8;

/// The work of looking for every kind of pattern.
const PATTERN_WORK: u64 = 1_500;

impl Net<'_> {
    /// Adds the singles that the position already has, which no link would lead to, and has
    /// every clue asked.
    pub(super) fn with_singles(mut self) -> Self {
        let position = self.position;
        self.unasked = position.empty_cells();
        let _ = CandidateSet::open(position).iter().try_for_each(|candidate| {
            let places = position.places(candidate.digit);
            let alone = |house: &&House| (places & house.cells()).len() == 1;
            match position.rules().houses_of(candidate.cell).iter().find(alone) {
                _ if position.candidates(candidate.cell).len() == 1 => {
                    self.infer(Fact::on(candidate), Why::LastInCell, 1)
                }
                Some(house) => self.infer(Fact::on(candidate), Why::LastInHouse(house), 1),
                None => Flow::Continue(()),
            }
        });
        self
    }

    /// Infers until there is a contradiction or nothing more follows.
    pub(super) fn grown(mut self, spend: Spend<'_>) -> ControlFlow<Stop, Self> {
        let mut live = self.position.clone();
        let (mut next, mut rounds) = (0, self.method.rounds);
        let asks = self.method.links == Links::Dynamic && self.position.rules().ties_cells();
        let mut narrower = asks.then(|| Box::new(Narrower::new(&self)));
        while self.clash.is_none() {
            if next < self.entries.len() {
                // A clash is recorded where it is found.
                let _ = self.follow(next as At, &mut live);
                next += 1;
                continue;
            }
            if let Some(narrower) = narrower.as_mut().filter(|_| rounds > 0) {
                rounds -= 1;
                spend(self.narrow(narrower))?;
            }
            if next == self.entries.len() && !self.add_lemmas(&mut live, spend)? {
                break;
            }
        }
        spend(self.entries.len() as u64 * WORK_PER_ENTRY)?;
        ControlFlow::Continue(self)
    }

    /// Adds the simplest lemmas that there are, and says whether there were some.
    fn add_lemmas(&mut self, live: &mut Position, spend: Spend<'_>) -> ControlFlow<Stop, bool> {
        if !self.method.uses_patterns && self.method.side_trips.is_empty() {
            return ControlFlow::Continue(false);
        }
        (self.on & CandidateSet::open(live)).iter().for_each(|candidate| live.place(candidate));
        let lemmas = lemmas(live, self.method, spend)?;
        let helped = !lemmas.is_empty();
        for lemma in lemmas {
            // A lemma removes a candidate that is still open, so it cannot clash.
            let why = Why::Lemma(self.lemmas.len() as u16);
            let _ = self.record(Fact::off(lemma.removes), why, lemma.nodes + 1);
            self.lemmas.push(lemma);
        }
        ControlFlow::Continue(helped)
    }

    /// Infers the last candidate of each cell and house that a false candidate leaves.
    fn follow(&mut self, at: At, live: &mut Position) -> Flow {
        let &Entry { fact: Fact { candidate, holds: false }, depth, .. } = self.entry(at) else {
            return Flow::Continue(());
        };
        let Candidate { cell, digit } = candidate;
        if self.method.links != Links::Static {
            live.eliminate(candidate);
        }
        if self.method.links != Links::OneDigit
            && let Some(last) = live.candidates(cell).without(digit).sole()
        {
            self.infer(Fact::on(Candidate::new(cell, last)), Why::LastInCell, depth + 1)?;
        }
        let places = live.places(digit).without(cell);
        // The scale looks in the box before the row and the column.
        let (lines, others) = self.position.rules().houses_of(cell).split_at(2);
        for house in others.iter().chain(lines) {
            if let Some(last) = (places & house.cells()).sole() {
                let fact = Fact::on(Candidate::new(last, digit));
                self.infer(fact, Why::LastInHouse(house), depth + 1)?;
            }
        }
        Flow::Continue(())
    }
}

/// The lemmas of the first source that `method` allows and that has any, simplest first.
fn lemmas(position: &Position, method: &Method, spend: Spend<'_>) -> ControlFlow<Stop, Vec<Lemma>> {
    let mut lemmas = Vec::new();
    if method.uses_patterns {
        spend(PATTERN_WORK)?;
        lemmas = lemma::from_patterns(position);
    }
    for side_trip in method.side_trips {
        if lemmas.is_empty() {
            lemmas = side_trip(position, spend)?;
        }
    }
    ControlFlow::Continue(lemmas)
}
