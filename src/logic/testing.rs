//! What must hold of every slide, under any rules.

use super::{Position, Role, Slide, Step};
use crate::board::{Candidate, HouseKind};
use crate::text::Language;

/// About what the hint panel holds at 80x24, in columns of text.
const PANEL: usize = 270;

pub(super) fn columns(text: &str) -> usize {
    text.chars().map(|it| if it < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// What is wrong with the slides of a step, in any language.
pub(super) fn slide_faults(step: &Step, position: &Position) -> Vec<String> {
    let has_boxes = !position.rules().houses_of_kind(HouseKind::Block).is_empty();
    let must_fit = position.rules().size().get() <= 9 && step.technique() != "mutant-fish";
    let mut faults = Vec::new();
    for language in Language::all() {
        let slides = [step.look(position, language), step.argument(position, language)];
        for Slide { text, marks } in slides.into_iter().chain(step.links(position, language)) {
            let exists = |it: Candidate| {
                position.is_open(it) || position.grid().get(it.cell) == Some(it.digit)
            };
            let is_refuted_but_on = |(one, role): &(Candidate, Role)| {
                *role == Role::On && step.eliminations().contains(one)
            };
            let checks = [
                (marks.candidates.iter().any(is_refuted_but_on), "paints what it refutes as true"),
                (text.contains("candidate") && !marks.needs_candidates, "hides its candidates"),
                (text.trim().is_empty() || text.contains("  ") || text.contains(" ,"), "has a gap"),
                (text.contains(['{', '}']), "has a placeholder left"),
                (columns(&text) > PANEL && must_fit, "is too long"),
                (!has_boxes && text.contains("box"), "speaks of boxes where there are none"),
                (
                    !marks.candidates.iter().all(|it| exists(it.0) || step.is_single()),
                    "marks what is not there",
                ),
                (
                    !marks.houses.iter().all(|it| position.houses().any(|own| own == it.0)),
                    "marks no house",
                ),
            ];
            let failed = checks.into_iter().filter(|it| it.0);
            faults.extend(failed.map(|(_, fault)| format!("{} {fault}: {text}", step.technique())));
        }
    }
    faults
}
