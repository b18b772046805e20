//! `generate --jobs 1` beside other generators.

use anyhow::{Result, ensure};
use ninefold::{Puzzle, rate};

use crate::program::{Program, best_times};
use crate::sets::grids_in;

pub const LEVELS: [&str; 6] = ["easy", "medium", "hard", "expert", "master", "extreme"];

/// About how long each run should take, in seconds.
const SPELL: f64 = 0.5;

pub fn report(peers: &[Program], rounds: u32) -> Result<()> {
    let ours = |options: String, level| {
        let mut program =
            Program::ninefold(&format!("generate --jobs 1 --seed 1 -n {{}} {options}"));
        program.name = format!("ninefold `{options}`");
        (program, level)
    };
    let mut entrants: Vec<_> = peers.iter().map(|peer| (peer.clone(), None)).collect();
    entrants.push(ours("--minimal --symmetry none".to_owned(), None));
    entrants.extend(LEVELS.map(|level| ours(format!("--level {level}"), Some(level))));

    let counts = entrants.iter().map(|(program, level)| check(program, *level));
    let counts = counts.collect::<Result<Vec<_>>>()?;
    let arguments: Vec<_> = counts.iter().map(usize::to_string).collect();
    let runs: Vec<_> = entrants.iter().zip(&arguments).map(|((it, _), n)| (it, &**n)).collect();
    let rates: Vec<_> = (best_times(&runs, rounds)?.iter().zip(counts))
        .map(|(times, count)| count as f64 / times.cpu.as_secs_f64())
        .collect();

    println!("\nPuzzles generated a second of CPU time\n");
    let headings: String = peers.iter().map(|peer| format!(" Times {} |", peer.name)).collect();
    println!("| Generator | Puzzles |{headings}\n|---|{}", "--:|".repeat(peers.len() + 1));
    for ((program, _), rate) in entrants.iter().zip(&rates) {
        let ratios = rates[..peers.len()].iter().map(|peer| format!(" {:.2} |", rate / peer));
        println!("| {} | {rate:.0} |{}", program.name, ratios.collect::<String>());
    }
    Ok(())
}

/// Checks that its puzzles are proper and of `level`, and returns how many it makes in a spell.
fn check(program: &Program, level: Option<&str>) -> Result<usize> {
    const SAMPLE: usize = 100;
    let lines = grids_in(&program.output(&SAMPLE.to_string())?);
    ensure!(lines.len() == SAMPLE, "{} made {} of {SAMPLE}", program.name, lines.len());
    for line in lines {
        let puzzle = Puzzle::new(line.parse()?)?;
        let is_of = |level| rate(&puzzle).is_some_and(|it| it.level().to_string() == level);
        ensure!(level.is_none_or(is_of), "{} made {line}, of another level", program.name);
    }
    let took = program.time(&SAMPLE.to_string())?.cpu.as_secs_f64();
    Ok((SAMPLE as f64 * SPELL / took).ceil() as usize)
}
