//! Sixel. It has no layers and packs poorly, but a pixel that a picture leaves out stays as it
//! was, so only the pixels that change are sent.

use std::io::Write;

use super::surface::Surface;
use crate::picture::{Colour, Image, Indexed, Window};

/// xterm cuts off a picture that is wider or higher.
const LARGEST: usize = 1000;
/// A pixel on the smoothed edge of a digit is left alone if it is off by no more. When a faint tint
/// comes or goes the eye cannot tell, and those pixels would be most of the bytes.
const UNSEEN: u8 = 48;

pub(super) struct Sixel {
    /// What the terminal shows, or clear where it shows nothing of ours.
    screen: Image,
    /// Whether each pixel is still to be sent.
    dirty: Vec<bool>,
    colours: usize,
}

impl Sixel {
    pub(super) fn new(whole: Window, colours: u16) -> Self {
        let screen = Image::filled(whole.width, whole.height, Colour::CLEAR);
        Self { dirty: vec![false; screen.pixels.len()], screen, colours: colours.into() }
    }

    /// Takes in a part of the next frame.
    pub(super) fn update(&mut self, image: &Image, window: Window) {
        for (row, y) in image.pixels.chunks(image.width).zip(window.top..) {
            let mut at = y * self.screen.width + window.left;
            for same in row.chunk_by(|one, other| one == other) {
                for at in at..at + same.len() {
                    let shown = &mut self.screen.pixels[at];
                    if *shown != same[0] && (same.len() > 1 || shown.distance(same[0]) > UNSEEN) {
                        (*shown, self.dirty[at]) = (same[0], true);
                    }
                }
                at += same.len();
            }
        }
    }

    /// Sends what has changed in these patches. It goes as one picture where it can, because xterm
    /// remembers only the last few.
    pub(super) fn send(&mut self, patches: &[Window], surface: Surface, out: &mut Vec<u8>) {
        let Some(all) = patches.iter().copied().reduce(Window::joined) else { return };
        let step = |cell: u16| LARGEST / usize::from(cell) * usize::from(cell);
        let (across, down) = (step(surface.cell.0), step(surface.cell.1));
        for top in (all.top..all.bottom()).step_by(down) {
            for left in (all.left..all.right()).step_by(across) {
                let (width, height) =
                    (across.min(all.right() - left), down.min(all.bottom() - top));
                let window = Window { left, top, width, height };
                if let Some(image) = self.take(window) {
                    surface.go_to(window, out);
                    encode(&Indexed::new(&image, self.colours), out);
                }
            }
        }
    }

    /// The dirty pixels of a window, if there are any, with the rest clear.
    fn take(&mut self, window: Window) -> Option<Image> {
        let mut pixels = Vec::with_capacity(window.width * window.height);
        let mut any = false;
        for y in window.top..window.bottom() {
            let start = y * self.screen.width + window.left;
            let dirty = &mut self.dirty[start..start + window.width];
            let row = self.screen.pixels[start..].iter().zip(&*dirty);
            pixels.extend(row.map(|(&colour, &dirty)| if dirty { colour } else { Colour::CLEAR }));
            any |= dirty.contains(&true);
            dirty.fill(false);
        }
        any.then_some(Image { width: window.width, pixels })
    }
}

/// Sends a part of the board with all its pixels, for a terminal that blanks those left out.
pub(super) fn send(
    image: &Image,
    window: Window,
    colours: u16,
    surface: Surface,
    out: &mut Vec<u8>,
) {
    surface.go_to(window, out);
    encode(&Indexed::new(image, colours.into()), out);
}

/// A picture is bands of six rows. A band is drawn once for each of its colours, with a character
/// for each column whose bits say which of the six pixels have that colour.
fn encode(image: &Indexed, out: &mut Vec<u8>) {
    let _ = write!(out, "\x1bP0;1q\"1;1;{};{}", image.width, image.height());
    let clear = image.colours.iter().position(|&colour| colour == Colour::CLEAR);
    for (index, colour) in image.colours.iter().enumerate().filter(|&(n, _)| Some(n) != clear) {
        let [red, green, blue, _] = colour.0.map(|level| (u32::from(level) * 100 + 127) / 255);
        let _ = write!(out, "#{index};2;{red};{green};{blue}");
    }
    let mut passes = vec![Vec::<u8>::new(); image.colours.len()];
    for (n, band) in image.indices.chunks(6 * image.width).enumerate() {
        for (y, row) in band.chunks(image.width).enumerate() {
            let mut x = 0;
            for same in row.chunk_by(|one, other| one == other) {
                let (index, end) = (usize::from(same[0]), x + same.len());
                if Some(index) != clear {
                    let pass = &mut passes[index];
                    pass.resize(pass.len().max(end), 0);
                    pass[x..end].iter_mut().for_each(|bits| *bits |= 1 << y);
                }
                x = end;
            }
        }
        out.extend((n > 0).then_some(b'-'));
        // The pixels that this pass or a later one paints.
        let mut pending = vec![0; image.width];
        for pass in &passes {
            pending.iter_mut().zip(pass).for_each(|(all, bits)| *all |= bits);
        }
        for (index, pass) in passes.iter_mut().enumerate().filter(|(_, pass)| !pass.is_empty()) {
            smooth(pass, &mut pending);
            number(b'#', index, out);
            for same in pass.chunk_by(|one, other| one == other) {
                let symbol = b'?' + same[0];
                if same.len() > 3 {
                    number(b'!', same.len(), out);
                    out.push(symbol);
                } else {
                    out.resize(out.len() + same.len(), symbol);
                }
            }
            out.push(b'$');
            pass.clear();
        }
        out.pop_if(|last| *last == b'$');
    }
    out.extend(b"\x1b\\");
}

/// Lengthens the runs of a pass, by letting it also paint pixels that a later pass paints over. A
/// tint then runs straight on under a digit.
fn smooth(pass: &mut [u8], pending: &mut [u8]) {
    let mut before = 0;
    for (bits, pending) in pass.iter_mut().zip(pending) {
        let own = *bits;
        if own & !before != 0 || before & !*pending != 0 {
            before = if own == 0 { 0 } else { *pending };
        }
        (*bits, *pending) = (before, *pending & !own);
    }
}

fn number(sign: u8, value: usize, out: &mut Vec<u8>) {
    out.push(sign);
    let places = (0..=value.max(1).ilog10()).rev();
    out.extend(places.map(|place| b'0' + (value / 10_usize.pow(place) % 10) as u8));
}
