//! The board solved: a sweep across it, then how the game went and what to do next.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::course::Debrief;
use super::{Gesture, Next, Screen, onward, page};
use crate::board::{Cell, CellSet};
use crate::game::{Origin, Outcome};
use crate::habit::{Onward, Standing};
use crate::scene::Scene;
use crate::store::Switch;
use crate::text::{Clock, say};
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::key::Key;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, View};

/// The sweep's frames, whatever the size of the board, and how long each is shown.
const SWEEP: (usize, Duration) = (20, Duration::from_millis(40));
/// The diagonals that it lights, from its front to its back.
const WAVE: [Ink; 5] = [Ink::Complete, Ink::Sweep, Ink::Sweep, Ink::Complete, Ink::Complete];

pub(in crate::tui) struct Finish {
    /// The frame of the sweep, while it is crossing.
    frame: Option<usize>,
    /// Whether the last key asked for a hint, so that an Enter now is only meant to apply it.
    after_hint: bool,
    pending: Pending<Option<Standing>>,
    standing: Option<Standing>,
    debrief: Debrief,
}

impl Finish {
    pub(in crate::tui) fn new(model: &mut Model, just_now: bool) -> Self {
        let (today, game) = (model.setup.around.today, model.game.clone());
        let sweeps = just_now && game.outcome() == Some(Outcome::Won);
        Self {
            frame: (sweeps && model.is_on(Switch::Animations)).then_some(0),
            pending: model.consult(move |library| Standing::of(&game, &library.records(), today())),
            after_hint: false,
            standing: None,
            debrief: Debrief::new(model, just_now),
        }
    }

    fn onward(&self) -> Onward {
        self.standing.as_ref().map_or(Onward::Choose, |standing| standing.onward)
    }

    fn scene(&self, model: &Model) -> Scene {
        let game = &model.game;
        let mut scene = Scene::of_digits(game);
        scene.fill(game.last_replaced(), Ink::Fin);
        let path = 2 * game.size().get() + WAVE.len() - 1;
        for (behind, ink) in WAVE.into_iter().enumerate() {
            let diagonal =
                self.frame.and_then(|frame| (frame * path / SWEEP.0).checked_sub(behind));
            let is_on_it = |cell: &Cell| Some(cell.y() + cell.x()) == diagonal;
            scene.fill(game.rules().cells().iter().filter(is_on_it), ink);
        }
        scene
    }

    fn figures(&self, model: &Model) -> Vec<Row> {
        let (game, language) = (&model.game, model.language);
        let alike = self.standing.as_ref().map(|it| &it.alike).filter(|alike| alike.count() > 1);
        let clock = |time: Option<Duration>| time.map(|time| Clock(time).to_string());
        let streak = self.standing.as_ref().map(|it| it.streak).filter(|&days| days > 0);
        let figures = [
            (
                say!(language, finish::time),
                clock(Some(game.finish().map_or(game.elapsed(), |it| it.time))),
            ),
            (say!(language, finish::best_time), clock(alike.and_then(|it| it.best()))),
            (say!(language, finish::median), clock(alike.and_then(|it| it.median()))),
            (say!(language, finish::mistakes), Some(game.mistakes().to_string())),
            (say!(language, finish::hints), Some(game.hints().to_string())),
            (
                say!(language, finish::streak),
                streak.map(|count| say!(language, finish::days, count)),
            ),
            (
                say!(language, finish::hardest),
                self.debrief.hardest.map(|it| it.name(language).to_owned()),
            ),
        ];
        figures.into_iter().filter_map(|(name, value)| Some(Row::Figure(name, value?))).collect()
    }

    /// What the figures do not say.
    fn remarks(&self, model: &Model) -> Vec<Row> {
        let (game, language) = (&model.game, model.language);
        let Some(finish) = game.finish() else { return Vec::new() };
        let mut rows = Vec::new();
        if game.outcome() != Some(finish.outcome) {
            return vec![Row::faint(say!(language, finish::counted_before))];
        }
        if let cells = game.last_replaced()
            && cells != CellSet::EMPTY
        {
            let (count, cells) = (cells.len(), language.some_cells(cells));
            rows.push(Row::text(say!(language, finish::replaced, count, cells)));
        }
        rows.extend(
            (!game.puzzle().has_solution())
                .then(|| Row::text(say!(language, brief::finish_unchecked))),
        );
        let verdict = self.standing.as_ref().and_then(|standing| standing.verdict(language));
        rows.extend(
            verdict.map(|(text, good)| Row::Text(text, if good { Ink::Good } else { Ink::Text })),
        );
        if finish.outcome == Outcome::AutoSolved {
            rows.push(Row::faint(say!(language, finish::not_a_win)));
        } else if game.clock() != game.elapsed() {
            rows.push(Row::faint(say!(language, restart::since, time = Clock(game.clock()))));
        }
        rows.extend(
            self.debrief.row(model).or_else(|| self.onward().reason(language).map(Row::faint)),
        );
        rows
    }

    fn keys(&self, model: &Model) -> Vec<KeyHint> {
        let language = model.language;
        let share = matches!(model.game.origin(), Origin::Daily(..))
            .then(|| model.key(Action::Copy, say!(language, keys::share)));
        let new_game = (self.onward() != Onward::Choose)
            .then(|| model.key(Action::NewGame, say!(language, keys::new_game)));
        let keys = [
            self.debrief
                .key(model)
                .or(Some(model.key(Action::Confirm, self.onward().name(language)))),
            new_game,
            Some(model.key(Action::Review, say!(language, keys::review))),
            share,
            Some(model.key(Action::Undo, say!(language, keys::undo))),
            Some(model.key(Action::Menu, say!(language, keys::menu))),
            Some(model.key(Action::Quit, say!(language, keys::quit))),
        ];
        keys.into_iter().flatten().collect()
    }
}

impl Screen for Finish {
    fn view(&self, model: &Model) -> View {
        let (language, keys) = (model.language, self.keys(model));
        let title = match model.game.outcome() {
            Some(Outcome::AutoSolved) => {
                Row::Text(say!(language, finish::auto_solved), Ink::Accent)
            }
            _ => Row::Text(say!(language, finish::solved), Ink::Good),
        };
        if self.frame.is_some() {
            return model.game_view(self.scene(model), Body::of([title]), Vec::new());
        }
        let rows = [vec![title], self.figures(model), self.remarks(model)].join(&Row::Blank);
        let next = Row::Key(keys[0].clone(), keys[0].key.width() + 1);
        model.game_view(self.scene(model), Body::of(rows).with_footer([next, Row::Blank]), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let after_hint = std::mem::replace(&mut self.after_hint, action == Action::Hint);
        // An Enter that is left over from playing must not start the next game.
        let is_stray = self.frame.take().is_some() || after_hint;
        match action {
            Action::Confirm if !is_stray => {
                self.debrief.go_on(model).unwrap_or_else(|| onward::go(self.onward(), model))
            }
            Action::Confirm | Action::Cancel => Next::Stay,
            Action::Undo | Action::Redo | Action::Restart => Next::Pass(action),
            _ => page(action, model),
        }
    }

    fn capture(&mut self, key: Key, model: &mut Model) -> Next {
        if model.keymap.action(key, self.scope()) != Some(Action::Confirm) {
            self.frame = None;
        }
        Next::Ignored
    }

    fn point(&mut self, _: Cell, _: Gesture, _: &mut Model) -> Next {
        self.frame = None;
        Next::Stay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        self.standing = self.pending.take().flatten().or(self.standing.take());
        self.debrief.poll(model);
        Next::Stay
    }

    fn pace(&self) -> Option<Duration> {
        self.frame.map(|_| SWEEP.1)
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        self.frame = self.frame.map(|frame| frame + 1).filter(|&frame| frame < SWEEP.0);
        Next::Stay
    }
}
