//! The candidates of a position, with a step drawn on them, for a terminal.

use crossterm::style::{Colored, ContentStyle, Stylize};

use crate::board::{Candidate, Cell, House};
use crate::logic::{Marks, Position, Role};

/// A pencil-mark grid. Filled cells are in brackets, so that none looks like a last candidate.
pub(super) fn draw(position: &Position, marks: &Marks) -> String {
    let width_of = |cell| position.candidates(cell).len().max(3);
    let widths: [usize; 9] =
        std::array::from_fn(|x| House::column(x).cells().iter().map(width_of).fold(0, usize::max));
    let rule = line("  +", "+", "-", |x| "-".repeat(widths[x]));
    let mut lines = vec![line("   ", " ", " ", |x| format!("c{:<1$}", x + 1, widths[x] - 1))];
    for y in 0..9 {
        if y % 3 == 0 {
            lines.push(rule.clone());
        }
        lines.push(line(&format!("r{}|", y + 1), "|", " ", |x| {
            let cell = Cell::at(y, x);
            contents(cell, position, marks) + &" ".repeat(widths[x] - shown(cell, position))
        }));
    }
    lines.push(rule);
    lines.join("\n")
}

/// Nine fields, with a `gap` around each and a `wall` after every third.
fn line(start: &str, wall: &str, gap: &str, field: impl Fn(usize) -> String) -> String {
    let stack = |x| format!("{gap}{}{gap}{wall}", [x, x + 1, x + 2].map(&field).join(gap));
    format!("{start}{}", [0, 3, 6].map(stack).concat())
}

/// The columns that the contents of `cell` take up.
fn shown(cell: Cell, position: &Position) -> usize {
    position.grid().get(cell).map_or(position.candidates(cell).len(), |_| 3)
}

fn contents(cell: Cell, position: &Position, marks: &Marks) -> String {
    let style_of = |digit| {
        let role = last_role(&marks.candidates, Candidate::new(cell, digit));
        role.or(last_role(&marks.cells, cell)).map(style)
    };
    if let Some(digit) = position.grid().get(cell) {
        return style_of(digit)
            .unwrap_or(ContentStyle::new().dim())
            .apply(format!("[{digit}]"))
            .to_string();
    }
    let digits = position.candidates(cell).iter();
    digits.map(|digit| style_of(digit).unwrap_or_default().apply(digit).to_string()).collect()
}

fn last_role<T: Copy + PartialEq>(marks: &[(T, Role)], of: T) -> Option<Role> {
    marks.iter().rev().find(|&&(marked, _)| marked == of).map(|&(_, role)| role)
}

/// The pattern is underlined and the result is in reverse, so that both show without colour.
fn style(role: Role) -> ContentStyle {
    let (plain, pattern) = (ContentStyle::new(), ContentStyle::new().underlined());
    let (shape, coloured) = match role {
        Role::Area => (plain, plain),
        Role::Base => (pattern, pattern.dark_cyan()),
        Role::Cover | Role::Off => (pattern, pattern.dark_magenta()),
        Role::Fin | Role::Pivot | Role::Supposed => (pattern, pattern.dark_yellow()),
        Role::On => (pattern, pattern.dark_green()),
        Role::Removed => (plain.reverse(), plain.reverse().dark_red()),
        Role::Placed => (plain.reverse(), plain.reverse().dark_green()),
    };
    // With colour turned off, asking for one would wipe the other attributes.
    if Colored::ansi_color_disabled_memoized() { shape } else { coloured }
}
