//! Everything a player can ask for, by the name that the config file knows it by.

use crate::board::{Digit, Size};
use crate::text::{Language, say};

/// Where an action's keys apply. A screen's own scope comes before the general one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    General,
    Replay,
    Games,
    Editor,
}

/// Declares [`Action`] from one line for each: its variant, id and default keys, under the
/// heading and scope that it has in the help.
macro_rules! actions {
    ($($group:literal in $scope:ident { $($variant:ident $id:literal [$($key:literal),*],)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Action {
            /// A digit, whose meaning depends on the input mode.
            Digit(Digit),
            /// A note in any input mode.
            Note(Digit),
            $($($variant,)*)*
        }

        /// The actions other than digits, under the ids of their headings.
        pub(super) static GROUPS: &[(&str, &[Action])] = &[$(($group, &[$(Action::$variant),*])),*];

        impl Action {
            pub(super) fn id(self) -> String {
                match self {
                    Self::Digit(digit) => format!("digit-{digit}"),
                    Self::Note(digit) => format!("note-{digit}"),
                    $($(Self::$variant => $id.to_owned(),)*)*
                }
            }

            pub(super) fn default_keys(self) -> Vec<String> {
                let keys: &[&str] = match self {
                    Self::Digit(digit) => return vec![digit.to_string()],
                    Self::Note(digit) => return vec![format!("alt-{digit}")],
                    $($(Self::$variant => &[$($key),*],)*)*
                };
                keys.iter().map(|&key| key.to_owned()).collect()
            }

            pub(super) fn scope(self) -> Scope {
                match self {
                    Self::Digit(_) | Self::Note(_) => Scope::General,
                    $($(Self::$variant)|* => Scope::$scope,)*
                }
            }
        }
    };
}

actions! {
    "playing" in General {
        Clear "clear" ["0", "backspace", "delete", "ctrl-h", "."],
        NextMode "next-mode" ["space", "+"],
        FillNotes "fill-notes" ["a"],
        Hint "hint" ["?"],
        Solve "solve" ["s"],
        Undo "undo" ["u", "ctrl-z"],
        Redo "redo" ["r", "ctrl-y", "ctrl-r"],
        Pause "pause" ["p"],
        Rules "rules" ["I"],
        Menu "menu" ["m"],
        Help "help" ["f1"],
        Quit "quit" ["q", "ctrl-c"],
    }
    "moving" in General {
        Up "up" ["up", "k"],
        Down "down" ["down", "j"],
        Left "left" ["left", "h"],
        Right "right" ["right", "l"],
        NextEmpty "next-empty" ["tab"],
        PreviousEmpty "previous-empty" ["backtab"],
        GoToBox "go-to-box" ["g"],
        SelectUp "select-up" ["shift-up", "K"],
        SelectDown "select-down" ["shift-down", "J"],
        SelectLeft "select-left" ["shift-left", "H"],
        SelectRight "select-right" ["shift-right", "L"],
    }
    "stuck" in General {
        CheckBoard "check-board" ["C"],
        Reveal "reveal" ["R"],
        WhyNot "why-not" ["w"],
        AllSteps "all-steps" ["i"],
        Lesson "lesson" ["e"],
        Rewind "rewind" ["U"],
    }
    "tools" in General {
        DigitMode "digit-mode" ["z"],
        NoteMode "note-mode" ["c"],
        CornerMode "corner-mode" ["x"],
        ColourMode "colour-mode" ["v"],
        CandidateColourMode "candidate-colour-mode" ["V"],
        DigitFirst "digit-first" ["d"],
        Filter "filter" ["f"],
        FilterPairs "filter-pairs" ["F"],
        Checkpoint "checkpoint" ["t"],
        Return "return" ["b"],
    }
    "games" in General {
        NewGame "new-game" ["n"],
        Harder "harder" [">"],
        Easier "easier" ["<"],
        Restart "restart" ["N"],
        Daily "daily" ["D"],
        Games "games" ["G"],
        Editor "editor" ["E"],
        Learn "learn" ["P"],
        Review "review" ["W"],
        Stats "stats" ["S"],
        Copy "copy" ["y"],
        Settings "settings" [","],
    }
    "lists" in General {
        Confirm "confirm" ["enter", "ctrl-j"],
        Cancel "cancel" ["esc"],
        Search "search" ["/"],
        First "first" ["home"],
        Last "last" ["end"],
        PageUp "page-up" ["pageup"],
        PageDown "page-down" ["pagedown"],
    }
    "replay" in Replay {
        ReplayPause "replay-pause" ["space", "p"],
        Faster "faster" ["+", "=", "up", "k"],
        Slower "slower" ["-", "down", "j"],
        ReplayMode "replay-mode" ["tab"],
    }
    "saved" in Games {
        PlayAgain "play-again" ["a"],
        DeleteGame "delete-game" ["d", "delete"],
    }
    "editor" in Editor {
        Blank "editor-blank" ["space", "."],
        Zero "editor-zero" ["0"],
        Back "editor-back" ["backspace", "ctrl-h"],
        Fix "editor-fix" ["a"],
        Empty "editor-empty" ["x"],
        Tool "editor-tool" ["tab"],
        Smaller "editor-smaller" ["-"],
        Larger "editor-larger" ["+", "="],
        Rule "editor-rule" ["r"],
    }
}

/// The actions under a heading.
pub(super) fn group(id: &str) -> &'static [Action] {
    GROUPS.iter().find(|(known, _)| *known == id).map_or(&[], |(_, actions)| actions)
}

pub(super) fn heading(id: &str, language: Language) -> String {
    language.named(&["heading", id]).unwrap_or(id).to_owned()
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let named = GROUPS.iter().flat_map(|(_, actions)| actions.iter().copied());
        named
            .chain(Size::NINE.digits().iter().map(Self::Digit))
            .chain(Size::NINE.digits().iter().map(Self::Note))
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|action| action.id() == id)
    }

    /// What it does, for the menu and the help.
    pub(super) fn describe(self, language: Language) -> String {
        match self {
            Self::Digit(digit) => say!(language, help::digit, digit),
            Self::Note(digit) => say!(language, help::note, digit),
            _ => language.named(&["action", &self.id()]).unwrap_or_default().to_owned(),
        }
    }

    /// The rows down and columns across that it moves the cursor, if it is an arrow.
    pub(super) fn direction(self) -> Option<(isize, isize)> {
        match self {
            Self::Up | Self::SelectUp => Some((-1, 0)),
            Self::Down | Self::SelectDown => Some((1, 0)),
            Self::Left | Self::SelectLeft => Some((0, -1)),
            Self::Right | Self::SelectRight => Some((0, 1)),
            _ => None,
        }
    }
}
