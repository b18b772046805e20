//! Lines along which classes of digits take turns: low and high on a whisper, and thirds.
//!
//! With n classes, every nth cell of the line is of the same class. Call those cells a beat.

use crate::board::{CellSet, DigitSet, House};
use crate::rules::{Argument, Clue, ClueInPlay};
use crate::text::{Language, say};

/// The key of its name in `named.class`, and its digits.
pub(super) type Class = (&'static str, DigitSet);

/// Says in a sentence how the classes take turns.
pub(super) type TurnsInWords = fn(&Clue, Language) -> String;

fn digits_of(classes: &[Class]) -> DigitSet {
    classes.iter().fold(DigitSet::EMPTY, |all, class| all | class.1)
}

fn names(classes: &[Class], language: Language) -> String {
    language.or(classes.iter().filter_map(|class| language.named(&["class", class.0])))
}

impl ClueInPlay<'_> {
    fn beat(&self, first: usize, period: usize) -> CellSet {
        self.clue.cells().iter().copied().skip(first).step_by(period).collect()
    }

    /// What is known of one cell's class holds for its beat, and no other beat has that class. It
    /// says whether that is news.
    pub(super) fn take_turns(
        &mut self,
        id: &'static str,
        classes: &[Class],
        turns: TurnsInWords,
    ) -> bool {
        let (position, line) = (self.position, self.clue.cell_set());
        let open = |cell| {
            classes.iter().copied().filter(move |class| position.can_be(cell).intersects(class.1))
        };
        // A cell whose class is settled tells the most.
        for count in 1..classes.len() {
            for (n, &cell) in
                self.clue.cells().iter().enumerate().filter(|it| open(*it.1).count() == count)
            {
                let own: Vec<_> = open(cell).collect();
                let (alike, digits) =
                    (self.beat(n % classes.len(), classes.len()), digits_of(&own));
                let unlike = if count == 1 { line - alike } else { CellSet::EMPTY };
                let rest = position.rules().digits() - digits;
                let kept =
                    alike.iter().map(|it| (it, digits)).chain(unlike.iter().map(|it| (it, rest)));
                let news = |cells: CellSet, lost| -> CellSet {
                    cells.iter().filter(|&it| position.candidates(it).intersects(lost)).collect()
                };
                let (same, other) = (news(alike, rest), news(unlike, digits));
                let argument = Argument::new(id, 12 + 2 * count as u8, alike).about(digits);
                let words = move |clue: &Clue, language: Language| {
                    let class = names(&own, language);
                    let mut sentences =
                        vec![turns(clue, language), say!(language, argue::of_class, cell, class)];
                    if !same.is_empty() {
                        sentences.push(say!(
                            language,
                            argue::alike,
                            count = same.len(),
                            cells = language.some_cells(same)
                        ));
                    }
                    if !other.is_empty() {
                        sentences.push(say!(
                            language,
                            argue::unlike,
                            class,
                            cells = language.some_cells(other)
                        ));
                    }
                    language.paragraph(sentences)
                };
                if self.keep(argument, kept, words) {
                    return true;
                }
            }
        }
        false
    }

    /// A beat is not of a class that some house has too few of.
    pub(super) fn find_room(&mut self, classes: &[Class], turns: TurnsInWords) {
        let position = self.position;
        for beat in
            (0..classes.len()).map(|first| self.beat(first, classes.len())).collect::<Vec<_>>()
        {
            let beat = beat & position.empty_cells();
            for &class in classes
                .iter()
                .filter(|class| beat.iter().any(|it| position.candidates(it).intersects(class.1)))
            {
                let takers = |house: House| -> CellSet {
                    let empty = (house.cells() & position.empty_cells()).iter();
                    empty
                        .filter(|&it| {
                            beat.contains(it) || position.candidates(it).is_subset(class.1)
                        })
                        .collect()
                };
                let is_short = |&house: &House| {
                    house.cells().intersects(beat)
                        && takers(house).len() > (position.lacking(house) & class.1).len()
                };
                let Some(house) = position.houses().find(is_short) else { continue };
                let (takers, left) = (takers(house), (position.lacking(house) & class.1).len());
                let argument = Argument::new("no-room", 30, takers).about(class.1).within(house);
                self.keep_in(
                    argument,
                    (beat, position.rules().digits() - class.1),
                    move |clue, language| {
                        let (cells, class) =
                            (language.and(beat & takers), names(&[class], language));
                        let (house, number) = (language.house(house), takers.len());
                        language.paragraph([
                            turns(clue, language),
                            say!(language, argue::no_room, cells, class, house, number, left),
                        ])
                    },
                );
            }
        }
    }
}
