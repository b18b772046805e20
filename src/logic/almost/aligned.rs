//! Aligned exclusion: two or three cells, tried in every combination of their digits.
//!
//! ```text
//!   abc  de  .  |  ad  ae      with a in the first cell, the second would empty ad or ae
//! ```
//!
//! A combination fails if it repeats a digit in a house, or takes every digit of a cell that
//! sees them all. A candidate that is in failing combinations only is eliminated.

use super::Finds;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static ALIGNED_PAIR_EXCLUSION: Technique =
    Technique { id: "aligned-pair-exclusion", rating: Rating::new(62), find: find_pairs };

pub(in crate::logic) static ALIGNED_TRIPLET_EXCLUSION: Technique =
    Technique { id: "aligned-triplet-exclusion", rating: Rating::new(75), find: find_triplets };

#[derive(Debug)]
struct Exclusion {
    base: CellSet,
    /// Each eliminated candidate, with the cells that its combinations would empty.
    refuted: Vec<(Candidate, CellSet)>,
}

fn find_pairs(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut finds = Finds::default();
    for (base, witnesses) in pairs(position, narrow_cells(position, 2)) {
        exclude(&ALIGNED_PAIR_EXCLUSION, position, base, witnesses, &mut finds);
    }
    finds.offer(search)
}

fn find_triplets(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let narrow = narrow_cells(position, 3);
    let open = narrow_cells(position, Digit::COUNT);
    let mut finds = Finds::default();
    for (pair, witnesses) in pairs(position, narrow) {
        search.spend(1000)?;
        let last = pair.iter().last();
        for third in (open & seeing_two(position, witnesses)).iter().filter(|&it| Some(it) > last) {
            let (base, witnesses) = (pair.with(third), witnesses & position.peers(third));
            // The scale counts a triplet only if one of its narrow cells sees another of its cells.
            if (base & narrow).iter().any(|cell| position.peers(cell).intersects(base)) {
                exclude(&ALIGNED_TRIPLET_EXCLUSION, position, base, witnesses, &mut finds);
            }
        }
    }
    finds.offer(search)
}

/// The cells that have from two to `most` candidates.
fn narrow_cells(position: &Position, most: usize) -> CellSet {
    let is_narrow = |&cell: &Cell| (2..=most).contains(&position.candidates(cell).len());
    position.empty_cells().iter().filter(is_narrow).collect()
}

/// The pairs of cells that see two or more of the same `narrow` cells, with those witnesses.
fn pairs(position: &Position, narrow: CellSet) -> impl Iterator<Item = (CellSet, CellSet)> {
    let open = narrow_cells(position, Digit::COUNT);
    open.iter().flat_map(move |last| {
        let seen = narrow & position.peers(last);
        let earlier = (open & seeing_two(position, seen)).iter().take_while(move |&it| it < last);
        earlier.map(move |first| (CellSet::of(first).with(last), seen & position.peers(first)))
    })
}

/// The cells that see at least two of `cells`.
fn seeing_two(position: &Position, cells: CellSet) -> CellSet {
    let (mut one, mut two) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        two |= one & position.peers(cell);
        one |= position.peers(cell);
    }
    two
}

fn exclude(
    technique: &'static Technique,
    position: &Position,
    base: CellSet,
    witnesses: CellSet,
    finds: &mut Finds,
) {
    // A witness is emptied only by digits that the base has.
    let all = position.digits_open_in(base);
    let mut exposed = [(Cell::FIRST, DigitSet::EMPTY); MOST_WITNESSES];
    let mut count = 0;
    for cell in witnesses {
        if position.candidates(cell).is_subset(all) && count < MOST_WITNESSES {
            exposed[count] = (cell, position.candidates(cell));
            count += 1;
        }
    }
    let (mut refuted, exposed) = (Vec::new(), &exposed[..count]);
    if exposed.is_empty() {
        return;
    }
    let (mut cells, size) = ([Cell::FIRST; 3], base.len());
    for cell in base {
        cells[0] = cell;
        for (n, other) in base.without(cell).iter().enumerate() {
            cells[n + 1] = other;
        }
        let trial = Trial { position, cells: &cells[..size], witnesses: exposed };
        for digit in position.candidates(cell) {
            let mut emptied = CellSet::EMPTY;
            let chosen = [DigitSet::of(digit), DigitSet::EMPTY, DigitSet::EMPTY];
            if trial.all_fail(chosen, 1, &mut emptied) && !emptied.is_empty() {
                refuted.push((Candidate::new(cell, digit), emptied));
            }
        }
    }
    if !refuted.is_empty() {
        let gone: Vec<_> = refuted.iter().map(|&(candidate, _)| candidate).collect();
        let exclusion = Exclusion { base, refuted };
        finds.add(exclusion.witnesses().len(), Step::new(technique, exclusion).eliminating(gone));
    }
}

/// More cells than this never see two cells at once on a classic board, and seldom on another.
const MOST_WITNESSES: usize = 16;

/// Two or three cells, tried in every combination of their digits.
struct Trial<'a> {
    position: &'a Position,
    cells: &'a [Cell],
    /// The cells that see them all, with their candidates.
    witnesses: &'a [(Cell, DigitSet)],
}

impl Trial<'_> {
    /// Whether every way to go on fails, once the first `filled` cells have their `chosen` digit.
    /// It adds the witnesses that those ways leave with no digit to `emptied`.
    fn all_fail(&self, mut chosen: [DigitSet; 3], filled: usize, emptied: &mut CellSet) -> bool {
        let Some(&cell) = self.cells.get(filled) else {
            let taken = chosen[0] | chosen[1] | chosen[2];
            let witness = self.witnesses.iter().find(|(_, digits)| digits.is_subset(taken));
            return witness.inspect(|&&(cell, _)| emptied.insert(cell)).is_some();
        };
        let mut free = self.position.candidates(cell);
        for (n, &earlier) in self.cells[..filled].iter().enumerate() {
            if self.position.rules().sees(earlier, cell) {
                free -= chosen[n];
            }
        }
        free.iter().all(|digit| {
            chosen[filled] = DigitSet::of(digit);
            self.all_fail(chosen, filled + 1, emptied)
        })
    }
}

impl Exclusion {
    fn witnesses(&self) -> CellSet {
        self.refuted.iter().fold(CellSet::EMPTY, |all, &(_, cells)| all | cells)
    }

    fn marks(&self, witnesses: CellSet) -> Marks {
        Marks::default().cells(self.base, Role::Base).cells(witnesses, Role::Cover)
    }

    /// What one candidate leaves to the other cells, a slide for each witness that those could
    /// empty, and one to conclude.
    fn refutation(
        &self,
        Candidate { cell, digit }: Candidate,
        witnesses: CellSet,
        position: &Position,
        language: Language,
    ) -> Vec<Slide> {
        let rest = self.base.without(cell);
        let supposed = |witnesses| self.marks(witnesses).digit(digit, [cell], Role::Supposed);
        let shut = rest & position.peers(cell) & position.places(digit);
        let options = language.all_of(rest.iter().map(|other| {
            let own = position.candidates(other);
            let left = if shut.contains(other) { own.without(digit) } else { own };
            say!(language, claim::is, cell = other, digit = language.or(left))
        }));
        let premise = say!(language, claim::is, cell, digit);
        let opening = Slide {
            text: say!(language, aligned::options, premise, options),
            marks: supposed(witnesses).digit(digit, shut, Role::Off),
        };
        let limits = witnesses.iter().map(|witness| {
            let digits = position.candidates(witness).without(digit);
            let taking = match digits.sole() {
                Some(digit) => say!(language, claim::is, cell = language.or(rest), digit),
                None => say!(
                    language,
                    aligned::hold,
                    cells = language.and(rest),
                    digits = language.and(digits)
                ),
            };
            let premise = language.all_of([&premise, &taking]);
            let has = language.and(position.candidates(witness));
            let marks = supposed(CellSet::of(witness))
                .candidates(position.open_in(rest, digits), Role::Supposed);
            let marks = marks.candidates(
                position.open_in(CellSet::of(witness), position.candidates(witness)),
                Role::Off,
            );
            Slide { text: say!(language, aligned::limit, premise, witness, has), marks }
        });
        let (others, must_differ) =
            (language.and(rest), rest.iter().any(|it| position.peers(it).intersects(rest)));
        let text = match must_differ {
            true => say!(language, aligned::closing_apart, others, cell, digit),
            false => say!(language, aligned::closing, others, cell, digit),
        };
        [opening]
            .into_iter()
            .chain(limits)
            .chain([Slide { text, marks: supposed(witnesses) }])
            .collect()
    }
}

impl Reason for Exclusion {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, aligned::look, cells = language.and(self.base));
        Slide { text, marks: Marks::default().cells(self.base, Role::Area) }
    }

    fn argue(&self, _: &Step, _: &Position, language: Language) -> Slide {
        let (cells, witnesses) = (language.and(self.base), self.witnesses());
        let text = say!(
            language,
            aligned::why,
            count = witnesses.len(),
            cells,
            witnesses = language.and(witnesses)
        );
        Slide { text, marks: self.marks(witnesses) }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let refutation =
            |&(candidate, cells)| self.refutation(candidate, cells, position, language);
        self.refuted.iter().flat_map(refutation).collect()
    }
}
