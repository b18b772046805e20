//! What the board in play does while its game is an exercise.

use super::answer::Answer;
use super::example::arrows;
use crate::course::{Drill, Judgement, Progress};
use crate::game::Cause;
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::screen::Next;
use crate::tui::theme::Ink;
use crate::tui::view::Row;

/// It does nothing in any other game, nor once the exercise is answered.
#[derive(Default)]
pub(in crate::tui::screen) struct Tutor {
    pending: Option<Pending<Option<Drill>>>,
    drill: Option<Drill>,
    pending_progress: Option<Pending<Progress>>,
    progress: Progress,
    /// The length of the game's log when it was last judged.
    judged: usize,
}

impl Tutor {
    pub(in crate::tui::screen) fn new(model: &mut Model) -> Self {
        let Some(lesson) = Drill::lesson_of(&model.game) else { return Self::default() };
        let game = model.game.clone();
        let begin = move |progress: &mut Progress| progress.begin(lesson);
        Self {
            pending_progress: Some(model.consult(move |library| library.change_course(begin))),
            pending: Some(model.work(Haste::Needed, move |cancel| Drill::of(&game, cancel))),
            ..Self::default()
        }
    }

    pub(in crate::tui::screen) fn is_watching(&self) -> bool {
        self.drill.is_some() || self.pending.is_some()
    }

    /// Checks the answer, if the board has changed since it was last checked.
    pub(in crate::tui::screen) fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(drill) = Pending::take_from(&mut self.pending).flatten() {
            model.last_hint = drill.hint();
            self.drill = Some(drill);
        }
        if let Some(progress) = Pending::take_from(&mut self.pending_progress) {
            self.progress = progress;
        }
        let Some(drill) = self.drill.as_ref().filter(|_| self.judged != model.game.log().len())
        else {
            return Next::Stay;
        };
        let is_own_move = model.game.last_move().is_some_and(|last| last.cause == Cause::Player);
        let judgement = drill.judge(&mut model.game);
        self.judged = model.game.log().len();
        if let Some(remark) = judgement.remark(model.language).filter(|_| is_own_move) {
            model.say(remark, Ink::Accent);
        }
        let Judgement::Answered(verdict) = judgement else { return Next::Stay };
        (self.drill, model.notice) = (None, None);
        Next::open(Answer::new(*verdict, &self.progress, model))
    }

    /// Answers a call for a hint, if the exercise has advice of its own.
    pub(in crate::tui::screen) fn advises(&self, model: &mut Model) -> bool {
        let advice = self.drill.as_ref().and_then(|drill| drill.advice(model.language));
        advice.map(|advice| model.show(advice.text, Ink::Text, advice.marks)).is_some()
    }

    /// The question, and how to answer it.
    pub(in crate::tui::screen) fn rows(&self, model: &Model) -> Vec<Row> {
        let (Some(drill), language) = (&self.drill, model.language) else { return Vec::new() };
        let (keymap, today) = (&model.keymap, (model.setup.around.today)());
        let how = if drill.wants_notes() {
            let (key, keys) =
                (keymap.label(Action::NoteMode), keymap.range(Action::Note, model.game.size()));
            say!(language, drill::how, key, keys)
        } else {
            say!(language, drill::how_to_enter, arrows = arrows(model))
        };
        let heading = self.progress.exercise_heading(drill.lesson, today, language);
        vec![Row::Text(heading, Ink::Accent), Row::text(drill.task(language)), Row::faint(how)]
    }

    pub(in crate::tui::screen) fn mark(&self, scene: &mut Scene) {
        if let Some(drill) = &self.drill {
            scene.mark(&drill.marks());
            scene.notes_asked = drill.most_notes();
        }
    }
}
