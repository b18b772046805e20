//! Typing a puzzle in from paper, with its verdict and rating as it grows.

use super::{Gesture, Next, Screen};
use crate::board::{Cell, Digit, Grid, Size};
use crate::game::{Opening, Origin};
use crate::logic::{Difficulty, Marks, Rating, Role, rate_up_to};
use crate::puzzle::{Diagnosis, Puzzle};
use crate::rules::Rules;
use crate::scene::Scene;
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::{Action, Scope};
use crate::tui::effect::{Effect, Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, Span, Target, View};

/// No puzzle has fewer givens, so until there are this many there is nothing to remark on.
const FEWEST_GIVENS: usize = 17;

pub(super) struct Editor {
    grid: Grid,
    cursor: Cell,
    /// The earlier grids, each with the cursor's place then.
    undo: Vec<(Grid, Cell)>,
    /// `None` while the grid is being judged.
    diagnosis: Option<Diagnosis>,
    difficulty: Option<Difficulty>,
    judging: Option<Pending<Diagnosis>>,
    rating: Option<Pending<Option<Difficulty>>>,
}

impl Editor {
    pub(super) fn new(grid: Grid, model: &mut Model) -> Self {
        let mut editor = Self {
            grid,
            cursor: Cell::FIRST,
            undo: Vec::new(),
            diagnosis: None,
            difficulty: None,
            judging: None,
            rating: None,
        };
        if grid != model.draft {
            editor.undo.push((model.draft, Cell::FIRST));
        }
        editor.judge(model);
        editor
    }

    fn judge(&mut self, model: &mut Model) {
        let grid = self.grid;
        (self.diagnosis, self.difficulty, self.rating) = (None, None, None);
        self.judging = Some(
            model.work(Haste::Awaited, move |_| Diagnosis::of(&Rules::plain(grid.size()), &grid)),
        );
    }

    /// Shows another grid, and keeps it for the next time the editor is opened.
    fn show(&mut self, grid: Grid, model: &mut Model) {
        (self.grid, model.draft) = (grid, grid);
        model.request(Effect::Consult(Box::new(move |library| library.keep_draft(&grid))));
        self.judge(model);
    }

    fn change(&mut self, model: &mut Model, change: impl FnOnce(&mut Grid)) {
        let mut grid = self.grid;
        change(&mut grid);
        if grid != self.grid {
            self.undo.push((self.grid, self.cursor));
            self.show(grid, model);
        }
    }

    fn write(&mut self, digit: Option<Digit>, model: &mut Model) {
        let cell = self.cursor;
        self.change(model, |grid| grid.set(cell, digit));
    }

    fn advance(&mut self, by: isize) {
        self.cursor = Size::NINE
            .nth_cell((Size::NINE.ordinal(self.cursor) as isize + by).rem_euclid(81) as usize);
    }

    /// The changes that would mend the grid: the likeliest typo put right, or givens to add.
    fn remedy(&self) -> Vec<(Cell, Digit)> {
        match &self.diagnosis {
            Some(_) if self.is_barely_begun() => Vec::new(),
            Some(Diagnosis::Multiple(several)) => {
                several.additions.iter().map(|given| (given.cell, given.digit)).collect()
            }
            Some(broken) => {
                broken.typos().iter().take(1).map(|typo| (typo.cell, typo.meant)).collect()
            }
            None => Vec::new(),
        }
    }

    fn is_barely_begun(&self) -> bool {
        self.grid.filled().len() < FEWEST_GIVENS
    }

    fn verdict(&self, scene: &mut Scene, model: &Model) -> Vec<Row> {
        let language = model.language;
        let Some(diagnosis) = &self.diagnosis else {
            return vec![Row::faint(say!(language, frame::working, dots = "..."))];
        };
        let headline = |ink| Row::Text(diagnosis.headline(language), ink);
        let ink = match diagnosis {
            Diagnosis::Multiple(_) if self.is_barely_begun() => {
                return vec![Row::faint(say!(language, editor::welcome))];
            }
            Diagnosis::Unique(_) => {
                let rated = self.difficulty.map(|Difficulty { rating, hardest }| {
                    say!(
                        language,
                        editor::rated,
                        level = rating.level().name(language),
                        rating,
                        technique = hardest.name(language)
                    )
                });
                let waiting =
                    self.rating.as_ref().map(|_| say!(language, frame::working, dots = "..."));
                return vec![
                    headline(Ink::Good),
                    Row::Blank,
                    Row::text(rated.or(waiting).unwrap_or_default()),
                ];
            }
            Diagnosis::Multiple(_) => {
                scene.mark(&Marks::default().cells(diagnosis.cells(), Role::Area));
                Ink::Accent
            }
            Diagnosis::NoSolution(..) => {
                scene.mark(&Marks::default().cells(diagnosis.cells(), Role::Cover));
                Ink::Bad
            }
            Diagnosis::Clash(..) => {
                scene.flagged = diagnosis.cells();
                Ink::Bad
            }
        };
        scene.mark(
            &Marks::default().cells(self.remedy().into_iter().map(|(cell, _)| cell), Role::Fin),
        );
        let (remedy, mut more) = (
            diagnosis.remedy(language).filter(|_| !self.is_barely_begun()),
            diagnosis.reasons(language),
        );
        if matches!(diagnosis, Diagnosis::NoSolution(..)) {
            // Its first reason lists the givens that are marked on the board anyway.
            more.splice(..more.len().min(1), remedy);
        } else {
            more.extend(remedy);
        }
        [headline(ink)]
            .into_iter()
            .chain(more.into_iter().flat_map(|text| [Row::Blank, Row::text(text)]))
            .collect()
    }

    fn keys(&self, model: &Model) -> Vec<KeyHint> {
        let language = model.language;
        let keys = [
            Some(KeyHint {
                key: model.keymap.range(Action::Digit),
                label: say!(language, keys::given),
                action: None,
            }),
            Some(model.key(Action::Blank, say!(language, keys::blank))),
            matches!(self.diagnosis, Some(Diagnosis::Unique(_)))
                .then(|| model.key(Action::Confirm, say!(language, keys::play))),
            self.remedy().first().map(|_| model.key(Action::Fix, say!(language, keys::mend))),
            Some(model.back_key()),
            Some(model.key(Action::Undo, say!(language, keys::undo))),
            Some(model.key(Action::Empty, say!(language, keys::start_over))),
        ];
        keys.into_iter().flatten().collect()
    }
}

impl Screen for Editor {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut scene = Scene::of_grid(&Rules::classic(), self.grid, self.grid.filled());
        let verdict = self.verdict(&mut scene, model);
        scene.place_cursor(self.cursor, Ink::Cursor);
        let count = Row::faint(say!(language, editor::givens, count = self.grid.filled().len()));
        let pad = Size::NINE.digits().iter().map(|digit| {
            Span::new(format!("{digit} "), Ink::Title)
                .clicking(Target::Action(Action::Digit(digit)))
        });
        let body = Body::of([count].into_iter().chain(verdict)).with_footer([
            Row::Blank,
            Row::Spans(pad.collect()),
            Row::Blank,
        ]);
        View::board(Action::Editor.describe(language), scene, body, self.keys(model))
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match (action, action.direction()) {
            (_, Some((down, across))) => {
                self.cursor = Size::NINE.wrapped(self.cursor, down, across)
            }
            (Action::Digit(digit), _) => {
                self.write(Some(digit), model);
                self.advance(1);
            }
            (Action::Blank, _) => {
                self.write(None, model);
                self.advance(1);
            }
            (Action::Back, _) => {
                self.advance(-1);
                self.write(None, model);
            }
            (Action::Clear, _) => self.write(None, model),
            (Action::Empty, _) => {
                self.change(model, |grid| *grid = Grid::empty(Size::NINE));
                self.cursor = Cell::FIRST;
            }
            (Action::Fix, _) => {
                let remedy = self.remedy();
                self.change(model, |grid| {
                    remedy.into_iter().for_each(|(cell, digit)| grid.set(cell, Some(digit)))
                });
            }
            (Action::Undo, _) => {
                let Some((grid, cursor)) = self.undo.pop() else { return Next::Stay };
                self.cursor = cursor;
                self.show(grid, model);
            }
            (Action::Confirm, _) => {
                // Judged here and now, since Enter may come hard on the heels of the last digit.
                let Ok(puzzle) = Puzzle::classic(self.grid) else {
                    model.say(say!(model.language, editor::not_yet), Ink::Accent);
                    return Next::Stay;
                };
                self.show(Grid::empty(Size::NINE), model);
                model.open(Choice::Puzzle(Box::new(Opening::bare(puzzle, Origin::Imported))));
            }
            _ => return Next::Ignored,
        }
        Next::Stay
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn point(&mut self, cell: Cell, _: Gesture, _: &mut Model) -> Next {
        self.cursor = cell;
        Next::Stay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(diagnosis) = Pending::take_from(&mut self.judging) {
            if let Diagnosis::Unique(puzzle) = diagnosis.clone() {
                self.rating = Some(model.work(Haste::Background, move |cancel| {
                    rate_up_to(&puzzle, Rating::MAX, cancel)
                }));
            }
            self.diagnosis = Some(diagnosis);
        }
        if let Some(difficulty) = Pending::take_from(&mut self.rating) {
            self.difficulty = difficulty;
        }
        Next::Stay
    }
}
