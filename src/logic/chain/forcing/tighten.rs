//! What a player reads off a sum or a constraint that it does not know by itself: which of its
//! cells see each other, and which cells outside see them.

use crate::board::{Cell, CellSet, Digit, DigitSet, Notes};
use crate::rules::{End, Impossible, Rules, Sum};

/// With no more cells than this unsettled, a player goes through the ways to fill a sum.
const MOST_TRIED: usize = 3;

/// Narrows by the `n`th of the sums and constraints. It may empty a cell outside them.
pub(super) fn narrow(n: usize, rules: &Rules, open: &mut Notes) -> Result<(), Impossible> {
    let (constraint, cells) = (rules.constraint(n).0, rules.constraint_cells()[n]);
    constraint.narrow(open)?;
    let unsettled: CellSet = cells.iter().filter(|&cell| open[cell].sole().is_none()).collect();
    if unsettled.is_empty() {
        return Ok(());
    }
    match rules.sums().get(n) {
        Some((sum, _)) if unsettled.len() <= MOST_TRIED => by_trying(sum, unsettled, rules, open)?,
        Some((sum, _)) if !sum.is_cage => by_range(sum, rules, open)?,
        _ => {}
    }
    for digit in constraint.required(open) {
        let places: CellSet = cells.iter().filter(|&cell| open[cell].contains(digit)).collect();
        match places.sole() {
            Some(cell) => open[cell] = DigitSet::of(digit),
            None if places.is_empty() => return Err(Impossible),
            None => {
                (rules.common_peers(places) - cells).iter().for_each(|it| open[it].remove(digit))
            }
        }
    }
    Ok(())
}

fn worth(digit: Digit, weight: i32) -> i32 {
    weight * i32::from(digit.get())
}

fn keep(open: &mut Notes, cell: Cell, left: DigitSet) -> Result<(), Impossible> {
    left.first().ok_or(Impossible)?;
    open[cell] = left;
    Ok(())
}

fn by_trying(
    sum: &Sum,
    unsettled: CellSet,
    rules: &Rules,
    open: &mut Notes,
) -> Result<(), Impossible> {
    type Digits = [DigitSet; MOST_TRIED];

    /// Adds to `used` each way for the last of `terms` to make `left`, after the earlier ones.
    fn fill(terms: &[(Cell, i32)], left: i32, mut way: Digits, used: &mut Digits, rules: &Rules) {
        let Some((&(cell, weight), rest)) = terms.split_last() else {
            return used
                .iter_mut()
                .zip(way)
                .filter(|_| left == 0)
                .for_each(|(used, own)| *used |= own);
        };
        let before = way;
        for digit in
            before[rest.len()].iter().filter(|&it| !rest.is_empty() || worth(it, weight) == left)
        {
            way[rest.len()] = DigitSet::of(digit);
            for (n, &(other, _)) in rest.iter().enumerate() {
                way[n] = if rules.sees(cell, other) { before[n].without(digit) } else { before[n] };
            }
            fill(rest, left - worth(digit, weight), way, used, rules);
        }
    }

    let (mut terms, mut count, mut left) = ([(Cell::FIRST, 0); MOST_TRIED], 0, sum.total);
    for &(cell, weight) in &sum.terms {
        match open[cell].sole().filter(|_| !unsettled.contains(cell)) {
            Some(digit) => left -= worth(digit, weight),
            None => (terms[count], count) = ((cell, weight), count + 1),
        }
    }
    let mut used = Digits::default();
    fill(&terms[..count], left, terms.map(|term| open[term.0]), &mut used, rules);
    terms[..count].iter().zip(used).try_for_each(|(term, digits)| keep(open, term.0, digits))
}

/// Cells that see each other cannot all take the same extreme.
fn by_range(sum: &Sum, rules: &Rules, open: &mut Notes) -> Result<(), Impossible> {
    let (mut groups, mut grouped) = (Vec::new(), CellSet::EMPTY);
    for &(_, weight) in &sum.terms {
        let alike: CellSet = sum.terms.iter().filter(|it| it.1 == weight).map(|it| it.0).collect();
        groups.extend(rules.peer_groups(alike - grouped).map(|cells| (cells, weight)));
        grouped |= alike;
    }
    let before = *open;
    let reach = |cells: CellSet, weight: i32| {
        let [one, other] = End::BOTH
            .map(|end| weight * end.extremes(&mut cells.iter().map(|it| before[it])).sum::<i32>());
        (one.min(other), one.max(other))
    };
    let reaches: Vec<_> = groups.iter().map(|&(cells, weight)| reach(cells, weight)).collect();
    let (least, most) = reaches.iter().fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
    for (&(cells, weight), own) in groups.iter().zip(reaches) {
        for cell in cells {
            let rest = reach(cells.without(cell), weight);
            let share = sum.total - (most - own.1 + rest.1)..=sum.total - (least - own.0 + rest.0);
            keep(
                open,
                cell,
                before[cell].iter().filter(|&it| share.contains(&worth(it, weight))).collect(),
            )?;
        }
    }
    Ok(())
}
