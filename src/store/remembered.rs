//! What the player chose last time, and what they have been told.

use super::open::OpenGame;
use super::{Change, Library};
use crate::board::Size;
use crate::game::{Draft, Kind, Order};
use crate::logic::Level;
use crate::random::Seed;

impl Library {
    /// The level last chosen.
    pub(crate) fn level(&mut self) -> Level {
        self.state.read().level.and_then(|id| Level::from_id(&id)).unwrap_or(Level::Easy)
    }

    /// The kind last chosen.
    pub(crate) fn kind(&mut self) -> Kind {
        let state = self.state.read();
        let kind = Kind::new(state.size.and_then(Size::new).unwrap_or(Size::NINE), state.rules);
        // A later release may deal what this one does not.
        if kind.dealer().is_ok() { kind } else { Kind::CLASSIC }
    }

    pub(crate) fn keep_choice(&mut self, kind: &Kind, level: Level) {
        // If this cannot be written nor can the save, which is what gets told.
        let _ = self.state.update(|state| {
            (state.size, state.rules) = (Some(kind.size().get()), kind.ids());
            state.level = Some(level.id().to_owned());
        });
    }

    /// What to deal in place of the classic game that [`super::Choice::Resume`] has just begun for
    /// want of an unfinished one, if the player last chose another kind.
    pub(crate) fn order_instead(&mut self, seed: Seed) -> Option<Order> {
        let is_new = self.open.as_ref().is_some_and(OpenGame::is_new);
        let kind = Some(self.kind()).filter(|kind| is_new && *kind != Kind::CLASSIC)?;
        Order::up_to(kind, self.level(), seed).ok()
    }

    /// Whether the player has yet to finish a game with one of the rules of `kind`.
    pub(crate) fn is_unfamiliar(&mut self, kind: &Kind) -> bool {
        let familiar = self.state.read().familiar;
        kind.ids().iter().any(|id| !familiar.contains(id))
    }

    /// The puzzle last left in the editor.
    pub(crate) fn draft(&mut self) -> Draft {
        let draft = self.state.read().draft.and_then(|line| Draft::parse(&line));
        draft.unwrap_or_else(|| Draft::empty(Size::NINE))
    }

    pub(crate) fn keep_draft(&mut self, draft: &Draft) {
        let kept = self.state.update(|state| state.draft = Some(draft.line()));
        self.report(kept.err());
    }

    pub(crate) fn keep_setting(&mut self, change: &Change) {
        self.report(change.save(&self.home).err());
    }
}
