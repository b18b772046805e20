//! Moving between sixteen separate grids and one vector for each cell.
//!
//! The work goes in strips of eight words. A register holds the same strip of two grids, and
//! transposing eight registers, half by half, leaves one word of every grid in each.
//!
//! ```text
//!   [ grid 0: a b ... h | grid  8: a b ... h ]         [ a of 0 ... 7 | a of 8 ... 15 ]
//!   [ grid 1: a b ... h | grid  9: a b ... h ]   <->   [ b of 0 ... 7 | b of 8 ... 15 ]
//!                      ...                                           ...
//!   [ grid 7: a b ... h | grid 15: a b ... h ]         [ h of 0 ... 7 | h of 8 ... 15 ]
//! ```
//!
//! In a node a word is a cell. In a grid of digits it is two cells.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Board, LANES, Node, Register, Vector, Words, look_up};
use crate::board::ClassicGrid;

/// Where the strips of a grid of digits start. The last two overlap.
const STRIPS: [usize; 6] = [0, 16, 32, 48, 64, 81 - 16];

/// For each value of a cell, the low and the high byte of its set. A blank has the empty set.
const SET_BYTES: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0],
];

/// A de Bruijn sequence: its top four bits differ for each distance that it is shifted by.
const DE_BRUIJN: u16 = 0x09af;

/// The digit of a set of one, by the top four bits of its product with [`DE_BRUIJN`].
const DIGITS: [u8; 16] = {
    let (mut table, mut shift) = ([0; 16], 0);
    while shift < 9 {
        table[(DE_BRUIJN << shift >> 12) as usize] = shift + 1;
        shift += 1;
    }
    table
};

/// Gives each cell the set of its given, or the empty set.
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn load(board: &mut Board, grids: &[ClassicGrid; LANES]) {
    let low_byte = Register::splat(0xff);
    for start in STRIPS {
        let mut strips = [_mm256_setzero_si256(); 8];
        for (n, both) in strips.iter_mut().enumerate() {
            *both = join([strip_of(&grids[n], start), strip_of(&grids[n + 8], start)]);
        }
        let cells = board.cells[start..start + 16].as_chunks_mut().0;
        let pairs = transpose(strips);
        for (n, [even, odd]) in cells.iter_mut().enumerate() {
            let values = pairs[n];
            let (low, high) = (look_up(SET_BYTES[0], values), look_up(SET_BYTES[1], values));
            *even = Register(low).and(low_byte).or(Register(_mm256_slli_epi16::<8>(high))).words();
            *odd =
                Register(high).without(low_byte).or(Register(_mm256_srli_epi16::<8>(low))).words();
        }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn read(board: &Board, digits: &mut [[u8; 81]; LANES]) {
    let hash = |cell: usize| {
        let product = Register::load(&board.cells[cell]).times(Register::splat(DE_BRUIJN));
        _mm256_srli_epi16::<12>(product.0)
    };
    for start in STRIPS {
        let mut pairs = [_mm256_setzero_si256(); 8];
        for (n, pair) in pairs.iter_mut().enumerate() {
            let (even, odd) = (hash(start + 2 * n), hash(start + 2 * n + 1));
            *pair = look_up(DIGITS, _mm256_or_si256(even, _mm256_slli_epi16::<8>(odd)));
        }
        for (n, both) in transpose(pairs).into_iter().enumerate() {
            let [near, far] = split(both);
            digits[n][start..].as_chunks_mut().0[0] = near;
            digits[n + 8][start..].as_chunks_mut().0[0] = far;
        }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn gather(board: &mut Board, nodes: &[Node; LANES]) {
    for (strip, cells) in board.cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut strips = [_mm256_setzero_si256(); 8];
        for (n, both) in strips.iter_mut().enumerate() {
            let words = |lane: usize| nodes[lane].0.as_chunks::<8>().0[strip];
            // SAFETY: both types are 32 bytes that may hold any bits.
            *both = unsafe { transmute::<[[u16; 8]; 2], __m256i>([words(n), words(n + 8)]) };
        }
        let sets = transpose(strips);
        for (n, cell) in cells.iter_mut().enumerate() {
            *cell = Register(sets[n]).words();
        }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn scatter(board: &Board, nodes: &mut [Node; LANES]) {
    for (strip, cells) in board.cells.as_chunks::<8>().0.iter().enumerate() {
        // SAFETY: both types are 256 bytes that may hold any bits.
        let sets = unsafe { transmute::<[Words; 8], [__m256i; 8]>(*cells) };
        for (n, both) in transpose(sets).into_iter().enumerate() {
            let words = Register(both).words().0;
            let halves = words.as_chunks::<8>().0;
            nodes[n].0.as_chunks_mut().0[strip] = halves[0];
            nodes[n + 8].0.as_chunks_mut().0[strip] = halves[1];
        }
    }
}

/// Transposes the 8 by 8 words in the registers' low halves, and those in their high halves.
#[target_feature(enable = "avx2")]
#[inline]
fn transpose(mut rows: [__m256i; 8]) -> [__m256i; 8] {
    for _ in 0..3 {
        let old = rows;
        for n in 0..4 {
            rows[2 * n] = _mm256_unpacklo_epi16(old[n], old[n + 4]);
            rows[2 * n + 1] = _mm256_unpackhi_epi16(old[n], old[n + 4]);
        }
    }
    rows
}

#[inline(always)]
fn strip_of(grid: &ClassicGrid, start: usize) -> [u8; 16] {
    grid.values()[start..].as_chunks().0[0]
}

#[inline(always)]
fn join(halves: [[u8; 16]; 2]) -> __m256i {
    // SAFETY: both types are 32 bytes that may hold any bits.
    unsafe { transmute(halves) }
}

#[inline(always)]
fn split(both: __m256i) -> [[u8; 16]; 2] {
    // SAFETY: both types are 32 bytes that may hold any bits.
    unsafe { transmute(both) }
}
