//! iTerm2's inline images. Each takes the place of some characters, and of any image there.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::surface::{MOST_PIXELS, Surface};
use crate::picture::{Image, Indexed, Window};

/// About so many unchanged pixels pack to as much as the header and the colours of one more image.
const SPARE_PIXELS: usize = 5000;

/// The patches, with neighbours joined wherever one image takes fewer bytes than two.
pub(super) fn gathered(patches: Vec<Window>) -> Vec<Window> {
    let area = |window: Window| window.width * window.height;
    let pays = |one: Window, other: Window| {
        area(one.joined(other)) <= (area(one) + area(other) + SPARE_PIXELS).min(MOST_PIXELS)
    };
    let mut gathered = Vec::new();
    for mut patch in patches {
        while let Some(near) = gathered.iter().position(|&other| pays(patch, other)) {
            patch = patch.joined(gathered.swap_remove(near));
        }
        gathered.push(patch);
    }
    gathered
}

pub(super) fn send(image: &Image, window: Window, surface: Surface, out: &mut Vec<u8>) {
    let (png, place) = (Indexed::new(image, 256).png(), surface.characters(window));
    surface.go_to(window, out);
    let _ = write!(
        out,
        "\x1b]1337;File=inline=1;size={};width={};height={};preserveAspectRatio=0:{}\x07",
        png.len(),
        place.width,
        place.height,
        BASE64_STANDARD.encode(&png)
    );
}
