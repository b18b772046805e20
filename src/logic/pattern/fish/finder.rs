//! The search for fish of every shape: choose the base, then cover it place by place.

use std::ops::RangeInclusive;

use super::reason::Fish;
use super::shape::Shape;

use crate::board::{ByDigit, CellSet, Digit, House, HouseKind};
use crate::logic::pattern::template::dead_places;
use crate::logic::{Flow, Position, Step, StepSearch, Technique};
use crate::rules::Rules;

/// Offers the fish of a shape, smallest first. Of fish that eliminate exactly the same
/// candidates, only the first is offered.
pub(super) fn find(
    technique: &'static Technique,
    shape: Shape,
    sizes: RangeInclusive<usize>,
    position: &Position,
    search: &mut StepSearch<'_>,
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
                finder.choose_base(&pool, Draft::new(targets[digit]))?;
            }
        }
    }
    Flow::Continue(())
}

/// The places of a fish in the making.
#[derive(Clone, Copy, Default)]
struct Draft {
    /// In the base.
    base: CellSet,
    /// In two base houses, where one digit would serve both, or left outside the cover.
    fins: CellSet,
    covered: CellSet,
    covered_twice: CellSet,
    /// Those that may yet be eliminated: they see every fin.
    targets: CellSet,
}

impl Draft {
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
    search: &'a mut StepSearch<'b>,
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
    fn choose_base(&mut self, pool: &[House], draft: Draft) -> Flow {
        let wanted = self.size - self.base.len();
        if wanted == 0 {
            return self.choose_cover(draft, CellSet::EMPTY);
        }
        self.search.spend(pool.len() as u64)?;
        for (index, &house) in pool.iter().enumerate().take((pool.len() + 1).saturating_sub(wanted))
        {
            let draft = draft.with_base(self.places & house.cells(), self.rules);
            if !draft.targets.is_empty() {
                self.base.push(house);
                self.choose_base(&pool[index + 1..], draft)?;
                self.base.pop();
            }
        }
        Flow::Continue(())
    }

    /// Covers the first place that is still bare, or makes it a fin and keeps it `outside`.
    fn choose_cover(&mut self, draft: Draft, outside: CellSet) -> Flow {
        self.search.spend(4)?;
        let bare = draft.base - draft.covered - draft.fins;
        if self.cover.len() == self.size {
            let may_have_fins = bare.is_empty() || self.shape != Shape::Basic;
            return if may_have_fins {
                self.offer(draft.with_fins(bare, self.rules))
            } else {
                Flow::Continue(())
            };
        }
        let Some(cell) = bare.first() else { return Flow::Continue(()) };
        let kinds = self.cover_kinds;
        for &house in self.rules.houses_of(cell).iter().filter(|it| kinds.contains(&it.kind())) {
            if !house.cells().intersects(outside) && !self.base.contains(&house) {
                self.cover.push(house);
                self.choose_cover(draft.with_cover(house.cells()), outside)?;
                self.cover.pop();
            }
        }
        let finned = draft.with_fins(CellSet::of(cell), self.rules);
        if self.shape == Shape::Basic || finned.targets.is_empty() {
            return Flow::Continue(());
        }
        self.choose_cover(finned, outside.with(cell))
    }

    fn offer(&mut self, draft: Draft) -> Flow {
        let (digit, victims) = (self.digit, draft.victims());
        if victims.is_empty() || self.offered.contains(&(digit, victims)) {
            return Flow::Continue(());
        }
        let (base, cover) = (self.base.clone(), self.cover.clone());
        let body = draft.base - draft.fins;
        let fish = Fish { digit, base, cover, body, fins: draft.fins, eaten: body & victims };
        if Shape::of(&fish.base, &fish.cover, fish.fins) != self.shape {
            return Flow::Continue(());
        }
        self.offered.push((digit, victims));
        self.search.offer(Step::new(self.technique, fish).removing(digit, victims))
    }
}
