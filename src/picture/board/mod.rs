//! A scene as flat figures.

mod cage;
mod clues;
mod context;
mod extent;
mod frame;
mod free;
mod grid;
mod keypad;
mod lines;
mod links;
mod writing;

use zeno::Point;

pub(crate) use extent::{extent, shows_all};
pub(crate) use frame::Frame;

use super::Palette;
use super::figure::Figures;
use crate::board::{Cell, Digit};
use crate::scene::{Layer, Scene, Shape};
use context::Context;

/// A picture in two layers, which change at different paces.
#[derive(Debug, Default)]
pub(crate) struct Layers {
    /// The shading and lines of the rules, and the tints that follow the cursor.
    pub(crate) ground: Figures,
    /// The grid, and all that is written on it.
    pub(crate) over: Figures,
}

impl Layers {
    pub(crate) fn new(scene: &Scene, frame: Frame, palette: &Palette) -> Self {
        let board = Context::new(scene, frame, palette);
        let Self { mut ground, mut over } = Self::default();
        grid::regions(&board, &mut ground);
        cage::tints(&board, &mut ground);
        clues::draw(&board, Layer::Under, &mut ground);
        grid::tints(&board, &mut ground);
        links::hatches(&board, &mut ground);
        writing::glows(&board, &mut ground);
        grid::lines(&board, &mut over);
        clues::draw(&board, Layer::Over, &mut over);
        grid::fog(&board, &mut over);
        // It moves with the ground, unless something there could hide it.
        let is_free = |shape: &Shape| matches!(shape, Shape::Free(_));
        let is_covered = !scene.fog.is_empty() || scene.backdrop.shapes.iter().any(is_free);
        grid::cursor(&board, if is_covered { &mut over } else { &mut ground });
        grid::numbers(&board, &mut over);
        links::arrows(&board, &mut over);
        writing::draw(&board, &mut over);
        Self { ground, over }
    }

    pub(crate) fn flat(mut self) -> Figures {
        self.ground.0.extend(self.over.0);
        self.ground
    }
}

/// The cell at a point of the picture, and the digit whose note stands, or would stand, there.
pub(crate) fn hit(scene: &Scene, frame: Frame, x: f32, y: f32) -> Option<(Cell, Option<Digit>)> {
    let point = Point::new(x, y);
    let cell = frame.cell_at(point, &scene.backdrop)?;
    let tile = scene.tile(cell);
    let keypad = keypad::Keypad::new(&scene.backdrop, frame, cell, &tile);
    Some((cell, keypad.digit_at(point).filter(|_| tile.digit.is_none())))
}
