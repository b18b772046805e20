//! Whispers: neighbours along a line are far apart, by at least 5 on a German whisper.

use super::bounds::{span, value};
use super::lines;
use super::turns::Class;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Declaration, Rule, Rules};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::{Language, say};

/// A clue is a path, and the least difference.
pub(crate) struct Whisper;

impl Whisper {
    /// The difference that parts the digits into high and low ones.
    pub(crate) fn german(size: Size) -> u16 {
        size.get().div_ceil(2) as u16
    }

    pub(crate) fn line(cells: &[Cell], gap: u16) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [gap])
    }
}

impl Rule for Whisper {
    fn id(&self) -> &'static str {
        "whisper"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 1, board) else { return };
        let gap = i32::from(clue.values()[0]);
        for (one, other, _) in lines::spans(cells, 1).filter(|_| gap > 0) {
            board.relate(one, other, |a, b| (value(a) - value(b)).abs() >= gap);
            board.distinct(CellSet::of(one).with(other));
        }
    }

    fn glimpse(&self, clue: &Clue, lit: CellSet, _: &Rules) -> Vec<Clue> {
        lines::in_pieces(clue, lit)
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let hue = if clue.values() == [Self::german(size)] { Hue::Green } else { Hue::Orange };
        lines::drawn(clue.cells(), Stroke::Band, hue, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (line, [low, high]) = (play.clue.cell_set(), sides(play));
        if line.len() < 2 || play.clue.values() == [0] {
            return;
        }
        play.place_partners(demand);
        let middle = play.position.rules().digits() - low.1 - high.1;
        let is_news = play.keep_in(
            Argument::new("whisper-middle", 13, line),
            (line, low.1 | high.1),
            move |clue, language| {
                say!(
                    language,
                    whisper::middle,
                    clue = clue.name(language),
                    digits = language.or(middle)
                )
            },
        );
        if !is_news
            && (low.1.intersects(high.1) || !play.take_turns("polarity", &[low, high], turns))
        {
            play.need_partners(("no-partner", 19), demand);
            play.find_common_digits(demand);
        }
    }

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        let [low, high] = sides(play);
        if !low.1.intersects(high.1) && play.clue.cells().len() > 1 {
            play.find_room(&[low, high], turns);
            play.count_class(low, demand);
            play.count_class(high, demand);
        }
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let gap = language.and(clue.values().first());
        say!(language, whisper::line, line = clue.plain_name(language), gap)
    }
}

/// The digits that have a partner above them, and those that have one below. If none has both,
/// they take turns along the line.
fn sides(play: &ClueInPlay<'_>) -> [Class; 2] {
    let gap = play.clue.values().first().copied().map_or(0, i32::from);
    [("low", span(1, play.side() - gap)), ("high", span(gap + 1, play.side()))]
}

fn turns(clue: &Clue, language: Language) -> String {
    say!(language, whisper::alternates, clue = clue.plain_name(language))
}

fn demand(clue: &Clue, [one, other]: [Cell; 2], language: Language) -> String {
    say!(language, whisper::apart, one, other, gap = language.and(clue.values().first()))
}
