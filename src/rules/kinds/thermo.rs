//! Thermometers: digits rise from the bulb to the tip.

use super::bounds::{least, most, span, up_to, value};
use super::lines;
use crate::board::{Cell, CellSet, DigitSet, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Declaration, Rule, Rules};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::say;

/// A clue is a path from the bulb. Each branch is another clue.
pub(crate) struct Thermo;

impl Thermo {
    pub(crate) fn rising(cells: &[Cell]) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [])
    }
}

impl Rule for Thermo {
    fn id(&self) -> &'static str {
        "thermo"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        if cells.len() != clue.cell_set().len() {
            return board.malformed();
        }
        if lines::all_different(clue.cell_set(), board) {
            for (low, high, steps) in lines::spans(cells, cells.len()) {
                let rises = |low, high| value(high) - value(low) >= steps as i32;
                match steps {
                    1 => board.relate(low, high, rises),
                    _ => board.imply(low, high, rises),
                }
            }
        }
    }

    /// Without its bulb in sight, there is no telling which way it rises.
    fn glimpse(&self, clue: &Clue, lit: CellSet, _: &Rules) -> Vec<Clue> {
        let from_bulb =
            lines::stretches(clue, lit).next().filter(|it| clue.cells().starts_with(it));
        Vec::from_iter(from_bulb.map(Self::rising))
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Bulb, Hue::Grey, size)
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (position, cells) = (play.position, play.clue.cells());
        let open: Vec<_> = cells.iter().map(|&cell| position.can_be(cell)).collect();
        let (lows, highs) = (floors(&open, DigitSet::EMPTY), ceilings(&open, play.side()));
        let kept = (0..cells.len()).map(|n| (cells[n], span(lows[n], highs[n])));
        let kept: Vec<_> = kept.collect();
        let lifts = (0..cells.len()).any(|n| least(open[n]) < lows[n]);
        let caps = (0..cells.len()).any(|n| most(open[n]) > highs[n]);
        let argument = Argument::new("thermo-range", 13, play.clue.cell_set());
        let is_news = play.keep(argument, kept, move |clue, language| {
            let list =
                |values: &[i32]| Vec::from_iter(values.iter().map(i32::to_string)).join(" < ");
            let lifted = lifts.then(|| say!(language, thermo::floors, values = list(&lows)));
            let capped = caps.then(|| say!(language, thermo::ceilings, values = list(&highs)));
            let rises = say!(language, thermo::rises, clue = clue.name(language));
            language.paragraph([rises].into_iter().chain(lifted).chain(capped))
        });
        if is_news {
            return;
        }
        let side = play.side();
        let shared =
            open.iter().zip(&open[1..]).fold(DigitSet::EMPTY, |all, (&a, &b)| all | (a & b));
        for digit in
            shared.iter().filter(|&it| floors(&open, DigitSet::of(it)).last() > Some(&side))
        {
            play.must_hold(24, (digit, play.clue.cell_set()), move |clue, language| {
                say!(language, thermo::needs, clue = clue.name(language), digit)
            });
        }
    }
}

/// The least that each cell can be if none is `barred`: above every digit, once that fails.
fn floors(open: &[DigitSet], barred: DigitSet) -> Vec<i32> {
    let rise = |last: &mut i32, &own: &DigitSet| {
        *last = least(own - barred - up_to(*last));
        Some(*last)
    };
    open.iter().scan(0, rise).collect()
}

/// The most that each cell can be.
fn ceilings(open: &[DigitSet], side: i32) -> Vec<i32> {
    let fall = |last: &mut i32, &own: &DigitSet| {
        *last = most(own & up_to(*last - 1));
        Some(*last)
    };
    let mut highs: Vec<_> = open.iter().rev().scan(side + 1, fall).collect();
    highs.reverse();
    highs
}
