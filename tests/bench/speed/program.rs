//! Running a program and timing it.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// A command line in which `{}` stands for an argument.
#[derive(Clone)]
pub struct Program {
    pub name: String,
    words: Vec<String>,
}

/// What the whole process took, start-up included.
#[derive(Clone, Copy)]
pub struct Times {
    pub cpu: Duration,
    pub wall: Duration,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let words: Vec<_> = command.split_whitespace().map(str::to_owned).collect();
        if words.is_empty() { Err("the command is empty") } else { Ok(Self::new(name, words)) }
    }
}

impl Program {
    fn new(name: &str, words: Vec<String>) -> Self {
        Self { name: name.to_owned(), words }
    }

    fn with_arguments(name: &str, path: &str, arguments: &str) -> Self {
        let words = [path].into_iter().chain(arguments.split_whitespace());
        Self::new(name, words.map(str::to_owned).collect())
    }

    pub fn ninefold(arguments: &str) -> Self {
        Self::with_arguments("ninefold", env!("CARGO_BIN_EXE_ninefold"), arguments)
    }

    /// The ids of the rules that ninefold deals, besides `classic`.
    pub fn dealt_rules() -> Result<Vec<String>> {
        let listing = Self::ninefold("rules").output("")?;
        let words = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        let dealt = words.filter(|words| words[1] == "dealt" && words[0] != "classic");
        Ok(dealt.map(|words| words[0].to_owned()).collect())
    }

    pub fn command(&self, argument: &str) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(|word| word.replace("{}", argument)));
        // Cargo's search path would slow the start of every dynamically linked program.
        command.env_remove("LD_LIBRARY_PATH").stderr(Stdio::null());
        command
    }

    /// What it prints. If `argument` is a file, that is its standard input too.
    pub fn output(&self, argument: &str) -> Result<String> {
        Ok(String::from_utf8(self.run(argument, Stdio::piped())?)?)
    }

    /// Times one run with its output thrown away.
    pub fn time(&self, argument: &str) -> Result<Times> {
        let (cpu, start) = (children_cpu()?, Instant::now());
        self.run(argument, Stdio::null())?;
        Ok(Times { wall: start.elapsed(), cpu: children_cpu()? - cpu })
    }

    fn run(&self, argument: &str, stdout: Stdio) -> Result<Vec<u8>> {
        let is_file = Path::new(argument).is_file();
        let stdin = if is_file { File::open(argument)?.into() } else { Stdio::null() };
        let output = self.command(argument).stdin(stdin).stdout(stdout).output();
        let output = output.with_context(|| format!("cannot run {}", self.name))?;
        // Status 1 says that some grid had no solution or several.
        ensure!(matches!(output.status.code(), Some(0 | 1)), "{}: {}", self.name, output.status);
        Ok(output.stdout)
    }
}

/// The best times of each run. The rounds are interleaved, so that a busy spell is shared.
pub fn best_times(runs: &[(&Program, &str)], rounds: u32) -> Result<Vec<Times>> {
    let mut best = vec![Times { cpu: Duration::MAX, wall: Duration::MAX }; runs.len()];
    let start = Instant::now();
    // Short runs are the noisiest, and can afford more rounds.
    for _ in (0..).take_while(|&round| round < rounds || start.elapsed().as_secs() < 4) {
        for ((program, argument), best) in runs.iter().zip(&mut best) {
            let times = program.time(argument)?;
            *best = Times { cpu: best.cpu.min(times.cpu), wall: best.wall.min(times.wall) };
        }
    }
    Ok(best)
}

/// The peers that were named or, if none were, qqwing where it is installed.
pub fn or_qqwing(named: &[Program], arguments: &str) -> Vec<Program> {
    if named.is_empty() && Command::new("qqwing").arg("--version").output().is_ok() {
        return vec![Program::with_arguments("qqwing", "qqwing", arguments)];
    }
    named.to_vec()
}

fn children_cpu() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(micros.try_into()?))
}
