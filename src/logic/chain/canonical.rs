//! One form for all the shuffles of a puzzle.
//!
//! The length of a dynamic chain depends on the order in which cells and digits are tried.
//! Rating this form instead of the puzzle as given makes that order the same for every shuffle.

use crate::board::{Cell, Digit, Grid, Size};
use crate::order::Order as _;
use crate::puzzle::Puzzle;

/// Nine rows or columns in a new order.
type Order = [usize; 9];

const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A classic puzzle rearranged and relabelled in a way that does not depend on how it was before.
///
/// Of the arrangements with the fewest givens in the top rows, it is the one whose solution
/// reads lowest.
pub(in crate::logic) fn canonical(puzzle: &Puzzle) -> Puzzle {
    let views = [View::new(puzzle, Cell::at), View::new(puzzle, |y, x| Cell::at(x, y))];
    let tops = views.iter().flat_map(|view| {
        (0..3).flat_map(move |band| ORDERS_OF_THREE.map(|top| (view, top.map(|y| band * 3 + y))))
    });
    let givens = |(view, top): (&View, [usize; 3])| top.map(|y| view.givens_in_row(y));
    let fewest = tops.clone().map(givens).min();

    let mut lowest = [u8::MAX; 9];
    let mut tied = Vec::new();
    for (view, top) in tops.filter(|&top| Some(givens(top)) == fewest) {
        for columns in column_orders() {
            let second_row = view.row(top[1], &columns, &view.labels(top[0], &columns));
            if second_row < lowest {
                lowest = second_row;
                tied.clear();
            }
            if second_row == lowest {
                tied.push((view, top, columns));
            }
        }
    }
    let forms = tied.into_iter().map(|(view, top, columns)| view.arranged(top, &columns));
    let form = |(solution, givens)| Puzzle::proven(puzzle.rules().clone(), givens, solution);
    forms.min().map_or_else(|| puzzle.clone(), form)
}

fn column_orders() -> impl Iterator<Item = Order> {
    (0..6 * 6 * 6 * 6).map(|n| {
        let order = |place: usize| ORDERS_OF_THREE[n / place % 6];
        let (stacks, within) = (order(216), [order(36), order(6), order(1)]);
        crate::array::from_fn(|x| stacks[x / 3] * 3 + within[x / 3][x % 3])
    })
}

/// A puzzle by rows, transposed or not.
struct View {
    solution: [[u8; 9]; 9],
    given: [[bool; 9]; 9],
}

impl View {
    fn new(puzzle: &Puzzle, at: fn(usize, usize) -> Cell) -> Self {
        let rows = |grid: &Grid| -> [[u8; 9]; 9] {
            crate::array::from_fn(|y| {
                crate::array::from_fn(|x| grid.get(at(y, x)).map_or(0, Digit::get))
            })
        };
        let given = rows(puzzle.givens()).map(|row| row.map(|value| value != 0));
        Self { solution: rows(puzzle.solution()), given }
    }

    fn givens_in_row(&self, y: usize) -> usize {
        self.given[y].iter().filter(|&&given| given).count()
    }

    /// What each digit becomes if row `y` is to read 1 to 9.
    fn labels(&self, y: usize, columns: &Order) -> [u8; 10] {
        let mut labels = [0; 10];
        for (label, &x) in (1..).zip(columns) {
            labels[usize::from(self.solution[y][x])] = label;
        }
        labels
    }

    fn row(&self, y: usize, columns: &Order, labels: &[u8; 10]) -> [u8; 9] {
        crate::array::from_fn(|x| labels[usize::from(self.solution[y][columns[x]])])
    }

    /// The solution and the givens with `top` first, and the other rows lowest first.
    fn arranged(&self, top: [usize; 3], columns: &Order) -> (Grid, Grid) {
        let labels = self.labels(top[0], columns);
        let digits = |y: usize| self.row(y, columns, &labels);
        let mut rows: Vec<usize> = (0..9).filter(|y| !top.contains(y)).collect();
        rows.order_by_key(|&y| ((0..3).map(|n| digits(y / 3 * 3 + n)).min(), digits(y)));
        rows.splice(..0, top);
        let solution =
            Grid::from_fn(Size::NINE, |cell| Digit::of(digits(rows[cell.y()])[cell.x()]));
        let given = |cell: &Cell| self.given[rows[cell.y()]][columns[cell.x()]];
        (solution, solution.only(Size::NINE.cells().iter().filter(given).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shuffle;
    use crate::logic::chain::testing::random_puzzles;
    use crate::random::{Random, Seed};

    #[test]
    fn every_shuffle_of_a_puzzle_has_the_same_proper_form() {
        let mut random = Random::new(Seed(1));
        for puzzle in random_puzzles(1).take(10) {
            let form = canonical(&puzzle);
            assert_eq!(Puzzle::classic(*form.givens()), Ok(form.clone()));
            assert_eq!(form.givens().filled().len(), puzzle.givens().filled().len());
            for _ in 0..5 {
                let shuffled = Shuffle::any(&mut random).grid(puzzle.givens());
                assert_eq!(
                    Puzzle::classic(shuffled).map(|other| canonical(&other)),
                    Ok(form.clone())
                );
            }
        }
    }
}
