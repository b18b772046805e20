//! The commands, run as scripts run them.

mod course;
mod engine;
mod fog;
mod formats;
mod hints;
mod kinds;
mod pictures;
mod player;

use assert_cmd::Command;

/// The program, in English, with a home that holds no settings.
fn ninefold() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let home = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty-home");
    command.env("NINEFOLD_HOME", home).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command
}

/// What a run of the program left behind.
#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

/// Runs the program with these arguments and this standard input.
fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output =
        ninefold().args(args).write_stdin(input.as_ref()).output().expect("the program starts");
    Run {
        status: output.status.code().expect("no signal ended it"),
        stdout: String::from_utf8(output.stdout).expect("output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("messages are UTF-8"),
    }
}
