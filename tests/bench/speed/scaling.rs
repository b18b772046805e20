//! More threads, and more input.

use std::io::Write;
use std::process::Stdio;

use anyhow::{Context, Result};

use crate::program::{Program, best_times};
use crate::sets::{self, Set};

pub fn report(rounds: u32) -> Result<()> {
    let easy = sets::generated("--level easy -n 10000")?;
    let small = Set::new("easy", &easy, 10)?;
    let large = Set::new("easy", &easy, 100)?;
    let extreme = Set::new("extreme", &sets::extreme(), 200)?;
    let [one, two] = [1, 2].map(|jobs| Program::ninefold(&format!("solve --jobs {jobs} {{}}")));
    println!("\nScaling\n");
    for set in [&large, &extreme] {
        let times = best_times(&[(&one, set.path()), (&two, set.path())], rounds)?;
        let gain = times[0].wall.div_duration_f64(times[1].wall);
        println!("- Two threads, {} {} puzzles: {gain:.2} times one", set.lines.len(), set.name);
    }
    let times = best_times(&[(&one, small.path()), (&one, large.path())], rounds)?;
    let growth = times[1].cpu.div_duration_f64(times[0].cpu);
    println!("- Ten times {} puzzles: {growth:.1} times the CPU time", small.lines.len());
    for copies in [1, 10] {
        if let Some(kilobytes) = peak_memory(&large, copies)? {
            let (puzzles, megabytes) = (large.lines.len() * copies, kilobytes / 1024.0);
            println!("- Peak memory, {puzzles} puzzles on all cores: {megabytes:.1} MB");
        }
    }
    Ok(())
}

/// The most that was resident while copies of `set` were piped in, where the system tells.
fn peak_memory(set: &Set, copies: usize) -> Result<Option<f64>> {
    let text = std::fs::read(set.path())?;
    let mut command = Program::ninefold("solve").command("");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut pipe = child.stdin.take().context("no pipe")?;
    (0..copies).try_for_each(|_| pipe.write_all(&text))?;
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(pipe);
    child.wait()?;
    let peak = |line: &str| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok();
    Ok(status.ok().and_then(|status| status.lines().find_map(peak)))
}
