//! Which levels each kind of puzzle is offered at.

use super::{Dealer, Undealt};
use crate::logic::Level;

impl Dealer {
    /// The levels at which its puzzles turn up in good time. A small board has no room for a hard
    /// step, and the more the rules say, the less often one is needed.
    pub(crate) fn levels(&self) -> Vec<Level> {
        // Pieces replace the boxes, and so add nothing to what the rules say.
        let added = self.makers.len() - usize::from(self.has_pieces());
        let shaping = self.makers.iter().filter(|maker| maker.shapes_the_grid()).count();
        let highest = match self.size.get() {
            4 if self.has_clues() && added == 1 => Level::Medium,
            4 => Level::Easy,
            6 if self.has_pieces() && shaping > 1 => Level::Medium,
            6 if added > 1 && (self.has_clues() || self.is_strict()) => Level::Medium,
            6 if added > 1 || self.is_strict() || self.has_drawn_clues() => Level::Hard,
            6 => Level::Expert,
            8 if added > 1 && self.is_strict() => Level::Hard,
            _ if added > 3 || (self.has_clues() && added > 2) => Level::Hard,
            _ if self.has_cages() && self.has_drawn_clues() => Level::Hard,
            _ if self.has_clues() || added > 2 => Level::Expert,
            8 => Level::Master,
            _ if added > 1 || self.is_strict() => Level::Master,
            _ => Level::Extreme,
        };
        Level::ALL.into_iter().filter(|&level| level <= highest).collect()
    }

    pub(crate) fn offers(&self, level: Level) -> Result<(), Undealt> {
        if self.levels().contains(&level) {
            Ok(())
        } else {
            Err(Undealt::Level(self.clone(), level))
        }
    }
}
