//! A diagnosis in sentences.

use super::Diagnosis;
use super::cages::{WrongTotal, overlaps, uncaged};
use super::contradiction::{Contradiction, DeadEnd, Forced};
use super::impossibility::{Argument, Impossibility};
use crate::board::{Candidate, CellSet, Digit};
use crate::rules::{Breach, Cause, Clue, Rules};
use crate::text::{Language, say};

/// Longer lists than these are summed up, as nobody would read them.
const MOST_CLASHES: usize = 6;
const MOST_CLUES: usize = 8;
const MOST_STEPS: usize = 5;
const MOST_CELLS: usize = 12;

impl Diagnosis {
    /// The verdict in one short sentence.
    pub(crate) fn headline(&self, language: Language) -> String {
        match self {
            Self::Unique(puzzle) if puzzle.givens().is_full() => {
                say!(language, diagnosis::finished)
            }
            Self::Unique(_) => say!(language, diagnosis::unique),
            Self::Multiple(several) if several.is_capped() => {
                say!(language, diagnosis::very_many, number = several.count)
            }
            Self::Multiple(several) => say!(language, diagnosis::several, number = several.count),
            Self::NoSolution(impossibility, _) if impossibility.givens.filled().is_empty() => {
                say!(language, diagnosis::unmet)
            }
            Self::NoSolution(..) => say!(language, diagnosis::no_solution),
            Self::Clash(rules, ..) if !rules.flaws().is_empty() => {
                say!(language, diagnosis::flawed)
            }
            Self::Clash(..) => say!(language, diagnosis::clash),
        }
    }

    /// Why it is so, a sentence at a time. A proper puzzle seldom has any.
    pub(crate) fn reasons(&self, language: Language) -> Vec<String> {
        let overlap = |&[clue, other]: &[&Clue; 2]| {
            let shared = language.some_cells(clue.cell_set() & other.cell_set());
            say!(
                language,
                rules::overlap,
                clue = clue.name(language),
                other = other.name(language),
                shared
            )
        };
        let mut reasons: Vec<_> =
            overlaps(self.rules()).iter().take(MOST_CLASHES).map(overlap).collect();
        let stray = Some(uncaged(self.rules()))
            .filter(|it| !it.is_empty() && !matches!(self, Self::Unique(_)));
        reasons.extend(
            stray.map(|cells| say!(language, diagnosis::uncaged, cells = language.or(cells))),
        );
        reasons.extend(match self {
            Self::Unique(_) => Vec::new(),
            Self::Multiple(_) => vec![differences(self.cells(), language)],
            Self::NoSolution(impossibility, _) => impossibility.reasons(language),
            Self::Clash(rules, clashes, _) => repeats(rules, clashes, language),
        });
        reasons
    }

    /// The headline, the reasons and the remedy.
    pub(crate) fn sentences(&self, language: Language) -> Vec<String> {
        let rest = self.reasons(language).into_iter().chain(self.remedy(language));
        [self.headline(language)].into_iter().chain(rest).collect()
    }
}

impl Impossibility {
    fn reasons(&self, language: Language) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.culprits(language));
        match &self.argument {
            Argument::Totals(totals) => {
                return totals.iter().map(|it| it.describe(language)).collect();
            }
            Argument::Direct(_) | Argument::Cases(..) if self.givens.filled().is_empty() => {}
            Argument::Direct(contradiction) => sentences.extend(contradiction.steps(language)),
            Argument::Cases(cell, cases) => {
                let digits = language.or(cases.iter().map(|(digit, _)| digit));
                sentences.push(say!(language, diagnosis::cases, cell, digits));
                sentences.extend(cases.iter().map(|(digit, case)| case.given(*digit, language)));
            }
            // With arithmetic there may well be a short argument.
            Argument::Deep if self.rules.ties_cells() || self.givens.filled().is_empty() => {}
            Argument::Deep => sentences.push(say!(language, diagnosis::deep)),
        }
        sentences
    }

    fn culprits(&self, language: Language) -> Option<String> {
        let (count, givens) = (self.givens.filled().len(), givens(self.givens.placed(), language));
        let clues = match self.clues.len() {
            ..=MOST_CLUES => language.and(self.clues.iter().map(|clue| clue.name(language))),
            // The headline has said as much.
            _ if count == 0 => return None,
            _ => say!(language, diagnosis::many_clues),
        };
        Some(match (count, self.clues.len()) {
            (0, 0) => say!(language, diagnosis::no_grid, kind = self.rules.name(language)),
            (0, _) => say!(language, diagnosis::impossible_clues, clues),
            (_, 0) => say!(language, diagnosis::impossible, count, givens),
            _ => say!(language, diagnosis::impossible_with, count, givens, clues),
        })
    }
}

impl WrongTotal {
    fn describe(&self, language: Language) -> String {
        let Self { total, wanted, .. } = self;
        if self.houses.is_empty() {
            say!(language, diagnosis::grid_total, total, wanted)
        } else {
            let houses = language.houses(self.houses.iter().copied());
            say!(language, diagnosis::area_total, houses, total, wanted)
        }
    }
}

impl Contradiction {
    fn steps(&self, language: Language) -> Vec<String> {
        let end = self.dead_end.describe(language);
        let mut sentences = match self.forced.len() {
            0 => return vec![say!(language, diagnosis::at_once, end)],
            1..=MOST_STEPS => self.forced.iter().map(|step| step.describe(language)).collect(),
            _ => vec![say!(language, diagnosis::they_force, chain = self.chain(language))],
        };
        sentences.push(say!(language, diagnosis::in_the_end, end));
        sentences
    }

    /// As the case where a cell holds `digit`.
    fn given(&self, digit: Digit, language: Language) -> String {
        let end = self.dead_end.describe(language);
        match self.forced[..] {
            [] => say!(language, diagnosis::case_at_once, digit, end),
            _ => say!(language, diagnosis::case, digit, chain = self.chain(language), end),
        }
    }

    fn chain(&self, language: Language) -> String {
        givens(self.forced.iter().map(|step| step.placed), language)
    }
}

impl Forced {
    fn describe(&self, language: Language) -> String {
        let Candidate { cell, digit } = self.placed;
        match self.house.map(|house| language.house(house)) {
            Some(house) => say!(language, diagnosis::only_place, house, digit, cell),
            None => say!(language, diagnosis::only_digit, digit, cell),
        }
    }
}

impl DeadEnd {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::NoDigit(cell) => say!(language, diagnosis::no_digit, cell),
            Self::NoRoom { house, digits, cells } => {
                let (house, digits) = (language.house(house), language.and(digits));
                if cells.is_empty() {
                    say!(language, diagnosis::no_place, house, digits)
                } else {
                    say!(language, diagnosis::no_room, house, digits, cells = language.and(cells))
                }
            }
        }
    }
}

pub(super) fn givens(givens: impl Iterator<Item = Candidate>, language: Language) -> String {
    language.and(givens.map(|Candidate { cell, digit }| format!("{cell}={digit}")))
}

fn differences(cells: CellSet, language: Language) -> String {
    if cells.len() > MOST_CELLS {
        say!(language, diagnosis::differ_widely, number = cells.len())
    } else {
        say!(language, diagnosis::differ, cells = language.and(cells))
    }
}

/// A sentence for each flaw, each broken clue, and each set of equal givens with all the houses
/// that they share.
fn repeats(rules: &Rules, clashes: &[Breach], language: Language) -> Vec<String> {
    let sentence = |clash: &Breach| {
        let cells = language.and(clash.cells);
        let houses = match clash.cause {
            Cause::House(_) if rules.why_apart(clash.cells) != Some(clash.cause) => return None,
            Cause::House(_) => language.houses(rules.common_houses(clash.cells)),
            Cause::Clue(_) => {
                let (count, clue) = (clash.cells.len(), rules.name_cause(clash.cause, language));
                return Some(say!(language, diagnosis::breaks, count, cells, clue));
            }
        };
        Some(say!(language, diagnosis::repeated, digit = clash.repeated?, cells, houses))
    };
    let flaws = rules.flaws().iter().map(|flaw| flaw.describe(language));
    let distinct: Vec<_> = flaws.chain(clashes.iter().filter_map(sentence)).collect();
    let count = distinct.len().saturating_sub(MOST_CLASHES);
    let more = (count > 0).then(|| say!(language, diagnosis::more_clashes, count));
    distinct.into_iter().take(MOST_CLASHES).chain(more).collect()
}
