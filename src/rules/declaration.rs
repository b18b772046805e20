//! The tables that clues fill in as they say what they mean.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{Area, Clue, ClueId, Constraint, Crossing, Flaw, Known, Sum};
use crate::board::{
    ByCell, ByDigit, Cell, CellSet, Digit, DigitSet, House, HouseKind, Notes, Size,
};
use crate::order::Order as _;
use crate::text::{Language, say};

/// What the digits of one cell bar from another.
#[derive(Clone, Debug)]
pub(crate) struct Conflict {
    pub(crate) other: Cell,
    /// For each digit here, those that cannot stand in `other`.
    pub(crate) barred: ByDigit<DigitSet>,
    pub(crate) clue: ClueId,
    /// Whether it follows from what else its clue declares, so that a search may pass over it.
    pub(crate) is_implied: bool,
}

/// Several for every cell and edge of the largest board. It bounds the work that a stranger's
/// puzzle can cause.
const MOST_CLUES: usize = 2048;
/// One line can declare a sum for each of its cells, and the solver numbers sums in 16 bits.
const MOST_SUMS: usize = 30_000;

/// The meaning of a puzzle's clues. Each [`super::Rule`] adds to it, and [`super::Rules`]
/// answers from it.
pub(crate) struct Declaration {
    pub(super) size: Size,
    pub(super) clues: Vec<Clue>,
    pub(super) known: Known,
    /// The clue that is being declared.
    current: ClueId,
    pub(super) houses: Vec<House>,
    pub(super) region_count: usize,
    /// The cells of every house, one house after another.
    pub(super) members: Vec<Cell>,
    pub(super) crossings: OnceLock<Vec<Crossing>>,
    /// The houses of every cell, one cell after another, and where those of each start and end.
    pub(super) memberships: Vec<House>,
    pub(super) membership_spans: ByCell<(u32, u32)>,
    pub(super) peers: ByCell<CellSet>,
    pub(super) apart: Vec<(CellSet, ClueId)>,
    /// None until there is one: most rules have none, and the table is slow to make.
    pub(super) conflicts: Option<Box<ByCell<Vec<Conflict>>>>,
    pub(super) limits: Vec<(Cell, DigitSet, ClueId)>,
    /// What the limits leave of each cell.
    pub(super) possible: Notes,
    pub(super) sums: Vec<(Sum, ClueId)>,
    pub(super) constraints: Vec<(Box<dyn Constraint>, ClueId)>,
    pub(super) flaws: Vec<Flaw>,
    pub(super) constraint_cells: OnceLock<Vec<CellSet>>,
    pub(super) areas: OnceLock<Vec<Area>>,
}

impl Declaration {
    pub(super) fn of(size: Size, mut clues: Vec<Clue>) -> Self {
        clues.order_by(Clue::compare);
        clues.dedup();
        let mut board = Self {
            size,
            clues: clues.clone(),
            known: Known::Whole,
            current: ClueId(0),
            houses: Vec::with_capacity(4 * size.get()),
            region_count: 0,
            members: Vec::new(),
            crossings: OnceLock::new(),
            memberships: Vec::new(),
            membership_spans: ByCell::filled((0, 0)),
            peers: ByCell::filled(CellSet::EMPTY),
            apart: Vec::new(),
            conflicts: None,
            limits: Vec::new(),
            possible: Notes::full(size),
            sums: Vec::new(),
            constraints: Vec::new(),
            flaws: Vec::new(),
            constraint_cells: OnceLock::new(),
            areas: OnceLock::new(),
        };
        let side = size.get();
        for n in 0..side {
            board.house(HouseKind::Row, CellSet::rectangle(Cell::at(n, 0), 1, side));
            board.house(HouseKind::Column, CellSet::rectangle(Cell::at(0, n), side, 1));
        }
        if !clues.iter().any(|clue| clue.rule().replaces_boxes()) {
            size.boxes().for_each(|cells| board.house(HouseKind::Block, cells));
        }
        for (n, clue) in clues.iter().enumerate() {
            board.current = ClueId(n);
            if n == MOST_CLUES {
                board.flaw(|clue, language| {
                    say!(language, rules::too_many, clue, most = MOST_CLUES)
                });
                break;
            } else if board.sums.len() > MOST_SUMS {
                board.flaw(|clue, language| {
                    say!(language, rules::too_many_sums, clue, most = MOST_SUMS)
                });
                break;
            } else if !clue.cell_set().is_subset(size.cells()) {
                board.flaw(|clue, language| say!(language, rules::off_the_board, clue));
            } else if clue.rule().everywhere(size).is_some_and(|all| !all.contains(clue)) {
                board.malformed();
            } else {
                clue.rule().declare(clue, &mut board);
            }
        }
        board.index_houses();
        board
    }

    /// A list of puzzles makes new rules for each, so these tables take one allocation apiece.
    fn index_houses(&mut self) {
        let side = self.size.get();
        self.members.reserve(self.houses.len() * side);
        let mut counts = ByCell::filled(0);
        for cell in self.houses.iter().flat_map(|house| house.cells()) {
            self.members.push(cell);
            counts[cell] += 1;
        }
        let mut start = 0;
        for cell in self.size.cells() {
            self.membership_spans[cell] = (start, start);
            start += counts[cell];
        }
        self.memberships = vec![self.houses[0]; self.members.len()];
        for (&house, cells) in self.houses.iter().zip(self.members.chunks(side)) {
            for &cell in cells {
                let (_, end) = &mut self.membership_spans[cell];
                self.memberships[*end as usize] = house;
                *end += 1;
            }
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Every clue of the puzzle, for a rule that depends on where others are.
    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The clues that were declared before the present one.
    pub(crate) fn earlier_clues(&self) -> &[Clue] {
        &self.clues[..self.current.0]
    }

    /// The cells that the houses and the earlier clues make differ from `cell`.
    pub(crate) fn peers_so_far(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    /// The boxes or the pieces in their place, which are declared before any other clue.
    pub(crate) fn regions(&self) -> &[House] {
        &self.houses[2 * self.size.get()..][..self.region_count]
    }

    /// `cells`, as many as there are digits, hold each digit once.
    pub(crate) fn house(&mut self, kind: HouseKind, cells: CellSet) {
        debug_assert_eq!(cells.len(), self.size.get());
        let from = self.houses.partition_point(|house| house.kind() < kind);
        let place = self.houses.partition_point(|house| house.kind() <= kind);
        match u8::try_from(place - from + 1) {
            Ok(number) => {
                self.houses.insert(place, House::new(kind, number, cells));
                self.region_count += usize::from(self.houses[place].is_region());
                self.make_peers(cells);
            }
            // Nobody could use their numbers, and being apart asks the same of so many cells.
            Err(_) => self.distinct(cells),
        }
    }

    /// No two of `cells` hold the same digit.
    pub(crate) fn distinct(&mut self, cells: CellSet) {
        self.apart.push((cells, self.current));
        self.make_peers(cells);
    }

    fn make_peers(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.peers[cell] |= cells.without(cell));
    }

    /// The digits of `one` and `other`, in that order, must pass `fits`.
    pub(crate) fn relate(&mut self, one: Cell, other: Cell, fits: impl Fn(Digit, Digit) -> bool) {
        self.bar([one, other], false, fits);
    }

    /// [`Self::relate`], where that follows from what else the clue declares. It lets notes and
    /// chains see along a line in one step.
    pub(crate) fn imply(&mut self, one: Cell, other: Cell, fits: impl Fn(Digit, Digit) -> bool) {
        self.bar([one, other], true, fits);
    }

    fn bar(
        &mut self,
        [one, other]: [Cell; 2],
        is_implied: bool,
        fits: impl Fn(Digit, Digit) -> bool,
    ) {
        let digits = self.size.digits();
        if one == other {
            return self.limit(one, digits.iter().filter(|&digit| fits(digit, digit)).collect());
        }
        let mut barred = [ByDigit::filled(DigitSet::EMPTY); 2];
        for (here, there) in digits.iter().flat_map(|a| digits.iter().map(move |b| (a, b))) {
            if !fits(here, there) {
                barred[0][here].insert(there);
                barred[1][there].insert(here);
            }
        }
        let (clue, conflicts) = (self.current, self.conflicts.get_or_insert_default());
        conflicts[one].push(Conflict { other, barred: barred[0], clue, is_implied });
        conflicts[other].push(Conflict { other: one, barred: barred[1], clue, is_implied });
    }

    /// `cell` holds one of `digits`.
    pub(crate) fn limit(&mut self, cell: Cell, digits: DigitSet) {
        self.limits.push((cell, digits, self.current));
        self.possible[cell] &= digits;
    }

    /// Sums are kept apart from other constraints, because more sums can be derived from them.
    pub(crate) fn sum(&mut self, sum: Sum) {
        self.sums.push((sum, self.current));
    }

    /// The digits of some cells, each times its weight, add up to `total`. A cell may come twice.
    pub(crate) fn add_up(&mut self, weighted: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut weights = BTreeMap::new();
        weighted.into_iter().for_each(|(cell, weight)| *weights.entry(cell).or_default() += weight);
        let terms: Vec<_> = weights.into_iter().filter(|&(_, weight)| weight != 0).collect();
        if !terms.is_empty() {
            self.sum(Sum { terms, total, is_cage: false });
        } else if total != 0 {
            self.malformed();
        }
    }

    pub(crate) fn constrain(&mut self, constraint: impl Constraint) {
        self.constraints.push((Box::new(constraint), self.current));
    }

    /// The present clue makes no sense. `words` is given its name, and says why.
    pub(crate) fn flaw(
        &mut self,
        words: impl Fn(String, Language) -> String + Send + Sync + 'static,
    ) {
        let clue = self.clues[self.current.0].clone();
        let cells = clue.cell_set() & self.size.cells();
        let words = Box::new(move |language| words(clue.name(language), language));
        self.flaws.push(Flaw { cells, words });
    }

    /// The present clue has the wrong number of cells or values for its rule.
    pub(crate) fn malformed(&mut self) {
        self.flaw(|clue, language| say!(language, rules::malformed, clue));
    }

    /// Reports a flaw if the present clue shares cells with an earlier one of its rule.
    pub(crate) fn forbid_overlap(&mut self, clue: &Clue) -> bool {
        let cells = clue.cell_set();
        let mut alike = self.earlier_clues().iter().filter(|other| other.is(clue.rule()));
        let Some(other) = alike.find(|other| other.cell_set().intersects(cells)).cloned() else {
            return false;
        };
        self.flaw(move |clue, language| {
            let shared = language.some_cells(cells & other.cell_set());
            say!(language, rules::overlap, clue, other = other.name(language), shared)
        });
        true
    }
}
