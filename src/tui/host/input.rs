//! The thread that reads the terminal. It is never joined: it may be waiting for a key.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event as Input, KeyEventKind, MouseEventKind};

use super::sieve::Sifted;
use super::{Message, Source};
use crate::tui::app::Event;

pub(super) fn listen(sender: Sender<Message>) -> io::Result<()> {
    let mut source = Source::open()?;
    let forward = move || {
        while let Ok(sifted) = source.read() {
            let message = match sifted {
                Sifted::Typed(input) => translate(input),
                Sifted::Reply(reply) => Some(Message::Reply(reply)),
            };
            if message.is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
        }
        let _ = sender.send(Message::Event(Event::Shutdown));
    };
    thread::Builder::new().spawn(forward).map(drop)
}

fn translate(input: Input) -> Option<Message> {
    let event = match input {
        Input::Key(key) if key.kind == KeyEventKind::Release => return None,
        Input::Key(key) => Event::Key(key.into()),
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
