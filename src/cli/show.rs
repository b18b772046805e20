//! `ninefold show`

use std::io::{self, Write};

use anyhow::{Context, anyhow};
use serde_json::{Value, json};

use super::Status;
use crate::format::{Entry, Format, notes_as_json, share};
use crate::game::{Case, Game, NoteKind, Outcome};
use crate::store::{Home, Library};
use crate::text::{Clock, printable, say};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print it as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let found = Library::new(Home::locate())
        .last_played()
        .map_err(|trouble| anyhow!(trouble.describe(language)))?;
    let game = found.with_context(|| say!(language, show::no_game))?;
    let text = if args.json {
        as_json(&game).to_string()
    } else {
        let state = match game.outcome() {
            Some(Outcome::Won) => say!(language, games::won),
            Some(Outcome::AutoSolved) => say!(language, games::auto_solved),
            None => say!(language, games::cells_left, count = game.grid().empty_cells().len()),
        };
        let heading = say!(
            language,
            show::heading,
            name = game.name(language),
            state,
            time = Clock(game.clock()),
            hints = game.hints()
        );
        format!("{heading}\n{}", Format::Grid.render(&Entry::from(*game.grid())))
    };
    writeln!(io::stdout(), "{}", printable(text))?;
    Ok(Status::Success)
}

fn as_json(game: &Game) -> Value {
    let by_cell = |notes| notes_as_json(&notes, game.rules().cells());
    json!({
        "givens": game.givens().to_string(),
        "grid": game.grid().to_string(),
        "notes": by_cell(game.notes()),
        "corner_notes": by_cell(game.sheet().notes(NoteKind::Corner)),
        "seconds": game.clock().as_secs(),
        "hints": game.hints(),
        "status": match game.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::AutoSolved) => "auto-solved",
        },
        "level": game.rating().map(|rating| rating.level().id()),
        "rating": game.rating().map(|rating| f64::from(rating.tenths()) / 10.0),
        "size": game.size().get(),
        "rules": game.kind().ids(),
        "code": game.puzzle().is_proven().then(|| share::encode(game.puzzle().rules(), game.puzzle().givens())),
        "case": game.case().map(Case::id),
        "title": game.brief().and_then(|brief| brief.title.as_ref()),
        "fog": game.sheet().fog().iter().map(|cell| cell.to_string()).collect::<Vec<_>>(),
        "mistakes": game.mistakes(),
        "aided": game.is_aided(),
        "total_seconds": game.elapsed().as_secs(),
    })
}
