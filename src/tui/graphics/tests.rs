//! What each protocol sends, shown on a terminal that is only pixels.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

use super::*;
use crate::board::{Cell, Size};
use crate::picture::samples::{self, decode};
use crate::picture::{Colour, Image};
use crate::scene::{Ink, Scene};

const CELL: (u16, u16) = (9, 19);
const AREA: Rect = Rect::new(3, 1, 47, 22);
const PROTOCOLS: [Protocol; 4] = [
    Protocol::Kitty,
    Protocol::Inline,
    Protocol::Sixel { colours: 256, layered: true },
    Protocol::Sixel { colours: 256, layered: false },
];

type Place = (usize, usize);

struct Screen {
    pixels: Image,
    /// kitty's images by depth and id.
    kept: BTreeMap<(i32, u32), (Place, Image)>,
}

impl Screen {
    fn new() -> Self {
        Self { pixels: Image::filled(80 * 9, 24 * 19, Colour::WHITE), kept: BTreeMap::new() }
    }

    fn take(&mut self, bytes: &[u8]) {
        let (mut at, mut keys, mut payload) = ((0_usize, 0_usize), "", String::new());
        for command in str::from_utf8(bytes).unwrap().split('\x1b').skip(1) {
            let (kind, rest) = command.split_at(1);
            match kind {
                "[" => {
                    let (y, x) = rest.strip_suffix('H').unwrap().split_once(';').unwrap();
                    at = (
                        (x.parse::<usize>().unwrap() - 1) * 9,
                        (y.parse::<usize>().unwrap() - 1) * 19,
                    );
                }
                "]" => {
                    let data = rest.strip_suffix('\x07').unwrap().split_once(':').unwrap().1;
                    let image = decode(&BASE64_STANDARD.decode(data).unwrap());
                    assert_eq!(value(rest, "width"), (image.width / 9).to_string());
                    lay(&image, at, &mut self.pixels);
                }
                "P" => self.sixel(rest.split_once('q').unwrap().1, at),
                "_" if rest.starts_with("Ga=d") => {
                    let (id, before) = (value(rest, "i").parse::<u32>().unwrap(), self.kept.len());
                    self.kept.retain(|key, _| key.1 != id);
                    assert_eq!(self.kept.len(), before - 1);
                }
                "_" => {
                    let (these, data) = rest.split_once(';').unwrap();
                    assert!(data.len() <= 4096 && these.contains("q=2"));
                    keys = if payload.is_empty() { these } else { keys };
                    payload += data;
                    if value(these, "m") == "0" {
                        let image =
                            decode(&BASE64_STANDARD.decode(std::mem::take(&mut payload)).unwrap());
                        let key =
                            (value(keys, "z").parse().unwrap(), value(keys, "i").parse().unwrap());
                        self.kept.insert(key, (at, image));
                    }
                }
                _ => assert_eq!(command, "\\"),
            }
        }
    }

    fn sixel(&mut self, mut data: &str, (left, mut top): Place) {
        let (mut colours, mut colour, mut x, mut repeat) = ([Colour::CLEAR; 256], 0, left, 1_usize);
        while let Some(sign) = data.bytes().next() {
            let end = data[1..].find(|next: char| !next.is_ascii_digit() && next != ';');
            let (fields, rest) = data[1..].split_at(end.unwrap_or(data.len() - 1));
            let numbers: Vec<usize> = fields.split(';').flat_map(str::parse).collect();
            data = rest;
            match (sign, &numbers[..]) {
                (b'"', _) => {}
                (b'#', &[index]) => colour = index,
                (b'#', &[index, 2, red, green, blue]) => {
                    colours[index] = Colour(
                        [red, green, blue, 100].map(|share| ((share * 255 + 50) / 100) as u8),
                    );
                }
                (b'!', &[count]) => repeat = count,
                (b'$', []) => x = left,
                (b'-', []) => (x, top) = (left, top + 6),
                (b'?'..=b'~', []) => {
                    for _ in 0..std::mem::replace(&mut repeat, 1) {
                        for y in (0..6).filter(|y| (sign - b'?') >> y & 1 == 1) {
                            self.pixels.pixels[(top + y) * self.pixels.width + x] = colours[colour];
                        }
                        x += 1;
                    }
                }
                other => panic!("{other:?}"),
            }
        }
    }

    fn seen(&self) -> Image {
        let mut all = self.pixels.clone();
        self.kept.values().for_each(|(at, image)| lay(image, *at, &mut all));
        all
    }
}

fn value<'a>(keys: &'a str, key: &str) -> &'a str {
    keys.split([',', ';']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('=')).unwrap()
}

fn lay(image: &Image, (left, top): Place, on: &mut Image) {
    for (n, pixel) in image.pixels.iter().enumerate() {
        let under = &mut on.pixels[(top + n / image.width) * on.width + left + n % image.width];
        *under = pixel.over(*under);
    }
}

/// Sends scenes one after another, and gives the screen and the bytes that each took.
fn show(protocol: Protocol, scenes: &[Scene]) -> (Image, Vec<usize>, Easel) {
    let (palette, mut screen, mut easel, mut sizes) = (on_white(), Screen::new(), None, Vec::new());
    for scene in scenes {
        let subject =
            Subject { protocol, cell: CELL, area: AREA, scene, palette: &palette, blends_in: true };
        let mut bytes = Vec::new();
        easel.get_or_insert_with(|| Easel::new(&subject)).paint(&subject, &mut bytes);
        screen.take(&bytes);
        sizes.push(bytes.len());
    }
    (screen.seen(), sizes, easel.unwrap())
}

/// How many pixels of two screens differ by more than so much.
fn differing(one: &Image, other: &Image, by: u8) -> usize {
    one.pixels.iter().zip(&other.pixels).filter(|(one, other)| one.distance(**other) > by).count()
}

#[test]
fn changes_add_up_to_the_whole_picture() {
    let mut moved = samples::game(Size::NINE);
    moved.place_cursor(Cell::at(5, 5), Ink::NoteCursor);
    moved.peers = moved.backdrop.cells().filter(|cell| cell.y() == 5).collect();
    let scenes = [samples::setters(), samples::chain(), samples::game(Size::NINE), moved];
    for (protocol, count) in
        PROTOCOLS.into_iter().flat_map(|protocol| [2, 4].map(|n| (protocol, n)))
    {
        let (changed, whole) =
            (show(protocol, &scenes[..count]).0, show(protocol, &scenes[count - 1..count]).0);
        if let Protocol::Sixel { layered: true, .. } = protocol {
            // Only lone pixels on the edges of digits are left a little off.
            assert_eq!(differing(&changed, &whole, 60), 0);
            assert!(differing(&changed, &whole, 4) < whole.pixels.len() / 50);
        } else {
            assert_eq!(differing(&changed, &whole, 24), 0, "{protocol:?}");
        }
    }
}

#[test]
fn every_protocol_shows_the_same_board_and_only_in_its_place() {
    let screens = PROTOCOLS.map(|protocol| show(protocol, &[samples::setters()]).0);
    assert!(differing(&screens[0], &Screen::new().pixels, 60) > 8000);
    for screen in &screens {
        assert_eq!(differing(screen, &screens[0], 60), 0);
        for (n, _) in screen.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != Colour::WHITE)
        {
            assert!(
                AREA.contains(
                    ((n % screen.width / 9) as u16, (n / screen.width / 19) as u16).into()
                )
            );
        }
    }
}

#[test]
fn only_what_changes_is_sent() {
    let before = samples::game(Size::NINE);
    let mut after = before.clone();
    after.grid.set(Cell::at(8, 8), Some(samples::candidate(0, 0, 4).digit));
    for protocol in PROTOCOLS {
        let (_, sizes, _) = show(protocol, &[before.clone(), before.clone(), after.clone()]);
        assert!(
            sizes[1] == 0 && sizes[2] > 0 && sizes[2] < sizes[0] / 10,
            "{protocol:?} {sizes:?}"
        );
    }
}

#[test]
fn a_click_on_a_drawn_note_finds_it() {
    for side in [4, 6, 9, 12, 16] {
        let mut scene = Scene::blank(Size::new(side).unwrap());
        let note = samples::candidate(2, 3, side - 1);
        scene.chip(note, Ink::RemovedNote);
        let (screen, _, easel) = show(Protocol::Kitty, &[scene]);
        let is_red = |pixel: &Colour| pixel.0[0] > 200 && pixel.0[1] < 30;
        let red: Vec<_> = (0..screen.pixels.len()).filter(|&n| is_red(&screen.pixels[n])).collect();
        let mean = |of: &dyn Fn(usize) -> usize| {
            red.iter().map(|&n| of(n) as f32).sum::<f32>() / red.len() as f32
        };
        let (x, y) = (mean(&|n| n % screen.width), mean(&|n| n / screen.width));
        assert_eq!(easel.hit(x, y), Some((note.cell, Some(note.digit))));
        assert_eq!(easel.hit(1.0, y), None);
    }
}
