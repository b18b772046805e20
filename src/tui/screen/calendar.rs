//! The daily puzzles, a month at a time.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Next, Screen};
use crate::habit::Record;
use crate::habit::daily::{self, Streak};
use crate::store::Choice;
use crate::text::{Clock, pad, say};
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, Span, Target, View};

pub(super) struct Calendar {
    today: Date,
    chosen: Date,
    pending: Pending<Vec<Record>>,
    /// The dailies that were won.
    wins: Vec<Record>,
}

impl Calendar {
    pub(super) fn new(model: &mut Model) -> Self {
        let today = (model.setup.around.today)();
        Self {
            today,
            chosen: today,
            pending: model.consult(|library| library.records()),
            wins: Vec::new(),
        }
    }

    fn win(&self, day: Date) -> Option<&Record> {
        self.wins.iter().find(|record| record.daily_won() == Some(day))
    }

    fn day(&self, day: Date) -> Span {
        let mark = self.win(day).map_or(' ', |record| if record.date == day { '★' } else { '✓' });
        let ink = match day {
            _ if day == self.chosen => Ink::Chosen,
            _ if day > self.today => Ink::Faint,
            _ if mark != ' ' => Ink::Good,
            _ if day == self.today => Ink::Accent,
            _ => Ink::Text,
        };
        Span::new(format!(" {:>2}{mark} ", day.day()), ink)
            .clicking(Target::Item(day.day() as usize))
    }

    fn month(&self, model: &Model) -> Vec<Row> {
        let (language, first) = (model.language, self.chosen.first_of_month());
        let (months, weekdays) =
            (say!(language, calendar::months), say!(language, calendar::weekdays));
        let month = months.split(' ').nth(first.month() as usize - 1).unwrap_or_default();
        let arrow = |symbol, action| Span::new(symbol, Ink::Faint).clicking(Target::Action(action));
        let title = Span::new(
            pad(&say!(language, calendar::month, month, year = first.year()), 29),
            Ink::Title,
        );
        let heading = vec![
            Span::new(" ", Ink::Text),
            title,
            arrow(" ‹", Action::PageUp),
            arrow(" › ", Action::PageDown),
        ];
        let names =
            weekdays.split(' ').map(|name| Span::new(format!(" {}", pad(name, 4)), Ink::Faint));

        let mut days =
            vec![Span::new("     ", Ink::Text); first.weekday().to_monday_zero_offset() as usize];
        days.extend(
            first.series(1.day()).take(first.days_in_month() as usize).map(|day| self.day(day)),
        );
        let weeks = days
            .chunks(7)
            .map(|week| Row::Spans(week.to_vec()))
            .chain(std::iter::repeat(Row::Blank))
            .take(6);
        [Row::Spans(heading), Row::Blank, Row::Spans(names.collect())]
            .into_iter()
            .chain(weeks)
            .collect()
    }
}

impl Screen for Calendar {
    fn view(&self, model: &Model) -> View {
        let (language, rating) = (model.language, daily::rating(self.chosen));
        let Streak { current, longest } = Streak::of(&self.wins, self.today);
        let state = self
            .win(self.chosen)
            .map(|record| say!(language, calendar::won, time = Clock(record.finish.time)));
        let footer = [
            Row::title(format!("{}  {} {rating}", self.chosen, rating.level().name(language))),
            Row::Lines(state.unwrap_or_default(), 2),
            Row::text(say!(language, stats::streak, current, longest)),
            Row::faint(say!(language, calendar::legend)),
        ];
        let keys = vec![
            model.keys(Action::Left, Action::Right, say!(language, keys::day)),
            model.key(Action::PageUp, say!(language, keys::month)),
            model.key(Action::Confirm, say!(language, keys::play)),
            model.back_key(),
        ];
        View::page(
            Action::Daily.describe(language),
            42,
            Body::of(self.month(model).into_iter().chain(footer)),
            keys,
        )
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let by = match (action, action.direction()) {
            (Action::Confirm, _) => {
                model.open(Choice::Puzzle(Box::new(daily::opening(self.chosen))));
                return Next::Stay;
            }
            (Action::PageUp, _) => (-1).month(),
            (Action::PageDown, _) => 1.month(),
            (_, Some((weeks, days))) => (7 * weeks as i64 + days as i64).days(),
            _ => return Next::Ignored,
        };
        self.chosen = self.chosen.saturating_add(by).min(self.today);
        Next::Stay
    }

    fn choose(&mut self, day: usize, model: &mut Model) -> Next {
        let day = self.chosen.with().day(day as i8).build().unwrap_or(self.chosen).min(self.today);
        if std::mem::replace(&mut self.chosen, day) == day {
            self.act(Action::Confirm, model)
        } else {
            Next::Stay
        }
    }

    fn poll(&mut self, _: &mut Model) -> Next {
        self.wins.extend(
            self.pending.take().into_iter().flatten().filter(|record| record.daily_won().is_some()),
        );
        Next::Stay
    }
}
