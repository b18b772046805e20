//! A hint beside the board: a mistake to put right, or a step told in four presses.

use std::time::Duration;

use super::course::Example;
use super::walk::Walk;
use super::{Gesture, Next, Screen, Spinner};
use crate::board::{Candidate, Cell};
use crate::coach::{Found, Question, Slip, Stage, WhyNot};
use crate::course::Lesson;
use crate::logic::{Marks, Role, Slide};
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, View};

pub(super) struct Hint {
    content: Content,
    /// In place of "Hint 1 of 4", for a step that was asked for in another way.
    heading: Option<String>,
    /// The cursor would pass for part of the pattern, so it shows only once it is moved.
    cursor_shows: bool,
}

enum Content {
    Searching(Waiting),
    Slip(Slip),
    /// An answer with nothing to apply.
    Remark(Slide),
    Step(Box<Walk>),
}

/// A search, and the keys that were pressed while it went on.
struct Waiting {
    pending: Pending<Option<Found>>,
    spinner: Spinner,
    stage: Stage,
    apply: bool,
}

impl Content {
    fn searching(pending: Pending<Option<Found>>, stage: Stage) -> Self {
        Self::Searching(Waiting { pending, spinner: Spinner::default(), stage, apply: false })
    }
}

impl Hint {
    fn of(content: Content, heading: Option<String>) -> Self {
        Self { content, heading, cursor_shows: false }
    }

    pub(super) fn next(model: &mut Model) -> Self {
        let content = match Question::ask(&mut model.game) {
            Ok(question) => {
                let question = question.near(model.cursor).after(model.last_hint.as_ref());
                let pending = model.work(Haste::Awaited, move |cancel| question.answer(cancel));
                Content::searching(pending, Stage::Where)
            }
            Err(slip) => Content::Slip(slip),
        };
        Self::of(content, None)
    }

    pub(super) fn slip(slip: Slip) -> Self {
        Self::of(Content::Slip(slip), None)
    }

    pub(super) fn dead_end(model: &mut Model) -> Self {
        let heading = Some(say!(model.language, slip::dead_end));
        Self::of(
            Slip::of(&model.game).map_or(Content::Remark(Slide::default()), Content::Slip),
            heading,
        )
    }

    pub(super) fn why_not(asked: Candidate, model: &mut Model) -> Self {
        let heading = say!(model.language, teach::why_not, cell = asked.cell, digit = asked.digit);
        let content = match WhyNot::ask(&mut model.game, asked, model.language) {
            WhyNot::Plain(slide) => Content::Remark(slide),
            WhyNot::NeedsProof(position) => {
                let pending = model
                    .work(Haste::Awaited, move |cancel| Found::against(asked, *position, cancel));
                Content::searching(pending, Stage::Pattern)
            }
        };
        Self::of(content, Some(heading))
    }

    /// A step that the player picked from the list.
    pub(super) fn chosen(found: Found, model: &mut Model) -> Self {
        Self::of(Content::Step(Box::new(Walk::new(found, Stage::Pattern, model))), None)
    }

    fn apply(&mut self, model: &mut Model) -> Next {
        match &mut self.content {
            Content::Searching(search) => {
                search.apply = true;
                return Next::Stay;
            }
            Content::Slip(slip) => slip.undo(&mut model.game),
            Content::Remark(_) => {}
            Content::Step(walk) => {
                let (step, aids) = (&walk.found.step, model.settings().aids());
                model.game.take(step, aids);
                let touched = step.placements().iter().chain(step.eliminations()).map(|at| at.cell);
                let text =
                    say!(model.language, teach::applied, technique = step.title(model.language));
                model.show(text, Ink::Faint, Marks::default().cells(touched, Role::Area));
            }
        }
        Next::Board
    }

    fn keys(&self, model: &Model) -> Vec<KeyHint> {
        let language = model.language;
        let close = model.key(Action::Cancel, say!(language, keys::close));
        let confirm = |label| model.key(Action::Confirm, label);
        match &self.content {
            Content::Searching(_) => vec![model.key(Action::Cancel, say!(language, keys::cancel))],
            Content::Remark(_) => vec![close],
            Content::Slip(Slip::Entries { rewind: Some(_), .. }) => {
                vec![
                    confirm(say!(language, keys::rewind)),
                    model.key(Action::Clear, say!(language, keys::only_erase)),
                    close,
                ]
            }
            Content::Slip(Slip::Entries { .. }) => {
                vec![confirm(say!(language, keys::erase)), close]
            }
            Content::Slip(Slip::Struck(_)) => vec![confirm(say!(language, keys::restore)), close],
            Content::Step(walk) => {
                let more = match walk.stage {
                    Stage::Where => Some(say!(language, keys::technique)),
                    Stage::Technique => Some(say!(language, keys::reason)),
                    Stage::Pattern => Some(say!(language, keys::result)),
                    Stage::Result => None,
                };
                let more = more.map(|label| model.key(Action::Hint, label));
                let lesson = (walk.stage > Stage::Where)
                    .then(|| model.key(Action::Lesson, say!(language, keys::lesson)));
                let all = model.key(Action::AllSteps, say!(language, keys::all_steps));
                let keys = [
                    walk.links_key(model),
                    more,
                    Some(confirm(say!(language, keys::apply))),
                    Some(close),
                    lesson,
                    Some(all),
                ];
                keys.into_iter().flatten().collect()
            }
        }
    }
}

impl Screen for Hint {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut scene = Scene::of_game(&model.game);
        let (heading, rows) = match &self.content {
            Content::Searching(search) => {
                (search.stage.heading(language), vec![Row::Blank, search.spinner.row(model)])
            }
            // The name of the search that answered a plain question would only alarm.
            Content::Step(walk) if self.heading.is_some() => {
                (String::new(), walk.show(&mut scene, model).split_off(1))
            }
            Content::Step(walk) => (walk.stage.heading(language), walk.show(&mut scene, model)),
            Content::Slip(slip) => {
                let slide = slip.slide(language);
                scene.mark(&slide.marks);
                (
                    say!(language, teach::hint),
                    vec![
                        Row::Text(slip.title(language), Ink::Bad),
                        Row::Blank,
                        Row::text(slide.text),
                    ],
                )
            }
            Content::Remark(slide) => {
                scene.mark(&slide.marks);
                (String::new(), vec![Row::Blank, Row::text(&slide.text)])
            }
        };
        if self.cursor_shows {
            scene.place_cursor(model.cursor, Ink::Cursor);
        }
        let keys = self.keys(model);
        let heading = Row::faint(self.heading.clone().unwrap_or(heading));
        let column = keys.iter().map(|key| key.key.chars().count() + 2).max().unwrap_or(0);
        let footer = keys.iter().take(3).map(|key| Row::Key(key.clone(), column));
        let body = Body::of([heading].into_iter().chain(rows))
            .with_footer([Row::Blank].into_iter().chain(footer).chain([Row::Blank]));
        model.game_view(scene, body, keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match (action, &mut self.content) {
            (Action::Confirm, _) => return self.apply(model),
            (Action::Hint, Content::Searching(search)) => {
                search.stage = search.stage.next().unwrap_or(search.stage)
            }
            (Action::Hint, Content::Step(walk)) => walk.advance(model),
            (Action::Hint, _) => {}
            (Action::Clear, Content::Slip(slip @ Slip::Entries { .. })) => {
                slip.mend(&mut model.game);
                return Next::Board;
            }
            (Action::Left | Action::Right | Action::First | Action::Last, Content::Step(walk))
                if walk.has_links() =>
            {
                return walk.steer(action, model);
            }
            (Action::Lesson, Content::Step(walk)) => {
                return Next::open(Example::of(Lesson::of_step(&walk.found.step), model));
            }
            (Action::Cancel | Action::Help | Action::PageUp | Action::PageDown, _) => {
                return Next::Ignored;
            }
            (Action::Up | Action::Down | Action::Left | Action::Right, _) => {
                let (down, across) = action.direction().unwrap_or_default();
                return self.point(
                    model.game.size().wrapped(model.cursor, down, across),
                    Gesture::Click,
                    model,
                );
            }
            _ => return Next::Pass(action),
        }
        Next::Stay
    }

    fn point(&mut self, cell: Cell, _: Gesture, model: &mut Model) -> Next {
        (model.cursor, self.cursor_shows) = (cell, true);
        Next::Stay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        let Content::Searching(search) = &self.content else { return Next::Stay };
        let Some(found) = search.pending.take() else { return Next::Stay };
        let (stage, apply) = (search.stage, search.apply);
        self.content = match found {
            Some(found) => {
                if self.heading.is_none() {
                    found.give(&mut model.game);
                    model.last_hint = Some(found.clone());
                }
                Content::Step(Box::new(Walk::new(found, stage, model)))
            }
            None => Content::Remark(Slide {
                text: model.game.lack_of_reason(model.language),
                ..Slide::default()
            }),
        };
        if apply { self.apply(model) } else { Next::Stay }
    }

    fn pace(&self) -> Option<Duration> {
        matches!(self.content, Content::Searching(_)).then_some(Spinner::PACE)
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        if let Content::Searching(search) = &mut self.content {
            search.spinner.turn()
        } else {
            Next::Stay
        }
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
