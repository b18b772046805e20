//! The board in words. Nothing is drawn, since a screen reader would read out every line.

use crate::board::{Cell, Digit, DigitSet, House, HouseKind};
use crate::coach::Review;
use crate::game::{Game, NoteKind};
use crate::text::{Clock, Language, say};

pub(super) fn status(game: &Game, language: Language) -> String {
    let (name, left) = (game.name(language), game.grid().empty_cells().len());
    let name =
        if game.is_aided() { format!("{name} {}", say!(language, cost::aided)) } else { name };
    let (time, hints, mistakes) = (Clock(game.clock()), game.hints(), game.mistakes());
    say!(language, plain::status, name, left, time, hints, mistakes)
}

pub(super) fn board(game: &Game, language: Language) -> impl Iterator<Item = String> {
    game.rules().houses_of_kind(HouseKind::Row).iter().map(move |&row| house(game, row, language))
}

/// What every puzzle asks, then what this one asks besides.
pub(super) fn rules(game: &Game, language: Language) -> Vec<String> {
    let usual = say!(language, help::rules, last = game.size().get());
    [vec![usual], game.rule_summaries(language)].concat()
}

pub(super) fn clues(game: &Game, language: Language) -> Vec<String> {
    let line = |(name, cells): (String, Vec<Cell>)| format!("{name}: {}", language.and(cells));
    game.clues(language)
        .into_iter()
        .map(line)
        .chain(super::drawing::lines(game, language))
        .collect()
}

/// A cell, then its cage and its other clues.
pub(super) fn cell_and_clues(game: &Game, at: Cell, language: Language) -> Vec<String> {
    const MOST: usize = 20;
    let cage = game.cage_at(at).map(|cage| {
        let (mut open, more) = cage.combinations(" ", MOST);
        open.extend((more > 0).then(|| say!(language, clues::more, more)));
        let open = if open.is_empty() { say!(language, clues::none_open) } else { open.join("; ") };
        let (cage, cells) = (cage.title(language), language.and(cage.cells));
        say!(language, clues::spoken_cage, cage, cells, open)
    });
    let names = Some(game.clues_on(at, language)).filter(|names| !names.is_empty());
    let others = names.map(|names| say!(language, clues::on, clues = language.and(names)));
    [cell(game, at, language)].into_iter().chain(cage).chain(others).collect()
}

/// A box's width at a time, with a pause between them.
pub(super) fn house(game: &Game, house: House, language: Language) -> String {
    let word = |cell| match game.grid().get(cell) {
        Some(digit) => digit.to_string(),
        None if game.sheet().fog().contains(cell) => say!(language, fog::cell),
        None => say!(language, plain::blank),
    };
    let words: Vec<_> = house.cells().iter().map(word).collect();
    let width = game.size().box_shape().map_or(3, |(_, width)| width);
    let groups: Vec<_> = words.chunks(width).map(|group| group.join(" ")).collect();
    format!("{}: {}", language.house(house), groups.join(", "))
}

pub(super) fn cell(game: &Game, cell: Cell, language: Language) -> String {
    let listed = |digits: DigitSet| (!digits.is_empty()).then(|| language.and(digits));
    let (notes, corner) = (game.notes()[cell], game.sheet().notes(NoteKind::Corner)[cell]);
    match game.grid().get(cell) {
        Some(digit) if game.sheet().givens().contains(cell) => {
            say!(language, plain::given, cell, digit)
        }
        Some(digit) => say!(language, plain::entry, cell, digit),
        None => language.paragraph([
            match game.sheet().fog().contains(cell) {
                true => say!(language, fog::covered, cell),
                false => say!(language, plain::empty, cell),
            },
            listed(notes).map(|digits| say!(language, plain::notes, digits)).unwrap_or_default(),
            listed(corner).map(|digits| say!(language, plain::corner, digits)).unwrap_or_default(),
        ]),
    }
}

pub(super) fn digit(game: &Game, digit: Digit, language: Language) -> String {
    match game.grid().cells_of(digit) {
        cells if cells.is_empty() => say!(language, plain::digit_nowhere, digit),
        cells => say!(language, plain::digit_in, digit, cells = language.and(cells)),
    }
}

pub(super) fn review(review: &Review, language: Language) -> Vec<String> {
    let tally = review
        .tally()
        .into_iter()
        .map(|(first, count)| format!("{}: {count}", first.basis.name(language)));
    let stalls =
        review.stalls().into_iter().filter_map(|n| review.moments[n].describe_stall(language));
    tally.chain(stalls).chain([review.advice(language)]).collect()
}
