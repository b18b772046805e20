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
    /// No puzzle of this size has been found for these rules. One may still exist.
    Mix(Dealer),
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
            Self::Mix(asked) => {
                let blamed = asked.fewest_to_blame();
                let rules = language.and(blamed.makers.iter().map(|it| it.rule.name(language)));
                if !blamed.are_compatible() {
                    return say!(language, undealt::never, rules);
                }
                let (count, size, sizes) = (blamed.makers.len(), asked.size, asked.sizes());
                let advice = match (count, sizes.is_empty()) {
                    (1, false) => say!(language, undealt::resize, sizes = language.or(sizes)),
                    (_, false) => {
                        say!(language, undealt::leave_out_or_resize, sizes = language.or(sizes))
                    }
                    (_, true) => say!(language, undealt::leave_out, count),
                };
                language.paragraph([say!(language, undealt::mix, count, rules, size), advice])
            }
            Self::Level(dealer, level) => {
                let levels = language.and(dealer.levels().iter().map(|it| it.name(language)));
                let (kind, level) = (dealer.name(language), level.name(language));
                say!(language, undealt::level, kind, level, levels)
            }
        }
    }
}
