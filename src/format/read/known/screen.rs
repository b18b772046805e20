//! A copy of the game's own screen, at any size, with the panel's text beside the board.
//!
//! The column numbers in the top of the frame say where the cells are. Without colour, givens
//! are `[5]` and entries `(5)`, and large digits are heavy or light. Small digits in colour look
//! alike in a copy, so all are read as givens.

use crate::board::{Digit, DigitSet, Grid, Size};
use crate::format::entry::Content;
use crate::format::error::{Fault, ReadError};
use crate::format::read::Found;
use crate::format::read::lines::Lines;
use crate::format::{Entry, glyphs};

/// The most lines between two box lines: three rows of three, and the thin lines between.
const TALLEST_BAND: usize = 11;

/// The characters of one cell, line by line.
struct Patch(Vec<Vec<char>>);

pub(super) fn read(first: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    let Some(centres) = centres(first) else { return Ok(Vec::new()) };
    let number = lines.number();
    let mut patches = Vec::new();
    for _ in 0..3 {
        patches.extend(cut_up(&band(lines)?, &centres));
    }
    // What the game shows below the board is indented, and holds rows of digits too.
    while lines.is_ready() && lines.peek()?.starts_with(b" ") && !has_frame(lines.peek()?) {
        lines.next()?;
    }
    let marks_digits = patches.iter().any(|patch| patch.marked().is_some());
    let entry = Entry::of_cells(patches.iter().map_while(|patch| patch.content(marks_digits)));
    Ok(vec![
        entry.filter(|entry| entry.grid != Grid::empty(Size::NINE)).ok_or(Fault::Screen.at(number)),
    ])
}

/// How far each column's number is from the frame's corner, if this is the top of the frame.
fn centres(line: &str) -> Option<Vec<usize>> {
    let frame = line.trim_start().strip_prefix("+=")?.split(' ').next()?;
    let numbers = frame.char_indices().filter(|&(_, symbol)| !matches!(symbol, '+' | '='));
    let is_numbered = numbers.clone().map(|(_, symbol)| symbol).eq('1'..='9');
    is_numbered.then(|| numbers.map(|(at, _)| at + 2).collect())
}

fn has_frame(line: &[u8]) -> bool {
    ["┏", "┌", "+="].iter().any(|corner| line.trim_ascii_start().starts_with(corner.as_bytes()))
}

/// The lines down to the next box line, each from the frame on.
fn band(lines: &mut Lines<'_>) -> Result<Vec<Vec<char>>, ReadError> {
    let mut band = Vec::new();
    while band.len() <= TALLEST_BAND {
        // Cleaning would blur the strokes of large digits.
        let drawn = String::from_utf8_lossy(lines.peek()?).into_owned();
        let Some(clean) = lines.next()?.filter(|line| !line.trim_start().starts_with('+')) else {
            break;
        };
        let line = if drawn.chars().count() == clean.chars().count() { &drawn } else { &clean };
        let frame = clean.chars().position(|symbol| symbol == '|');
        band.extend(frame.map(|frame| line.chars().skip(frame).collect()));
    }
    Ok(band)
}

/// The 27 cells of a band, or none if it has no height that the game draws.
fn cut_up(band: &[Vec<char>], centres: &[usize]) -> Vec<Patch> {
    let (height, pitch) = match band.len() {
        TALLEST_BAND => (3, 4),
        lines @ (3 | 6 | 9) => (lines / 3, lines / 3),
        _ => return Vec::new(),
    };
    let reach = ((centres[1] - centres[0] - 1) / 2).min(centres[0] - 1);
    let patch = |row: &[Vec<char>], centre: usize| {
        let part = |line: &Vec<char>| Some(line.get(centre - reach..=centre + reach)?.to_vec());
        row[..height].iter().map(part).collect::<Option<_>>().map(Patch)
    };
    let cells = |row| centres.iter().filter_map(move |&centre| patch(row, centre));
    band.chunks(pitch).flat_map(cells).collect()
}

impl Patch {
    /// The line that a placed digit stands on, and its place there.
    fn centre(&self) -> (&[char], usize) {
        let line = &self.0[(self.0.len() - 1) / 2];
        (line, line.len() / 2)
    }

    fn bracketed(&self) -> Option<Content> {
        let (line, centre) = self.centre();
        let digit = Digit::from_char(line[centre])?;
        match line[..centre].last()? {
            '[' => Some(Content::Given(digit)),
            '(' => Some(Content::Placed(digit)),
            _ => None,
        }
    }

    fn large(&self) -> Option<Content> {
        let (_, centre) = self.centre();
        let middle = |line: &Vec<char>| {
            Some(String::from_iter(line.get(centre.checked_sub(1)?..=centre + 1)?))
        };
        let drawn: Vec<_> = self.0.iter().map(middle).collect::<Option<_>>()?;
        let digit =
            |given| Size::NINE.digits().iter().find(|&digit| drawn == glyphs::large(digit, given));
        digit(true).map(Content::Given).or(digit(false).map(Content::Placed))
    }

    /// The digit, if the way it is drawn tells a given from an entry.
    fn marked(&self) -> Option<Content> {
        self.bracketed().or_else(|| self.large())
    }

    /// Nothing if the cell is covered.
    fn content(&self, marks_digits: bool) -> Option<Content> {
        if let Some(content) = self.marked() {
            return Some(content);
        }
        let mut symbols = self.0.concat();
        let shows_notes = self.0.len() > 1;
        if shows_notes {
            // The last corner holds the sign of a highlight.
            symbols.pop();
        }
        if !symbols.iter().all(|&symbol| " 123456789!.·:".contains(symbol)) {
            return None;
        }
        let digits: DigitSet = symbols.into_iter().filter_map(Digit::from_char).collect();
        let (line, centre) = self.centre();
        // The game sets a lone note between dots where it might pass for a placed digit.
        let stands_alone = digits.len() == 1 && matches!(line[..centre].last(), None | Some(' '));
        match Digit::from_char(line[centre]) {
            Some(digit) if stands_alone && !marks_digits => Some(Content::Given(digit)),
            _ if shows_notes => Some(Content::Open(digits)),
            _ => (marks_digits || digits.is_empty()).then_some(Content::BLANK),
        }
    }
}
