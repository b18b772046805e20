//! Auto-solve: the puzzle finished from where the player is, a step at a time.

mod backtracking;
mod offer;
mod path;

use std::time::Duration;

use backtracking::Backtracking;
pub(super) use offer::Offer;
use path::Path;

use super::{Next, Screen};
use crate::game::{Aid, Cause};
use crate::text::say;
use crate::tui::action::{Action, Scope};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, Span, View};

/// How long a placement is shown at each speed.
const PACES: [Duration; 6] = {
    let ms = Duration::from_millis;
    [ms(2400), ms(1200), ms(600), ms(250), ms(80), ms(15)]
};

/// The game itself is not touched until the replay ends, so that all of it is one move.
struct Replay {
    path: Path,
    /// The backtracking search, while that is shown in place of the explained steps.
    search: Option<Backtracking>,
    speed: usize,
    paused: bool,
    /// Whether to fill in the rest on leaving.
    to_the_end: bool,
}

impl Replay {
    fn new(model: &mut Model) -> Self {
        model.game.note_aid(Aid::Solver);
        Self { path: Path::new(model), search: None, speed: 2, paused: false, to_the_end: false }
    }

    fn forward(&mut self, model: &mut Model) -> Next {
        self.to_the_end = match &mut self.search {
            Some(search) => !search.forward(),
            None => !self.path.forward(model),
        };
        if self.to_the_end { Next::Board } else { Next::Stay }
    }
}

impl Screen for Replay {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let (picture, rows) =
            self.search.as_ref().map_or_else(|| self.path.show(model), |search| search.show(model));
        let state = if self.paused {
            say!(language, replay::paused)
        } else {
            say!(language, replay::speed)
        };
        let gauge = (0..PACES.len())
            .map(|n| Span::new(if n <= self.speed { "●" } else { "·" }, Ink::Accent));
        let gauge =
            Row::Spans([Span::new(state + " ", Ink::Faint)].into_iter().chain(gauge).collect());
        let other_mode = if self.search.is_some() {
            say!(language, keys::steps)
        } else {
            say!(language, keys::search)
        };
        let keys = vec![
            model.key(
                Action::ReplayPause,
                if self.paused {
                    say!(language, keys::resume)
                } else {
                    say!(language, keys::pause)
                },
            ),
            model.key(Action::Last, say!(language, keys::finish)),
            if self.search.is_some() {
                model.back_key()
            } else {
                model.key(Action::Cancel, say!(language, keys::take_over))
            },
            model.keys(Action::Left, Action::Right, say!(language, keys::step)),
            model.keys(Action::Slower, Action::Faster, say!(language, keys::speed)),
            model.key(Action::ReplayMode, other_mode),
        ];
        model.game_view(picture, Body::of(rows).with_footer([gauge, Row::Blank]), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        self.paused |= matches!(action, Action::Left | Action::Right);
        match action {
            Action::ReplayPause => self.paused = !self.paused,
            Action::Faster => self.speed = (self.speed + 1).min(PACES.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Right => return self.forward(model),
            Action::Left => {
                self.search.as_mut().map_or_else(|| self.path.back(), Backtracking::back)
            }
            // A search under only some of the rules would find another solution.
            Action::ReplayMode if !model.game.puzzle().is_proven() => {}
            Action::ReplayMode => {
                self.search = self.search.is_none().then(|| Backtracking::new(self.path.board()))
            }
            Action::Last => {
                self.to_the_end = true;
                return Next::Board;
            }
            Action::Undo => {
                self.path.abandon();
                return Next::Board;
            }
            _ => return Next::Ignored,
        }
        Next::Stay
    }

    fn scope(&self) -> Scope {
        Scope::Replay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        self.path.collect(model);
        Next::Stay
    }

    fn pace(&self) -> Option<Duration> {
        let pace = PACES[self.speed];
        (!self.paused)
            .then(|| if self.search.is_some() { pace / 4 } else { pace * self.path.weight() })
    }

    fn beat(&mut self, model: &mut Model) -> Next {
        self.forward(model)
    }

    /// Guesses are not kept: taking over from the search is taking over from where it began.
    fn leave(&mut self, model: &mut Model) {
        let mut edits = self.path.edits();
        if self.to_the_end {
            edits.extend(self.path.board().finishing());
        }
        model.game.play(Cause::Solver, edits);
    }
}
