//! What is kept between runs: saves, the history and the settings.
//!
//! `docs/storage.md` describes the files.

mod brief;
mod cached;
pub(crate) mod config;
mod course;
mod files;
mod header;
mod history;
mod home;
mod id;
mod journal;
mod library;
mod listing;
mod notation;
mod open;
mod origin;
mod record;
mod remembered;
mod save;
mod save_file;
mod settings;
mod state;
mod trouble;

pub(crate) use config::{Change, ConfigError, Fault};
pub(crate) use home::Home;
pub(crate) use id::GameId;
pub(crate) use library::{Choice, Library};
pub(crate) use listing::Listing;
pub(crate) use settings::{Binding, BoardStyle, Settings, Switch, locale_language};
pub(crate) use trouble::Trouble;

#[cfg(test)]
mod tests;
