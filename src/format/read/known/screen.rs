//! A copy of the game's own screen with a classic board, at any scale, panel and all.
//!
//! The frame's width says where the cells are. Without colour, givens are `[5]` and entries `(5)`,
//! and large digits are heavy or light. Digits of ordinary size in colour look alike in a copy, so
//! all are read as givens.

use crate::board::{Digit, DigitSet, Grid, Size};
use crate::format::entry::Content;
use crate::format::error::{Fault, ReadError};
use crate::format::glyphs::Script;
use crate::format::read::Found;
use crate::format::read::lines::Lines;
use crate::format::{Entry, glyphs};

/// The most lines between two box lines: three rows of five, and the thin lines between.
const TALLEST_BAND: usize = 17;
/// What the game draws round digits and notes: lines, tints, cross-hatching, dots and signs.
const SURROUNDS: &str = " ┃│─┼|:+-×x·.…!*▘▝▀▖▌▞▛▗▚▐▜▄▙▟";

/// Where the cells are across a frame.
struct Columns {
    /// From one box line to the next.
    stride: usize,
    /// The characters of a cell on each side of its middle one.
    reach: usize,
    /// From one cell's middle to the next.
    pitch: usize,
}

/// What the top line of a frame shows.
enum Top {
    /// The column numbers, which only the game writes there.
    Numbered,
    Bare,
    /// Walls between other columns than boxes would part.
    Jigsaw,
}

/// The characters of one cell, line by line.
struct Patch(Vec<Vec<char>>);

pub(super) fn read(first: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    let Some((columns, top)) = Columns::under(first) else { return Ok(Vec::new()) };
    let number = lines.number();
    match top {
        Top::Bare if !columns.part(&String::from_utf8_lossy(lines.peek()?)) => {
            return Ok(Vec::new());
        }
        // Its digits alone would make another puzzle.
        Top::Jigsaw => return Err(Fault::Screen.at(number)),
        Top::Bare | Top::Numbered => {}
    }
    let mut patches = Vec::new();
    for _ in 0..3 {
        patches.extend(columns.cut_up(&band(lines)?));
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

impl Columns {
    /// If this could be the top of our frame, its columns and what it shows.
    fn under(line: &str) -> Option<(Self, Top)> {
        let frame: Vec<char> = line.trim_start().split(' ').next()?.chars().take(200).collect();
        let stride = frame.len().checked_sub(1)? / 3;
        let (reach, pitch) = match stride {
            8 => (0, 2),
            10 => (1, 3),
            12 | 18 | 24 | 30 | 36 => (stride / 6 - 1, stride / 3),
            _ => return None,
        };
        let columns = Self { stride, reach, pitch };
        // Notes may stand on the line above their cell.
        let fits = |&symbol: &char| "+=….".contains(symbol) || note(symbol).is_some();
        let walls: Vec<_> = (0..frame.len()).filter(|&at| frame[at] == '+').collect();
        let top = match walls[..] {
            _ if frame.len() % 3 != 1 || !frame.iter().all(fits) => return None,
            _ if walls == [0, stride, 2 * stride, 3 * stride] => {
                let is_numbered = (0..9).map(|n| frame[columns.centre(n)]).eq('1'..='9');
                if is_numbered { Top::Numbered } else { Top::Bare }
            }
            [0, _, .., last]
                if last == 3 * stride
                    && stride > 10
                    && walls.len() < 10
                    && walls.iter().all(|at| at % pitch == 0) =>
            {
                Top::Jigsaw
            }
            _ => return None,
        };
        Some((columns, top))
    }

    fn centre(&self, n: usize) -> usize {
        n / 3 * self.stride + self.stride / 2 + n % 3 * self.pitch - self.pitch
    }

    /// Whether thin lines part the cells of this line, although the frame above it shows none.
    /// Other programs' grids are left to the reader of rows.
    fn part(&self, line: &str) -> bool {
        let line: Vec<_> =
            line.chars().skip_while(|symbol| !"┃|".contains(*symbol)).take(200).collect();
        let after = |n| line.get(self.centre(n) + self.reach + 1);
        self.stride > 10
            && [0, 1, 3, 4, 6, 7]
                .into_iter()
                .all(|n| after(n).is_some_and(|symbol| "│:─-▌▐".contains(*symbol)))
    }

    /// The 27 cells of a band, or none if the game draws no such band on a classic board.
    fn cut_up(&self, band: &[Vec<char>]) -> Vec<Patch> {
        let (height, pitch) = match band.len() % 3 {
            _ if band.len() < 3 => return Vec::new(),
            0 => (band.len() / 3, band.len() / 3),
            2 => (band.len() / 3, band.len() / 3 + 1),
            _ => return Vec::new(),
        };
        let is_in_a_cell = |y, x: usize| {
            y % pitch < height && (0..9).any(|n| x.abs_diff(self.centre(n)) <= self.reach)
        };
        let is_plain = |symbol| SURROUNDS.contains(symbol) || note(symbol).is_some();
        let is_classic = band.iter().enumerate().all(|(y, line)| {
            line.iter()
                .take(3 * self.stride)
                .enumerate()
                .all(|(x, &symbol)| is_plain(symbol) || is_in_a_cell(y, x))
        });
        let patch = |row: &[Vec<char>], centre: usize| {
            let part = |line: &Vec<char>| {
                Some(line.get(centre - self.reach..=centre + self.reach)?.to_vec())
            };
            row[..height].iter().map(part).collect::<Option<_>>().map(Patch)
        };
        let cells = |row| (0..9).filter_map(move |n| patch(row, self.centre(n)));
        band.chunks(pitch).filter(|_| is_classic).flat_map(cells).collect()
    }
}

/// A digit of any size.
fn note(symbol: char) -> Option<Digit> {
    Script::read(symbol).and_then(Digit::from_char)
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
        let lines = self.0.iter().skip(self.0.len().checked_sub(3)? / 2).take(3);
        let drawn: Vec<_> = lines.map(middle).collect::<Option<_>>()?;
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
        // The last corner may hold a letter, or the sign of a highlight.
        let has_corner = symbols.len() > 1;
        symbols.pop_if(|&mut last| has_corner && note(last).is_none());
        if !symbols.iter().all(|&symbol| SURROUNDS.contains(symbol) || note(symbol).is_some()) {
            return None;
        }
        let digits: Vec<_> = symbols.into_iter().filter_map(note).collect();
        let (line, centre) = self.centre();
        // The game sets a lone note of full size between dots where it might pass for a digit.
        let beside = [line[..centre].last(), line.get(centre + 1)];
        let is_dotted = beside.into_iter().flatten().any(|symbol| "·.…".contains(*symbol));
        match Digit::from_char(line[centre]) {
            Some(digit) if digits.len() == 1 && !is_dotted && !marks_digits => {
                Some(Content::Given(digit))
            }
            // A cell one line high may not have had room for all its notes.
            _ if self.0.len() == 1 => Some(Content::BLANK),
            _ => Some(Content::Open(DigitSet::from_iter(digits))),
        }
    }
}
