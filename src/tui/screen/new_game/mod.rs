//! Choosing a kind, a size and a level. Each has keys of its own, so any level is one key away.

mod picker;

use picker::Picker;

use super::{List, Next, Screen, deal};
use crate::game::{Kind, Order};
use crate::logic::Level;
use crate::store::Choice;
use crate::text::{Language, say};
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

const WIDTH: u16 = 76;
/// The lines that the page needs to list every kind.
const LINES: usize = 18;
/// The other ways to a game, after the levels.
const OTHERS: [Action; 3] = [Action::Daily, Action::Editor, Action::Games];
/// The place of the picker's first item, which is past those of the list.
const PICKER: usize = Level::ALL.len() + OTHERS.len();

pub(super) struct NewGame {
    picker: Picker,
    /// Those that the chosen kind reaches.
    levels: Vec<Level>,
    /// The level to go back to after passing over a kind that does not reach it.
    wanted: Level,
    list: List,
}

impl NewGame {
    pub(super) fn new(model: &Model) -> Self {
        let picker = Picker::new(&model.kind);
        let mut page =
            Self { picker, levels: Vec::new(), wanted: model.level, list: List::default() };
        page.offer_levels();
        page
    }

    fn offer_levels(&mut self) {
        self.levels = self.picker.kind().dealer().map(|it| it.levels()).unwrap_or_default();
        let place = self.levels.iter().rposition(|&level| level <= self.wanted).unwrap_or(0);
        self.list = List::new(self.levels.len() + OTHERS.len()).starting_at(place);
    }

    fn pick(&mut self, change: impl FnOnce(&mut Picker)) -> Next {
        change(&mut self.picker);
        self.offer_levels();
        Next::Stay
    }

    fn play(&self, level: Level, model: &mut Model) -> Next {
        let (kind, seed) = (self.picker.kind(), model.next_seed());
        if kind != Kind::CLASSIC {
            return Order::new(kind, level, seed).map_or(Next::Stay, |order| deal(order, model));
        }
        (model.kind, model.level) = (kind, level);
        model.open(Choice::Deal(Some(level), Some(seed)));
        Next::Stay
    }

    /// As many lines whatever the kind, so that the page keeps still.
    fn level_rows(&self, kind: &Kind, language: Language) -> Vec<Row> {
        if let Err(undealt) = kind.dealer() {
            return vec![Row::Lines(undealt.describe(language), Level::ALL.len())];
        }
        // Other rules bring techniques of their own.
        let table = if kind.is_plain() { "level-needs" } else { "level-feels" };
        let rows = self.levels.iter().enumerate().map(|(place, level)| {
            let about = language.named(&[table, level.id()]).unwrap_or_default().to_owned();
            let name = format!("{}  {}", *level as usize + 1, level.name(language));
            self.list.row(place, (name, about))
        });
        rows.chain(std::iter::repeat(Row::Blank)).take(Level::ALL.len()).collect()
    }
}

impl Screen for NewGame {
    fn view(&self, model: &Model) -> View {
        let (language, kind) = (model.language, self.picker.kind());
        let others = OTHERS.iter().zip(self.levels.len()..).map(|(action, place)| {
            let name = format!("{:1}  {}", model.keymap.label(*action), action.describe(language));
            self.list.row(place, (name, String::new()))
        });
        let groups = [
            self.picker.rows(PICKER, model.room(WIDTH).1 < LINES, language),
            self.level_rows(&kind, language),
            others.collect(),
        ];
        let mut rows = groups.join(&Row::Blank);
        if model.game.outcome().is_none() && !model.game.is_untouched() {
            let kept = Row::Text(say!(language, games::kept), Ink::Faint);
            rows.push(Row::IfRoom(vec![Row::Blank, kept]));
        }
        let keys = vec![
            model.keys(Action::Left, Action::Right, say!(language, stats::kind)),
            model.key(Action::NextMode, say!(language, order::mix)),
            model.key(Action::NextEmpty, say!(language, order::size)),
            model.keys(Action::Up, Action::Down, say!(language, keys::level)),
            model.key(Action::Confirm, say!(language, keys::play)),
            model.back_key(),
        ];
        let subject = say!(language, order::title, kind = kind.name(language));
        View::page(subject, WIDTH, Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let at = self.list.at();
        match action {
            Action::Confirm => match self.levels.get(at) {
                Some(&level) => self.play(level, model),
                None => Next::Pass(OTHERS[at - self.levels.len()]),
            },
            Action::Digit(digit) => {
                let level = self.levels.iter().find(|&&level| level as usize == digit.index());
                level.map_or(Next::Stay, |&level| self.play(level, model))
            }
            Action::Left => self.pick(|picker| picker.turn_rule(-1)),
            Action::Right => self.pick(|picker| picker.turn_rule(1)),
            Action::PreviousEmpty => self.pick(|picker| picker.turn_size(-1)),
            Action::NextEmpty => self.pick(|picker| picker.turn_size(1)),
            Action::NextMode => self.pick(Picker::toggle_hold),
            Action::Clear => self.pick(|picker| *picker = Picker::new(&Kind::CLASSIC)),
            _ if OTHERS.contains(&action) => Next::Pass(action),
            _ => {
                let next = self.list.steer(action);
                self.wanted = *self.levels.get(self.list.at()).unwrap_or(&self.wanted);
                next
            }
        }
    }

    fn choose(&mut self, place: usize, model: &mut Model) -> Next {
        if let Some(place) = place.checked_sub(PICKER) {
            return self.pick(|picker| picker.click(place));
        }
        self.list.go_to(place);
        self.act(Action::Confirm, model)
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}
