//! Random keys, clicks, pastes and sizes, on every kind of game and both boards.
//!
//! `NINEFOLD_EVENTS` sets how many, and `NINEFOLD_SEED` the first round.

use std::time::Duration;

use ratatui::layout::Position;

use super::kinds::kind;
use super::*;
use crate::board::CellSet;
use crate::format::read_paste;
use crate::game::{Opening, Order, Origin};
use crate::generate::Dealer;
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::rules::Clue;
use crate::rules::kinds::{self, Fog};
use crate::solve::testing::Mix;
use crate::store::Library;
use crate::tui::action::Action;
use crate::tui::graphics::{Easel, Protocol};

/// Events in one home, before a fresh one is taken.
const ROUND: u64 = 250;
/// Enough for every way to start, and every rule that is dealt.
const USUAL_ROUNDS: u64 = 60;
const DEALING: [Action; 3] = [Action::NewGame, Action::Harder, Action::Easier];
const LINKS: [&str; 4] = [
    include_str!("../../../tests/fixtures/formats/setters/drawn.json"),
    include_str!("../../../tests/fixtures/formats/setters/keys.json"),
    include_str!("../../../tests/fixtures/formats/setters/solo.txt"),
    include_str!("../../../tests/fixtures/formats/setters/zipped.txt"),
];
const PROTOCOLS: [Protocol; 4] = [
    Protocol::Kitty,
    Protocol::Inline,
    Protocol::Sixel { colours: 256, layered: true },
    Protocol::Sixel { colours: 16, layered: false },
];

struct Monkey {
    random: Random,
    keys: Vec<Key>,
    /// How the board is drawn, if in pixels.
    protocol: Option<Protocol>,
    easel: Option<Easel>,
}

impl Monkey {
    fn play(round: u64) {
        println!("round {round}");
        // In most rounds, without the keys that would soon deal the game away.
        let stays = |action: &Action| round.is_multiple_of(7) || !DEALING.contains(action);
        let names = Action::all().filter(stays).flat_map(Action::default_keys);
        let keys = names.filter_map(|it| Key::parse(&it));
        let random = Random::new(Seed(round));
        let mut monkey = Self { random, keys: keys.collect(), protocol: None, easel: None };
        let mut player = monkey.sit_down(round as usize);
        for event in 1..=ROUND {
            monkey.poke(&mut player);
            let game = player.game();
            let givens = game.puzzle().givens().without(game.sheet().fog());
            assert_eq!(game.grid().only(givens.filled()), givens);
            if event % 50 == 0 {
                check_undoing_everything(game);
                check_reloading(&player);
            }
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    fn seed(&mut self) -> Seed {
        Seed(self.random.below(1 << 30) as u64)
    }

    fn sit_down(&mut self, round: usize) -> Player {
        let folder = TempDir::new().unwrap();
        let (language, ascii) = (self.pick(&["en", "zh-CN"]), self.random.below(8) == 0);
        let config = format!("language = '{language}'\nascii = {ascii}");
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
        let depth = self.pick(&[Depth::None, Depth::Sixteen, Depth::True]);
        let mut player = Player::start(self.start(round), folder, depth);
        let model = &mut player.session.app.model;
        model.setup.around.seed = self.seed();
        self.protocol = (self.random.below(4) == 0).then(|| self.pick(&PROTOCOLS));
        model.pixels = self.protocol.map(|_| self.pick(&[(1, 1), (3, 6), (5, 9), (8, 17)]));
        player
    }

    fn start(&mut self, round: usize) -> Start {
        match round % 6 {
            0 if round.is_multiple_of(12) => Start::Course(None),
            0 => Start::Import(vec![Ok(read_paste(self.pick(&LINKS)).remove(0).unwrap())]),
            1 => self.dealt("classic", &[4, 6, 8, 9, 9, 9, 9, 9, 12, 16]),
            2 | 3 => {
                let rules: Vec<_> = Dealer::rules().collect();
                self.dealt(rules[(round / 6 * 2 + round % 2) % rules.len()].id(), &[4, 6, 6, 8, 9])
            }
            _ => self.mixed(),
        }
    }

    fn dealt(&mut self, id: &str, sides: &[usize]) -> Start {
        let is_dealt = |&side: &usize| kind(id, side).dealer().is_ok();
        let side = self.pick(&sides.iter().copied().filter(is_dealt).collect::<Vec<_>>());
        let level = self.pick(&Level::ALL[..if side > 9 { 1 } else { 3 }]);
        Start::Deal(Order::up_to(kind(id, side), level, self.seed()).unwrap())
    }

    /// Any rules at all, on a board of any small size, and often under fog.
    fn mixed(&mut self) -> Start {
        loop {
            let ids = [(); 2].map(|()| self.pick(kinds::ALL).id());
            let size = crate::board::Size::new(4 + self.random.below(4)).unwrap();
            let Some(mix) = Mix::new(size, &ids, &mut self.random) else { continue };
            let lit: CellSet = size.cells().iter().filter(|_| self.random.below(3) == 0).collect();
            let fog = (self.random.below(3) == 0).then(|| Clue::new(&Fog, lit, []));
            let puzzle = Puzzle::new(mix.rules.with(fog), mix.givens(&mut self.random)).unwrap();
            return Start::Game(Choice::Puzzle(Box::new(Opening::bare(puzzle, Origin::Imported))));
        }
    }

    fn paste(&mut self) -> String {
        let sample = match self.random.below(6) {
            0 => self.pick(&LINKS).to_owned(),
            n => vec![EASY; n.div_ceil(2)].join("\n"),
        };
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..self.random.below(3) {
            let place = self.random.below(text.len());
            text[place] = self.pick(&['1', '9', '.', '\n', '\x1b', '数', '[', '\0']);
        }
        text.into_iter().collect()
    }

    fn mouse(&mut self, player: &mut Player) -> Event {
        use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
        // A click refers to the screen as the keys before it left it.
        self.draw(player);
        let (left, right, area) = (MouseButton::Left, MouseButton::Right, player.screen.area);
        let kind =
            self.pick(&[Down(left), Down(left), Down(right), Drag(left), ScrollUp, ScrollDown]);
        let [column, row] =
            [area.width, area.height].map(|size| self.random.below(usize::from(size) + 2) as u16);
        let app = &mut player.session.app;
        if let Some((across, down)) = app.model.pixels {
            let (x, y) = (f32::from(column * across), f32::from(row * down));
            let hit = self.easel.as_ref().and_then(|easel| easel.hit(x, y));
            app.drawn.aim(Position::new(column, row), hit);
        }
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    }

    fn draw(&mut self, player: &mut Player) {
        player.screen.reset();
        player.session.app.draw(&mut player.screen);
        let easel = self.easel.take();
        self.easel = self.protocol.and_then(|protocol| player.paint(protocol, easel));
    }

    fn poke(&mut self, player: &mut Player) {
        let event = match self.random.below(1000) {
            0..2 => Event::Paste(self.paste()),
            2..20 => {
                let [width, height] = [130, 42].map(|most| self.random.below(most) as u16);
                player.screen = Buffer::empty(Rect::new(0, 0, width, height));
                Event::Wake
            }
            20..30 => Event::Focus(self.random.below(2) == 0),
            30..45 => {
                // Jobs are slow for a while, and then come in all at once or never.
                let held = std::mem::replace(
                    &mut player.bench.held,
                    (self.random.below(3) > 0).then(Vec::new),
                );
                held.into_iter().flatten().rev().take(2).for_each(|job| job());
                Event::Wake
            }
            45..100 => Event::Time(Duration::from_millis(self.random.below(3000) as u64)),
            100..180 => self.mouse(player),
            180..280 => Event::Key(Key::parse("esc").unwrap()),
            280..330 => Event::Key(Key::parse("enter").unwrap()),
            _ => Event::Key(self.keys[self.random.below(self.keys.len())]),
        };
        player.session.handle(event, &mut player.bench);
        // As on a terminal, events that come in a burst share a frame.
        if self.random.below(8) == 0 {
            self.draw(player);
        }
    }
}

fn check_undoing_everything(game: &Game) {
    let mut undone = game.clone();
    let moves = std::iter::repeat_with(|| undone.undo()).take_while(|&moved| moved).count();
    let opening = Opening { edits: game.opening().to_vec(), ..Opening::again(game) };
    assert_eq!(undone.sheet(), Game::new(opening, game.started()).sheet());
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

#[test]
fn no_events_break_any_game() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let rounds = number("NINEFOLD_EVENTS").map_or(USUAL_ROUNDS, |events| events.div_ceil(ROUND));
    let first = number("NINEFOLD_SEED").unwrap_or(0);
    (first..first + rounds).for_each(Monkey::play);
}
