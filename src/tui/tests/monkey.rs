//! Random keys, clicks, pastes and sizes. `NINEFOLD_EVENTS` sets how many.

use std::time::Duration;

use super::kinds::{dealing, kind};
use super::*;
use crate::generate::Dealer;
use crate::random::Random;
use crate::store::Library;
use crate::tui::action::Action;

/// Events in one home, before a fresh one is taken.
const ROUND: u64 = 1000;

struct Monkey {
    random: Random,
    keys: Vec<Key>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        println!("seed {seed}");
        let keys = Action::all().flat_map(Action::default_keys).filter_map(|it| Key::parse(&it));
        Self { random: Random::new(Seed(seed)), keys: keys.collect() }
    }

    fn play(&mut self, start: Start, events: u64) {
        let depth = self.pick(&[Depth::None, Depth::Sixteen, Depth::True]);
        let mut player = Player::start(start, TempDir::new().unwrap(), depth);
        player.session.app.model.setup.around.seed = Seed(self.random.below(1 << 30) as u64);
        for event in 1..=events {
            self.poke(&mut player);
            let (game, givens) = (player.game(), player.game().puzzle().givens());
            assert_eq!(game.grid().only(givens.filled()), *givens);
            if event % 50 == 0 {
                check_undoing_everything(game);
                check_reloading(&player);
            }
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    fn paste(&mut self) -> String {
        let mut text: Vec<char> = [EASY; 3][..=self.random.below(3)].join("\n").chars().collect();
        for _ in 0..self.random.below(3) {
            let place = self.random.below(text.len());
            text[place] = self.pick(&['1', '9', '.', '\n', '\x1b', '数', '[', '\0']);
        }
        text.into_iter().collect()
    }

    fn mouse(&mut self, area: Rect) -> Event {
        use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
        let (left, right) = (MouseButton::Left, MouseButton::Right);
        let kind =
            self.pick(&[Down(left), Down(left), Down(right), Drag(left), ScrollUp, ScrollDown]);
        let [column, row] =
            [area.width, area.height].map(|size| self.random.below(usize::from(size) + 2) as u16);
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    }

    fn poke(&mut self, player: &mut Player) {
        let event = match self.random.below(1000) {
            0..5 => Event::Paste(self.paste()),
            5..25 => {
                player.resize(self.random.below(130) as u16, self.random.below(42) as u16);
                Event::Wake
            }
            25..35 => Event::Focus(self.random.below(2) == 0),
            35..45 => {
                // Jobs are slow for a while, and then come in all at once or never.
                let held = std::mem::replace(
                    &mut player.bench.held,
                    (self.random.below(3) > 0).then(Vec::new),
                );
                held.into_iter().flatten().rev().take(2).for_each(|job| job());
                Event::Wake
            }
            45..100 => Event::Time(Duration::from_millis(self.random.below(3000) as u64)),
            100..220 => self.mouse(player.screen.area),
            220..300 => Event::Key(Key::parse("esc").unwrap()),
            300..350 => Event::Key(Key::parse("enter").unwrap()),
            _ => Event::Key(self.keys[self.random.below(self.keys.len())]),
        };
        player.send(event);
    }
}

fn check_undoing_everything(game: &Game) {
    let mut undone = game.clone();
    let moves = std::iter::repeat_with(|| undone.undo()).take_while(|&moved| moved).count();
    let mut start = crate::game::Sheet::new(game.rules(), game.puzzle().givens());
    start.apply(game.opening());
    assert_eq!(undone.sheet(), &start);
    assert!((0..moves).all(|_| undone.redo()));
    assert_eq!(undone.sheet(), game.sheet());
}

fn check_reloading(player: &Player) {
    let Some(game) = player.session.app.game_to_save() else { return };
    let saved =
        Library::new(Home::at(player.folder.path().to_owned())).last_played().unwrap().unwrap();
    let essence = |game: &Game| {
        (
            game.puzzle().clone(),
            game.sheet().clone(),
            game.notes(),
            game.finish(),
            game.log().to_vec(),
        )
    };
    assert_eq!(essence(&saved), essence(game));
    assert!(game.elapsed() - saved.elapsed() <= Duration::from_secs(6));
}

fn number(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

#[test]
fn no_events_break_the_game() {
    let (first, events) =
        (number("NINEFOLD_SEED").unwrap_or(0), number("NINEFOLD_EVENTS").unwrap_or(6 * ROUND));
    for seed in first..first + events.div_ceil(ROUND) {
        Monkey::new(seed).play(puzzle(EASY), ROUND);
    }
}

/// Each rule alone on a small board, then a mix and the largest boards.
#[test]
fn no_events_break_any_kind() {
    let alone = Dealer::rules().map(|rule| {
        let is_dealt = |&side: &usize| kind(rule.id(), side).dealer().is_ok();
        (rule.id(), [6, 8, 9].into_iter().find(is_dealt).unwrap())
    });
    let others = [("killer,jigsaw", 6), ("classic", 4), ("classic", 12), ("classic", 16)];
    let first = number("NINEFOLD_SEED").unwrap_or(0);
    for ((ids, side), seed) in alone.chain(others).zip(first..) {
        println!("{ids} at size {side}");
        Monkey::new(seed).play(dealing(ids, side), number("NINEFOLD_EVENTS").unwrap_or(150));
    }
}
