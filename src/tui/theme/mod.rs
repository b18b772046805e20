//! What each thing on screen looks like.

mod file;
mod paint;

use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;

use ratatui::style::Style;

use file::ThemeFile;
pub(super) use file::Themes;
use paint::Paper;
pub(super) use paint::{Depth, Rgb, lifted};

use crate::scene::Hue;
pub(super) use crate::scene::Ink;

/// The colours of a [`Theme::card`], which are among xterm's 256.
const CARD: Rgb = Rgb(28, 28, 28);
const ON_CARD: Rgb = Rgb(218, 218, 218);
/// For each of [`Hue::FOR_PIECES`], how far its grey is from the background, in percent.
const PIECE_GREYS: [u8; 6] = [13, 4, 22, 30, 9, 17];

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Display {
    pub(super) depth: Depth,
    pub(super) unicode: bool,
    /// Its background colour, once it has said.
    pub(super) background: Option<Rgb>,
}

/// A style for every ink, as this terminal can show it.
#[derive(Clone, Debug)]
pub(super) struct Theme {
    /// The style of the empty screen.
    pub(super) paper: Style,
    /// The colour of that, if it is known.
    background: Option<Rgb>,
    depth: Depth,
    styles: Vec<Style>,
    /// What the card is made from, where one is needed, and the card once it is asked for.
    card_source: Option<(Themes, String, Display)>,
    card: OnceCell<Box<Self>>,
}

impl Theme {
    /// Each style is the first that the terminal can show, from the theme, the themes that it
    /// builds on, and last the theme of sixteen colours.
    pub(super) fn new(themes: &Themes, name: &str, display: Display) -> Self {
        let Display { depth, background, .. } = display;
        let mut layers = themes.layers(if depth == Depth::None { "mono" } else { name });
        let own =
            layers.iter().find_map(|layer| layer.background).filter(|_| depth >= Depth::Palette);
        let mut paper = Style::new();
        if let Some(own) = own {
            let foreground = layers.iter().find_map(|layer| layer.foreground);
            paper =
                paper.bg(own.shown(depth)).fg(foreground.unwrap_or(own.opposite()).shown(depth));
        } else if let Some(background) = background {
            // A theme for any background hands over once it is known which there is.
            let handover = layers.iter().enumerate().find_map(|(place, layer)| {
                Some((
                    place,
                    if background.is_dark() { &layer.on_dark } else { &layer.on_light }.clone()?,
                ))
            });
            if let Some((place, name)) = handover {
                layers.truncate(place);
                layers.extend(themes.layers(&name));
            }
        }
        // Parsed only if it is needed, since this is on the way to the first frame.
        let last_resort = LazyCell::new(|| themes.layers("sixteen"));
        let on = Paper { depth, colour: own.or(background) };
        let style = |ink| {
            let first = |layers: &[Rc<ThemeFile>]| {
                layers.iter().find_map(|layer| layer.paint(ink)?.style(on))
            };
            first(&layers).or_else(|| first(&last_resort)).unwrap_or_default()
        };
        let needs_card = on.colour.is_none()
            && depth >= Depth::Palette
            && layers.iter().any(|layer| layer.on_dark.is_some());
        Self {
            paper,
            background: on.colour,
            depth,
            styles: Ink::ALL.iter().copied().map(style).collect(),
            card_source: needs_card.then(|| (themes.clone(), name.to_owned(), display)),
            card: OnceCell::new(),
        }
    }

    /// No tint is quiet on every background. So while that is unknown, a board that needs tints
    /// lies on a dark card of its own, with this theme.
    pub(super) fn card(&self) -> Option<&Self> {
        let (themes, name, display) = self.card_source.as_ref()?;
        Some(self.card.get_or_init(|| {
            let theme = Self::new(themes, name, Display { background: Some(CARD), ..*display });
            let paper = Style::new().bg(CARD.shown(self.depth)).fg(ON_CARD.shown(self.depth));
            Box::new(Self { paper, ..theme })
        }))
    }

    /// Whether it has tints that are quiet enough to lie under every cell.
    pub(super) fn has_tints(&self) -> bool {
        Rgb::of(self.style(Ink::Grey).bg).is_some()
    }

    /// Whether pieces are told apart by greys. Among 256 colours only those are quiet.
    pub(super) fn has_grey_pieces(&self) -> bool {
        self.depth == Depth::Palette
    }

    /// The style of a cage or a region, with a hue that its neighbours lack.
    pub(super) fn piece(&self, hue: Hue) -> Style {
        let place = Hue::FOR_PIECES.iter().position(|&own| own == hue);
        match self.background.zip(place).filter(|_| self.has_grey_pieces()) {
            Some((paper, n)) => Style::new().bg(paper.washed(PIECE_GREYS[n]).shown(self.depth)),
            None => self.style(hue.ink()),
        }
    }

    pub(super) fn style(&self, ink: Ink) -> Style {
        self.styles[ink as usize]
    }

    pub(super) fn is_dark(&self) -> bool {
        self.background.is_some_and(Rgb::is_dark)
    }

    /// A style whose tint is taken so many percent of the way to the background.
    pub(super) fn faded(&self, style: Style, percent: u8) -> Style {
        paint::retinted(style, |tint| tint.mixed(self.background.unwrap_or(tint), percent))
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;

    fn colours(name: &str, depth: Depth, background: Option<Rgb>) -> Vec<Color> {
        let theme =
            Theme::new(&Themes::default(), name, Display { depth, unicode: true, background });
        theme
            .styles
            .iter()
            .chain([&theme.paper])
            .flat_map(|style| [style.fg, style.bg])
            .flatten()
            .collect()
    }

    #[test]
    fn no_theme_asks_for_more_colours_than_there_are() {
        for name in Themes::default().names() {
            let dark = Some(Rgb(0, 43, 54));
            assert_eq!(colours(&name, Depth::None, dark), []);
            assert!(
                colours(&name, Depth::Sixteen, dark)
                    .iter()
                    .all(|colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_)))
            );
            assert!(
                colours(&name, Depth::Palette, dark)
                    .iter()
                    .all(|colour| !matches!(colour, Color::Rgb(..)))
            );
        }
    }

    #[test]
    fn the_default_theme_keeps_the_background_and_suits_it() {
        let theme = |background| {
            Theme::new(
                &Themes::default(),
                "terminal",
                Display { depth: Depth::True, unicode: true, background },
            )
        };
        let [unknown, dark, light] =
            [None, Some(Rgb(0, 0, 0)), Some(Rgb(255, 255, 255))].map(theme);
        assert_eq!([unknown.paper, dark.paper, light.paper], [Style::new(); 3]);
        assert_eq!(unknown.style(Ink::Peers).bg, None);
        assert!(matches!(dark.style(Ink::Peers).bg, Some(Color::Rgb(..40, ..40, ..40))));
        assert!(matches!(light.style(Ink::Peers).bg, Some(Color::Rgb(215.., 215.., 215..))));
    }
}
