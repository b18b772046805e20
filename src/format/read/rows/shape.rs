//! Splitting a line into cells, whichever way they are separated or boxed.

use super::{Row, aside};
use crate::format::read::token::{QUOTES, Token, UNMARKED};

const BARS: [char; 3] = ['|', '!', ':'];
const DELIMITERS: [char; 4] = ['&', '\t', ';', ','];
/// No row is this long, even of a 25x25 grid with every pencil mark.
const LONGEST: usize = 1000;

pub(crate) enum Shape {
    /// An empty line or a drawn rule.
    Gap,
    Row(Row),
    Text,
}

impl Shape {
    pub(crate) fn of(line: &str, number: usize) -> Self {
        let line = &respelt(line);
        let whole = Self::of_cells(line, number);
        if matches!(whole, Self::Gap) || whole.is_sound() || line.len() > LONGEST {
            return whole;
        }
        // In a pencil-mark grid `#` tags a cell, so it starts a remark only if the row is spoilt.
        let marks = [" #", " //"].iter();
        let bare = marks.fold(line.as_str(), |line, mark| line.split(mark).next().unwrap_or(line));
        let whole = if bare.len() < line.len() { Self::of_cells(bare, number) } else { whole };
        // Where a mark follows every cell, the tenth is no remark: it is a label or a slip.
        let label = usize::from(line.trim_start().starts_with('|'));
        let is_table = line.matches(BARS).count().max(line.matches(DELIMITERS).count()) >= 9
            && matches!(&whole, Self::Row(row) if row.width() == 10 && !row.tokens[label..].iter().any(Token::is_stray));
        if whole.is_sound() || is_table {
            return whole;
        }
        let has_rule = aside::is_beside_rule(line);
        match among_text(line, number, |row| row.bars > 1 || !row.has_repeats()) {
            Some(row) if !has_rule || line.contains("| ") => Self::Row(row),
            _ if has_rule => Self::Gap,
            _ => whole,
        }
    }

    fn is_sound(&self) -> bool {
        matches!(self, Self::Row(row) if row.is_sound() || matches!(row.width(), 12 | 16 | 25))
    }

    fn of_cells(line: &str, number: usize) -> Self {
        let cells = without_label(without_wrapping(line));
        let tokens = if cells.len() > LONGEST { Vec::new() } else { split(cells) };
        let boxes = cells.split(BARS).filter(|part| !part.trim().is_empty()).count();
        let row = Row { bars: cells.matches(BARS).count(), boxes, ..Row::new(tokens, number) };
        let is_drawn = !line.chars().any(char::is_alphanumeric);
        let is_empty_row = match row.doubtful_blank() {
            Some(_) => {
                (9..=11).contains(&row.width()) || (row.width() > 3 && line.contains(DELIMITERS))
            }
            None => row.blanks().all(|blank| blank != '-') && row.width() > 3,
        };
        if is_drawn && (!is_empty_row || !is_row(&row.tokens) || line.contains(['+', '='])) {
            Self::Gap
        } else if is_row(&row.tokens) {
            Self::Row(row)
        } else {
            Self::Text
        }
    }
}

/// The line with a word processor's ellipses as dots, and a row of a map of regions in digits.
fn respelt(line: &str) -> String {
    let digits = |text: &str| {
        let letters: Vec<_> = text.bytes().filter(|&byte| byte != b' ').take(10).collect();
        let first = if letters.first()?.is_ascii_lowercase() { b'a' } else { b'A' };
        let is_map = letters.len() == 9 && letters.windows(2).any(|pair| pair[0] == pair[1]);
        let digit = |letter: &u8| char::from_digit(u32::from(letter.checked_sub(first)?) + 1, 10);
        letters.iter().map(digit).collect::<Option<String>>().filter(|_| is_map)
    };
    let part = |text: &str| digits(text).unwrap_or_else(|| text.replace('…', "..."));
    line.split("  ").map(part).collect::<Vec<_>>().join("  ")
}

/// The row in a line that holds other things too, if it has one that `is_likely`.
fn among_text(line: &str, number: usize, is_likely: fn(&Row) -> bool) -> Option<Row> {
    let (part, row) = aside::parts(line).into_iter().find_map(|part| {
        let Shape::Row(row) = Shape::of_cells(part, number) else { return None };
        (row.is_sound() && !row.is_keypad() && is_likely(&row)).then_some((part, row))
    })?;
    let beside = |rest: &str| match Shape::of_cells(rest, number) {
        Shape::Row(row) if row.is_sound() && !row.is_keypad() => vec![row],
        _ => among_text(rest, number, |_| true).map(|row| row.on_its_line).unwrap_or_default(),
    };
    let start = aside::offset(part, line);
    let (left, right) = (beside(&line[..start]), beside(&line[start + part.len()..]));
    let on_its_line = [left, vec![row.clone()], right].concat();
    let is_enclosed = line[..start].ends_with(|before: char| !before.is_whitespace());
    Some(Row { has_aside: true, is_enclosed, on_its_line, ..row })
}

/// Whether these are cells, of any size of grid, with at most a label and a slip among them.
fn is_row(tokens: &[Token]) -> bool {
    let strays = tokens.iter().filter(|token| token.is_stray()).count();
    let is_large_symbol = |token: &Token| match token {
        Token::Stray(text) => {
            text.parse::<u8>().is_ok() || matches!(text.as_bytes(), [b'A'..=b'P' | b'a'..=b'g'])
        }
        _ => true,
    };
    // A spreadsheet pads a title with empty fields.
    if strays > 0 && tokens.iter().all(|token| token.is_stray() || token.blank() == Some(UNMARKED))
    {
        return false;
    }
    match tokens.len() {
        10..=16 | 25 if tokens.iter().all(is_large_symbol) => strays < tokens.len(),
        // One symbol over and over is the blank of this grid.
        9 if strays > 1 && tokens.iter().any(Token::is_digit) => {
            Token::sole_stray(tokens.iter()).is_some()
        }
        9..=11 => strays <= 1 || (strays == 2 && tokens.len() > 9 && tokens[0].is_stray()),
        4..=27 => strays == 0,
        _ => false,
    }
}

/// The line without the brackets or quotes that a program put round it.
fn without_wrapping(line: &str) -> &str {
    let bare = line.trim().trim_end_matches([',', ';', '\\', '+', '&', ' ']);
    let bare = bare.trim_start_matches([',', '+', '&', ' ']);
    let inside = bare.trim_start_matches(['[', '{', '(', '"', '\'']);
    let opened = inside.len() < bare.len();
    let inside = inside.trim_end_matches([']', '}', ')', '"', '\'']);
    let is_wrapped =
        opened && !bare.ends_with(inside) && !inside.contains([']', '}', ')', '"', '\'']);
    let cells = if is_wrapped { inside } else { line };
    cells.trim_end_matches("\\n\\").trim_end_matches("\\n").trim_end_matches('\\')
}

/// The line without a label such as `Row 4:`, `D:` or `4)`.
fn without_label(line: &str) -> &str {
    let is_label = |label: &str| {
        let label = label.trim().to_ascii_lowercase();
        let name = ["row", "r"].iter().find_map(|word| label.strip_prefix(word));
        matches!(name.unwrap_or(&label).trim().as_bytes(), [b'0'..=b'9' | b'a'..=b'j'])
    };
    match line.split_once([':', ')']) {
        Some((label, cells)) if is_label(label) && !cells.contains(':') => cells,
        _ => line,
    }
}

fn split(line: &str) -> Vec<Token> {
    let line = framed(line).unwrap_or(line);
    let found = delimited(line).or_else(|| cell_by_cell(line)).or_else(|| by_position(line));
    found.unwrap_or_else(|| spaced(line))
}

/// What lies inside a full frame. Outside it are labels and remarks.
fn framed(line: &str) -> Option<&str> {
    let (before, after) = (line.find(BARS)?, line.rfind(BARS)?);
    let bars = line.matches(BARS).count();
    let is_frame = (bars == 4 || bars >= 10) && line[..before].trim().len() <= 3;
    is_frame.then(|| &line[before + 1..after])
}

fn delimited(line: &str) -> Option<Vec<Token>> {
    let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| line.matches(mark).count())?;
    let mut tokens = fields(line.split(delimiter))?;
    // After cells that are all spelt out, an empty field is only a trailing delimiter.
    if let [cells @ .., Token::Blank(UNMARKED)] = &tokens[..]
        && cells.len() >= 9
        && !cells.contains(&Token::Blank(UNMARKED))
        && cells[1..].iter().any(|cell| cell.blank().is_some())
    {
        tokens.pop();
    }
    Some(tokens)
}

/// Cells with a bar between every two, and perhaps a double bar between boxes.
fn cell_by_cell(line: &str) -> Option<Vec<Token>> {
    let pieces = line.split(BARS);
    match pieces.clone().count() {
        ..=8 => None,
        9 => fields(pieces),
        _ => fields(pieces.filter(|piece| !piece.is_empty())),
    }
}

/// The fields as tokens, unless they are too few or each holds several cells.
fn fields<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<Token>> {
    let tokens: Vec<_> = fields.map(Token::of_word).collect();
    let is_run = |token: &Token| matches!(token, Token::Stray(text) if text.len() > 2);
    let has_runs = tokens.len() < 9 && tokens.iter().any(is_run);
    (tokens.len() > 3 && !has_runs).then_some(tokens)
}

/// Three boxes of equal width where a blank is only space, so that place tells the column.
fn by_position(line: &str) -> Option<Vec<Token>> {
    let boxes: [&str; 3] = line.split(BARS).collect::<Vec<_>>().try_into().ok()?;
    let width = boxes[1].len();
    let is_spare = |byte: u8| matches!(byte, b' ' | b'1'..=b'9');
    if width < 3 || boxes[0].len().abs_diff(width) > 1 || !boxes.concat().bytes().all(is_spare) {
        return None;
    }
    let mut tokens = vec![Token::Blank(UNMARKED); 9];
    for (cells, text) in tokens.chunks_mut(3).zip(boxes) {
        let width = if std::ptr::eq(text, boxes[0]) { text.len() } else { width };
        if width > 5 && text.split(' ').any(|group| group.len() > 1) {
            return None;
        }
        for (at, symbol) in text.char_indices().filter(|&(_, symbol)| symbol != ' ') {
            let cell = cells.get_mut(at * 3 / width).filter(|cell| cell.blank().is_some())?;
            *cell = Token::of_symbol(symbol);
        }
    }
    Some(tokens)
}

/// A cell for each word if there are words enough, and otherwise for each character.
fn spaced(line: &str) -> Vec<Token> {
    let separates =
        |symbol| symbol == ' ' || BARS.contains(&symbol) || DELIMITERS.contains(&symbol);
    let words: Vec<_> =
        line.split(separates).filter(|word| !word.is_empty()).map(Token::of_word).collect();
    let symbols = |line: &str| -> Vec<_> {
        let kept = line.chars().filter(|&symbol| !separates(symbol) && !QUOTES.contains(&symbol));
        kept.map(Token::of_symbol).collect()
    };
    // Brackets mark a cursor, or stand round every cell.
    let unbracketed = symbols(&line.replace("[ ]", ".").replace(['[', ']'], ""));
    if words.len() == 9 && !words.iter().any(Token::is_stray) {
        words
    } else if unbracketed.len() == 9 {
        unbracketed
    } else if words.len() >= 7 {
        words
    } else {
        symbols(line)
    }
}
