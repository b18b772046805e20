//! Why a kind of puzzle, or a level of it, is not dealt.

use super::Dealer;
use crate::board::Size;
use crate::logic::Level;
use crate::rules::Rule;
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Undealt {
    Size(Size),
    /// No rule that is dealt has this id.
    Rule(String),
    /// No grid of this size obeys these rules together, though one does for any fewer of them.
    Mix(Size, Vec<&'static dyn Rule>),
    Level(Dealer, Level),
}

impl Undealt {
    /// What is wrong, and what there is instead.
    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::Size(size) => {
                say!(language, undealt::size, size, sizes = language.and(Dealer::SIZES))
            }
            Self::Rule(id) => {
                let ids = language.and(Dealer::rules().map(Rule::id));
                say!(language, undealt::rule, id, ids)
            }
            Self::Mix(size, rules) => {
                let fits = |&side: &usize| {
                    let ids = || rules.iter().map(|rule| rule.id());
                    Size::new(side).is_some_and(|size| Dealer::new(size, ids()).is_ok())
                };
                let sizes: Vec<_> = Dealer::SIZES.into_iter().filter(fits).collect();
                let (count, rules) =
                    (rules.len(), language.and(rules.iter().map(|it| it.name(language))));
                if sizes.is_empty() {
                    say!(language, undealt::never, rules)
                } else {
                    say!(language, undealt::mix, count, rules, size, sizes = language.or(sizes))
                }
            }
            Self::Level(dealer, level) => {
                let levels = language.and(dealer.levels().iter().map(|it| it.name(language)));
                let (kind, level) = (dealer.name(language), level.name(language));
                say!(language, undealt::level, kind, level, levels)
            }
        }
    }
}
