//! Keys as other keyboards type them, so that nobody has to switch layouts to play.

use crate::text::narrow;

/// For each layout, what its keys type and what a QWERTY keyboard types there.
const LAYOUTS: [(&str, &str); 5] = [
    ("йцукенгшщзфывапролдячсмитьбю", "qwertyuiopasdfghjklzxcvbnm,."),
    // Where Ukrainian and Belarusian differ from Russian.
    ("іў", "so"),
    // Greek has its question mark on the key of q.
    ("\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"),
    // AZERTY's digits need Shift.
    ("&é\"'(-è_çà", "1234567890"),
    // Chinese and Japanese input methods.
    ("。、", "./"),
];

/// What is known of the player's keyboard from what they have typed.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Whether the last letter was Greek. That layout's question mark mostly comes as `;`, which
    /// on any other must not be taken for q.
    is_greek: bool,
}

impl Keyboard {
    /// The character that the same key gives on QWERTY, if that is another.
    pub(super) fn latin(&mut self, typed: char) -> Option<char> {
        if typed.is_alphabetic() {
            self.is_greek = ('Α'..='ω').contains(&typed);
        }
        let lower = match typed {
            ';' if self.is_greek => '\u{37e}',
            _ => typed.to_lowercase().next()?,
        };
        let mut pairs = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
        let latin = match pairs.find(|(own, _)| *own == lower) {
            Some((_, ',')) if typed.is_uppercase() => '<',
            Some((_, '.')) if typed.is_uppercase() => '>',
            Some((_, latin)) if typed.is_uppercase() => latin.to_ascii_uppercase(),
            Some((_, latin)) => latin,
            None => narrow(typed),
        };
        (latin != typed).then_some(latin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_known_by_its_place() {
        let mut keyboard = Keyboard::default();
        let mut read = |text: &str| -> String {
            text.chars().map(|typed| keyboard.latin(typed).unwrap_or(typed)).collect()
        };
        assert_eq!(read("ролдГйіЮ"), "hjklUqs>");
        assert_eq!(read(";ηξκλΘ;"), ";hjklUq");
        assert_eq!(read("５？ｕ&é\"'(-è_çà"), "5?u1234567890");
        assert!(LAYOUTS.iter().all(|(own, latin)| own.chars().count() == latin.len()));
    }
}
