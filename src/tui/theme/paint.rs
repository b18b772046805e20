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
    Exact(Rgb),
    /// So many percent of the way from the background to its opposite.
    Wash(u8),
}

impl Rgb {
    pub(super) fn parse(hex: &str) -> Option<Self> {
        match hex.parse() {
            Ok(Color::Rgb(red, green, blue)) => Some(Self(red, green, blue)),
            _ => None,
        }
    }

    pub(super) fn is_dark(self) -> bool {
        2 * u32::from(self.0) + 7 * u32::from(self.1) + u32::from(self.2) < 1280
    }

    /// White for a dark colour, black for a light one.
    pub(super) fn opposite(self) -> Self {
        if self.is_dark() { Self(255, 255, 255) } else { Self(0, 0, 0) }
    }

    fn washed(self, percent: u8) -> Self {
        let (ink, share) = (self.opposite(), u32::from(percent));
        let mix = |paper: u8, ink: u8| {
            ((u32::from(paper) * (100 - share) + u32::from(ink) * share) / 100) as u8
        };
        Self(mix(self.0, ink.0), mix(self.1, ink.1), mix(self.2, ink.2))
    }

    /// Itself, or the nearest of xterm's colour cube and greys.
    pub(super) fn shown(self, depth: Depth) -> Color {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        if depth == Depth::True {
            return Color::Rgb(self.0, self.1, self.2);
        }
        let channels = [self.0, self.1, self.2];
        let steps = channels.map(|value| {
            (0..6).min_by_key(|&step: &u8| LEVELS[usize::from(step)].abs_diff(value)).unwrap_or(0)
        });
        let cube = (
            16 + 36 * steps[0] + 6 * steps[1] + steps[2],
            steps.map(|step| LEVELS[usize::from(step)]),
        );
        let greys = (0..24).map(|step| (232 + step, [8 + 10 * step; 3]));
        let distance = |other: [u8; 3]| {
            (0..3).map(|n| u32::from(other[n].abs_diff(channels[n])).pow(2)).sum::<u32>()
        };
        Color::Indexed(
            greys
                .fold(
                    cube,
                    |best, grey| if distance(grey.1) < distance(best.1) { grey } else { best },
                )
                .0,
        )
    }
}

/// Whether a colour is shown as the theme gave it, and not as the nearest of a few.
pub(in crate::tui) fn is_exact(colour: Option<Color>) -> bool {
    matches!(colour, Some(Color::Rgb(..)))
}

/// A tint made so many percent lighter if it is dark, or darker if it is light.
pub(in crate::tui) fn lifted(tint: Style, percent: u8) -> Style {
    match tint.bg {
        Some(Color::Rgb(red, green, blue)) => {
            tint.bg(Rgb(red, green, blue).washed(percent).shown(Depth::True))
        }
        _ => tint,
    }
}

impl Pigment {
    fn parse(word: &str) -> Option<Self> {
        if let Some(percent) = word.strip_prefix("ink/") {
            return percent.parse().ok().filter(|&percent| percent <= 100).map(Self::Wash);
        }
        match word.parse().ok()? {
            Color::Rgb(red, green, blue) => Some(Self::Exact(Rgb(red, green, blue))),
            Color::Indexed(_) => None,
            named => Some(Self::Named(named)),
        }
    }

    fn shown(self, paper: Paper) -> Option<Color> {
        match self {
            Self::Named(colour) => (paper.depth > Depth::None).then_some(colour),
            _ if paper.depth < Depth::Palette => None,
            Self::Exact(colour) => Some(colour.shown(paper.depth)),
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
