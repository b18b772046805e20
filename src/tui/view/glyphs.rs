//! Digits three lines high, for cells that have the room: heavy for givens, light for entries.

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

pub(super) fn large(digit: Digit, given: bool) -> [&'static str; 3] {
    if given { HEAVY } else { LIGHT }.map(|line| line[digit.index()])
}
