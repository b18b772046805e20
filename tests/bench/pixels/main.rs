//! What the board in pixels costs, by each protocol, in a pseudo-terminal whose board is 800 pixels
//! wide. Times end when the last byte of a frame has been read.
//!
//! `cargo bench --bench pixels -- [ARGUMENTS OF ninefold]`. Memory is read from Linux's `/proc`.

#[allow(dead_code, reason = "shared with the tests, which use the rest")]
#[path = "../../play/emulator.rs"]
mod emulator;
#[allow(dead_code, reason = "shared with the latency benchmark, which uses the rest")]
#[path = "../latency/measure.rs"]
mod measure;
#[allow(dead_code, reason = "shared with the tests, which use the rest")]
#[path = "../../play/terminal.rs"]
mod terminal;

use std::time::{Duration, Instant};

use emulator::Emulator;
use measure::{resident_megabytes, spread};
use tempfile::TempDir;
use terminal::Terminal;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
/// With characters of 10x20 pixels, a cell is 89 pixels wide.
const SCREEN: (u16, u16) = (150, 44);
const WHOLE_BOARDS: usize = 40;
const IDLE: Duration = Duration::from_secs(3);

/// The time from a key to the end of the picture that it causes, and the bytes.
fn cost(terminal: &mut Terminal, emulator: Emulator, key: &str) -> (Duration, usize) {
    let pressed = Instant::now();
    let bytes = terminal.press(key).frame_with(emulator.picture).len();
    (terminal.last_output.saturating_duration_since(pressed), bytes)
}

fn summary(costs: Vec<(Duration, usize)>) -> String {
    let (times, mut sizes): (Vec<_>, Vec<_>) = costs.into_iter().unzip();
    sizes.sort_unstable();
    let ((median, tail), kilobytes) = (spread(times), |at: usize| sizes[at] as f64 / 1000.0);
    format!(
        "{median:>8.1}{tail:>6.1}{:>8.1}{:>6.1}",
        kilobytes(sizes.len() / 2),
        kilobytes(sizes.len() - 1)
    )
}

fn measure(emulator: Emulator, arguments: &[String], notes: bool) {
    let (home, mut command) = (TempDir::new().unwrap(), terminal::command(PROGRAM));
    command.args(arguments);
    command.env("NINEFOLD_HOME", home.path());
    command.env("COLORTERM", "truecolor");
    let mut terminal = emulator.run(command, SCREEN.0, SCREEN.1);
    if notes {
        cost(&mut terminal, emulator, "a");
    }
    // Every cell, along the rows and then down the columns.
    let keys = ["llllllllj", "jjjjjjjjl"].map(|line| line.repeat(18)).concat();
    let moves = keys.split_inclusive(|_| true).map(|key| cost(&mut terminal, emulator, key));
    let moves = summary(moves.collect());
    let whole = (0..WHOLE_BOARDS).map(|_| {
        terminal.press(",").frame_with("Theme");
        cost(&mut terminal, emulator, ",")
    });
    let whole = summary(whole.collect());
    let until = Instant::now() + IDLE;
    while terminal.receive(until.saturating_duration_since(Instant::now())).is_some() {}
    let idle = String::from_utf8_lossy(&terminal.unread).matches(emulator.picture).count();
    let name = format!("{}, {}", emulator.protocol, if notes { "all notes" } else { "no notes" });
    println!("{name:18}{moves}{whole}{idle:>10}{:>10.1}", resident_megabytes(&terminal));
}

fn main() {
    let mut arguments: Vec<_> =
        std::env::args().skip(1).filter(|given| given != "--bench").collect();
    if arguments.is_empty() {
        arguments = ["--level", "expert", "--seed", "1"].map(str::to_owned).to_vec();
    }
    println!(
        "{:18}{:>28}{:>28}{:>10}{:>10}",
        "", "a move of the cursor", "a whole board", "pictures", "resident"
    );
    let columns = format!("{:>8}{:>6}{:>8}{:>6}", "ms 50%", "99%", "KB 50%", "most");
    println!("{:18}{columns}{columns}{:>10}{:>10}", "", "when idle", "MB");
    for emulator in emulator::ALL {
        [false, true].into_iter().for_each(|notes| measure(emulator, &arguments, notes));
    }
}
