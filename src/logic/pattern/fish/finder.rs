//! The search for fish of every shape: choose the base, then cover it place by place.

use std::ops::RangeInclusive;

use super::reason::Fish;
use crate::board::HouseKind::{Block, Column, Diagonal, Extra, Group, Region, Row, Window};
use crate::board::{ByDigit, CellSet, Digit, House, HouseKind};
use crate::logic::pattern::template::dead_places;
use crate::logic::{Flow, Position, Search, Step, Technique};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Rows against columns, with no fin.
    Basic,
    /// Rows against columns, with fins.
    Finned,
    /// Rows against columns with boxes among them.
    Franken,
    /// Any other mix of houses.
    Mutant,
}

/// The kinds of house that a base may be made of, and those that may cover it.
type Kinds = (&'static [HouseKind], &'static [HouseKind]);

impl Shape {
    fn kinds(self) -> &'static [Kinds] {
        match self {
            Self::Basic | Self::Finned => &[(&[Row], &[Column]), (&[Column], &[Row])],
            Self::Franken => {
                const ACROSS: &[HouseKind] = &[Row, Block, Region];
                const DOWN: &[HouseKind] = &[Column, Block, Region];
                &[(ACROSS, DOWN), (DOWN, ACROSS)]
            }
            Self::Mutant => {
                const ANY: &[HouseKind] =
                    &[Row, Column, Block, Region, Diagonal, Window, Group, Extra];
                &[(ANY, ANY)]
            }
        }
    }

    /// The plainest shape that `fish` has.
    pub(super) fn of(fish: &Fish) -> Self {
        let within = |houses: &[House], kinds: &[HouseKind]| {
            houses.iter().all(|house| kinds.contains(&house.kind()))
        };
        let fits = |shape: &Self| {
            let mut kinds = shape.kinds().iter();
            kinds.any(|(base, cover)| within(&fish.base, base) && within(&fish.cover, cover))
        };
        let lines = if fish.fins.is_empty() { Self::Basic } else { Self::Finned };
        [lines, Self::Franken].into_iter().find(fits).unwrap_or(Self::Mutant)
    }
}

/// Offers the fish of a shape, smallest first. Of fish that eliminate exactly the same
/// candidates, only the first is offered.
pub(super) fn find(
    technique: &'static Technique,
    shape: Shape,
    sizes: RangeInclusive<usize>,
    position: &Position,
    search: &mut Search<'_>,
) -> Flow {
    let digits = search.changes().digits(position);
    let mut targets = ByDigit::filled(CellSet::EMPTY);
    for digit in digits {
        targets[digit] = dead_places(position.rules(), position.places(digit));
    }
    let mut finder = Finder {
        technique,
        shape,
        search,
        rules: position.rules(),
        size: 0,
        digit: Digit::from_index(0),
        places: CellSet::EMPTY,
        cover_kinds: &[],
        base: Vec::new(),
        cover: Vec::new(),
        offered: Vec::new(),
    };
    let mut pool = Vec::new();
    for size in sizes {
        for digit in digits.iter().filter(|&digit| !targets[digit].is_empty()) {
            let places = position.places(digit);
            let widths = 2..=if shape == Shape::Basic { size } else { Digit::COUNT };
            for &(base_kinds, cover_kinds) in shape.kinds() {
                let houses =
                    base_kinds.iter().flat_map(|&kind| position.rules().houses_of_kind(kind));
                pool.clear();
                pool.extend(
                    houses
                        .filter(|house| widths.contains(&(house.cells() & places).len()))
                        .copied(),
                );
                finder = Finder { size, digit, places, cover_kinds, ..finder };
                finder.choose_base(&pool, Net::new(targets[digit]))?;
            }
        }
    }
    Flow::Continue(())
}

/// The places of a fish in the making.
#[derive(Clone, Copy, Default)]
struct Net {
    /// In the base.
    base: CellSet,
    /// In two base houses, where one digit would serve both, or left outside the cover.
    fins: CellSet,
    covered: CellSet,
    covered_twice: CellSet,
    /// Those that may yet be eliminated: they see every fin.
    targets: CellSet,
}

impl Net {
    fn new(targets: CellSet) -> Self {
        Self { targets, ..Self::default() }
    }

    fn with_fins(self, fins: CellSet, rules: &Rules) -> Self {
        Self { fins: self.fins | fins, targets: self.targets & rules.common_peers(fins), ..self }
    }

    fn with_base(self, places: CellSet, rules: &Rules) -> Self {
        Self { base: self.base | places, ..self.with_fins(self.base & places, rules) }
    }

    fn with_cover(self, cells: CellSet) -> Self {
        let covered_twice = self.covered_twice | (self.covered & cells);
        Self { covered: self.covered | cells, covered_twice, ..self }
    }

    /// A place of the base itself falls too if it would use up two cover houses at once.
    fn victims(self) -> CellSet {
        self.targets & ((self.covered - self.base) | self.covered_twice)
    }
}

struct Finder<'a, 'b> {
    technique: &'static Technique,
    shape: Shape,
    search: &'a mut Search<'b>,
    rules: &'a Rules,
    size: usize,
    digit: Digit,
    places: CellSet,
    cover_kinds: &'static [HouseKind],
    base: Vec<House>,
    cover: Vec<House>,
    offered: Vec<(Digit, CellSet)>,
}

impl Finder<'_, '_> {
    fn choose_base(&mut self, pool: &[House], net: Net) -> Flow {
        let wanted = self.size - self.base.len();
        if wanted == 0 {
            return self.choose_cover(net, CellSet::EMPTY);
        }
        self.search.spend(pool.len() as u64)?;
        for (index, &house) in pool.iter().enumerate().take((pool.len() + 1).saturating_sub(wanted))
        {
            let net = net.with_base(self.places & house.cells(), self.rules);
            if !net.targets.is_empty() {
                self.base.push(house);
                self.choose_base(&pool[index + 1..], net)?;
                self.base.pop();
            }
        }
        Flow::Continue(())
    }

    /// Covers the first place that is still bare, or makes it a fin and keeps it `outside`.
    fn choose_cover(&mut self, net: Net, outside: CellSet) -> Flow {
        self.search.spend(4)?;
        let bare = net.base - net.covered - net.fins;
        if self.cover.len() == self.size {
            let may_have_fins = bare.is_empty() || self.shape != Shape::Basic;
            return if may_have_fins {
                self.land(net.with_fins(bare, self.rules))
            } else {
                Flow::Continue(())
            };
        }
        let Some(cell) = bare.first() else { return Flow::Continue(()) };
        let kinds = self.cover_kinds;
        for &house in self.rules.houses_of(cell).iter().filter(|it| kinds.contains(&it.kind())) {
            if !house.cells().intersects(outside) && !self.base.contains(&house) {
                self.cover.push(house);
                self.choose_cover(net.with_cover(house.cells()), outside)?;
                self.cover.pop();
            }
        }
        let finned = net.with_fins(CellSet::of(cell), self.rules);
        if self.shape == Shape::Basic || finned.targets.is_empty() {
            return Flow::Continue(());
        }
        self.choose_cover(finned, outside.with(cell))
    }

    fn land(&mut self, net: Net) -> Flow {
        let (digit, victims) = (self.digit, net.victims());
        if victims.is_empty() || self.offered.contains(&(digit, victims)) {
            return Flow::Continue(());
        }
        let (base, cover) = (self.base.clone(), self.cover.clone());
        let body = net.base - net.fins;
        let fish = Fish { digit, base, cover, body, fins: net.fins, eaten: body & victims };
        if Shape::of(&fish) != self.shape {
            return Flow::Continue(());
        }
        self.offered.push((digit, victims));
        self.search.offer(Step::new(self.technique, fish).removing(digit, victims))
    }
}
