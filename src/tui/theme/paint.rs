//! A style as a theme file words it, such as `bold #5fafff on ink/8`, and as a terminal shows it.

use ratatui::style::{Color, Modifier, Style};

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui) enum Depth {
    None,
    Sixteen,
    /// The 256 of xterm.
    Palette,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Rgb(pub(in crate::tui) u8, pub(in crate::tui) u8, pub(in crate::tui) u8);

/// What a style will be shown on.
#[derive(Clone, Copy)]
pub(super) struct Paper {
    pub(super) depth: Depth,
    pub(super) colour: Option<Rgb>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Paint {
    foreground: Option<Pigment>,
    background: Option<Pigment>,
    modifiers: Modifier,
}

#[derive(Clone, Copy, Debug)]
enum Pigment {
    /// One of the terminal's own sixteen.
    Named(Color),
    /// With the one of xterm's 256 that stands for it, if the nearest will not do.
    Exact(Rgb, Option<u8>),
    /// So many percent of the way from the background to its opposite.
    Wash(u8),
}

impl Rgb {
    pub(super) fn parse(hex: &str) -> Option<Self> {
        let digits = hex.strip_prefix('#').filter(|it| it.len() == 6 && !it.starts_with('+'))?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(red, green, blue))
    }

    /// `None` for the terminal's own sixteen, which may be anything.
    pub(in crate::tui) fn of(colour: Option<Color>) -> Option<Self> {
        match colour? {
            Color::Rgb(red, green, blue) => Some(Self(red, green, blue)),
            Color::Indexed(index @ 16..) => Some(Self::of_index(index)),
            _ => None,
        }
    }

    /// One of xterm's colours from 16 up: a cube of six levels, and then the greys.
    fn of_index(index: u8) -> Self {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match index - 16 {
            n @ ..216 => Self(level(n / 36), level(n / 6 % 6), level(n % 6)),
            n => {
                let grey = 8 + 10 * (n - 216);
                Self(grey, grey, grey)
            }
        }
    }

    pub(super) fn is_dark(self) -> bool {
        2 * u32::from(self.0) + 7 * u32::from(self.1) + u32::from(self.2) < 1280
    }

    /// White for a dark colour, black for a light one.
    pub(super) fn opposite(self) -> Self {
        if self.is_dark() { Self(255, 255, 255) } else { Self(0, 0, 0) }
    }

    pub(super) fn washed(self, percent: u8) -> Self {
        self.mixed(self.opposite(), percent)
    }

    pub(super) fn mixed(self, ink: Self, percent: u8) -> Self {
        let share = u32::from(percent);
        let mix = |paper: u8, ink: u8| {
            ((u32::from(paper) * (100 - share) + u32::from(ink) * share) / 100) as u8
        };
        Self(mix(self.0, ink.0), mix(self.1, ink.1), mix(self.2, ink.2))
    }

    /// Itself, or the nearest of xterm's colour cube and greys.
    pub(super) fn shown(self, depth: Depth) -> Color {
        self.nearest(depth, 1)
    }

    /// A miss in hue counts so many times as much as a miss in lightness.
    fn nearest(self, depth: Depth, weight: i32) -> Color {
        if depth == Depth::True {
            return Color::Rgb(self.0, self.1, self.2);
        }
        // A plain loop, since a theme comes this way for each of its colours before the first frame.
        let (mut nearest, mut least) = (16, i32::MAX);
        for step in 0..240 {
            let other = Self::of_index(16 + step);
            let miss = |other: u8, own: u8| i32::from(other) - i32::from(own);
            let (red, green, blue) =
                (miss(other.0, self.0), miss(other.1, self.1), miss(other.2, self.2));
            let square = |miss: i32| miss * miss;
            let hue = square(red - green) + square(green - blue) + square(blue - red);
            let distance = square(red + green + blue) + weight * hue;
            if distance < least {
                (nearest, least) = (16 + step, distance);
            }
        }
        Color::Indexed(nearest)
    }
}

/// A style with its tint changed. Of xterm's 256 only the greys have steps fine enough for that,
/// and any other stays as it is.
pub(super) fn retinted(style: Style, change: impl Fn(Rgb) -> Rgb) -> Style {
    let bg = match (style.bg, Rgb::of(style.bg)) {
        (Some(Color::Rgb(..)), Some(tint)) => Some(change(tint).shown(Depth::True)),
        (_, Some(grey @ Rgb(red, green, blue))) if red == green && green == blue => {
            let Rgb(_, level, _) = change(grey);
            Some(Rgb(level, level, level).shown(Depth::Palette))
        }
        (other, _) => other,
    };
    Style { bg, ..style }
}

/// The tint of a hue, taken so many percent of the way to the colour of its strokes. Mixed with
/// black or white instead, it would turn grey.
pub(in crate::tui) fn lifted(hue: Style, percent: u8) -> Style {
    retinted(Style { bg: hue.bg, ..Style::new() }, |tint| match Rgb::of(hue.fg) {
        Some(stroke) => tint.mixed(stroke, percent),
        None => tint.washed(percent / 2),
    })
}

impl Pigment {
    fn parse(word: &str) -> Option<Self> {
        if let Some(percent) = word.strip_prefix("ink/") {
            return percent.parse().ok().filter(|&percent| percent <= 100).map(Self::Wash);
        }
        if let Some((exact, index)) = word.split_once('|') {
            let index = index.parse().ok().filter(|&index| index >= 16)?;
            return Some(Self::Exact(Rgb::parse(exact)?, Some(index)));
        }
        // Ratatui's parser is slow enough to show in the first frame, so it is left the names.
        if let Some(exact) = Rgb::parse(word) {
            return Some(Self::Exact(exact, None));
        }
        match word.parse().ok()? {
            Color::Rgb(..) | Color::Indexed(_) => None,
            named => Some(Self::Named(named)),
        }
    }

    fn shown(self, paper: Paper) -> Option<Color> {
        match self {
            Self::Named(colour) => (paper.depth > Depth::None).then_some(colour),
            _ if paper.depth < Depth::Palette => None,
            Self::Exact(_, Some(index)) if paper.depth == Depth::Palette => {
                Some(Color::Indexed(index))
            }
            // The cube has few dark colours, and a quiet tint must not turn into one more grey.
            Self::Exact(colour, _) => Some(colour.nearest(paper.depth, 8)),
            Self::Wash(percent) => Some(paper.colour?.washed(percent).shown(paper.depth)),
        }
    }
}

impl Paint {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (mut paint, mut words) = (Self::default(), text.split_whitespace());
        while let Some(word) = words.next() {
            match word {
                "bold" => paint.modifiers |= Modifier::BOLD,
                "dim" => paint.modifiers |= Modifier::DIM,
                "italic" => paint.modifiers |= Modifier::ITALIC,
                "underline" => paint.modifiers |= Modifier::UNDERLINED,
                "reverse" => paint.modifiers |= Modifier::REVERSED,
                "strike" => paint.modifiers |= Modifier::CROSSED_OUT,
                "on" => paint.background = Some(Pigment::parse(words.next()?)?),
                colour => paint.foreground = Some(Pigment::parse(colour)?),
            }
        }
        Some(paint)
    }

    /// `None` if it needs a colour that cannot be shown.
    pub(super) fn style(self, paper: Paper) -> Option<Style> {
        let shown = |pigment: Option<Pigment>| {
            pigment.map_or(Some(None), |pigment| pigment.shown(paper).map(Some))
        };
        Some(Style {
            fg: shown(self.foreground)?,
            bg: shown(self.background)?,
            add_modifier: self.modifiers,
            ..Style::new()
        })
    }
}
