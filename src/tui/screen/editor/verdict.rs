//! Whether the draft is a puzzle and how hard, or else what is wrong with it.

use crate::board::Candidate;
use crate::game::Draft;
use crate::logic::{Difficulty, Marks, Rating, Role, rate_up_to};
use crate::puzzle::{Diagnosis, Puzzle};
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

    /// The changes that would mend the draft: the likeliest typo put right, or givens to add.
    pub(super) fn remedy(&self, draft: &Draft) -> Vec<Candidate> {
        match self.diagnosis.as_ref().filter(|_| !draft.is_barely_begun()) {
            Some(Diagnosis::Multiple(several)) => several.additions.to_vec(),
            Some(broken) => broken
                .typos()
                .iter()
                .flat_map(|it| it.givens.first())
                .map(|it| Candidate::new(it.cell, it.meant))
                .collect(),
            None => Vec::new(),
        }
    }

    /// Marks the cells that it speaks of. It is silent while there is only more to type.
    pub(super) fn rows(&self, draft: &Draft, scene: &mut Scene, language: Language) -> Vec<Row> {
        let working = || say!(language, frame::working, dots = "...");
        if let Some((total, wanted)) =
            draft.wrong_total().filter(|_| draft.rules().flaws().is_empty())
        {
            return vec![Row::Text(say!(language, editor::wrong_total, total, wanted), Ink::Bad)];
        }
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
        scene.mark(&Marks::default().cells(self.remedy(draft).iter().map(|it| it.cell), Role::Fin));
        let remedy = diagnosis.remedy(language).filter(|_| !draft.is_barely_begun());
        let mut more = diagnosis.reasons(language);
        if matches!(diagnosis, Diagnosis::NoSolution(..)) && !diagnosis.cells().is_empty() {
            // Its first reason lists the givens that are marked on the board anyway.
            more.splice(..more.len().min(1), remedy);
        } else {
            more.extend(remedy);
        }
        let more = more.into_iter().flat_map(|text| [Row::Blank, Row::text(text)]);
        [headline(ink)].into_iter().chain(more).collect()
    }
}
