//! `ninefold convert`

use std::ffi::OsString;
use std::io::{self, Write};

use super::input::Inputs;
use super::{Status, complain};
use crate::format::Format;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, - for standard input, or the puzzle itself
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
}

pub(super) fn run(Args { inputs, to }: Args) -> anyhow::Result<Status> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut inputs = Inputs::new(inputs);
    let mut status = Status::Success;
    let mut before = to.header();
    while let Some(entry) = inputs.next() {
        match entry {
            Ok(entry) => writeln!(out, "{before}{}", to.render(&entry))?,
            Err(message) => {
                writeln!(out, "{before}error")?;
                out.flush()?;
                complain(message);
                status = Status::Failure;
            }
        }
        before = if to.is_multiline() { "\n" } else { "" };
        if !inputs.is_ready() {
            out.flush()?;
        }
    }
    out.write_all(to.footer().as_bytes())?;
    out.flush()?;
    Ok(status)
}
