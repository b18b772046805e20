//! What an f-puzzles file only draws.

use serde_json::Value;

use super::{Draft, cells, clues, place};
use crate::board::Cell;
use crate::format::SHAPE_LIMIT;
use crate::format::read::setter::json::{colour, label, list, member, number, text};
use crate::scene::{Drawing, Figure, Hue, Layer, Length, Point, Rgba, Shape};

pub(super) const KEYS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
const BLACK: Rgba = Rgba([0, 0, 0, 255]);
const GREY: Rgba = Rgba([170, 170, 170, 255]);

/// Adds the drawings, and a likeness of the `unknown` rules that come without one.
pub(super) fn read(draft: &mut Draft, object: &Value, unknown: &[&Value]) {
    let size = draft.size();
    let items = |key| list(&object[key]).iter().take(SHAPE_LIMIT + 1);
    let rows = &object["grid"];
    for cell in size.cells() {
        let shown = &rows[cell.y()][cell.x()];
        if let Some(fill) =
            member(shown, "c").and_then(colour).filter(|fill| fill.0[..3] != [255; 3])
        {
            let (width, height) = (Length::of(1.0), Length::of(1.0));
            let centre = Point::at(cell.y() as f32 + 0.5, cell.x() as f32 + 0.5);
            let figure = Figure::Patch { centre, width, height, round: false, degrees: 0 };
            draw(draft, figure, Layer::Under, None, 0.0, Some(fill));
        }
    }
    for item in items("line") {
        let is_copy = item.get("fromConstraint").or(item.get("isNewConstraint")).is_some();
        // The copy of a line whose rule is missing is all that is left of that rule.
        let path = cells(size, &item["lines"][0]).unwrap_or_default();
        let is_path = |cells: &[Cell]| cells == path || cells.iter().rev().eq(&path);
        if !(is_copy && draft.clues.iter().any(|clue| is_path(clue.cells()))) {
            lines(draft, item, colour(&item["outlineC"]));
        }
    }
    for item in items("cage") {
        let (own, value) = (cells(size, &item["cells"]).unwrap_or_default(), text(&item["value"]));
        if value.eq_ignore_ascii_case("foglight") || value.eq_ignore_ascii_case("fow") {
            clues::light(draft, &own, value.len() == 3);
        } else if !draft.take_message(&value) && !own.is_empty() {
            let (cells, label) = (own.into_iter().collect(), label(&item["value"]));
            draft.drawing.push(Shape::Cage { cells, label });
        }
    }
    for (key, item) in KEYS[2..].iter().flat_map(|&key| items(key).map(move |item| (key, item))) {
        let Some(centre) = centre(list(&item["cells"])) else { continue };
        let length = |key| number(&item[key]).unwrap_or(0.5);
        let degrees = number(&item["angle"]).unwrap_or_default() as i16;
        if key != "text" {
            let (width, height) = (Length::of(length("width")), Length::of(length("height")));
            let figure = Figure::Patch { centre, width, height, round: key == "circle", degrees };
            draw(
                draft,
                figure,
                Layer::Over,
                colour(&item["outlineC"]),
                0.02,
                colour(&item["baseC"]),
            );
        }
        let height = if key == "text" { 0.8 * length("size") } else { 0.5 * length("height") };
        write(draft, centre, &item["value"], height, degrees, colour(&item["fontC"]));
    }
    for item in unknown.iter().flat_map(|value| list(value)).take(SHAPE_LIMIT) {
        if items("line").take(200).all(|copy| copy["lines"] != item["lines"]) {
            lines(draft, item, Some(GREY));
        }
        write_at(draft, &item["cell"], &item["value"]);
        let marked = cells(size, &item["cells"]).into_iter().flatten();
        let cells = marked.chain(super::cell(size, &item["cell"])).collect();
        draft
            .drawing
            .extend(Some(Shape::Shade { cells, hue: Hue::Grey }).filter(|_| !cells.is_empty()));
    }
}

fn lines(draft: &mut Draft, item: &Value, stroke: Option<Rgba>) {
    for path in list(&item["lines"]) {
        let points: Vec<_> = list(path).chunks(1).filter_map(centre).collect();
        let thickness = number(&item["width"]).unwrap_or(0.3) / 2.0;
        if points.len() > 1 {
            draw(
                draft,
                Figure::Path { points, headed: false },
                Layer::Under,
                stroke,
                thickness,
                None,
            );
        }
    }
}

pub(super) fn write_in(draft: &mut Draft, cell: Cell, value: &Value) {
    write_at(draft, &cell.to_string().into(), value);
}

pub(super) fn write_in_corner(draft: &mut Draft, cell: Cell, value: &Value) {
    write(draft, Point::at(cell.y() as f32 + 0.2, cell.x() as f32 + 0.25), value, 0.25, 0, None);
}

/// Writes at a place such as `R0C3`.
pub(super) fn write_at(draft: &mut Draft, place: &Value, value: &Value) {
    if let Some(centre) = centre(std::slice::from_ref(place)) {
        write(draft, centre, value, 0.6, 0, None);
    }
}

fn write(
    draft: &mut Draft,
    centre: Point,
    value: &Value,
    height: f32,
    degrees: i16,
    ink: Option<Rgba>,
) {
    let text = label(value);
    if !text.is_empty() {
        let figure = Figure::Text { centre, text, height: Length::of(height), degrees };
        draw(draft, figure, Layer::Over, ink.or(Some(BLACK)), 0.0, None);
    }
}

fn draw(
    draft: &mut Draft,
    figure: Figure,
    layer: Layer,
    stroke: Option<Rgba>,
    thickness: f32,
    fill: Option<Rgba>,
) {
    let thickness = Length::of(thickness);
    draft.drawing.push(Shape::Free(Drawing { figure, layer, stroke, thickness, fill }));
}

/// The point in the middle of some places.
fn centre(names: &[Value]) -> Option<Point> {
    let places: Vec<_> = names.iter().map(|name| place(name.as_str()?)).collect::<Option<_>>()?;
    let mean = |sum: isize| sum as f32 / places.len() as f32 + 0.5;
    let (y, x) = places.iter().fold((0, 0), |(y, x), place| (y + place.0, x + place.1));
    (!places.is_empty()).then(|| Point::at(mean(y), mean(x)))
}
