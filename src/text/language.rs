//! Choosing a language and filling in its sentences.

use std::fmt::{self, Display, Write};

use super::catalogue::{NAMED, NAMED_TEXT, TAGS};

/// One of the languages in `assets/lang`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len()).map(Self)
    }

    /// Its tag, such as `zh-CN`.
    pub(crate) fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    /// The language of a tag or a locale, such as `zh-CN` or `zh_CN.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_lowercase);
        Self::all().find(|language| primary(language.tag()) == primary(locale))
    }

    /// The text under `named` in the language file, such as `["level", "easy"]`.
    ///
    /// Ids are only known at run time, so each user has a test that all of its ids are there.
    pub(crate) fn named(self, path: &[&str]) -> Option<&'static str> {
        // Each entry is where its id starts, where its translations start, and where they end.
        let (id, text) =
            (path.join("."), |from: u32, to: u32| &NAMED_TEXT[from as usize..to as usize]);
        let found = NAMED.binary_search_by(|&[start, middle, _]| text(start, middle).cmp(&id));
        let [_, middle, end] = NAMED[found.ok()?];
        Some(self.pick(text(middle, end)))
    }

    /// This language's part of a text that the build script has joined.
    fn pick(self, translations: &str) -> &str {
        translations.split('\x1f').nth(self.0).unwrap_or_default()
    }

    /// The ids that have texts under one table of `named`, such as `term`.
    pub(crate) fn ids_under(table: &str) -> impl Iterator<Item = &'static str> {
        let paths =
            NAMED.iter().map(|&[start, middle, _]| &NAMED_TEXT[start as usize..middle as usize]);
        let own = paths.filter_map(|path| path.strip_prefix(table)?.strip_prefix('.'));
        let mut ids: Vec<_> = own.filter_map(|rest| rest.split('.').next()).collect();
        ids.dedup();
        ids.into_iter()
    }

    /// Writes each `{name}` of this language's template as its value. Values are never
    /// scanned for placeholders themselves, so text from a player's file stays text.
    pub(super) fn fill(self, templates: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.pick(templates).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value, rest))
            });
            // Writing to a string cannot fail.
            let _ = match filled {
                Some((value, rest)) => write!(text, "{value}{rest}"),
                None => write!(text, "{{{piece}"),
            };
        }
        text
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_choose_their_language() {
        assert_eq!(Language::of_locale("zh_CN.UTF-8").map(Language::tag), Some("zh-CN"));
        assert_eq!(Language::of_locale("en_GB"), Some(Language::ENGLISH));
        assert_eq!(Language::of_locale("C.UTF-8"), None);
    }

    #[test]
    fn values_are_not_scanned_for_placeholders() {
        let filled = Language::ENGLISH.fill("{a} {b} {3}", &[("a", &"{b}"), ("b", &2)]);
        assert_eq!(filled, "{b} 2 {3}");
    }
}
