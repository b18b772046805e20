//! The lines, arrows, patches and texts of a SudokuPad puzzle.

use serde_json::Value;

use super::frame::{Frame, Place};
use super::outline;
use crate::format::read::setter::json::{colour, label, list, number};
use crate::scene::{Drawing, Figure, Layer, Length, Point, Rgba, Shape};

/// Thicknesses and fonts are in pixels, of which a cell has so many.
const CELL_PIXELS: f32 = 64.0;
const BLACK: Rgba = Rgba([0, 0, 0, 255]);

pub(super) fn read(shapes: &mut Vec<Shape>, object: &Value, frame: Frame) {
    let point = |pair: &Value| Some(frame.point(number(&pair[0])?, number(&pair[1])?));
    for key in ["underlays", "lines", "arrows", "overlays"] {
        for item in list(&object[key]) {
            let is_over = key == "overlays" || item["target"] == "overlay";
            let layer = if is_over { Layer::Over } else { Layer::Under };
            let thickness =
                number(&item["thickness"]).or(number(&item["borderSize"])).unwrap_or(2.0);
            let thickness = Length::of(thickness / CELL_PIXELS);
            let mut draw = |figure, stroke: Option<Rgba>, fill: Option<Rgba>| {
                if stroke.or(fill).is_some() {
                    shapes.push(Shape::Free(Drawing { figure, layer, stroke, thickness, fill }));
                }
            };
            let points: Vec<_> = list(&item["wayPoints"]).iter().filter_map(point).collect();
            let outline =
                outline::strokes(item["d2"].as_str().or(item["d"].as_str()).unwrap_or_default());
            let in_cells = |(x, y)| frame.point(y / CELL_PIXELS, x / CELL_PIXELS);
            let outline =
                outline.into_iter().map(|stroke| stroke.into_iter().map(in_cells).collect());
            for points in outline.chain([points]).filter(|points: &Vec<_>| points.len() > 1) {
                let figure = Figure::Path { points, headed: key == "arrows" };
                draw(
                    figure,
                    colour(&item["color"]).or(colour(&item["stroke"])),
                    colour(&item["fill"]),
                );
            }
            let Some(centre) = point(&item["center"]) else { continue };
            let length = |key| Length::of(number(&item[key]).unwrap_or_default());
            let (width, height) = (length("width"), length("height"));
            let degrees = number(&item["angle"]).unwrap_or_default() as i16;
            if width.min(height) > Length(0) {
                let round = item["rounded"] == true;
                let figure = Figure::Patch { centre, width, height, round, degrees };
                let border = colour(&item["borderColor"]);
                draw(
                    figure,
                    border,
                    colour(&item["backgroundColor"]).map(|fill| seen(fill, border, layer)),
                );
            }
            let text = label(&item["text"]);
            if !text.is_empty() {
                let height = Length::of(number(&item["fontSize"]).unwrap_or(24.0) / CELL_PIXELS);
                let ink = item.get("textColor").or(item.get("color")).map_or(Some(BLACK), colour);
                draw(Figure::Text { centre, text, height, degrees }, ink, None);
            }
        }
    }
}

/// SudokuPad lets the board show through a strong colour that is laid under it with no opacity of
/// its own, and the puzzles were drawn to be seen so.
fn seen(fill: Rgba, border: Option<Rgba>, layer: Layer) -> Rgba {
    let Rgba([red, green, blue, opacity]) = fill;
    let is_strong = red.max(green).max(blue) - red.min(green).min(blue) > 100;
    let is_tint = layer == Layer::Under && opacity == 255 && is_strong && border != Some(fill);
    if is_tint { Rgba([red, green, blue, 128]) } else { fill }
}

/// What a cell shows that cannot be a given: a letter, or a clue in the margin.
pub(super) fn in_cell(frame: Frame, (y, x): Place, text: String) -> Shape {
    written(frame.point(y as f32 + 0.5, x as f32 + 0.5), text, 0.6)
}

/// The small marks that a setter has put in the corners and the middles of cells.
pub(super) fn marks_in_cells(shapes: &mut Vec<Shape>, rows: &[Value], frame: Frame) {
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in list(row).iter().enumerate() {
            for (key, inset) in [("pencilMarks", 0.2), ("centremarks", 0.5)] {
                let text: String = list(&cell[key]).iter().take(16).map(label).collect();
                let centre = frame.point(y as f32 + inset, x as f32 + inset);
                shapes.extend((!text.is_empty()).then(|| written(centre, text, 0.25)));
            }
        }
    }
}

fn written(centre: Point, text: String, height: f32) -> Shape {
    let figure = Figure::Text { centre, text, height: Length::of(height), degrees: 0 };
    let (stroke, thickness) = (Some(BLACK), Length(0));
    Shape::Free(Drawing { figure, layer: Layer::Over, stroke, thickness, fill: None })
}

/// Hidden cages are there for SudokuPad's own checker.
pub(super) fn is_visible(cage: &Value) -> bool {
    let is_clear = cage["outlineC"].is_string() && colour(&cage["outlineC"]).is_none();
    let is_hidden = cage["hidden"] == true || cage["style"] == "hidden" || cage["type"] == "rowcol";
    !is_hidden && (!is_clear || colour(&cage["fontC"]).is_some())
}
