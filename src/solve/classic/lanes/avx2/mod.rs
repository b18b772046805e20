//! The kernel for x86-64 processors with AVX2, where the sixteen lanes are one register.
//!
//! This module is the crate's only unsafe code. It is sound because [`detect`] alone makes an [`Avx2`],
//! and a [`Register`] is made only in the functions that an `Avx2` calls.

#![allow(unsafe_code)]

mod transpose;

use std::arch::x86_64::*;
use std::mem::transmute;

use super::board::{Board, LANES, LaneSet, Words};
use super::sweep::{self, Outcome};
use super::vector::Vector;
use super::{Kernel, Node, Scores, choose};
use crate::board::ClassicGrid;

/// Proof that the processor has AVX2.
struct Avx2;

pub(super) fn detect() -> Option<&'static dyn Kernel> {
    is_x86_feature_detected!("avx2").then_some(&Avx2)
}

/// Defines methods of [`Avx2`] whose bodies are compiled with its instructions.
macro_rules! with_avx2 {
    ($(fn $name:ident(&self, $($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {$(
        fn $name(&self, $($arg: $type),*) $(-> $result)? {
            #[target_feature(enable = "avx2")]
            fn $name($($arg: $type),*) $(-> $result)? $body
            // SAFETY: `self` is proof that the processor has AVX2.
            unsafe { $name($($arg),*) }
        }
    )*};
}

impl Kernel for Avx2 {
    with_avx2! {
        fn load(&self, board: &mut Board, grids: &[ClassicGrid; LANES]) {
            transpose::load(board, grids);
            sweep::pencil_in::<Register>(board);
        }

        fn read(&self, board: &Board, digits: &mut [[u8; 81]; LANES]) {
            transpose::read(board, digits);
        }

        fn gather(&self, board: &mut Board, nodes: &[Node; LANES]) {
            transpose::gather(board, nodes);
            sweep::summarise::<Register>(board);
        }

        fn scatter(&self, board: &Board, nodes: &mut [Node; LANES]) {
            transpose::scatter(board, nodes);
        }

        fn sweep(&self, board: &mut Board, fewest_changes: u16) -> Outcome {
            sweep::sweep::<Register>(board, fewest_changes)
        }

        fn choose(&self, board: &Board, scores: &mut Scores) -> Words {
            choose::best_cells::<Register>(board, scores)
        }
    }
}

#[derive(Clone, Copy)]
struct Register(__m256i);

/// Defines methods of two registers by their instructions.
macro_rules! instructions {
    ($($name:ident: |$a:ident, $b:ident| $instruction:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            let ($a, $b) = (self.0, other.0);
            // SAFETY: a `Register` exists only where the processor has AVX2.
            Self(unsafe { $instruction })
        }
    )*};
}

impl Vector for Register {
    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self::load(&Words([word; LANES]))
    }

    #[inline(always)]
    fn load(words: &Words) -> Self {
        // SAFETY: both types are 32 bytes that may hold any bits.
        Self(unsafe { transmute::<Words, __m256i>(*words) })
    }

    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: both types are 32 bytes that may hold any bits.
        unsafe { transmute::<__m256i, Words>(self.0) }
    }

    instructions! {
        and: |a, b| _mm256_and_si256(a, b);
        or: |a, b| _mm256_or_si256(a, b);
        without: |a, b| _mm256_andnot_si256(b, a);
        plus: |a, b| _mm256_add_epi16(a, b);
        times: |a, b| _mm256_mullo_epi16(a, b);
        min: |a, b| _mm256_min_epu16(a, b);
        max: |a, b| _mm256_max_epu16(a, b);
        equals: |a, b| _mm256_cmpeq_epi16(a, b);
        only_if: |a, b| _mm256_sign_epi16(a, b);
    }

    #[inline(always)]
    fn points(self) -> Self {
        // SAFETY: a `Register` exists only where the processor has AVX2.
        unsafe {
            let low = Self(_mm256_srli_epi16::<1>(self.0)).and(Self::splat(0xf));
            let high = _mm256_srli_epi16::<5>(self.0);
            Self(look_up(POINTS, low.0)).plus(Self(look_up(POINTS, high)))
        }
    }

    #[inline(always)]
    fn lanes(self) -> LaneSet {
        // SAFETY: a `Register` exists only where the processor has AVX2.
        let bits = unsafe { _mm256_movemask_epi8(_mm256_packs_epi16(self.0, self.0)) };
        // Each half was packed twice over, so bytes 1 and 2 hold one copy of each.
        LaneSet((bits >> 8) as u16)
    }
}

/// The points of each set of four bits.
const POINTS: [u8; 16] = {
    let (mut table, mut set) = ([0; 16], 0_usize);
    while set < 16 {
        table[set] = set.count_ones() as u8 * choose::POINT as u8;
        set += 1;
    }
    table
};

/// The entry of `table` for each byte of `indices`.
#[target_feature(enable = "avx2")]
#[inline]
fn look_up(table: [u8; 16], indices: __m256i) -> __m256i {
    // SAFETY: both types are 32 bytes that may hold any bits.
    _mm256_shuffle_epi8(unsafe { transmute::<[[u8; 16]; 2], __m256i>([table; 2]) }, indices)
}
