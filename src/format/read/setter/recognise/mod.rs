//! Reading a drawing as rules.
//!
//! The look of a mark says what it may mean, the prose says which meanings are in use, and the
//! file's solution says which of those it can have. Marks that look alike mean the same, so they
//! are taken all together or not at all. Nothing here is trusted until the solver agrees.

mod arrows;
mod cages;
pub(super) mod invented;
mod lines;
mod marks;
mod networks;
mod outside;
mod prose;
mod sketch;
mod spots;
mod tone;

use crate::board::{CellSet, Grid, Size};
use crate::format::setting::{Reading, Standing};
use crate::rules::kinds::Windoku;
use crate::rules::{Clue, Rules};
use crate::scene::Shape;
use prose::Prose;
use sketch::Sketch;

/// A drawing with more shapes than this is a picture.
const MOST_SHAPES: usize = 1500;

/// What the rules may be, given those that are `certain`. The solution obeys every reading.
pub(super) fn readings(
    certain: &Rules,
    shapes: &[Shape],
    prose: &str,
    solution: &Grid,
) -> Vec<Reading> {
    if shapes.len() > MOST_SHAPES || invented::is_riddle(prose) {
        return Vec::new();
    }
    let mut sketch = Sketch::new(certain, shapes, Prose::new(prose), solution);
    let mut readings: Vec<Reading> = Vec::new();
    let mut offer = |sketch: &mut Sketch<'_>, is_lenient| {
        for id in sketch.prose.whole_board_rules(is_lenient) {
            sketch.take_everywhere(id);
        }
        let rules = rules_of(certain.size(), sketch.rules.clues().to_vec());
        if readings.iter().all(|earlier| earlier.rules != rules) {
            let (standing, drawing) = (Standing::Recognised, sketch.rest());
            readings.push(Reading { rules, standing, drawing });
        }
    };
    cages::read(&mut sketch);
    read_marks(&mut sketch);
    offer(&mut sketch, false);
    // A solution all but never obeys a rule of the whole board by chance. Still, one that the
    // prose only hints at is added only if the puzzle needs it.
    offer(&mut sketch, true);
    sketch.look_past_prose();
    read_marks(&mut sketch);
    lines::read_again(&mut sketch);
    offer(&mut sketch, true);
    readings
}

/// Each takes its marks before a later one could mistake them: a bulb for an odd cell.
fn read_marks(sketch: &mut Sketch<'_>) {
    outside::read(sketch);
    arrows::read(sketch);
    lines::read(sketch);
    spots::read(sketch);
}

/// The rules of these clues, among which extra regions in the places of Windoku's are that.
pub(super) fn rules_of(size: Size, mut clues: Vec<Clue>) -> Rules {
    let is_at = |clue: &Clue, cells: &CellSet| {
        clue.rule().id() == "extra-region" && clue.cell_set() == *cells
    };
    let windows = Windoku::windows(size);
    if !windows.is_empty()
        && windows.iter().all(|cells| clues.iter().any(|clue| is_at(clue, cells)))
    {
        clues.retain(|clue| !windows.iter().any(|cells| is_at(clue, cells)));
        clues.push(Clue::bare(&Windoku));
    }
    Rules::new(size, clues)
}
