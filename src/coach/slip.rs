//! Mistakes on the board, which a hint points out before it teaches anything.

use crate::board::{Candidate, CellSet};
use crate::game::{Cause, Edit, Game, NoteKind};
use crate::logic::{Marks, Role, Slide};
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// Entries that differ from the solution, and how many moves a rewind would take back.
    /// There is no rewinding a mistake that the game was opened with.
    Entries { cells: CellSet, rewind: Option<usize> },
    /// True digits that the player struck from the notes.
    Struck(Vec<Candidate>),
}

impl Slip {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (cells, struck) = (game.wrong_entries(), game.wrongly_struck());
        if cells.is_empty() {
            (!struck.is_empty()).then_some(Self::Struck(struck))
        } else {
            Some(Self::Entries { cells, rewind: game.moves_since_mistake() })
        }
    }

    pub(crate) fn title(&self, language: Language) -> String {
        match self {
            Self::Entries { .. } => say!(language, slip::mistake),
            Self::Struck(_) => say!(language, slip::missing_note),
        }
    }

    pub(crate) fn slide(&self, language: Language) -> Slide {
        let (cells, problem, offer) = match self {
            Self::Entries { cells, rewind } => (
                *cells,
                say!(
                    language,
                    slip::wrong,
                    count = cells.len(),
                    cells = language.some_cells(*cells)
                ),
                rewind.map(|count| say!(language, slip::rewind, count)).unwrap_or_default(),
            ),
            Self::Struck(struck) => {
                let cells: CellSet = struck.iter().map(|truth| truth.cell).collect();
                (
                    cells,
                    say!(language, slip::struck, cells = language.some_cells(cells)),
                    String::new(),
                )
            }
        };
        Slide {
            text: language.paragraph([problem, offer]),
            marks: Marks::default().cells(cells, Role::Removed),
        }
    }

    /// Rewinds if that can be done, else mends the board where it stands.
    pub(crate) fn undo(&self, game: &mut Game) {
        if !game.rewind() {
            self.mend(game);
        }
    }

    /// Erases the wrong entries, or notes the true digits again.
    pub(crate) fn mend(&self, game: &mut Game) {
        let edits = match self {
            Self::Entries { cells, .. } => cells.iter().map(Edit::Erase).collect(),
            Self::Struck(struck) => {
                struck.iter().map(|&at| Edit::Write(NoteKind::Centre, at)).collect()
            }
        };
        game.play(Cause::Hint, edits);
    }
}
