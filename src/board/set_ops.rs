//! The operations that sets of cells and sets of digits have in common.

/// Completes `$set` as a set of `$item`, given its `EMPTY`, `of`, `iter`, `is_empty`, and a
/// macro that combines two sets word by word.
///
/// `|` is union, `&` intersection and `-` difference. There is no complement, which would
/// depend on the size of the board.
macro_rules! set_ops {
    ($set:ident, $item:ty, $iter:ident, $combine:ident) => {
        impl $set {
            #[inline]
            pub(crate) const fn union(self, other: Self) -> Self {
                $combine!(self, other, |a, b| a | b)
            }

            #[inline]
            pub(crate) const fn intersects(self, other: Self) -> bool {
                !$combine!(self, other, |a, b| a & b).is_empty()
            }

            #[inline]
            pub(crate) const fn is_subset(self, other: Self) -> bool {
                $combine!(self, other, |a, b| a & !b).is_empty()
            }

            #[inline]
            pub(crate) const fn with(self, item: $item) -> Self {
                self.union(Self::of(item))
            }

            #[inline]
            pub(crate) const fn without(self, item: $item) -> Self {
                $combine!(self, Self::of(item), |a, b| a & !b)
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
            pub(crate) fn first(self) -> Option<$item> {
                self.iter().next()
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
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        set_ops!(@operator $set, $combine, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_ops!(@operator $set, $combine, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_ops!(@operator $set, $combine, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        set_ops!(@operator $set, $combine, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $combine:ident, $op:ident::$method:ident,
     $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                $combine!(self, other, |$a, $b| $result)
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

pub(super) use set_ops;
