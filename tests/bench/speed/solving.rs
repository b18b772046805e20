//! `solve --jobs 1` beside other solvers.

use anyhow::{Result, ensure};

use crate::program::{Program, best_times};
use crate::referee;
use crate::sets::{Set, grids_in};

pub fn report(sets: &[Set], peers: &[Program], rounds: u32) -> Result<()> {
    let ours = Program::ninefold("solve --jobs 1 {}");
    let programs: Vec<_> = [&ours].into_iter().chain(peers).collect();
    println!("\nThousand puzzles a second of CPU time, solved and proven unique\n");
    let names: Vec<_> = programs.iter().map(|program| program.name.as_str()).collect();
    println!("| Set | Puzzles | {} | Times the best peer |", names.join(" | "));
    println!("|---|{}", "--:|".repeat(names.len() + 2));
    for set in sets {
        check(set, &ours, peers)?;
        let runs: Vec<_> = programs.iter().map(|&program| (program, set.path())).collect();
        let rates: Vec<_> = (best_times(&runs, rounds)?.iter())
            .map(|times| set.lines.len() as f64 / times.cpu.as_secs_f64() / 1e3)
            .collect();
        let best_peer = rates[1..].iter().copied().reduce(f64::max);
        let ratio = best_peer.map_or("-".to_owned(), |best| format!("{:.1}", rates[0] / best));
        let rates: Vec<_> = rates.iter().map(|rate| format!("{rate:.1}")).collect();
        println!("| {} | {} | {} | {ratio} |", set.name, set.lines.len(), rates.join(" | "));
    }
    Ok(())
}

/// How many of a set's solutions the referee proves to be the only one. It is too slow for all.
const PROOFS: usize = 300;

/// Our solutions must keep the rules and the givens, the referee must come to the same verdicts,
/// and every peer must agree.
fn check(set: &Set, ours: &Program, peers: &[Program]) -> Result<()> {
    let answers = ours.output(set.path())?;
    ensure!(answers.lines().count() == set.lines.len(), "ninefold skipped some of {}", set.name);
    let stride = set.lines.len().div_ceil(PROOFS);
    for (n, (line, answer)) in set.lines.iter().zip(answers.lines()).enumerate() {
        let is_right = match answer {
            "none" => referee::solutions(line) == 0,
            "multiple" => referee::solutions(line) == 2,
            _ => solves(answer, line) && (n % stride != 0 || referee::solutions(line) == 1),
        };
        ensure!(is_right, "ninefold gives {answer} for {line}");
    }
    for peer in peers {
        let agrees = agree(&answers, &peer.output(set.path())?);
        ensure!(agrees, "{} and ninefold disagree on {}", peer.name, set.name);
    }
    Ok(())
}

/// A peer that prints a line for each puzzle must solve the same ones in the same way. From one
/// that says more, only our solutions are asked, in order.
fn agree(ours: &str, theirs: &str) -> bool {
    if ours.lines().count() == theirs.lines().count() {
        return ours.lines().zip(theirs.lines()).all(|(a, b)| grids_in(a) == grids_in(b));
    }
    let mut theirs = grids_in(theirs).into_iter();
    grids_in(ours).iter().all(|solution| theirs.any(|grid| grid == *solution))
}

fn solves(answer: &str, puzzle: &str) -> bool {
    let houses: [fn(usize, usize) -> usize; 3] = [
        |row, n| row * 9 + n,
        |column, n| n * 9 + column,
        |block, n| block / 3 * 27 + block % 3 * 3 + n / 3 * 9 + n % 3,
    ];
    let holds = |cell: fn(usize, usize) -> usize, house, digit| {
        (0..9).any(|n| answer.as_bytes().get(cell(house, n)) == Some(&digit))
    };
    let is_whole = |cell| (0..9).all(|house| (b'1'..=b'9').all(|digit| holds(cell, house, digit)));
    houses.into_iter().all(is_whole)
        && puzzle.bytes().zip(answer.bytes()).all(|(given, digit)| given == b'.' || given == digit)
}
