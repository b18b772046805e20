//! A setter's words beside the board, and the proof that may still be going on.

use std::time::Duration;

use super::Play;
use crate::game::{Case, Finding, Proof};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::Row;

/// A longer title may be cut short in the top line, so the panel repeats it.
const LONG_TITLE: usize = 30;

/// A proof in the background. Dropping it calls that off.
pub(super) struct Proving {
    proof: Proof,
    pending: Pending<Option<Finding>>,
}

impl Proving {
    /// How often its progress is shown afresh.
    pub(super) const PACE: Duration = Duration::from_millis(250);

    pub(super) fn begin(model: &mut Model) -> Option<Self> {
        let proof = Proof::of(&model.game)?;
        let job = proof.clone();
        Some(Self { proof, pending: model.work(Haste::Background, move |cancel| job.run(cancel)) })
    }
}

impl Play {
    pub(super) fn collect_proof(&mut self, model: &mut Model) {
        self.proving.take_if(|_| model.game.finish().is_some());
        let Some(finding) = self.proving.as_ref().and_then(|it| it.pending.take()) else { return };
        self.proving = None;
        finding.into_iter().for_each(|finding| model.game.accept(finding));
        self.pending_rating = Self::rate(model);
    }

    /// Who set the puzzle, how much of it is known, and its rules.
    pub(super) fn brief(&self, model: &Model) -> Vec<Row> {
        let (game, language) = (&model.game, model.language);
        let (Some(brief), Some(case)) = (game.brief(), game.case()) else { return Vec::new() };
        let title = brief.title.iter().filter(|it| it.chars().count() > LONG_TITLE);
        let mut rows: Vec<_> =
            title.cloned().chain(brief.byline(language)).map(Row::title).collect();
        let ink =
            if matches!(case, Case::Data | Case::Recognised) { Ink::Good } else { Ink::Accent };
        match &self.proving {
            Some(Proving { proof, .. }) => rows.extend([
                Row::Text(say!(language, brief::proving, percent = proof.percent()), ink),
                Row::Key(model.key(Action::Cancel, say!(language, brief::stop)), 5),
            ]),
            None => rows.push(Row::Text(case.name(language).to_owned(), ink)),
        }
        if model.shows_prose {
            let prose = game.prose(language).into_iter().map(Row::text);
            let words = prose.chain(game.describe_case(language).map(Row::faint));
            rows.extend(words.flat_map(|row| [Row::Blank, row]));
        }
        rows
    }
}
