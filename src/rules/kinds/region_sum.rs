//! Region sum lines: the walls between regions cut a line into stretches with the same total.

use std::ops::RangeInclusive;

use super::bounds::{could_share, keep, least, most, pool, up_to};
use super::lines;
use super::slack::tenths_for_adding;
use crate::board::{Cell, CellSet, DigitSet, House, Notes, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Constraint, Declaration, End, Impossible, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::arithmetic::expression;
use crate::text::{Language, say};

/// A clue is a path. Coming back into a region starts another stretch.
pub(super) struct RegionSum;

impl Rule for RegionSum {
    fn id(&self) -> &'static str {
        "region-sum"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        let Some(stretches) = Stretches::of(cells, board.regions()) else {
            let size = board.size();
            return board
                .flaw(move |clue, language| say!(language, rules::needs_boxes, clue, size));
        };
        let Some(shortest) = stretches.0.iter().min_by_key(|cells| cells.len()) else { return };
        // Sums say it all, and can be set against houses. The constraint sees every stretch at once.
        for other in stretches.0.iter().filter(|&other| other != shortest) {
            let less = shortest.iter().map(|&cell| (cell, -1));
            board.add_up(other.iter().map(|&cell| (cell, 1)).chain(less), 0);
        }
        if stretches.0.len() > 1 {
            board.constrain(stretches);
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Band, Hue::Blue, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (position, open) = (play.position, play.position.possibilities());
        let Some(line) = Stretches::of(play.clue.cells(), position.rules().regions()) else {
            return;
        };
        let Some(totals) = Some(&line).filter(|it| it.0.len() > 1).and_then(|it| it.totals(&open))
        else {
            return;
        };
        let made: Vec<_> =
            totals.range.clone().filter(|&it| totals.bits & totals.bit(it) != 0).collect();
        let sets = line.0.iter().map(|cells| cells.iter().copied().collect::<CellSet>());
        let reach = |cells: &CellSet, end| position.extremes(*cells, end).sum::<i32>();
        let lowest = sets.clone().max_by_key(|it| reach(it, End::Least));
        let highest = sets.clone().min_by_key(|it| reach(it, End::Most));
        let Some((lowest, highest)) = lowest.zip(highest) else { return };
        let (low, high) = (reach(&lowest, End::Least), reach(&highest, End::Most));
        let is_by_range = made.iter().copied().eq(low..=high);
        for (cells, set) in
            line.0.iter().zip(sets).filter(|it| it.1.intersects(position.empty_cells()))
        {
            let (mut usable, mut needed) = (DigitSet::EMPTY, position.rules().digits());
            fillings(&open, cells, &totals.range, &mut |digits, total| {
                if made.contains(&total) {
                    (usable, needed) = (usable | digits, needed & digits);
                }
            });
            let made = made.clone();
            let sum = move |clue: &Clue, language: Language| {
                let [floor, ceiling] = [lowest, highest].map(added);
                let totals = match made[..] {
                    [_, _, ..] if is_by_range => {
                        say!(language, region_sum::range, floor, low, ceiling, high)
                    }
                    _ => say!(language, region_sum::totals, totals = language.or(&made)),
                };
                language.paragraph([
                    say!(language, region_sum::equal, clue = clue.name(language)),
                    totals,
                ])
            };
            let (tenths, why) =
                (tenths_for_adding(set, position) + if is_by_range { 0 } else { 4 }, sum.clone());
            let is_news = play.keep_in(
                Argument::new("equal-sums", tenths, set),
                (set, usable),
                move |clue, language| {
                    let uses = say!(
                        language,
                        region_sum::uses,
                        cells = added(set),
                        digits = language.or(usable)
                    );
                    language.paragraph([why(clue, language), uses])
                },
            );
            for digit in needed.iter().filter(|_| !is_news && cells.len() > 1) {
                let why = sum.clone();
                play.must_hold(tenths + 4, (digit, set), move |clue, language| {
                    language.paragraph([
                        why(clue, language),
                        say!(language, region_sum::needs, cells = added(set), digit),
                    ])
                });
            }
        }
    }
}

/// Each lies in one region, so its digits differ.
#[derive(Debug)]
struct Stretches(Vec<Vec<Cell>>);

/// The totals that can be made, as bits from the lowest of `range`. Different digits for so many
/// cells make at most 65 totals.
struct Totals {
    range: RangeInclusive<i32>,
    bits: u128,
}

impl Totals {
    fn bit(&self, total: i32) -> u128 {
        1 << (total - self.range.start())
    }
}

impl Stretches {
    /// There are none if a cell is in no region.
    fn of(path: &[Cell], regions: &[House]) -> Option<Self> {
        let region = |cell| regions.iter().position(|region| region.contains(cell));
        path.iter().try_for_each(|&cell| region(cell).map(drop))?;
        let runs = path.chunk_by(|&one, &other| region(one) == region(other));
        let mut sets: Vec<CellSet> = runs.map(|run| run.iter().copied().collect()).collect();
        // A loop ends in the stretch that it began in.
        if path.first() == path.last() && sets.len() > 1 {
            let last = sets.pop()?;
            sets[0] |= last;
        }
        Some(Self(sets.into_iter().map(|cells| cells.iter().collect()).collect()))
    }

    /// The totals that every stretch can make.
    fn totals(&self, open: &Notes) -> Option<Totals> {
        let bounds = self.0.iter().map(|cells| bounds(pool(open, cells), cells.len()));
        let (low, high) = bounds.reduce(|a, b| (a.0.max(b.0), a.1.min(b.1)))?;
        let mut totals = Totals { range: low..=high, bits: u128::MAX };
        for cells in &self.0 {
            let mut made = 0;
            fillings(open, cells, &totals.range, &mut |_, total| made |= totals.bit(total));
            totals.bits &= made;
        }
        (totals.bits != 0).then_some(totals)
    }
}

/// The least and the most that `count` different ones of `digits` add up to. If there are too
/// few, the least is the greater.
fn bounds(digits: DigitSet, count: usize) -> (i32, i32) {
    let (mut lows, mut highs, mut sums) = (digits, digits, (0, 0));
    for _ in 0..count {
        sums = (sums.0 + least(lows), sums.1 + most(highs));
        (lows, highs) = (lows - up_to(least(lows)), highs & up_to(most(highs) - 1));
    }
    if digits.len() < count { (1, 0) } else { sums }
}

/// Visits each set of digits that `cells` could hold, with its total, if that is in `range`.
fn fillings(
    open: &Notes,
    cells: &[Cell],
    range: &RangeInclusive<i32>,
    visit: &mut impl FnMut(DigitSet, i32),
) {
    fn extend(
        (chosen, total): (DigitSet, i32),
        (left, count): (DigitSet, usize),
        range: &RangeInclusive<i32>,
        visit: &mut impl FnMut(DigitSet, i32),
    ) {
        let (low, high) = bounds(left, count);
        if low > high || total + low > *range.end() || total + high < *range.start() {
            return;
        }
        let Some(next) = left.first().filter(|_| count > 0) else { return visit(chosen, total) };
        let rest = left.without(next);
        extend((chosen.with(next), total + least(left)), (rest, count - 1), range, visit);
        extend((chosen, total), (rest, count), range, visit);
    }
    let settled: DigitSet = cells.iter().filter_map(|&cell| open[cell].sole()).collect();
    let rest = (pool(open, cells) - settled, cells.len() - settled.len());
    extend((settled, settled.total().into()), rest, range, &mut |digits, total| {
        if could_share(open, cells, digits) {
            visit(digits, total);
        }
    });
}

impl Constraint for Stretches {
    fn cells(&self) -> CellSet {
        self.0.iter().flatten().copied().collect()
    }

    fn is_implied(&self) -> bool {
        true
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let totals = self.totals(open).ok_or(Impossible)?;
        for cells in &self.0 {
            let mut usable = DigitSet::EMPTY;
            fillings(open, cells, &totals.range, &mut |digits, total| {
                if totals.bits & totals.bit(total) != 0 {
                    usable |= digits;
                }
            });
            cells.iter().try_for_each(|&cell| keep(open, cell, usable))?;
        }
        Ok(())
    }
}

/// "r1c1 + r1c2"
fn added(cells: CellSet) -> String {
    expression(cells.iter().map(|cell| (cell, 1)))
}
