//! The candidates of a position, with a step drawn on them, for a terminal.

use crossterm::style::{Colored, ContentStyle, Stylize};

use crate::board::{Candidate, Cell, HouseKind};
use crate::logic::{Marks, Position, Role};

/// A pencil-mark grid. Filled cells are in brackets, so that none looks like a last candidate.
pub(super) fn draw(position: &Position, marks: &Marks) -> String {
    let size = position.rules().size();
    let side = size.get();
    // Regions that are not boxes cannot be ruled off in so little room.
    let has_boxes = !position.rules().houses_of_kind(HouseKind::Block).is_empty();
    let (band, stack) = size.box_shape().filter(|_| has_boxes).unwrap_or((side, side));
    let width_of = |cell| position.candidates(cell).len().max(3);
    let widest = |x| (0..side).map(|y| width_of(Cell::at(y, x))).fold(0, usize::max);
    let widths: Vec<_> = (0..side).map(widest).collect();
    // A field for each column, with a `gap` around each and a `wall` after each stack.
    let line = |label: &str, wall: &str, gap: &str, field: &dyn Fn(usize) -> String| {
        let fields: Vec<_> = (0..side).map(field).collect();
        let stacks = fields.chunks(stack).map(|own| format!("{gap}{}{gap}{wall}", own.join(gap)));
        format!("{label:0$}{wall}{1}", side.to_string().len() + 1, stacks.collect::<String>())
    };
    let rule = line("", "+", "-", &|x| "-".repeat(widths[x]));
    let mut lines = vec![line("", " ", " ", &|x| format!("c{:<1$}", x + 1, widths[x] - 1))];
    for y in 0..side {
        if y % band == 0 {
            lines.push(rule.clone());
        }
        lines.push(line(&format!("r{}", y + 1), "|", " ", &|x| {
            let cell = Cell::at(y, x);
            contents(cell, position, marks) + &" ".repeat(widths[x] - shown(cell, position))
        }));
    }
    lines.push(rule);
    lines.join("\n")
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
            .apply(format!("[{}]", digit.to_char()))
            .to_string();
    }
    let digits = position.candidates(cell).iter();
    digits
        .map(|digit| style_of(digit).unwrap_or_default().apply(digit.to_char()).to_string())
        .collect()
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
