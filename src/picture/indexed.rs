//! An image as a short list of colours and an index for each pixel.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::{Colour, Image};

pub(crate) struct Indexed {
    pub(crate) width: usize,
    /// The commonest first.
    pub(crate) colours: Vec<Colour>,
    pub(crate) indices: Vec<u8>,
}

impl Indexed {
    /// Keeps the commonest `most` colours, at most 256, exactly, and gives the others the nearest
    /// of those. A board is flat tints with smoothed edges, so only pixels of an edge can change,
    /// and the tiles of one picture always match.
    pub(crate) fn new(image: &Image, most: usize) -> Self {
        let runs = || image.pixels.chunk_by(|one, other| one == other);
        let key = |colour: Colour| u32::from_be_bytes(colour.0);
        let mut tally = HashMap::<u32, usize, BuildHasherDefault<Spread>>::default();
        for run in runs() {
            *tally.entry(key(run[0])).or_default() += run.len();
        }
        let mut ranked: Vec<_> = tally.iter().map(|(&key, &count)| (Reverse(count), key)).collect();
        ranked.sort_unstable();
        let all = ranked.iter().map(|&(_, key)| Colour(key.to_be_bytes()));
        let colours: Vec<_> = all.clone().take(most.min(256)).collect();
        for (rank, colour) in all.enumerate() {
            let nearest = || (0..colours.len()).min_by_key(|&n| colours[n].distance(colour));
            let index = if rank < colours.len() { rank } else { nearest().unwrap_or(0) };
            tally.insert(key(colour), index);
        }
        let mut indices = Vec::with_capacity(image.pixels.len());
        for run in runs() {
            indices.resize(indices.len() + run.len(), tally[&key(run[0])] as u8);
        }
        Self { width: image.width, colours, indices }
    }

    pub(crate) fn height(&self) -> usize {
        self.indices.len() / self.width
    }
}

/// One multiplication: the standard hash would take most of a frame's time.
#[derive(Default)]
struct Spread(u64);

impl Hasher for Spread {
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| sum << 8 | u64::from(byte));
    }
}
