use super::*;
use crate::board::Cell;
use crate::board::{Candidate, CellSet, Digit, DigitSet};

/// A tutorial's example, which singles solve.
pub(crate) const EASY: &str =
    "3.65.84..52........87....31..3.1..8.9..863..5.5..9.6..13....25........74..52.63..";

pub(crate) const AIDS: Aids = Aids {
    check: CheckMode::Rules,
    auto_notes: false,
    clean_notes: true,
    dead_end_warning: false,
    last_singles: false,
    mistake_limit: None,
};

pub(crate) fn opening(givens: &str) -> Opening {
    Opening::bare(Puzzle::classic(givens.parse().unwrap()).unwrap(), Origin::Imported)
}

pub(crate) fn game() -> Game {
    Game::new(opening(EASY), Timestamp::UNIX_EPOCH)
}

pub(crate) fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

pub(crate) fn digit(value: u8) -> Digit {
    Digit::of(value).unwrap()
}

pub(crate) fn enter(game: &mut Game, name: &str, value: u8) -> Entered {
    game.enter(CellSet::of(cell(name)), digit(value), AIDS)
}

/// Enters the solution's digit in every empty cell but the last `leave`.
pub(crate) fn solve_all_but(game: &mut Game, leave: usize, aids: Aids) {
    let missing = game.puzzle().solution().only(game.grid().empty_cells());
    for placed in missing.placed().take(missing.filled().len() - leave) {
        game.enter(CellSet::of(placed.cell), placed.digit, aids);
    }
}

fn toggle(game: &mut Game, name: &str, value: u8) {
    game.toggle_note(NoteKind::Centre, CellSet::of(cell(name)), digit(value));
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = game();
    assert_eq!(enter(&mut game, "r1c1", 9), Entered::Given);
    assert!(!game.clear(game.rules().cells()));
    assert!(game.is_untouched());
}

#[test]
fn an_entrys_own_digit_clears_it() {
    let mut game = game();
    enter(&mut game, "r1c2", 1);
    assert_eq!(game.grid().get(cell("r1c2")), Some(digit(1)));
    enter(&mut game, "r1c2", 1);
    assert_eq!(game.grid(), game.puzzle().givens());
}

#[test]
fn filled_notes_follow_the_entries_as_they_come_and_go() {
    let mut game = game();
    enter(&mut game, "r2c3", 9);
    game.play(Cause::Player, vec![Edit::FillAll]);
    for (name, value) in [("r1c2", 1), ("r1c2", 9), ("r2c3", 4), ("r1c2", 9), ("r2c3", 4)] {
        enter(&mut game, name, value);
        assert_eq!(game.notes(), game.rules().allowed(game.grid()));
    }
}

#[test]
fn a_struck_note_does_not_come_back_with_the_cleaned_ones() {
    let mut game = game();
    game.play(Cause::Player, vec![Edit::FillAll]);
    toggle(&mut game, "r2c3", 9);
    enter(&mut game, "r1c2", 9);
    enter(&mut game, "r1c2", 9);
    assert_eq!(game.notes()[cell("r2c3")], DigitSet::of(digit(1)).with(digit(4)));
}

#[test]
fn a_note_never_written_is_open_and_a_struck_one_is_not() {
    let mut game = game();
    toggle(&mut game, "r1c2", 9);
    assert_eq!(game.position().candidates(cell("r1c2")).len(), 2);
    assert!(game.wrongly_struck().is_empty());
    toggle(&mut game, "r1c2", 9);
    assert_eq!(game.position().candidates(cell("r1c2")).sole(), Some(digit(1)));
    toggle(&mut game, "r1c2", 1);
    toggle(&mut game, "r1c2", 1);
    assert_eq!(game.wrongly_struck(), [Candidate::new(cell("r1c2"), digit(1))]);
}

#[test]
fn a_rewind_stops_just_before_the_mistake_and_can_be_undone() {
    let mut game = game();
    enter(&mut game, "r3c7", 5);
    let sound = game.sheet().clone();
    enter(&mut game, "r1c2", 9);
    enter(&mut game, "r2c3", 1);
    let mistaken = game.sheet().clone();
    assert_eq!(game.moves_since_mistake(), Some(2));
    assert!(game.rewind());
    assert_eq!(game.sheet(), &sound);
    assert!(!game.rewind());
    assert!(game.undo());
    assert_eq!(game.sheet(), &mistaken);
}

#[test]
fn checkpoints_nest() {
    let mut game = game();
    let mut grids = Vec::new();
    for name in ["r1c2", "r2c3"] {
        grids.push(*game.grid());
        game.play(Cause::Player, vec![Edit::Checkpoint]);
        enter(&mut game, name, 1);
        assert_eq!(game.sheet().on_trial(), CellSet::of(cell(name)));
    }
    for grid in grids.iter().rev() {
        game.play(Cause::Player, vec![Edit::Return]);
        assert_eq!(game.grid(), grid);
    }
}

#[test]
fn only_the_first_finish_counts() {
    let mut game = game();
    game.play(Cause::Solver, game.finishing());
    assert_eq!(game.outcome(), Some(Outcome::AutoSolved));
    game.undo();
    solve_all_but(&mut game, 0, AIDS);
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.finish().map(|finish| finish.outcome), Some(Outcome::AutoSolved));
}

#[test]
fn notes_and_rule_checks_are_free_but_the_solution_is_not() {
    for (check, unaided) in [(CheckMode::Rules, true), (CheckMode::Solution, false)] {
        let mut game = game();
        game.play(Cause::Player, vec![Edit::FillAll]);
        solve_all_but(&mut game, 0, Aids { check, ..AIDS });
        assert_eq!(game.finish().map(|finish| (finish.unaided, finish.hints)), Some((unaided, 0)));
    }
}

#[test]
fn the_clock_stops_at_the_finish() {
    let mut game = game();
    game.pass_time(Duration::from_secs(5));
    solve_all_but(&mut game, 0, AIDS);
    game.pass_time(Duration::from_secs(5));
    assert_eq!(game.elapsed(), Duration::from_secs(5));
}

#[test]
fn the_last_singles_fill_themselves_in_one_move() {
    let mut game = game();
    solve_all_but(&mut game, 12, Aids { last_singles: true, ..AIDS });
    assert_eq!(game.outcome(), Some(Outcome::Won));
    game.undo();
    assert_eq!(game.grid().empty_cells().len(), 12);
}

#[test]
fn undo_passes_through_every_board_of_a_long_game_with_rewinds() {
    let (mut game, mut random) = (game(), crate::random::Random::new(crate::random::Seed(1)));
    let mut sheets = vec![game.sheet().clone()];
    while sheets.len() < 300 {
        let value = 1 + random.below(9) as u8;
        match random.below(10) {
            0 if game.undo() => _ = sheets.pop(),
            0 => {}
            1 => sheets.extend(game.rewind().then(|| game.sheet().clone())),
            kind => {
                match kind {
                    2 => _ = enter(&mut game, "r1c2", value),
                    _ => toggle(&mut game, "r2c3", value),
                }
                sheets.push(game.sheet().clone());
            }
        }
        assert_eq!(Some(game.sheet()), sheets.last());
    }
    for sheet in sheets.iter().rev() {
        assert_eq!(game.sheet(), sheet);
        game.undo();
    }
}

#[test]
fn the_count_of_mistakes_tells_no_more_than_the_player_is_shown() {
    // A 9 in r1c2 is wrong and breaks no rule. A 4 there breaks one.
    for (check, counts) in
        [(CheckMode::Off, [0, 0]), (CheckMode::Rules, [0, 1]), (CheckMode::Solution, [1, 2])]
    {
        let (mut game, aids) = (game(), Aids { check, ..AIDS });
        let counted = [9, 4].map(|value| {
            game.enter(CellSet::of(cell("r1c2")), digit(value), aids);
            game.mistakes()
        });
        assert_eq!(counted, counts);
        game.check_board(Language::ENGLISH);
        assert_eq!(game.mistakes(), counts[1].max(1), "the 4 has been shown, and counts once");
        game.clear(CellSet::of(cell("r1c2")));
        solve_all_but(&mut game, 0, aids);
        assert_eq!(game.mistakes(), 2);
    }
}

#[test]
fn the_limit_on_mistakes_ends_the_challenge_and_not_the_game() {
    let mut game = game();
    game.adopt(Aids { mistake_limit: Some(2), ..AIDS });
    let mut costs = Costs::of(&game);
    let told = [4, 5, 6].map(|value| {
        enter(&mut game, "r1c2", value);
        costs.news(&game, Language::ENGLISH).is_some()
    });
    assert_eq!(told, [false, true, false]);
    enter(&mut game, "r1c2", 1);
    solve_all_but(&mut game, 0, AIDS);
    assert_eq!(game.finish().map(|it| (it.outcome, it.unaided)), Some((Outcome::Won, false)));
}

#[test]
fn the_cost_of_a_hint_is_not_told_again_when_the_game_is_resumed() {
    let told = [Aid::Hint(None), Aid::Seen].map(|aid| {
        let mut game = game();
        game.note_aid(aid);
        Costs::of(&game).news(&game, Language::ENGLISH).is_some()
    });
    assert_eq!(told, [false, true]);
}

#[test]
fn a_clock_that_starts_again_takes_nothing_off_the_time_of_the_win() {
    let (mut game, seconds) = (game(), Duration::from_secs);
    game.pass_time(seconds(100));
    assert!(game.restart(true));
    game.pass_time(seconds(20));
    assert_eq!(game.clock(), seconds(20));
    game.undo();
    assert_eq!(game.clock(), seconds(120));
    game.redo();
    solve_all_but(&mut game, 0, AIDS);
    assert_eq!(game.finish().map(|finish| finish.time), Some(seconds(120)));
}
