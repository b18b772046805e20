//! What the player means by a key, turned into moves. The full-screen and the line-by-line
//! game both play through here.

use std::time::Duration;

use super::{Aid, Cause, CheckMode, Colour, Edit, Event, Game, NoteKind, Origin};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::Step;
use crate::rules::Known;

/// The settings that change what a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aids {
    pub(crate) check: CheckMode,
    pub(crate) auto_notes: bool,
    pub(crate) clean_notes: bool,
    pub(crate) dead_end_warning: bool,
    pub(crate) last_singles: bool,
    pub(crate) mistake_limit: Option<usize>,
}

/// What came of entering a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entered {
    Done,
    /// Every cell asked for is a given.
    Given,
    /// The puzzle can no longer be finished, and the player asked to be warned.
    DeadEnd,
}

/// The most empty cells that count as the last singles.
const LAST_SINGLES: usize = 12;

impl Game {
    /// Brings the game into line with the settings, at its start and when they change.
    pub(crate) fn adopt(&mut self, aids: Aids) {
        self.record(Event::AutoNotes(aids.auto_notes));
        self.limit = aids.mistake_limit;
        let has_entries = self.grid().filled() != self.sheet.givens();
        if aids.check == CheckMode::Solution && has_entries {
            self.note_aid_once(Aid::LiveCheck);
        }
    }

    /// Enters a digit in each of `cells`, or takes it out if all of them hold it.
    pub(crate) fn enter(&mut self, cells: CellSet, digit: Digit, aids: Aids) -> Entered {
        let cells = cells - self.sheet.givens();
        if cells.is_empty() {
            return Entered::Given;
        }
        if cells.is_subset(self.grid().cells_of(digit)) {
            self.play(Cause::Player, cells.iter().map(Edit::Erase).collect());
            return Entered::Done;
        }
        if aids.check == CheckMode::Solution {
            self.note_aid_once(Aid::LiveCheck);
        }
        let was_sound = self.wrong_entries().is_empty();
        let placing = |cell| Edit::placing(Candidate::new(cell, digit), aids.clean_notes);
        self.play(Cause::Player, cells.iter().flat_map(placing).collect());
        self.count_mistakes(cells & self.flagged(aids.check));
        if aids.dead_end_warning && was_sound && !self.wrong_entries().is_empty() {
            self.note_aid(Aid::DeadEnd);
            return Entered::DeadEnd;
        }
        if aids.last_singles {
            self.fill_last_singles();
        }
        Entered::Done
    }

    /// Finishes the board if few cells are left and each in turn has only one candidate.
    fn fill_last_singles(&mut self) {
        let (mut grid, mut edits) = (*self.grid(), Vec::new());
        if grid.empty_cells().len() > LAST_SINGLES || self.rules().known() != Known::Whole {
            return;
        }
        loop {
            let allowed = self.rules().allowed(&grid);
            let single = |cell| Some(Candidate::new(cell, allowed[cell].sole()?));
            let Some(placed) = self.rules().cells().iter().find_map(single) else { break };
            grid.set(placed.cell, Some(placed.digit));
            edits.extend(Edit::placing(placed, true));
        }
        if grid == *self.puzzle.solution() {
            self.play(Cause::LastSingles, edits);
        }
    }

    /// Notes a digit in each empty one of `cells`, or strikes it if all of them have it.
    pub(crate) fn toggle_note(&mut self, kind: NoteKind, cells: CellSet, digit: Digit) -> bool {
        let notes = match kind {
            NoteKind::Centre => self.notes(),
            NoteKind::Corner => self.sheet.notes(kind),
        };
        let empty = (cells - self.grid().filled()).iter();
        let strike = empty.clone().all(|cell| notes[cell].contains(digit));
        let edit = if strike { Edit::Strike } else { Edit::Write };
        self.play(
            Cause::Player,
            empty.map(|cell| edit(kind, Candidate::new(cell, digit))).collect(),
        )
    }

    /// Removes a note that shows: the corner note if there is one, else the candidate.
    pub(crate) fn strike(&mut self, note: Candidate) -> bool {
        let is_corner = self.sheet.notes(NoteKind::Corner)[note.cell].contains(note.digit);
        let kind = if is_corner { NoteKind::Corner } else { NoteKind::Centre };
        self.play(Cause::Player, vec![Edit::Strike(kind, note)])
    }

    /// Removes the top layer of what is in `cells`: entries, else notes, else colours.
    pub(crate) fn clear(&mut self, cells: CellSet) -> bool {
        let empty = cells - self.grid().filled();
        self.play(Cause::Player, cells.iter().map(Edit::Erase).collect())
            || self.play(Cause::Player, empty.iter().map(Edit::Wipe).collect())
            || self.clear_colours(cells)
    }

    pub(crate) fn clear_colours(&mut self, cells: CellSet) -> bool {
        let edits = cells.iter().flat_map(|cell| {
            let candidates =
                self.rules().digits().iter().map(move |digit| Candidate::new(cell, digit));
            let coloured = candidates.filter(|&at| self.sheet.candidate_colour(at).is_some());
            coloured.map(|at| Edit::ColourCandidate(at, None)).chain([Edit::Colour(cell, None)])
        });
        self.play(Cause::Player, edits.collect())
    }

    /// Colours each of `cells`, or takes the colour off if all of them have it.
    pub(crate) fn toggle_colour(&mut self, cells: CellSet, colour: Colour) -> bool {
        let all_have_it = cells.iter().all(|cell| self.sheet.colour(cell) == Some(colour));
        let colour = (!all_have_it).then_some(colour);
        self.play(Cause::Player, cells.iter().map(|cell| Edit::Colour(cell, colour)).collect())
    }

    /// Gives a candidate in each empty one of `cells` the next colour, and after the last none.
    pub(crate) fn cycle_candidate_colour(&mut self, cells: CellSet, digit: Digit) -> bool {
        let candidates =
            (cells - self.grid().filled()).iter().map(|cell| Candidate::new(cell, digit));
        let now = candidates.clone().find_map(|at| self.sheet.candidate_colour(at));
        let next = Colour::ALL.get(now.map_or(0, |colour| colour as usize + 1)).copied();
        self.play(Cause::Player, candidates.map(|at| Edit::ColourCandidate(at, next)).collect())
    }

    /// Goes back to the givens or, in an exercise, to its position. The clock may start again,
    /// but the time already spent still counts at the finish.
    pub(crate) fn restart(&mut self, with_clock: bool) -> bool {
        let clock =
            with_clock.then(|| Edit::StartClock(Duration::from_secs(self.elapsed.as_secs())));
        let exercise =
            if matches!(self.origin, Origin::Practice(_)) { self.opening() } else { &[] };
        self.play(Cause::Player, [&[Edit::Restart], exercise, clock.as_slice()].concat())
    }

    /// Applies the step of a hint.
    pub(crate) fn take(&mut self, step: &Step, aids: Aids) -> bool {
        self.play(Cause::Hint, self.taking(step, aids))
    }

    /// What a step does to the board. A cell without notes that loses a candidate gets its
    /// notes, so that there is something to see.
    pub(crate) fn taking(&self, step: &Step, aids: Aids) -> Vec<Edit> {
        let notes = self.notes();
        let touched: CellSet = step.eliminations().iter().map(|gone| gone.cell).collect();
        let fills = touched.iter().filter(|&cell| notes[cell].is_empty()).map(Edit::Fill);
        let eliminations = step.eliminations().iter().copied().map(Edit::Accept);
        let placements =
            step.placements().iter().flat_map(|&placed| Edit::placing(placed, aids.clean_notes));
        fills.chain(eliminations).chain(placements).collect()
    }

    /// Writes the solution's digit in a cell that is not a given.
    pub(crate) fn reveal(&mut self, cell: Cell, aids: Aids) -> Option<Digit> {
        let digit =
            self.puzzle.solution().get(cell).filter(|_| !self.sheet.givens().contains(cell))?;
        self.note_aid(Aid::Reveal);
        self.play(
            Cause::Hint,
            Edit::placing(Candidate::new(cell, digit), aids.clean_notes).collect(),
        );
        Some(digit)
    }

    /// The edits that finish the board from here, replacing wrong entries.
    pub(crate) fn finishing(&self) -> Vec<Edit> {
        let missing = self.puzzle.solution().only(self.grid().differences(self.puzzle.solution()));
        let placements = missing.placed().flat_map(|placed| Edit::placing(placed, true));
        self.wrong_entries().iter().map(Edit::Erase).chain(placements).collect()
    }
}
