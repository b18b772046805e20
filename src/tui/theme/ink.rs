//! The things that a theme gives a style to.

use crate::game::Colour;
use crate::logic::Role;

/// Declares [`Ink`] from each variant and its key in a theme file.
macro_rules! inks {
    ($($variant:ident $key:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::tui) enum Ink { $($variant),* }

        impl Ink {
            pub(super) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(super) fn from_key(key: &str) -> Option<Self> {
                match key {
                    $($key => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

inks! {
    Text "text",
    Faint "faint",
    Title "title",
    Accent "accent",
    Good "good",
    Bad "bad",
    Chosen "chosen",

    BoxLine "box_line",
    CellLine "cell_line",
    PeerLine "peer_line",
    PeerBoxLine "peer_box_line",
    Given "given",
    Entry "entry",
    Trial "trial",
    Note "note",
    Corner "corner",

    Cursor "cursor",
    NoteCursor "note_cursor",
    Selection "selection",
    Peers "peers",
    SameDigit "same_digit",
    SameNote "same_note",
    Filtered "filtered",
    Clash "clash",

    Area "area",
    Reach "reach",
    Base "base",
    Cover "cover",
    Fin "fin",
    Pivot "pivot",
    On "on",
    Off "off",
    Removed "removed",
    Placed "placed",

    BaseNote "base_note",
    CoverNote "cover_note",
    FinNote "fin_note",
    PivotNote "pivot_note",
    OnNote "on_note",
    OffNote "off_note",
    RemovedNote "removed_note",
    PlacedNote "placed_note",

    ColourA "colour_a",
    ColourB "colour_b",
    ColourC "colour_c",
    ColourD "colour_d",
    ColourE "colour_e",
    ColourF "colour_f",
}

impl Ink {
    /// For a whole cell that plays a part in a pattern.
    pub(in crate::tui) fn of_cell(role: Role) -> Self {
        Self::of_role(role).0
    }

    /// For one candidate that plays a part in a pattern.
    pub(in crate::tui) fn of_candidate(role: Role) -> Self {
        Self::of_role(role).1
    }

    fn of_role(role: Role) -> (Self, Self) {
        match role {
            Role::Area => (Self::Area, Self::SameNote),
            Role::Base => (Self::Base, Self::BaseNote),
            Role::Cover => (Self::Cover, Self::CoverNote),
            Role::Fin => (Self::Fin, Self::FinNote),
            Role::Pivot => (Self::Pivot, Self::PivotNote),
            Role::On => (Self::On, Self::OnNote),
            Role::Off => (Self::Off, Self::OffNote),
            Role::Removed => (Self::Removed, Self::RemovedNote),
            Role::Placed => (Self::Placed, Self::PlacedNote),
        }
    }

    pub(in crate::tui) fn of_colour(colour: Colour) -> Self {
        [Self::ColourA, Self::ColourB, Self::ColourC, Self::ColourD, Self::ColourE, Self::ColourF]
            [colour as usize]
    }
}
