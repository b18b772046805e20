//! The roles that things play on the board and beside it. A theme gives each a style.

/// Declares [`Ink`] from each variant and its key in a theme file.
macro_rules! inks {
    ($($variant:ident $key:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Ink { $($variant),* }

        impl Ink {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn from_key(key: &str) -> Option<Self> {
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
    Key "key",

    BoxLine "box_line",
    CellLine "cell_line",
    PeerLine "peer_line",
    PeerBoxLine "peer_box_line",
    Given "given",
    Entry "entry",
    Trial "trial",
    Note "note",
    Corner "corner",
    Impossible "impossible",
    Clue "clue",
    CageLine "cage_line",
    Fog "fog",

    Cursor "cursor",
    NoteCursor "note_cursor",
    Selection "selection",
    Peers "peers",
    SameDigit "same_digit",
    SameNote "same_note",
    Filtered "filtered",
    Clash "clash",
    ClashCursor "clash_cursor",
    Complete "complete",
    Sweep "sweep",

    Area "area",
    Reach "reach",
    Base "base",
    Cover "cover",
    Fin "fin",
    Pivot "pivot",
    On "on",
    Off "off",
    Supposed "supposed",
    Removed "removed",
    Placed "placed",
    Label "label",
    Link "link",
    Hatch "hatch",

    BaseNote "base_note",
    CoverNote "cover_note",
    FinNote "fin_note",
    PivotNote "pivot_note",
    OnNote "on_note",
    OffNote "off_note",
    SupposedNote "supposed_note",
    RemovedNote "removed_note",
    PlacedNote "placed_note",

    ColourA "colour_a",
    ColourB "colour_b",
    ColourC "colour_c",
    ColourD "colour_d",
    ColourE "colour_e",
    ColourF "colour_f",

    Grey "shape_grey",
    Red "shape_red",
    Orange "shape_orange",
    Yellow "shape_yellow",
    Green "shape_green",
    Teal "shape_teal",
    Blue "shape_blue",
    Purple "shape_purple",
}

/// The colour by which players know a kind of line or shading. Its ink has two shades: the
/// foreground for strokes, and the background for tints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

impl Hue {
    pub(crate) fn ink(self) -> Ink {
        Ink::ALL[Ink::Grey as usize + self as usize]
    }
}

impl Ink {
    /// The player's own, in the order of their letters.
    pub(crate) const COLOURS: [Self; 6] =
        [Self::ColourA, Self::ColourB, Self::ColourC, Self::ColourD, Self::ColourE, Self::ColourF];

    /// What stands for it where there is no colour.
    pub(super) fn sign(self) -> Option<char> {
        match self {
            Self::Area | Self::Reach => Some('·'),
            Self::Base | Self::BaseNote | Self::Pivot | Self::PivotNote | Self::Filtered => {
                Some('*')
            }
            Self::Cover | Self::CoverNote => Some('#'),
            Self::Fin | Self::FinNote => Some('~'),
            Self::On | Self::OnNote | Self::Placed | Self::PlacedNote => Some('+'),
            Self::Off | Self::OffNote => Some('-'),
            Self::Supposed | Self::SupposedNote => Some('?'),
            Self::Removed | Self::RemovedNote => Some('x'),
            _ => None,
        }
    }

    /// The letter of a player's colour.
    pub(super) fn letter(self) -> Option<char> {
        Self::COLOURS.iter().zip('a'..).find(|&(&ink, _)| ink == self).map(|(_, letter)| letter)
    }
}
