//! A theme's styles as the colours of a picture.

use ratatui::style::{Color, Modifier};

use crate::picture::{Colour, Paint, Palette};
use crate::tui::theme::{Depth, Display, Rgb, Theme, Themes};

/// For a terminal that does not say what its background is.
const UNKNOWN: Rgb = Rgb(22, 24, 29);

/// The palette for the named theme, and whether its paper is what the characters round the picture
/// stand on. `shown` is that theme as the characters have it, perhaps in fewer colours.
pub(in crate::tui) fn of_theme(
    themes: &Themes,
    name: &str,
    display: Display,
    shown: &Theme,
) -> (Palette, bool) {
    let paper = shown.paper.bg.and_then(rgb).or(display.background);
    let background = Some(paper.unwrap_or(UNKNOWN));
    let theme = Theme::new(themes, name, Display { depth: Depth::True, background, ..display });
    let own = theme.paper.bg.and_then(rgb);
    // With sixteen colours a theme's own background is left out, but its inks need it.
    let matches = paper.filter(|_| shown.paper.bg.is_some() || own.is_none());
    (palette(&theme, matches.or(own).unwrap_or(UNKNOWN)), matches.is_some())
}

/// The light theme on white, for files and for print.
pub(crate) fn on_white() -> Palette {
    let display = Display { depth: Depth::True, unicode: true, background: None };
    palette(&Theme::new(&Themes::default(), "light", display), Rgb(255, 255, 255))
}

fn palette(theme: &Theme, paper: Rgb) -> Palette {
    let opaque = |Rgb(red, green, blue)| Colour([red, green, blue, 255]);
    let colour = |colour: Option<Color>| colour.and_then(rgb).map(opaque);
    let paper = opaque(paper);
    let opposite = if paper.is_dark() { Colour::WHITE } else { Colour::BLACK };
    let text = colour(theme.paper.fg).unwrap_or(opposite.faded(0.9).over(paper));
    Palette::new(paper, text, |ink| {
        let style = theme.style(ink);
        let has = |modifier| style.add_modifier.contains(modifier);
        let (mut fore, mut back) = (colour(style.fg), colour(style.bg));
        if has(Modifier::DIM) {
            fore = Some(fore.unwrap_or(text).faded(0.55).over(paper));
        }
        if has(Modifier::REVERSED) {
            (fore, back) = (back.or(Some(paper)), fore.or(Some(text)));
        }
        let (bold, italic) = (has(Modifier::BOLD), has(Modifier::ITALIC));
        Paint { fore, back, bold, italic, struck: has(Modifier::CROSSED_OUT) }
    })
}

/// The terminal's own sixteen are not asked for, so these are middle tones of each.
fn rgb(colour: Color) -> Option<Rgb> {
    Some(match colour {
        Color::Reset | Color::Indexed(_) | Color::Rgb(..) => return Rgb::of(Some(colour)),
        Color::Black => Rgb(0, 0, 0),
        Color::DarkGray => Rgb(110, 110, 110),
        Color::Gray => Rgb(190, 190, 190),
        Color::White => Rgb(255, 255, 255),
        Color::Red | Color::LightRed => Rgb(220, 60, 60),
        Color::Green | Color::LightGreen => Rgb(40, 170, 90),
        Color::Yellow | Color::LightYellow => Rgb(205, 160, 20),
        Color::Blue | Color::LightBlue => Rgb(50, 120, 225),
        Color::Magenta | Color::LightMagenta => Rgb(190, 80, 190),
        Color::Cyan | Color::LightCyan => Rgb(20, 165, 190),
    })
}
