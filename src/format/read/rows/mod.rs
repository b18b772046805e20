//! Grids that are written as nine rows: plain, delimited, boxed, or with pencil marks.

mod annex;
mod aside;
mod block;
mod row;
mod shape;
pub(super) mod sized;
pub(super) mod table;
mod views;

pub(super) use row::Row;
pub(super) use shape::Shape;

use super::outbox::Outbox;
use crate::board::{ClassicGrid, Grid};
use crate::format::Entry;
use crate::rules::Rules;
use annex::Section;
use block::Block;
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

    /// Takes a grid from a known format, which may be another view of an earlier one. It waits
    /// to see what follows if it `may_wait` and could be a solution that comes first.
    pub(super) fn add(&mut self, entry: Entry, label: &str, may_wait: bool, outbox: &mut Outbox) {
        self.interrupt(outbox);
        let waits = may_wait && entry.givens.is_full();
        self.views.add_labelled(entry, label, outbox);
        if !waits {
            self.finish(outbox);
        }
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

    /// Hands over what is complete, without waiting to see what follows.
    pub(super) fn settle(&mut self, outbox: &mut Outbox) {
        let tables = self.block.settle();
        self.accept(tables, outbox);
        self.views.release(outbox);
    }

    /// At something that cannot be about the same puzzle.
    pub(super) fn finish(&mut self, outbox: &mut Outbox) {
        self.interrupt(outbox);
        self.views.release(outbox);
        self.section = Section::Puzzle;
    }

    /// Takes the line if it is a section's name, a row of pencil marks or a move.
    pub(super) fn take_annex(&mut self, line: &str, outbox: &mut Outbox) -> bool {
        if let Some(section) = Section::opened_by(line) {
            self.interrupt(outbox);
            self.section = section;
            return true;
        }
        match (&mut self.section, self.views.held()) {
            (Section::PencilMarks(rows @ ..9), Some(entry)) if line.contains(',') => {
                annex::add_pencil_row(entry, Rules::classic().houses()[*rows], line);
                *rows += 1;
                true
            }
            (_, Some(entry)) => self.block.is_empty() && annex::make_move(entry, line),
            (_, None) => false,
        }
    }

    fn accept(&mut self, tables: Vec<Vec<Row>>, outbox: &mut Outbox) {
        for rows in tables {
            // Sixteen cells on a line are a row of a large grid, or all of a small one.
            if let Some(grids) = rows.iter().map(Row::whole_grid).collect::<Option<Vec<_>>>()
                && !(rows.len() == 16 && grids.iter().any(|entry| entry.givens.filled().len() < 3))
            {
                self.views.release(outbox);
                grids.into_iter().for_each(|entry| outbox.push(Ok(entry)));
                continue;
            }
            // A date or a count on a line of its own is no attempt at a grid.
            let is_aside = matches!(&rows[..], [only] if only.width() != 9);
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
                    self.views.add_labelled(entry, &label, outbox);
                }
                (Err(error), ..) => {
                    self.views.release(outbox);
                    outbox.push(Err(error));
                }
            }
        }
    }
}

/// Whether a line that starts like a comment is a row of pencil marks whose first cell is tagged.
pub(super) fn hides_in_comment(line: &str) -> bool {
    matches!(line.trim_start().as_bytes(), [b'#' | b'%', b'1'..=b'9', ..])
        && matches!(Shape::of(line, 0), Shape::Row(row) if row.is_sound() && row.has_groups() && !row.has_aside)
}
