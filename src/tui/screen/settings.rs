//! The settings, each changed where it stands and saved at once.

use super::keys::Keys;
use super::{List, Next, Screen};
use crate::game::CheckMode;
use crate::store::{BoardStyle, Change, Switch};
use crate::text::{Language, say};
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

#[derive(Clone, Copy)]
enum Setting {
    Theme,
    Board,
    Language,
    Check,
    MistakeLimit,
    Switch(Switch),
    Keys,
}

impl Setting {
    fn all() -> Vec<Self> {
        let switches = Switch::ALL.iter().copied().map(Self::Switch);
        [Self::Theme, Self::Language, Self::Check, Self::MistakeLimit, Self::Board]
            .into_iter()
            .chain(switches)
            .chain([Self::Keys])
            .collect()
    }

    fn key(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Board => "board",
            Self::Language => "language",
            Self::Check => "check",
            Self::MistakeLimit => "mistake_limit",
            Self::Switch(switch) => switch.key(),
            Self::Keys => "keys",
        }
    }

    fn text(self, part: &str, language: Language) -> String {
        language.named(&["setting", self.key(), part]).unwrap_or_default().to_owned()
    }

    fn value(self, model: &Model) -> String {
        let (settings, language) = (model.settings(), model.language);
        match self {
            Self::Theme => {
                language.named(&["theme", &settings.theme]).unwrap_or(&settings.theme).to_owned()
            }
            Self::Board => match (settings.board, model.pixels.is_some()) {
                (BoardStyle::Auto, true) => say!(language, board_style::auto_pixels),
                (BoardStyle::Auto, false) => say!(language, board_style::auto_text),
                (BoardStyle::Text, _) => say!(language, board_style::text),
                (BoardStyle::Pixels, true) => say!(language, board_style::pixels),
                (BoardStyle::Pixels, false) => say!(language, board_style::no_pixels),
            },
            Self::Language if settings.language.is_none() => say!(language, settings::automatic),
            Self::Language => say!(language, settings::own_name),
            Self::Check => settings.check.name(language),
            Self::MistakeLimit if settings.mistake_limit == 0 => say!(language, settings::off),
            Self::MistakeLimit => settings.mistake_limit.to_string(),
            Self::Switch(switch) if settings.is_on(switch) => say!(language, settings::on),
            Self::Switch(_) => say!(language, settings::off),
            Self::Keys => "›".to_owned(),
        }
    }

    /// The change to its next value, or its previous.
    fn stepped(self, forward: bool, model: &Model) -> Option<Change> {
        let settings = model.settings();
        Some(match self {
            Self::Theme => {
                Change::Theme(beside(&settings.theme, model.setup.themes.names(), forward)?)
            }
            Self::Board => {
                Change::Board(beside(&settings.board, BoardStyle::ALL.to_vec(), forward)?)
            }
            Self::Language => {
                let languages = [None].into_iter().chain(Language::all().map(Some));
                Change::Language(beside(&settings.language, languages.collect(), forward)?)
            }
            Self::Check => {
                Change::Check(beside(&settings.check, CheckMode::ALL.to_vec(), forward)?)
            }
            Self::MistakeLimit => {
                Change::MistakeLimit(beside(&settings.mistake_limit, vec![0, 1, 3, 5], forward)?)
            }
            Self::Switch(switch) => Change::Switch(switch, !settings.is_on(switch)),
            Self::Keys => return None,
        })
    }
}

/// The value after `now` in a ring of values, or the one before.
fn beside<T: PartialEq>(now: &T, mut ring: Vec<T>, forward: bool) -> Option<T> {
    if !forward {
        ring.reverse();
    }
    let next =
        ring.iter().position(|value| value == now).map_or(0, |place| (place + 1) % ring.len());
    ring.into_iter().nth(next)
}

pub(super) struct SettingsPage {
    settings: Vec<Setting>,
    list: List,
}

impl SettingsPage {
    pub(super) fn new() -> Self {
        let settings = Setting::all();
        Self { list: List::new(settings.len()), settings }
    }
}

impl Screen for SettingsPage {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let rows = self
            .list
            .rows(|n| (self.settings[n].text("name", language), self.settings[n].value(model)));
        let mut footer =
            vec![Row::Blank, Row::Lines(self.settings[self.list.at()].text("about", language), 2)];
        footer.extend(
            model
                .setup
                .config_is_broken
                .then(|| Row::Text(say!(language, settings::not_kept), Ink::Bad)),
        );
        View::page(
            Action::Settings.describe(language),
            64,
            Body::of(rows).with_footer(footer),
            List::keys(model, say!(language, keys::change)),
        )
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Confirm | Action::NextMode | Action::Left | Action::Right => {}
            Action::Settings => return Next::Close,
            _ => return self.list.steer(action),
        }
        let Some(change) = self.settings[self.list.at()].stepped(action != Action::Left, model)
        else {
            return Next::open(Keys::new());
        };
        model.change(change);
        if let Some(fault) = model.setup.themes.fault(&model.settings().theme) {
            model.say(fault.describe(model.language), Ink::Bad);
        }
        Next::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_is_named_and_described() {
        for (setting, part) in
            Setting::all().into_iter().flat_map(|setting| [(setting, "name"), (setting, "about")])
        {
            assert_ne!(setting.text(part, Language::ENGLISH), "", "{}", setting.key());
        }
    }
}
