//! Puzzles of any kind and size.

use std::fmt;

use crate::board::{Grid, Size};
use crate::cancel::Cancel;
use crate::format::{self, Entry, ReadError};
use crate::generate::Dealer;
use crate::logic::{self, Level, Rating};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::rules::Rules;
use crate::solve;
use crate::text::Language;

/// The rules and givens of a sudoku of any kind and size, classic included.
///
/// It displays on one line: as its cells if it has no rules beyond rows, columns and boxes, and
/// otherwise as its share code. A grid is a line of cells in reading order, with `.` for a blank,
/// then `1` to `9` and `A` to `G`.
///
/// ```
/// use ninefold::{Level, Variant};
///
/// let killer = Variant::generate(6, &["killer"], Level::Medium, 1)?;
/// assert_eq!((killer.size(), killer.rules()), (6, vec!["killer"]));
/// assert_eq!((killer.givens(), killer.count(2)), (".".repeat(36), 1));
/// assert_eq!(killer.rate().map(|rating| rating.level()), Some(Level::Medium));
///
/// let code = killer.to_string();
/// assert!(code.starts_with("nf2-"));
/// assert_eq!(Variant::read(code.as_bytes())?, [killer]);
/// # Ok::<(), ninefold::VariantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    rules: Rules,
    givens: Grid,
}

/// Why a [`Variant`] could not be read or made. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct VariantError(String);

impl Variant {
    /// Every puzzle in a file's content: grids, share codes, links, f-puzzles JSON and the rest.
    ///
    /// # Errors
    ///
    /// If the content holds no puzzle, any that cannot be read with certainty, or any with a rule
    /// that is not known.
    pub fn read(bytes: &[u8]) -> Result<Vec<Self>, VariantError> {
        let variant = |entry: Result<Entry, ReadError>| {
            let entry = entry.map_err(|why| VariantError(why.to_string()))?;
            let entry = entry.settled(&Cancel::default());
            match entry.refusal(Language::ENGLISH) {
                Some(why) => Err(VariantError(why)),
                None => Ok(Self { rules: entry.rules, givens: entry.givens }),
            }
        };
        format::read_entries(bytes).into_iter().map(variant).collect()
    }

    /// A new puzzle with one solution, of `size` rows and with these `rules`, by the ids that
    /// `ninefold rules` lists. Within a release, a seed gives the same puzzle on every platform.
    ///
    /// # Errors
    ///
    /// If that size, mix of rules or level is not made.
    ///
    /// ```
    /// use ninefold::{Level, Variant};
    ///
    /// let error = Variant::generate(4, &[], Level::Extreme, 1).unwrap_err();
    /// assert!(error.to_string().contains("Easy"));
    /// ```
    pub fn generate(
        size: usize,
        rules: &[&str],
        level: Level,
        seed: u64,
    ) -> Result<Self, VariantError> {
        let size =
            Size::new(size).ok_or_else(|| VariantError(format!("no board has {size} rows")))?;
        let dealer = Dealer::new(size, rules).and_then(|it| it.offers(level).map(|()| it));
        let dealer = dealer.map_err(|why| VariantError(why.describe(Language::ENGLISH)))?;
        let dealt = dealer.deal(level, Seed(seed), &Cancel::default());
        let (puzzle, _) = dealt
            .filter(|(_, difficulty)| difficulty.rating.level() == level)
            .ok_or_else(|| VariantError(format!("this seed gives no {level} puzzle")))?;
        Ok(Self { rules: puzzle.rules().clone(), givens: *puzzle.givens() })
    }

    /// The number of its rows, of its columns and of its digits.
    pub fn size(&self) -> usize {
        self.rules.size().get()
    }

    /// The ids of its rules beyond rows, columns and boxes.
    pub fn rules(&self) -> Vec<&'static str> {
        self.rules.kinds().map(|rule| rule.id()).collect()
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> String {
        self.givens.to_string()
    }

    /// Any solution, without proving that it is the only one.
    ///
    /// ```
    /// let [small] = &ninefold::Variant::read(b"1.34.412214.432.")?[..] else { panic!() };
    /// assert_eq!(small.solve().as_deref(), Some("1234341221434321"));
    /// # Ok::<(), ninefold::VariantError>(())
    /// ```
    pub fn solve(&self) -> Option<String> {
        solve::solve(&self.rules, &self.givens).map(|grid| grid.to_string())
    }

    /// The number of its solutions, up to `limit`.
    pub fn count(&self, limit: u64) -> u64 {
        solve::count(&self.rules, &self.givens, limit)
    }

    /// The rating of its hardest step, if it has exactly one solution and an empty cell.
    pub fn rate(&self) -> Option<Rating> {
        logic::rate(&Puzzle::new(self.rules.clone(), self.givens).ok()?)
    }

    /// For the benchmark: the time that each hint takes, from the start to the solution.
    #[doc(hidden)]
    pub fn time_hints(&self) -> Vec<std::time::Duration> {
        let Ok(puzzle) = Puzzle::new(self.rules.clone(), self.givens) else { return Vec::new() };
        let cancel = Cancel::default();
        let mut hints = logic::path(logic::Position::new(&puzzle), &puzzle, &cancel);
        let timed = || {
            let start = std::time::Instant::now();
            hints.next().map(|_| start.elapsed())
        };
        std::iter::from_fn(timed).collect()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format::one_line(&self.rules, &self.givens))
    }
}
