//! How long a variant takes to make, and `expert` beside Simon Tatham's Solo.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::generating::LEVELS;
use crate::program::Program;

/// Each is the options that ask for it, and how many puzzles of each level are timed.
fn kinds() -> Result<Vec<(String, u64)>> {
    let alone = Program::dealt_rules()?.into_iter().map(|id| (format!("--rules {id}"), 9));
    let mixes = ["killer,x", "jigsaw,killer"].map(|rules| (format!("--rules {rules}"), 9));
    let sizes = [(4, 9), (6, 9), (8, 9), (12, 3), (16, 1)].into_iter().flat_map(|(size, count)| {
        ["", " --rules jigsaw", " --rules killer"]
            .map(|rules| (format!("--size {size}{rules}"), count))
    });
    Ok(alone.chain(mixes).chain(sizes).collect())
}

pub fn report() -> Result<()> {
    println!("\nMilliseconds of CPU time to make one puzzle: the median, and the most\n");
    println!("| Kind | {} |\n|---|{}", LEVELS.join(" | "), "--:|".repeat(LEVELS.len()));
    for (kind, count) in kinds()? {
        let cells = LEVELS.iter().map(|level| one_at_a_time(&kind, level, count));
        println!("| `{kind}` | {} |", cells.collect::<Result<Vec<_>>>()?.join(" | "));
    }
    Ok(())
}

/// Nothing if the kind does not offer the level.
fn one_at_a_time(kind: &str, level: &str, count: u64) -> Result<String> {
    let generate =
        |options| Program::ninefold(&format!("generate --jobs 1 {kind} --level {level} {options}"));
    if generate("-n 0").output("").is_err() {
        return Ok(String::new());
    }
    let program = generate("--seed {}");
    let rated = Program::ninefold("rate {}").output(program.output("0")?.trim())?;
    ensure!(rated.split('\t').nth(2) == Some(level), "`{kind}` made {rated}, which is not {level}");
    let times = (0..count).map(|seed| Ok(program.time(&seed.to_string())?.cpu.as_millis()));
    let mut times = times.collect::<Result<Vec<_>>>()?;
    times.sort_unstable();
    Ok(format!("{}, {}", times[times.len() / 2], times[times.len() - 1]))
}

pub fn beside_solo() -> Result<()> {
    let is_there = |path: &&str| Command::new(path).arg("--version").output().is_ok();
    let Some(solo) = ["sgt-solo", "/usr/games/sgt-solo"].into_iter().find(is_there) else {
        println!("\nSolo is not installed.");
        return Ok(());
    };
    println!("\nMilliseconds of CPU time for each `expert` puzzle, beside Solo's `de`\n");
    println!("| Kind | ninefold | Solo | Times Solo |\n|---|--:|--:|--:|");
    for (rules, id, counts) in [
        ("x", "3x3xde", [500, 200]),
        ("jigsaw", "9jde", [500, 100]),
        ("killer", "3x3kde", [100, 4]),
    ] {
        let ours = format!("generate --jobs 1 --seed 1 --level expert --rules {rules} -n {{}}");
        let theirs =
            format!("Solo={solo} --generate {{}} {id}#1").parse().map_err(anyhow::Error::msg)?;
        let each = |program: Program, count: u32| {
            anyhow::Ok(program.time(&count.to_string())?.cpu.as_secs_f64() * 1e3 / f64::from(count))
        };
        let (ours, theirs) = (each(Program::ninefold(&ours), counts[0])?, each(theirs, counts[1])?);
        println!("| {rules} | {ours:.2} | {theirs:.1} | {:.1} |", theirs / ours);
    }
    Ok(())
}
