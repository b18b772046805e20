//! Everything that follows from one assumption, nearest consequences first.

use std::cell::{Cell as Memo, OnceCell};

use super::lemma::Lemma;
use super::method::{Links, Method};
use super::tie::Tie;
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};

use crate::logic::chain::by_candidate::ByCandidate;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::fact::Fact;
use crate::logic::{Flow, Position, Stop};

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

/// Why one entry of a net follows from a clue.
#[derive(Debug)]
pub(super) struct Narrowing {
    pub(super) tie: Tie,
    /// How many entries the net had when the clue was asked.
    pub(super) known: usize,
    /// Whether the clue could not be met at all. The entry then denies the last of its premises.
    pub(super) breaks: bool,
    pub(super) premises: OnceCell<Vec<At>>,
}

/// The facts that follow from an assumption, up to the first contradiction.
pub(super) struct Net<'a> {
    /// As it was before the assumption.
    pub(super) position: &'a Position,
    pub(super) method: &'static Method,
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
