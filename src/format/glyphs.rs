//! Digits three lines high, for cells that have the room: heavy for givens, light for entries.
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
