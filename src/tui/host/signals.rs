//! Signals, and the terminal closing, turned into messages.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;

use super::Message;
use crate::tui::app::Event;

/// crossterm only catches `SIGWINCH` from its first read on, which is after the first frame.
pub(super) fn catch() -> io::Result<Signals> {
    Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])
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
                // The write that passed the limit on file size fails, and that is reported.
                SIGXFSZ => continue,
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

/// Stops the process until it is continued.
pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}
