//! The characters that lines are made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Light,
    Heavy,
    Double,
}

/// The ways in which a line leaves a character: up, down, left and right.
pub(super) type Arms = [bool; 4];
pub(super) const UP: usize = 0;
pub(super) const DOWN: usize = 1;
pub(super) const LEFT: usize = 2;
pub(super) const RIGHT: usize = 3;

pub(super) fn joint(weight: Weight, arms: Arms) -> char {
    let joints = match weight {
        Weight::Light => " │││─╯╮┤─╰╭├─┴┬┼",
        Weight::Heavy => " ┃┃┃━┛┓┫━┗┏┣━┻┳╋",
        Weight::Double => " ║║║═╝╗╣═╚╔╠═╩╦╬",
    };
    pick(joints, arms)
}

/// An arrow that points so many rows down and columns across.
pub(super) fn arrow((down, across): (isize, isize)) -> char {
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][(down.signum() + 1) as usize]
        [(across.signum() + 1) as usize]
}

pub(super) fn slant(falls: bool) -> char {
    if falls { '╲' } else { '╱' }
}

/// The quarters of a character that are filled, in reading order.
pub(super) type Quarters = [bool; 4];

pub(super) fn block(quarters: Quarters) -> char {
    pick(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", quarters)
}

/// The character whose place in `symbols` has these bits, lowest first.
fn pick(symbols: &str, bits: [bool; 4]) -> char {
    let n = bits.iter().rev().fold(0, |n, &bit| 2 * n + usize::from(bit));
    symbols.chars().nth(n).unwrap_or(' ')
}
