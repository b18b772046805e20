//! The full-screen game.
//!
//! A key becomes an `action` by the `keymap`. The `app` hands it to the top `screen`, which
//! changes the `model` and asks for `effect`s. A screen describes itself as a `view`, which is
//! drawn in a `theme`. Only the `host` touches the terminal, threads and files.

mod action;
mod app;
mod effect;
mod graphics;
mod host;
mod key;
mod keyboard;
mod keymap;
mod model;
mod query;
mod screen;
mod theme;
mod view;

pub(crate) use graphics::on_white;
pub(crate) use host::{Start, run};

#[cfg(test)]
mod tests;
