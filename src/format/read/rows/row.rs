//! One row of a grid, and what can be told from it alone.

use crate::format::read::token::{Token, UNMARKED};

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(super) tokens: Vec<Token>,
    pub(super) line: usize,
    /// How many upright lines are drawn through it.
    pub(super) bars: usize,
    pub(super) title: Option<String>,
}

impl Row {
    pub(crate) fn new(tokens: Vec<Token>, line: usize) -> Self {
        Self { tokens, line, bars: 0, title: None }
    }

    pub(crate) fn titled(self, title: Option<String>) -> Self {
        Self { title, ..self }
    }

    pub(crate) fn width(&self) -> usize {
        self.tokens.len()
    }

    /// Whether it is nine cells, with at most a label on each side, and not just a count to nine.
    pub(crate) fn could_open_grid(&self) -> bool {
        (9..=11).contains(&self.width()) && !self.is_numbering()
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

    /// Whether it could be the numbers of the columns.
    pub(super) fn is_numbering(&self) -> bool {
        self.width() <= 11 && self.tokens.windows(9).any(|tokens| counts_up(tokens.iter()))
    }
}

/// Whether the tokens count up from 0 or 1.
pub(super) fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    (0..=1).any(|first| tokens.clone().zip(first..).all(|(token, n)| token.number() == Some(n)))
}
