//! Why a sum took digits from a cell. The less an explanation rests on, the more a search learns.

use super::bounds::{Parking, lowest};
use super::{Equation, Group, MOST_EXACT, just, turned};
use crate::board::{Cell, DigitSet};
use crate::solve::general::reason::Past;
use crate::solve::general::variable::{ANY, Literal, is_single};

/// The digits that each term is taken to have, turned so that the lowest add the least.
type Supposed = [u16; MOST_EXACT];

impl Equation {
    /// As [`Past::explain`], unless nothing less than all of every cell will do.
    pub(in crate::solve::general) fn explain(
        &self,
        cell: Cell,
        taken: DigitSet,
        past: &Past,
        gone: &mut Vec<Literal>,
    ) -> Option<DigitSet> {
        let target = self.terms.iter().position(|term| term.cell == cell);
        let target = target.filter(|_| self.terms.len() <= MOST_EXACT)?;
        if self.terms.len() == 2 {
            return self.explain_by_partner(target, taken, past, gone);
        }
        let (start, mut covered) = (gone.len(), DigitSet::EMPTY);
        for is_negated in [false, true] {
            if !taken.is_subset(covered) {
                covered |= self.explain_by_bound(target, taken - covered, is_negated, past, gone);
            }
        }
        if taken.is_subset(covered) {
            return Some(covered);
        }
        gone.truncate(start);
        self.explain_by_partner(target, taken, past, gone)
    }

    /// Those of `taken` that would add too much, beside the lowest digits of the other terms.
    fn explain_by_bound(
        &self,
        target: usize,
        taken: DigitSet,
        is_negated: bool,
        past: &Past,
        gone: &mut Vec<Literal>,
    ) -> DigitSet {
        let is_turned = |n: usize| (self.terms[n].weight < 0) != is_negated;
        let at_root = |n: usize| turned(past.root[self.terms[n].cell].bits(), is_turned(n));
        let from_lowest = |digits: u16| (lowest(digits.into()) as u16).wrapping_neg();
        let mut supposed: Supposed = [0; _];
        for (n, term) in self.terms.iter().enumerate() {
            supposed[n] =
                at_root(n) & from_lowest(turned(past.open[term.cell].bits(), is_turned(n)));
        }
        let least = |group: &Group, supposed: &Supposed| {
            let each = &supposed[group.terms.clone()];
            let mut parking = Parking::new(each.iter().fold(0, |all, digits| all | digits));
            each.iter().for_each(|&digits| parking.park(digits));
            group.worth(parking.total, is_negated)
        };
        let total = if is_negated { -self.total } else { self.total };
        let Some(own) = self.groups.iter().find(|group| group.terms.contains(&target)) else {
            return DigitSet::EMPTY;
        };
        let others = self.groups.iter().filter(|group| group.terms != own.terms);
        let room = total - others.map(|group| least(group, &supposed)).sum::<i64>();
        let mut suspects = turned(taken.bits(), is_turned(target));
        let mut excess = loop {
            if suspects == 0 {
                return DigitSet::EMPTY;
            }
            supposed[target] = from_lowest(suspects);
            match least(own, &supposed) - room {
                ..=0 => suspects &= suspects - 1,
                excess => break excess,
            }
        };
        // While the sum is too large by more than one, a term can be allowed a lower digit.
        for group in &self.groups {
            for n in group.terms.clone().filter(|&n| n != target) {
                while excess > 1
                    && let Some(next) = (at_root(n) & !supposed[n]).checked_ilog2()
                {
                    let before = least(group, &supposed);
                    supposed[n] ^= 1 << next;
                    let fall = before - least(group, &supposed);
                    if fall >= excess {
                        supposed[n] ^= 1 << next;
                        break;
                    }
                    excess -= fall;
                }
                let below = turned(at_root(n) & !supposed[n], is_turned(n));
                gone.push(Literal::new(self.terms[n].cell, DigitSet::from_bits(below)));
            }
        }
        DigitSet::from_bits(turned(supposed[target], is_turned(target)))
    }

    /// All terms but one other are filled, and that one lacks the digits that would go with these.
    fn explain_by_partner(
        &self,
        target: usize,
        taken: DigitSet,
        past: &Past,
        gone: &mut Vec<Literal>,
    ) -> Option<DigitSet> {
        let others = || (0..self.terms.len()).filter(|&n| n != target);
        let partner = others().max_by_key(|&n| !is_single(past.open[self.terms[n].cell]))?;
        let filled = || others().filter(|&n| n != partner).map(|n| self.terms[n]);
        let mut rest = self.total;
        for term in filled() {
            rest -= i64::from(term.weight) * i64::from(past.open[term.cell].sole()?.get());
        }
        let [own, other] = [target, partner].map(|n| self.terms[n]);
        let (weight, differ) = (i64::from(other.weight), own.mates >> partner & 1 == 1);
        let mut suiting = DigitSet::EMPTY;
        for digit in taken {
            let left = rest - i64::from(own.weight) * i64::from(digit.get());
            let fit = DigitSet::from_bits(if left % weight == 0 { just(left / weight) } else { 0 });
            suiting |= if differ { fit.without(digit) } else { fit };
        }
        if suiting.intersects(past.open[other.cell]) {
            return None;
        }
        gone.push(Literal::new(other.cell, suiting));
        gone.extend(filled().map(|term| Literal::new(term.cell, ANY - past.open[term.cell])));
        Some(taken)
    }
}
