//! An image as a short list of colours and an index for each pixel.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::{Colour, Image};
use crate::order::Order as _;

/// A rare colour that is no further from a kept one can do with that.
const NEAR: u8 = 20;

pub(crate) struct Indexed {
    pub(crate) width: usize,
    /// The commonest first.
    pub(crate) colours: Vec<Colour>,
    pub(crate) indices: Vec<u8>,
}

impl Indexed {
    /// With at `most` so many colours, up to 256. If there are more, the commonest are kept exactly,
    /// then those unlike any so far, and the rest get the nearest. A board is flat tints with
    /// smoothed edges, so only pixels of an edge change, and the tiles of one picture match.
    pub(crate) fn new(image: &Image, most: usize) -> Self {
        let runs = || image.pixels.chunk_by(|one, other| one == other);
        let key = |colour: Colour| u32::from_be_bytes(colour.0);
        let mut tally = HashMap::<u32, usize, BuildHasherDefault<QuickHasher>>::default();
        for run in runs() {
            *tally.entry(key(run[0])).or_default() += run.len();
        }
        let mut ranked: Vec<_> = tally.iter().map(|(&key, &count)| (Reverse(count), key)).collect();
        ranked.order();
        let (most, mut colours) = (most.min(256), Vec::<Colour>::new());
        let exact = if ranked.len() <= most { most } else { most - most / 4 };
        for (_, bits) in ranked {
            let colour = Colour(bits.to_be_bytes());
            let distances = colours.iter().map(|kept| kept.distance(colour)).zip(0..);
            let nearest = (colours.len() >= exact).then(|| distances.min()).flatten();
            let index = match nearest {
                Some((distance, index)) if distance <= NEAR || colours.len() == most => index,
                _ => {
                    colours.push(colour);
                    colours.len() - 1
                }
            };
            tally.insert(bits, index);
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
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| sum << 8 | u64::from(byte));
    }
}
