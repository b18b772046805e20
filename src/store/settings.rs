//! What the player can set.

use crate::game::{Aids, CheckMode};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` follows the locale.
    pub(crate) language: Option<Language>,
    pub(crate) theme: String,
    pub(crate) board: BoardStyle,
    pub(crate) check: CheckMode,
    /// The mistakes that end the challenge. 0 is no limit.
    pub(crate) mistake_limit: usize,
    /// The switches that are not at their default.
    flipped: Vec<Switch>,
    pub(crate) keys: Vec<Binding>,
}

/// Whether the board is drawn in pixels or in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardStyle {
    Auto,
    Text,
    Pixels,
}

impl BoardStyle {
    pub(crate) const ALL: [Self; 3] = [Self::Auto, Self::Text, Self::Pixels];

    /// Its value in the config file.
    pub(crate) fn id(self) -> &'static str {
        ["auto", "text", "pixels"][self as usize]
    }
}

/// The keys that the player gave an action, as written. The keymap makes sense of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub(crate) action: String,
    pub(crate) keys: Vec<String>,
}

/// Declares [`Switch`] from one line for each: its variant, config key and default.
macro_rules! switches {
    ($($variant:ident $key:literal $default:literal,)*) => {
        /// A setting that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Switch { $($variant),* }

        impl Switch {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its key in the config file.
            pub(crate) fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),* }
            }

            fn default(self) -> bool {
                match self { $(Self::$variant => $default),* }
            }
        }
    };
}

switches! {
    AutoNotes "auto_notes" false,
    CleanNotes "clean_notes" true,
    ImpossibleNotes "impossible_notes" true,
    DeadEndWarning "dead_end_warning" false,
    LastSingles "fill_last_singles" false,
    HighlightHouses "highlight_houses" true,
    HighlightDigit "highlight_digit" true,
    DigitCounts "digit_counts" true,
    Clock "clock" true,
    Animations "animations" true,
    PauseOnBlur "pause_on_lost_focus" true,
    Mouse "mouse" true,
    LargeDigits "large_digits" true,
    SmallNotes "small_notes" true,
    Ascii "ascii" false,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: "terminal".to_owned(),
            board: BoardStyle::Auto,
            check: CheckMode::Rules,
            mistake_limit: 0,
            flipped: Vec::new(),
            keys: Vec::new(),
        }
    }
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        switch.default() != self.flipped.contains(&switch)
    }

    pub(super) fn set(&mut self, switch: Switch, on: bool) {
        self.flipped.retain(|other| *other != switch);
        self.flipped.extend((on != switch.default()).then_some(switch));
    }

    pub(crate) fn aids(&self) -> Aids {
        Aids {
            check: self.check,
            auto_notes: self.is_on(Switch::AutoNotes),
            clean_notes: self.is_on(Switch::CleanNotes),
            dead_end_warning: self.is_on(Switch::DeadEndWarning),
            last_singles: self.is_on(Switch::LastSingles),
            mistake_limit: Some(self.mistake_limit).filter(|&limit| limit > 0),
        }
    }

    /// The language that was set, else the locale's, else English.
    pub(crate) fn language(&self) -> Language {
        self.language.unwrap_or_else(locale_language)
    }
}

pub(crate) fn locale_language() -> Language {
    sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale)).unwrap_or_default()
}
