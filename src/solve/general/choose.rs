//! Where to guess: where the dead ends have been.
//!
//! A search that guesses far from a contradiction meets it again under every guess. So values
//! earn blame for the dead ends that they take part in, old blame fades, and the next guess is the
//! value with the most blame for each of its alternatives.

use super::board::Board;
use super::variable::{ByVariable, Literal, Variable, is_single};
use crate::board::{ByDigit, Digit, DigitSet};

/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.002;
/// What blame counts for, by the number of values that a variable has.
const WEIGHTS: [f32; Digit::COUNT + 1] = {
    let (mut weights, mut count) = ([0.0; _], 0);
    while count < weights.len() {
        weights[count] = 1.0 / (count as f32 + 2.0);
        count += 1;
    }
    weights
};
/// A digit with two places in a house is placed whichever way the guess goes.
const CORNERED: f32 = 1.2 * WEIGHTS[2];
/// The option of a choice narrows several cells.
const CHOICE: f32 = 1.5;

pub(super) struct Blame {
    /// For each variable that has any, its place in `of_values`. All the others share the first.
    places: ByVariable<u16>,
    of_values: Vec<Share>,
    /// What the next dead end is worth. Raising it is how the earlier ones fade.
    unit: f32,
}

#[derive(Clone, Copy)]
struct Share {
    each: ByDigit<f32>,
    most: f32,
}

impl Blame {
    pub(super) fn new() -> Self {
        let of_values = vec![Share { each: ByDigit::filled(1.0), most: 1.0 }];
        Self { places: ByVariable::filled(0), of_values, unit: 1.0 }
    }

    #[inline]
    pub(super) fn record(&mut self, variable: Variable, values: DigitSet) {
        if self.places[variable] == 0 {
            self.places[variable] = self.of_values.len() as u16;
            self.of_values.push(self.of_values[0]);
        }
        let share = &mut self.of_values[usize::from(self.places[variable])];
        for value in values {
            share.each[value] += self.unit;
            if share.each[value] > share.most {
                share.most = share.each[value];
            }
        }
    }

    pub(super) fn fade(&mut self) {
        self.unit *= GROWTH;
        if self.unit > 1e20 {
            let faded = |blame: f32| blame / self.unit + 1e-12;
            for Share { each, most } in &mut self.of_values {
                (*each, *most) = (ByDigit::from_fn(|value| faded(each[value])), faded(*most));
            }
            self.unit = 1.0;
        }
    }

    /// None if every cell has its digit.
    pub(super) fn worst(&self, board: &Board) -> Option<Literal> {
        let (open, mut worst, mut highest) = (&board.state.open, None, 0.0);
        let mut weigh = |variable: Variable, factor: f32| {
            let share = &self.of_values[usize::from(self.places[variable])];
            let weight = WEIGHTS[open[variable].len()] * factor;
            // Not even its most blamed value could win, which spares looking at its houses.
            if share.most * weight.max(CORNERED) <= highest {
                return;
            }
            let cornered = variable.cell().map_or(DigitSet::EMPTY, |cell| board.cornered_at(cell));
            for value in open[variable] {
                let score =
                    share.each[value] * if cornered.contains(value) { CORNERED } else { weight };
                if score > highest {
                    (worst, highest) = (Some(Literal::new(variable, DigitSet::of(value))), score);
                }
            }
        };
        board.state.unsettled.iter().for_each(|cell| weigh(cell.into(), 1.0));
        // A derived choice may be resting, and then nothing would hold it to its cells.
        let choices = (0..board.network.stated_choices).map(Variable::choice);
        choices.filter(|&it| !is_single(open[it])).for_each(|it| weigh(it, CHOICE));
        worst
    }
}
