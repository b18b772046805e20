//! The whole state of the game on screen: events go in, effects come out.

mod keys;
mod mouse;
mod typing;

use std::time::Duration;

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;

use super::action::Action;
use super::effect::Effect;
use super::key::Key;
use super::keyboard::Keyboard;
use super::model::Model;
use super::query::Query;
use super::screen::{self, Finish, Next, Pause, Play, Screen};
use super::theme::{Ink, Rgb};
use super::view::{self, Drawn, Row, View};
use crate::board::Cell;
use crate::format::{ReadError, read_paste};
use crate::game::{Costs, Game};
use crate::store::{Switch, Trouble};

pub(super) enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    Focus(bool),
    /// The terminal has said what its background colour is.
    Background(Rgb),
    /// So much time has passed.
    Time(Duration),
    /// Something that a screen may be waiting for is ready.
    Wake,
    Trouble(Trouble),
    /// The process has been told to end.
    Shutdown,
}

pub(super) struct App {
    pub(super) model: Model,
    play: Play,
    /// The screens open over the board, topmost last.
    overlays: Vec<Box<dyn Screen>>,
    /// False while the game has only been lying under the editor or a list that came first.
    game_was_shown: bool,
    was_solved: bool,
    /// News of the player's files, shown until their next move or Esc.
    alerts: Vec<String>,
    costs: Costs,
    /// What the last aid has cost, until the player goes on.
    cost: Option<String>,
    /// The cell last clicked, and for how much longer another click makes that a double click.
    clicked: Option<(Cell, Duration)>,
    /// How much longer a held 1 waits for a second key.
    one_waits: Option<Duration>,
    /// Why the game is not being saved, for as long as it is not.
    pub(super) unsaved: Option<Trouble>,
    /// The search of the top screen, while one is being typed.
    search: Option<Query>,
    keyboard: Keyboard,
    scroll: usize,
    pub(super) drawn: Drawn,
    /// The time since the top screen's last beat.
    waited: Duration,
}

impl App {
    /// Starts on the board or, if `first` gives one, on another screen.
    pub(super) fn new(mut model: Model, first: impl FnOnce(&mut Model) -> Next) -> Self {
        let costs = Costs::of(&model.game);
        let play = Play::new(&mut model).greeting();
        let next = first(&mut model);
        let mut app = Self {
            was_solved: model.game.outcome().is_some(),
            model,
            play,
            overlays: Vec::new(),
            game_was_shown: false,
            alerts: Vec::new(),
            costs,
            cost: None,
            clicked: None,
            one_waits: None,
            unsaved: None,
            search: None,
            keyboard: Keyboard::default(),
            scroll: 0,
            drawn: Drawn::default(),
            waited: Duration::ZERO,
        };
        app.follow(next);
        app
    }

    pub(super) fn alert(&mut self, text: String) {
        if !self.alerts.contains(&text) {
            self.alerts.push(text);
        }
    }

    /// The game, once it is the player's to keep.
    pub(super) fn game_to_save(&self) -> Option<&Game> {
        self.game_was_shown.then_some(&self.model.game)
    }

    fn top(&self) -> &dyn Screen {
        self.overlays.last().map_or(&self.play, |top| top.as_ref())
    }

    /// Calls the top screen, and goes where it says.
    fn tell(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Model) -> Next) -> bool {
        let next = match self.overlays.last_mut() {
            Some(top) => call(top.as_mut(), &mut self.model),
            None => call(&mut self.play, &mut self.model),
        };
        let heeded = !matches!(next, Next::Ignored);
        self.follow(next);
        heeded
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Ignored => return,
            Next::Open(screen) => self.overlays.push(screen),
            Next::Swap(screen) => {
                self.close_to(self.overlays.len().saturating_sub(1));
                self.overlays.push(screen);
            }
            Next::Close => self.close_to(self.overlays.len().saturating_sub(1)),
            Next::Board => self.close_to(0),
            Next::Pass(action) => {
                self.close_to(0);
                self.act(action);
            }
        }
        (self.scroll, self.waited, self.search) = (0, Duration::ZERO, None);
    }

    fn close_to(&mut self, depth: usize) {
        self.search = None;
        for mut screen in self.overlays.split_off(depth).into_iter().rev() {
            screen.leave(&mut self.model);
        }
    }

    pub(super) fn clock_runs(&self) -> bool {
        self.top().runs_clock() && self.model.game.outcome().is_none()
    }

    /// How long the host may sleep if nothing happens. `None` is for ever.
    pub(super) fn until_next_tick(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.model.game.elapsed().subsec_nanos().into());
        let tick = self.clock_runs().then(|| Duration::from_secs(1) - into_second);
        let beat = self.top().pace().map(|pace| pace.saturating_sub(self.waited));
        tick.into_iter().chain(beat).chain(self.one_waits).min()
    }

    pub(super) fn update(&mut self, event: Event) -> Vec<Effect> {
        if matches!(event, Event::Paste(_) | Event::Focus(false) | Event::Shutdown) {
            self.release_one();
        }
        match event {
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => {
                self.model.notice = None;
                let described = |error: ReadError| error.describe(self.model.language);
                let entries =
                    read_paste(&text).into_iter().map(|entry| entry.map_err(described)).collect();
                let next = screen::import(entries, &mut self.model);
                self.follow(next);
            }
            Event::Focus(focused) => self.focus(focused),
            Event::Background(colour) => self.model.learn_background(colour),
            Event::Time(time) => self.pass_time(time),
            Event::Wake => {}
            Event::Trouble(trouble) => self.alert(trouble.describe(self.model.language)),
            Event::Shutdown => self.act(Action::Quit),
        }
        self.settle();
        self.model.take_effects()
    }

    /// Takes up the game that [`Effect::Open`] asked for.
    pub(super) fn open(&mut self, game: Game) -> Vec<Effect> {
        self.was_solved = game.outcome().is_some();
        (self.costs, self.cost) = (Costs::of(&game), None);
        (self.model.game, self.model.notice) = (game, None);
        if let Some(text) = self.model.arrival.take() {
            self.model.say(text, Ink::Faint);
        }
        self.play = Play::new(&mut self.model);
        self.update(Event::Wake)
    }

    /// Closes every screen, which may finish a move.
    pub(super) fn close(&mut self) {
        self.close_to(0);
    }

    /// Collects finished work, and puts up the finish when the board is solved.
    fn settle(&mut self) {
        self.play.collect(&mut self.model);
        self.tell(|top, model| top.poll(model));
        self.cost = self.costs.news(&self.model.game, self.model.language).or(self.cost.take());
        if self.model.is_leaving_game() {
            return self.close_to(0);
        }
        if self.overlays.is_empty() {
            self.game_was_shown = true;
            let is_solved = self.model.game.outcome().is_some();
            let just_now = !std::mem::replace(&mut self.was_solved, is_solved);
            if is_solved {
                self.cost = None;
                self.model.notice.take_if(|_| just_now);
                let finish = Finish::new(&mut self.model, just_now);
                self.follow(Next::open(finish));
            }
        }
    }

    fn pass_time(&mut self, time: Duration) {
        self.clicked = self.clicked.and_then(|(cell, left)| Some((cell, left.checked_sub(time)?)));
        if self.clock_runs() {
            self.model.game.pass_time(time);
        }
        self.wait_for_second_key(time);
        self.waited = if self.top().pace().is_some() { self.waited + time } else { Duration::ZERO };
        if self.top().pace().is_some_and(|pace| self.waited >= pace) {
            self.waited = Duration::ZERO;
            self.tell(|top, model| top.beat(model));
        }
    }

    fn focus(&mut self, focused: bool) {
        if focused {
            self.tell(|top, _| top.regain_focus());
        } else if self.clock_runs() && self.model.is_on(Switch::PauseOnBlur) {
            self.follow(Next::open(Pause::until_focus()));
        }
    }

    /// What the top screen shows, with what the player must be told on any screen.
    pub(super) fn view(&self) -> View {
        let model = &self.model;
        let mut view = self.top().view(model);
        match &self.search {
            Some(search) => search.narrow(&mut view, model),
            None => Query::offer(&mut view, model),
        }
        let unsaved = self.unsaved.iter().map(|trouble| trouble.describe(model.language));
        let alerts =
            unsaved.chain(self.alerts.iter().cloned()).map(|text| Row::Text(text, Ink::Bad));
        // The board's own panel has a place for a notice.
        let notice = model.notice.iter().filter(|_| !self.overlays.is_empty());
        let cost = self.cost.iter().map(|text| Row::Text(text.clone(), Ink::Accent));
        let news = alerts
            .chain(cost)
            .chain(notice.map(|notice| Row::Text(notice.text.clone(), notice.ink)));
        view.body.rows.splice(..0, news.flat_map(|row| [row, Row::Blank]));
        view
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        self.model.screen = (buffer.area.width, buffer.area.height);
        self.drawn = view::draw(&self.view(), &self.model.look(), self.scroll, buffer);
    }
}
