//! `ninefold convert`

use std::io::{self, Write};
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::input::{InputArgs, Inputs};
use super::stream::metered;
use super::{Status, complain, picture};
use crate::format::{Entry, Format};
use crate::picture::{Caption, Medium, rules_in_words};
use crate::text::Language;
use crate::tui::on_white;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
}

#[derive(Clone, Copy)]
enum Target {
    Text(Format),
    Picture(Medium),
}

impl ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| {
            let texts = Format::value_variants().iter().copied().map(Target::Text);
            texts.chain([Medium::Svg, Medium::Png].map(Target::Picture)).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Text(format) => return format.to_possible_value(),
            Self::Picture(Medium::Svg) => ("svg", "A drawing of one puzzle, sharp at any size"),
            Self::Picture(Medium::Png) => ("png", "A picture of one puzzle, for a chat or a forum"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

pub(super) fn run(Args { inputs, to }: Args) -> anyhow::Result<Status> {
    match to {
        Target::Text(format) => write(inputs.open(), format),
        Target::Picture(medium) => draw(inputs.open(), medium),
    }
}

fn draw(inputs: Inputs, medium: Medium) -> anyhow::Result<Status> {
    if medium == Medium::Png {
        picture::keep_off_screen("PNG")?;
    }
    let entry = picture::sole(inputs)?.settled_quickly();
    let scene = entry.scene(entry.givens);
    // Without its rules a variant could not be played from the picture.
    let prose = entry.setting.as_ref().map(|setting| setting.prose.clone());
    let text = prose
        .filter(|prose| !prose.is_empty() && medium.can_write(prose))
        .unwrap_or_else(|| rules_in_words(&entry.rules));
    let title = picture::credit(&entry).unwrap_or_else(|| entry.rules.name(Language::ENGLISH));
    let caption = Caption { title: &title, text: &text };
    let bytes = medium.draw(&scene, &on_white(), caption);
    picture::buffered(io::stdout().lock(), |out| out.write_all(&bytes))?;
    Ok(Status::Success)
}

fn written(entry: Entry, to: Format) -> Result<String, String> {
    // A setter's rules have to be proven, and a link to SudokuPad holds the solution.
    let may_search = entry.is_drawn() || (to == Format::SudokuPad && !entry.rules.is_classic());
    let write = || to.write(&entry.settled_quickly(), super::language);
    if may_search { metered(None, |_| write()) } else { write() }
}

fn write(mut inputs: Inputs, to: Format) -> anyhow::Result<Status> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut status = Status::Success;
    let mut before = to.header();
    while let Some(entry) = inputs.next() {
        match entry.and_then(|entry| written(entry, to)) {
            Ok(text) => writeln!(out, "{before}{text}")?,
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
