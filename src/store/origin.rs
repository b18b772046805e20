//! How a save and the history spell where a puzzle came from.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Edition, Origin};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Source {
    Dealt,
    Imported,
    Daily(Date),
    Practice(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredOrigin {
    pub(super) origin: Source,
    /// Which of the day's puzzles. Version 1 had only the challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) edition: Option<String>,
}

impl From<&Origin> for StoredOrigin {
    fn from(origin: &Origin) -> Self {
        let (origin, edition) = match origin {
            Origin::Dealt => (Source::Dealt, None),
            Origin::Imported | Origin::Set(_) => (Source::Imported, None),
            Origin::Daily(day, edition) => (Source::Daily(*day), Some(edition.id().to_owned())),
            Origin::Practice(id) => (Source::Practice(id.clone()), None),
        };
        Self { origin, edition }
    }
}

impl StoredOrigin {
    pub(super) fn read(&self) -> Option<Origin> {
        Some(match &self.origin {
            Source::Dealt => Origin::Dealt,
            Source::Imported => Origin::Imported,
            Source::Daily(day) => {
                let edition = self.edition.as_deref();
                Origin::Daily(*day, edition.map_or(Some(Edition::Challenge), Edition::from_id)?)
            }
            Source::Practice(id) => Origin::Practice(id.clone()),
        })
    }
}
