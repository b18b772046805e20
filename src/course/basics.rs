//! The lessons that come before any technique. Their puzzles are easy ones, dealt on the spot.

use super::Demonstration;
use crate::board::{Candidate, Cell, Size};
use crate::coach::Found;
use crate::game::{Edit, Opening, Origin};
use crate::generate::Dealer;
use crate::generate::practice::Exercise;
use crate::logic::{Cancel, Level, Marks, Position, Role, Slide, Step};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basic {
    Rules,
    Keys,
    Notes,
    Killer,
    Jigsaw,
}

/// How many puzzles are dealt in search of a position that suits a lesson.
const TRIES: u64 = 20;

impl Basic {
    const ALL: [Self; 5] = [Self::Rules, Self::Keys, Self::Notes, Self::Killer, Self::Jigsaw];

    pub(super) fn id(self) -> &'static str {
        ["rules", "keys", "notes", "killer", "jigsaw"][self as usize]
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|basic| basic.id() == id)
    }

    /// The side of its board, its rule, and the technique that its questions need.
    fn setting(self) -> (usize, &'static str, &'static str) {
        match self {
            Self::Rules | Self::Keys => (4, "classic", "full-house"),
            Self::Notes => (9, "classic", "hidden-single"),
            Self::Killer => (6, "killer", "last-cell"),
            Self::Jigsaw => (6, "jigsaw", "hidden-single"),
        }
    }

    pub(super) fn technique_id(self) -> &'static str {
        self.setting().2
    }

    pub(super) fn puzzle(self, seed: Seed) -> Option<Puzzle> {
        let (side, rule, _) = self.setting();
        let dealer = Dealer::new(Size::new(side)?, [rule]).ok()?;
        let level = if self == Self::Notes { Level::Medium } else { Level::Easy };
        Some(dealer.deal(level, seed, &Cancel::default())?.0)
    }

    /// Whether a step shows what the lesson is about. In a Killer, that takes some arithmetic.
    pub(super) fn is_shown_by(self, step: &Step, position: &Position) -> bool {
        let is_given_away = |placed: &Candidate| {
            position
                .rules()
                .sums()
                .iter()
                .any(|(sum, _)| matches!(sum.terms[..], [(only, _)] if only == placed.cell))
        };
        step.technique() == self.technique_id() && !step.placements().iter().any(is_given_away)
    }

    /// The first chance for such a step as the hints go, with the notes left out.
    fn position(self, seed: Seed) -> Option<Exercise> {
        let cancel = Cancel::default();
        (0..TRIES).filter_map(|n| self.puzzle(seed.branch(n))).find_map(|puzzle| {
            let start = Position::new(&puzzle);
            let (position, step) = start.walk(&puzzle, &cancel).find(|(position, step)| {
                self.is_shown_by(step, position) && position.empty_cells().len() > 2
            })?;
            let position = Position::new(&puzzle).filled_to(position.grid());
            Some(Exercise { puzzle, position, step })
        })
    }

    pub(super) fn example(
        self,
        mut pages: Vec<Slide>,
        language: Language,
    ) -> Option<Demonstration> {
        let Exercise { position, step, .. } = self.position(Seed(0))?;
        match self {
            Self::Notes => {
                pages.push(candidates(cell_to_note(&position)?, &position, language));
                return Some(Demonstration { position, pages, step: None });
            }
            // After its first page, one for the row, the column and the box.
            Self::Rules => {
                for (page, house) in pages.iter_mut().skip(1).zip(position.houses_of(Cell::FIRST)) {
                    page.marks = Marks::default().houses([house], Role::Area);
                }
            }
            Self::Keys | Self::Killer | Self::Jigsaw => {}
        }
        Some(Demonstration::of(pages, Found { step, position }))
    }

    pub(super) fn exercise(self, origin: Origin, seed: Seed) -> Option<Opening> {
        let Exercise { puzzle, position, step } = self.position(seed)?;
        let mut opening = Opening::filled_to(puzzle, position.grid(), origin);
        if self == Self::Keys {
            // A digit that breaks a rule, to be found and put right.
            let cell = step.placements().first()?.cell;
            let clashing = (position.rules().digits() - position.candidates(cell)).first()?;
            opening.edits.push(Edit::Enter(Candidate::new(cell, clashing)));
        }
        Some(opening)
    }
}

/// One with enough candidates to be worth writing down, and few enough to find quickly.
pub(super) fn cell_to_note(position: &Position) -> Option<Cell> {
    position.with_candidates(3).first().or(position.with_candidates(2).first())
}

/// How the candidates of a cell are worked out.
pub(super) fn candidates(cell: Cell, position: &Position, language: Language) -> Slide {
    let (open, seen) = (position.candidates(cell), position.peers(cell) - position.empty_cells());
    let taken = language.and(position.rules().digits() - open);
    let marks = (Marks::default().houses(position.houses_of(cell), Role::Area))
        .cells(seen, Role::Base)
        .cells([cell], Role::Pivot)
        .candidates(open.iter().map(|digit| Candidate::new(cell, digit)), Role::Placed);
    Slide {
        text: say!(language, course::candidates, cell, taken, open = language.and(open)),
        marks,
    }
}
