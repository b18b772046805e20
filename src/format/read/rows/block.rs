//! Deciding where one grid's rows end and the next one's begin.
//!
//! A gap may part two bands as well as two grids. Rows are therefore gathered by paragraph, and
//! make a grid only if they come to exactly nine at a gap: nothing is chopped to fit.

use super::row::{Row, counts_up};
use super::table::usual_width;
use crate::board::Size;
use crate::format::read::token::Token;
use crate::order::Order as _;

/// More rows than this, rules and numbering included, are not one grid.
const ONE_GRID: usize = 40;
/// A list without any gaps is taken in pieces of this many rows.
const PIECE: usize = 9 * 500;

#[derive(Default)]
pub(super) struct Block {
    /// The paragraphs so far that do not make a grid.
    earlier: Vec<Row>,
    paragraph: Vec<Row>,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.earlier.is_empty() && self.paragraph.is_empty()
    }

    /// Whether a grid has begun and is not complete.
    pub(super) fn is_unfinished(&self) -> bool {
        let rows = self.earlier.iter().chain(&self.paragraph).filter(|row| !row.is_numbering());
        matches!(rows.take(9).count(), 3 | 6)
    }

    /// Each method gives the rows that are now known to belong together: nine, if all is well.
    pub(super) fn push(&mut self, row: Row) -> Vec<Vec<Row>> {
        self.paragraph.push(row);
        let side = Some(self.paragraph[0].width()).filter(|width| !(9..=11).contains(width));
        let piece = side.map_or(PIECE, |side| PIECE.next_multiple_of(side.max(1)));
        if self.earlier.len().max(self.paragraph.len()) >= piece { self.end() } else { Vec::new() }
    }

    /// Ends the paragraph.
    pub(super) fn pause(&mut self) -> Vec<Vec<Row>> {
        let mut paragraph = std::mem::take(&mut self.paragraph);
        let is_single = paragraph.len() == 1;
        if let Some(grids) = grids(&paragraph) {
            return self.leftover().into_iter().chain(grids).collect();
        }
        self.earlier.append(&mut paragraph);
        // Where every row stands alone, a first row of 1 to 9 is likely the columns' numbers.
        let awaits_tenth = is_single && self.earlier.len() == 9 && self.earlier[0].is_numbering();
        if awaits_tenth || self.earlier.len() > ONE_GRID {
            return Vec::new();
        }
        let grid = grids(&self.earlier).filter(|grids| grids.len() == 1);
        grid.inspect(|_| self.earlier.clear()).unwrap_or_default()
    }

    /// Ends the paragraph if that completes a grid beyond doubt.
    pub(super) fn settle(&mut self) -> Vec<Vec<Row>> {
        let rows = [&self.earlier[..], &self.paragraph].concat();
        let may_be_numbered = rows.len() == 9 && rows[0].is_numbering();
        if !may_be_numbered && grids(&rows).is_some() { self.pause() } else { Vec::new() }
    }

    /// Ends the block.
    pub(super) fn end(&mut self) -> Vec<Vec<Row>> {
        let mut found = self.pause();
        match grids(&self.earlier).filter(|grids| grids.len() == 1) {
            Some(grid) => found.extend(grid),
            None => found.extend(self.leftover()),
        }
        self.earlier.clear();
        found
    }

    fn leftover(&mut self) -> Option<Vec<Row>> {
        let mut rows = real_rows(&std::mem::take(&mut self.earlier));
        let is_prose = rows.len() < 3 && rows.iter().all(|row| row.has_aside);
        if is_prose || rows.iter().all(Row::is_numbering) {
            rows.clear();
        }
        Some(rows).filter(|rows| !rows.is_empty())
    }
}

/// The rows as whole grids, if that is what they come to without numbering or a numeric title.
fn grids(rows: &[Row]) -> Option<Vec<Vec<Row>>> {
    nines(rows).or_else(|| {
        let mut rows = real_rows(rows);
        let width = Some(usual_width(&rows)).filter(|&it| it != 9 && Size::new(it).is_some())?;
        // The size may stand on a line of its own, as may the columns' numbers.
        if rows.len() % width == 1
            && (rows[0].width() != width || counts_up(rows[0].tokens.iter().take(9)))
        {
            rows.remove(0);
        }
        let is_whole = rows.len().is_multiple_of(width) && !rows.is_empty();
        is_whole.then(|| rows.chunks(width).map(<[Row]>::to_vec).collect())
    })
}

fn nines(rows: &[Row]) -> Option<Vec<Vec<Row>>> {
    let mut rows = real_rows(rows);
    let width = usual_width(&rows);
    let title = rows.first()?.title.clone();
    if !rows.len().is_multiple_of(9) && rows[0].width() != width && rows[0].width() != 9 {
        rows.remove(0);
    }
    if !rows.len().is_multiple_of(9) && rows[0].is_numbering() {
        rows.remove(0);
    }
    if !rows.len().is_multiple_of(9) {
        rows.pop_if(|row| row.is_numbering());
    }
    if rows.len() % 9 == 1 {
        // Of a number in the title and a remark after the last row, only the first is spare.
        match (rows[0].has_aside, rows[rows.len() - 1].has_aside) {
            (true, false) => drop(rows.remove(0)),
            (false, true) if rows[0].bars > 0 || rows[rows.len() - 1].is_numbering() => {
                drop(rows.pop())
            }
            _ => {}
        }
    }
    rows.first_mut()?.title = title;
    // A row that is wider than nine has labels, and no digit above nine among its cells.
    let is_large =
        |row: &Row| row.width() > 9 && row.tokens[1..row.width() - 1].iter().any(Token::is_stray);
    let is_whole = rows.len().is_multiple_of(9)
        && (9..=13).contains(&width)
        && width != 12
        && rows.iter().filter(|row| is_large(row)).count() < 2;
    is_whole.then(|| rows.chunks(9).map(<[Row]>::to_vec).collect())
}

/// The rows without those that turn out to be rules, or numbering outside the frame.
fn real_rows(rows: &[Row]) -> Vec<Row> {
    let certain = || rows.iter().filter(|row| row.doubtful_blank().is_none());
    let mut blanks: Vec<_> =
        certain().filter(|row| !row.is_numbering()).flat_map(Row::blanks).collect();
    blanks.order();
    blanks.dedup();
    let is_boxed = certain().any(|row| row.bars > 0);
    let has_nine = certain().filter(|row| !row.is_numbering()).count() == 9;
    let is_real = |row: &&Row| match row.doubtful_blank() {
        Some(blank) => !has_nine && blanks.contains(&blank) && (row.bars > 0) == is_boxed,
        None => !(is_boxed && row.bars == 0 && row.is_numbering()),
    };
    let mut real: Vec<_> = rows.iter().filter(is_real).cloned().collect();
    if real.iter().filter(|row| !row.is_enclosed).count() == 9 {
        real.retain(|row| !row.is_enclosed);
    }
    if let Some(first) = real.first_mut() {
        first.title = rows.iter().find_map(|row| row.title.clone());
    }
    real
}
