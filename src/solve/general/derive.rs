//! Facts that follow from the rules, and that a search would be slow to find by guessing.
//!
//! Several houses that do not overlap make an area whose digits are known. Taking from it the
//! cages or other houses that mostly cover it leaves a few cells inside and a few outside, the
//! innies and outies, and says something about just those.

use std::collections::BTreeSet;

use crate::board::{ByCell, Cell, CellSet, House, HouseKind};
use crate::order::Order as _;
use crate::rules::{Rules, Sum};

#[derive(Default)]
pub(super) struct Facts {
    /// Houses that no rule names, such as the five between the windows of a Windoku.
    pub(super) houses: Vec<CellSet>,
    /// Sets of cells that hold the same digits: the law of leftovers.
    pub(super) alike: Vec<[CellSet; 2]>,
    pub(super) sums: Vec<Sum>,
}

/// With more cells than this, a sum or a set of leftovers says too little to be worth checking.
const MOST_CELLS: usize = 8;
const MOST_SUMS: usize = 150;

impl Facts {
    pub(super) fn of(rules: &Rules) -> Self {
        let mut facts = Self::default();
        let bands: Vec<_> = rules.bands(rules.size().get()).map(House::union).collect();
        for kind in [HouseKind::Region, HouseKind::Window, HouseKind::Extra] {
            let houses: Vec<_> = rules.houses_of_kind(kind).iter().map(|it| it.cells()).collect();
            bands.iter().for_each(|&band| facts.add_leftovers(band, &houses, rules));
        }
        if !rules.sums().is_empty() {
            let houses = rules.houses().iter().map(|house| house.cells());
            let patches = rules.patches().into_iter().map(|regions| House::union(&regions));
            let areas = houses.chain(facts.houses.clone()).chain(bands).chain(patches);
            facts.sums = innies_and_outies(rules, &areas.collect());
        }
        facts
    }

    fn add_leftovers(&mut self, band: CellSet, houses: &[CellSet], rules: &Rules) {
        let side = rules.size().get();
        let mut covered = CellSet::EMPTY;
        for &house in houses {
            if 2 * (house & band).len() > side && !house.intersects(covered) {
                covered |= house;
            }
        }
        let (innies, outies) = (band - covered, covered - band);
        if outies.is_empty() && innies.len() == side {
            let is_known = rules.houses().iter().any(|house| house.cells() == innies);
            if !is_known && !self.houses.contains(&innies) {
                self.houses.push(innies);
            }
        } else if innies.len() == outies.len() && (1..=MOST_CELLS).contains(&innies.len()) {
            let sets = [innies.min(outies), innies.max(outies)];
            if !self.alike.contains(&sets) {
                self.alike.push(sets);
            }
        }
    }
}

fn innies_and_outies(rules: &Rules, areas: &BTreeSet<CellSet>) -> Vec<Sum> {
    let stated = || rules.sums().iter().map(|(sum, _)| sum);
    let is_light = |sum: &&Sum| sum.terms.iter().all(|term| term.1.abs() <= 2);
    let light: Vec<_> = stated().filter(is_light).collect();
    let mut found = Vec::new();
    for &area in areas {
        let whole = Remainder::of(area, rules);
        // Only what lies wholly inside, then also whatever leaves fewer cells.
        let inside = whole.less(&light, |gain, sum| gain == sum.terms.len() as i32);
        let nearest = inside.less(&light, |gain, _| gain > 0);
        found.extend([inside, nearest].iter().filter_map(|it| it.to_sum(rules)));
    }
    for house in rules.houses() {
        let rests = light.iter().map(|&sum| {
            Remainder::of(house.cells(), rules)
                .less(&[sum], |gain, _| gain == sum.terms.len() as i32)
        });
        found.extend(rests.filter_map(|it| it.to_sum(rules)));
    }
    found.order_by_cached_key(|sum| (sum.terms.len(), sum.terms.clone()));
    found.dedup();
    found.retain(|sum| !stated().any(|it| (&it.terms, it.total) == (&sum.terms, sum.total)));
    found.truncate(MOST_SUMS);
    found
}

/// The sum of an area, less some of the puzzle's own sums.
#[derive(Clone)]
struct Remainder {
    weights: ByCell<i32>,
    total: i64,
    is_whole: bool,
}

impl Remainder {
    fn of(area: CellSet, rules: &Rules) -> Self {
        let mut weights = ByCell::filled(0);
        area.iter().for_each(|cell| weights[cell] = 1);
        let houses = (area.len() / rules.size().get()) as i64;
        Self { weights, total: houses * i64::from(rules.size().house_total()), is_whole: true }
    }

    /// `is_wanted` is told by how much a sum would lighten the weights.
    fn less(&self, sums: &[&Sum], is_wanted: impl Fn(i32, &Sum) -> bool) -> Self {
        let mut rest = self.clone();
        for (sum, sign) in sums.iter().flat_map(|sum| [(sum, 1), (sum, -1)]) {
            let gain = |&(cell, weight): &(Cell, i32)| {
                rest.weights[cell].abs() - (rest.weights[cell] - sign * weight).abs()
            };
            if is_wanted(sum.terms.iter().map(gain).sum(), sum) {
                sum.terms.iter().for_each(|&(cell, weight)| rest.weights[cell] -= sign * weight);
                rest.total -= i64::from(sign) * i64::from(sum.total);
                rest.is_whole = false;
            }
        }
        rest
    }

    fn to_sum(&self, rules: &Rules) -> Option<Sum> {
        let terms = rules.cells().iter().map(|cell| (cell, self.weights[cell]));
        let mut terms: Vec<_> = terms.filter(|term| term.1 != 0).take(MOST_CELLS + 1).collect();
        // No cells that must make something are how cages that do not add up show themselves.
        if terms.len() > MOST_CELLS || self.is_whole || (terms.is_empty() && self.total == 0) {
            return None;
        }
        let sign = terms.first().map_or(1, |term| term.1.signum());
        terms.iter_mut().for_each(|term| term.1 *= sign);
        Some(Sum { terms, total: i32::try_from(self.total).ok()? * sign, is_cage: false })
    }
}
