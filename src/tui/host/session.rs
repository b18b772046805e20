//! The game joined to the player's files: each event is acted on, saved, and only then drawn.

use std::collections::VecDeque;

use crate::course::Lesson;
use crate::format::Entry;
use crate::game::Order;
use crate::store::{Change, Choice, Fault, Home, Library, Settings};
use crate::text::{printable, say};
use crate::tui::app::{App, Event};
use crate::tui::effect::{Effect, Haste};
use crate::tui::keymap::Keymap;
use crate::tui::model::{Model, Setup, Surroundings};
use crate::tui::screen::{Contents, Next, deal, import};
use crate::tui::theme::Themes;

/// What the game opens on.
pub(crate) enum Start {
    Game(Choice),
    Deal(Order),
    /// The course, at this lesson or where the player left off.
    Course(Option<Lesson>),
    /// Several puzzles to choose from, or one that needs mending.
    Import(Vec<Result<Entry, String>>),
}

/// The effects that differ between a real terminal and a test.
pub(in crate::tui) trait Outside {
    /// Starts a job, and says whether it is done already.
    fn work(&mut self, job: Box<dyn FnOnce() + Send>, haste: Haste) -> bool;
    fn copy(&mut self, text: &str);
    fn quit(&mut self);
}

pub(in crate::tui) struct Session {
    pub(in crate::tui) app: App,
    library: Library,
    clock_was_running: bool,
}

impl Session {
    pub(in crate::tui) fn new(
        start: Start,
        home: Home,
        around: Surroundings,
        outside: &mut impl Outside,
    ) -> Self {
        let themes = Themes::load(&home.themes());
        let (settings, broken) = match Settings::load(&home, |change| vet(change, &themes)) {
            Ok(settings) => (settings, None),
            Err(error) => (Settings::default(), Some(error)),
        };
        let theme_fault = themes.fault(&settings.theme).cloned();
        let setup = Setup { settings, config_is_broken: broken.is_some(), themes, around };

        let mut library = Library::new(home);
        let game = library.open(match &start {
            Start::Game(choice) => choice.clone(),
            // It is seen only if the deal is called off, and must not claim a save meanwhile.
            Start::Deal(_) => Choice::Deal(None, None),
            Start::Course(_) | Start::Import(_) => Choice::Resume,
        });
        let start = match start {
            Start::Game(Choice::Resume) => {
                library.order_instead(around.seed).map_or(start, Start::Deal)
            }
            _ => start,
        };
        let model = Model::new(game, setup, (library.kind(), library.level()), library.draft());
        let mut app = App::new(model, |model| match start {
            Start::Game(_) => Next::Stay,
            Start::Deal(order) => deal(order, model),
            Start::Course(lesson) => Next::open(Contents::at(lesson, model)),
            Start::Import(entries) => import(entries, model),
        });
        for error in broken.into_iter().chain(theme_fault) {
            let language = app.model.language;
            app.alert(say!(language, config::defaults, error = error.describe(language)));
        }
        let mut session = Self { app, library, clock_was_running: false };
        session.handle(Event::Wake, outside);
        session
    }

    pub(in crate::tui) fn handle(&mut self, event: Event, outside: &mut impl Outside) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            let effects = self.app.update(event);
            let clock_stopped =
                std::mem::replace(&mut self.clock_was_running, self.app.clock_runs())
                    && !self.app.clock_runs();
            self.save(clock_stopped);
            for effect in effects {
                events.extend(self.perform(effect, outside));
            }
            events.extend(self.library.troubles().into_iter().map(Event::Trouble));
        }
    }

    fn perform(&mut self, effect: Effect, outside: &mut impl Outside) -> Option<Event> {
        match effect {
            Effect::Open(choice) => {
                self.app.game_to_save().into_iter().for_each(|game| self.library.leave(game));
                let game = self.library.open(choice);
                // At once, so that no other event can find the old game with the new save.
                let effects = self.app.open(game);
                self.save(false);
                effects.into_iter().for_each(|effect| drop(self.perform(effect, outside)));
            }
            Effect::Work(job, haste) => return outside.work(job, haste).then_some(Event::Wake),
            Effect::Consult(errand) => errand(&mut self.library),
            Effect::Copy(text) => outside.copy(&text),
            Effect::Quit => {
                outside.quit();
                return None;
            }
        }
        Some(Event::Wake)
    }

    /// Saves any move and, if `to_the_moment`, even the last seconds on the clock.
    fn save(&mut self, to_the_moment: bool) {
        let Some(game) = self.app.game_to_save() else { return };
        let saved =
            if to_the_moment { self.library.save_now(game) } else { self.library.save(game) };
        self.app.unsaved = saved.err();
    }

    /// Saves for the last time, and gives the reason if that fails.
    pub(in crate::tui) fn close(mut self) -> Option<String> {
        self.app.close();
        self.save(true);
        self.app.unsaved.map(|trouble| printable(trouble.describe(self.app.model.language)))
    }
}

fn vet(change: &Change, themes: &Themes) -> Result<(), Fault> {
    match change {
        Change::Keys(binding) => Keymap::vet(binding),
        Change::Theme(name) if !themes.names().contains(name) => Err(Fault::NoTheme(name.clone())),
        _ => Ok(()),
    }
}
