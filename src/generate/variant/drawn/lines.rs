//! Thermometers, arrows, renban lines and whispers, laid in symmetrical pairs.

use std::ops::RangeInclusive;

use super::walk::{DrawnLines, Walk};
use super::{Draft, value};
use crate::board::{Cell, Size};
use crate::random::Random;
use crate::rules::Clue;
use crate::rules::kinds::{Arrow, Renban, Thermo, Whisper};

/// After so many lines that no grid was found for, the grid stays as it is.
const MOST_MISFITS: usize = 10;

/// What the lines of one rule are like.
struct Style {
    lengths: RangeInclusive<usize>,
    /// How much of the board they should cover, when no other rule has clues.
    percent: usize,
    clue: fn(&[Cell], Size) -> Clue,
    /// Whether these digits could begin a line of this length, or make one if there are enough.
    begins: fn(&[usize], usize, Size) -> bool,
}

pub(in super::super) fn thermometers(draft: &mut Draft, random: &mut Random) {
    let side = draft.size().get();
    let style = Style {
        lengths: (side / 2).min(3)..=(side * 2 / 3).clamp(3, 8),
        percent: 70,
        clue: |path, _| Thermo::rising(path),
        begins: |digits, _, _| digits.is_sorted_by(|low, high| low < high),
    };
    style.lay(draft, random);
}

pub(in super::super) fn arrows(draft: &mut Draft, random: &mut Random) {
    let style = Style {
        lengths: 3..=(draft.size().get() / 2).clamp(3, 5),
        percent: 70,
        clue: |path, _| Arrow::from_bulb(&path[..1], &path[1..]),
        begins: |digits, length, _| match digits[1..].iter().sum::<usize>() {
            total if digits.len() == length => total == digits[0],
            total => total < digits[0],
        },
    };
    style.lay(draft, random);
}

pub(in super::super) fn renbans(draft: &mut Draft, random: &mut Random) {
    let side = draft.size().get();
    let style = Style {
        lengths: (side / 2).min(3)..=(side / 2 + 1).min(6),
        percent: 80,
        clue: |path, _| Renban::line(path),
        begins: |digits, length, _| {
            let Some((last, earlier)) = digits.split_last() else { return true };
            earlier.iter().all(|other| (1..length).contains(&last.abs_diff(*other)))
        },
    };
    style.lay(draft, random);
}

pub(in super::super) fn whispers(draft: &mut Draft, random: &mut Random) {
    let style = Style {
        lengths: 3..=(draft.size().get() - 1).min(9),
        percent: 70,
        clue: |path, size| Whisper::line(path, Whisper::german(size)),
        begins: |digits, _, size| {
            digits.windows(2).all(|two| two[0].abs_diff(two[1]) >= Whisper::german(size).into())
        },
    };
    style.lay(draft, random);
}

/// How a line and the solution come to agree.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// It is drawn freely with its partner, and then a solution is sought.
    Imposed,
    /// It and its partner are found in the solution.
    Paired,
    /// It is found in the solution, and has no partner.
    Lone,
}

impl Style {
    fn lay(&self, draft: &mut Draft, random: &mut Random) {
        let before = draft.lines.cells.len();
        let wanted = draft.share(draft.size().area() * self.percent / 100);
        let covers = |draft: &Draft, cells| draft.lines.cells.len() >= before + cells;
        let (shortest, longest) = (*self.lengths.start(), *self.lengths.end());

        // Long lines go first, while there is room for them on the board and among its grids.
        let (mut misfits, mut most) = (0, longest);
        while misfits < MOST_MISFITS && !covers(draft, wanted) {
            let length = (most - random.below(2)).max(shortest);
            let paths = self.paths(draft, length, Way::Imposed, random);
            let clues: Vec<_> = paths.iter().map(|it| (self.clue)(it, draft.size())).collect();
            if !paths.is_empty() && draft.impose(clues, random) {
                paths.iter().for_each(|path| draft.lines.add(path));
            } else {
                misfits += 1;
                most = (most - misfits % 2).max(shortest);
            }
        }

        // Some mixes of rules have too few grids to choose from. There, symmetry gives way.
        let mut clues = Vec::new();
        for way in [Way::Paired, Way::Lone] {
            if way == Way::Lone && covers(draft, wanted.div_ceil(2)) {
                break;
            }
            for length in self.lengths.clone().rev() {
                while !covers(draft, wanted)
                    && let paths @ [_, ..] = &self.paths(draft, length, way, random)[..]
                {
                    paths.iter().for_each(|path| draft.lines.add(path));
                    clues.extend(paths.iter().map(|path| (self.clue)(path, draft.size())));
                }
            }
        }
        draft.add(clues);
    }

    /// A new line, with its partner if it has one. None if there is no room.
    fn paths(&self, draft: &Draft, length: usize, way: Way, random: &mut Random) -> Vec<Vec<Cell>> {
        let size = draft.size();
        let partner = |path: &[Cell]| {
            let image: Vec<_> = path.iter().map(|&cell| draft.partner(cell)).collect();
            (way != Way::Lone && image != path).then_some(image)
        };
        let fits = |path: &[Cell]| {
            let digits = || path.iter().map(|&it| value(&draft.solution, it)).collect::<Vec<_>>();
            (way == Way::Imposed || (self.begins)(&digits(), length, size))
                && !draft.lines.meets(path)
        };
        let is_apart = |path: &[Cell], image: &[Cell]| {
            let mut lines = DrawnLines::default();
            lines.add(path);
            !lines.meets(image)
        };
        let allows = |path: &[Cell]| {
            fits(path) && partner(path).is_none_or(|it| fits(&it) && is_apart(path, &it))
        };
        let found =
            Walk { size, length, allows: &allows }.find(size.cells() - draft.lines.cells, random);
        found.into_iter().flat_map(|path| [partner(&path), Some(path)]).flatten().collect()
    }
}
