//! How quickly the game answers in a pseudo-terminal, beside a peer such as Debian's `nudoku`.
//!
//! `cargo bench --bench latency -- [PEER]`. Wake-ups and memory are read from Linux's `/proc`.

mod measure;
#[allow(dead_code, reason = "shared with the tests, which use the rest")]
#[path = "../../play/terminal.rs"]
mod terminal;
mod today;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use measure::{resident_megabytes, spread, status};
use tempfile::TempDir;
use terminal::Terminal;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
const STARTS: usize = 200;
const KEYS: usize = 400;
const IDLE: Duration = Duration::from_secs(5);
/// Output is over after so long without any.
const QUIET: Duration = Duration::from_millis(15);
/// The parts of one frame come closer together than this.
const PAUSE: Duration = Duration::from_millis(1);
const LONG_HISTORY: usize = 10_000;

/// A program to measure. With no home of its own it gets an empty one for each start.
struct Subject<'a> {
    name: &'a str,
    program: &'a str,
    home: Option<&'a Path>,
}

impl Subject<'_> {
    /// Starts it, and gives the time to the end of the output that draws the first board.
    fn start(&self) -> (Terminal, TempDir, Duration) {
        let (empty, mut command) = (TempDir::new().unwrap(), terminal::command(self.program));
        command.env("NINEFOLD_HOME", self.home.unwrap_or(empty.path()));
        let mut terminal = Terminal::run(command);
        let board =
            terminal.until(|screen| screen.contents().matches(char::is_numeric).count() >= 25);
        // What comes after a pause is a later frame, such as the one that tells of the daily.
        let later = std::iter::from_fn(|| terminal.receive(QUIET));
        let end = later.fold(board, |end, came| if came - end < PAUSE { came } else { end });
        let took = end - terminal.started;
        (terminal, empty, took)
    }
}

/// When the output that is coming now ends, if any is.
fn last_output(terminal: &mut Terminal) -> Option<Instant> {
    std::iter::from_fn(|| terminal.receive(QUIET)).last()
}

/// The time from each key to the last of its output, over moves of the cursor and digits.
fn key_times(terminal: &mut Terminal) -> Vec<Duration> {
    let keys = ["l", "5", "j", "7", "l"].into_iter().cycle().take(KEYS);
    let time = |key| {
        let pressed = Instant::now();
        terminal.press(key);
        Some(last_output(terminal)?.saturating_duration_since(pressed))
    };
    keys.filter_map(time).collect()
}

fn wake_ups_a_second(terminal: &mut Terminal) -> f64 {
    let count =
        |terminal: &Terminal| status(terminal, "voluntary_ctxt_switches:").iter().sum::<u64>();
    let before = count(terminal);
    std::thread::sleep(IDLE);
    count(terminal).saturating_sub(before) as f64 / IDLE.as_secs_f64()
}

/// A home where one game was finished, then copied many times over, and another begun.
fn long_history() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("keys"), "solve\nnew\n").unwrap();
    let keys = fs::File::open(home.path().join("keys")).unwrap();
    let played = Command::new(PROGRAM)
        .arg("--plain")
        .env("NINEFOLD_HOME", home.path())
        .stdin(keys)
        .stdout(Stdio::null())
        .status();
    assert!(played.unwrap().success());
    let save = home.path().join("finished").read_dir().unwrap().next().unwrap().unwrap().path();
    let (id, history) =
        (save.file_stem().unwrap().to_str().unwrap(), home.path().join("history.jsonl"));
    let line = fs::read_to_string(&history).unwrap();
    let copy = |n| {
        fs::hard_link(&save, save.with_file_name(format!("{id}{n}.jsonl"))).unwrap();
        line.replace(id, &format!("{id}{n}"))
    };
    fs::write(history, (1..LONG_HISTORY).map(copy).chain([line.clone()]).collect::<String>())
        .unwrap();
    home
}

fn main() {
    let named = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let peer = named.or_else(|| {
        ["/usr/games/nudoku", "/usr/bin/nudoku"]
            .into_iter()
            .find(|path| Path::new(path).exists())
            .map(str::to_owned)
    });
    let history = long_history();
    let mut subjects = vec![
        Subject { name: "ninefold, first run", program: PROGRAM, home: None },
        Subject { name: "ninefold, 10,000 games", program: PROGRAM, home: Some(history.path()) },
    ];
    subjects.extend(peer.as_deref().map(|program| Subject { name: program, program, home: None }));

    let rounds: Vec<Vec<_>> =
        (0..STARTS).map(|_| subjects.iter().map(|subject| subject.start().2).collect()).collect();
    let first_frame = |n: usize| spread(rounds.iter().map(|round| round[n]).collect()).0;
    println!(
        "{:24}{:>16}{:>10}{:>18}{:>14}{:>13}",
        "", "first frame ms", "/ peer", "key ms 50% 99%", "wake-ups / s", "resident MB"
    );
    for (n, subject) in subjects.iter().enumerate() {
        let (mut terminal, _home, _) = subject.start();
        let wake_ups = wake_ups_a_second(&mut terminal);
        let (median, tail) = spread(key_times(&mut terminal));
        let resident = resident_megabytes(&terminal);
        let ratio = if peer.is_some() {
            first_frame(n) / first_frame(subjects.len() - 1)
        } else {
            f64::NAN
        };
        println!(
            "{:24}{:>16.2}{ratio:>10.2}{median:>12.2}{tail:>6.2}{wake_ups:>14.1}{resident:>13.1}",
            subject.name,
            first_frame(n)
        );
    }
    today::report(PROGRAM);
}
