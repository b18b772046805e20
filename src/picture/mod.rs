//! A scene as a picture: in pixels for a terminal or a PNG, as SVG, and in a PDF booklet.
//!
//! `board` turns a scene into flat `figure`s, in the colours of a [`Palette`]. `raster`, `svg` and
//! `pdf` each draw those, and know nothing of sudoku.

mod board;
pub(crate) mod booklet;
mod colour;
mod figure;
mod font;
mod image;
mod indexed;
mod pdf;
mod png;
mod raster;
#[cfg(test)]
pub(crate) mod samples;
mod still;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use board::{Frame, Layers, extent, hit, shows_all};
pub(crate) use colour::{Colour, Paint, Palette};
pub(crate) use figure::Area;
pub(crate) use image::{Image, Window};
pub(crate) use indexed::Indexed;
pub(crate) use raster::{Placed, Rasteriser, fingerprints};
pub(crate) use still::{Caption, Medium, rules_in_words};
