//! How long a hint takes, at each position that following the hints leads to.

use std::time::Duration;

use anyhow::Result;
use ninefold::{Level, Variant};

use crate::bands::Band;
use crate::program::Program;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
/// The games of each kind and level.
const GAMES: u64 = 5;

/// Prints percentiles for each band of classic puzzles, and then for each kind that is dealt.
pub fn report(bands: &[Band]) -> Result<()> {
    for Band { name, puzzles } in bands {
        let lines: String = puzzles.iter().map(|it| format!("{}\n", it.givens())).collect();
        print(name, &Variant::read(lines.as_bytes())?);
    }
    for kind in &Program::dealt_rules()? {
        let orders = LEVELS.into_iter().flat_map(|level| (0..GAMES).map(move |seed| (level, seed)));
        let dealt = orders.map(|(level, seed)| Variant::generate(9, &[kind], level, seed));
        // Not every kind has every level.
        print(kind, &dealt.flatten().collect::<Vec<_>>());
    }
    Ok(())
}

fn print(name: &str, puzzles: &[Variant]) {
    let mut times: Vec<Duration> = puzzles.iter().flat_map(Variant::time_hints).collect();
    times.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name}: {} hints, median {median:.1?}, 99% within {high:.1?}, longest {most:.1?}",
        times.len()
    );
}
