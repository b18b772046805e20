//! One row of a grid, and what can be told from it alone.

use crate::board::Size;
use crate::format::Entry;
use crate::format::read::marked;
use crate::format::read::token::{Token, UNMARKED};

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(super) tokens: Vec<Token>,
    pub(super) line: usize,
    /// How many upright lines are drawn through it.
    pub(super) bars: usize,
    /// Into how many parts they divide it.
    pub(super) boxes: usize,
    pub(super) title: Option<String>,
    /// The rules that a heading has named.
    pub(super) variants: Vec<&'static str>,
    /// Other text stood on its line, so it may be only a number in a sentence.
    pub(crate) has_aside: bool,
    /// It stood between brackets or quotes there, as any number in a program may.
    pub(super) is_enclosed: bool,
    /// If it has an aside, all the rows that its line holds.
    pub(super) on_its_line: Vec<Row>,
}

impl Row {
    pub(crate) fn new(tokens: Vec<Token>, line: usize) -> Self {
        Self {
            tokens,
            line,
            bars: 0,
            boxes: 1,
            title: None,
            variants: Vec::new(),
            has_aside: false,
            is_enclosed: false,
            on_its_line: Vec::new(),
        }
    }

    pub(crate) fn titled(self, title: Option<String>) -> Self {
        Self { title, ..self }
    }

    pub(crate) fn under(self, variants: &[&'static str]) -> Self {
        Self { variants: variants.to_vec(), ..self }
    }

    pub(crate) fn width(&self) -> usize {
        self.tokens.len()
    }

    /// Whether it is nine cells, with at most a label on each side, and not just a count to nine.
    pub(crate) fn could_open_grid(&self) -> bool {
        (9..=11).contains(&self.width()) && !self.is_numbering()
    }

    /// Whether it is nine cells and nothing else.
    pub(crate) fn is_sound(&self) -> bool {
        self.width() == 9 && !self.tokens.iter().any(Token::is_stray)
    }

    /// Whether it looks like the start of a grid on one line, and not like a date or a count.
    pub(crate) fn is_cut_grid(&self) -> bool {
        self.width() >= 20
            && self.bars == 0
            && self.tokens.iter().any(Token::is_digit)
            && self.blanks().count() * 3 >= self.width()
            && self.blanks().min() == self.blanks().max()
    }

    /// The 4x4 or 5x5 puzzle that it is, if it can be one.
    pub(crate) fn whole_grid(&self) -> Option<Entry> {
        let size = Size::of_area(self.width()).filter(|_| self.bars == 0 && !self.has_groups())?;
        let entry = Entry::of_size(size, self.tokens.iter().map_while(Token::content))?;
        marked(entry.titled(self.title.as_deref()), &self.variants).ok()
    }

    pub(crate) fn has_groups(&self) -> bool {
        self.tokens.iter().any(Token::is_group)
    }

    pub(super) fn has_repeats(&self) -> bool {
        let digits = self.tokens.iter().filter_map(Token::number).filter(|&number| number > 0);
        digits.clone().enumerate().any(|(at, digit)| digits.clone().take(at).any(|d| d == digit))
    }

    pub(crate) fn is_mostly_cells(&self) -> bool {
        let is_word = |token: &&Token| matches!(token, Token::Stray(text) if text.len() > 2);
        self.tokens.iter().filter(is_word).count() * 2 < self.width()
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = char> {
        self.tokens.iter().filter_map(Token::blank)
    }

    /// `---------` is a rule in most grids, but an empty row where `-` is the blank.
    pub(super) fn doubtful_blank(&self) -> Option<char> {
        let first = self.tokens.first()?;
        let blank = first.blank().filter(|blank| matches!(*blank, '-' | '_' | '*' | UNMARKED))?;
        self.tokens.iter().all(|token| token == first).then_some(blank)
    }

    /// Whether it is a panel's keys, `| 4 | 5 | 6 |`, which look like three boxes with a digit each.
    pub(super) fn is_keypad(&self) -> bool {
        let key = |at: usize| self.tokens.get(at).and_then(Token::number);
        let keys = [1, 4, 7].map(key);
        self.blanks().filter(|&blank| blank == UNMARKED).count() == 6
            && [1, 4, 7].into_iter().any(|first| keys == [first, first + 1, first + 2].map(Some))
    }

    /// Whether it could be the numbers of the columns.
    pub(super) fn is_numbering(&self) -> bool {
        self.width() <= 11 && self.tokens.windows(9).any(|tokens| counts_up(tokens.iter()))
    }
}

/// Whether the tokens count up from 0 or 1.
pub(super) fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    (0..=1).any(|first| tokens.clone().zip(first..).all(|(token, n)| token.number() == Some(n)))
}
