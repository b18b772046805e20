//! Hints line by line: the same four stages, with a chain's links read out in turn.

use super::Session;
use crate::board::Candidate;
use crate::coach::{Found, Glossary, Question, Slip, Stage, WhyNot};
use crate::logic::{Cancel, available};
use crate::text::{Language, say};

/// The hint that is open. Any move closes it.
pub(super) enum Hinting {
    Slip(Slip),
    Step(Box<Found>, Stage),
}

/// A chain is outlined with its pattern, and its lines are given with their reasons before its result.
pub(super) fn tell(
    found: &Found,
    stage: Stage,
    glossary: &mut Glossary,
    language: Language,
) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", stage.heading(language), found.title(stage, language))];
    match stage {
        Stage::Pattern => lines.extend(found.pattern(language).text.lines().map(str::to_owned)),
        Stage::Result => {
            lines.extend(found.links(language).into_iter().map(|link| link.text));
            lines.push(found.slide(stage, language).text);
            lines.extend(found.step.opening(language));
        }
        _ => lines.push(found.slide(stage, language).text),
    }
    lines.extend(glossary.introduce(&lines[1..].join(" "), language));
    lines
}

impl Session {
    fn open_hint(&mut self) -> Option<Hinting> {
        let found = match Question::ask(&mut self.game) {
            Ok(question) => question.after(self.last_hint.as_ref()).answer(&Cancel::default())?,
            Err(slip) => return Some(Hinting::Slip(slip)),
        };
        found.give(&mut self.game);
        self.last_hint = Some(found.clone());
        Some(Hinting::Step(Box::new(found), Stage::Where))
    }

    pub(super) fn hint(&mut self) -> Vec<String> {
        let language = self.language;
        if let Some(advice) = self.drill.as_ref().and_then(|drill| drill.advice(language)) {
            return vec![advice.text];
        }
        self.hint = match self.hint.take() {
            Some(Hinting::Step(found, stage)) => {
                Some(Hinting::Step(found, stage.next().unwrap_or(stage)))
            }
            _ => self.open_hint(),
        };
        match &self.hint {
            Some(Hinting::Step(found, stage)) => tell(found, *stage, &mut self.glossary, language),
            Some(Hinting::Slip(slip)) => {
                vec![slip.slide(language).text, say!(language, plain::apply_to_mend)]
            }
            None => vec![self.game.lack_of_reason(language)],
        }
    }

    pub(super) fn apply(&mut self) -> Vec<String> {
        match self.hint.take().or_else(|| self.open_hint()) {
            Some(Hinting::Step(found, _)) => {
                self.game.take(&found.step, self.aids);
                vec![found.step.instruction(self.language)]
            }
            Some(Hinting::Slip(slip)) => {
                slip.undo(&mut self.game);
                vec![say!(self.language, plain::mended)]
            }
            None => vec![self.game.lack_of_reason(self.language)],
        }
    }

    pub(super) fn why_not(&mut self, asked: Candidate) -> Vec<String> {
        let language = self.language;
        match WhyNot::ask(&mut self.game, asked, language) {
            WhyNot::Plain(slide) => vec![slide.text],
            WhyNot::NeedsProof(position) => {
                match Found::against(asked, *position, &Cancel::default()) {
                    Some(Found { step, position }) => {
                        let mut lines = step.in_writing(&position, language);
                        lines.push(step.instruction(language));
                        lines.extend(self.glossary.introduce(&lines.join(" "), language));
                        lines
                    }
                    None => vec![self.game.lack_of_reason(language)],
                }
            }
        }
    }

    pub(super) fn steps(&mut self) -> Vec<String> {
        let Ok(question) = Question::ask(&mut self.game) else { return self.hint() };
        let steps = available(&question.open_all(&mut self.game), &Cancel::default());
        steps
            .iter()
            .map(|step| {
                format!("{}: {}", step.title(self.language), step.instruction(self.language))
            })
            .collect()
    }
}
