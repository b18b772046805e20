//! New games line by line: the kinds that there are, and dealing one.

use super::Session;
use crate::board::Size;
use crate::game::{Kind, Order};
use crate::generate::Dealer;
use crate::logic::{Cancel, Level};
use crate::random::Seed;
use crate::rules::kinds;
use crate::store::{Choice, Library};
use crate::text::{Language, say};

/// The kind and the level that follow `new`. Either may be left to the last choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct NewGame {
    kind: Option<Kind>,
    level: Option<Level>,
}

impl NewGame {
    /// Rules, a size and a level, in any order. As on the command line, rules alone are 9x9, and
    /// a size alone is classic.
    pub(super) fn parse(words: &[&str]) -> Option<Self> {
        let (mut ids, mut size, mut level) = (Vec::new(), None, None);
        for &word in words {
            let word = if word == "x" { "diagonal" } else { word };
            let is_named =
                |size: &Size| [size.get().to_string(), size.to_string()].contains(&word.into());
            if word == "classic" || kinds::from_id(word).is_some() {
                ids.push(word.to_owned());
            } else if let Some(named) = Size::all().find(is_named) {
                size = Some(named);
            } else {
                level = Some(Level::from_id(word)?);
            }
        }
        let is_kind_named = !ids.is_empty() || size.is_some();
        let kind = is_kind_named.then(|| Kind::new(size.unwrap_or(Size::NINE), ids));
        Some(Self { kind, level })
    }
}

/// Every rule that is dealt, and how to ask for it.
pub(super) fn kinds(language: Language) -> Vec<String> {
    let classic = format!("classic: {}", say!(language, listing::classic));
    let rules = Dealer::rules().map(|rule| format!("{}: {}", rule.id(), rule.summary(language)));
    let (sizes, levels) = (language.or(Dealer::SIZES), language.or(Level::ALL.map(Level::id)));
    [classic].into_iter().chain(rules).chain([say!(language, order::how, sizes, levels)]).collect()
}

/// The game to open, unless no puzzle turns up. What there is to say of that goes to `said`.
pub(super) fn deal(
    order: &Order,
    library: &mut Library,
    said: &mut Vec<String>,
    language: Language,
) -> Option<Choice> {
    let Some(opening) = order.deal(&Cancel::default()) else {
        said.push(order.failure(language));
        return None;
    };
    said.extend(order.apology(&opening, language));
    library.keep_choice(&order.kind, order.level);
    Some(Choice::Puzzle(Box::new(opening)))
}

impl Session {
    pub(super) fn new_game(&mut self, NewGame { kind, level }: NewGame) {
        let (kind, language) = (kind.unwrap_or_else(|| self.library.kind()), self.language);
        let order = match level {
            Some(level) => Order::new(kind, level, Seed::fresh()),
            None => Order::up_to(kind, self.library.level(), Seed::fresh()),
        };
        match order.map(|order| deal(&order, &mut self.library, &mut self.said, language)) {
            Ok(Some(choice)) => self.change_game(choice),
            Ok(None) => {}
            Err(undealt) => self.said.push(undealt.describe(language)),
        }
    }
}
