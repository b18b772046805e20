//! The kitty graphics protocol. It has layers and transparency, so the board stands on the
//! terminal's own background, and a move of the cursor changes only the ground.

use std::collections::HashMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::surface::{Surface, Tiles};
use crate::picture::{Colour, Indexed, Layers, Rasteriser};

/// The terminal keeps an image until it is told otherwise.
pub(in crate::tui) const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most Base64 in one command.
const CHUNK: usize = 4096;

pub(super) struct Kitty {
    /// The ground, and what is over it.
    layers: [Tiles; 2],
    /// The id of the image in each tile of each layer.
    shown: HashMap<(usize, usize), usize>,
}

impl Kitty {
    pub(super) fn new(surface: Surface) -> Self {
        // The ground is mostly flat and packs to almost nothing, so its tiles are broad.
        let sizes = [(surface.area.width.div_ceil(3), 4), (10, 5)];
        let layers = sizes.map(|(columns, rows)| Tiles::new(surface, columns, rows));
        Self { layers, shown: HashMap::new() }
    }

    /// If the board `blends_in`, bare paper is left transparent. Tints are mixed here all the same,
    /// since terminals differ in how they would do it.
    pub(super) fn send(
        &mut self,
        layers: &Layers,
        (paper, blends_in): (Colour, bool),
        surface: Surface,
        rasteriser: &mut Rasteriser,
        out: &mut Vec<u8>,
    ) {
        let both = [(&layers.ground, paper), (&layers.over, Colour::CLEAR)];
        for (layer, (figures, paper)) in both.into_iter().enumerate() {
            let (figures, is_clear) = (figures.placed(), blends_in || paper == Colour::CLEAR);
            for change in self.layers[layer].changes(&figures) {
                let old = self.shown.remove(&(layer, change.index));
                if !(change.is_empty && is_clear) {
                    // Each tile takes turns with two ids, in case a terminal never frees one.
                    let first = 1 + 4 * change.index + 2 * layer;
                    let id = first + usize::from(old == Some(first));
                    self.shown.insert((layer, change.index), id);
                    let mut image =
                        Indexed::new(&rasteriser.draw(&figures, change.window, paper), 256);
                    for bare in
                        image.colours.iter_mut().filter(|colour| **colour == paper && is_clear)
                    {
                        *bare = paper.faded(0.0);
                    }
                    surface.go_to(change.window, out);
                    // Not below 0, under the characters: some versions of kitty garble that.
                    show(&image.png(), id, layer + 1, out);
                }
                // Only now, so that there is no moment without either.
                if let Some(old) = old {
                    let _ = write!(out, "\x1b_Ga=d,d=I,i={old},q=2\x1b\\");
                }
            }
        }
    }
}

/// Shows a PNG at the cursor, which stays where it is. The terminal is told not to answer.
/// Konsole drops a placement that has no id of its own once another covers it.
fn show(png: &[u8], id: usize, z: usize, out: &mut Vec<u8>) {
    let text = BASE64_STANDARD.encode(png);
    let mut keys = format!("a=T,f=100,i={id},p=1,z={z},C=1,");
    let mut chunks = text.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        let _ = write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys));
        out.extend([chunk, b"\x1b\\"].concat());
    }
}
