//! A key, and its names in the config file and on screen.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::keyboard::Keyboard;

/// In the order in which they are written.
const MODIFIERS: [(KeyModifiers, &str); 4] = [
    (KeyModifiers::CONTROL, "Ctrl-"),
    (KeyModifiers::ALT, "Alt-"),
    (KeyModifiers::SHIFT, "Shift-"),
    (KeyModifiers::SUPER, "Cmd-"),
];

/// The keys that have a word for a name: their names in the config file, the usual one first, and
/// their name on screen.
const NAMED: [(KeyCode, &[&str], &str); 17] = [
    (KeyCode::Char(' '), &["space"], "Space"),
    (KeyCode::Char('-'), &["hyphen", "minus"], "-"),
    (KeyCode::Enter, &["enter"], "Enter"),
    (KeyCode::Esc, &["esc"], "Esc"),
    (KeyCode::Tab, &["tab"], "Tab"),
    (KeyCode::BackTab, &["backtab"], "Shift-Tab"),
    (KeyCode::Backspace, &["backspace"], "Backspace"),
    (KeyCode::Delete, &["delete", "del"], "Delete"),
    (KeyCode::Insert, &["insert", "ins"], "Insert"),
    (KeyCode::Home, &["home"], "Home"),
    (KeyCode::End, &["end"], "End"),
    (KeyCode::PageUp, &["pageup"], "PgUp"),
    (KeyCode::PageDown, &["pagedown"], "PgDn"),
    (KeyCode::Up, &["up"], "Up"),
    (KeyCode::Down, &["down"], "Down"),
    (KeyCode::Left, &["left"], "Left"),
    (KeyCode::Right, &["right"], "Right"),
];

const ARROWS: [(KeyCode, &str); 4] =
    [(KeyCode::Up, "↑"), (KeyCode::Down, "↓"), (KeyCode::Left, "←"), (KeyCode::Right, "→")];

/// A key with its modifiers, the same whichever way the terminal reported it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    code: KeyCode,
    /// Without a Shift that `code` already shows, as `U`, `?` and back-tab do.
    modifiers: KeyModifiers,
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers, .. }: KeyEvent) -> Self {
        let unshifted = modifiers - KeyModifiers::SHIFT;
        let (code, modifiers) = match code {
            KeyCode::Char('\r' | '\n') => (KeyCode::Enter, unshifted),
            KeyCode::Char(symbol) if unshifted != modifiers => {
                (KeyCode::Char(symbol.to_ascii_uppercase()), unshifted)
            }
            KeyCode::BackTab => (code, unshifted),
            _ => (code, modifiers),
        };
        Self { code, modifiers }
    }
}

impl Key {
    /// Reads a name such as `u`, `U`, `ctrl-z` or `shift-left`. Case counts in a lone letter only.
    pub(super) fn parse(name: &str) -> Option<Self> {
        if let Ok(symbol) = name.parse::<char>() {
            return Some(KeyEvent::from(KeyCode::Char(symbol)).into());
        }
        let name = name.to_ascii_lowercase();
        let (mut rest, mut modifiers) = (name.as_str(), KeyModifiers::NONE);
        while let Some((modifier, after)) = MODIFIERS.iter().find_map(|(modifier, word)| {
            Some((*modifier, rest.strip_prefix(&word.to_ascii_lowercase())?))
        }) {
            (rest, modifiers) = (after, modifiers | modifier);
        }
        let named = NAMED.iter().find(|(_, names, _)| names.contains(&rest)).map(|named| named.0);
        let code = named
            .or_else(|| (1..=24).find(|n| rest == format!("f{n}")).map(KeyCode::F))
            .or_else(|| rest.parse().ok().map(KeyCode::Char))?;
        Some(KeyEvent::new(code, modifiers).into())
    }

    /// Its name in the config file.
    pub(super) fn name(self) -> String {
        let named = NAMED.iter().find(|named| named.0 == self.code);
        let (shift, word) = match (self.code, named) {
            (KeyCode::Char(symbol), _) if symbol != ' ' && self.modifiers.is_empty() => {
                return symbol.to_string();
            }
            (_, Some((_, names, _))) => (false, names[0].to_owned()),
            (code, None) => (code.as_char().is_some_and(|it| it.is_ascii_uppercase()), self.word()),
        };
        let shift = if shift { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
        (prefix(self.modifiers | shift) + &word).to_ascii_lowercase()
    }

    /// Its name on screen.
    pub(super) fn label(self, arrows: bool) -> String {
        let arrow = ARROWS.iter().find(|arrow| arrows && arrow.0 == self.code).map(|it| it.1);
        let named = || NAMED.iter().find(|named| named.0 == self.code).map(|named| named.2);
        prefix(self.modifiers) + &arrow.or_else(named).map_or_else(|| self.word(), str::to_owned)
    }

    /// The name of a key that is not among [`NAMED`].
    fn word(self) -> String {
        self.code.to_string()
    }

    /// Whether it is Ctrl-C, which no screen keeps for itself.
    pub(super) fn is_interrupt(self) -> bool {
        self == Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL }
    }

    /// The character that it types, if it has neither Ctrl nor Alt.
    pub(super) fn typed(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }

    /// The key in the same place on a QWERTY keyboard, if that is another.
    pub(super) fn on_qwerty(self, keyboard: &mut Keyboard) -> Option<Self> {
        Some(Self { code: KeyCode::Char(keyboard.latin(self.code.as_char()?)?), ..self })
    }

    /// The key itself, if this is a character with Alt: what Esc and then that key look like
    /// when they come close together.
    pub(super) fn without_alt(self) -> Option<Self> {
        let plain = Self { modifiers: self.modifiers - KeyModifiers::ALT, ..self };
        (plain != self).then_some(plain)
    }
}

fn prefix(modifiers: KeyModifiers) -> String {
    MODIFIERS.iter().filter(|(it, _)| modifiers.contains(*it)).map(|(_, word)| *word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_one_name_in_the_file_and_one_on_screen() {
        for (written, name, label) in [
            ("u", "u", "u"),
            ("shift-u", "U", "U"),
            ("Ctrl-Z", "ctrl-z", "Ctrl-z"),
            ("shift-ctrl-z", "ctrl-shift-z", "Ctrl-Z"),
            ("minus", "-", "-"),
            ("alt--", "alt-hyphen", "Alt--"),
            ("shift-backtab", "backtab", "Shift-Tab"),
            ("SHIFT-left", "shift-left", "Shift-←"),
            ("cmd-del", "cmd-delete", "Cmd-Delete"),
            ("space", "space", "Space"),
            ("F24", "f24", "F24"),
        ] {
            let key = Key::parse(written).unwrap();
            assert_eq!((key.name().as_str(), key.label(true).as_str()), (name, label));
            assert_eq!(Key::parse(name), Some(key));
        }
        for wrong in ["", "ctrl-", "f25", "f0", "a-b", "meta-x"] {
            assert_eq!(Key::parse(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn shift_on_a_symbol_is_ignored() {
        // Windows reports the Shift that it took to type `?`; other systems do not.
        let shifted = KeyEvent::new(KeyCode::Char('?'), KeyModifiers::SHIFT);
        assert_eq!(Some(Key::from(shifted)), Key::parse("?"));
    }
}
