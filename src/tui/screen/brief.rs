//! The rules of the puzzle in play on a page of their own, where long ones are easier to read.

use super::{Next, Screen};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::view::{Body, Row, View};

pub(super) struct BriefPage;

impl Screen for BriefPage {
    fn view(&self, model: &Model) -> View {
        let (game, language) = (&model.game, model.language);
        let usual =
            game.brief().is_none().then(|| say!(language, help::rules, last = game.size().get()));
        let byline = game.brief().and_then(|brief| brief.byline(language));
        let rows = byline.map(Row::title).into_iter().chain(usual.map(Row::text));
        let rows = rows.chain(game.prose(language).into_iter().map(Row::text));
        let rows = rows.chain(game.describe_case(language).map(Row::faint));
        let rows: Vec<_> = rows.map(|row| vec![row]).collect();
        let fold = game.brief().map(|_| match model.shows_prose {
            true => model.key(Action::Confirm, say!(language, brief::fold)),
            false => model.key(Action::Confirm, say!(language, brief::unfold)),
        });
        let scroll = model.keys(Action::Up, Action::Down, say!(language, keys::scroll));
        let keys = [model.back_key(), scroll].into_iter().chain(fold).collect();
        View::page(game.title(language), 76, Body::of(rows.join(&Row::Blank)), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        model.shows_prose ^= action == Action::Confirm && model.game.brief().is_some();
        if matches!(action, Action::Rules | Action::Confirm) { Next::Close } else { Next::Ignored }
    }

    fn is_closed_by_quit(&self) -> bool {
        true
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
