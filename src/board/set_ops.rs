//! The operations that sets of cells and sets of digits have in common.

/// Makes the tuple struct `$set($bits)` a set of the `$count` values of `$item`.
///
/// `|` is union, `&` intersection, `-` difference and `!` complement.
macro_rules! bit_set {
    ($set:ident($bits:ty), $item:ty, $count:literal, $iter:ident) => {
        impl $set {
            pub(crate) const EMPTY: Self = Self(0);
            pub(crate) const ALL: Self = Self((1 << $count) - 1);

            /// The set of one member.
            #[inline]
            pub(crate) const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// The set whose member of index `n` is bit `n`.
            #[inline]
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            #[inline]
            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub(crate) const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub(crate) const fn contains(self, item: $item) -> bool {
                self.intersects(Self::of(item))
            }

            #[inline]
            pub(crate) const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub(crate) const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub(crate) const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            #[inline]
            pub(crate) const fn with(self, item: $item) -> Self {
                self.union(Self::of(item))
            }

            #[inline]
            pub(crate) const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            #[inline]
            pub(crate) fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            #[inline]
            pub(crate) fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// Its lowest member.
            #[inline]
            pub(crate) const fn first(self) -> Option<$item> {
                if self.is_empty() {
                    None
                } else {
                    Some(<$item>::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// Its member, if it has exactly one.
            #[inline]
            pub(crate) const fn sole(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 {
                    self.first()
                } else {
                    None
                }
            }

            /// Its members in ascending order.
            #[inline]
            pub(crate) const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[derive(Clone)]
        pub(crate) struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
