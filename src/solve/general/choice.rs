//! Cells that hold one of a few sets of digits, as a cage or a renban line does.
//!
//! Which set is a variable of its own. So a search can guess it, and can learn that "this cage has
//! no 9" once, rather than again for every arrangement of its digits.

use super::board::Board;
use super::network::CHOICES;
use super::reason::Reason;
use super::relation::Relation;
use super::variable::{ANY, Literal, Open, Variable, is_single};
use crate::board::{ByDigit, Cell, CellSet, Digit, DigitSet};
use crate::rules::Impossible;

pub(super) struct Choice {
    pub(super) variable: Variable,
    pub(super) options: DigitSet,
    pub(super) cells: Vec<Cell>,
    /// From digits to the options that have them.
    pub(super) having: Relation,
    /// From options to their digits.
    pub(super) digits: Relation,
    /// From options to the digits that they do without.
    spared: Relation,
}

impl Choice {
    /// There are at most [`Digit::COUNT`] `sets`, each with a digit for every one of `cells`.
    pub(super) fn new(variable: Variable, cells: CellSet, sets: &[DigitSet]) -> Self {
        let options: DigitSet = (0..sets.len()).map(Digit::from_index).collect();
        let set = |option: Digit| sets.get(option.index()).copied().unwrap_or(DigitSet::EMPTY);
        let having: ByDigit<DigitSet> = ByDigit::from_fn(|digit| {
            options.iter().filter(|&option| set(option).contains(digit)).collect()
        });
        Self {
            variable,
            options,
            cells: cells.iter().collect(),
            having: Relation::new(|digit| having[digit]),
            digits: Relation::new(set),
            spared: Relation::new(|option| ANY - set(option)),
        }
    }

    /// `check` is its own place among the checks.
    #[inline]
    pub(super) fn narrow(&self, check: u16, board: &mut Board) -> Result<(), Impossible> {
        // `met` keeps the options that have a digit for every cell so far.
        let (mut offered, mut placed, mut met) = (DigitSet::EMPTY, DigitSet::EMPTY, ANY);
        let [mut twice, mut thrice, mut more] = [DigitSet::EMPTY; 3];
        for &cell in &self.cells {
            let digits = board.state.open[cell];
            more |= thrice & digits;
            thrice |= twice & digits;
            twice |= offered & digits;
            offered |= digits;
            placed |= if is_single(digits) { digits } else { DigitSet::EMPTY };
            met &= self.having.of(digits);
        }
        let fitting = met - self.having.of(ANY - offered);
        board.keep(self.variable, fitting, Reason::Unfit { check })?;
        board.dismiss(check.into());
        let options = board.state.open[self.variable];
        let usable = self.digits.of(options);
        let lone = offered - twice - placed;
        if !offered.is_subset(usable - lone) {
            for &cell in &self.cells {
                // An option with a digit that no other cell has leaves this cell no other.
                let own = board.state.open[cell] & lone;
                let kept = self.digits.of(options - self.having.of(own)) | (own & usable);
                board.keep(cell, kept, Reason::Unused { check })?;
            }
        }
        // A digit that it must have is worth pointing with again when it has fewer places.
        let needed = ANY - self.spared.of(options) - placed;
        let now = [needed - (thrice - more), needed & thrice];
        let before =
            std::mem::replace(&mut board.state.pointed[self.variable.index() % CHOICES], now);
        for digit in needed & ((now[0] ^ before[0]) | (now[1] ^ before[1]) | (ANY - twice)) {
            board.point(digit, &self.cells, Reason::Needed { check, digit })?;
        }
        Ok(())
    }

    /// Why `cell` cannot hold any of `digits`: each option that has one is gone, or has another
    /// digit that no other cell can take.
    pub(super) fn explain_unused(
        &self,
        cell: Variable,
        digits: DigitSet,
        open: &Open,
        gone: &mut Vec<Literal>,
    ) {
        let options = self.having.of(digits);
        gone.push(Literal::new(self.variable, options - open[self.variable]));
        let others = self.cells.iter().copied().filter(|&other| cell != other.into());
        self.explain_homeless(options & open[self.variable], others, digits, open, gone);
    }

    /// Each of `options` has a digit that is not in `cells`, nor among `also_offered`.
    fn explain_homeless(
        &self,
        mut options: DigitSet,
        cells: impl Iterator<Item = Cell> + Clone,
        also_offered: DigitSet,
        open: &Open,
        gone: &mut Vec<Literal>,
    ) {
        let offered = cells.clone().fold(also_offered, |all, cell| all | open[cell]);
        let mut homeless = DigitSet::EMPTY;
        while let Some(digit) = (self.digits.of(options) - offered).first() {
            homeless.insert(digit);
            options -= self.having.of(DigitSet::of(digit));
        }
        debug_assert!(options.is_empty());
        if !homeless.is_empty() {
            gone.extend(cells.map(|cell| Literal::new(cell, homeless)));
        }
    }

    /// Why the cells cannot hold any of `options`: each has nothing for one cell, or has a digit
    /// that no cell can take.
    pub(super) fn explain_unfit(
        &self,
        mut options: DigitSet,
        open: &Open,
        gone: &mut Vec<Literal>,
    ) {
        for &cell in &self.cells {
            let missed = options - self.having.of(open[cell]);
            if !missed.is_empty() {
                gone.push(Literal::new(cell, self.digits.of(missed)));
            }
            options -= missed;
        }
        self.explain_homeless(options, self.cells.iter().copied(), DigitSet::EMPTY, open, gone);
    }
}
