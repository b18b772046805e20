//! The commands that change the game, and what is said after them.

use super::command::Command;
use super::{Session, reading};
use crate::board::{Candidate, CellSet};
use crate::game::{Aid, Cause, Entered, Outcome};
use crate::text::say;

impl Session {
    pub(super) fn change(&mut self, command: Command) -> Vec<String> {
        let (game, language, aids) = (&mut self.game, self.language, self.aids);
        let either = |done: bool, yes: String, no: String| vec![if done { yes } else { no }];
        if let Some(lack) = game.lack_of_solution(language).filter(|_| command.needs_solution()) {
            return vec![lack];
        }
        match command {
            Command::Stop => return self.stop_proof(),
            Command::Enter(placed) => return self.enter(placed),
            Command::Note(kind, cell, digits) => {
                digits.iter().for_each(|digit| _ = game.toggle_note(kind, CellSet::of(cell), digit))
            }
            Command::Clear(cell) => _ = game.clear(CellSet::of(cell)),
            Command::Reveal(cell) => _ = game.reveal(cell, aids),
            Command::Undo => {
                return either(
                    game.undo(),
                    say!(language, plain::undone),
                    say!(language, play::nothing_to_undo),
                );
            }
            Command::Redo => {
                return either(
                    game.redo(),
                    say!(language, plain::redone),
                    say!(language, play::nothing_to_redo),
                );
            }
            Command::Edit(edit) => {
                return either(
                    game.play(Cause::Player, vec![edit]),
                    say!(language, plain::done),
                    say!(language, plain::no_change),
                );
            }
            Command::Restart { with_clock } => {
                let done = match with_clock {
                    true => say!(language, restart::all_counts),
                    false => say!(language, spoken::clock_runs_on),
                };
                let done = language.paragraph([say!(language, plain::done), done]);
                return either(game.restart(with_clock), done, say!(language, plain::no_change));
            }
            Command::Check => return vec![game.check_board(language).text],
            Command::Solve => return self.solve(),
            Command::Hint => return self.hint(),
            Command::Apply => return self.apply(),
            Command::Why(asked) => return self.why_not(asked),
            Command::Steps => return self.steps(),
            _ => {}
        }
        command.cell().map(|cell| reading::cell(&self.game, cell, language)).into_iter().collect()
    }

    fn enter(&mut self, placed: Candidate) -> Vec<String> {
        let (game, language) = (&mut self.game, self.language);
        let entered = game.enter(CellSet::of(placed.cell), placed.digit, self.aids);
        let mut said = vec![reading::cell(game, placed.cell, language)];
        match entered {
            Entered::Given => said.push(say!(language, play::is_given)),
            Entered::DeadEnd => said.push(say!(language, plain::dead_end)),
            Entered::Done if game.flagged(self.aids.check).contains(placed.cell) => {
                said.push(game.describe_flag(placed, language))
            }
            Entered::Done => {}
        }
        said
    }

    fn solve(&mut self) -> Vec<String> {
        let (language, wrong) = (self.language, self.game.wrong_entries());
        self.game.note_aid(Aid::Solver);
        self.game.play(Cause::Solver, self.game.finishing());
        let replaced = (!wrong.is_empty()).then(|| {
            say!(language, finish::replaced, count = wrong.len(), cells = language.and(wrong))
        });
        replaced.into_iter().chain(reading::board(&self.game, language)).collect()
    }

    pub(super) fn after_move(&mut self, was_solved: bool) {
        self.judge();
        let (game, language) = (&self.game, self.language);
        let title = match game.outcome().filter(|_| !was_solved) {
            Some(Outcome::Won) => say!(language, finish::solved),
            Some(Outcome::AutoSolved) => say!(language, finish::auto_solved),
            None if game.grid().is_full() && !was_solved => {
                return self.said.push(say!(language, plain::full_but_wrong));
            }
            None => return,
        };
        let finish = self.finish();
        self.said.extend([title].into_iter().chain(finish));
    }
}
