//! What the Windows console reports differently from a terminal.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The longest pause within a paste. A key that is held down repeats more slowly.
const GAP: Duration = Duration::from_millis(10);
/// Nobody types so many characters without a pause, and no puzzle is shorter.
const SHORTEST_PASTE: usize = 16;

/// The events that a terminal would have sent for `first` and what comes on its heels, which
/// `next` gives if it comes within a time.
///
/// The console has no paste event: it types the text, which would be played as moves.
pub(super) fn gather(
    first: Event,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let (mut events, mut text, mut event) = (Vec::new(), String::new(), Some(first));
    while let Some(came) = event {
        match came {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if let Some(symbol) = typed(without_alt_gr(key)) => {
                text.push(symbol);
                events.push(Event::Key(without_alt_gr(key)));
            }
            other => return Ok([as_paste(text).unwrap_or(events), vec![other]].concat()),
        }
        // A key by itself is not held up.
        event = next(if events.len() > 1 { GAP } else { Duration::ZERO })?;
    }
    Ok(as_paste(text).unwrap_or(events))
}

fn as_paste(text: String) -> Option<Vec<Event>> {
    (text.chars().count() >= SHORTEST_PASTE).then(|| vec![Event::Paste(text)])
}

fn typed(key: KeyEvent) -> Option<char> {
    match key.code {
        _ if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
            // A bare line feed is typed as Ctrl-Enter.
            (key.code == KeyCode::Enter).then_some('\n')
        }
        KeyCode::Char(symbol) => Some(symbol),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// AltGr is reported as Ctrl and Alt, on top of the character that it made. No layout needs it
/// for a digit or a Latin letter, so with those the two keys are meant.
fn without_alt_gr(mut key: KeyEvent) -> KeyEvent {
    let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(both)
        && matches!(key.code, KeyCode::Char(symbol) if !symbol.is_ascii_alphanumeric())
    {
        key.modifiers -= both;
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gathered(events: Vec<Event>) -> Vec<Event> {
        let mut events = events.into_iter();
        gather(events.next().unwrap(), |_| Ok(events.next())).unwrap()
    }

    fn key(symbol: char, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(symbol), KeyModifiers::NONE, kind))
    }

    fn typing(text: &str) -> Vec<Event> {
        let stroke = |symbol| [KeyEventKind::Press, KeyEventKind::Release].map(|k| key(symbol, k));
        text.chars().flat_map(stroke).collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_a_few_keys_are_keys() {
        let text = "3.65.84..52........87....31";
        let burst = [typing(text), vec![Event::FocusLost]].concat();
        assert_eq!(gathered(burst), [Event::Paste(text.to_owned()), Event::FocusLost]);
        assert_eq!(gathered(typing("l5")), ['l', '5'].map(|s| key(s, KeyEventKind::Press)));
    }

    #[test]
    fn alt_gr_gives_its_character() {
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let held = |symbol| vec![Event::Key(KeyEvent::new(KeyCode::Char(symbol), both))];
        assert_eq!(gathered(held('?')), [key('?', KeyEventKind::Press)]);
        assert_eq!(gathered(held('u')), held('u'));
    }
}
