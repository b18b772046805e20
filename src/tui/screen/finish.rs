//! The board solved.

use std::time::Duration;

use super::{Next, Screen, page};
use crate::game::{Game, Origin, Outcome};
use crate::habit::Stats;
use crate::scene::Scene;
use crate::text::{Clock, say};
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, View};

/// The colours of the wave that crosses a won board, from its front to its back.
const WAVE: [Ink; 5] = [Ink::ColourA, Ink::ColourC, Ink::ColourB, Ink::ColourE, Ink::ColourD];
/// The board has 17 diagonals.
const WAVE_FRAMES: usize = 17 + WAVE.len();

pub(in crate::tui) struct Finish {
    /// How far the wave has come, while it is crossing.
    wave: Option<usize>,
    pending: Pending<Stats>,
    stats: Option<Stats>,
}

impl Finish {
    pub(in crate::tui) fn new(model: &mut Model, just_now: bool) -> Self {
        let today = model.setup.around.today;
        let pending = model.consult(move |library| Stats::of(&library.records(), today()));
        Self {
            wave: (just_now && model.game.outcome() == Some(Outcome::Won)).then_some(0),
            pending,
            stats: None,
        }
    }

    /// How this win stands among the player's others.
    fn standing(&self, model: &Model) -> Vec<Row> {
        let (game, language) = (&model.game, model.language);
        let (Some(stats), Some(finish)) = (&self.stats, game.finish()) else { return Vec::new() };
        let mut rows = Vec::new();
        let counts = finish.unaided && !matches!(game.origin(), Origin::Practice(_));
        if let Some(level) =
            game.rating().map(|rating| stats.level(rating.level())).filter(|_| counts)
        {
            rows.extend(level.best().zip(level.median()).map(|(best, median)| {
                match level.times.len() {
                    1 => Row::Text(say!(language, finish::first), Ink::Good),
                    _ if best == finish.time => Row::Text(say!(language, finish::best), Ink::Good),
                    _ => Row::faint(say!(
                        language,
                        finish::compared,
                        best = Clock(best),
                        median = Clock(median)
                    )),
                }
            }));
        }
        if matches!(game.origin(), Origin::Daily(_)) && stats.streak.current > 0 {
            rows.push(Row::Text(
                say!(language, finish::streak, count = stats.streak.current),
                Ink::Good,
            ));
        }
        rows
    }
}

fn summary(game: &Game, model: &Model) -> Vec<Row> {
    let language = model.language;
    let mut rows = match game.outcome() {
        Some(Outcome::AutoSolved) => {
            vec![Row::Text(say!(language, finish::auto_solved), Ink::Accent)]
        }
        _ => vec![Row::Text(say!(language, finish::solved), Ink::Good)],
    };
    rows.extend([
        Row::Blank,
        Row::Figure(say!(language, finish::time), Clock(game.elapsed()).to_string()),
        Row::Figure(say!(language, finish::hints), game.hints().to_string()),
        Row::Blank,
    ]);
    let replaced = game.last_replaced();
    if !replaced.is_empty() {
        rows.push(Row::text(say!(
            language,
            finish::replaced,
            count = replaced.len(),
            cells = language.some_cells(replaced)
        )));
    }
    rows.extend(game.finish().and_then(|finish| match (finish.outcome, game.outcome()?) {
        (first, now) if first != now => Some(Row::faint(say!(language, finish::counted_before))),
        (Outcome::AutoSolved, _) => Some(Row::faint(say!(language, finish::not_a_win))),
        _ if finish.unaided => Some(Row::text(say!(language, finish::unaided))),
        _ => None,
    }));
    rows
}

fn keys(model: &Model) -> Vec<KeyHint> {
    let language = model.language;
    let share = matches!(model.game.origin(), Origin::Daily(_))
        .then(|| model.key(Action::Copy, say!(language, keys::share)));
    let onward = [
        model.key(Action::NewGame, say!(language, keys::new_game)),
        model.key(Action::Review, say!(language, keys::review)),
    ];
    let usual = [
        model.key(Action::Undo, say!(language, keys::undo)),
        model.key(Action::Menu, say!(language, keys::menu)),
        model.key(Action::Quit, say!(language, keys::quit)),
    ];
    onward.into_iter().chain(share).chain(usual).collect()
}

impl Screen for Finish {
    fn view(&self, model: &Model) -> View {
        let game = &model.game;
        let mut scene = Scene::of_grid(game.rules(), *game.grid(), game.sheet().givens());
        scene.fill(game.last_replaced(), Ink::Fin);
        for (behind, ink) in WAVE.into_iter().enumerate() {
            let diagonal = self.wave.and_then(|front| front.checked_sub(behind));
            scene.fill(
                model
                    .game
                    .rules()
                    .cells()
                    .iter()
                    .filter(|cell| Some(cell.y() + cell.x()) == diagonal),
                ink,
            );
        }
        let keys = keys(model);
        let footer = keys.iter().take(3).map(|key| Row::Key(key.clone(), 3)).chain([Row::Blank]);
        let body =
            Body::of([summary(game, model), self.standing(model)].concat()).with_footer(footer);
        model.game_view(scene, body, keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Undo | Action::Redo | Action::Restart => Next::Pass(action),
            Action::Confirm => page(Action::NewGame, model),
            Action::Cancel => Next::Stay,
            _ => page(action, model),
        }
    }

    fn poll(&mut self, _: &mut Model) -> Next {
        self.stats = self.pending.take().or(self.stats.take());
        Next::Stay
    }

    fn pace(&self) -> Option<Duration> {
        self.wave.map(|_| Duration::from_millis(55))
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        self.wave = self.wave.map(|front| front + 1).filter(|&front| front < WAVE_FRAMES);
        Next::Stay
    }
}
