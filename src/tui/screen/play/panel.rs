//! How the board in play looks: its highlights, its panel and its keys.

use super::{Filter, Mode, Play, Prompt};
use crate::board::{Candidate, Digit, DigitSet, Notes, Size};
use crate::game::NoteKind;
use crate::scene::Scene;
use crate::store::Switch;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, Span, Target};

impl Play {
    /// The digit that stands out: the one chosen, else the cursor's.
    pub(super) fn lit(&self, model: &Model) -> Option<Digit> {
        let chosen = self.chosen.filter(|_| self.digit_first || self.filter == Some(Filter::Digit));
        chosen.or(model
            .game
            .grid()
            .get(model.cursor)
            .filter(|_| model.is_on(Switch::HighlightDigit)))
    }

    pub(super) fn scene(&self, model: &Model) -> Scene {
        let (game, cursor) = (&model.game, model.cursor);
        let mut scene = Scene::of_game(game);
        scene.lit = self.lit(model);
        scene.flagged = game.flagged(model.settings().check);
        if model.is_on(Switch::HighlightHouses) && self.selection.is_empty() {
            scene.peers = game.rules().peers(cursor).with(cursor);
        }
        if model.is_on(Switch::ImpossibleNotes) {
            scene.impossible = game.impossible_notes();
        }
        scene.fill(self.glowing, Ink::Complete);
        self.apply_filter(model, &mut scene);
        self.tutor.mark(&mut scene);
        scene.colour(game.sheet());
        if let Some(notice) = &model.notice {
            scene.mark(&notice.marks);
        }
        scene.fill(self.selection, Ink::Selection);
        scene.place_cursor(
            cursor,
            if self.mode == Mode::Digits { Ink::Cursor } else { Ink::NoteCursor },
        );
        scene
    }

    /// A cell's candidates are its notes or, where it has none, what the rules leave open.
    fn apply_filter(&self, model: &Model, scene: &mut Scene) {
        let Some(filter) = self.filter else { return };
        let (noted, open) = (scene.notes, model.game.sheet().automatic_notes());
        let candidates = Notes::from_fn(model.game.size(), |cell| {
            if noted[cell].is_empty() { open[cell] } else { noted[cell] }
        });
        for cell in model.game.rules().cells().iter() {
            let lit = match filter {
                Filter::Digit => candidates[cell] & self.chosen.into_iter().collect(),
                Filter::Pairs if candidates[cell].len() == 2 => candidates[cell],
                Filter::Pairs => DigitSet::EMPTY,
            };
            if !lit.is_empty() {
                scene.fill([cell], Ink::Filtered);
                scene.notes[cell] |= lit;
            }
        }
    }

    pub(super) fn panel(&self, model: &Model) -> Body {
        let tab = |&mode: &Mode| {
            let (name, target) = (mode.name(model.language), Target::Action(mode.action()));
            Span::new(format!(" {name} "), if mode == self.mode { Ink::Chosen } else { Ink::Faint })
                .clicking(target)
        };
        let groups = [
            self.tutor.rows(model),
            vec![Row::Flow(self.modes.iter().map(tab).collect())],
            self.cell_rows(model),
            self.clue_rows(model),
            self.news(model),
            self.tools(model),
            self.brief(model),
        ];
        let groups: Vec<_> = groups.into_iter().filter(|group| !group.is_empty()).collect();
        Body::of(groups.join(&Row::Blank))
            .with_footer(self.keypad(model))
            .or_footer(self.small_keypad(model))
    }

    /// Both kinds of note in the cursor's cell, which the smallest boards have no room for.
    fn cell_rows(&self, model: &Model) -> Vec<Row> {
        let (game, cell, language) = (&model.game, model.cursor, model.language);
        let place = match self.cells(model).len() {
            1 => Span::new(cell.to_string(), Ink::Title),
            count => Span::new(say!(language, play::selected, count), Ink::Title),
        };
        let gap = if game.size() > Size::NINE { " " } else { "" };
        let listed = |mode: Mode, digits: DigitSet, ink| {
            let label = Span::new(format!("{} ", mode.name(language)), Ink::Faint);
            let digits = digits.iter().map(|digit| {
                let colour = game.sheet().candidate_colour(Candidate::new(cell, digit));
                let letter = colour.map(|colour| colour.letter().to_string()).unwrap_or_default();
                Span::new(format!("{digit}{letter}{gap}"), ink)
            });
            let spans: Vec<_> = digits.collect();
            if spans.is_empty() { Row::Blank } else { Row::Flow([vec![label], spans].concat()) }
        };
        let corner = game.sheet().notes(NoteKind::Corner)[cell];
        let typed = Span::new(if model.held_one.is_some() { "  1_" } else { "" }, Ink::Accent);
        let mut rows = vec![
            Row::Spans(vec![place, typed]),
            listed(Mode::Notes, game.notes()[cell], Ink::Text),
        ];
        rows.extend(
            self.modes.contains(&Mode::Corner).then(|| listed(Mode::Corner, corner, Ink::Corner)),
        );
        rows
    }

    /// The most pressing thing to say about the board.
    fn news(&self, model: &Model) -> Vec<Row> {
        let (game, cell, language) = (&model.game, model.cursor, model.language);
        let (check, key) = (model.settings().check, model.keymap.label(Action::Hint));
        let flagged = game.grid().get(cell).filter(|_| game.flagged(check).contains(cell));
        let prompt = self.prompt.map(|prompt| match prompt {
            Prompt::Box => say!(language, play::which_box),
            Prompt::Filter => say!(language, play::which_filter),
            Prompt::WhyNot => say!(language, play::which_why_not, cell),
        });
        let mut rows: Vec<_> =
            prompt.map(|text| Row::Text(text, Ink::Accent)).into_iter().collect();
        let notice = model.notice.as_ref().filter(|notice| !notice.text.is_empty());
        rows.extend(notice.map(|notice| Row::Text(notice.text.clone(), notice.ink)));
        if rows.is_empty() {
            rows.extend(flagged.map(|digit| {
                Row::Text(game.describe_flag(Candidate::new(cell, digit), language), Ink::Bad)
            }));
        }
        if game.grid().is_full() && game.outcome().is_none() {
            rows.push(Row::Text(say!(language, play::full_but_wrong, key), Ink::Bad));
        } else if rows.is_empty() && !self.tutor.is_watching() {
            rows.extend(self.welcome(model));
        }
        rows
    }

    /// The tools that are out, each of which a click puts away.
    fn tools(&self, model: &Model) -> Vec<Row> {
        let language = model.language;
        let filter = self.filter.map(|filter| match (filter, self.chosen) {
            (Filter::Digit, Some(digit)) => (Action::Filter, say!(language, play::filter, digit)),
            _ => (Action::FilterPairs, say!(language, play::filter_pairs)),
        });
        let digit_first =
            self.digit_first.then(|| (Action::DigitFirst, say!(language, play::digit_first)));
        let checkpoints = Some(model.game.sheet().checkpoints()).filter(|&number| number > 0);
        let checkpoint =
            checkpoints.map(|number| (Action::Return, say!(language, play::to_checkpoint, number)));
        let tools = [filter, digit_first, checkpoint].into_iter().flatten();
        tools.map(|(action, label)| Row::Key(model.key(action, label), 3)).collect()
    }

    pub(super) fn keys(&self, model: &Model) -> Vec<KeyHint> {
        let language = model.language;
        let range = model.keymap.range(Action::Digit, model.game.size());
        let digits = |label| KeyHint { key: range.clone(), label, action: None };
        if self.prompt.is_some() {
            return vec![
                digits(say!(language, keys::choose)),
                model.key(Action::Cancel, say!(language, keys::cancel)),
            ];
        }
        let verb = self.mode.verb(language);
        let mut keys = match self.digit_first {
            true => vec![digits(say!(language, keys::choose)), model.key(Action::Confirm, verb)],
            false => vec![digits(verb)],
        };
        keys.extend([
            model.key(Action::NextMode, self.next_mode().name(language).to_lowercase()),
            model.key(Action::Hint, say!(language, keys::hint)),
            model.key(Action::Solve, say!(language, keys::solve)),
            model.key(Action::Undo, say!(language, keys::undo)),
            model.key(Action::Menu, say!(language, keys::menu)),
            model.key(Action::Help, say!(language, keys::help)),
            model.key(Action::Quit, say!(language, keys::quit)),
        ]);
        if model.game.brief().is_some() {
            keys.insert(keys.len() - 5, model.key(Action::Rules, say!(language, brief::key)));
        }
        keys
    }
}
