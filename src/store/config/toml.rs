//! A TOML file of the player's, such as the config or a theme, and what can be wrong with one.

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, Value};

use crate::store::files;
use crate::text::{Language, say};

/// What is wrong with a file of settings, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ConfigError {
    path: PathBuf,
    line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unreadable(String),
    Syntax(String),
    Unknown(String),
    /// A key, and what its value should be.
    Expected(String, String),
    UnknownKey(String),
    NoTheme(String),
}

impl ConfigError {
    /// A fault at `span` of `text`, which is the file at `path`.
    pub(crate) fn new(path: &Path, text: &str, span: Option<Range<usize>>, fault: Fault) -> Self {
        let before = text.bytes().take(span.map_or(0, |span| span.start));
        Self {
            path: path.to_owned(),
            line: 1 + before.filter(|&byte| byte == b'\n').count(),
            fault,
        }
    }

    pub(crate) fn describe(&self, language: Language) -> String {
        let fault = match &self.fault {
            Fault::Unreadable(cause) | Fault::Syntax(cause) => cause.trim().replace('\n', ", "),
            Fault::Unknown(name) => say!(language, config::unknown, name),
            Fault::Expected(name, expected) => say!(language, config::expected, name, expected),
            Fault::UnknownKey(name) => say!(language, config::unknown_key, name),
            Fault::NoTheme(name) => say!(language, config::no_theme, name),
        };
        let file = self.path.file_name().unwrap_or_default().display();
        say!(language, config::broken, file, line = self.line, fault)
    }
}

/// The text of a TOML file, or none if there is no file.
pub(crate) fn read_text(path: &Path) -> Result<Option<String>, ConfigError> {
    let unreadable = |error: std::io::Error| {
        ConfigError::new(path, "", None, Fault::Unreadable(error.to_string()))
    };
    let Some(bytes) = files::read(path).map_err(unreadable)? else { return Ok(None) };
    // Windows editors save with a byte order mark, or as UTF-16.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(at) => Err(ConfigError::new(
            path,
            &text,
            Some(at..at),
            Fault::Syntax("invalid UTF-8".to_owned()),
        )),
        None => Ok(Some(text.into_owned())),
    }
}

pub(crate) fn parse<'a>(path: &Path, text: &'a str) -> Result<Document<&'a str>, ConfigError> {
    Document::parse(text).map_err(|error| {
        ConfigError::new(path, text, error.span(), Fault::Syntax(error.message().to_owned()))
    })
}

/// A string, or the strings of an array.
pub(crate) fn strings(item: &Item) -> Option<Vec<String>> {
    match item.as_value()? {
        Value::Array(values) => {
            values.iter().map(|value| value.as_str().map(str::to_owned)).collect()
        }
        value => Some(vec![value.as_str()?.to_owned()]),
    }
}
