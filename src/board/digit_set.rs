//! Sets of digits.

use super::Digit;
use super::set_ops::bit_set;

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DigitSet(u16);

bit_set!(DigitSet(u16), Digit, 9, Digits);
