//! Reading `config.toml`, and changing one setting in it while the rest stays as written.

mod toml;

use toml_edit::{Array, DocumentMut, Item, Value};

use super::{Binding, BoardStyle, Home, Settings, Switch, Trouble, files};
use crate::game::CheckMode;
use crate::text::Language;
pub(crate) use toml::{ConfigError, Fault, parse, read_text, strings};

const AUTOMATIC: &str = "auto";
const KEYS: &str = "keys";

/// One setting's new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Language(Option<Language>),
    Theme(String),
    Board(BoardStyle),
    Check(CheckMode),
    MistakeLimit(usize),
    Switch(Switch, bool),
    Keys(Binding),
}

impl Settings {
    /// Reads the config file. `vet` finds the faults that only the game's screen can know of:
    /// in the names of themes, actions and keys.
    pub(crate) fn load(
        home: &Home,
        vet: impl Fn(&Change) -> Result<(), Fault>,
    ) -> Result<Self, ConfigError> {
        let path = home.config_file();
        let text = read_text(&path)?.unwrap_or_default();
        let document = parse(&path, &text)?;
        let mut settings = Self::default();
        let mut take = |item: &Item, change: Result<Change, Fault>| {
            let change = change.and_then(|change| vet(&change).map(|()| change));
            change
                .map(|change| settings.change(change))
                .map_err(|fault| ConfigError::new(&path, &text, item.span(), fault))
        };
        for (key, item) in document.as_table() {
            match item.as_table_like().filter(|_| key == KEYS) {
                Some(bindings) => bindings
                    .iter()
                    .try_for_each(|(action, keys)| take(keys, Change::binding(action, keys)))?,
                None => take(item, Change::setting(key, item))?,
            }
        }
        Ok(settings)
    }

    pub(crate) fn change(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = language,
            Change::Theme(theme) => self.theme = theme,
            Change::Board(board) => self.board = board,
            Change::Check(check) => self.check = check,
            Change::MistakeLimit(limit) => self.mistake_limit = limit,
            Change::Switch(switch, on) => self.set(switch, on),
            Change::Keys(binding) => {
                self.keys.retain(|other| other.action != binding.action);
                self.keys.push(binding);
            }
        }
    }
}

impl Change {
    fn setting(key: &str, item: &Item) -> Result<Self, Fault> {
        let expected = |values: &str| Fault::Expected(key.to_owned(), values.to_owned());
        match (key, item.as_str()) {
            ("language", Some(AUTOMATIC)) => Ok(Self::Language(None)),
            ("language", tag) => {
                let tags: Vec<_> = Language::all().map(Language::tag).collect();
                let language = tag.and_then(Language::of_locale);
                language
                    .map(Some)
                    .map(Self::Language)
                    .ok_or_else(|| expected(&format!("{AUTOMATIC}, {}", tags.join(", "))))
            }
            ("theme", name) => {
                name.map(str::to_owned).map(Self::Theme).ok_or_else(|| expected("\"terminal\""))
            }
            ("board", id) => {
                let style = BoardStyle::ALL.into_iter().find(|style| Some(style.id()) == id);
                style
                    .map(Self::Board)
                    .ok_or_else(|| expected(&BoardStyle::ALL.map(BoardStyle::id).join(", ")))
            }
            ("check", id) => {
                let mode = CheckMode::ALL.into_iter().find(|mode| Some(mode.id()) == id);
                mode.map(Self::Check)
                    .ok_or_else(|| expected(&CheckMode::ALL.map(CheckMode::id).join(", ")))
            }
            ("mistake_limit", _) => {
                let limit = item.as_integer().and_then(|limit| usize::try_from(limit).ok());
                limit.map(Self::MistakeLimit).ok_or_else(|| expected("0, 3"))
            }
            _ => {
                let switch = Switch::ALL.iter().find(|switch| switch.key() == key);
                let switch = *switch.ok_or_else(|| Fault::Unknown(key.to_owned()))?;
                item.as_bool()
                    .map(|on| Self::Switch(switch, on))
                    .ok_or_else(|| expected("true, false"))
            }
        }
    }

    fn binding(action: &str, item: &Item) -> Result<Self, Fault> {
        let keys = strings(item).ok_or_else(|| {
            Fault::Expected(action.to_owned(), r#""x", ["x", "ctrl-y"]"#.to_owned())
        })?;
        Ok(Self::Keys(Binding { action: action.to_owned(), keys }))
    }

    /// Writes this one value into the config file. The player's comments and layout stay.
    pub(crate) fn save(&self, home: &Home) -> Result<(), Trouble> {
        // A config that is a link into the player's dotfiles must stay one.
        let path = home.config_file().canonicalize().unwrap_or_else(|_| home.config_file());
        let unwritable = |cause: String| Trouble::Unwritable { path: path.clone(), cause };
        let text = read_text(&path)
            .map_err(|error| unwritable(error.describe(Language::ENGLISH)))?
            .unwrap_or_default();
        let mut document: DocumentMut = parse(&path, &text)
            .map_err(|error| unwritable(error.describe(Language::ENGLISH)))?
            .into_mut();
        // In a file of nothing but comments, they belong above the first setting.
        let preamble = if document.is_empty() {
            std::mem::take(&mut document).to_string()
        } else {
            String::new()
        };

        let (item, mut value): (_, Value) = match self {
            Self::Language(language) => {
                (&mut document["language"], language.map_or(AUTOMATIC, Language::tag).into())
            }
            Self::Theme(theme) => (&mut document["theme"], theme.into()),
            Self::Board(board) => (&mut document["board"], board.id().into()),
            Self::Check(check) => (&mut document["check"], check.id().into()),
            Self::MistakeLimit(limit) => (&mut document["mistake_limit"], (*limit as i64).into()),
            Self::Switch(switch, on) => (&mut document[switch.key()], (*on).into()),
            Self::Keys(Binding { action, keys }) => {
                let table =
                    document.entry(KEYS).or_insert_with(toml_edit::table).as_table_like_mut();
                let table = table.ok_or_else(|| unwritable(format!("`{KEYS}` is not a table")))?;
                (table.entry(action).or_insert(Item::None), keys.iter().collect::<Array>().into())
            }
        };
        if let Some(old) = item.as_value() {
            value.decor_mut().clone_from(old.decor());
        }
        *item = Item::Value(value);
        let gap = if preamble.is_empty() || preamble.ends_with('\n') { "" } else { "\n" };
        files::replace(&path, format!("{preamble}{gap}{document}").as_bytes())
            .map_err(Trouble::unwritable(&path))
    }
}
