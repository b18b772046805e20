//! Unpacking lz-string's base 64.
//!
//! The library that packs for us unpacks without a limit, and a few kilobytes can stand for
//! gigabytes. Here a word of the dictionary is a stretch of the output, which is bounded.

use std::ops::Range;

use crate::format::UNPACKED_LIMIT;

/// Some sites turn `//` in an address into `/`. So many of those are put back.
const MOST_REPAIRS: usize = 40;
/// Longer data is not repaired, as each try unpacks it again.
const LONGEST_REPAIRED: usize = 50_000;

pub(super) enum Failure {
    TooLarge,
    /// The data makes no sense after so many characters.
    Broken(usize),
}

/// The text that starts at the start of `data`. Whatever follows its end is ignored.
pub(super) fn unpack(data: &str) -> Result<String, Failure> {
    let mut sextets: Vec<_> = data.bytes().map_while(sextet).collect();
    let mut outcome = unpack_sextets(&sextets);
    for _ in 0..MOST_REPAIRS {
        let Err(Failure::Broken(at @ ..LONGEST_REPAIRED)) = outcome else { break };
        // A lost character soon shows, so it was one of the last few slashes.
        let slashes = (0..at.min(sextets.len())).rev().filter(|&place| sextets[place] == 63);
        let tries = slashes.take(4).map(|place| {
            let longer = [&sextets[..=place], &sextets[place..]].concat();
            (unpack_sextets(&longer), longer)
        });
        let reach = |outcome: &Result<String, Failure>| match outcome {
            Ok(_) => usize::MAX,
            Err(Failure::Broken(at)) => *at,
            Err(Failure::TooLarge) => 0,
        };
        match tries.max_by_key(|(outcome, _)| reach(outcome)) {
            Some(best) if reach(&best.0) > at + 1 => (outcome, sextets) = best,
            _ => break,
        }
    }
    outcome
}

/// In an address a space stands for `+`, and `-` is the other alphabet's `/`.
fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

fn unpack_sextets(sextets: &[u8]) -> Result<String, Failure> {
    let mut taken = 0;
    // A number's lowest bit comes first, but a character's highest.
    let mut number = |width: u32| {
        let bit = |at: usize| Some(usize::from(sextets.get(at / 6)? >> (5 - at % 6) & 1));
        let bits = (0..width as usize).map(|place| Some(bit(taken + place)? << place));
        let number = bits.sum::<Option<usize>>().ok_or(Failure::Broken(sextets.len()));
        taken += width as usize;
        Ok((number?, taken / 6))
    };
    // The codes 0, 1 and 2 are a new byte, a new UTF-16 unit and the end.
    let mut words: Vec<Range<usize>> = vec![0..0; 3];
    let (mut text, mut last) = (Vec::<u16>::new(), None::<Range<usize>>);
    loop {
        let highest = words.len() - usize::from(last.is_none());
        let (code, at) = number(highest.ilog2() + 1)?;
        let start = text.len();
        match (code, &last) {
            (0 | 1, _) => {
                let unit = number(8 << code)?.0 as u16;
                // A packer spells out a character in the shorter way.
                if code == 1 && unit < 256 {
                    return Err(Failure::Broken(at));
                }
                text.push(unit);
                words.push(start..start + 1);
            }
            (2, _) if text.iter().rev().find(|&&unit| unit > 32) == Some(&u16::from(b'}')) => {
                return Ok(String::from_utf16_lossy(&text));
            }
            (3.., _) if code < words.len() => text.extend_from_within(words[code].clone()),
            (3.., Some(last)) if code == words.len() => {
                text.extend_from_within(last.clone());
                text.push(text[last.start]);
            }
            _ => return Err(Failure::Broken(at)),
        }
        if text.len() > UNPACKED_LIMIT {
            return Err(Failure::TooLarge);
        }
        words.extend(last.map(|last| last.start..last.end + 1));
        last = Some(start..text.len());
    }
}
