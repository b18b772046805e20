//! What the player chose last time, and what they have been told.

use super::{Change, Library};
use crate::board::{Grid, Size};
use crate::game::Kind;
use crate::logic::Level;

impl Library {
    /// The level last chosen.
    pub(crate) fn level(&mut self) -> Level {
        self.state.read().level.and_then(|id| Level::from_id(&id)).unwrap_or(Level::Easy)
    }

    /// The grid last left in the editor.
    pub(crate) fn draft(&mut self) -> Grid {
        self.state
            .read()
            .draft
            .and_then(|draft| draft.parse().ok())
            .unwrap_or(Grid::empty(Size::NINE))
    }

    pub(crate) fn keep_draft(&mut self, draft: &Grid) {
        let kept = self.state.update(|state| state.draft = Some(draft.to_string()));
        self.report(kept.err());
    }

    pub(crate) fn keep_setting(&mut self, change: &Change) {
        self.report(change.save(&self.home).err());
    }
}

#[allow(dead_code)]
impl Library {
    /// The kind last chosen.
    pub(crate) fn kind(&mut self) -> Kind {
        let state = self.state.read();
        Kind::new(state.size.and_then(Size::new).unwrap_or(Size::NINE), state.rules)
    }

    pub(crate) fn keep_kind(&mut self, kind: &Kind) {
        // If this cannot be written nor can the save, which is what gets told.
        let _ = self.state.update(|it| (it.size, it.rules) = (Some(kind.size().get()), kind.ids()));
    }

    /// Those of a kind's rule ids that the player has not been told yet. Now they have been.
    pub(crate) fn introduce(&mut self, kind: &Kind) -> Vec<String> {
        let (mut new, told) = (kind.ids(), self.state.read().explained);
        new.retain(|id| !told.contains(id));
        let _ = self.state.update(|state| state.explained.extend(new.clone()));
        new
    }
}
