//! Sums that say more together than each does alone.
//!
//! ```text
//! O - a - a      Each shaft could be 1+2. But all five cells share a box, and make at least
//! O - b - b - b  1+2+3+4+5 = 15, so each circle is at least 6.
//! ```
//!
//! Adding two equations gives a third. It is worth having where their cells see each other, and
//! so cannot all take the same extreme, or where taking one from the other cancels cells. The
//! total of whole houses is such an equation too, which brings arrows under the rule of 45.

use std::collections::BTreeSet;

use super::innies::simplest;
use super::tally::{Source, Tally};
use crate::board::{ByCell, CellSet};
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};
use crate::order::Order as _;
use crate::rules::{End, Rules};

pub(in crate::logic) static SUMS_TOGETHER: Technique =
    Technique { id: "sums-together", rating: Rating::new(35), find: together };

pub(in crate::logic) static HOUSE_LESS_SUMS: Technique =
    Technique { id: "house-less-sums", rating: Rating::new(39), find: against_houses };

const MOST_SUMS: usize = 6;
const MOST_HOUSES: usize = 3;
/// With more cells left, or more to spare, a joined total hardly ever says anything.
const MOST_CELLS: usize = 7;
const MOST_SPARE: i32 = 8;
/// What each further sum, house or cell adds to a rating.
const FOR_EACH: u8 = 3;
const WORK_PER_TALLY: u64 = 400;

/// Where cages cover the board, innies and outies have said all of this already.
pub(in crate::logic) fn has_loose_sums(rules: &Rules) -> bool {
    let caged: usize =
        rules.sums().iter().filter(|it| it.0.is_cage).map(|it| it.0.terms.len()).sum();
    !rules.sums().is_empty()
        && (caged < rules.size().area() || rules.sums().iter().any(|it| !it.0.is_cage))
}

/// A tally on its way, with every cell's weight at hand.
#[derive(Clone)]
struct Equation {
    weights: ByCell<i32>,
    cells: CellSet,
    total: i32,
    sums: Vec<(usize, i32)>,
}

/// What is left of the sum at some place among those of the rules.
type Part = (usize, Tally);

impl Equation {
    fn of(cells: CellSet, total: i32) -> Self {
        let mut weights = ByCell::filled(0);
        cells.iter().for_each(|cell| weights[cell] = 1);
        Self { weights, cells, total, sums: Vec::new() }
    }

    fn plus(mut self, (index, tally): &Part, sign: i32) -> Self {
        for (cell, weight) in tally.terms() {
            self.weights[cell] += sign * weight;
            self.cells = if self.weights[cell] == 0 {
                self.cells.without(cell)
            } else {
                self.cells.with(cell)
            };
        }
        self.total += sign * tally.total;
        self.sums.push((*index, sign));
        self
    }

    fn has(&self, part: &Part) -> bool {
        self.sums.iter().any(|it| it.0 == part.0)
    }

    /// How many cells fewer it would have with `tally` times `sign` added.
    fn saving(&self, tally: &Tally, sign: i32) -> i32 {
        let each = tally.terms().map(|(cell, weight)| {
            i32::from(self.weights[cell] + sign * weight == 0) - i32::from(self.weights[cell] == 0)
        });
        each.sum()
    }

    /// It keeps its sign, so that its two ends stay what they are.
    fn tally(&self, area: Option<usize>) -> Tally {
        let weights =
            self.cells.iter().map(|cell| (cell, self.weights[cell])).filter(|it| it.1 != 1);
        let source = Source::Joint { area, sums: self.sums.clone() };
        Tally { cells: self.cells, weights: weights.collect(), total: self.total, source }
    }
}

/// How far the total of a tally is from one end of what its cells can make.
fn spare(tally: &Tally, end: End, position: &Position) -> i32 {
    let reach: i32 = tally.groups(position).iter().flat_map(|it| it.extremes(end, position)).sum();
    (tally.total - reach).abs()
}

fn parts(position: &Position) -> Vec<Part> {
    let all = 0..position.rules().sums().len();
    let open = all.filter(|_| has_loose_sums(position.rules()));
    open.filter_map(|index| Some((index, Tally::of_sum(index, position)?))).collect()
}

/// From each sum, takes in turn the neighbour that leaves the least to spare, for as long as one
/// takes away from what the two have to spare apart.
fn together(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let (parts, mut seen, mut found) = (parts(position), BTreeSet::new(), Vec::new());
    let spares: Vec<_> =
        parts.iter().map(|it| End::BOTH.map(|end| spare(&it.1, end, position))).collect();
    for (n, end) in (0..parts.len()).flat_map(|n| End::BOTH.map(|end| (n, end))) {
        let mut equation = Equation::of(CellSet::EMPTY, 0).plus(&parts[n], 1);
        let mut own = spares[n][end as usize];
        while equation.sums.len() < MOST_SUMS && own <= 2 * MOST_SPARE {
            let near = position.rules().seen_from(equation.cells) | equation.cells;
            let mut best: Option<(i32, Equation)> = None;
            for (part, spares) in parts.iter().zip(&spares).filter(|it| !equation.has(it.0)) {
                // Taking a sum away helps only if that cancels cells.
                for (sign, reached, end_there) in
                    [(1, near, end), (-1, equation.cells, end.opposite())]
                {
                    let theirs = spares[end_there as usize];
                    if (part.1.cells & reached).is_empty() || (theirs > 2 * MOST_SPARE && sign > 0)
                    {
                        continue;
                    }
                    search.spend(WORK_PER_TALLY)?;
                    let joined = equation.clone().plus(part, sign);
                    let left = spare(&joined.tally(None), end, position);
                    if left < own + theirs && best.as_ref().is_none_or(|it| left < it.0) {
                        best = Some((left, joined));
                    }
                }
            }
            let Some(best) = best else { break };
            (own, equation) = best;
            let members: BTreeSet<_> = equation.sums.iter().copied().collect();
            if !seen.insert((members, end as usize)) {
                break;
            }
            if own <= MOST_SPARE {
                let rating = SUMS_TOGETHER.rating.plus(FOR_EACH * (equation.sums.len() as u8 - 2));
                found.push((rating, equation.tally(None)));
            }
        }
    }
    offer(&SUMS_TOGETHER, found, position, search)
}

/// From the total of each small area, takes in turn the sum that leaves the fewest cells.
fn against_houses(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let (rules, mut parts, mut found) = (position.rules(), parts(position), Vec::new());
    let is_weighted = |index: usize| rules.sums()[index].0.terms.iter().any(|term| term.1 != 1);
    parts.reverse();
    let areas = rules.areas().iter().enumerate().take_while(|it| it.1.houses.len() <= MOST_HOUSES);
    for (index, area) in areas.filter(|_| !parts.is_empty()) {
        let placed = area.cells.iter().filter_map(|cell| position.grid().get(cell));
        let total = area.total(position) - placed.map(|digit| i32::from(digit.get())).sum::<i32>();
        let mut equation = Equation::of(area.cells & position.empty_cells(), total);
        while equation.sums.len() < MOST_SUMS * area.houses.len() {
            let near = parts
                .iter()
                .filter(|it| it.1.cells.intersects(equation.cells) && !equation.has(it));
            let choices = near
                .flat_map(|part| [-1, 1].map(|sign| (equation.saving(&part.1, sign), part, sign)));
            let Some((1.., part, sign)) = choices.max_by_key(|it| it.0) else { break };
            equation = equation.plus(part, sign);
            search.spend(WORK_PER_TALLY)?;
            // Innies and outies cover the plain sums that touch the area.
            let is_new = |it: &(usize, i32)| is_weighted(it.0) || it.1 > 0;
            let cells = equation.cells.len();
            if (1..=MOST_CELLS).contains(&cells) && equation.sums.iter().any(is_new) {
                let size = cells.saturating_sub(2) + area.houses.len() - 1;
                found.push((
                    HOUSE_LESS_SUMS.rating.plus(FOR_EACH * size as u8),
                    equation.tally(Some(index)),
                ));
            }
        }
    }
    offer(&HOUSE_LESS_SUMS, found, position, search)
}

fn offer(
    technique: &'static Technique,
    mut found: Vec<(Rating, Tally)>,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    found.order_by_key(|(rating, tally)| (*rating, tally.cells.len()));
    for (rating, tally) in found {
        if !search.is_worth(rating) {
            break;
        }
        let upright = Tally::left_of(tally.terms(), tally.total, tally.source.clone(), position);
        if let Some(step) = upright.and_then(|it| simplest(technique, &it, position)) {
            search.offer(step.rated(rating))?;
        }
        search.spend(5 * WORK_PER_TALLY)?;
    }
    Flow::Continue(())
}
