//! Grids that are written as nine rows: plain, delimited, boxed, or with pencil marks.

mod aside;
mod block;
mod row;
mod sections;
mod shape;
pub(super) mod sized;
pub(super) mod table;
mod views;

pub(super) use row::Row;
pub(super) use shape::Shape;
pub(super) use views::Form;

use super::outbox::Outbox;
use crate::board::{ClassicGrid, Grid};
use crate::format::Entry;
use crate::order::Order as _;
use crate::rules::Rules;
use block::Block;
use sections::Section;
use views::Views;

/// Turns rows into puzzles as they arrive.
#[derive(Default)]
pub(super) struct Grids {
    block: Block,
    views: Views,
    section: Section,
}

impl Grids {
    pub(super) fn is_idle(&self) -> bool {
        self.block.is_empty() && self.views.is_empty() && self.section == Section::Puzzle
    }

    pub(super) fn push(&mut self, row: Row, outbox: &mut Outbox) {
        let tables = self.block.push(row);
        self.accept(tables, outbox);
    }

    /// Whether a line of text only stands beside the gap between two bands of a grid.
    pub(super) fn passes_by(&self, line: &str) -> bool {
        self.block.is_unfinished() && aside::is_panel(line)
    }

    /// Takes a grid from a known format, which may be another view of an earlier one.
    pub(super) fn add(&mut self, entry: Entry, label: &str, form: Form, outbox: &mut Outbox) {
        self.interrupt(outbox);
        self.views.add_labelled(entry, label, form, outbox);
        self.section = Section::Puzzle;
    }

    /// Notes puzzles that were handed over directly, whose solutions may yet follow.
    pub(super) fn remember_all(&mut self, givens: &[ClassicGrid]) {
        self.views.remember_all(givens);
    }

    pub(super) fn remember(&mut self, givens: &Grid) {
        self.views.remember(givens);
    }

    /// At an empty line or a rule.
    pub(super) fn pause(&mut self, outbox: &mut Outbox) {
        let tables = self.block.pause();
        self.accept(tables, outbox);
    }

    /// At a line of text, which no grid has inside it.
    pub(super) fn interrupt(&mut self, outbox: &mut Outbox) {
        let tables = self.block.end();
        self.accept(tables, outbox);
    }

    /// Hands over what is complete, when the rest of the input has yet to be written. Rows in a
    /// pipe wait to see what follows them, so that its timing cannot change their reading.
    pub(super) fn settle(&mut self, is_typed: bool, outbox: &mut Outbox) {
        if is_typed {
            let tables = self.block.settle();
            self.accept(tables, outbox);
        }
        if is_typed || matches!(self.views.form, Form::Line | Form::Document) {
            self.views.release(outbox);
        }
    }

    /// At the end of the input, whose last words may have stated rules.
    pub(super) fn close(&mut self, rules: &[&str], outbox: &mut Outbox) {
        self.interrupt(outbox);
        self.views.rule(rules, outbox);
        self.views.release(outbox);
    }

    /// At something that cannot be about the same puzzle.
    pub(super) fn finish(&mut self, outbox: &mut Outbox) {
        self.interrupt(outbox);
        self.views.release(outbox);
        self.section = Section::Puzzle;
    }

    /// Takes the line if it is a section's name, a row of pencil marks or a move.
    pub(super) fn take_section_line(&mut self, line: &str, outbox: &mut Outbox) -> bool {
        if let Some(section) = Section::opened_by(line) {
            self.interrupt(outbox);
            self.section = section;
            return true;
        }
        match (&mut self.section, self.views.held()) {
            (Section::PencilMarks(rows @ ..9), Some(entry)) if line.contains(',') => {
                sections::add_pencil_row(entry, Rules::classic().houses()[*rows], line);
                *rows += 1;
                true
            }
            (_, Some(entry)) => self.block.is_empty() && sections::make_move(entry, line),
            (_, None) => false,
        }
    }

    fn accept(&mut self, tables: Vec<Vec<Row>>, outbox: &mut Outbox) {
        for (place, rows) in
            tables.into_iter().flat_map(|rows| side_by_side(rows).into_iter().enumerate())
        {
            // Sixteen cells on a line are a row of a large grid, or all of a small one.
            if let Some(grids) = rows.iter().map(Row::whole_grid).collect::<Option<Vec<_>>>()
                && !(rows.len() == 16 && grids.iter().any(|entry| entry.givens.filled().len() < 3))
            {
                self.views.release(outbox);
                grids.into_iter().for_each(|entry| outbox.push(Ok(entry)));
                continue;
            }
            // A date or a count on a line of its own is no attempt at a grid.
            let is_aside = matches!(&rows[..], [only] if (only.width() != 9 || only.has_repeats()) && !only.is_cut_grid());
            let section =
                if is_aside { Section::Puzzle } else { std::mem::take(&mut self.section) };
            match (table::read(rows), section, self.views.held()) {
                (Err(error), ..) if is_aside => outbox.doubt(error),
                (_, Section::Colours, _) => {}
                (Ok(state), Section::State, Some(entry)) if entry.leads_to(&state.grid) => {
                    entry.grid = state.grid;
                }
                (Ok(entry), ..) => {
                    let label = entry.title.clone().unwrap_or_default();
                    let form = if place == 0 { Form::Rows } else { Form::Beside };
                    self.views.add_labelled(entry, &label, form, outbox);
                }
                (Err(error), ..) => {
                    self.views.release(outbox);
                    outbox.push(Err(error));
                }
            }
        }
    }
}

/// The grids that share these lines, from left to right. A panel may look like a row here and there.
fn side_by_side(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut counts: Vec<_> = rows.iter().map(|row| row.on_its_line.len()).collect();
    counts.order();
    let count = counts[counts.len() / 2];
    if count < 2 {
        return vec![rows];
    }
    let grid = |place: usize| {
        let whole = rows.iter().filter(|row| row.on_its_line.len() == count);
        let own = |row: &Row| {
            row.on_its_line[place].clone().under(&row.variants).titled(row.title.clone())
        };
        whole.map(own).collect()
    };
    (0..count).map(grid).collect()
}

/// Whether a line that starts like a comment is a row of pencil marks whose first cell is tagged.
pub(super) fn hides_in_comment(line: &str) -> bool {
    matches!(line.trim_start().as_bytes(), [b'#' | b'%', b'1'..=b'9', ..])
        && matches!(Shape::of(line, 0), Shape::Row(row) if row.is_sound() && row.has_groups() && !row.has_aside)
}
