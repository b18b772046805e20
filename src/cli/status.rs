//! How a command ends: its exit status and its last words.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::text::printable;

/// The exit status. A command over many puzzles ends with the worst of theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Success = 0,
    /// A grid was read, but it has no solution or several.
    Improper = 1,
    /// Bad usage or unreadable input.
    Failure = 2,
}

/// Writes a message to standard error, which may well be closed.
pub(super) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}

pub(super) fn exit_code(outcome: anyhow::Result<Status>) -> ExitCode {
    let status = outcome.unwrap_or_else(|error| {
        let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
        if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Success;
        }
        complain(format_args!("{error:#}"));
        Status::Failure
    });
    ExitCode::from(status as u8)
}
