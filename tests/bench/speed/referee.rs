//! A plain solver that shares nothing with the program, to check its verdicts.

/// The row, the column and the box of a cell, numbered from 0 to 26.
fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// For each cell, a bit for each digit that it may still take. A filled cell has none.
#[derive(Clone, Copy)]
struct Board {
    open: [u16; 81],
    /// For each house, the digits that it still lacks.
    lacking: [u16; 27],
    empty: [bool; 81],
}

impl Board {
    fn with(mut self, cell: usize, digit: u16) -> Option<Self> {
        if self.open[cell] & digit == 0 {
            return None;
        }
        (self.empty[cell], self.open[cell]) = (false, 0);
        houses(cell).into_iter().for_each(|house| self.lacking[house] &= !digit);
        for (other, open) in self.open.iter_mut().enumerate() {
            *open = houses(other).into_iter().fold(*open, |open, house| open & self.lacking[house]);
        }
        Some(self)
    }

    /// The fewest moves of which one must be right: the digits of a cell, or the places of a
    /// digit in a house. There are none to give for a full board.
    fn choice(&self) -> Option<Vec<(usize, u16)>> {
        let digits = |set: u16| (0..9).map(|n| 1 << n).filter(move |digit| set & digit != 0);
        let empty = (0..81).filter(|&cell| self.empty[cell]);
        let cell = empty.min_by_key(|&cell| self.open[cell].count_ones())?;
        let in_cell: Vec<_> = digits(self.open[cell]).map(|digit| (cell, digit)).collect();
        if in_cell.len() < 2 {
            return Some(in_cell);
        }
        let in_houses = (0..27).flat_map(|house| {
            digits(self.lacking[house]).map(move |digit| {
                let is_place =
                    |&it: &usize| self.open[it] & digit != 0 && houses(it).contains(&house);
                (0..81).filter(is_place).map(|cell| (cell, digit)).collect()
            })
        });
        in_houses.chain([in_cell]).min_by_key(Vec::len)
    }

    fn count(&self, limit: usize) -> usize {
        let Some(moves) = self.choice() else { return 1 };
        let mut found = 0;
        for next in moves.into_iter().filter_map(|(cell, digit)| self.with(cell, digit)) {
            found += next.count(limit - found);
            if found == limit {
                break;
            }
        }
        found
    }
}

/// How many solutions a line of 81 cells has: 0, 1, or 2 for more.
pub fn solutions(line: &str) -> usize {
    let blank = Board { open: [0x1ff; 81], lacking: [0x1ff; 27], empty: [true; 81] };
    let mut givens = line.bytes().enumerate().filter(|&(_, symbol)| symbol != b'.');
    let board =
        givens.try_fold(blank, |board, (cell, digit)| board.with(cell, 1 << (digit - b'1')));
    board.map_or(0, |board| board.count(2))
}
