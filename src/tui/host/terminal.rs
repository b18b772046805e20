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

/// The most that is drawn on, however large the terminal says it is.
const LARGEST: (u16, u16) = (1000, 400);
/// Makes the keypad send digits, since crossterm drops its application codes.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// Reports drags but not every movement, which would wake the game for nothing. Windows
/// captures the mouse without such modes, so nothing there would turn this one off again.
const DRAGS_ONLY: &str = if cfg!(unix) { "\x1b[?1003l\x1b[?1002h" } else { "" };

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    /// What the screen holds, unless it must be drawn afresh.
    shown: Option<Buffer>,
    mouse: bool,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread must end the game too. Its last move is saved.
            std::process::exit(101);
        }));
        let mut terminal = Self { shown: None, mouse: false };
        terminal.enter().map(|()| terminal)
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        // After a stop the shell has reset the terminal, although crossterm believes it raw.
        terminal::disable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        (self.shown, self.mouse) = (None, false);
        let mut out = io::stdout();
        queue!(out, EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        // Older Windows consoles have no bracketed paste.
        let _ = queue!(out, EnableBracketedPaste);
        out.write_all(NUMERIC_KEYPAD.as_bytes())
    }

    pub(super) fn capture_mouse(&mut self, on: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, on), on) {
            (false, true) => queue!(io::stdout(), EnableMouseCapture)
                .and_then(|()| io::stdout().write_all(DRAGS_ONLY.as_bytes())),
            (true, false) => queue!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Sends what differs from the last frame, all at once so that none is seen half drawn.
    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let area = Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1));
        let (mut frame, mut bytes) = (Buffer::empty(area), Vec::new());
        paint(&mut frame);
        match self.shown.take().filter(|shown| shown.area == area) {
            Some(shown) if shown == frame => {}
            Some(shown) => CrosstermBackend::new(&mut bytes).draw(shown.diff_iter(&frame))?,
            None => {
                queue!(bytes, Clear(ClearType::All))?;
                let places = area
                    .positions()
                    .zip(&frame.content)
                    .filter(|(_, place)| **place != Cell::EMPTY);
                CrosstermBackend::new(&mut bytes)
                    .draw(places.map(|(at, place)| (at.x, at.y, place)))?;
            }
        }
        self.shown = Some(frame);
        self.send(bytes)
    }

    /// Makes the next frame draw everything. A resize can spoil the screen and still end at
    /// the size that it began with.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    pub(super) fn send(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(bytes.as_ref())?;
        out.flush()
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
