//! Whether the draft is a puzzle and how hard, or else what is wrong with it.

use crate::board::{Candidate, CellSet};
use crate::game::Draft;
use crate::logic::{Difficulty, Marks, Rating, Role, rate_up_to};
use crate::puzzle::{Diagnosis, Puzzle};
use crate::rules::Clue;
use crate::scene::Scene;
use crate::text::{Language, say};
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::Row;

pub(super) struct Verdict {
    judging: Option<Pending<Option<Diagnosis>>>,
    diagnosis: Option<Diagnosis>,
    rating: Option<Pending<Option<Difficulty>>>,
    difficulty: Option<Difficulty>,
}

/// A change that would mend the draft.
pub(super) enum Remedy {
    Givens(Vec<Candidate>),
    Sum(Clue, u16),
}

impl Remedy {
    pub(super) fn apply(&self, draft: &mut Draft) {
        match self {
            Self::Givens(all) => {
                all.iter().for_each(|it| draft.givens.set(it.cell, Some(it.digit)))
            }
            Self::Sum(clue, meant) => draft.correct_sum(clue, *meant),
        }
    }

    fn cells(&self) -> CellSet {
        match self {
            Self::Givens(all) => all.iter().map(|given| given.cell).collect(),
            Self::Sum(clue, _) => clue.cell_set(),
        }
    }
}

impl Verdict {
    pub(super) fn on(draft: &Draft, model: &mut Model) -> Self {
        let draft = draft.clone();
        let judging = Some(model.work(Haste::Awaited, move |cancel| draft.diagnose(cancel)));
        Self { judging, diagnosis: None, rating: None, difficulty: None }
    }

    pub(super) fn poll(&mut self, model: &mut Model) {
        if let Some(diagnosis) = Pending::take_from(&mut self.judging) {
            self.diagnosis = diagnosis;
            self.rating = self.puzzle().cloned().map(|puzzle| {
                model
                    .work(Haste::Background, move |cancel| rate_up_to(&puzzle, Rating::MAX, cancel))
            });
        }
        if let Some(difficulty) = Pending::take_from(&mut self.rating) {
            self.difficulty = difficulty;
        }
    }

    pub(super) fn is_in(&self) -> bool {
        self.judging.is_none()
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        match &self.diagnosis {
            Some(Diagnosis::Unique(puzzle)) => Some(puzzle),
            _ => None,
        }
    }

    /// The givens to add, or the likeliest typo put right.
    pub(super) fn remedy(&self, draft: &Draft) -> Option<Remedy> {
        let diagnosis = self.diagnosis.as_ref().filter(|_| !draft.is_barely_begun())?;
        if let Diagnosis::Multiple(several) = diagnosis {
            let additions = Some(several.additions.to_vec()).filter(|it| !it.is_empty());
            return additions.map(Remedy::Givens);
        }
        let typos = diagnosis.typos()?;
        // The one that the advice names first.
        match (typos.sums.first(), typos.givens.first()) {
            (Some(sum), given) if given.is_none_or(|it| sum.makes_unique || !it.makes_unique) => {
                Some(Remedy::Sum(sum.clue.clone(), sum.meant))
            }
            (_, given) => given.map(|it| Remedy::Givens(vec![Candidate::new(it.cell, it.meant)])),
        }
    }

    /// Marks the cells that it speaks of. It is silent while there is only more to type.
    pub(super) fn rows(&self, draft: &Draft, scene: &mut Scene, language: Language) -> Vec<Row> {
        let working = || say!(language, frame::working, dots = "...");
        let Some(diagnosis) = &self.diagnosis else {
            let is_awaited = !self.is_in() && !draft.is_barely_begun();
            return Vec::from_iter(is_awaited.then(|| Row::faint(working())));
        };
        let headline = |ink| Row::Text(diagnosis.headline(language), ink);
        let ink = match diagnosis {
            Diagnosis::Unique(_) => {
                let rated = self.difficulty.map(|Difficulty { rating, hardest }| {
                    let (level, technique) =
                        (rating.level().name(language), hardest.name(language));
                    say!(language, editor::rated, level, rating, technique)
                });
                let rated = rated.or_else(|| self.rating.as_ref().map(|_| working()));
                return vec![headline(Ink::Good), Row::Blank, Row::text(rated.unwrap_or_default())];
            }
            Diagnosis::Multiple(_) => {
                scene.mark(&Marks::default().cells(diagnosis.cells(), Role::Area));
                Ink::Accent
            }
            Diagnosis::NoSolution(..) => {
                scene.mark(&Marks::default().cells(diagnosis.cells(), Role::Cover));
                Ink::Bad
            }
            Diagnosis::Clash(..) => {
                // A cage or a region can be wrong where there is no digit to flag.
                scene.flagged = diagnosis.cells() & draft.givens.filled();
                scene.mark(&Marks::default().cells(diagnosis.cells() - scene.flagged, Role::Cover));
                Ink::Bad
            }
        };
        let mended = self.remedy(draft).map_or(CellSet::EMPTY, |remedy| remedy.cells());
        scene.mark(&Marks::default().cells(mended, Role::Fin));
        let remedy = diagnosis.remedy(language).filter(|_| !draft.is_barely_begun());
        let mut more = diagnosis.reasons(language);
        if matches!(diagnosis, Diagnosis::NoSolution(..)) && draft.rules().sums().is_empty() {
            // Its first reason lists the givens that are marked on the board anyway.
            more.splice(..more.len().min(1), remedy);
        } else {
            more.extend(remedy);
        }
        let more = more.into_iter().flat_map(|text| [Row::Blank, Row::text(text)]);
        [headline(ink)].into_iter().chain(more).collect()
    }
}
