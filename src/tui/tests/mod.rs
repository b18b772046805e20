//! The game played without a terminal: real keys, real files, and jobs run on the spot.

mod board;
mod course;
mod editor;
mod finding;
mod fog;
mod habit;
mod help;
mod kinds;
mod monkey;
mod morning;
mod screens;
mod setters;
mod setup;
mod variants;
mod whole;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::Start;
use super::app::Event;
use super::effect::Haste;
use super::graphics::{self, Easel, Protocol, Subject};
use super::host::{Outside, Session};
use super::key::Key;
use super::model::Surroundings;
use super::theme::{Depth, Display};
use crate::board::{Cell, Digit};
use crate::game::Game;
use crate::game::tests::{EASY, cell, opening};
use crate::random::Seed;
use crate::store::{Choice, Home};
use crate::text::Language;

/// Stands in for the terminal and the threads.
#[derive(Default)]
struct Bench {
    /// While this is some, jobs wait in it as if they were slow.
    held: Option<Vec<Box<dyn FnOnce() + Send>>>,
    copied: Vec<String>,
    quit: bool,
}

impl Outside for Bench {
    fn work(&mut self, job: Box<dyn FnOnce() + Send>, _: Haste) -> bool {
        match &mut self.held {
            Some(held) => held.push(job),
            None => job(),
        }
        self.held.is_none()
    }

    fn copy(&mut self, text: &str) {
        self.copied.push(text.to_owned());
    }

    fn quit(&mut self) {
        self.quit = true;
    }
}

struct Player {
    session: Session,
    bench: Bench,
    screen: Buffer,
    folder: TempDir,
}

fn puzzle(givens: &str) -> Start {
    Start::Game(Choice::Puzzle(Box::new(opening(givens))))
}

impl Player {
    /// The easy puzzle at 80x24, without colour so that the screen's text tells everything.
    fn new() -> Self {
        Self::with_config("")
    }

    fn with_config(config: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
        Self::start(puzzle(EASY), folder, Depth::None)
    }

    fn playing(start: Start) -> Self {
        Self::start(start, TempDir::new().unwrap(), Depth::None)
    }

    fn start(start: Start, folder: TempDir, depth: Depth) -> Self {
        let display = Display { depth, unicode: true, background: None };
        let around = Surroundings {
            display,
            locale: Language::ENGLISH,
            today: || jiff::civil::date(2026, 3, 18),
            seed: Seed(0),
        };
        let mut bench = Bench::default();
        let session = Session::new(start, Home::at(folder.path().to_owned()), around, &mut bench);
        let mut player = Self { session, bench, screen: Buffer::default(), folder };
        player.resize(80, 24);
        player
    }

    /// Quits, and starts again in the same home.
    fn relaunch(self, start: Start) -> Self {
        assert_eq!(self.session.close(), None);
        Self::start(start, self.folder, Depth::None)
    }

    fn game(&self) -> &Game {
        &self.session.app.model.game
    }

    fn digit_at(&self, name: &str) -> Option<u8> {
        self.game().grid().get(cell(name)).map(Digit::get)
    }

    fn notes_at(&self, name: &str) -> String {
        self.game().notes()[cell(name)].iter().map(Digit::to_char).collect()
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen = Buffer::empty(Rect::new(0, 0, width, height));
        self.session.app.draw(&mut self.screen);
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.session.handle(event, &mut self.bench);
        self.screen.reset();
        self.session.app.draw(&mut self.screen);
        self
    }

    /// Paints the picture that the last frame has left room for, if there is one.
    fn paint(&self, protocol: Protocol, easel: Option<Easel>) -> Option<Easel> {
        let (model, (area, scene)) =
            (&self.session.app.model, self.session.app.drawn.picture.as_ref()?);
        let (name, display) = (&model.settings().theme, model.setup.around.display);
        let (palette, blends_in) =
            graphics::of_theme(&model.setup.themes, name, display, model.look().theme);
        let cell = model.pixels?;
        let subject = Subject { protocol, cell, area: *area, scene, palette: &palette, blends_in };
        let mut easel =
            easel.filter(|it| it.suits(&subject)).unwrap_or_else(|| Easel::new(&subject));
        easel.paint(&subject, &mut Vec::new());
        Some(easel)
    }

    /// Presses keys, named as in the config file and parted by spaces.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            self.send(Event::Key(Key::parse(name).unwrap()));
        }
        self
    }

    /// Presses keys faster than any job that they start, so that only the last one's is done.
    fn rattle(&mut self, keys: &str) -> &mut Self {
        self.bench.held = Some(Vec::new());
        for name in keys.split(' ') {
            self.session.handle(Event::Key(Key::parse(name).unwrap()), &mut self.bench);
        }
        self.bench.held.take().and_then(|mut held| held.pop()).into_iter().for_each(|job| job());
        self.send(Event::Wake)
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.send(Event::Time(std::time::Duration::from_secs(seconds)))
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks the last place where `text` shows.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let place = |(row, line): (usize, &str)| {
            Some((line[..line.rfind(text)?].width() as u16, row as u16))
        };
        let at = screen
            .lines()
            .enumerate()
            .filter_map(place)
            .last()
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    /// Where a cell is at 80x24.
    fn place_of(cell: Cell) -> (u16, u16) {
        (4 + 6 * cell.x() as u16, 2 + 2 * cell.y() as u16 + cell.y() as u16 / 3)
    }

    fn click_cell(&mut self, name: &str) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), Self::place_of(cell(name)))
    }

    /// Clicks and types the solution into every empty cell but the last `leave`.
    fn fill_all_but(&mut self, leave: usize) -> &mut Self {
        let missing = self.game().puzzle().solution().only(self.game().grid().empty_cells());
        for placed in missing.placed().take(missing.filled().len() - leave) {
            self.click_cell(&placed.cell.to_string()).press(&placed.digit.to_string());
        }
        self
    }

    /// The screen from column `from` on, as lines of text.
    fn text_from(&self, from: u16) -> String {
        let line = |y| {
            let (mut line, mut x) = (String::new(), from);
            while let Some(place) = self.screen.cell((x, y)) {
                line.push_str(place.symbol());
                x += place.symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..self.screen.area.height).map(line).collect()
    }

    fn text(&self) -> String {
        self.text_from(0)
    }

    /// Whether `words` show on the screen, or in the panel at 80x24 however they are wrapped.
    fn shows(&self, words: &str) -> bool {
        let unwrapped =
            |from| self.text_from(from).split_whitespace().collect::<Vec<_>>().join(" ");
        // The panel begins further left beside a small board.
        self.text().contains(words) || (38..=64).step_by(2).any(|x| unwrapped(x).contains(words))
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, words: &str) -> &mut Self {
        assert!(!self.shows(words), "{words:?} is in\n{}", self.text());
        self
    }
}
