//! The candidates of a position, with a step drawn on them, for a terminal.

use crossterm::style::{Colored, ContentStyle, Stylize};

use crate::board::{Candidate, Cell, DigitSet, HouseKind};
use crate::logic::{Marks, Position, Role};

/// A pencil-mark grid. Filled cells are in brackets, so that none looks like a last candidate.
pub(super) fn draw(position: &Position, marks: &Marks) -> String {
    let size = position.rules().size();
    let side = size.get();
    // Regions that are not boxes cannot be ruled off in so little room.
    let has_boxes = !position.rules().houses_of_kind(HouseKind::Block).is_empty();
    let (band, stack) = size.box_shape().filter(|_| has_boxes).unwrap_or((side, side));
    let width_of = |cell| shown(cell, position, marks).max(3);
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
            contents(cell, position, marks) + &" ".repeat(widths[x] - shown(cell, position, marks))
        }));
    }
    lines.push(rule);
    lines.join("\n")
}

/// The columns that the contents of `cell` take up.
fn shown(cell: Cell, position: &Position, marks: &Marks) -> usize {
    let digits = position.grid().get(cell).map_or(open(cell, position, marks).len().max(1), |_| 3);
    digits + usize::from(label(cell, marks).is_some())
}

/// The candidates to write in `cell`. A step that needs none has only those that it marks.
fn open(cell: Cell, position: &Position, marks: &Marks) -> DigitSet {
    let marked = marks.candidates.iter().filter(|(at, _)| at.cell == cell);
    if marks.needs_candidates {
        position.candidates(cell)
    } else {
        marked.map(|(at, _)| at.digit).collect()
    }
}

fn label(cell: Cell, marks: &Marks) -> Option<char> {
    last(&marks.labels, cell)
}

fn contents(cell: Cell, position: &Position, marks: &Marks) -> String {
    let style_of = |digit| {
        let role = last(&marks.candidates, Candidate::new(cell, digit));
        role.or(last(&marks.cells, cell)).map(style)
    };
    if let Some(digit) = position.grid().get(cell) {
        return style_of(digit)
            .unwrap_or(ContentStyle::new().dim())
            .apply(format!("[{}]", digit.to_char()))
            .to_string();
    }
    let digits = open(cell, position, marks);
    let written =
        digits.iter().map(|it| style_of(it).unwrap_or_default().apply(it.to_char()).to_string());
    let blank = digits.is_empty().then(|| ".".to_owned());
    written.chain(blank).chain(label(cell, marks).map(|letter| letter.bold().to_string())).collect()
}

/// The topmost mark on something.
fn last<T: Copy + PartialEq, M: Copy>(marks: &[(T, M)], of: T) -> Option<M> {
    marks.iter().rev().find(|&&(marked, _)| marked == of).map(|&(_, mark)| mark)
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
