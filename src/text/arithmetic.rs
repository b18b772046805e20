//! Sums as they are written, which is the same in every language.

use std::fmt::Display;

use super::{Language, say};
use crate::board::DigitSet;
use crate::order::Order as _;

/// Beyond so many digits, a list of combinations is more than anyone reads.
const MOST_LISTED: usize = 20;

/// "12 + 2×r1c2 - r1c1", from each term and its weight. What is added comes first.
pub(crate) fn expression(terms: impl IntoIterator<Item = (impl Display, i32)>) -> String {
    let mut terms: Vec<_> = terms.into_iter().filter(|term| term.1 != 0).collect();
    terms.order_by_key(|term| term.1 < 0);
    let written = terms.into_iter().enumerate().map(|(n, (term, weight))| {
        let sign = match (n, weight < 0) {
            (0, false) => "",
            (0, true) => "-",
            (_, false) => " + ",
            (_, true) => " - ",
        };
        match weight.abs() {
            1 => format!("{sign}{term}"),
            times => format!("{sign}{times}×{term}"),
        }
    });
    Some(written.collect::<String>()).filter(|it| !it.is_empty()).unwrap_or_else(|| "0".into())
}

/// A number as a term of an [`expression`], which leaves out a zero.
fn number(number: i32) -> (String, i32) {
    (number.abs().to_string(), number.signum())
}

/// "r1c1 + r1c2 = r1c3 + 4", from terms that make `total`. Neither side takes anything away.
pub(crate) fn equation(terms: impl Iterator<Item = (impl Display, i32)>, total: i32) -> String {
    let terms = terms.map(|(term, weight)| (term.to_string(), weight)).chain([number(-total)]);
    let (left, right): (Vec<_>, Vec<_>) = terms.partition(|term| term.1 > 0);
    format!("{} = {}", expression(left), expression(right.into_iter().map(|it| (it.0, -it.1))))
}

/// "45 - 38 = 7", or "7" if there is nothing to work out.
pub(crate) fn worked(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers: Vec<_> = numbers.into_iter().filter(|&number| number != 0).collect();
    let result: i32 = numbers.iter().sum();
    match numbers.len() {
        ..=1 => result.to_string(),
        _ => format!("{} = {result}", expression(numbers.into_iter().map(number))),
    }
}

/// "1+2+4"
pub(crate) fn combination(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}

/// "1+9, 2+8 or 3+7", or "one of 12 combinations"
pub(crate) fn one_of(all: &[DigitSet], language: Language) -> String {
    if all.iter().map(|it| it.len()).sum::<usize>() > MOST_LISTED {
        return say!(language, sums::many_combinations, number = all.len());
    }
    language.or(all.iter().map(|&it| combination(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_added_comes_first_and_nothing_is_zero() {
        assert_eq!(expression([("a", -1), ("b", 2), ("c", 0), ("d", 1)]), "2×b + d - a");
        assert_eq!(expression([("a", -1)]), "-a");
        assert_eq!(expression([number(0)]), "0");
        assert_eq!(worked([-45, 52, 0]), "52 - 45 = 7");
        assert_eq!(equation([("a", -1), ("b", 1)].into_iter(), -3), "b + 3 = a");
        assert_eq!(worked([7, 0]), "7");
    }
}
