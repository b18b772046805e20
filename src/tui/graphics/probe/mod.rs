//! Finding out how a terminal takes pictures, without ever waiting for it.
//!
//! An old terminal prints a question that it does not know. So it is first asked only for its
//! attributes, which every terminal knows how to answer or ignore. The rest is asked of one that
//! claims to be a VT220 or later, since those must skip what they do not understand. That round
//! ends with the attributes again: the answer shows that no other is still to come.

#[cfg(test)]
mod tests;

use super::Reply;
use crate::store::BoardStyle;

const ATTRIBUTES: &str = "\x1b[c";
const NAME: &str = "\x1b[>0q";
const CELL_SIZE: &str = "\x1b[16t";
const PIXEL_MOUSE: &str = "\x1b[?1016$p";
const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
/// Offers a picture of one pixel, which is not shown.
const KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

/// xterm's, on two sides together, in pixels.
const BORDER: u16 = 4;
const VT220: u16 = 62;
const SIXEL: u16 = 4;
/// With fewer a board is better in characters.
const FEWEST_COLOURS: u16 = 64;
/// Terminals that take iTerm2's pictures, and take them better than any other kind.
const INLINE: [&str; 4] = ["iterm", "wezterm", "mintty", "xterm.js"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Protocol {
    Kitty,
    Inline,
    /// If it is `layered`, what a picture leaves out stays as it was.
    Sixel {
        colours: u16,
        layered: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Round {
    #[default]
    None,
    First,
    /// The first was answered, and the second is still to be asked.
    Between,
    Second,
    Done,
}

#[derive(Debug, Default)]
pub(in crate::tui) struct Probe {
    round: Round,
    /// Whether `auto` may ask at all.
    welcome: bool,
    /// Inside tmux and its kin, which take a kitty command for a new title.
    multiplexed: bool,
    /// What the environment suggests, which may be left over from another terminal.
    guess: Option<Protocol>,
    class: u16,
    sixel: Option<u16>,
    kitty: bool,
    name: Option<String>,
    cell: Option<(u16, u16)>,
    cell_is_stale: bool,
    last_exact: Option<(u16, u16)>,
    pub(in crate::tui) pixel_mouse: bool,
}

impl Probe {
    /// `variable` gives an environment variable in lower case, unless it is empty.
    pub(in crate::tui) fn new(variable: impl Fn(&str) -> Option<String>) -> Self {
        let [term, program, remote] =
            ["TERM", "TERM_PROGRAM", "LC_TERMINAL"].map(|name| variable(name).unwrap_or_default());
        let multiplexed =
            ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| variable(name).is_some())
                || ["tmux", "screen"].iter().any(|name| term.starts_with(name));
        let guess = if term.contains("kitty") || term.contains("ghostty") {
            Some(Protocol::Kitty)
        } else if [&term, &program, &remote].iter().any(|name| is_inline(name)) {
            Some(Protocol::Inline)
        } else {
            term.starts_with("foot").then_some(Protocol::Sixel { colours: 256, layered: true })
        };
        // Windows' own console does not answer in a way that can be told from keys.
        let answers = cfg!(unix) || variable("WT_SESSION").is_some();
        let welcome = answers && !multiplexed && variable("NO_COLOR").is_none() && term != "linux";
        Self { welcome, multiplexed, guess: guess.filter(|_| !multiplexed), ..Self::default() }
    }

    fn is_wanted(&self, style: BoardStyle) -> bool {
        style == BoardStyle::Pixels || style == BoardStyle::Auto && self.welcome
    }

    /// What is to be asked now, which is mostly nothing.
    pub(in crate::tui) fn questions(&mut self, style: BoardStyle) -> String {
        match self.round {
            _ if !self.is_wanted(style) => String::new(),
            Round::None if self.guess != Some(Protocol::Kitty) => {
                self.round = Round::First;
                ATTRIBUTES.to_owned()
            }
            Round::None | Round::Between => {
                self.round = Round::Second;
                let kitty = !self.multiplexed
                    && (self.class >= VT220 || self.guess == Some(Protocol::Kitty));
                let [kitty, sixel] = [(kitty, KITTY), (self.sixel.is_some(), SIXEL_COLOURS)]
                    .map(|(safe, question)| if safe { question } else { "" });
                [NAME, CELL_SIZE, PIXEL_MOUSE, kitty, sixel, ATTRIBUTES].concat()
            }
            Round::Done if std::mem::take(&mut self.cell_is_stale) => CELL_SIZE.to_owned(),
            Round::First | Round::Second | Round::Done => String::new(),
        }
    }

    pub(in crate::tui) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Attributes(all) => {
                self.class = all.first().copied().unwrap_or(0);
                if all.iter().skip(1).any(|&feature| feature == SIXEL) {
                    self.sixel.get_or_insert(256);
                }
                self.round = match self.round {
                    Round::First
                        if self.class >= VT220 || self.sixel.is_some() || self.guess.is_some() =>
                    {
                        Round::Between
                    }
                    Round::First | Round::Second => Round::Done,
                    other => other,
                };
            }
            Reply::Name(name) => self.name = Some(name.to_lowercase()),
            Reply::CellSize(width, height) => self.cell = Some((width, height)),
            Reply::Kitty => self.kitty = true,
            Reply::PixelMouse => self.pixel_mouse = true,
            Reply::SixelColours(colours) => self.sixel = Some(colours.min(256)),
            Reply::Background(_) | Reply::Other => {}
        }
    }

    /// Whether it is safe to ask the terminal for more than its attributes.
    pub(in crate::tui) fn is_modern(&self) -> bool {
        self.round == Round::Second
    }

    /// Whether an answer is on its way, if the terminal answers at all.
    pub(in crate::tui) fn is_waiting(&self) -> bool {
        matches!(self.round, Round::First | Round::Second)
    }

    /// The window has changed, and so may have the font.
    pub(in crate::tui) fn resized(&mut self) {
        self.cell_is_stale = self.cell.is_some();
    }

    pub(in crate::tui) fn protocol(&self, style: BoardStyle) -> Option<Protocol> {
        let insists = style == BoardStyle::Pixels;
        if self.round != Round::Done || !self.is_wanted(style) {
            return self.guess.filter(|_| insists);
        }
        // xterm.js names sixel among its attributes when its pictures are switched on.
        let inline = match &self.name {
            Some(name) => is_inline(name) && (self.sixel.is_some() || !name.contains(".js")),
            None => self.guess == Some(Protocol::Inline),
        };
        let sixel = self.sixel.filter(|&colours| insists || colours >= FEWEST_COLOURS);
        // That is how DEC's terminals did it. Of those that give a name, some blank it instead.
        let is_known =
            |name: &String| ["xterm(", "foot"].iter().any(|known| name.starts_with(known));
        let layered = !self.multiplexed && self.name.as_ref().is_none_or(is_known);
        match (inline, self.kitty) {
            (true, _) => Some(Protocol::Inline),
            (_, true) => Some(Protocol::Kitty),
            _ => sixel.map(|colours| Protocol::Sixel { colours: colours.max(2), layered }),
        }
    }

    /// The size of a character in pixels, given the window's size in both as the system has it.
    /// That is the first to know of a new font, but it may be zero, or count a border and a part
    /// of a character. Too large a guess would make a sixel scroll the screen.
    pub(in crate::tui) fn cell(
        &mut self,
        characters: (u16, u16),
        pixels: (u16, u16),
    ) -> Option<(u16, u16)> {
        let possible = |count: u16, pixels: u16| {
            let most = pixels.checked_div(count).filter(|&most| most > 0)?;
            Some((pixels.saturating_sub(BORDER) / count.saturating_add(1) + 1).min(most)..=most)
        };
        let measured = possible(characters.0, pixels.0).zip(possible(characters.1, pixels.1));
        let cell = match measured {
            Some((across, down))
                if (across.end() * characters.0, down.end() * characters.1) == pixels =>
            {
                Some(*self.last_exact.insert((*across.end(), *down.end())))
            }
            Some((across, down)) if self.cell.is_none() => {
                let same_font = self
                    .last_exact
                    .filter(|last| across.contains(&last.0) && down.contains(&last.1));
                same_font.or(Some((*across.start(), *down.start())))
            }
            _ => self.cell,
        };
        cell.filter(|cell| matches!(cell, (4..=128, 8..=256)))
    }
}

fn is_inline(name: &str) -> bool {
    INLINE.iter().any(|known| name.starts_with(known))
}
