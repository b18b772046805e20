//! Taking the terminal over, drawing on it, and giving it back whatever happens.
//!
//! This stands in for ratatui's `Terminal`, which prints, and so panics, when it is dropped on
//! a terminal that has closed.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::tui::graphics::{Easel, REMOVE_KITTY_IMAGES, Subject};

/// The most that is drawn on, however large the terminal says it is.
const LARGEST: (u16, u16) = (1000, 400);
/// Makes the keypad send digits, since crossterm drops its application codes.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// Reports drags but not every movement, which would wake the game for nothing. Windows
/// captures the mouse without such modes, so nothing there would turn this one off again.
const DRAGS_ONLY: &str = if cfg!(unix) { "\x1b[?1003l\x1b[?1002h" } else { "" };

const FINE_MOUSE: &str = "\x1b[?1016h";
const COARSE_MOUSE: &str = "\x1b[?1016l";
/// The terminal shows what comes between these at one go.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

// What there is to undo, on whichever thread that comes to be done.
static TAKEN: AtomicBool = AtomicBool::new(false);
static IN_PIXELS: AtomicBool = AtomicBool::new(false);
static HAS_IMAGES: AtomicBool = AtomicBool::new(false);

/// How the mouse is reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mouse {
    Free,
    Characters,
    Pixels,
}

pub(super) struct Terminal {
    /// What the screen holds, unless it must be drawn afresh.
    shown: Option<Buffer>,
    easel: Option<Easel>,
    mouse: Mouse,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Held to the end, so that no other thread draws on the terminal once it is given back.
            let _screen = io::stdout().lock();
            restore();
            report(panic);
            // A panic on another thread must end the game too. Its last move is saved.
            std::process::exit(101);
        }));
        let mut terminal = Self { shown: None, easel: None, mouse: Mouse::Free };
        terminal.enter().map(|()| terminal)
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        // After a stop the shell has reset the terminal, although crossterm believes it raw.
        terminal::disable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        (self.shown, self.mouse) = (None, Mouse::Free);
        let mut out = io::stdout();
        queue!(out, EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        // Older Windows consoles have no bracketed paste.
        let _ = queue!(out, EnableBracketedPaste);
        out.write_all(NUMERIC_KEYPAD.as_bytes())
    }

    pub(super) fn capture(&mut self, mouse: Mouse) -> io::Result<()> {
        let (before, mut out) = (std::mem::replace(&mut self.mouse, mouse), io::stdout());
        if before == mouse {
            return Ok(());
        }
        if IN_PIXELS.swap(false, Ordering::SeqCst) {
            out.write_all(COARSE_MOUSE.as_bytes())?;
        }
        if mouse == Mouse::Free {
            return queue!(out, DisableMouseCapture);
        }
        queue!(out, EnableMouseCapture)?;
        IN_PIXELS.store(mouse == Mouse::Pixels, Ordering::SeqCst);
        write!(out, "{DRAGS_ONLY}{}", if mouse == Mouse::Pixels { FINE_MOUSE } else { "" })
    }

    /// An empty frame of the screen's size.
    pub(super) fn blank(&self) -> io::Result<Buffer> {
        let (width, height) = terminal::size()?;
        Ok(Buffer::empty(Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1))))
    }

    /// Sends what differs from the last frame, all at once so that none is seen half drawn, and
    /// then any questions.
    pub(super) fn show(
        &mut self,
        frame: Buffer,
        subject: Option<Subject<'_>>,
        questions: &str,
    ) -> io::Result<()> {
        let mut shown = self.shown.take().filter(|shown| shown.area == frame.area);
        let (mut bytes, has_picture) = (Vec::new(), self.easel.is_some() || subject.is_some());
        let stands = |easel: &mut Easel| {
            let under = |shown: &Buffer| {
                easel.area.intersection(frame.area).positions().all(|at| shown[at] == frame[at])
            };
            shown.as_ref().is_some_and(under)
                && subject.as_ref().is_some_and(|new| easel.suits(new))
        };
        if let Some(easel) = self.easel.take_if(|easel| !stands(easel)) {
            // Writing over a sixel or an inline image does not wipe it on every terminal.
            shown.take_if(|_| !easel.is_kept());
            bytes.extend(REMOVE_KITTY_IMAGES.bytes().filter(|_| easel.is_kept()));
        }
        characters(shown, &frame, &mut bytes)?;
        self.shown = Some(frame);
        if let Some(subject) = subject.filter(|subject| !subject.area.is_empty()) {
            let easel = self.easel.get_or_insert_with(|| Easel::new(&subject));
            HAS_IMAGES.fetch_or(easel.is_kept(), Ordering::SeqCst);
            easel.paint(&subject, &mut bytes);
        }
        if has_picture && !bytes.is_empty() {
            bytes.splice(..0, BEGIN_FRAME.bytes());
            bytes.extend(END_FRAME.bytes());
        }
        bytes.extend(questions.bytes());
        self.send(bytes)
    }

    pub(super) fn easel(&self) -> Option<&Easel> {
        self.easel.as_ref()
    }

    /// Has the picture sent again. xterm forgets all but its last few sixels, and so cannot
    /// restore a window that was covered.
    pub(super) fn refresh_picture(&mut self) {
        self.easel.iter_mut().for_each(Easel::start_over);
    }

    /// Makes the next frame draw everything. A resize can spoil the screen and still end at
    /// the size that it began with.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(bytes.as_ref())?;
        out.flush()
    }
}

/// The characters of `frame` that differ from those `shown`, or all of them on a cleared screen.
fn characters(shown: Option<Buffer>, frame: &Buffer, bytes: &mut Vec<u8>) -> io::Result<()> {
    match shown {
        Some(shown) if shown == *frame => Ok(()),
        Some(shown) => CrosstermBackend::new(bytes).draw(shown.diff_iter(frame)),
        None => {
            queue!(bytes, Clear(ClearType::All))?;
            let places = frame.area.positions().zip(&frame.content);
            let places = places.filter(|(_, place)| **place != Cell::EMPTY);
            CrosstermBackend::new(bytes).draw(places.map(|(at, place)| (at.x, at.y, place)))
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back. Each part is tried even if another fails, as all do once it has gone.
pub(super) fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        for (flag, undo) in [(&HAS_IMAGES, REMOVE_KITTY_IMAGES), (&IN_PIXELS, COARSE_MOUSE)] {
            if flag.swap(false, Ordering::SeqCst) {
                let _ = out.write_all(undo.as_bytes());
            }
        }
        let _ = queue!(out, DisableMouseCapture);
        let _ = queue!(out, DisableBracketedPaste);
        let _ = queue!(
            out,
            DisableFocusChange,
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = out.flush();
        let _ = terminal::disable_raw_mode();
    }
}
