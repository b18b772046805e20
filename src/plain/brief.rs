//! A setter's puzzle line by line: its words, its fog, and the proof that may still be going on.

use std::thread::{self, JoinHandle};

use super::Session;
use crate::board::CellSet;
use crate::game::{Finding, Proof, Sheet};
use crate::logic::Cancel;
use crate::rules::Clue;
use crate::rules::kinds::Fog;
use crate::text::say;

/// A proof in the background. Dropping it calls that off.
pub(super) struct Proving {
    proof: Proof,
    cancel: Cancel,
    thread: Option<JoinHandle<Option<Finding>>>,
}

impl Drop for Proving {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Session {
    pub(super) fn begin_proof(&mut self) {
        self.proving = Proof::of(&self.game).map(|proof| {
            let cancel = Cancel::default();
            let (job, flag) = (proof.clone(), cancel.clone());
            Proving { proof, cancel, thread: Some(thread::spawn(move || job.run(&flag))) }
        });
    }

    /// Takes in the proof if it has ended, or if it is `needed` once it has.
    pub(super) fn collect_proof(&mut self, needed: bool) {
        let is_due = |it: &mut Proving| needed || it.thread.iter().all(JoinHandle::is_finished);
        let Some(mut proving) = self.proving.take_if(is_due) else { return };
        if let Some(Ok(Some(finding))) = proving.thread.take().map(JoinHandle::join) {
            self.game.accept(finding);
            self.hint = None;
            self.said.extend(self.game.describe_case(self.language));
        }
    }

    pub(super) fn stop_proof(&mut self) -> Vec<String> {
        vec![match self.proving.take() {
            Some(_) => say!(self.language, brief::stopped),
            None => say!(self.language, plain::no_change),
        }]
    }

    pub(super) fn proof_progress(&self) -> Option<String> {
        let percent = self.proving.as_ref()?.proof.percent();
        Some(say!(self.language, brief::proving_aloud, percent))
    }

    /// Who set the puzzle, its rules, and how much of it is known and can be read out.
    pub(super) fn brief(&self) -> Vec<String> {
        let (game, language) = (&self.game, self.language);
        let Some(brief) = game.brief() else { return game.rule_summaries(language) };
        let prose = game.prose(language).into_iter().map(str::to_owned);
        let drawing = (!game.drawing().is_empty()).then(|| say!(language, brief::unspoken));
        let said = brief.byline(language).into_iter().chain(prose);
        said.chain(game.describe_case(language))
            .chain(self.proof_progress())
            .chain(drawing)
            .collect()
    }

    /// Where the fog has lifted since the sheet was `before`, and what it had hidden.
    pub(super) fn uncovered_since(&self, before: &Sheet) -> Vec<String> {
        let (game, language) = (&self.game, self.language);
        let lifted: CellSet = before.fog() - game.sheet().fog();
        if lifted.is_empty() {
            return Vec::new();
        }
        let givens = game.givens().only(lifted);
        let givens = givens
            .placed()
            .map(|it| say!(language, plain::given, cell = it.cell, digit = it.digit));
        let is_new = |clue: &&Clue| !clue.is(&Fog) && !before.rules().clues().contains(clue);
        let line = |clue: &Clue| format!("{}: {}", clue.name(language), language.and(clue.cells()));
        let clues: Vec<_> = game.rules().clues().iter().filter(is_new).map(line).collect();
        let clues =
            (!clues.is_empty()).then(|| say!(language, fog::shows, clues = clues.join("; ")));
        [say!(language, fog::lifts, cells = language.and(lifted))]
            .into_iter()
            .chain(givens)
            .chain(clues)
            .chain((!game.loose_shapes().is_empty()).then(|| say!(language, fog::partly)))
            .collect()
    }
}
