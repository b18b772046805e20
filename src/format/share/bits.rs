//! Numbers as a string of bits, highest first, in symbols of five.

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn flag(&mut self, bit: bool) -> bool {
        self.0.push(bit);
        bit
    }

    pub(super) fn fixed(&mut self, number: usize, width: u32) {
        self.0.extend((0..width).rev().map(|place| number >> place & 1 == 1));
    }

    /// Elias's gamma code of one more than the number: a 0 takes one bit, a 6 five.
    pub(super) fn count(&mut self, number: usize) {
        self.fixed(number + 1, 2 * width_of(number + 1) - 1);
    }

    pub(super) fn symbols(mut self) -> Vec<u8> {
        self.0.resize(self.0.len().next_multiple_of(5), false);
        let symbol = |bits: &[bool]| bits.iter().fold(0, |high, &bit| high << 1 | u8::from(bit));
        self.0.chunks(5).map(symbol).collect()
    }
}

pub(super) struct Reader<'a> {
    symbols: &'a [u8],
    taken: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, taken: 0 }
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        let bit = self.symbols.get(self.taken / 5)? >> (4 - self.taken % 5) & 1;
        self.taken += 1;
        Some(bit == 1)
    }

    pub(super) fn fixed(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |high, _| Some(high << 1 | usize::from(self.flag()?)))
    }

    /// A number that [`Writer::count`] wrote, unless it is more than `most`.
    pub(super) fn count(&mut self, most: usize) -> Option<usize> {
        let zeros = (0..16).find(|_| self.flag() != Some(false))?;
        Some((1 << zeros | self.fixed(zeros)?) - 1).filter(|&number| number <= most)
    }
}

/// The bits that every number up to `most` fits in.
pub(super) fn width_of(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}
