//! The part of a net that a fact rests on: how big it is, what it needs and how it reads.

use super::net::{At, Entry, Net, Why};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::{Cause, Form, Inference, Proof};

/// A bit for each entry that a net can have: one for each candidate, and one for the clash.
struct Seen([u64; Self::WORDS]);

impl Seen {
    const WORDS: usize = (Digit::COUNT * Cell::SLOTS + 1).div_ceil(64);

    /// Whether the entry is new.
    fn insert(&mut self, at: At) -> bool {
        let (word, bit) = (&mut self.0[usize::from(at / 64)], 1 << (at % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}

impl Net<'_> {
    /// The nodes in the proof of an entry, with those of the chains nested in it.
    pub(super) fn nodes(&self, at: At) -> u32 {
        let entry = self.entry(at);
        if entry.nodes.get() == 0 {
            entry.nodes.set(match entry.why {
                Why::Excluded(by) => self.nodes(by) + 1,
                _ => self.sum(&[at], |entry| 1 + self.nested_nodes(entry)),
            });
        }
        entry.nodes.get()
    }

    /// The nodes of both sides of a clash. A nested chain that both use counts once.
    pub(super) fn clash_nodes(&self, ends: [At; 2]) -> u32 {
        if self.lemmas.is_empty() {
            return self.nodes(ends[0]) + self.nodes(ends[1]);
        }
        let own = ends.map(|end| self.sum(&[end], |_| 1));
        own[0] + own[1] + self.sum(&ends, |entry| self.nested_nodes(entry))
    }

    /// The candidates, already gone from the position, whose absence the proof of `ends` uses.
    pub(super) fn needs(&self, ends: &[At]) -> CandidateSet {
        let mut needs = CandidateSet::EMPTY;
        self.walk(ends, |entry| {
            let Candidate { cell, digit } = entry.fact.candidate;
            match entry.why {
                Why::Assumed | Why::Excluded(_) => {}
                Why::LastInCell => {
                    needs = needs | CandidateSet::in_cells(CellSet::of(cell));
                }
                Why::LastInHouse(house) => needs.add(digit, house.cells()),
                Why::Lemma(lemma) => needs = needs | self.lemmas[usize::from(lemma)].needs,
                Why::Clue(n) => needs = needs | CandidateSet::in_cells(self.narrowed_cells(n)),
            }
        });
        needs - CandidateSet::open(self.position)
    }

    /// The assumption and the inferences that lead from it to `ends`, one thread at a time.
    pub(super) fn inferences(&self, ends: &[At]) -> Vec<Inference> {
        let mut inferences = Vec::new();
        self.walk(&[&[0], ends].concat(), |entry| {
            let cause = match entry.why {
                Why::Assumed => Cause::Assumed,
                Why::Excluded(by) => Cause::Excluded(self.entry(by).fact.candidate.into()),
                Why::LastInCell => Cause::LastInCell,
                Why::LastInHouse(house) => Cause::LastInHouse(*house),
                Why::Lemma(lemma) => self.lemmas[usize::from(lemma)].cause(),
                Why::Clue(n) => self.clue_cause(n, entry.fact),
            };
            inferences.push(Inference { claim: entry.fact.claim(), cause });
        });
        inferences
    }

    /// The proof that the assumption is false, as it leads to the clash at `ends`.
    pub(super) fn refutation(&self, ends: [At; 2]) -> Proof {
        let conclusion = self.entry(0).fact.opposite();
        Proof { conclusion, form: Form::Contradiction, branches: vec![self.inferences(&ends)] }
    }

    fn nested_nodes(&self, entry: &Entry) -> u32 {
        match entry.why {
            Why::Lemma(lemma) => self.lemmas[usize::from(lemma)].nodes,
            _ => 0,
        }
    }

    fn sum(&self, ends: &[At], weight: impl Fn(&Entry) -> u32) -> u32 {
        let mut sum = 0;
        self.walk(ends, |entry| sum += weight(entry));
        sum
    }

    /// Visits `ends` and all that they rest on, once each and each after its premises.
    fn walk(&self, ends: &[At], mut visit: impl FnMut(&Entry)) {
        let mut seen = Seen([0; Seen::WORDS]);
        ends.iter().for_each(|&end| self.descend(end, &mut seen, &mut visit));
    }

    fn descend(&self, at: At, seen: &mut Seen, visit: &mut impl FnMut(&Entry)) {
        if !seen.insert(at) {
            return;
        }
        let entry = self.entry(at);
        let Candidate { cell, digit } = entry.fact.candidate;
        let mut premise = |candidate: Candidate| self.descend(self.at(candidate), seen, visit);
        match entry.why {
            Why::Assumed => {}
            Why::Excluded(by) => premise(self.entry(by).fact.candidate),
            Why::LastInCell => {
                let others = self.position.candidates(cell).without(digit);
                others.iter().for_each(|other| premise(Candidate::new(cell, other)));
            }
            Why::LastInHouse(house) => {
                let others = (self.position.places(digit) & house.cells()).without(cell);
                others.iter().for_each(|other| premise(Candidate::new(other, digit)));
            }
            Why::Lemma(lemma) => {
                (self.lemmas[usize::from(lemma)].needs & self.off).iter().for_each(premise);
            }
            Why::Clue(n) => {
                self.premises(n, entry.fact).iter().for_each(|&at| self.descend(at, seen, visit));
            }
        }
        visit(entry);
    }
}
