//! The thread that reads the terminal. It is never joined: it may be waiting for a key.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event as Input, MouseEventKind};

use super::background::{Heard, Listener};
use super::{Message, console};
use crate::tui::app::Event;

/// If the terminal was `asked` for its background, its answer is picked out from among the keys.
pub(super) fn listen(sender: Sender<Message>, asked: bool) -> io::Result<()> {
    let mut listener = Listener::new(asked);
    let forward = move || {
        while let Ok(inputs) = read() {
            let mut messages = inputs.into_iter().filter_map(|one| translate(one, &mut listener));
            if messages.any(|message| sender.send(message).is_err()) {
                return;
            }
        }
        let _ = sender.send(Message::Event(Event::Shutdown));
    };
    thread::Builder::new().spawn(forward).map(drop)
}

fn read() -> io::Result<Vec<Input>> {
    let first = event::read()?;
    if cfg!(windows) {
        console::gather(first, |patience| event::poll(patience)?.then(event::read).transpose())
    } else {
        Ok(vec![first])
    }
}

fn translate(input: Input, listener: &mut Listener) -> Option<Message> {
    let event = match input {
        Input::Key(key) => match listener.hear(key) {
            Heard::Key => Event::Key(key.into()),
            Heard::Part => return None,
            Heard::Answer(colour) => Event::Background(colour),
        },
        Input::Mouse(mouse)
            if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Up(_)) =>
        {
            return None;
        }
        Input::Mouse(mouse) => Event::Mouse(mouse),
        Input::Paste(text) => Event::Paste(text),
        Input::FocusGained => Event::Focus(true),
        Input::FocusLost => Event::Focus(false),
        Input::Resize(..) => return Some(Message::Resize),
    };
    Some(Message::Event(event))
}
