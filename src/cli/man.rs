//! `ninefold man`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Status};

#[derive(clap::Args)]
pub(super) struct Args {}

/// One page for the whole program, with a subsection for each command.
pub(super) fn run(_: Args) -> anyhow::Result<Status> {
    let (mut program, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
    program.build();
    let whole = Man::new(program.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        section(&whole, &mut page)?;
    }
    writeln!(page, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        writeln!(page, ".SS {}", command.get_name())?;
        let part = Man::new(command.clone());
        for section in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ] {
            let mut text = Vec::new();
            section(&part, &mut text)?;
            for line in String::from_utf8_lossy(&text).lines() {
                writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
            }
        }
    }
    // Examples keep their lines as they are.
    writeln!(page, ".SH NOTES\n.nf\n{}\n.fi", super::EXAMPLES.replace('-', "\\-"))?;
    io::stdout().write_all(&page)?;
    Ok(Status::Success)
}
