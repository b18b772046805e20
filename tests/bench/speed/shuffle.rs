//! Copies of a grid that look different and are the same puzzle.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// An 81-character line with its digits, bands, stacks, rows and columns in a random order, and
/// perhaps transposed.
pub fn shuffled(line: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let mut digits = *b"123456789";
    digits.shuffle(random);
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(random);
        bands.iter_mut().for_each(|band| band.shuffle(random));
        bands.concat()
    });
    let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
    let symbol = |n: usize| match line.as_bytes()[rows[n / 9] * down + columns[n % 9] * across] {
        digit @ b'1'..=b'9' => char::from(digits[usize::from(digit - b'1')]),
        _ => '.',
    };
    (0..81).map(symbol).collect()
}
