//! What colour a mark seems, and what a setter might call that.

use crate::scene::Rgba;

/// A colour as it looks on white paper.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tone([i32; 3]);

impl Tone {
    pub(super) fn of(colour: Option<Rgba>) -> Self {
        let Rgba([red, green, blue, opacity]) = colour.unwrap_or(Rgba([0; 4]));
        Self(
            [red, green, blue].map(|part| 255 - (255 - i32::from(part)) * i32::from(opacity) / 255),
        )
    }

    pub(super) fn is_white(self) -> bool {
        self.0.iter().all(|&part| part > 245)
    }

    pub(super) fn is_black(self) -> bool {
        self.0.iter().all(|&part| part < 80)
    }

    pub(super) fn is_near(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(one, other)| one.abs_diff(other) < 60)
    }

    /// What a setter might call it.
    pub(super) fn names(self) -> &'static [&'static str] {
        let [red, green, blue] = self.0.map(|part| part as f32);
        let (across, up) = (2.0 * red - green - blue, 3_f32.sqrt() * (green - blue));
        match up.atan2(across).to_degrees().rem_euclid(360.0) as u32 {
            _ if self.is_black() => &["black", "dark"],
            _ if across.hypot(up) < 40.0 => &["grey", "gray"],
            15..45 => &["orange", "peach", "gold", "brown"],
            45..70 => &["yellow", "gold"],
            70..160 => &["green"],
            160..185 => &["teal", "turquoise", "cyan", "aqua", "green", "blue"],
            185..250 => &["blue", "cyan"],
            250..335 => &["purple", "pink", "magenta", "violet", "lavender"],
            _ => &["red", "pink"],
        }
    }
}
