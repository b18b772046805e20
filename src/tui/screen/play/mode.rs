//! What a digit key writes.

use super::Play;
use crate::game::{Edit, Event, Game, NoteKind};
use crate::text::{Language, say};
use crate::tui::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Digits,
    Notes,
    Corner,
    Colour,
    CandidateColour,
}

impl Mode {
    pub(super) const ALL: [Self; 5] =
        [Self::Digits, Self::Notes, Self::Corner, Self::Colour, Self::CandidateColour];

    /// Digits, notes, and whichever others the player has used in a game.
    pub(super) fn used_in(game: &Game) -> Vec<Self> {
        let edits = game.log().iter().flat_map(|logged| match &logged.event {
            Event::Move(played) => played.edits.as_slice(),
            _ => &[],
        });
        let is_used = |mode: &Self| {
            edits.clone().any(|edit| {
                matches!(
                    (mode, edit),
                    (Self::Corner, Edit::Write(NoteKind::Corner, _))
                        | (Self::Colour, Edit::Colour(_, Some(_)))
                        | (Self::CandidateColour, Edit::ColourCandidate(_, Some(_)))
                )
            })
        };
        [Self::Digits, Self::Notes]
            .into_iter()
            .chain(Self::ALL.into_iter().filter(is_used))
            .collect()
    }

    /// The action that goes straight to it.
    pub(super) fn action(self) -> Action {
        match self {
            Self::Digits => Action::DigitMode,
            Self::Notes => Action::NoteMode,
            Self::Corner => Action::CornerMode,
            Self::Colour => Action::ColourMode,
            Self::CandidateColour => Action::CandidateColourMode,
        }
    }

    pub(super) fn is_colouring(self) -> bool {
        matches!(self, Self::Colour | Self::CandidateColour)
    }

    pub(super) fn name(self, language: Language) -> String {
        match self {
            Self::Digits => say!(language, mode::digits),
            Self::Notes => say!(language, mode::notes),
            Self::Corner => say!(language, mode::corner),
            Self::Colour => say!(language, mode::colour),
            Self::CandidateColour => say!(language, mode::candidate_colour),
        }
    }

    /// What a digit key does in it, in a word.
    pub(super) fn verb(self, language: Language) -> String {
        match self {
            Self::Digits => say!(language, keys::digit),
            Self::Notes | Self::Corner => say!(language, keys::note),
            Self::Colour | Self::CandidateColour => say!(language, keys::colour),
        }
    }
}

impl Play {
    pub(super) fn next_mode(&self) -> Mode {
        if self.mode == Mode::Digits { Mode::Notes } else { Mode::Digits }
    }
}
