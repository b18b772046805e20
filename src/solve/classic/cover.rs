//! Sudoku as an exact cover: 324 demands, each to be met by one of its nine candidates.
//!
//! ```text
//! demand   0 to  80   "this cell holds a digit"        option n is the digit n + 1
//! demand  81 to 323   "this house holds this digit"    option n is the house's nth cell
//! ```
//!
//! Every candidate is an option of four demands: its cell's, and its digit's in three houses.

use crate::board::{Candidate, Cell, ClassicGrid, Digit, Size};

/// A cell that needs a digit, or a house that needs a place for a certain digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Demand(u16);

impl Demand {
    pub(super) const COUNT: usize = 81 + 27 * 9;

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The candidate that is its `n`th option.
    pub(super) const fn option(self, n: usize) -> Candidate {
        match self.index().checked_sub(81) {
            None => Candidate::new(Size::NINE.nth_cell(self.index()), Digit::from_index(n)),
            Some(rest) => Candidate::new(cell_of_house(rest / 9, n), Digit::from_index(rest % 9)),
        }
    }
}

/// The `n`th cell of a house, where rows come first, then columns, then boxes.
const fn cell_of_house(house: usize, n: usize) -> Cell {
    let own = house % 9;
    match house / 9 {
        0 => Cell::at(own, n),
        1 => Cell::at(n, own),
        _ => Cell::at(own / 3 * 3 + n / 3, own % 3 * 3 + n % 3),
    }
}

/// For each cell and digit, the four demands that it meets and its bit among their options.
static MEETS: [[[(Demand, u16); 4]; 9]; 81] = {
    let mut table = [[[(Demand(0), 0); 4]; 9]; 81];
    let mut n = 0;
    while n < Demand::COUNT * 9 {
        let demand = Demand((n / 9) as u16);
        let Candidate { cell, digit } = demand.option(n % 9);
        table[Size::NINE.ordinal(cell)][digit.index()][demand.index() / 81] =
            (demand, 1 << (n % 9));
        n += 1;
    }
    table
};

fn meets(candidate: Candidate) -> &'static [(Demand, u16); 4] {
    &MEETS[Size::NINE.ordinal(candidate.cell)][candidate.digit.index()]
}

/// A grid with the options that each demand has left.
#[derive(Clone, Debug)]
pub(super) struct Cover {
    grid: ClassicGrid,
    options: [u16; Demand::COUNT],
}

impl Cover {
    /// Stands for the options of a demand that is met.
    const MET: u16 = u16::MAX;

    /// The position after the digits of `grid`, unless two of them clash.
    pub(super) fn new(grid: &ClassicGrid) -> Option<Self> {
        let mut cover = Self { grid: ClassicGrid::EMPTY, options: [0x1ff; Demand::COUNT] };
        for given in grid.placed() {
            if cover.options[Size::NINE.ordinal(given.cell)] & 1 << given.digit.index() == 0 {
                return None;
            }
            cover.place(given, |_| ());
        }
        Some(cover)
    }

    pub(super) fn grid(&self) -> &ClassicGrid {
        &self.grid
    }

    /// The demands that are not met, each with its number of options.
    pub(super) fn open(&self) -> impl Iterator<Item = (Demand, u32)> {
        let all = (0..).map(Demand).zip(&self.options);
        all.filter(|&(_, &options)| options != Self::MET)
            .map(|(demand, options)| (demand, options.count_ones()))
    }

    /// The candidates that can still meet an open demand.
    pub(super) fn options(&self, demand: Demand) -> impl Iterator<Item = Candidate> + use<> {
        let mut left = self.options[demand.index()];
        std::iter::from_fn(move || {
            let n = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(demand.option(n as usize))
        })
    }

    /// Places an open candidate, and reports each demand that drops to one option or none.
    pub(super) fn place(&mut self, placed: Candidate, mut cornered: impl FnMut(Demand)) {
        self.grid.set(placed.cell, Some(placed.digit));
        for &(demand, bit) in meets(placed) {
            self.options[demand.index()] &= !bit;
            for rival in self.options(demand) {
                self.eliminate(rival, &mut cornered);
            }
            self.options[demand.index()] = Self::MET;
        }
    }

    /// Rules out an open candidate, and reports as [`Self::place`] does.
    #[inline]
    fn eliminate(&mut self, gone: Candidate, mut cornered: impl FnMut(Demand)) {
        for &(demand, bit) in meets(gone) {
            let left = &mut self.options[demand.index()];
            *left &= !bit;
            if *left & left.wrapping_sub(1) == 0 {
                cornered(demand);
            }
        }
    }

    /// Meets each of the `cornered` demands with its last option, and those that this corners
    /// in turn. It fails with a demand that has no option left.
    pub(super) fn settle(&mut self, cornered: &mut Vec<Demand>) -> Result<(), Demand> {
        while let Some(demand) = cornered.pop() {
            if self.options[demand.index()] != Self::MET {
                let Some(forced) = self.options(demand).next() else {
                    cornered.clear();
                    return Err(demand);
                };
                self.place(forced, |demand| cornered.push(demand));
            }
        }
        Ok(())
    }
}
