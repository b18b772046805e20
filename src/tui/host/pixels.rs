//! Asking the terminal about itself, and joining its answers to the game's frames and clicks.

use std::time::{Duration, Instant};

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::detect;
use super::terminal::Terminal;
use crate::board::{Cell, Digit};
use crate::picture::Palette;
use crate::tui::app::App;
use crate::tui::graphics::{self, Probe, Protocol, Reply, Subject};
use crate::tui::model::Model;
use crate::tui::theme::{Depth, Display};

const BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// How long after a question the game stays for the answer, which the shell would take for typing.
const LINGER: Duration = Duration::from_millis(400);

pub(super) struct Pixels {
    probe: Probe,
    /// Whether the background colour is still to be asked for, and whether it is still to come.
    background_is_due: bool,
    background_is_awaited: bool,
    asked: Instant,
    /// How the next frame's board is drawn, if in pixels, and the size of a character there.
    means: Option<(Protocol, (u16, u16))>,
    /// The colours, and the theme and terminal that they were worked out for.
    colours: Option<((String, Display), (Palette, bool))>,
    /// Where the last click or drag was.
    pointed: Option<(Cell, Option<Digit>)>,
}

impl Pixels {
    pub(super) fn new(display: Display) -> Self {
        Self {
            probe: Probe::new(detect::variable),
            background_is_due: cfg!(unix) && display.depth >= Depth::Palette,
            background_is_awaited: false,
            asked: Instant::now(),
            means: None,
            colours: None,
            pointed: None,
        }
    }

    /// What is to be asked after this frame.
    pub(super) fn questions(&mut self, model: &Model) -> String {
        let mut questions = self.probe.questions(model.settings().board);
        // A picture needs the background even where the characters have too few colours for it.
        let is_new = self.probe.is_modern() && !self.background_is_awaited;
        let is_needed =
            is_new && !questions.is_empty() && model.setup.around.display.background.is_none();
        if std::mem::take(&mut self.background_is_due) || is_needed {
            questions.insert_str(0, BACKGROUND);
            self.background_is_awaited = true;
        }
        if !questions.is_empty() {
            self.asked = Instant::now();
        }
        questions
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        // Answers come in order, so if the attributes are first the background is not coming.
        self.background_is_awaited &= !matches!(reply, Reply::Background(_) | Reply::Attributes(_));
        self.probe.hear(reply);
    }

    /// How much longer it is worth waiting for an answer.
    pub(super) fn linger(&self) -> Option<Duration> {
        let is_waiting = self.background_is_awaited || self.probe.is_waiting();
        LINGER.checked_sub(self.asked.elapsed()).filter(|_| is_waiting)
    }

    pub(super) fn resized(&mut self) {
        self.probe.resized();
    }

    /// Decides between pixels and characters for the next frame.
    pub(super) fn prepare(&mut self, model: &mut Model) {
        self.means = self.probe.protocol(model.settings().board).and_then(|protocol| {
            let (characters, pixels) = match crossterm::terminal::window_size() {
                Ok(size) => ((size.columns, size.rows), (size.width, size.height)),
                Err(_) => Default::default(),
            };
            Some((protocol, self.probe.cell(characters, pixels)?))
        });
        model.pixels = self.means.map(|(_, cell)| cell);
    }

    /// Whether the mouse is to be reported in pixels, which single notes are too small to do without.
    pub(super) fn wants_fine_mouse(&self) -> bool {
        cfg!(unix) && self.means.is_some() && self.probe.pixel_mouse
    }

    /// The picture that the frame just drawn has left room for.
    pub(super) fn subject<'a>(&'a mut self, app: &'a App) -> Option<Subject<'a>> {
        let ((protocol, cell), (area, scene)) = (self.means?, app.drawn.picture.as_ref()?);
        let model = &app.model;
        let (name, display) = (model.settings().theme.clone(), model.setup.around.display);
        self.colours.take_if(|(key, _)| (&key.0, key.1) != (&name, display));
        let (_, (palette, blends_in)) = self.colours.get_or_insert_with(|| {
            let colours =
                graphics::of_theme(&model.setup.themes, &name, display, model.look().theme);
            ((name, display), colours)
        });
        Some(Subject { protocol, cell, area: *area, scene, palette, blends_in: *blends_in })
    }

    /// Turns a report of the mouse into one in characters, and tells the game what of the picture
    /// is under it. `None` for a drag that has not left its place.
    pub(super) fn point(
        &mut self,
        mut mouse: MouseEvent,
        terminal: &Terminal,
        app: &mut App,
    ) -> Option<MouseEvent> {
        let Some((_, (across, down))) = self.means else { return Some(mouse) };
        let (mut x, mut y) = (f32::from(mouse.column) + 0.5, f32::from(mouse.row) + 0.5);
        if self.wants_fine_mouse() {
            (mouse.column, mouse.row) = (mouse.column / across, mouse.row / down);
        } else {
            (x, y) = (x * f32::from(across), y * f32::from(down));
        }
        let hit = terminal.easel().and_then(|easel| easel.hit(x, y));
        app.drawn.aim(Position::new(mouse.column, mouse.row), hit);
        let stays = std::mem::replace(&mut self.pointed, hit) == hit;
        (!(stays && matches!(mouse.kind, MouseEventKind::Drag(_)))).then_some(mouse)
    }
}
