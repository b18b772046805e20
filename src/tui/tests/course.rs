//! The course, and exercises.

use super::*;
use crate::board::Candidate;
use crate::coach::Found;
use crate::course::{Drill, Lesson};

pub(super) fn practising(id: &str) -> Player {
    let opening = Lesson::from_id(id).unwrap().exercise(Seed(1)).unwrap();
    Player::playing(Start::Game(Choice::Fresh(Box::new(opening))))
}

impl Player {
    /// Goes to a cell with the arrows, and presses its digit after `prefix`.
    fn write(&mut self, prefix: &str, Candidate { cell, digit }: Candidate) -> &mut Self {
        while self.session.app.model.cursor.y() != cell.y() {
            self.press("down");
        }
        while self.session.app.model.cursor.x() != cell.x() {
            self.press("right");
        }
        self.press(&format!("{prefix}{digit}"))
    }

    fn truth(&self, cell: Cell) -> Candidate {
        Candidate::new(cell, self.game().puzzle().solution().get(cell).unwrap())
    }

    /// The cell that the question names.
    fn asked(&self) -> Cell {
        let text = self.text();
        let mut words = text.split([' ', '\n']).filter_map(|word| word.strip_suffix(','));
        words.find_map(Cell::parse).unwrap_or_else(|| panic!("no question in\n{text}"))
    }

    pub(super) fn finish_puzzle(&mut self) -> &mut Self {
        for cell in self.game().grid().empty_cells() {
            self.write("", self.truth(cell));
        }
        self
    }

    pub(super) fn answer_exercise(&mut self) -> &mut Self {
        let drill = Drill::of(self.game(), &Default::default()).unwrap();
        if let Lesson::Technique(_) = drill.lesson {
            let step = drill.hint().unwrap().step;
            return match step.placements().first() {
                Some(&placed) => self.write("", placed),
                None => self.write("alt-", step.eliminations()[0]),
            };
        }
        let cell = drill.marks().cells[0].0;
        if drill.lesson.id() != "notes" {
            return self.write("", self.truth(cell));
        }
        for digit in self.game().position().candidates(cell) {
            self.write("alt-", Candidate::new(cell, digit));
        }
        self
    }
}

#[test]
fn someone_who_has_never_played_passes_the_first_lesson_and_comes_back_to_the_second() {
    let mut player = Player::playing(Start::Course(None));
    player.sees("First steps").press("enter").sees("Lesson: The rules");
    while !player.shows("Exercise 1 of 3") {
        player.press("enter");
    }
    for number in 1..=3 {
        let truth = player.truth(player.asked());
        player
            .sees(&format!("Exercise {number} of 3"))
            .write("", truth)
            .sees("Right!")
            .press("enter");
    }
    player.sees("Finish this puzzle").finish_puzzle();
    player.press("esc").sees("Lesson passed").press("enter").sees("Lesson: The keys");
    let mut player = player.relaunch(Start::Course(None));
    player.sees("Course: 1 of").sees("› The keys").press("esc S").sees("Course: 1 of");
}

#[test]
fn a_wrong_answer_is_explained_and_another_exercise_follows() {
    let mut player = practising("x-wing");
    let (game, cancel) = (player.game(), Default::default());
    let gone = Found::next(game.position(), game.puzzle(), &cancel).unwrap().step.eliminations()[0];
    player.sees("X-Wing: find it").write("", gone).sees("Strike it from the notes instead");
    let truth = player.truth(gone.cell);
    player
        .write("alt-", truth)
        .sees("Not so.")
        .sees("is the true digit")
        .sees("The answer: Remove");
    player.press("right").sees("X-Wing").press("enter").sees("Exercise 1 of 3");
    assert!(player.game().is_untouched());
    practising("x-wing").write("alt-", gone).sees("Right!").press("enter").sees("Exercise 2 of 3");
}

#[test]
fn an_exercise_is_not_listed_or_resumed_and_leaves_no_file() {
    let mut player = Player::new();
    let own = player.press("l 1").game().sheet().clone();
    player.press("P P").sees("Exercise 1 of 3").press("G").does_not_see("Practice");
    assert_eq!(player.press("esc P").sees("my game").press("esc").game().sheet(), &own);
    player.press("P P").sees("Exercise 1 of 3");
    let player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!(player.game().sheet(), &own);
    assert_eq!(std::fs::read_dir(player.folder.path().join("games")).unwrap().count(), 1);
}

#[test]
fn a_small_screen_shows_the_notes_that_it_asks_about() {
    for id in ["x-wing", "pointing", "naked-pair"] {
        let mut player = practising(id);
        player.resize(60, 20).sees("find it").does_not_see("…");
        assert!(player.text().matches(['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉']).count() > 20);
    }
}

#[test]
fn the_hint_in_an_exercise_answers_it_even_if_something_else_is_easier() {
    for id in ["rules", "jigsaw", "killer", "direct-claiming", "remote-pair", "template"] {
        practising(id).press("? enter").sees("Right, with a hint.");
    }
}

#[test]
fn the_hint_for_writing_notes_tells_where_to_look_and_leaves_the_answer_to_the_player() {
    let mut player = practising("notes");
    player.press("?").sees("Look along the row").answer_exercise().sees("Right!");
}
