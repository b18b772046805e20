//! Conflicting combinations.
//!
//! ```text
//! 5: . . | 6: . . | ...     the 6 cannot be 2+4, which would spoil both 1+4 and 2+3
//! ```
//!
//! A combination keeps its digits from the cells that see all their places. If that leaves a
//! cell no candidate, or another cage no combination, the combination is out.

use super::cage::Cage;
use super::combinations::options;
use super::reckoning::Argument;
use super::tally::{Source, Tally};
use crate::board::{ByDigit, Cell, CellSet, DigitSet};
use crate::logic::{Flow, Marks, Position, Rating, Role, Step, StepSearch, Technique};

use crate::text::arithmetic::one_of;
use crate::text::{Language, say};

pub(in crate::logic) static CONFLICTING_COMBINATIONS: Technique =
    Technique { id: "conflicting-combinations", rating: Rating::new(35), find };

/// A cage with more is not worth going through.
const MOST_COMBINATIONS: usize = 12;
/// What it adds to the rating that the victim is a cage, and that there are several victims.
const FOR_A_CAGE: u8 = 2;
const FOR_SEVERAL: u8 = 5;

/// A cage with its combinations, which are few.
pub(super) struct Listed {
    pub(super) tally: Tally,
    pub(super) cage: Cage,
    pub(super) combinations: Vec<DigitSet>,
}

impl Listed {
    pub(super) fn of(tally: Tally, position: &Position) -> Option<Self> {
        let cage = Cage::of(&tally, position).filter(|cage| cage.count > 1)?;
        let combinations: Vec<_> = cage.combinations().take(MOST_COMBINATIONS + 1).collect();
        (1..=MOST_COMBINATIONS).contains(&combinations.len()).then_some(Self {
            tally,
            cage,
            combinations,
        })
    }

    pub(super) fn of_clues(position: &Position) -> Vec<Self> {
        Tally::of_clues(position, position.empty_cells())
            .filter_map(|it| Self::of(it, position))
            .collect()
    }
}

#[derive(Clone, Debug)]
enum Victim {
    Cell(Cell),
    Cage(Tally, Vec<DigitSet>),
}

#[derive(Debug)]
struct Conflicts {
    /// Each with the combinations that would spoil it.
    victims: Vec<(Victim, Vec<DigitSet>)>,
    left: Vec<DigitSet>,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let all = Listed::of_clues(position);
    let steps: Vec<_> =
        all.iter().filter_map(|it| deduce(&CONFLICTING_COMBINATIONS, it, &all, position)).collect();
    search.offer_easiest_first(steps)
}

/// What some combination of `own` would spoil, among the cells and `others`.
fn victims(own: &Listed, others: &[Listed], position: &Position) -> Vec<(Victim, Vec<DigitSet>)> {
    let Listed { cage, combinations, .. } = own;
    let (mut shut, mut reach) = (ByDigit::filled(CellSet::EMPTY), CellSet::EMPTY);
    for digit in cage.digits {
        let places = position.places(digit);
        shut[digit] = position.common_peers(places & cage.cells) & (places - cage.cells);
        reach |= shut[digit];
    }
    // The digits that `cells` lose altogether if the cage holds them.
    let at_risk = |cells: CellSet| -> DigitSet {
        cage.digits.iter().filter(|&it| (position.places(it) & cells).is_subset(shut[it])).collect()
    };
    let those = |spoils: &dyn Fn(DigitSet) -> bool| {
        Some(combinations.iter().copied().filter(|&it| spoils(it)).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    };
    let small = reach.iter().filter(|&cell| position.candidates(cell).len() <= cage.count);
    let cells = small.filter_map(|cell| {
        let risked = at_risk(CellSet::of(cell));
        Some((Victim::Cell(cell), those(&|it| position.candidates(cell).is_subset(it & risked))?))
    });
    let near = others
        .iter()
        .filter(|it| it.cage.cells.intersects(reach) && !it.cage.cells.intersects(cage.cells));
    let cages = near.filter_map(|other| {
        let risked = at_risk(other.cage.cells);
        let out =
            those(&|it| other.combinations.iter().all(|theirs| theirs.intersects(it & risked)))?;
        Some((Victim::Cage(other.tally.clone(), other.combinations.clone()), out))
    });
    cells.chain(cages).collect()
}

pub(super) fn deduce(
    technique: &'static Technique,
    own: &Listed,
    others: &[Listed],
    position: &Position,
) -> Option<Step> {
    if own.combinations.len() < 2 {
        return None;
    }
    let mut victims = victims(own, others, position);
    let outcome = |victims: &[(Victim, Vec<DigitSet>)]| {
        let mut left = own.combinations.clone();
        left.retain(|it| victims.iter().all(|(_, out)| !out.contains(it)));
        Some((own.cage.lost_with(&own.combinations, &left), left)).filter(|it| !it.0.is_empty())
    };
    victims.first().and_then(|_| outcome(&victims))?;
    // Any that the argument can do without is dropped, cages before cells.
    for n in (0..victims.len()).rev() {
        let spared = victims.remove(n);
        if outcome(&victims).is_none() {
            victims.insert(n, spared);
        }
    }
    let (gone, left) = outcome(&victims)?;
    let extra = match &victims[..] {
        [(Victim::Cell(_), _)] => 0,
        [_] => FOR_A_CAGE,
        _ => FOR_SEVERAL,
    };
    let step = own.tally.removing(technique, gone, |_| Conflicts { victims, left })?;
    Some(step.rated(technique.rating.plus(extra)))
}

impl Argument for Conflicts {
    fn points(&self, tally: &Tally, position: &Position, language: Language) -> Vec<String> {
        let conflicts = self.victims.iter().map(|(victim, out)| {
            let out = one_of(out, language);
            match victim {
                Victim::Cell(cell) => say!(language, sums::empties_cell, out, cell),
                Victim::Cage(other, theirs) => {
                    let (clue, options) =
                        (other.name(position, language), one_of(theirs, language));
                    say!(language, sums::spoils_cage, out, clue, options)
                }
            }
        });
        let left = say!(language, sums::leaves, options = one_of(&self.left, language));
        [options(tally, position, language)].into_iter().chain(conflicts).chain([left]).collect()
    }

    fn mark(&self, marks: Marks, _: &Position) -> Marks {
        self.victims.iter().fold(marks, |marks, (victim, _)| match victim {
            Victim::Cell(cell) => marks.cells([*cell], Role::Base),
            Victim::Cage(other, _) => marks.cells(other.cells, Role::Base),
        })
    }

    fn others(&self) -> Vec<&Tally> {
        let cages = self.victims.iter().filter_map(|(victim, _)| match victim {
            Victim::Cage(other, _) if matches!(other.source, Source::Area { .. }) => Some(other),
            _ => None,
        });
        cages.collect()
    }
}
