//! What a step is for: how far the next digit is, and what the step opens up on the way.

use super::Step;
use crate::text::{Language, say};

impl Step {
    /// This step and those planned after it.
    pub(crate) fn route(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |step| step.next())
    }

    /// How many steps, this one included, come before the one that places a digit. It is unknown
    /// for a step that was not found as a hint, or if the digit is too far off to see.
    pub(crate) fn steps_to_digit(&self) -> Option<usize> {
        self.route().position(Self::places)
    }

    /// "Two steps to the next digit."
    pub(crate) fn distance(&self, language: Language) -> Option<String> {
        let count = self.steps_to_digit().filter(|&count| count > 0)?;
        let figures = count.to_string();
        let number = language.named(&["number", &figures]).unwrap_or(&figures);
        Some(say!(language, outlook::distance, count, number))
    }

    /// What comes of taking it.
    pub(crate) fn opening(&self, language: Language) -> Option<String> {
        let (count, last) = (self.steps_to_digit().filter(|&it| it > 0)?, self.route().last()?);
        let cell = last.placements().first()?.cell;
        let opened = self.opens().and_then(|ahead| Some((ahead, self.route().nth(ahead + 1)?)));
        Some(match opened.filter(|(_, step)| !step.is_single()) {
            Some((0, step)) => say!(language, outlook::opens_next, title = step.title(language)),
            Some((_, step)) => say!(language, outlook::opens_later, title = step.title(language)),
            None if count == 1 => say!(language, outlook::opens_digit, cell),
            None => say!(language, outlook::nears_digit, cell),
        })
    }
}
