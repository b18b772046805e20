//! What all the screens share.

use jiff::civil::Date;

use super::action::Action;
use super::effect::{Effect, Haste, Pending};
use super::keymap::Keymap;
use super::theme::{Depth, Display, Ink, Rgb, Theme, Themes};
use super::view::{self, Body, KeyHint, Look, View};
use crate::board::Cell;
use crate::coach::{Found, Glossary};
use crate::game::{Draft, Game, Kind};
use crate::logic::{Cancel, Level, Marks};
use crate::random::Seed;
use crate::scene::Scene;
use crate::store::{Change, Choice, Library, Settings, Switch};
use crate::text::{Clock, Language, say};

pub(super) struct Model {
    pub(super) game: Game,
    pub(super) cursor: Cell,
    /// The kind and the level last chosen.
    pub(super) kind: Kind,
    pub(super) level: Level,
    /// The puzzle last left in the editor.
    pub(super) draft: Draft,
    /// A 1 that the next key may make a larger digit, as it would be entered.
    pub(super) held_one: Option<Action>,
    /// What came of the last key. The next one clears it.
    pub(super) notice: Option<Notice>,
    /// The notice that the next game is to open with.
    pub(super) arrival: Option<String>,
    /// Whether a setter's rules stand beside the board, where they may leave the keypad no room.
    pub(super) shows_prose: bool,
    /// The columns and lines of the terminal.
    pub(super) screen: (u16, u16),
    /// The hint last given, whose route the next one goes on with.
    pub(super) last_hint: Option<Found>,
    pub(super) glossary: Glossary,
    pub(super) language: Language,
    pub(super) keymap: Keymap,
    pub(super) setup: Setup,
    /// The size of a character in pixels, while the board is drawn in them.
    pub(super) pixels: Option<(u16, u16)>,
    theme: Theme,
    effects: Vec<Effect>,
}

/// The player's settings and surroundings.
pub(super) struct Setup {
    pub(super) settings: Settings,
    /// While the config file is broken it is left untouched, and changes last for this run only.
    pub(super) config_is_broken: bool,
    pub(super) themes: Themes,
    pub(super) around: Surroundings,
}

#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub(super) display: Display,
    pub(super) locale: Language,
    pub(super) today: fn() -> Date,
    /// Decides every puzzle that is dealt from the screen.
    pub(super) seed: Seed,
}

pub(super) struct Notice {
    pub(super) text: String,
    pub(super) ink: Ink,
    pub(super) marks: Marks,
}

impl Setup {
    pub(super) fn language(&self) -> Language {
        let wanted = self.settings.language.unwrap_or(self.around.locale);
        if self.around.display.unicode { wanted } else { Language::ENGLISH }
    }

    fn is_ascii(&self) -> bool {
        self.settings.is_on(Switch::Ascii) || !self.around.display.unicode
    }

    fn keymap(&self) -> Keymap {
        Keymap::new(&self.settings.keys).showing_arrows(!self.is_ascii())
    }

    fn theme(&self) -> Theme {
        Theme::new(&self.themes, &self.settings.theme, self.around.display)
    }
}

impl Model {
    pub(super) fn new(
        game: Game,
        setup: Setup,
        (kind, level): (Kind, Level),
        draft: Draft,
    ) -> Self {
        let (language, keymap, theme) = (setup.language(), setup.keymap(), setup.theme());
        Self {
            game,
            cursor: Cell::FIRST,
            kind,
            level,
            draft,
            held_one: None,
            notice: None,
            arrival: None,
            shows_prose: true,
            screen: (0, 0),
            last_hint: None,
            glossary: Glossary::default(),
            language,
            keymap,
            setup,
            pixels: None,
            theme,
            effects: Vec::new(),
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    pub(super) fn is_on(&self, switch: Switch) -> bool {
        self.settings().is_on(switch)
    }

    /// Changes a setting, at once and in the config file.
    pub(super) fn change(&mut self, change: Change) {
        self.setup.settings.change(change.clone());
        (self.language, self.theme) = (self.setup.language(), self.setup.theme());
        self.keymap = self.setup.keymap();
        self.game.adopt(self.setup.settings.aids());
        if !self.setup.config_is_broken {
            self.request(Effect::Consult(Box::new(move |library| library.keep_setting(&change))));
        }
    }

    pub(super) fn learn_background(&mut self, background: Rgb) {
        self.setup.around.display.background = Some(background);
        self.theme = self.setup.theme();
    }

    pub(super) fn look(&self) -> Look<'_> {
        let unicode = self.setup.around.display.unicode;
        let ascii = self.setup.is_ascii();
        let brackets =
            self.setup.around.display.depth == Depth::None || self.settings().theme == "mono";
        let large_digits = self.is_on(Switch::LargeDigits) && !ascii && !brackets;
        Look {
            theme: &self.theme,
            keymap: &self.keymap,
            language: self.language,
            ascii,
            unicode,
            brackets,
            large_digits,
            small_notes: self.is_on(Switch::SmallNotes) && !ascii,
            pixels: self.pixels,
        }
    }

    pub(super) fn say(&mut self, text: String, ink: Ink) {
        self.show(text, ink, Marks::default());
    }

    pub(super) fn show(&mut self, text: String, ink: Ink, marks: Marks) {
        self.notice = Some(Notice { text, ink, marks });
    }

    pub(super) fn next_seed(&mut self) -> Seed {
        let seed = &mut self.setup.around.seed;
        *seed = seed.branch(0);
        *seed
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn open(&mut self, choice: Choice) {
        self.request(Effect::Open(choice));
    }

    pub(super) fn is_leaving_game(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Open(_)))
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Starts slow work, which a screen collects when it is polled.
    pub(super) fn work<T: Send + 'static>(
        &mut self,
        haste: Haste,
        job: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, effect) = Pending::work(haste, job);
        self.request(effect);
        pending
    }

    /// Asks for something from the player's files. The answer comes before the next frame.
    pub(super) fn consult<T: Send + 'static>(
        &mut self,
        errand: impl FnOnce(&mut Library) -> T + 'static,
    ) -> Pending<T> {
        let (pending, effect) = Pending::consult(errand);
        self.request(effect);
        pending
    }

    /// An action's key, with what it does now.
    pub(super) fn key(&self, action: Action, label: String) -> KeyHint {
        KeyHint { key: self.keymap.label(action), label, action: Some(action) }
    }

    /// The keys of two actions that go together, such as back and forward.
    pub(super) fn keys(&self, one: Action, other: Action, label: String) -> KeyHint {
        let names = [one, other].map(|action| self.keymap.label(action));
        let between = if names.iter().any(|name| name.chars().count() > 1) { "/" } else { "" };
        KeyHint { key: names.join(between), label, action: Some(other) }
    }

    /// The columns and lines for the body of a page that is at most so wide.
    pub(super) fn room(&self, width: u16) -> (usize, usize) {
        view::room(width, self.screen)
    }

    pub(super) fn back_key(&self) -> KeyHint {
        self.key(Action::Cancel, say!(self.language, keys::back))
    }

    /// A view of the game's board, under its name and clock.
    pub(super) fn game_view(&self, scene: Scene, body: Body, keys: Vec<KeyHint>) -> View {
        let clock = self.is_on(Switch::Clock).then(|| Clock(self.game.clock()).to_string());
        let standing = self.game.is_aided().then(|| say!(self.language, cost::aided));
        let view = View::board(self.game.title(self.language), scene, body, keys);
        View { clock, standing: standing.unwrap_or_default(), ..view }
    }
}
