//! Two, three or four strong links on one digit: skyscraper, kite, turbot fish and their kin.
//!
//! ```text
//! 5 = = = = = 5         x x
//! |
//! 5 = = = = = = = 5
//! ```
//!
//! A strong link is a house with two ends for a digit, one of which is true. If links are
//! joined by ends that see each other, one of the two outer ends is true, so a cell that sees
//! both loses the digit.

mod finder;
mod reason;
#[cfg(test)]
mod tests;

use finder::{Link, each_chain};

use crate::board::{Digit, HouseKind};
use crate::logic::{Flow, Position, Rating, Step, StepSearch, Technique};
use crate::order::Order as _;
use crate::rules::Rules;

pub(in crate::logic) static SKYSCRAPER: Technique = Technique {
    id: "skyscraper",
    rating: Rating::new(40),
    find: |position, search| find(&SKYSCRAPER, 2, position, search),
};

pub(in crate::logic) static TWO_STRING_KITE: Technique = Technique {
    id: "two-string-kite",
    rating: Rating::new(41),
    find: |position, search| find(&TWO_STRING_KITE, 2, position, search),
};

pub(in crate::logic) static TURBOT_FISH: Technique = Technique {
    id: "turbot-fish",
    rating: Rating::new(41),
    find: |position, search| find(&TURBOT_FISH, 2, position, search),
};

pub(in crate::logic) static EMPTY_RECTANGLE: Technique = Technique {
    id: "empty-rectangle",
    rating: Rating::new(43),
    find: |position, search| find(&EMPTY_RECTANGLE, 2, position, search),
};

pub(in crate::logic) static GROUPED_TURBOT_FISH: Technique = Technique {
    id: "grouped-turbot-fish",
    rating: Rating::new(43),
    find: |position, search| find(&GROUPED_TURBOT_FISH, 2, position, search),
};

pub(in crate::logic) static THREE_STRONG_LINKS: Technique = Technique {
    id: "three-strong-links",
    rating: Rating::new(54),
    find: |position, search| find(&THREE_STRONG_LINKS, 3, position, search),
};

pub(in crate::logic) static FOUR_STRONG_LINKS: Technique = Technique {
    id: "four-strong-links",
    rating: Rating::new(58),
    find: |position, search| find(&FOUR_STRONG_LINKS, 4, position, search),
};

/// Strong links, each of whose far ends sees the near end of the next.
#[derive(Clone, Debug)]
struct Chain {
    digit: Digit,
    links: Vec<Link>,
    /// Whether it is a line, and a box in which the digit turns a corner.
    is_empty_rectangle: bool,
}

impl Chain {
    fn new(digit: Digit, links: &[Link], rules: &Rules) -> Self {
        let is_empty_rectangle = matches!(links, [a, b] | [b, a]
            if a.corner(rules).is_some() && b.house.is_line() && !b.is_grouped());
        Self { digit, links: links.to_vec(), is_empty_rectangle }
    }

    /// Whether a link lies in a box, or in any other house that is not a line.
    fn leaves_the_lines(&self) -> bool {
        self.links.iter().any(|link| !link.house.is_line())
    }

    fn has(&self, kind: HouseKind) -> bool {
        self.links.iter().any(|link| link.house.kind() == kind)
    }

    fn is_grouped(&self) -> bool {
        self.links.iter().any(Link::is_grouped)
    }

    /// What it would be called if no end were a group.
    fn outline(&self) -> &'static Technique {
        match self.links.len() {
            2 if self.leaves_the_lines() => &TURBOT_FISH,
            2 if self.has(HouseKind::Row) && self.has(HouseKind::Column) => &TWO_STRING_KITE,
            2 => &SKYSCRAPER,
            3 => &THREE_STRONG_LINKS,
            _ => &FOUR_STRONG_LINKS,
        }
    }

    /// Its most specific name.
    fn technique(&self) -> &'static Technique {
        match self.links.len() {
            2 if self.is_grouped() && self.is_empty_rectangle => &EMPTY_RECTANGLE,
            2 if self.is_grouped() => &GROUPED_TURBOT_FISH,
            _ => self.outline(),
        }
    }

    /// Whether players would also call it by this name.
    fn answers_to(&self, technique: &Technique) -> bool {
        *technique == *self.technique()
            || (*technique == TURBOT_FISH && !self.is_grouped())
            || (*technique == EMPTY_RECTANGLE && self.is_empty_rectangle)
    }

    fn rating(&self) -> Rating {
        let kinds =
            [self.has(HouseKind::Row), self.has(HouseKind::Column), self.leaves_the_lines()];
        let plainest = if self.links.len() == 2 { &SKYSCRAPER } else { self.outline() };
        plainest.rating.plus(match kinds {
            _ if self.is_grouped() => 3,
            [true, true, true] => 2,
            [true, false, false] | [false, true, false] => 0,
            _ => 1,
        })
    }
}

/// Offers the chains of `length` links to which `name` gives a technique, easiest first. Of
/// those that eliminate exactly the same candidates, only the first is offered.
fn offer(
    length: usize,
    name: impl Fn(&Chain) -> Option<&'static Technique>,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    let mut found = Vec::new();
    for digit in search.changes().digits(position) {
        each_chain(position.rules(), position.places(digit), length, &mut |links, victims| {
            let chain = Chain::new(digit, links, position.rules());
            found.extend(name(&chain).map(|technique| (chain.rating(), technique, chain, victims)));
        });
    }
    // A chain that has a more specific name is a poor example of the technique asked for.
    found.order_by_key(|(rating, technique, chain, _)| (*technique != chain.technique(), *rating));
    let mut offered = Vec::new();
    for (rating, technique, chain, victims) in found {
        let digit = chain.digit;
        if !offered.contains(&(digit, victims)) {
            offered.push((digit, victims));
            let rating = rating.max(technique.rating);
            search.offer(Step::new(technique, chain).rated(rating).removing(digit, victims))?;
        }
    }
    Flow::Continue(())
}

fn find(
    technique: &'static Technique,
    length: usize,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    offer(length, |chain| chain.answers_to(technique).then_some(technique), position, search)
}

/// Every pattern of two strong links, which the rating scale takes as one rung.
pub(in crate::logic) fn two_strong_links(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    offer(2, |chain| Some(chain.technique()), position, search)
}
