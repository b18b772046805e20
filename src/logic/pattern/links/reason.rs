//! Strong links in words and marks.

use super::finder::Link;
use super::{Chain, GROUPED_TURBOT_FISH};
use crate::board::CellSet;
use crate::logic::pattern::looks;
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

/// "r4c5", or "r4c5/r4c6" for a group.
fn name(end: CellSet) -> String {
    end.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("/")
}

impl Chain {
    /// The names of its two outer ends.
    fn outer_ends(&self) -> (String, String) {
        (name(self.links[0].near), name(self.links[self.links.len() - 1].far))
    }

    fn say_link(&self, link: &Link, position: &Position, language: Language) -> String {
        let (house, near, far) = (language.house(link.house), name(link.near), name(link.far));
        match link.corner(position.rules()).filter(|_| link.is_grouped()) {
            Some(lines) => {
                let lines = language.or(lines.map(|line| language.house(line)));
                say!(language, strong_links::corner, house, digit = self.digit, lines, near, far)
            }
            None => say!(language, strong_links::link, house, digit = self.digit, near, far),
        }
    }

    /// What follows along `links` if the first end is false.
    fn supposing(&self, links: &[Link]) -> Marks {
        let marks = Marks::default().houses(links.last().map(|link| link.house), Role::Area);
        links.iter().fold(marks, |marks, link| {
            marks.digit(self.digit, link.near, Role::Off).digit(self.digit, link.far, Role::On)
        })
    }
}

impl Reason for Chain {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_digit(self.digit, position, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let digit = self.digit;
        let (first, last) = self.outer_ends();
        let mut sentences = match &self.links[..] {
            [a, b] => {
                let (one, other) = (name(a.far), name(b.near));
                let joint = say!(language, strong_links::joint, one, other, digit);
                vec![
                    self.say_link(a, position, language),
                    self.say_link(b, position, language),
                    joint,
                ]
            }
            links => {
                let houses = language.houses(links.iter().map(|link| link.house));
                vec![say!(language, strong_links::many, houses, digit, first, last)]
            }
        };

        sentences.push(say!(language, strong_links::either_end, digit, first, last));

        let all = self.links.iter().flat_map(|link| link.cells());
        let outer = self.links[0].near | self.links[self.links.len() - 1].far;
        let marks = Marks::default()
            .houses(self.links.iter().map(|link| link.house), Role::Area)
            .digit(digit, all, Role::Base)
            .digit(digit, outer, Role::Cover);
        Slide { text: language.paragraph(sentences), marks }
    }

    fn links(&self, _: &Position, language: Language) -> Vec<Slide> {
        if self.links.len() == 2 {
            return Vec::new();
        }
        let digit = self.digit;
        let slide = |(index, link): (usize, &Link)| {
            let (house, near, far) = (language.house(link.house), name(link.near), name(link.far));
            let cause = match self.links[..index].last() {
                None => say!(language, strong_links::suppose, digit, near),
                Some(it) => say!(language, strong_links::sees, digit, near, before = name(it.far)),
            };
            let effect = say!(language, strong_links::then, house, digit, far);
            let marks = self.supposing(&self.links[..=index]);
            Slide { text: language.paragraph([cause, effect]), marks }
        };
        self.links.iter().enumerate().map(slide).collect()
    }

    fn variant(&self, language: Language) -> Option<String> {
        let pattern = self.outline().name(language).to_lowercase();
        (*self.technique() == GROUPED_TURBOT_FISH)
            .then(|| say!(language, strong_links::grouped, pattern))
    }
}
