//! Arrows: the digits along an arrow add up to the number in its circle.

use super::bounds::{least, most, value};
use super::lines;
use super::slack::{reach, tenths_for_adding};
use crate::board::{Cell, Digit, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Declaration, End, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::arithmetic::worked;
use crate::text::say;

/// A clue is the cells of the bulb in reading order, then those of one shaft outwards. Its value
/// is how many are the bulb's: several are read as one decimal number.
pub(crate) struct Arrow;

/// No shaft adds up to a longer number.
const LONGEST_BULB: usize = 4;

impl Arrow {
    pub(crate) fn from_bulb(bulb: &[Cell], shaft: &[Cell]) -> Clue {
        Clue::new(&Self, [bulb, shaft].concat(), [bulb.len() as u16])
    }

    /// The bulb and the shaft.
    fn parts(clue: &Clue) -> Option<(&[Cell], &[Cell])> {
        let [count] = *clue.values() else { return None };
        let (bulb, shaft) = clue.cells().split_at_checked(count.into())?;
        ((1..=LONGEST_BULB).contains(&bulb.len()) && !shaft.is_empty()).then_some((bulb, shaft))
    }
}

impl Rule for Arrow {
    fn id(&self) -> &'static str {
        "arrow"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(_) = lines::path(clue, 1, board) else { return };
        let Some((bulb, shaft)) = Self::parts(clue) else { return board.malformed() };
        let number = bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10i32.pow(place)));
        board.add_up(number.chain(shaft.iter().map(|&cell| (cell, 1))), 0);
        if let ([circle], [only]) = (bulb, shaft) {
            board.imply(*circle, *only, |one, other| one == other);
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let Some((bulb, shaft)) = Self::parts(clue) else { return Vec::new() };
        let draw = |parts: &[&[Cell]], ringed| {
            lines::drawn(&parts.concat(), Stroke::Arrow { ringed }, Hue::Grey, size)
        };
        // The shaft leaves from the nearest cell of a pill, straight rather than aslant.
        let gap = |cell: &&Cell| cell.y().abs_diff(shaft[0].y()) + cell.x().abs_diff(shaft[0].x());
        let root = bulb.iter().rev().min_by_key(gap).copied().unwrap_or(bulb[0]);
        if bulb.ends_with(&[root]) {
            draw(&[bulb, shaft], bulb.len())
        } else if bulb.starts_with(&[root]) {
            draw(&[&bulb.iter().rev().copied().collect::<Vec<_>>(), shaft], bulb.len())
        } else {
            [draw(&[&[root], shaft], 0), draw(&[bulb], bulb.len())].concat()
        }
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (position, Some((bulb, path))) = (play.position, Self::parts(play.clue)) else {
            return;
        };
        let (all, shaft) = (play.clue.cell_set(), path.iter().copied().collect());
        if all.len() < play.clue.cells().len() || (all & position.empty_cells()).len() < 2 {
            return;
        }
        for end in End::BOTH {
            // The bulb comes closest to a low shaft at its most, and to a high one at its least.
            let farthest = |cell| match end {
                End::Least => most(position.can_be(cell)),
                End::Most => least(position.can_be(cell)),
            };
            let number =
                |of: &dyn Fn(Cell) -> i32| bulb.iter().fold(0, |number, &it| 10 * number + of(it));
            let terms = reach(shaft, end, position);
            let (total, limit, is_pill) =
                (terms.iter().sum::<i32>(), number(&farthest), bulb.len() > 1);
            let kept = bulb.iter().map(|&cell| {
                let fits = |&digit: &Digit| {
                    let own = number(&|it| if it == cell { value(digit) } else { farthest(it) });
                    if end == End::Least { own >= total } else { own <= total }
                };
                (cell, position.candidates(cell).iter().filter(fits).collect())
            });
            let bulb = move |language| match is_pill {
                true => say!(language, arrow::pill),
                false => say!(language, arrow::circle),
            };
            let argument = Argument::new("arrow-circle", tenths_for_adding(shaft, position), shaft);
            play.keep(argument, kept, move |clue, language| {
                let (clue, bulb, total) =
                    (clue.name(language), bulb(language), worked(terms.iter().copied()));
                match end {
                    End::Least => say!(language, arrow::shaft_at_least, clue, total, bulb),
                    End::Most => say!(language, arrow::shaft_at_most, clue, total, bulb),
                }
            });
            play.limit_by_slack((shaft, end), limit, move |clue, language| {
                let (clue, bulb) = (clue.name(language), bulb(language));
                match end {
                    End::Least => say!(language, arrow::bulb_at_most, clue, bulb, limit),
                    End::Most => say!(language, arrow::bulb_at_least, clue, bulb, limit),
                }
            });
        }
    }
}
