//! `hint --picture`: a step drawn on its board, with its argument underneath.

use std::path::PathBuf;

use anyhow::Context;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::cli::picture;
use crate::format::Entry;
use crate::logic::{Position, Step};
use crate::picture::{Caption, Medium};
use crate::text::{Language, say};
use crate::tui::on_white;

/// The file to draw in.
#[derive(Clone)]
pub(super) struct Drawing {
    pub(super) path: PathBuf,
    medium: Medium,
}

impl Drawing {
    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| match Medium::of_path(&path) {
            Some(medium) => Ok(Self { path, medium }),
            None => Err("the name must end in .svg or .png"),
        })
    }

    pub(super) fn save(
        &self,
        entry: &Entry,
        step: Option<&Step>,
        position: &Position,
        language: Language,
    ) -> anyhow::Result<()> {
        let step =
            step.with_context(|| say!(language, picture::no_step, path = self.path.display()))?;
        let mut scene = entry.scene(*position.grid());
        scene.givens = position.givens();
        scene.explain(&step.result(position, language).marks, position);
        let words = |language: Language| {
            let parts = [step.argument(position, language).text, step.instruction(language)];
            (step.title(language), language.paragraph(parts))
        };
        let (mut title, mut text) = words(language);
        if !self.medium.can_write(&text) {
            (title, text) = words(Language::ENGLISH);
        }
        let bytes = self.medium.draw(&scene, &on_white(), Caption { title: &title, text: &text });
        picture::save(&self.path, |out| out.write_all(&bytes))
    }
}
