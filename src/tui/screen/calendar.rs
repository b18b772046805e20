//! The daily puzzles, a month at a time.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Next, Screen, onward};
use crate::game::Edition;
use crate::habit::{Dailies, Onward, Streak, daily};
use crate::text::{Clock, pad, say};
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, Span, Target, View};

/// The width of a day that has a pip under it for each of its puzzles.
const ROOMY: usize = Edition::ALL.len() + 2;
/// The lines of the screen that six weeks with pips need.
const TALL: u16 = 24;
/// Clickable places from here on are editions, and those below are days.
const FIRST_EDITION: usize = 32;

pub(super) struct Calendar {
    today: Date,
    day: Date,
    edition: Edition,
    pending: Pending<Dailies>,
    dailies: Dailies,
}

impl Calendar {
    pub(super) fn new(model: &mut Model) -> Self {
        let today = (model.setup.around.today)();
        let pending = model.consult(|library| Dailies::of(&library.records()));
        Self {
            today,
            day: today,
            edition: Edition::Challenge,
            pending,
            dailies: Dailies::default(),
        }
    }

    /// A day's number and mark over its pips, each `width` wide.
    fn day(&self, day: Date, width: usize) -> [Vec<Span>; 2] {
        let has_win = self.dailies.won(day).next().is_some();
        let (mark, ink) = match (self.dailies.is_kept(day), has_win) {
            (true, _) => ('★', Ink::Good),
            (false, true) => ('✓', Ink::Good),
            _ if day > self.today => (' ', Ink::Faint),
            _ if day == self.today => (' ', Ink::Accent),
            _ => (' ', Ink::Text),
        };
        let pip = |edition| match self.dailies.win(day, edition) {
            Some(_) => ("•".to_owned(), Ink::Good),
            None => (if has_win { "·" } else { " " }.to_owned(), Ink::Faint),
        };
        let spare = width.saturating_sub(Edition::ALL.len());
        let [left, right] = [spare / 2, spare - spare / 2].map(|n| (" ".repeat(n), Ink::Text));
        let pips = [left].into_iter().chain(Edition::ALL.map(pip)).chain([right]).collect();
        let number = format!("{:^width$}", format!("{:>2}{mark}", day.day()));
        let span = |(text, ink)| Span::new(text, ink).clicking(Target::Item(day.day() as usize));
        [vec![(number, if day == self.day { Ink::Chosen } else { ink })], pips]
            .map(|parts| parts.into_iter().map(span).collect())
    }

    fn month(&self, width: usize, with_pips: bool, model: &Model) -> Vec<Row> {
        let (language, first) = (model.language, self.day.first_of_month());
        let (months, weekdays) =
            (say!(language, calendar::months), say!(language, calendar::weekdays));
        let month = months.split(' ').nth(first.month() as usize - 1).unwrap_or_default();
        let arrow = |symbol, action| Span::new(symbol, Ink::Faint).clicking(Target::Action(action));
        let title = say!(language, calendar::month, month, year = first.year());
        let heading = vec![
            Span::new(pad(&title, 7 * width - 5), Ink::Title),
            arrow(" ‹", Action::PageUp),
            arrow(" › ", Action::PageDown),
        ];
        let indent = " ".repeat((width - 3) / 2);
        let name = |name| Span::new(pad(&format!("{indent}{name}"), width), Ink::Faint);

        let blank = [(); 2].map(|()| vec![Span::new(" ".repeat(width), Ink::Text)]);
        let mut days = vec![blank.clone(); first.weekday().to_monday_zero_offset() as usize];
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        days.extend(dates.map(|day| self.day(day, width)));
        days.resize(6 * 7, blank);
        let weeks = days.chunks(7).flat_map(|week| {
            let line = |n: usize| Row::Spans(week.iter().flat_map(|day| day[n].clone()).collect());
            (0..=usize::from(with_pips)).map(line)
        });
        let head = [Row::Spans(heading), Row::Spans(weekdays.split(' ').map(name).collect())];
        head.into_iter().chain(weeks).collect()
    }

    /// The chosen day's puzzles or, with no room for all, the chosen one.
    fn editions(&self, all: bool, model: &Model) -> Row {
        let tab = |edition: Edition| {
            let (mark, ink) = match self.dailies.win(self.day, edition) {
                Some(_) => (" ✓", Ink::Good),
                None => ("", Ink::Text),
            };
            let ink = if edition == self.edition { Ink::Chosen } else { ink };
            let span = Span::new(format!(" {}{mark} ", edition.name(model.language)), ink);
            span.clicking(Target::Item(FIRST_EDITION + edition as usize))
        };
        let others = Span::new(" ›", Ink::Faint).clicking(Target::Action(Action::NextEmpty));
        Row::Flow(if all {
            Edition::ALL.map(tab).to_vec()
        } else {
            vec![tab(self.edition), others]
        })
    }

    fn about(&self, model: &Model) -> Row {
        let (language, rating) = (model.language, daily::rating(self.day, self.edition));
        let won = self.dailies.win(self.day, self.edition);
        let won = won.map(|finish| say!(language, calendar::won, time = Clock(finish.time)));
        Row::Spans(vec![
            Span::new(
                format!("{}  {} {rating}  ", self.day, rating.level().name(language)),
                Ink::Title,
            ),
            Span::new(won.unwrap_or_default(), Ink::Good),
        ])
    }

    fn turn(&mut self, by: usize) -> Next {
        self.edition = Edition::ALL[(self.edition as usize + by) % Edition::ALL.len()];
        Next::Stay
    }
}

impl Screen for Calendar {
    fn view(&self, model: &Model) -> View {
        let (language, (columns, lines)) = (model.language, model.room(66));
        let width = (columns / 7).clamp(3, ROOMY);
        let mut rows = self.month(width, width == ROOMY && model.screen.1 >= TALL, model);
        let Streak { current, longest } = self.dailies.streak(self.today);
        // The editions may take several lines, and come before the remarks.
        let tabs = 66_usize.div_ceil(columns.max(1));
        let spare = lines.saturating_sub(rows.len() + 1);
        rows.extend([self.editions(spare >= tabs, model), self.about(model)]);
        let remarks = [
            Span::new(say!(language, stats::streak, current, longest), Ink::Text),
            Span::new(say!(language, calendar::legend), Ink::Faint),
        ];
        rows.extend(
            remarks.into_iter().take(spare.saturating_sub(tabs)).map(|it| Row::Spans(vec![it])),
        );
        let keys = vec![
            model.key(Action::Confirm, say!(language, keys::play)),
            model.key(Action::NextEmpty, say!(language, calendar::edition)),
            model.back_key(),
            model.keys(Action::Left, Action::Right, say!(language, keys::day)),
            KeyHint {
                action: Some(Action::PageUp),
                ..model.keys(Action::PageUp, Action::PageDown, say!(language, keys::month))
            },
        ];
        View::page(Action::Daily.describe(language), 66, Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let by = match (action, action.direction()) {
            (Action::Confirm, _) => {
                return onward::go(Onward::Daily(self.day, self.edition), model);
            }
            (Action::Digit(digit), _) if let Some(&edition) = Edition::ALL.get(digit.index()) => {
                return onward::go(Onward::Daily(self.day, edition), model);
            }
            (Action::NextEmpty | Action::NextMode, _) => return self.turn(1),
            (Action::PreviousEmpty, _) => return self.turn(Edition::ALL.len() - 1),
            (Action::PageUp, _) => (-1).month(),
            (Action::PageDown, _) => 1.month(),
            (_, Some((weeks, days))) => (7 * weeks as i64 + days as i64).days(),
            _ => return Next::Ignored,
        };
        self.day = self.day.saturating_add(by).min(self.today);
        Next::Stay
    }

    /// A click chooses, and a click on what is chosen plays.
    fn choose(&mut self, place: usize, model: &mut Model) -> Next {
        let before = (self.day, self.edition);
        match place.checked_sub(FIRST_EDITION) {
            Some(edition) => self.edition = Edition::ALL[edition],
            None => {
                self.day =
                    self.day.with().day(place as i8).build().unwrap_or(self.day).min(self.today)
            }
        }
        if before == (self.day, self.edition) {
            self.act(Action::Confirm, model)
        } else {
            Next::Stay
        }
    }

    fn poll(&mut self, _: &mut Model) -> Next {
        if let Some(dailies) = self.pending.take() {
            (self.edition, self.dailies) = (dailies.usual.unwrap_or(self.edition), dailies);
        }
        Next::Stay
    }
}
