//! The player's record by kind and level, with a chart of the chosen level's times.

use std::time::Duration;

use super::{List, Next, Screen};
use crate::course::Progress;
use crate::habit::{Stats, Times};
use crate::text::{Clock, say, wrap};
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, Span, Target, View, chart};

const WIDTH: u16 = 80;
/// What a list takes of a line for its marker and its margin.
const MARGIN: usize = 3;
/// With fewer weeks than this, each win has a column of its own.
const FEWEST_WEEKS: usize = 3;
const TALLEST_CHART: usize = 8;

pub(super) struct Statistics {
    pending: Pending<Stats>,
    stats: Option<Stats>,
    pending_course: Pending<Progress>,
    course: Progress,
    /// The place of the kind that is shown.
    kind: usize,
    list: List,
    /// Whether the chart is of aided wins, once the player has chosen.
    aided: Option<bool>,
}

impl Statistics {
    pub(super) fn new(model: &mut Model) -> Self {
        let today = model.setup.around.today;
        let pending = model.consult(move |library| Stats::of(&library.records(), today()));
        let (pending_course, course) =
            (model.consult(|library| library.course()), Progress::default());
        Self {
            pending,
            stats: None,
            pending_course,
            course,
            kind: 0,
            list: List::default(),
            aided: None,
        }
    }

    fn show_kind(&mut self, kind: usize, level: usize) {
        let Some(Stats { kinds, .. }) = &self.stats else { return };
        self.kind = kind % kinds.len();
        self.list = List::new(kinds[self.kind].levels.len()).starting_at(level);
    }

    /// The wins to chart, and whether they are the aided ones: at first, whichever are more.
    fn charted(&self) -> Option<(&Times, bool)> {
        let level = &self.stats.as_ref()?.kinds[self.kind].levels[self.list.at()];
        let aided = self.aided.unwrap_or(level.aided.count() > level.unaided.count());
        Some((if aided { &level.aided } else { &level.unaided }, aided))
    }

    fn rows(&self, stats: &Stats, model: &Model) -> Vec<Row> {
        let (language, (width, lines)) = (model.language, model.room(WIDTH));
        let table = stats.kinds[self.kind].table(width.saturating_sub(MARGIN), language);
        let mut rows = Vec::new();
        if stats.kinds.len() > 1 {
            let arrow =
                |symbol, action| Span::new(symbol, Ink::Faint).clicking(Target::Action(action));
            let name = Span::new(stats.kinds[self.kind].kind.name(language), Ink::Title);
            rows.push(Row::Spans(vec![
                arrow("‹ ", Action::Left),
                name,
                arrow(" ›", Action::Right),
            ]));
        }
        rows.push(Row::Spans(vec![Span::new(format!("  {}", table[0]), Ink::Faint)]));
        rows.extend(self.list.rows(|n| (table[n + 1].clone(), String::new())));

        let habits = language.paragraph([stats.habits(language), self.course.headline(language)]);
        // The chart has a blank line and a caption over it, and an axis under it.
        let room = lines.saturating_sub(rows.len() + wrap(&habits, width).len() + 3);
        if let Some((times, aided)) = self.charted().filter(|_| room >= 2) {
            let height = if room > 5 { (room - 1).min(TALLEST_CHART) } else { room };
            rows.push(Row::Blank);
            rows.extend(times_chart(times, aided, (width, height), model));
            rows.extend((room > height).then_some(Row::Blank));
        }
        rows.push(Row::text(habits));
        rows
    }
}

/// A caption, columns and an axis. The shortest column is the good one.
fn times_chart(
    times: &Times,
    aided: bool,
    (width, height): (usize, usize),
    model: &Model,
) -> Vec<Row> {
    let language = model.language;
    let wins = if aided { say!(language, stats::aided) } else { say!(language, stats::unaided) };
    let weeks = times.weeks(width / 2);
    let by_week = weeks.len() >= FEWEST_WEEKS;
    let columns = if by_week { weeks } else { times.latest(width / 2) };
    let known = columns.iter().filter_map(|&(_, time)| time);
    let (shortest, longest) = (known.clone().min(), known.max().map(Clock));
    let caption = match longest {
        None => say!(language, stats::no_wins, wins),
        Some(longest) if by_week => say!(language, stats::by_week, wins, longest),
        Some(longest) => say!(language, stats::by_win, wins, longest),
    };
    let bar = |&(_, time): &(_, Option<Duration>)| match time {
        None => (Duration::ZERO, Ink::Faint),
        Some(time) => (time, if Some(time) == shortest { Ink::Good } else { Ink::Entry }),
    };
    let bars: Vec<_> = columns.iter().map(bar).collect();
    let axis = match columns[..] {
        [(first, _), .., (last, _)] if first != last => {
            let span = chart::width(bars.len(), width).max(23) - 10;
            format!("{:span$}{last}", first.to_string())
        }
        [(only, _), ..] => only.to_string(),
        [] => String::new(),
    };
    let faint = |text| vec![Row::Spans(vec![Span::new(text, Ink::Faint)])];
    [faint(caption), chart::columns(&bars, width, height), faint(axis)].concat()
}

impl Screen for Statistics {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let rows = self.stats.as_ref().map(|stats| self.rows(stats, model));
        let has_kinds = self.stats.as_ref().is_some_and(|stats| stats.kinds.len() > 1);
        let other = match self.charted() {
            Some((_, true)) => say!(language, result::unaided),
            _ => say!(language, result::aided),
        };
        let keys = [
            Some(model.keys(Action::Up, Action::Down, say!(language, keys::level))),
            has_kinds.then(|| model.keys(Action::Left, Action::Right, say!(language, stats::kind))),
            Some(model.key(Action::NextEmpty, other)),
            Some(model.back_key()),
        ];
        let (body, keys) =
            (Body::of(rows.unwrap_or_default()), keys.into_iter().flatten().collect());
        View::page(Action::Stats.describe(language), WIDTH, body, keys)
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Next {
        let kinds = self.stats.as_ref().map_or(1, |stats| stats.kinds.len());
        match action {
            Action::Left => self.show_kind(self.kind + kinds - 1, self.list.at()),
            Action::Right => self.show_kind(self.kind + 1, self.list.at()),
            Action::NextEmpty => self.aided = self.charted().map(|(_, aided)| !aided),
            _ => return self.list.steer(action),
        }
        Next::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(course) = self.pending_course.take() {
            self.course = course;
        }
        if let Some(stats) = self.pending.take() {
            let level = model.game.rating().map_or(model.level, |rating| rating.level());
            let kind = stats.kinds.iter().position(|of_kind| of_kind.kind == model.game.kind());
            self.stats = Some(stats);
            self.show_kind(kind.unwrap_or(0), level as usize);
        }
        Next::Stay
    }
}
