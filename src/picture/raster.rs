//! Figures to pixels, a window of the picture at a time.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use zeno::{Cap, Command, Fill, Join, Mask, Point, Stroke, Style};

use super::figure::{Area, Figure, Figures, Form, Text};
use super::{Colour, Image, Window};

/// A figure with what is asked of it for every window.
pub(crate) struct Placed<'a> {
    figure: &'a Figure,
    bounds: Area,
    /// Stands for its form and its place, whatever its colour.
    key: u64,
}

impl Figures {
    pub(crate) fn placed(&self) -> Vec<Placed<'_>> {
        let placed = self.0.iter().map(|figure| Placed {
            figure,
            bounds: figure.form.bounds(),
            key: hash(&figure.form),
        });
        placed.collect()
    }
}

fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// A number for each tile of a picture, row by row, that changes if anything in the tile does. It
/// is 0 for a tile with nothing in it.
pub(crate) fn fingerprints(figures: &[Placed<'_>], whole: Window, tile: Window) -> Vec<u64> {
    let columns = whole.width.div_ceil(tile.width);
    let mut prints = vec![0_u64; columns * whole.height.div_ceil(tile.height)];
    for placed in figures {
        let Some(part) = whole.within(placed.bounds) else { continue };
        let own = hash((placed.key, placed.figure.colour));
        for row in part.top / tile.height..part.bottom().div_ceil(tile.height) {
            for column in part.left / tile.width..part.right().div_ceil(tile.width) {
                let print = &mut prints[row * columns + column];
                *print = print.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(own);
            }
        }
    }
    prints
}

/// Pixels side by side that a form covers equally.
#[derive(Clone, Copy)]
struct Run {
    y: i32,
    x: i32,
    length: u16,
    cover: u8,
}

/// Draws figures, and remembers which pixels each form and each glyph covers.
pub(crate) struct Rasteriser {
    whole: Window,
    /// The degrees of cover between none and full. With fewer, a picture packs smaller.
    shades: u8,
    covers: HashMap<u64, Vec<Run>>,
    runs: usize,
}

/// Past so many runs all are forgotten, which bounds the memory.
const MOST_RUNS: usize = 400_000;

impl Rasteriser {
    pub(crate) fn new(whole: Window, shades: u8) -> Self {
        Self { whole, shades, covers: HashMap::new(), runs: 0 }
    }

    pub(crate) fn draw(&mut self, figures: &[Placed<'_>], window: Window, paper: Colour) -> Image {
        let mut image = Image::filled(window.width, window.height, paper);
        for placed in figures {
            let Some(part) = window.within(placed.bounds) else { continue };
            let colour = placed.figure.colour;
            match &placed.figure.form {
                Form::Block(_) => {
                    for y in part.top..part.bottom() {
                        let start = (y - window.top) * window.width + part.left - window.left;
                        lay(&mut image.pixels[start..start + part.width], colour);
                    }
                }
                Form::Text(text) if text.degrees == 0.0 && text.height < 200.0 => {
                    for (symbol, along) in text.glyphs() {
                        let at = ((text.start.x + along).round(), text.start.y.round());
                        let runs = self.glyph(text, symbol);
                        stamp(runs, (at.0 as i32, at.1 as i32), colour, &mut image, window);
                    }
                }
                _ => stamp(self.form(placed), (0, 0), colour, &mut image, window),
            }
        }
        image
    }

    fn glyph(&mut self, text: &Text, symbol: char) -> &[Run] {
        self.cover(hash((symbol, text.font, text.height.to_bits())), |shades| {
            let outline = Form::Fill(text.font.outline(symbol, text.height));
            trace(&outline, outline.bounds(), shades)
        })
    }

    fn form(&mut self, placed: &Placed<'_>) -> &[Run] {
        let whole = Area::sized(self.whole.width as f32, self.whole.height as f32);
        let Some(seen) = placed.bounds.shared(whole) else { return &[] };
        self.cover(placed.key, |shades| trace(&placed.figure.form, seen, shades))
    }

    fn cover(&mut self, key: u64, find: impl FnOnce(u8) -> Vec<Run>) -> &[Run] {
        if self.runs > MOST_RUNS {
            (self.covers, self.runs) = (HashMap::new(), 0);
        }
        self.covers.entry(key).or_insert_with(|| {
            let runs = find(self.shades);
            self.runs += runs.len() + 1;
            runs
        })
    }
}

/// The pixels of `area` that a form covers, from the top down.
fn trace(form: &Form, area: Area, shades: u8) -> Vec<Run> {
    let (dashes, outline): ([f32; 2], Vec<Command>);
    let (path, style): (&[Command], Style<'_>) = match form {
        Form::Block(_) => return Vec::new(),
        Form::Fill(path) => (path, Fill::NonZero.into()),
        Form::Stroke(path, pen) => {
            let mut stroke = Stroke::new(pen.width);
            stroke.cap(Cap::Round).join(Join::Round);
            if let Some(dash) = pen.dash {
                dashes = [dash; 2];
                stroke.dash(&dashes, 0.0);
            }
            (path, stroke.into())
        }
        Form::Text(text) => {
            outline = text.outline();
            (&outline, Fill::NonZero.into())
        }
    };
    let corner = Point::new(area.left, area.top).floor();
    let size = (Point::new(area.right, area.bottom) - corner).ceil();
    let (mask, _) = Mask::new(path)
        .style(style)
        .offset(corner * -1.0)
        .size(size.x as u32, size.y as u32)
        .render();

    let (mut runs, shades) = (Vec::new(), u32::from(shades));
    for (y, row) in (corner.y as i32..).zip(mask.chunks(size.x.max(1.0) as usize)) {
        let mut x = corner.x as i32;
        for same in row.chunk_by(|one, other| one == other) {
            let cover = ((u32::from(same[0]) * shades + 127) / 255 * 255 / shades) as u8;
            runs.extend((cover > 0).then_some(Run { y, x, length: same.len() as u16, cover }));
            x += same.len() as i32;
        }
    }
    runs
}

fn stamp(runs: &[Run], (x, y): (i32, i32), colour: Colour, image: &mut Image, window: Window) {
    let (x, y) = (x - window.left as i32, y - window.top as i32);
    let first = runs.partition_point(|run| run.y + y < 0);
    for run in runs[first..].iter().take_while(|run| run.y + y < window.height as i32) {
        let column = |at: i32| at.clamp(0, window.width as i32) as usize;
        let (from, to) = (column(run.x + x), column(run.x + x + i32::from(run.length)));
        if from < to {
            let row = (run.y + y) as usize * window.width;
            let Colour([red, green, blue, alpha]) = colour;
            let alpha = (u16::from(alpha) * u16::from(run.cover) / 255) as u8;
            lay(&mut image.pixels[row + from..row + to], Colour([red, green, blue, alpha]));
        }
    }
}

/// Neighbours are mostly alike, so each mixture is worked out once.
fn lay(pixels: &mut [Colour], colour: Colour) {
    if colour.alpha() == 255 {
        return pixels.fill(colour);
    }
    for same in pixels.chunk_by_mut(|one, other| one == other) {
        same.fill(colour.over(same[0]));
    }
}
