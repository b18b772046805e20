//! Lines: diagonals, thermometers, between lines, and those known only by their colour.

use std::cmp::Reverse;

use super::marks::{Patch, Path, Spot};
use super::networks::{crossings, has_forks, joined, walks};
use super::sketch::{Guess, Sketch, alike};
use super::tone::Tone;
use crate::board::{Cell, CellSet};
use crate::format::lines::LINES;
use crate::order::Order as _;
use crate::rules::Clue;
use crate::rules::kinds::Diagonal;

const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

pub(super) fn read(sketch: &mut Sketch<'_>) {
    diagonals(sketch);
    let lines =
        |sketch: &Sketch<'_>| sketch.paths().into_iter().filter(is_line).collect::<Vec<_>>();
    let mut bulbs = sketch.patches();
    bulbs.retain(|bulb| bulb.is_bulb() && bulb.cells(sketch.size).len() == 1);
    // A line may have two meanings, as a green thermometer has where green is a whisper.
    let all = lines(sketch);
    for group in alike(all.clone(), |path| (path.tone, path.weight)) {
        thermometers(sketch, &group, &bulbs);
        between(sketch, &group, &bulbs);
    }
    for group in alike(lines(sketch), |path| (path.tone, path.weight)) {
        bare(sketch, &group, bare_rules().filter(|(id, _)| sketch.allows(id)).collect());
    }
    // What was drawn round a line to set it off goes with it.
    let left = sketch.paths();
    let taken: Vec<_> = all.iter().filter(|path| left.iter().all(|it| it.at != path.at)).collect();
    let outlines = left
        .iter()
        .filter(|path| path.tone.is_white() && taken.iter().any(|it| it.cells == path.cells));
    sketch.erase(outlines.map(|path| path.at));
}

/// Gives lines that have one meaning a second, which the prose names and they do not yet have.
pub(super) fn read_again(sketch: &mut Sketch<'_>) {
    let lines = sketch.taken_paths().into_iter().filter(is_line);
    for group in alike(lines, |path| (path.tone, path.weight)) {
        let is_on_them = |clue: &Clue| group[0].cells.iter().all(|it| clue.cells().contains(it));
        let has = |id| sketch.rules.clues().iter().any(|it| it.rule().id() == id && is_on_them(it));
        let rules = bare_rules().filter(|&(id, _)| sketch.prose.mentions(id) && !has(id));
        bare(sketch, &group, rules.collect());
    }
}

/// The rules of lines that have no bulb or ring, each with its usual colour.
fn bare_rules() -> impl Iterator<Item = (&'static str, &'static str)> {
    LINES.iter().filter_map(|line| Some((line.rule, line.colour?)))
}

fn is_line(path: &Path) -> bool {
    !path.is_headed && path.cells.len() > 1 && !path.tone.is_white()
}

fn diagonals(sketch: &mut Sketch<'_>) {
    let side = sketch.size.get() as f32;
    let both = [
        (Diagonal::falling(sketch.size), [Spot(0.0, 0.0), Spot(side, side)]),
        (Diagonal::rising(sketch.size), [Spot(0.0, side), Spot(side, 0.0)]),
    ];
    for (clue, corners) in both {
        let spans = |path: &Path| {
            corners.iter().all(|corner| path.ends.iter().any(|end| end.distance(*corner) < 0.3))
        };
        let drawn: Vec<_> = sketch.paths().into_iter().filter(spans).map(|path| path.at).collect();
        if !drawn.is_empty() && sketch.take_clues(vec![clue]) {
            sketch.erase(drawn);
        }
    }
}

/// The solution tells which way each stretch rises. It must start at a bulb, or on another.
fn thermometers(sketch: &mut Sketch<'_>, group: &[Path], bulbs: &[Patch]) {
    let size = sketch.size;
    let tone = group[0].tone;
    let is_like =
        |other: Tone| other.is_near(tone) || (!other.is_white() && other.names() == tone.names());
    let bulbs: Vec<_> =
        bulbs.iter().filter(|bulb| is_like(bulb.fill) || is_like(bulb.rim)).collect();
    let bulb_at =
        |cell: Cell| bulbs.iter().filter(move |bulb| bulb.centre.cell(size) == Some(cell));
    let mut reached: CellSet = bulbs.iter().filter_map(|bulb| bulb.centre.cell(size)).collect();
    let (mut waiting, mut own) = (Vec::from_iter(group), Vec::new());
    while let Some(at) =
        waiting.iter().position(|path| path.cells.iter().any(|&cell| reached.contains(cell)))
    {
        let path = waiting.swap_remove(at);
        // A line that only crosses a thermometer is no branch of it.
        let ends = [path.cells[0], path.cells[path.cells.len() - 1]];
        if ends.iter().any(|&end| reached.contains(end))
            || path.cells.iter().any(|&cell| bulb_at(cell).count() > 0)
        {
            reached |= path.cells.iter().copied().collect();
            own.push(path);
        }
    }
    let mut stretches = Vec::new();
    for path in &own {
        let rises = |pair: &[Cell]| sketch.digit(pair[0]) < sketch.digit(pair[1]);
        let steps: Vec<_> = path.cells.windows(2).collect();
        for run in steps.chunk_by(|one, next| rises(one) == rises(next)) {
            let mut cells: Vec<_> =
                [run[0][0]].into_iter().chain(run.iter().map(|step| step[1])).collect();
            cells.order_by_key(|&cell| sketch.digit(cell));
            stretches.push(cells);
        }
    }
    stretches.order_by_key(|cells| sketch.digit(cells[0]));
    let (mut whole, mut shapes) =
        (Vec::<Vec<Cell>>::new(), Vec::from_iter(own.iter().map(|path| path.at)));
    for cells in stretches {
        shapes.extend(bulb_at(cells[0]).map(|bulb| bulb.at));
        let stem = |other: &Vec<Cell>| {
            Some(other[..other.iter().position(|&it| it == cells[0])?].to_vec())
        };
        let Some(stem) =
            bulb_at(cells[0]).map(|_| Vec::new()).next().or_else(|| whole.iter().find_map(stem))
        else {
            return;
        };
        let cells = [stem, cells].concat();
        whole.retain(|other| !cells.starts_with(other));
        whole.push(cells);
    }
    if sketch.allows("thermo") {
        sketch.take("thermo", whole.into_iter().map(|cells| (cells, Vec::new())), shapes);
    }
}

fn between(sketch: &mut Sketch<'_>, group: &[Path], rings: &[Patch]) {
    let size = sketch.size;
    let ringed: CellSet = rings.iter().filter_map(|ring| ring.centre.cell(size)).collect();
    let mut clues = Vec::new();
    let mut shapes: Vec<_> = group.iter().map(|path| path.at).collect();
    for line in joined(group.iter().map(|path| path.cells.clone()).collect()) {
        let stops: Vec<_> = (0..line.len()).filter(|&at| ringed.contains(line[at])).collect();
        if stops.first() != Some(&0) || stops.last() != Some(&(line.len() - 1)) {
            return;
        }
        let stretches = stops.windows(2).filter(|stop| stop[1] > stop[0] + 1);
        clues.extend(stretches.map(|stop| (line[stop[0]..=stop[1]].to_vec(), Vec::new())));
        shapes.extend(
            rings
                .iter()
                .filter(|ring| ring.centre.cell(size).is_some_and(|it| line.contains(&it)))
                .map(|ring| ring.at),
        );
    }
    if sketch.allows("between") {
        sketch.take("between", clues, shapes);
    }
}

/// Takes the lines as the likeliest of `rules` that the solution obeys.
fn bare(sketch: &mut Sketch<'_>, group: &[Path], mut rules: Vec<(&str, &str)>) {
    let tone = group[0].tone;
    let mut pieces: Vec<_> = group.iter().map(|path| path.cells.clone()).collect();
    pieces
        .iter_mut()
        .filter(|cells| cells.iter().rev().lt(cells.iter()))
        .for_each(|cells| cells.reverse());
    pieces.order();
    pieces.dedup();
    let is_forked = has_forks(&pieces);
    rules.order_by_key(|(id, usual)| {
        Reverse((sketch.prose.suits(id, tone), tone.names().contains(usual)))
    });
    for (id, _) in rules {
        let values = if id == "whisper" { differences(sketch, tone) } else { vec![Vec::new()] };
        // The reading that asks the most comes first: a loose branch would obey almost any rule.
        let mut layouts = match id {
            "renban" if is_forked => vec![walks(&pieces, true), walks(&pieces, false)],
            "region-sum" if is_forked => {
                [true, false].map(|join| crossings(&pieces, join, &sketch.rules)).into()
            }
            _ => Vec::new(),
        };
        layouts.extend([joined(pieces.clone()), pieces.clone()]);
        layouts.dedup();
        for (lines, values) in
            values.iter().flat_map(|values| layouts.iter().map(move |it| (it, values)))
        {
            let guess = |cells: &Vec<Cell>| -> Guess { (cells.clone(), values.clone()) };
            if sketch.take(id, lines.iter().map(guess), group.iter().map(|path| path.at)) {
                return;
            }
        }
    }
}

/// The least differences that a whisper of this colour may ask for, the likeliest first.
fn differences(sketch: &Sketch<'_>, tone: Tone) -> Vec<Vec<u16>> {
    let mut found = vec![(false, false, sketch.size.get().div_ceil(2))];
    for sentence in sketch.prose.about("whisper") {
        let words: Vec<_> = sentence.split(|symbol: char| !symbol.is_alphanumeric()).collect();
        let has_colour = tone.names().iter().any(|name| words.contains(name));
        let is_named = |&number: &usize| {
            words.contains(&NUMBERS[number]) || words.contains(&&*number.to_string())
        };
        let numbers =
            (2..NUMBERS.len()).filter(is_named).chain(words.contains(&"dutch").then_some(4));
        found.extend(numbers.map(|number| (has_colour, true, number)));
    }
    found.order_by(|one, other| other.cmp(one));
    found.dedup();
    found.into_iter().take(4).map(|(.., number)| vec![number as u16]).collect()
}
