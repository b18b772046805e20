//! The board in pixels, on terminals that take pictures.
//!
//! `probe` finds out whether and how this one does, from its `reply` to each question. The `easel`
//! keeps a scene on the screen, and sends only what has changed by way of `kitty`, `sixel` or
//! `inline`.

mod easel;
mod inline;
mod kitty;
mod palette;
mod probe;
mod reply;
mod sixel;
mod surface;
#[cfg(test)]
mod tests;

pub(super) use easel::{Easel, Subject};
pub(super) use kitty::REMOVE_ALL as REMOVE_KITTY_IMAGES;
pub(super) use palette::of_theme;
pub(crate) use palette::on_white;
pub(super) use probe::{Probe, Protocol};
pub(super) use reply::{Reading, Reply};
