//! A plain search that branches on the cell, or the digit in a house, with the fewest choices.

use crate::board::{Candidate, Digit, Grid, House, Notes};

/// Calls `found` with each solution while it returns true.
pub(super) fn search(grid: &Grid, found: &mut dyn FnMut(&Grid) -> bool) -> bool {
    let notes = Notes::allowed_by(grid);
    let empty = !grid.filled();
    let Some(cell) = empty.iter().min_by_key(|&cell| notes[cell].len()) else {
        return found(grid);
    };
    let mut choices: Vec<_> = notes[cell].iter().map(|digit| Candidate::new(cell, digit)).collect();
    for (house, digit) in House::all().flat_map(|house| Digit::all().map(move |d| (house, d))) {
        if choices.len() < 2 {
            break;
        }
        let places = (house.cells() & empty).iter().filter(|&cell| notes[cell].contains(digit));
        if places.clone().count() < choices.len()
            && house.cells().iter().all(|cell| grid.get(cell) != Some(digit))
        {
            choices = places.map(|cell| Candidate::new(cell, digit)).collect();
        }
    }
    choices.iter().all(|choice| {
        let mut next = *grid;
        next.set(choice.cell, Some(choice.digit));
        search(&next, found)
    })
}
