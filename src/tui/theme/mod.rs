//! What each thing on screen looks like.

mod file;
mod paint;

use std::cell::LazyCell;
use std::rc::Rc;

use ratatui::style::Style;

use file::ThemeFile;
pub(super) use file::Themes;
use paint::Paper;
pub(super) use paint::{Depth, Rgb, lifted};

pub(super) use crate::scene::Ink;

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
    styles: Vec<Style>,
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
        Self { paper, background: on.colour, styles: Ink::ALL.iter().copied().map(style).collect() }
    }

    pub(super) fn style(&self, ink: Ink) -> Style {
        self.styles[ink as usize]
    }

    pub(super) fn is_dark(&self) -> bool {
        self.background.is_some_and(Rgb::is_dark)
    }

    /// A style whose tint is taken so many percent of the way to the background.
    pub(super) fn faded(&self, style: Style, percent: u8) -> Style {
        let fade = |(tint, paper): (Rgb, Rgb)| tint.mixed(paper, percent).shown(Depth::True);
        Style { bg: Rgb::exact(style.bg).zip(self.background).map(fade).or(style.bg), ..style }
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
