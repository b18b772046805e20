//! The outside world: the terminal, signals, threads and files, and the loop that sleeps on them.

#[cfg(any(windows, test))]
mod console;
mod detect;
mod input;
mod pixels;
mod session;
mod sieve;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(unix)]
mod tty;
#[cfg(any(windows, test))]
#[cfg_attr(unix, allow(dead_code, reason = "built with the tests, so that it keeps building"))]
mod windows;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use pixels::Pixels;
pub(crate) use session::Start;
pub(super) use session::{Outside, Session};
use terminal::{Mouse, Terminal};
#[cfg(unix)]
use tty::Source;
#[cfg(windows)]
use windows::Source;

use super::app::Event;
use super::effect::Haste;
use super::graphics::Reply;
use super::model::Surroundings;
use crate::habit::today;
use crate::random::Seed;
use crate::store::{Home, Switch, locale_language};

/// How long a key waits for its answer before the screen says that it is working.
const GRACE: Duration = Duration::from_millis(20);
/// How long an answer is waited for if there is nothing to show without it.
const LONG_GRACE: Duration = Duration::from_millis(300);
/// Waking this much later than asked means that the process was suspended.
const OVERSLEPT: Duration = Duration::from_millis(700);
/// The longest that keys typed ahead go undrawn.
const FRAME: Duration = Duration::from_millis(15);

enum Message {
    Event(Event),
    Reply(Reply),
    Resize,
    /// The shell wants the process to stop for now.
    #[cfg(unix)]
    Suspend,
    /// The process has been continued, on a screen that others may have written on.
    #[cfg(unix)]
    Resume,
}

/// Plays until the player quits, the process is told to end, or the terminal goes away.
pub(crate) fn run(start: Start) -> anyhow::Result<()> {
    let display = detect::from_variables(detect::variable);
    let (sender, messages) = mpsc::channel();
    // Caught before the terminal is changed, so that no signal can leave it changed.
    #[cfg(unix)]
    let signals = signals::catch().context("cannot catch signals")?;
    let mut host = Host {
        sender: sender.clone(),
        terminal: Terminal::open().context("cannot use the terminal")?,
        pixels: Pixels::new(display),
        quit: false,
    };
    let around = Surroundings { display, locale: locale_language(), today, seed: Seed::fresh() };
    let mut session = Session::new(start, Home::locate(), around, &mut host);
    host.draw(&mut session)?;

    input::listen(sender.clone())?;
    #[cfg(unix)]
    signals::listen(signals, sender)?;
    // Drawing fails when the terminal has gone, which is only another way to quit.
    let _ = host.serve(&mut session, &messages);
    let unsaved = session.close();
    host.await_replies(&messages);
    drop(host);
    unsaved.map_or(Ok(()), |complaint| writeln!(io::stderr(), "ninefold: {complaint}").or(Ok(())))
}

struct Host {
    sender: Sender<Message>,
    terminal: Terminal,
    pixels: Pixels,
    quit: bool,
}

impl Host {
    fn draw(&mut self, session: &mut Session) -> io::Result<()> {
        let app = &mut session.app;
        self.pixels.prepare(&mut app.model);
        self.terminal.capture(match app.model.is_on(Switch::Mouse) {
            true if self.pixels.wants_fine_mouse() => Mouse::Pixels,
            true => Mouse::Characters,
            false => Mouse::Free,
        })?;
        let mut frame = self.terminal.blank()?;
        app.draw(&mut frame);
        let questions = self.pixels.questions(&app.model);
        self.terminal.show(frame, self.pixels.subject(app), &questions)
    }

    fn take(&mut self, event: Event, session: &mut Session) {
        let event = match event {
            Event::Mouse(mouse) => {
                self.pixels.point(mouse, &self.terminal, &mut session.app).map(Event::Mouse)
            }
            Event::Focus(true) => {
                self.terminal.refresh_picture();
                Some(event)
            }
            other => Some(other),
        };
        event.into_iter().for_each(|event| session.handle(event, self));
    }

    fn await_replies(&mut self, messages: &Receiver<Message>) {
        while let Some(Ok(message)) = self.pixels.linger().map(|time| messages.recv_timeout(time)) {
            if let Message::Reply(reply) = message {
                self.pixels.hear(reply);
            }
        }
    }

    fn serve(&mut self, session: &mut Session, messages: &Receiver<Message>) -> io::Result<()> {
        let mut ticked = Instant::now();
        let mut undrawn_since = None;
        while !self.quit {
            let until_tick = session.app.until_next_tick();
            let message = match messages.try_recv() {
                Ok(message) => Some(message),
                Err(_) => {
                    if undrawn_since.take().is_some() {
                        self.draw(session)?;
                    }
                    match messages.recv_timeout(until_tick.map_or(Duration::MAX, |until_tick| {
                        until_tick.saturating_sub(ticked.elapsed())
                    })) {
                        Err(RecvTimeoutError::Disconnected) => break,
                        received => received.ok(),
                    }
                }
            };
            let now = Instant::now();
            let passed = now - std::mem::replace(&mut ticked, now);
            if until_tick.is_some_and(|until_tick| passed < until_tick + OVERSLEPT) {
                session.handle(Event::Time(passed), self);
            }
            // A click refers to the screen as the keys before it left it.
            let is_click = matches!(message, Some(Message::Event(Event::Mouse(_))));
            if undrawn_since
                .take_if(|since: &mut Instant| is_click || now - *since > FRAME)
                .is_some()
            {
                self.draw(session)?;
            }
            undrawn_since.get_or_insert(now);
            match message {
                Some(Message::Event(event)) => self.take(event, session),
                Some(Message::Reply(reply)) => {
                    if let Reply::Background(colour) = reply {
                        session.handle(Event::Background(colour), self);
                    }
                    self.pixels.hear(reply);
                }
                Some(Message::Resize) => {
                    self.terminal.forget();
                    self.pixels.resized();
                }
                #[cfg(unix)]
                Some(Message::Suspend) => {
                    terminal::restore();
                    if !signals::stop()? {
                        break;
                    }
                    ticked = Instant::now();
                    self.terminal.enter()?;
                }
                #[cfg(unix)]
                Some(Message::Resume) => self.terminal.enter()?,
                None => {}
            }
        }
        Ok(())
    }
}

impl Outside for Host {
    fn work(&mut self, job: Box<dyn FnOnce() + Send>, haste: Haste) -> bool {
        let (wake, (done, finished)) = (self.sender.clone(), mpsc::channel());
        let worker = thread::Builder::new().stack_size(16 << 20).spawn(move || {
            job();
            let _ = (done.send(()), wake.send(Message::Event(Event::Wake)));
        });
        let grace = match haste {
            Haste::Awaited => GRACE,
            Haste::Needed => LONG_GRACE,
            Haste::Background => return false,
        };
        worker.is_ok() && finished.recv_timeout(grace).is_ok()
    }

    fn copy(&mut self, text: &str) {
        // The text is on screen too, for when this does not get through.
        let _ = self.terminal.copy(text);
    }

    fn quit(&mut self) {
        self.quit = true;
    }
}
