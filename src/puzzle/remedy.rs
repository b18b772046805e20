//! What would mend a grid, in a sentence or two.

use super::Diagnosis;
use super::typo::{Typo, Typos, WrongSum, is_written};
use super::wording::givens;
use crate::text::{Language, say};

const MOST_TYPOS: usize = 4;
const MOST_CLUES: usize = 3;

impl Diagnosis {
    pub(crate) fn remedy(&self, language: Language) -> Option<String> {
        if let Self::Multiple(several) = self {
            let givens = givens(several.additions.iter().copied(), language);
            return (!several.additions.is_empty()).then(|| say!(language, diagnosis::add, givens));
        }
        let (typos, rules) = (self.typos()?, self.rules());
        let advice: Vec<_> =
            typos.advice(language).into_iter().chain(typos.to_check(language)).collect();
        (!advice.is_empty()).then(|| language.paragraph(advice)).or_else(|| {
            let has_sums = rules.sums().iter().any(|(sum, id)| is_written(sum, rules.clue(*id)));
            let is_of_givens =
                !matches!(self, Self::NoSolution(it, _) if it.givens.filled().is_empty());
            if !typos.is_complete || !rules.flaws().is_empty() {
                None
            } else if rules.is_plain() {
                Some(say!(language, diagnosis::no_typo))
            } else if has_sums {
                Some(say!(language, diagnosis::no_sum_typo))
            } else {
                is_of_givens.then(|| say!(language, diagnosis::no_given_typo))
            }
        })
    }
}

impl Typos {
    fn to_check(&self, language: Language) -> Option<String> {
        let named = &self.clues[..self.clues.len().min(MOST_CLUES)];
        let clues = language.and(named.iter().map(|clue| clue.name(language)));
        (!named.is_empty())
            .then(|| say!(language, diagnosis::check_clues, count = named.len(), clues))
    }

    fn advice(&self, language: Language) -> Option<String> {
        let of_given = |&Typo { cell, typed, meant, makes_unique }: &Typo| {
            (makes_unique, say!(language, diagnosis::change, cell, typed, meant))
        };
        let of_sum = |WrongSum { clue, meant, makes_unique }: &WrongSum| {
            (
                *makes_unique,
                say!(language, diagnosis::change_sum, clue = clue.name(language), meant),
            )
        };
        let all: Vec<_> =
            self.sums.iter().map(of_sum).chain(self.givens.iter().map(of_given)).collect();
        let is_unique = all.iter().map(|change| change.0).max()?;
        let shown: Vec<_> = all.iter().filter(|it| it.0 == is_unique).take(MOST_TYPOS).collect();
        let (changes, count) = (language.or(shown.iter().map(|it| &it.1)), all.len() - shown.len());
        let advice = if is_unique {
            say!(language, diagnosis::typo_unique, changes)
        } else if self.sums.is_empty() {
            say!(language, diagnosis::typo_solvable, changes)
        } else {
            say!(language, diagnosis::sum_solvable, changes)
        };
        let more = (count > 0).then(|| match self.sums[..] {
            [] => say!(language, diagnosis::more_typos, count),
            _ => say!(language, diagnosis::more_numbers, count),
        });
        Some(language.paragraph([advice].into_iter().chain(more)))
    }
}
