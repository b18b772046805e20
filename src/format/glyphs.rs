//! Digits in other sizes: small for notes, and three lines high for cells that have the room, heavy
//! for givens and light for entries.
//!
//! The game draws them, and a copy of its screen is read back by them.

use crate::board::Digit;

const HEAVY: [[&str; 9]; 3] = [
    ["╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"],
    [" ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"],
    ["╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"],
];

const LIGHT: [[&str; 9]; 3] = [
    ["╶┐ ", "╶─╮", "╶─╮", "╷ ╷", "┌─╴", "╭─╴", "╶─┐", "╭─╮", "╭─╮"],
    [" │ ", "╭─╯", " ─┤", "╰─┤", "└─╮", "├─╮", "  │", "├─┤", "╰─┤"],
    ["╶┴╴", "└─╴", "╶─╯", "  ╵", "╶─╯", "╰─╯", "  ╵", "╰─╯", "╶─╯"],
];

pub(crate) fn large(digit: Digit, given: bool) -> [&'static str; 3] {
    if given { HEAVY } else { LIGHT }.map(|line| line[digit.index()])
}

/// The size and height of a digit on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Plain,
    /// For candidates.
    Lowered,
    /// For corner notes and sums.
    Raised,
}

impl Script {
    fn digits(self) -> &'static str {
        match self {
            Self::Plain => "0123456789",
            Self::Lowered => "₀₁₂₃₄₅₆₇₈₉",
            Self::Raised => "⁰¹²³⁴⁵⁶⁷⁸⁹",
        }
    }

    /// The plain form of a digit in any script.
    pub(crate) fn read(symbol: char) -> Option<char> {
        let among =
            |script: Self| script.digits().chars().zip('0'..).find(|&(own, _)| own == symbol);
        [Self::Plain, Self::Lowered, Self::Raised]
            .into_iter()
            .find_map(among)
            .map(|(_, plain)| plain)
    }

    /// Anything but a digit stays as it is.
    pub(crate) fn write(self, symbol: char) -> char {
        symbol.to_digit(10).and_then(|n| self.digits().chars().nth(n as usize)).unwrap_or(symbol)
    }
}
