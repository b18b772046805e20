//! Theme files: ours from `assets/themes`, and the player's own.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use toml_edit::Item;

use super::Ink;
use super::paint::{Paint, Rgb};
use crate::order::Order as _;
use crate::store::{ConfigError, Fault, config};

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/themes/", $name, ".toml")))),*]
    };
}

static BUILT_IN: &[(&str, &str)] =
    built_in!["terminal", "dark", "light", "high-contrast", "colour-blind", "sixteen", "mono"];

/// One theme file.
#[derive(Clone, Debug, Default)]
pub(super) struct ThemeFile {
    /// The theme that has the styles which this one leaves out.
    base: Option<String>,
    pub(super) on_dark: Option<String>,
    pub(super) on_light: Option<String>,
    pub(super) background: Option<Rgb>,
    pub(super) foreground: Option<Rgb>,
    paints: Vec<(Ink, Paint)>,
}

impl ThemeFile {
    fn parse(path: &Path, text: &str) -> Result<Self, ConfigError> {
        let document = config::parse(path, text)?;
        let mut theme = Self::default();
        for (key, item) in document.as_table() {
            let entries = match item.as_table_like().filter(|_| key == "styles") {
                Some(styles) => styles.iter().collect(),
                None => vec![(key, item)],
            };
            for (key, item) in entries {
                theme
                    .set(key, item)
                    .map_err(|fault| ConfigError::new(path, text, item.span(), fault))?;
            }
        }
        Ok(theme)
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<(), Fault> {
        let expected = |example: &str| Fault::Expected(key.to_owned(), example.to_owned());
        let text = item.as_str().ok_or_else(|| expected("\"text in quotes\""))?;
        let theme = || {
            built_in(text)
                .map(|_| Some(text.to_owned()))
                .ok_or_else(|| Fault::NoTheme(text.to_owned()))
        };
        let colour = || Rgb::parse(text).map(Some).ok_or_else(|| expected("\"#rrggbb\""));
        match key {
            "inherits" => self.base = theme()?,
            "on_dark" => self.on_dark = theme()?,
            "on_light" => self.on_light = theme()?,
            "background" => self.background = colour()?,
            "foreground" => self.foreground = colour()?,
            _ => {
                let ink = Ink::from_key(key).ok_or_else(|| Fault::Unknown(key.to_owned()))?;
                self.paints.push((
                    ink,
                    Paint::parse(text).ok_or_else(|| expected("\"bold red on #rrggbb\""))?,
                ));
            }
        }
        Ok(())
    }

    pub(super) fn paint(&self, ink: Ink) -> Option<Paint> {
        self.paints.iter().find(|(painted, _)| *painted == ink).map(|&(_, paint)| paint)
    }
}

fn built_in(name: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
}

/// The themes to choose from.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Themes {
    own: Vec<(String, Result<Rc<ThemeFile>, ConfigError>)>,
}

impl Themes {
    /// Ours, and the `.toml` files in `folder`.
    pub(in crate::tui) fn load(folder: &Path) -> Self {
        let files =
            std::fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
        let mut files: Vec<PathBuf> =
            files.filter(|path| path.extension().is_some_and(|end| end == "toml")).collect();
        files.order();
        let own = files.iter().map(|path| {
            let text = config::read_text(path).map(Option::unwrap_or_default);
            let theme = text.and_then(|text| ThemeFile::parse(path, &text)).map(Rc::new);
            (path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), theme)
        });
        Self { own: own.collect() }
    }

    pub(in crate::tui) fn names(&self) -> Vec<String> {
        let own =
            self.own.iter().map(|(name, _)| name.as_str()).filter(|name| built_in(name).is_none());
        BUILT_IN.iter().map(|&(name, _)| name).chain(own).map(str::to_owned).collect()
    }

    /// What is wrong with the player's theme of this name, if anything.
    pub(in crate::tui) fn fault(&self, name: &str) -> Option<&ConfigError> {
        self.own.iter().find(|(own, _)| own == name)?.1.as_ref().err()
    }

    /// A theme and those that it builds on. The player's own build on the default unless they
    /// say otherwise, and a broken one is just the default.
    pub(super) fn layers(&self, name: &str) -> Vec<Rc<ThemeFile>> {
        let own = self
            .own
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, theme)| theme.clone().unwrap_or_default());
        let ours =
            |name: &str| ThemeFile::parse(Path::new(name), built_in(name)?).ok().map(Rc::new);
        let first = match &own {
            Some(own) => own.base.as_deref().unwrap_or(BUILT_IN[0].0),
            None => name,
        };
        let inherited = std::iter::successors(ours(first), |theme| ours(theme.base.as_deref()?));
        own.clone().into_iter().chain(inherited).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_built_in_theme_styles_every_ink() {
        for (name, text) in BUILT_IN {
            ThemeFile::parse(Path::new(name), text).unwrap();
            let layers = Themes::default().layers(name);
            for &ink in Ink::ALL {
                assert!(
                    layers.iter().any(|layer| layer.paint(ink).is_some()),
                    "{name} lacks {ink:?}"
                );
            }
        }
    }

    #[test]
    fn a_broken_theme_is_named_with_its_line() {
        let error =
            ThemeFile::parse(Path::new("mine.toml"), "[styles]\nentry = \"blurple\"").unwrap_err();
        assert!(error.describe(Language::ENGLISH).starts_with("mine.toml, line 2: entry"));
    }
}
