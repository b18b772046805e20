//! Strong links in words and marks.

use super::{Chain, GROUPED_TURBOT_FISH};
use crate::board::{Candidate, CellSet};
use crate::logic::letters::Letters;
use crate::logic::pattern::looks;
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::scene;
use crate::text::{Language, say};

impl Chain {
    /// The ends of its links in order, from the first outer end to the last.
    fn ends(&self) -> Vec<CellSet> {
        self.links.iter().flat_map(|link| [link.near, link.far]).collect()
    }

    /// The lettered name of each of its ends, and marks that letter and join the first `shown`.
    fn lettered(&self, shown: usize) -> (Vec<String>, Marks) {
        let (ends, mut letters) = (self.ends(), Letters::default());
        let names = ends.iter().map(|&end| letters.name(end)).collect();
        let at = |end: CellSet| Some(Candidate::new(end.first()?, self.digit));
        let arrows = ends[..shown].windows(2).enumerate().filter_map(|(n, pair)| {
            Some(scene::Link { from: at(pair[0])?, to: at(pair[1])?, strong: n % 2 == 0 })
        });
        (names, letters.label(Marks::default().linked(arrows)))
    }

    /// What follows for the end after `n` others if the first is false, which is that every
    /// second one is true.
    fn claim(&self, n: usize, names: &[String], language: Language) -> String {
        match n % 2 {
            0 => say!(language, claim::is_not, cell = names[n], digit = self.digit),
            _ => say!(language, claim::is, cell = names[n], digit = self.digit),
        }
    }

    fn say_link(&self, n: usize, position: &Position, language: Language) -> String {
        let (link, (names, _)) = (&self.links[n], self.lettered(0));
        let (house, near, far) = (language.house(link.house), &names[2 * n], &names[2 * n + 1]);
        match link.corner(position.rules()).filter(|_| link.is_grouped()) {
            Some(lines) => {
                let lines = language.or(lines.map(|line| language.house(line)));
                say!(language, strong_links::corner, house, digit = self.digit, lines, near, far)
            }
            None => say!(language, strong_links::link, house, digit = self.digit, near, far),
        }
    }

    /// The lines after the supposition. Two links are told in one breath, and have none.
    fn lines(&self) -> std::ops::Range<usize> {
        if self.links.len() == 2 { 0..0 } else { 1..2 * self.links.len() }
    }
}

impl Reason for Chain {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_digit(self.digit, position, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let (digit, ends) = (self.digit, self.ends());
        let (names, marks) = self.lettered(ends.len());
        // A long group, as a jigsaw has, goes by its letter alone once it has been spelt out.
        let [first, last] = [0, ends.len() - 1].map(|n| match names[n].find('(') {
            Some(letter) if self.lines().is_empty() && ends[n].len() > 3 => &names[n][letter..],
            _ => &names[n],
        });
        let mut sentences = if self.lines().is_empty() {
            let (one, other) = (&names[1], &names[2]);
            let joint = say!(language, strong_links::joint, one, other, digit);
            vec![self.say_link(0, position, language), self.say_link(1, position, language), joint]
        } else {
            let houses = language.houses(self.links.iter().map(|link| link.house));
            vec![say!(language, strong_links::many, houses, digit, first, last)]
        };
        sentences.push(say!(language, strong_links::either_end, digit, first, last));
        let marks = marks
            .houses(self.links.iter().map(|link| link.house), Role::Area)
            .digit(digit, self.links.iter().flat_map(|link| link.cells()), Role::Base)
            .digit(digit, ends[0] | ends[ends.len() - 1], Role::Cover);
        Slide { text: language.paragraph(sentences), marks }
    }

    fn outline(&self, _: &Position, language: Language) -> Vec<String> {
        let Some(last) = self.lines().last() else { return Vec::new() };
        let (names, _) = self.lettered(0);
        let claim = |n| self.claim(n, &names, language);
        let lines =
            self.lines().map(|number| say!(language, outline::then, number, then = claim(number)));
        let (one, other) = (&names[0], &names[last]);
        let moral = say!(language, linear::digit_moral, one, other, digit = self.digit);
        [say!(language, outline::suppose, claim = claim(0))]
            .into_iter()
            .chain(lines)
            .chain([moral])
            .collect()
    }

    fn links(&self, _: &Position, language: Language) -> Vec<Slide> {
        let (digit, ends) = (self.digit, self.ends());
        let slide = |number: usize| {
            let (names, mut marks) = self.lettered(number + 1);
            let [premise, then] = [number - 1, number].map(|n| self.claim(n, &names, language));
            let house = Some(self.links[number / 2].house).filter(|_| number % 2 == 1);
            let text = match house.map(|house| language.house(house)) {
                Some(house) => say!(language, link::last_place, premise, then, house, digit),
                None => say!(language, link::they_see, premise, then),
            };
            for (&end, role) in ends[..=number].iter().zip([Role::Off, Role::On].repeat(ends.len()))
            {
                marks = marks.digit(digit, end, role);
            }
            let text = say!(language, link::numbered, number, text);
            Slide { text, marks: marks.houses(house, Role::Area) }
        };
        self.lines().map(slide).collect()
    }

    fn own_title(&self, language: Language) -> Option<String> {
        let pattern = self.outline().name(language).to_lowercase();
        (*self.technique() == GROUPED_TURBOT_FISH)
            .then(|| say!(language, strong_links::grouped, pattern))
    }
}
