//! Renban lines: a line holds a run of consecutive digits, in any order.

use super::bounds::{could_share, keep, least, most, pool, span, value};
use super::lines;
use crate::board::{Cell, CellSet, DigitSet, Notes, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Constraint, Declaration, Impossible, Rule, Words};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::{Language, say};

/// A clue is a path. A cell that it comes back to counts once.
pub(crate) struct Renban;

impl Renban {
    pub(crate) fn line(cells: &[Cell]) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [])
    }
}

impl Rule for Renban {
    fn id(&self) -> &'static str {
        "renban"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(_) = lines::path(clue, 0, board) else { return };
        if lines::all_different(clue.cell_set(), board) {
            let run = Run::of(clue);
            let length = run.0.len();
            for (one, other, _) in lines::spans(&run.0, length) {
                board.imply(one, other, |a, b| (value(a) - value(b)).abs() < length as i32);
            }
            board.constrain(run);
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Band, Hue::Purple, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (line, runs) = (play.clue.cell_set(), runs_left(play));
        let Some(needed) = runs.iter().copied().reduce(|a, b| a & b) else { return };
        let (usable, tenths) = (union(&runs), if runs.len() == 1 { 14 } else { 17 });
        if !play.keep_in(
            Argument::new("renban-run", tenths, line),
            (line, usable),
            one_of(runs.clone()),
        ) {
            for digit in needed {
                play.must_hold(tenths + 1, (digit, line), one_of(runs.clone()));
            }
        }
    }

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        let (position, line, runs) = (play.position, play.clue.cell_set(), runs_left(play));
        for digit in union(&runs).iter().filter(|&digit| runs.iter().any(|it| !it.contains(digit)))
        {
            let (inside, outside) = (position.places(digit) & line, position.places(digit) - line);
            let mut houses = inside.iter().flat_map(|cell| position.houses_of(cell));
            let Some(house) = houses.find(|it| !it.cells().intersects(outside)) else { continue };
            let left: Vec<_> = runs.iter().copied().filter(|it| it.contains(digit)).collect();
            let argument =
                Argument::new("renban-claim", 28, line).about(DigitSet::of(digit)).within(house);
            let (usable, so) = (union(&left), one_of(left));
            play.keep_in(argument, (line, usable), move |clue, language| {
                let claim = say!(language, renban::claimed, digit, house = language.house(house));
                language.paragraph([claim, so(clue, language)])
            });
        }
        for cell in position.common_peers(line) & position.empty_cells() {
            let own = position.candidates(cell);
            let left: Vec<_> = runs.iter().copied().filter(|&it| !own.is_subset(it)).collect();
            if !left.is_empty() && left.len() < runs.len() {
                let argument = Argument::new("renban-claim", 31, CellSet::of(cell)).about(own);
                let (usable, so) = (union(&left), one_of(left));
                play.keep_in(argument, (line, usable), move |clue, language| {
                    let spared = say!(language, renban::spares, cell, digits = language.and(own));
                    language.paragraph([spared, so(clue, language)])
                });
            }
        }
    }
}

#[derive(Debug)]
struct Run(Vec<Cell>);

impl Run {
    fn of(clue: &Clue) -> Self {
        Self(clue.cell_set().iter().collect())
    }

    /// The runs of digits that the line could still hold, lowest first.
    fn choices<'a>(&'a self, open: &'a Notes) -> impl Iterator<Item = DigitSet> + 'a {
        let (digits, reach) = (pool(open, &self.0), self.0.len() as i32 - 1);
        let runs = (least(digits)..=most(digits) - reach).map(move |low| span(low, low + reach));
        runs.filter(|&run| could_share(open, &self.0, run))
    }
}

impl Constraint for Run {
    fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    fn required(&self, open: &Notes) -> DigitSet {
        self.choices(open).reduce(|a, b| a & b).unwrap_or_default()
    }

    fn digit_sets(&self, digits: DigitSet) -> Option<Vec<DigitSet>> {
        let reach = self.0.len() as i32 - 1;
        Some((1..=most(digits) - reach).map(|low| span(low, low + reach)).collect())
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let runs = self.choices(open).map(|run| (run, run));
        let (usable, needed) = runs.reduce(|a, b| (a.0 | b.0, a.1 & b.1)).ok_or(Impossible)?;
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in &self.0 {
            (once, twice) = (once | open[cell], twice | (once & open[cell]));
        }
        // A digit that is in every run, and has one place on the line, goes there.
        self.0.iter().try_for_each(|&cell| match open[cell] & (needed - twice) {
            own if own.is_empty() => keep(open, cell, usable),
            own => keep(open, cell, DigitSet::of(own.sole().ok_or(Impossible)?)),
        })
    }
}

fn runs_left(play: &ClueInPlay<'_>) -> Vec<DigitSet> {
    let (run, mut open) = (Run::of(play.clue), Notes::EMPTY);
    run.0.iter().for_each(|&cell| open[cell] = play.position.can_be(cell));
    run.choices(&open).collect()
}

fn union(runs: &[DigitSet]) -> DigitSet {
    runs.iter().copied().fold(DigitSet::EMPTY, DigitSet::union)
}

/// "The run on the line can only be 2-5 or 3-6."
fn one_of(runs: Vec<DigitSet>) -> impl Words {
    move |clue: &Clue, language: Language| {
        let runs = language.or(runs.iter().map(|&run| format!("{}-{}", least(run), most(run))));
        say!(language, renban::runs, clue = clue.name(language), runs)
    }
}
