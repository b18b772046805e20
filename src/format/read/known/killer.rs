//! The notations in which Killers are passed round on forums. All are for 9x9.

use crate::board::{Cell, CellSet, Grid, Size};
use crate::format::Entry;
use crate::format::error::Fault;
use crate::format::read::layout::{grouped, pieces, regions};
use crate::rules::Clue;
use crate::rules::kinds::{Diagonal, Killer};

const NINE: Size = Size::NINE;
/// The marks of the short notation that point towards a cage's sum.
const POINTERS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

/// Nothing if a word is not in the notation, and `Some(None)` if it is, but is damaged.
type Notation = fn(&str) -> Option<Option<Entry>>;

pub(super) fn read(line: &str) -> Option<Result<Entry, Fault>> {
    let notations: [(_, Notation); 3] =
        [("Killer", short), ("Perfect Sudoku", perfect), ("SumoCue", sumocue)];
    line.split_whitespace().filter(|word| word.len() > 60).find_map(|word| {
        notations.into_iter().find_map(|(format, read)| {
            Some(read(word)?.ok_or(Fault::Damaged { format, part: "list of cages" }))
        })
    })
}

/// SudokuWiki's board: a colour for each cell, a comma, and two digits of sum for each cell.
pub(super) fn read_coloured(board: &str) -> Option<Entry> {
    let (colours, sums) = board.split_once(',')?;
    let (colours, sums) = (colours.as_bytes().as_array::<81>()?, sums.get(..162)?);
    let sum = |cell| sums.get(2 * NINE.ordinal(cell)..)?.get(..2)?.parse::<u16>().ok();
    let is_alike = |one, other| colours[NINE.ordinal(one)] == colours[NINE.ordinal(other)];
    let cage = |cells: CellSet| {
        let mut stated: Vec<_> = cells.iter().map(sum).collect::<Option<_>>()?;
        stated.retain(|&sum| sum > 0);
        (stated.len() < 2).then(|| (cells, stated.pop().unwrap_or_default()))
    };
    let cages =
        pieces(NINE, NINE.cells(), is_alike).into_iter().map(cage).collect::<Option<_>>()?;
    Some(entry(cages, Vec::new(), false))
}

/// A character for each cell: its cage's sum in base 46, or a pointer towards that.
fn short(word: &str) -> Option<Option<Entry>> {
    let pointer = |byte| POINTERS.into_iter().find(|&(mark, ..)| mark == byte);
    let is_mark = |byte: u8| byte.is_ascii_alphanumeric() || pointer(byte).is_some();
    let is_short = word.bytes().all(is_mark) && word.matches(['<', '>', '^']).count() > 4;
    let head = |marks: &[u8; 81], mut cell: Cell| {
        // Pointers that lead in a circle never come to a sum.
        for _ in 0..81 {
            let Some((_, down, across)) = pointer(marks[NINE.ordinal(cell)]) else {
                return Some((
                    cell,
                    super::line::index_of(marks[NINE.ordinal(cell)].into())? as u16,
                ));
            };
            cell = NINE.step(cell, down, across)?;
        }
        None
    };
    is_short.then(|| {
        let marks = word.as_bytes().as_array()?;
        let heads: Vec<_> =
            NINE.cells().iter().map(|cell| head(marks, cell)).collect::<Option<_>>()?;
        Some(entry(cages(&heads), Vec::new(), false))
    })
}

/// `3x3::k:`, then for each cell 256 times its cage's sum plus the cage's number.
fn perfect(word: &str) -> Option<Option<Entry>> {
    let (options, cells) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    let cell = |number: &str| number.parse::<u16>().ok().map(|number| (number, number >> 8));
    let cells: Option<Vec<_>> = cells.split_terminator(':').map(cell).collect();
    let cells = cells.filter(|cells| cells.len() == 81 && matches!(options, "" | "d"));
    Some(cells.map(|cells| entry(cages(&cells), Vec::new(), options == "d")))
}

/// For each cell `=sum` or `+first cell of its cage`, and perhaps `Jregion`.
fn sumocue(word: &str) -> Option<Option<Entry>> {
    let body = word.strip_prefix("SumoCueV1")?;
    let read = || {
        let cells = body.strip_prefix('D').unwrap_or(body);
        let (mut heads, mut names) = (Vec::<(usize, u16)>::new(), Vec::new());
        for (kind, cell) in cells.matches(['=', '+']).zip(cells.split(['=', '+']).skip(1)) {
            let (number, region) = cell.split_once('J').map_or((cell, None), |(n, j)| (n, Some(j)));
            heads.push(match kind {
                "=" => (heads.len(), number.parse().ok()?),
                _ => *heads.get(number.parse::<usize>().ok()?)?,
            });
            names.push(region);
        }
        (heads.len() == 81 && cells.starts_with('=')).then_some(())?;
        let pieces = grouped(NINE, |cell| names[NINE.ordinal(cell)]);
        let layout = if pieces.is_empty() { Vec::new() } else { regions(NINE, pieces) };
        Some(entry(cages(&heads), layout, cells.len() < body.len()))
    };
    Some(read())
}

/// The cages, given each cell's name for its cage and that cage's sum.
fn cages<T: PartialEq + Copy>(cells: &[(T, u16)]) -> Vec<(CellSet, u16)> {
    let of = |cell| cells[NINE.ordinal(cell)];
    let groups = grouped(NINE, |cell| Some(of(cell))).into_iter();
    groups.filter_map(|cage| Some((cage, of(cage.first()?).1))).collect()
}

/// A sum of zero means no cage. Where every cage is one cell, those are the puzzle's givens.
fn entry(mut cages: Vec<(CellSet, u16)>, mut clues: Vec<Clue>, has_diagonals: bool) -> Entry {
    cages.retain(|&(_, sum)| sum > 0);
    let mut givens = Grid::empty(NINE);
    if cages.iter().all(|&(cells, sum)| cells.len() == 1 && sum <= 9) {
        for (cells, sum) in cages.drain(..) {
            cells.iter().for_each(|cell| givens.set(cell, NINE.digit(sum as u8)));
        }
    }
    clues.extend(cages.into_iter().map(|(cells, sum)| Killer::cage(cells, Some(sum))));
    if has_diagonals {
        clues.extend([Diagonal::falling(NINE), Diagonal::rising(NINE)]);
    }
    Entry::from(givens).with(clues)
}
