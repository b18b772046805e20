//! Choosing a kind of puzzle: its rules and its size.

use crate::board::Size;
use crate::game::Kind;
use crate::generate::Dealer;
use crate::rules::Rule;
use crate::text::{Language, say};
use crate::tui::theme::Ink;
use crate::tui::view::{Row, Span, Target};

/// Classic, which has no rule of its own, or a rule.
type Choice = Option<&'static dyn Rule>;

pub(super) struct Picker {
    at: Choice,
    /// The rules that stay chosen when the choice moves on, to make a mix.
    held: Vec<&'static dyn Rule>,
    size: Size,
}

fn choices() -> Vec<Choice> {
    [None].into_iter().chain(Dealer::rules().map(Some)).collect()
}

fn sizes() -> Vec<Size> {
    Dealer::SIZES.into_iter().filter_map(Size::new).collect()
}

/// The item so many after `from`, and round again.
fn turned<T: Copy + PartialEq>(items: &[T], from: T, by: isize) -> T {
    let place = items.iter().position(|&item| item == from).unwrap_or(0);
    items[(place as isize + by).rem_euclid(items.len() as isize) as usize]
}

impl Picker {
    pub(super) fn new(kind: &Kind) -> Self {
        let mut held: Vec<_> = Dealer::rules().filter(|&rule| kind.has(rule)).collect();
        Self { at: held.pop(), held, size: kind.size() }
    }

    /// Classic is classic whatever is held, so that it is always within reach.
    fn rules(&self) -> impl Iterator<Item = &'static dyn Rule> {
        let is_mixed_in = |rule| self.at.is_some() && self.held.contains(&rule);
        Dealer::rules().filter(move |&rule| self.at == Some(rule) || is_mixed_in(rule))
    }

    pub(super) fn kind(&self) -> Kind {
        Kind::new(self.size, self.rules().map(|rule| rule.id().to_owned()).collect())
    }

    pub(super) fn turn_rule(&mut self, by: isize) {
        self.at = turned(&choices(), self.at, by);
    }

    pub(super) fn turn_size(&mut self, by: isize) {
        self.size = turned(&sizes(), self.size, by);
    }

    /// Holds the rule that is chosen or lets it go. On Classic, lets them all go.
    pub(super) fn toggle_hold(&mut self) {
        match self.at {
            None => self.held.clear(),
            Some(rule) if self.held.contains(&rule) => self.held.retain(|&other| other != rule),
            Some(rule) => self.held.push(rule),
        }
    }

    /// A click on one of [`Self::rows`]' names. A second on the same rule holds it.
    pub(super) fn click(&mut self, place: usize) {
        let choices = choices();
        match choices.get(place) {
            Some(&choice) if choice == self.at => self.toggle_hold(),
            Some(&choice) => self.at = choice,
            None => self.size = *sizes().get(place - choices.len()).unwrap_or(&self.size),
        }
    }

    /// The rules, what the chosen one asks, and the sizes. Their places as items begin at `first`.
    /// A cramped page has only the chosen rule's words, since its title names the kind.
    pub(super) fn rows(&self, first: usize, is_cramped: bool, language: Language) -> Vec<Row> {
        let rules = choices().into_iter().map(|choice| {
            let is_held = choice.is_some_and(|rule| self.held.contains(&rule));
            let ink = match choice {
                _ if choice == self.at => Ink::Chosen,
                _ if is_held && self.at.is_some() => Ink::Accent,
                _ => Ink::Text,
            };
            let classic = || say!(language, rules::classic);
            let name = choice.map_or_else(classic, |rule| rule.name(language).to_owned());
            Span::new(format!(" {name}{}", if is_held { '+' } else { ' ' }), ink)
        });
        let sizes = sizes().into_iter().map(|size| {
            Span::new(format!(" {size} "), if size == self.size { Ink::Chosen } else { Ink::Text })
        });
        let mut places = first..;
        let mut tabs = |spans: Vec<Span>| {
            let numbered = spans.into_iter().zip(&mut places);
            Row::Flow(numbered.map(|(span, place)| span.clicking(Target::Item(place))).collect())
        };
        let classic = || say!(language, listing::classic);
        let summary = self.at.map_or_else(classic, |rule| rule.summary(language).to_owned());
        let rows =
            [tabs(rules.collect()), Row::Blank, Row::Lines(summary, 2), tabs(sizes.collect())];
        rows[if is_cramped { 2 } else { 0 }..].to_vec()
    }
}
