//! The arguments that rules make about their own clues, such as the range of a thermometer.

use crate::board::CellSet;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::rules::{Argument, Clue, ClueInPlay, Deduction};
use crate::text::{Language, say};

pub(in crate::logic) static CLUE_LOGIC: Technique = Technique {
    id: "clue-logic",
    rating: Rating::new(13),
    find: |position, search| {
        let deduce = |play: &mut ClueInPlay<'_>| play.clue.rule().deduce(play);
        find(&CLUE_LOGIC, deduce, search.changed(), position, search)
    },
};

pub(in crate::logic) static CLUE_IN_HOUSE: Technique = Technique {
    id: "clue-in-house",
    rating: Rating::new(25),
    find: |position, search| {
        let deduce = |play: &mut ClueInPlay<'_>| play.clue.rule().deduce_in_houses(play);
        find(&CLUE_IN_HOUSE, deduce, position.empty_cells(), position, search)
    },
};

/// The cells that a clue bears on: a mark on one cell may speak of its neighbours, and a clue with
/// no cells speaks of all, of which only those that have `changed` can have news.
fn scope(clue: &Clue, changed: CellSet, position: &Position) -> CellSet {
    match *clue.cells() {
        [] => changed & position.rules().cells(),
        [cell] => position.rules().size().neighbours(cell).with(cell),
        _ => clue.cell_set(),
    }
}

fn find(
    technique: &'static Technique,
    deduce: fn(&mut ClueInPlay<'_>),
    changed: CellSet,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    let (rules, mut found) = (position.rules(), Vec::new());
    for id in rules.clue_ids().filter(|_| rules.flaws().is_empty()) {
        let clue = rules.clue(id);
        let scope = scope(clue, changed, position);
        if scope.intersects(changed) && scope.intersects(position.empty_cells()) {
            deduce(&mut ClueInPlay { id, clue, position, scope, found: &mut found });
        }
    }
    found.order_by_key(|it| (it.argument.tenths, it.places.is_none()));
    found.into_iter().try_for_each(|mut deduction| {
        let (gone, placed) = (std::mem::take(&mut deduction.removes), deduction.places);
        let rating = Rating::new(deduction.argument.tenths).max(technique.rating);
        let step = Step::new(technique, deduction).rated(rating).eliminating(gone);
        search.offer(placed.into_iter().fold(step, Step::placing))
    })
}

impl Reason for Deduction {
    fn look(&self, position: &Position, language: Language) -> Slide {
        let (own, Argument { cells, house, .. }) =
            (position.rules().clue(self.clue), self.argument);
        let clue = own.name(language);
        let text = match (house, cells.first().filter(|_| own.cells().is_empty())) {
            (Some(house), _) => say!(language, clue::look_in, clue, house = language.house(house)),
            (_, Some(cell)) => say!(language, variant::look_around, cell, clues = clue),
            _ => say!(language, clue::look, clue),
        };
        let shown = if own.cells().len() > 1 { own.cell_set() } else { cells };
        Slide { text, marks: Marks::default().houses(house, Role::Area).cells(shown, Role::Area) }
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let Argument { cells, digits, .. } = self.argument;
        let marks = (self.look(position, language).marks)
            .cells(cells, Role::Base)
            .candidates(position.open_in(cells, digits), Role::Base)
            .candidates(step.eliminations().iter().copied(), Role::Off);
        Slide { text: (self.words)(position.rules().clue(self.clue), language), marks }
    }

    fn own_title(&self, language: Language) -> Option<String> {
        language.named(&["deduction", self.argument.id]).map(str::to_owned)
    }
}
