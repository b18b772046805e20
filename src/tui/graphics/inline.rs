//! iTerm2's inline images. Each takes the place of some characters, and of any image there.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::surface::Surface;
use crate::picture::{Image, Indexed, Window};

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
