//! Drawing. A screen describes what it shows as a [`View`]; nothing here changes any state.

mod ascii;
mod bars;
mod board;
mod body;
mod canvas;
pub(super) mod chart;
mod layout;
mod names;
mod page;
mod rows;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) use body::Body;
use canvas::Canvas;
pub(super) use canvas::{Drawn, Look, Target};
use layout::Layout;
pub(super) use page::room;
pub(super) use rows::{Row, Span};

use super::action::Action;
use super::theme::Ink;
use crate::picture;
use crate::scene::Scene;
use crate::text::say;

/// Everything that a screen shows.
pub(super) struct View {
    /// What is being played or looked at, for the top line.
    pub(super) subject: String,
    /// How the game stands. It follows the subject, which is cut first.
    pub(super) standing: String,
    pub(super) clock: Option<String>,
    /// A quiet word in the top line, where there is room for it.
    pub(super) aside: Option<KeyHint>,
    pub(super) stage: Stage,
    pub(super) body: Body,
    /// The keys that work now, most useful first.
    pub(super) keys: Vec<KeyHint>,
}

impl View {
    pub(super) fn new(subject: String, stage: Stage, body: Body, keys: Vec<KeyHint>) -> Self {
        Self { subject, standing: String::new(), clock: None, aside: None, stage, body, keys }
    }

    pub(super) fn board(subject: String, scene: Scene, body: Body, keys: Vec<KeyHint>) -> Self {
        Self::new(subject, Stage::Board(Box::new(scene)), body, keys)
    }

    pub(super) fn page(subject: String, width: u16, body: Body, keys: Vec<KeyHint>) -> Self {
        Self::new(subject, Stage::Page(width), body, keys)
    }
}

/// What the body of a view stands beside, or in.
pub(super) enum Stage {
    Board(Box<Scene>),
    /// A frame of its own, with the subject as its title, and at most this wide.
    Page(u16),
    /// The whole screen with no frame, so that its text can be selected and nothing else.
    Bare,
}

/// A key and a word or two on what it does now.
#[derive(Clone, Debug)]
pub(super) struct KeyHint {
    pub(super) key: String,
    pub(super) label: String,
    /// What a click on it asks for.
    pub(super) action: Option<Action>,
}

/// Draws a view, with its body scrolled down by so many lines.
pub(super) fn draw(view: &View, look: &Look<'_>, scroll: usize, buffer: &mut Buffer) -> Drawn {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, look);
    let (width, height) = layout::SMALLEST;
    match &view.stage {
        _ if area.width < width || area.height < height => {
            let plea = Row::text(say!(look.language, frame::too_small, width, height));
            body::draw(&Body::of([plea]), area, 0, &mut canvas);
        }
        Stage::Board(scene) => draw_board(view, scene, area, scroll, &mut canvas),
        Stage::Bare => page::draw_bare(view, area, scroll, &mut canvas),
        &Stage::Page(width) => page::draw(view, width, area, scroll, &mut canvas),
    }
    let drawn = canvas.finish();
    if look.ascii {
        ascii::simplify(buffer, look.unicode);
    }
    drawn
}

fn draw_board(view: &View, scene: &Scene, screen: Rect, scroll: usize, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let (layout, caveat) = match look.pixels {
        Some(character) => {
            let layout = Layout::square(screen, character);
            canvas.leave_to_pixels(layout.board, scene);
            let is_whole = picture::shows_all(&scene.backdrop);
            (layout, (!is_whole).then(|| say!(look.language, board::partial_picture)))
        }
        None => {
            let (layout, is_whole) = board::draw(scene, screen, canvas);
            (layout, (!is_whole).then(|| say!(look.language, board::partial)))
        }
    };
    let panel = bars::header(view, &layout, canvas);
    let panel = caveat.map_or(panel, |caveat| draw_caveat(caveat, panel, canvas));
    body::draw(&view.body, panel, scroll, canvas);
    // Without a cursor the board is being talked about, and there is nowhere to say it.
    let is_mute = layout.panel.is_empty() && scene.cursor.is_none();
    if let Some(edge) = layout.board.rows().next_back().filter(|_| is_mute) {
        canvas.spans(edge, &[Span::new(say!(look.language, frame::no_panel), Ink::Accent)]);
    }
    bars::keys(&view.keys, layout.keys, canvas);
}

/// Says at the foot of the panel, where no scrolling hides it, that the board lacks something.
/// Gives the rest of the panel.
fn draw_caveat(caveat: String, panel: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let caveat = Body::of([Row::Text(caveat, Ink::Clue)]);
    let height = caveat.height(panel.width).min(usize::from(panel.height / 2)) as u16;
    body::draw(&caveat, Rect { y: panel.bottom() - height, height, ..panel }, 0, canvas);
    Rect { height: panel.height - height, ..panel }
}
