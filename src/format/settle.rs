//! Proving which rules a setter's puzzle has.

use std::sync::Arc;

use super::setting::{Reading, Standing};
use super::{Entry, read_entries, share};
use crate::board::Grid;
use crate::cancel::Cancel;
use crate::solve::{Budget, Progress, Solver, Stopped, Verdict};
use crate::text::{Language, say};

/// A reading of a drawing that takes the solver more guesses than this is not trusted.
const MOST_GUESSES: u64 = 2_000_000;
/// Rules that lack a part have so many solutions that a second turns up sooner than this.
const FEW_GUESSES: u64 = 100_000;

impl Entry {
    /// Whether it has rules beyond `self.rules`, as far as is known without [`Self::settled`].
    pub(crate) fn is_drawn(&self) -> bool {
        self.setting.as_ref().is_some_and(|setting| setting.standing == Standing::Drawn)
    }

    /// The entry under its whole rules, if a reading of them has one solution, which is the file's.
    pub(crate) fn settled(self, cancel: &Cancel) -> Self {
        self.settled_within(|_| u64::MAX, cancel, &Progress::default()).0
    }

    /// The same for a caller that only passes the puzzle on, and should not wait for a long
    /// search. Rules that are stated as data are believed unless a short one refutes them.
    pub(crate) fn settled_quickly(self) -> Self {
        let guesses = |is_stated| if is_stated { FEW_GUESSES } else { u64::MAX };
        self.settled_within(guesses, &Cancel::default(), &Progress::default()).0
    }

    /// The same as [`Self::settled`], unless that is cancelled or a search needs more `guesses`.
    pub(crate) fn settled_by(
        self,
        guesses: u64,
        cancel: &Cancel,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let (entry, was_cut_short) = self.settled_within(|_| guesses, cancel, progress);
        if was_cut_short { Err(Stopped) } else { Ok(entry) }
    }

    /// Also says whether the caller's limits cut a search short. `guesses` is told whether the
    /// rules are stated as data.
    fn settled_within(
        self,
        guesses: impl Fn(bool) -> u64,
        cancel: &Cancel,
        progress: &Progress,
    ) -> (Self, bool) {
        let (givens, own) = (self.givens, self.setting.as_ref().and_then(|it| it.solution));
        let (mut proof, mut was_cut_short) = (None, false);
        let mut entry = self.with_reading(|reading| {
            let is_stated = reading.standing == Standing::Data;
            let (allowed, most) =
                (guesses(is_stated), if is_stated { u64::MAX } else { MOST_GUESSES });
            let budget = Budget::of(allowed.min(most)).reporting_to(progress);
            match Solver::new(&reading.rules).verdict(&givens, &mut budget.cancelled_by(cancel)) {
                Ok(Verdict::Unique(found))
                    if own.is_none_or(|own| found.only(own.filled()) == own) =>
                {
                    proof = Some(found);
                    true
                }
                Ok(_) => false,
                // Stated rules stand unless they are refuted. A guess at a drawing has to be proven.
                Err(Stopped) => {
                    was_cut_short |= allowed < most || cancel.is_cancelled();
                    is_stated && !cancel.is_cancelled()
                }
            }
        });
        if let Some(setting) = entry.setting.as_mut().filter(|_| proof.is_some()) {
            Arc::make_mut(setting).proof = proof;
        }
        (entry, was_cut_short)
    }

    /// Its one solution, if settling it has already found and proven that.
    pub(crate) fn proven_solution(&self) -> Option<Grid> {
        self.setting.as_ref()?.proof
    }

    /// A settled entry again, without a search, from its share code and its setting's `source`.
    pub(crate) fn restored(code: &str, source: &str, standing: Standing) -> Option<Self> {
        let (rules, givens) = share::decode(code)?;
        let entry = read_entries(source.as_bytes()).swap_remove(0).ok()?;
        let mut entry =
            entry.with_reading(|read| standing != Standing::Drawn && read.rules == rules);
        (entry.rules, entry.givens, entry.grid, entry.notes) = (rules, givens, givens, None);
        Some(entry)
    }

    fn with_reading(mut self, mut is_right: impl FnMut(&Reading) -> bool) -> Self {
        let Some(setting) = self.setting.as_mut().filter(|it| !it.readings.is_empty()) else {
            return self;
        };
        let setting = Arc::make_mut(setting);
        let mut readings = std::mem::take(&mut setting.readings).into_iter();
        if let Some(reading) = readings.find(|reading| is_right(reading)) {
            Reading { rules: self.rules, standing: setting.standing, drawing: setting.drawing } =
                reading;
            setting.unknown.clear();
        }
        self
    }

    /// Why no command can answer for it, if it has rules that are not known.
    pub(crate) fn refusal(&self, language: Language) -> Option<String> {
        let setting = self.setting.as_ref().filter(|_| self.is_drawn())?;
        Some(match &setting.unknown[..] {
            [] => say!(language, read::unknown_drawing),
            names => say!(language, read::unknown_rules, names = names.join("; ")),
        })
    }
}
