//! Signals, and the terminal closing, turned into messages.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::getpgrp;
use rustix::termios::tcgetpgrp;
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;

use super::Message;
use crate::tui::app::Event;

/// The signals that would end the process where it stands, but for those of a real fault.
const ENDING: [c_int; 12] = [
    SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGABRT,
    SIGXCPU, SIGIO,
];
/// A signal that came while the process was stopped is handled by whichever thread wakes first,
/// and a busy machine may keep that one waiting. It is looked for so many times, so far apart.
const SIGNAL_CHECKS: usize = 200;
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

static TOLD_TO_END: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(super) fn catch() -> io::Result<Signals> {
    // A read that was under way at a stop goes on in the background. It must not stop the process
    // again before that has heard why it was continued.
    signal_hook::flag::register(SIGTTIN, Default::default())?;
    for signal in ENDING {
        signal_hook::flag::register(signal, Arc::clone(&TOLD_TO_END))?;
    }
    Signals::new(ENDING.iter().chain(&[SIGTSTP, SIGCONT, SIGWINCH]))
}

pub(super) fn listen(mut signals: Signals, sender: Sender<Message>) -> io::Result<()> {
    let hangup = sender.clone();
    thread::Builder::new().spawn(move || {
        if wait_for_hangup() {
            let _ = hangup.send(Message::Event(Event::Shutdown));
        }
    })?;
    let messages = move || {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Resume,
                SIGWINCH => Message::Resize,
                _ => Message::Event(Event::Shutdown),
            });
        }
    };
    thread::Builder::new().spawn(messages).map(drop)
}

/// A closing terminal does not send `SIGHUP` to every process on it, and crossterm takes the
/// end of its input for a pause. False if the system cannot tell.
fn wait_for_hangup() -> bool {
    let terminal = io::stdout();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
}

/// Stops the process until it has the terminal again, or has been told to end, which gives false.
///
/// `kill %1` and `bg` continue it in the background, where the terminal belongs to the shell.
pub(super) fn stop() -> io::Result<bool> {
    loop {
        signal_hook::low_level::raise(SIGSTOP)?;
        for _ in 0..SIGNAL_CHECKS {
            if TOLD_TO_END.load(Ordering::SeqCst) {
                return Ok(false);
            }
            if !tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp()) {
                return Ok(true);
            }
            thread::sleep(CHECK_INTERVAL);
        }
    }
}
