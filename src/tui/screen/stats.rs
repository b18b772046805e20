//! The player's record by level, with a chart of the chosen level's times.

use super::{List, Next, Screen};
use crate::habit::{LevelStats, Stats};
use crate::text::{Clock, say};
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, Span, View, chart};

/// How many of the latest wins the chart shows, each two columns wide.
const CHARTED: usize = 33;

pub(super) struct Statistics {
    pending: Pending<Stats>,
    stats: Option<Stats>,
    list: List,
}

impl Statistics {
    pub(super) fn new(model: &mut Model) -> Self {
        let today = model.setup.around.today;
        Self {
            pending: model.consult(move |library| Stats::of(&library.records(), today())),
            stats: None,
            list: List::default(),
        }
    }
}

fn times_chart(level: &LevelStats, model: &Model) -> Vec<Row> {
    let latest = &level.times[level.times.len().saturating_sub(CHARTED)..];
    let bars: Vec<_> = latest
        .iter()
        .map(|&time| (time, if Some(time) == level.best() { Ink::Good } else { Ink::Entry }))
        .collect();
    let caption = match latest.iter().max() {
        Some(&longest) => {
            say!(model.language, stats::chart, count = latest.len(), longest = Clock(longest))
        }
        None => say!(model.language, stats::no_wins),
    };
    [vec![Row::faint(caption)], chart::columns(&bars, 2 * CHARTED, 5)].concat()
}

impl Screen for Statistics {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut rows = Vec::new();
        if let Some(stats) = &self.stats {
            let table = stats.table(language);
            rows.push(Row::Spans(vec![Span::new(format!("  {}", table[0]), Ink::Faint)]));
            rows.extend(self.list.rows(|n| (table[n + 1].clone(), String::new())));
            rows.push(Row::Blank);
            rows.extend(times_chart(&stats.levels[self.list.at()], model));
            rows.extend([Row::Blank, Row::text(stats.habits(language))]);
        }
        let keys = vec![
            model.keys(Action::Up, Action::Down, say!(language, keys::level)),
            model.back_key(),
        ];
        View::page(Action::Stats.describe(language), 76, Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Next {
        self.list.steer(action)
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(stats) = self.pending.take() {
            let level = model.game.rating().map_or(model.level, |rating| rating.level());
            self.list = List::new(stats.levels.len()).starting_at(level as usize);
            self.stats = Some(stats);
        }
        Next::Stay
    }
}
