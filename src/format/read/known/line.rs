//! 81 cells on one line, with whatever stands beside them: a name, a rating, the solution.

use crate::board::{Digit, DigitSet, Size};
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::read::token::{QUOTES, Token, is_blank, is_cell};
use crate::format::read::words::has_words;
use crate::format::read::{FEWEST_GIVENS, layout, rows};
use crate::format::{Entry, LINE_LIMIT};

/// More cells than this in one run are an attempt at a whole grid, and not at a row.
const LONGEST_ROW: usize = 27;

pub(super) fn read(line: &str) -> Option<Result<Entry, Fault>> {
    if let Some(entry) = small(line) {
        return Some(Ok(entry));
    }
    if line.split(separates).any(is_rounded) {
        return Some(Err(Fault::Rounded));
    }
    if !(LONGEST_ROW + 1..=LINE_LIMIT).contains(&line.len())
        || !line.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.')
    {
        return None;
    }
    let line = line.replace("\\n", " ").replace('…', "...");
    let line = line.as_str();
    let fields: Vec<_> = line.split(separates).filter(|field| !field.is_empty()).collect();
    match among_fields(&fields) {
        // The row of a table that has lost its puzzle, and kept the solution.
        Some(Ok(entry))
            if entry.givens.is_full()
                && (line.starts_with(',') || line.contains(",,"))
                && !line.ends_with(',') =>
        {
            Some(Err(Fault::NotAPuzzle))
        }
        found => found.or_else(|| spread_out(line, &fields)).or_else(|| near_miss(&fields)),
    }
}

/// 81 characters, of which all but the digits are one that is no usual blank: a letter or a space.
pub(super) fn with_own_blank(line: &str) -> Option<Entry> {
    let blank =
        line.chars().find(|symbol| !matches!(symbol, '1'..='9')).filter(|_| line.len() == 81)?;
    let is_own = !line.contains(is_blank);
    // A row of pencil marks may be this long too, but would not keep the rules.
    let digits = line.chars().filter(char::is_ascii_digit).count();
    let is_grid =
        (FEWEST_GIVENS..=60).contains(&digits) && line.contains(&blank.to_string().repeat(2));
    let entry = cells(&line.replace(blank, ".")).filter(|_| is_own && is_grid)?;
    entry.rules.breaking(&entry.givens).is_empty().then_some(entry)
}

/// A 4x4 or 5x5 puzzle, unless it could be a row of a large grid, where no digit repeats.
fn small(line: &str) -> Option<Entry> {
    let fields = || line.split(separates).filter(|field| !field.is_empty());
    let grids = fields().filter(|field| matches!(field.len(), 16 | 25)).filter_map(sized);
    let entry =
        grids.min_by_key(|entry| entry.givens.filled().len()).filter(|_| line.len() < 80)?;
    let has_repeats =
        entry.rules.digits().iter().any(|digit| entry.givens.cells_of(digit).len() > 1);
    (has_repeats || fields().count() > 1)
        .then_some(entry)
        .filter(|it| !it.givens.filled().is_empty())
}

/// A run with a character for each cell of a board that is not 9x9.
pub(super) fn sized(field: &str) -> Option<Entry> {
    let size = Size::of_area(field.chars().count())
        .filter(|&size| size != Size::NINE && !is_rule(field))?;
    let tokens: Vec<_> = field.chars().map(Token::of_symbol).collect();
    // A hash or a word may have the length and the letters of a grid, but not its blanks.
    let entry = rows::sized::entry(size, &tokens).ok().filter(|_| field.contains(is_cell))?;
    let is_grid = size < Size::NINE
        || entry.givens.empty_cells().len() > 2 * size.get()
        || entry.rules.breaking(&entry.givens).len() < size.get();
    let has_letters = size < Size::NINE && field.contains(|symbol| !is_cell(symbol));
    (is_grid && !has_letters).then_some(entry)
}

/// The place of a character among the digits, the capitals and then the small letters.
pub(super) fn index_of(symbol: char) -> Option<usize> {
    Some(symbol.to_digit(36)? as usize + if symbol.is_ascii_lowercase() { 26 } else { 0 })
}

/// Whether a spreadsheet has taken the digits of a grid for a number, as in `5.3007E+80`.
fn is_rounded(field: &str) -> bool {
    field.split_once("E+").is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok()
            && power.parse().is_ok_and(|power: u8| (60..=80).contains(&power))
    })
}

fn separates(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|=#/<>()[]{}".contains(symbol) || QUOTES.contains(&symbol)
}

/// A run of exactly 81 cells. As in HoDoKu, `+` comes before a digit that the player placed.
pub(super) fn cells(field: &str) -> Option<Entry> {
    if field.len() < 81 || is_rule(field) {
        return None;
    }
    if let Some(rows) = parted(field) {
        return cells(&rows);
    }
    let mut symbols = field.chars();
    let mut cells = Vec::with_capacity(81);
    while let Some(symbol) = symbols.next() {
        cells.push(match symbol {
            '+' => Content::Placed(Digit::from_char(symbols.next()?)?),
            _ => Token::of_symbol(symbol).content()?,
        });
    }
    Entry::of_cells(cells)
}

/// Nine rows of nine without the mark that parts them, which may be a blank in other files.
fn parted(field: &str) -> Option<String> {
    let mark = field.chars().nth(9).filter(|mark| mark.is_ascii_punctuation())?;
    let rows = field.strip_suffix(mark).unwrap_or(field).split(mark);
    rows.clone().map(str::len).eq([9; 9]).then(|| rows.collect())
}

fn is_rule(text: &str) -> bool {
    !text.contains(|symbol: char| symbol.is_ascii_digit()) && text.contains(['-', '_', '*'])
}

/// The puzzle among fields of which some are whole grids, with its regions if one is their map.
fn among_fields(fields: &[&str]) -> Option<Result<Entry, Fault>> {
    let as_map = |field: &str| {
        let names = field.as_bytes().as_array::<81>().filter(|_| fields.len() > 1)?;
        layout::of_map(Size::NINE, |cell| names[Size::NINE.ordinal(cell)])
    };
    let map = fields.iter().enumerate().find_map(|(at, field)| Some((at, as_map(field)?)));
    if let Some((at, regions)) = map
        && let Some(Ok(entry)) = puzzle_among(&[&fields[..at], &fields[at + 1..]].concat())
        && entry.rules.is_classic()
    {
        return Some(Ok(entry.with(regions)));
    }
    puzzle_among(fields)
}

fn puzzle_among(fields: &[&str]) -> Option<Result<Entry, Fault>> {
    let mut grids: Vec<_> =
        fields.iter().filter_map(|field| cells(field).or_else(|| candidates(field))).collect();
    if grids.is_empty() {
        grids.extend(
            fields
                .iter()
                .filter(|field| field.len() > LONGEST_ROW)
                .filter_map(|field| sized(field)),
        );
    }
    // A full grid is the puzzle only when there is no other, not even a damaged one.
    let puzzle = grids.iter().position(|entry| !entry.grid.is_full());
    let is_damaged = |field: &&&str| {
        looks_like_grid(field)
            && field.chars().count() > 60
            && cells(field).or_else(|| sized(field)).is_none()
    };
    if puzzle.is_none()
        && !grids.is_empty()
        && let Some(field) = fields.iter().find(is_damaged)
    {
        return Some(Err(fault_in(field)));
    }
    let mut entry = (!grids.is_empty()).then(|| grids.remove(puzzle.unwrap_or(0)))?;
    for other in grids.iter().filter(|other| !other.grid.is_full()) {
        if !entry.leads_to(&other.grid) {
            return Some(Err(Fault::TwoPuzzles));
        }
        entry.grid = other.grid;
    }
    let words =
        fields.iter().filter(|field| field.len() < entry.rules.size().area()).take(12).copied();
    let title = words.collect::<Vec<_>>().join(" ");
    Some(Ok(entry.titled(Some(title.as_str()).filter(|title| has_words(title)))))
}

/// 729 characters: nine for each cell, where each digit has its own place.
fn candidates(field: &str) -> Option<Entry> {
    let group = |places: &[u8]| {
        let mut digits = DigitSet::EMPTY;
        for (&place, digit) in places.iter().zip(Size::NINE.digits().iter()) {
            match char::from(place) {
                '.' | '0' => {}
                symbol if symbol == digit.to_char() => digits.insert(digit),
                _ => return None,
            }
        }
        Some(Content::of_group(digits))
    };
    let groups = (field.len() == 729).then(|| field.as_bytes().chunks(9))?;
    Entry::of_cells(groups.map(group).collect::<Option<Vec<_>>>()?)
}

/// 81 cells with separators among them: after every cell, or after every row.
fn spread_out(line: &str, fields: &[&str]) -> Option<Result<Entry, Fault>> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&mark| line.matches(mark).count() > 60);
    if let Some(delimiter) = delimiter {
        return columns(line.split(delimiter).map(Token::of_word).collect());
    }
    let is_run = |field: &&str| field.chars().all(is_cell);
    let runs: Vec<_> =
        fields.iter().copied().skip_while(|field| !is_run(field)).take_while(is_run).collect();
    let length = runs.first()?.chars().count();
    let is_even = runs.iter().all(|run| run.chars().count() == length);
    // Nine groups of nine with no blank, such as 123456789, are a row of pencil marks.
    let joined = runs.concat();
    let is_pencil_row = length == 9 && runs.iter().all(|run| *run == "123456789");
    match (is_even && !is_pencil_row, cells(&joined)) {
        (true, Some(entry)) => Some(Ok(entry)),
        (true, None) if length == 1 && runs.len() > 60 => Some(Err(Fault::of_count(runs.len()))),
        _ if runs.len() >= 8
            && runs.iter().filter(|run| run.len() == 9 && run.contains(['.', '0'])).count()
                >= 6 =>
        {
            Some(Err(match runs.iter().position(|run| run.len() != 9) {
                Some(row) => Fault::RowCells { row: row + 1, count: runs[row].chars().count() },
                None => Fault::Rows(runs.len()),
            }))
        }
        _ => None,
    }
}

/// A table with a column for each cell, and perhaps as many more for the solution.
fn columns(mut tokens: Vec<Token>) -> Option<Result<Entry, Fault>> {
    if let Some(size) = Size::of_area(tokens.len()).filter(|&size| size != Size::NINE)
        && let Ok(entry) = rows::sized::entry(size, &tokens)
    {
        return Some(Ok(entry));
    }
    // Names of columns, such as `c12`, look like tagged pencil marks.
    if tokens.iter().any(Token::is_group) && !tokens.iter().any(|it| it.number().is_some()) {
        return None;
    }
    if !tokens.len().is_multiple_of(81) {
        tokens.retain(|token| !token.is_stray());
    }
    if tokens.len() == 82 && !tokens[..81].contains(&Token::of_word("")) {
        tokens.pop_if(|last| *last == Token::of_word(""));
    }
    let cells: Vec<_> = tokens.iter().map(Token::content).collect::<Option<_>>()?;
    if cells.iter().all(|cell| *cell == Content::BLANK) && cells.len() != 81 {
        return None;
    }
    let grid = |cells: &[Content]| Entry::of_cells(cells.iter().copied());
    let (puzzle, rest) = cells.split_at(cells.len().min(81));
    let is_whole = |entry: &Entry| {
        rest.is_empty() || grid(rest).is_some_and(|other| entry.is_solved_by(&other))
    };
    Some(grid(puzzle).filter(is_whole).ok_or(Fault::of_count(cells.len())))
}

/// The fault of a line that tries to be a grid.
fn near_miss(fields: &[&str]) -> Option<Result<Entry, Fault>> {
    fields.iter().find(|field| looks_like_grid(field)).map(|field| Err(fault_in(field)))
}

fn looks_like_grid(field: &str) -> bool {
    let length = field.chars().count();
    let cells = field.chars().filter(|&symbol| is_cell(symbol)).count();
    let is_large = matches!(length, 256 | 625) && cells * 2 > length;
    let is_dotted_rule = length < 60 && field.chars().all(|symbol| symbol == '.');
    let is_drawn = is_rule(field) || is_dotted_rule || field.contains("-+-");
    !is_drawn && (is_large || (length > LONGEST_ROW && (length - cells) * 10 <= length))
}

fn fault_in(field: &str) -> Fault {
    let length = field.chars().count();
    match field.chars().enumerate().find(|&(_, symbol)| !is_cell(symbol)) {
        Some((at, symbol)) if length == 81 => {
            Fault::Symbol { row: at / 9 + 1, text: symbol.to_string().as_str().into() }
        }
        _ => Fault::of_count(length),
    }
}
