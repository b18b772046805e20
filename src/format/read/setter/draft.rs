//! A setter's puzzle as its file has it, and how much of that can be trusted.

use std::sync::Arc;

use super::recognise::{self, invented, rules_of};
use crate::board::{Cell, Grid, Size};
use crate::format::error::Fault;
use crate::format::read::layout;
use crate::format::setting::{Reading, Setting, Standing};
use crate::format::{CLUE_LENGTH, CLUE_LIMIT, Entry, SHAPE_LIMIT};
use crate::rules::kinds;
use crate::rules::{Clue, Rules};
use crate::scene::{Drawing, Figure, Shape};
use crate::text::without_controls;

const PROSE_LENGTH: usize = 8000;
const MOST_NAMED: usize = 8;

pub(super) struct Draft {
    /// The title, the givens and the player's progress.
    pub(super) entry: Entry,
    pub(super) author: String,
    pub(super) prose: String,
    pub(super) solution: Option<Grid>,
    /// The rules that the file states as data.
    pub(super) clues: Vec<Clue>,
    pub(super) drawing: Vec<Shape>,
    /// Keys of rules that we lack.
    pub(super) unknown: Vec<String>,
    pub(super) is_sudoku: bool,
    /// Whether its format only draws most rules, and has no keys for them.
    pub(super) draws_rules: bool,
}

impl Draft {
    pub(super) fn new(size: Size, draws_rules: bool) -> Self {
        Self {
            entry: Grid::empty(size).into(),
            author: String::new(),
            prose: String::new(),
            solution: None,
            clues: Vec::new(),
            drawing: Vec::new(),
            unknown: Vec::new(),
            is_sudoku: true,
            draws_rules,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.entry.givens.size()
    }

    pub(super) fn add(
        &mut self,
        id: &str,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u16>,
    ) {
        match kinds::from_id(id) {
            Some(rule) => self.clues.push(Clue::new(rule, cells, values)),
            None => self.lacks(id),
        }
    }

    pub(super) fn lacks(&mut self, name: &str) {
        let name: String = without_controls(name).take(40).collect();
        if !self.unknown.contains(&name) && self.unknown.len() < MOST_NAMED {
            self.unknown.push(name);
        }
    }

    /// Takes a cage's label if it is a message such as `title: Morning`, and says whether it was.
    pub(super) fn take_message(&mut self, label: &str) -> bool {
        let Some((key, text)) = label.split_once(':') else { return false };
        let text = text.trim();
        match key.trim().to_lowercase().as_str() {
            "title" => self.entry = self.entry.clone().titled(Some(text)),
            "author" if self.author.is_empty() => text.clone_into(&mut self.author),
            "rules" => self.prose.extend(["\n", text]),
            key => return key.len() > 3 && key.bytes().all(|byte| byte.is_ascii_lowercase()),
        }
        true
    }

    pub(super) fn entry(mut self, source: String) -> Result<Entry, Fault> {
        let is_long = |clue: &Clue| clue.cells().len().max(clue.values().len()) > CLUE_LENGTH;
        if self.clues.len() > CLUE_LIMIT
            || self.drawing.iter().map(weight).sum::<usize>() > SHAPE_LIMIT
            || self.clues.iter().any(is_long)
        {
            return Err(Fault::ManyClues);
        }
        let lines = self.prose.replace("\\n", "\n");
        let lines: Vec<String> =
            lines.trim().lines().map(|line| without_controls(line).collect()).collect();
        self.prose = lines.join("\n").chars().take(PROSE_LENGTH).collect();
        let givens = self.entry.givens;
        // A "solution" that lacks the givens is a message or a decoy.
        self.solution.take_if(|grid| {
            grid.filled().is_empty()
                || !(grid.differences(&givens) & givens.filled() & grid.filled()).is_empty()
        });
        let stated = rules_of(self.size(), std::mem::take(&mut self.clues));
        let has_more = !self.drawing.is_empty()
            || self.solution.is_some()
            || (!self.prose.is_empty() && invented::says_more(&self.prose, &stated));
        let is_data = !self.draws_rules && !has_more && self.unknown.is_empty() && self.is_sudoku;
        let (rules, readings, drawing) =
            if is_data { (stated, Vec::new(), Vec::new()) } else { self.sort_out(stated) };
        if !is_data && self.unknown.is_empty() {
            self.unknown = invented::names(&self.prose, MOST_NAMED);
        }
        let author: String = without_controls(self.author.trim()).take(80).collect();
        let setting = Setting {
            author: Some(author).filter(|author| !author.is_empty()),
            prose: self.prose,
            solution: self.solution,
            standing: if is_data { Standing::Data } else { Standing::Drawn },
            drawing,
            unknown: self.unknown,
            is_sudoku: self.is_sudoku,
            source,
            is_as_read: true,
            proof: None,
            is_fpuzzles: !self.draws_rules,
            readings,
        };
        Ok(Entry { rules, setting: Some(Arc::new(setting)), ..self.entry })
    }

    /// The rules that are certain, what all the rules may be, and what is only drawn.
    fn sort_out(&mut self, stated: Rules) -> (Rules, Vec<Reading>, Vec<Shape>) {
        let (size, mut drawing) = (self.size(), std::mem::take(&mut self.drawing));
        let solution = self.solution.unwrap_or(self.entry.givens);
        let is_whole = self.is_sudoku && stated.are_obeyed_by(&solution);
        let mut certain = stated.clone();
        if !is_whole {
            certain = Rules::new(size, layout::regions(size, []));
            self.is_sudoku &= certain.are_obeyed_by(&solution);
            // The prose changes what some kinds of clue mean. Those are only drawn.
            let has_boxes = !stated.kinds().any(|rule| rule.replaces_boxes());
            if has_boxes && self.is_sudoku && Rules::plain(size).are_obeyed_by(&solution) {
                certain = Rules::plain(size);
            } else if has_boxes {
                drawing
                    .extend(size.boxes().map(|cells| Shape::Cage { cells, label: String::new() }));
            }
            for kind in stated.clues().chunk_by(|one, other| one.is(other.rule())) {
                let more = match kind[0].rule().replaces_boxes() {
                    true => Rules::new(size, kind.to_vec()),
                    false => certain.with(kind.to_vec()),
                };
                if kind[0].rule().id() == "fog" || (self.is_sudoku && more.are_obeyed_by(&solution))
                {
                    certain = more;
                } else {
                    drawing.extend(kind.iter().flat_map(|clue| clue.rule().shapes(clue, size)));
                }
            }
        }
        let reading =
            |standing| Reading { rules: certain.clone(), standing, drawing: drawing.clone() };
        // Some setters leave a cell or two out of the solution.
        let solution = self.solution.filter(|grid| grid.empty_cells().len() < size.get());
        let mut readings = Vec::new();
        if is_whole && self.unknown.is_empty() {
            if !self.draws_rules || (solution.is_none() && drawing.is_empty()) {
                readings.push(reading(Standing::Data));
            }
            // In f-puzzles too, a rule that its editor lacks is drawn or only told. Trying every
            // rule takes longer than solving does, so a file that does neither is spared it.
            let may_hold_more = self.draws_rules || !drawing.is_empty() || !self.prose.is_empty();
            let drawn = solution
                .filter(|_| may_hold_more)
                .map(|it| recognise::readings(&certain, &drawing, &self.prose, &it));
            let is_new = |it: &Reading| self.draws_rules || it.rules != certain;
            readings.extend(drawn.into_iter().flatten().filter(is_new));
        }
        (certain, readings, drawing)
    }
}

/// How many shapes it counts as. A long path takes as long to draw as many short ones.
fn weight(shape: &Shape) -> usize {
    match shape {
        Shape::Free(Drawing { figure: Figure::Path { points, .. }, .. }) => {
            points.len().div_ceil(20)
        }
        _ => 1,
    }
}
