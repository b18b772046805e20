//! Nothing under fog shows: two puzzles that differ only there cannot be told apart.

use super::*;
use crate::board::{CellSet, DigitSet, Size};
use crate::cancel::Cancel;
use crate::game::{Opening, Origin};
use crate::generate::Dealer;
use crate::logic::Level;
use crate::picture::{Caption, Medium};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::rules::kinds::{Candidates, Fog, Killer};
use crate::rules::{Clue, Rules};
use crate::scene::Scene;

fn befogged(ids: &str, lit: CellSet, seed: u64) -> Puzzle {
    let dealer = Dealer::new(Size::new(6).unwrap(), ids.split(',')).unwrap();
    let (puzzle, _) = dealer.deal(Level::Medium, Seed(seed), &Cancel::default()).unwrap();
    let rules = puzzle.rules().with([Clue::new(&Fog, lit, [])]);
    Puzzle::proven(rules, *puzzle.givens(), *puzzle.solution())
}

/// Other givens and clues under `fog`, and other sums for the cages whose sums are there. It keeps
/// a clue of each rule, since the player is told what kind of puzzle it is.
fn twin(puzzle: &Puzzle, fog: CellSet, random: &mut Random) -> Puzzle {
    let (rules, solution) = (puzzle.rules(), puzzle.solution());
    let mut clues: Vec<Clue> = Vec::new();
    for clue in rules.clues() {
        let is_first = clues.last().is_none_or(|last| !last.is(clue.rule()));
        if clue.is(&Killer) && fog.contains(clue.cells()[0]) {
            clues.push(Killer::cage(clue.cell_set(), None));
        } else if is_first || !clue.cell_set().is_subset(fog) {
            clues.push(clue.clone());
        }
    }
    let given: CellSet = fog.iter().filter(|_| random.below(2) == 0).collect();
    let givens = solution.only((puzzle.givens().filled() - fog) | given);
    Puzzle::proven(Rules::new(rules.size(), clues), givens, *solution)
}

fn choice(puzzle: &Puzzle) -> Choice {
    let (puzzle, rating) = (puzzle.clone(), crate::logic::Rating::new(20));
    Choice::Puzzle(Box::new(Opening::rated(puzzle, Origin::Imported, rating)))
}

pub(super) fn transcript(choice: Choice, commands: &str) -> String {
    let (folder, mut said) = (TempDir::new().unwrap(), Vec::new());
    let home = Home::at(folder.path().to_owned());
    crate::plain::run(crate::plain::Start::Game(choice), home, commands.as_bytes(), &mut said)
        .unwrap();
    let working = crate::text::say!(Language::ENGLISH, frame::working, dots = "...");
    String::from_utf8(said).unwrap().replace(&(working + "\n"), "")
}

#[test]
fn what_fog_hides_changes_nothing_that_the_player_is_shown() {
    let mixes = ["killer", "thermo,kropki", "arrow,xv", "whisper,renban,odd-even"];
    for (seed, ids) in (0..).zip(mixes) {
        let random = &mut Random::new(Seed(seed));
        let lit = CellSet::rectangle(Cell::at(random.below(3), random.below(3)), 3, 3);
        let puzzle = befogged(ids, lit, seed);
        let (size, solution) = (puzzle.rules().size(), *puzzle.solution());
        // A right digit in sight, then a wrong one anywhere.
        let right = solution.only(lit - puzzle.givens().filled()).placed().next().unwrap();
        let fog = size.cells() - lit - Fog::round(CellSet::of(right.cell), size);
        let astray = fog.iter().nth(random.below(fog.len())).unwrap();
        let wrong = solution.get(astray).unwrap().get() % 6 + 1;
        let twin = twin(&puzzle, fog, random);
        assert_ne!(puzzle, twin);

        let mut players = [&puzzle, &twin].map(|it| Player::playing(Start::Game(choice(it))));
        let (digit, wrong) = (right.digit.to_string(), wrong.to_string());
        let looking = "a ? ? ? ? esc i down esc F esc f 3 esc w 2 esc C";
        for (cell, keys) in [
            (right.cell, looking),
            (right.cell, &digit),
            (astray, looking),
            (astray, &wrong),
            (astray, "? esc y esc"),
        ] {
            for key in keys.split(' ') {
                for player in &mut players {
                    player.session.app.model.cursor = cell;
                    player.press(key);
                }
                // The code and the link pass the puzzle on whole, but nobody can read them.
                let [one, other] = players.each_ref().map(Player::text);
                assert!(key == "y" || one == other, "{ids}, after {key}:\n{one}\n{other}");
                assert!(key != "y" || !one.contains("progress"), "{one}");
            }
        }
        let [one, other] = players.each_ref().map(|player| {
            let scene = Scene::of_game(player.game());
            assert_eq!(scene.fog, fog);
            Medium::Svg.draw(&scene, &crate::tui::on_white(), Caption { title: "", text: "" })
        });
        assert!(one == other, "{ids}");

        let cells: String = size.cells().iter().map(|cell| format!("{cell}\n")).collect();
        let commands = format!(
            "fill\n{} {digit}\n{cells}hint\nhint\nhint\nhint\nsteps\n{astray} {wrong}\ndigit 1\nboard\n",
            right.cell
        );
        let said = transcript(choice(&puzzle), &commands);
        assert!(said.contains("The fog lifts from") || fog == size.cells() - lit, "{said}");
        assert_eq!(said, transcript(choice(&twin), &commands));
    }
}

#[test]
fn a_shading_looks_the_same_whatever_touches_it_under_fog() {
    let size = Size::SMALLEST;
    let region = |y| {
        let rule = crate::rules::kinds::from_id("extra-region").unwrap();
        Clue::new(rule, CellSet::rectangle(Cell::at(y, 1), 2, 2), [])
    };
    let scene = |hidden: Option<Clue>| {
        let seen = [Clue::new(&Fog, CellSet::rectangle(Cell::FIRST, 2, 4), []), region(0)];
        let rules = Rules::new(size, seen.into_iter().chain(hidden));
        Scene::of_grid(&rules, crate::board::Grid::empty(size), CellSet::EMPTY).backdrop
    };
    assert_eq!(scene(None), scene(Some(region(2))));
}

#[test]
fn hints_alone_lift_all_the_fog_and_never_mislead() {
    for (seed, ids) in (0..).zip(["killer", "thermo,xv", "kropki,non-consecutive"]) {
        let puzzle = befogged(ids, CellSet::rectangle(Cell::FIRST, 3, 4), seed);
        let mut player = Player::playing(Start::Game(choice(&puzzle)));
        for _ in 0..400 {
            if player.game().outcome().is_none() {
                let game = player.press("? enter").game();
                assert!(game.wrong_entries().is_empty() && game.wrongly_struck().is_empty());
            }
        }
        assert!(player.game().outcome().is_some() && player.game().sheet().fog().is_empty());
    }
}

#[test]
fn only_a_right_digit_lifts_fog_and_it_cleans_the_notes_that_this_shows_to_be_false() {
    let solution: crate::board::Grid = "1234341221434321".parse().unwrap();
    let low = DigitSet::from_bits(0b0101);
    let clues = [Clue::bare(&Fog), Candidates::only(cell("r2c1"), low)];
    let givens = solution.only(CellSet::of(cell("r2c2")));
    let puzzle = Puzzle::proven(Rules::new(solution.size(), clues), givens, solution);
    let mut player = Player::playing(Start::Game(choice(&puzzle)));
    let seen = |player: &Player| {
        (16 - player.game().sheet().fog().len(), player.digit_at("r2c2"), player.notes_at("r2c1"))
    };
    assert_eq!(seen(player.press("a 2")), (0, None, "134".into()));
    assert_eq!(seen(player.press("t 1")), (4, Some(4), "3".into()));
    assert_eq!(seen(player.press("u")), (0, None, "134".into()));
    // What has been seen stays in sight, back at a checkpoint and in the save.
    assert_eq!(seen(player.press("r b")).1, Some(4));
    let mut player = player.relaunch(Start::Game(Choice::Resume));
    assert_eq!(seen(&player).1, Some(4));
    assert_eq!(seen(player.press("N enter")), (0, None, String::new()));
}
