//! Cells whose total lies near the least or the most that they can make: an arrow's shaft, or a
//! little killer's diagonal. Players count how much there is to spare.

use super::bounds::{span, up_to};
use crate::board::{Cell, CellSet};
use crate::order::Order as _;
use crate::rules::{Argument, ClueInPlay, End, Position, Words};
use crate::text::arithmetic::worked;
use crate::text::{Language, say};

/// The terms of the least or the most that `cells` can make.
pub(super) fn reach(cells: CellSet, end: End, position: &Position) -> Vec<i32> {
    position.peer_groups(cells).flat_map(|group| position.extremes(group, end)).collect()
}

/// How hard it is to add up so many empty cells, in tenths.
pub(super) fn tenths_for_adding(cells: CellSet, position: &Position) -> u8 {
    [14, 14, 14, 17, 19].get((cells & position.empty_cells()).len()).copied().unwrap_or(23)
}

impl ClueInPlay<'_> {
    /// `cells` make no more than `limit`, as `why` says, and so are held near their least. Or,
    /// with the other `end`, they make no less.
    pub(super) fn limit_by_slack(
        &mut self,
        (cells, end): (CellSet, End),
        limit: i32,
        why: impl Words,
    ) {
        let (position, side) = (self.position, self.side());
        let groups: Vec<_> = position.peer_groups(cells).collect();
        let without = |cell| {
            groups.iter().flat_map(|it| position.extremes(it.without(cell), end)).sum::<i32>()
        };
        let allowed = move |bound| if end == End::Least { up_to(bound) } else { span(bound, side) };
        let mut bounds: Vec<(i32, Cell)> =
            (cells & position.empty_cells()).iter().map(|it| (limit - without(it), it)).collect();
        bounds.retain(|&(bound, cell)| !position.candidates(cell).is_subset(allowed(bound)));
        if bounds.is_empty() {
            return;
        }
        bounds.order();
        let kept: Vec<_> = bounds.iter().map(|&(bound, cell)| (cell, allowed(bound))).collect();
        let terms = reach(cells, end, position);
        let argument = Argument::new("to-spare", tenths_for_adding(cells, position), cells);
        self.keep(argument, kept, move |clue, language: Language| {
            let (total, spare) =
                (worked(terms.iter().copied()), (limit - terms.iter().sum::<i32>()).abs());
            let margin = match end {
                End::Least => say!(language, argue::spare, total, spare),
                End::Most => say!(language, argue::over, total, spare),
            };
            let each = bounds.chunk_by(|a, b| a.0 == b.0).map(|alike| {
                let (count, bound) = (alike.len(), alike[0].0);
                let cells = language.and(alike.iter().map(|it| it.1));
                match end {
                    End::Least => say!(language, sums::at_most, count, cells, bound),
                    End::Most => say!(language, sums::at_least, count, cells, bound),
                }
            });
            const MOST_TOLD: usize = 2;
            let more =
                (each.clone().count() > MOST_TOLD).then(|| say!(language, argue::and_the_rest));
            language.paragraph(
                [why(clue, language), margin].into_iter().chain(each.take(MOST_TOLD)).chain(more),
            )
        });
    }
}
