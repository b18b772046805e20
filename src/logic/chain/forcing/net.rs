//! Everything that follows from one assumption, nearest consequences first.

use std::cell::Cell as Memo;
use std::ops::ControlFlow;

use super::lemma::{self, Lemma};
use super::method::{Links, Method};
use super::narrowing::{Narrowing, Told};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::chain::Spend;
use crate::logic::chain::by_candidate::ByCandidate;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::{Claim, Node};
use crate::logic::{Flow, Position, Stop};

/// That one candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact {
    pub(super) candidate: Candidate,
    pub(super) holds: bool,
}

impl Fact {
    pub(super) fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub(super) fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub(super) fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    pub(super) fn claim(self) -> Claim {
        Claim { node: Node::from(self.candidate), holds: self.holds }
    }
}

/// A fact's place among the entries of a net.
pub(super) type At = u16;

#[derive(Clone, Copy, Debug)]
pub(super) enum Why<'a> {
    Assumed,
    Excluded(At),
    LastInCell,
    /// By reference, as a house would more than double the size of every entry.
    LastInHouse(&'a House),
    /// The lemma at this place among those of the net.
    Lemma(u16),
    /// The narrowing at this place among those of the net.
    Clue(u16),
}

#[derive(Debug)]
pub(super) struct Entry<'a> {
    pub(super) fact: Fact,
    pub(super) why: Why<'a>,
    /// The nodes on one path to it from the assumption: no more than its whole proof has.
    pub(super) depth: u32,
    /// The nodes of its whole proof once they have been counted, and 0 until then.
    pub(super) nodes: Memo<u32>,
}

/// The facts that follow from an assumption, up to the first contradiction.
#[derive(Debug)]
pub(super) struct Net<'a> {
    /// As it was before the assumption.
    pub(super) position: &'a Position,
    method: &'static Method,
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) lemmas: Vec<Lemma>,
    pub(super) narrowings: Vec<Narrowing>,
    /// The cells whose clues are asked even if the assumption leaves them alone.
    pub(super) unasked: CellSet,
    pub(super) on: CandidateSet,
    pub(super) off: CandidateSet,
    index: ByCandidate<At>,
    /// The entries, false then true, of the candidate that came out both ways.
    pub(super) clash: Option<[At; 2]>,
}

/// The work of finding and following one entry.
const WORK_PER_ENTRY: u64 = 8;

impl<'a> Net<'a> {
    pub(super) fn new(position: &'a Position, method: &'static Method, assumption: Fact) -> Self {
        let mut net = Self {
            position,
            method,
            entries: Vec::with_capacity(64),
            lemmas: Vec::new(),
            narrowings: Vec::new(),
            unasked: CellSet::EMPTY,
            on: CandidateSet::EMPTY,
            off: CandidateSet::EMPTY,
            index: ByCandidate::filled(position.rules().size(), 0),
            clash: None,
        };
        // Nothing is known yet that could clash with it.
        let _ = net.infer(assumption, Why::Assumed, 1);
        net
    }

    /// The entry of a candidate that is in `on` or `off`.
    #[inline]
    pub(super) fn at(&self, candidate: Candidate) -> At {
        self.index[candidate]
    }

    #[inline]
    pub(super) fn entry(&self, at: At) -> &Entry<'a> {
        &self.entries[usize::from(at)]
    }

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
        let mut told = asks.then(|| Box::new(Told::new(&self)));
        while self.clash.is_none() {
            if next < self.entries.len() {
                // A clash is recorded where it is found.
                let _ = self.follow(next as At, &mut live);
                next += 1;
                continue;
            }
            if let Some(told) = told.as_mut().filter(|_| rounds > 0) {
                rounds -= 1;
                spend(self.narrow(told))?;
            }
            if next == self.entries.len() && !self.seek_aid(&mut live, spend)? {
                break;
            }
        }
        spend(self.entries.len() as u64 * WORK_PER_ENTRY)?;
        ControlFlow::Continue(self)
    }

    /// Adds the lemmas of the first aid that has any, and says whether there were some.
    fn seek_aid(&mut self, live: &mut Position, spend: Spend<'_>) -> ControlFlow<Stop, bool> {
        if self.method.aids.is_empty() {
            return ControlFlow::Continue(false);
        }
        (self.on & CandidateSet::open(live)).iter().for_each(|candidate| live.place(candidate));
        let lemmas = lemma::find(live, self.method, spend)?;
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

    /// Records a fact and, if it is a new true candidate, all that it excludes.
    pub(super) fn infer(&mut self, fact: Fact, why: Why<'a>, depth: u32) -> Flow {
        let Candidate { cell, digit } = fact.candidate;
        if self.on.contains(fact.candidate) {
            return Flow::Continue(());
        }
        let excluded = Why::Excluded(self.entries.len() as At);
        self.record(fact, why, depth)?;
        if !fact.holds {
            return Flow::Continue(());
        }
        if self.method.links != Links::OneDigit {
            let is_new = |&other: &Digit| !self.off.cells(other).contains(cell);
            let rivals = self.position.candidates(cell).without(digit).iter().filter(is_new);
            for other in rivals.collect::<DigitSet>() {
                self.record(Fact::off(Candidate::new(cell, other)), excluded, depth + 1)?;
            }
        }
        for peer in
            (self.position.places(digit) & self.position.peers(cell)) - self.off.cells(digit)
        {
            self.record(Fact::off(Candidate::new(peer, digit)), excluded, depth + 1)?;
        }
        if self.method.links != Links::OneDigit {
            for barred in self.position.rules().barred_by(fact.candidate) {
                if self.position.is_open(barred) && !self.off.contains(barred) {
                    self.record(Fact::off(barred), excluded, depth + 1)?;
                }
            }
        }
        Flow::Continue(())
    }

    /// Records a fact that is not yet known, and stops if its opposite is.
    #[inline]
    pub(super) fn record(&mut self, fact: Fact, why: Why<'a>, depth: u32) -> Flow {
        let Fact { candidate, holds } = fact;
        let at = self.entries.len() as At;
        self.entries.push(Entry { fact, why, depth, nodes: Memo::new(0) });
        let (same, opposite) =
            if holds { (&mut self.on, &self.off) } else { (&mut self.off, &self.on) };
        if opposite.contains(candidate) {
            let earlier = self.at(candidate);
            self.clash = Some(if holds { [earlier, at] } else { [at, earlier] });
            return Flow::Break(Stop);
        }
        same.insert(candidate);
        self.index[candidate] = at;
        Flow::Continue(())
    }
}
