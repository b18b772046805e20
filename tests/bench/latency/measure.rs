//! Figures of a running program.

use std::fs;
use std::time::Duration;

use super::terminal::Terminal;

/// The median and the 99th percentile, in milliseconds.
pub fn spread(mut times: Vec<Duration>) -> (f64, f64) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    (at(50), at(99))
}

/// A figure of `/proc/PID/task/*/status`, for each thread.
pub fn status(terminal: &Terminal, field: &str) -> Vec<u64> {
    let tasks = fs::read_dir(format!("/proc/{}/task", terminal.child.process_id().unwrap()))
        .into_iter()
        .flatten();
    let figure = |text: String| {
        text.lines()
            .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok())
    };
    tasks
        .filter_map(|task| figure(fs::read_to_string(task.ok()?.path().join("status")).ok()?))
        .collect()
}

/// The most that it has had.
pub fn resident_megabytes(terminal: &Terminal) -> f64 {
    status(terminal, "VmHWM:").first().map_or(f64::NAN, |&kilobytes| kilobytes as f64 / 1024.0)
}
