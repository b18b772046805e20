//! A candidate that would leave a house no place for some digit.
//!
//! ```text
//! 5 . . | . . . | . . x     The diagonal's 5 is in one of two cells.
//!   ...                     Each x sees both: one by its row, and one by its column.
//! x . . | . . . | . . 5
//! ```
//!
//! This is pointing, for boards where cells see each other in more ways than one house. And a
//! candidate need not be the same digit to rule those places out, if it is in conflict with them.

use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};

use crate::rules::{Cause, ClueId};
use crate::text::{Language, say};

pub(in crate::logic) static COMMON_PEER: Technique =
    Technique { id: "common-peer", rating: Rating::new(29), find: common_peers };

pub(in crate::logic) static SHUT_OUT: Technique =
    Technique { id: "shut-out", rating: Rating::new(27), find: shut_out };

/// What each place beyond the second adds to the rating.
const FOR_A_PLACE: u8 = 2;

/// The places of a digit in a house.
#[derive(Clone, Copy, Debug)]
struct Places {
    house: House,
    digit: Digit,
    cells: CellSet,
}

/// Offers the candidates that `victims` finds for each digit's places, fewest places first.
fn each(
    technique: &'static Technique,
    position: &Position,
    search: &mut StepSearch<'_>,
    victims: impl Fn(Places) -> Vec<Candidate>,
) -> Flow {
    let mut steps = Vec::new();
    for digit in position.digits() {
        for house in position.houses().rev() {
            let cells = position.places(digit) & house.cells();
            if cells.is_empty() || cells.sole().is_some() {
                continue;
            }
            let gone = victims(Places { house, digit, cells });
            if !gone.is_empty() {
                let rating = technique.rating.plus(FOR_A_PLACE * (cells.len() as u8 - 2));
                steps.push(
                    Step::new(technique, Places { house, digit, cells })
                        .rated(rating)
                        .eliminating(gone),
                );
            }
        }
    }
    search.offer_easiest_first(steps)
}

fn common_peers(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    if position.rules().is_plain() {
        return Flow::Continue(());
    }
    each(&COMMON_PEER, position, search, |Places { digit, cells, .. }| {
        let seeing = position.common_peers(cells) & position.places(digit);
        // What one house accounts for is plain pointing or claiming.
        let is_plain = |&cell: &_| position.common_houses(cells.with(cell)).next().is_some();
        seeing
            .iter()
            .filter(|cell| !is_plain(cell))
            .map(|cell| Candidate::new(cell, digit))
            .collect()
    })
}

fn shut_out(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let rules = position.rules();
    if !rules.has_conflicts() {
        return Flow::Continue(());
    }
    each(&SHUT_OUT, position, search, |Places { digit, cells, .. }| {
        let rules_out = |rival: Candidate, place| match rival.cell == place {
            true => rival.digit != digit,
            false => {
                (rival.digit == digit && rules.sees(rival.cell, place))
                    || rules.barred_by(rival).any(|it| it == Candidate::new(place, digit))
            }
        };
        // What sees every place needs no conflict: that is pointing, claiming or a common peer.
        let is_peer = |it: &Candidate| it.digit == digit && cells.is_subset(rules.peers(it.cell));
        let rivals = cells.iter().flat_map(|cell| rules.barred_by(Candidate::new(cell, digit)));
        rivals
            .filter(|it| !is_peer(it))
            .filter(|&it| position.is_open(it) && cells.iter().all(|place| rules_out(it, place)))
            .collect()
    })
}

impl Places {
    /// The houses and the clues by which `gone` rule the places out.
    fn causes(&self, gone: &[Candidate], position: &Position) -> (Vec<House>, Vec<ClueId>) {
        let (mut houses, mut clues) = (Vec::new(), Vec::new());
        for &rival in gone {
            for place in self.cells.without(rival.cell) {
                match position.rules().why_not_both(rival, Candidate::new(place, self.digit)) {
                    Some(Cause::House(house)) => houses.push(house),
                    Some(Cause::Clue(clue)) => clues.push(clue),
                    None => {}
                }
            }
        }
        (houses, clues)
    }
}

impl Reason for Places {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(
            language,
            look_at::digit_in,
            digit = self.digit,
            house = language.house(self.house)
        );
        Slide { text, marks: Marks::default().houses([self.house], Role::Area) }
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let (digit, gone) = (self.digit, step.eliminations());
        // One victim is argued in full, and the others are like it.
        let (houses, clues) = self.causes(&gone[..1], position);
        let by_houses = (!houses.is_empty()).then(|| language.houses(houses.iter().copied()));
        let by_clues = (!clues.is_empty()).then(|| position.rules().name_clues(clues, language));
        let ways = language.and(by_houses.into_iter().chain(by_clues));
        let (house, cells) = (language.house(self.house), language.or(self.cells));
        let (cell, rival) = (gone[0].cell, gone[0].digit);
        let text = language.paragraph([
            say!(language, variant::places, digit, house, cells),
            match step.technique == &COMMON_PEER {
                true => say!(language, variant::sees_all, cell, ways, digit),
                false => say!(language, variant::shuts_all, cell, rival, ways, digit),
            },
            if gone.len() > 1 { say!(language, variant::likewise) } else { String::new() },
        ]);
        let marks = Marks::default()
            .houses(houses, Role::Cover)
            .houses([self.house], Role::Area)
            .digit(digit, self.cells, Role::Base)
            .candidates(gone.iter().copied(), Role::Off);
        Slide { text, marks }
    }
}
