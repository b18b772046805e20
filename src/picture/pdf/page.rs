//! Figures as the drawing commands of one page.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use zeno::{Command, Point};

use super::fonts::Fonts;
use crate::picture::Colour;
use crate::picture::figure::{Area, Figures, Form, Text};
use crate::picture::font::EM;

pub(super) fn opacity_name(alpha: u8) -> String {
    format!("A{alpha}")
}

pub(super) fn draw(
    figures: &Figures,
    size: Area,
    fonts: &mut Fonts,
    opacities: &mut BTreeSet<u8>,
) -> Vec<u8> {
    let mut content = Content::new();
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.height()]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let mut filling = Colour::BLACK;
    for figure in &figures.0 {
        let [red, green, blue, _] = figure.colour.0.map(|level| short(f32::from(level) / 255.0));
        let alpha = figure.colour.alpha();
        if alpha != filling.alpha() {
            opacities.insert(alpha);
            content.set_parameters(Name(opacity_name(alpha).as_bytes()));
        }
        if std::mem::replace(&mut filling, figure.colour) != figure.colour {
            content.set_fill_rgb(red, green, blue);
        }
        match &figure.form {
            Form::Block(area) => {
                let [x, y, width, height] =
                    [area.left, area.top, area.width(), area.height()].map(short);
                content.rect(x, y, width, height).fill_nonzero();
            }
            Form::Fill(path) if path.is_empty() => {}
            Form::Fill(path) => _ = trace(path, &mut content).fill_nonzero(),
            Form::Stroke(path, pen) => {
                content.set_stroke_rgb(red, green, blue).set_line_width(pen.width);
                trace(path, content.set_dash_pattern(pen.dash, 0.0)).stroke();
            }
            Form::Text(text) => write(text, fonts, &mut content),
        }
    }
    content.finish().to_vec()
}

/// To a hundredth of a point, which no printer can tell from exact.
fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

pub(super) fn trace<'a>(path: &[Command], content: &'a mut Content) -> &'a mut Content {
    let mut at = Point::ZERO;
    for &command in path {
        let (first, second, to) = match command {
            Command::MoveTo(to) => {
                content.move_to(short(to.x), short(to.y));
                at = to;
                continue;
            }
            Command::LineTo(to) => {
                content.line_to(short(to.x), short(to.y));
                at = to;
                continue;
            }
            Command::Close => {
                content.close_path();
                continue;
            }
            Command::QuadTo(by, to) => ((at + by * 2.0) / 3.0, (to + by * 2.0) / 3.0, to),
            Command::CurveTo(first, second, to) => (first, second, to),
        };
        let [x1, y1, x2, y2, x, y] = [first.x, first.y, second.x, second.y, to.x, to.y].map(short);
        content.cubic_to(x1, y1, x2, y2, x, y);
        at = to;
    }
    content
}

fn write(text: &Text, fonts: &mut Fonts, content: &mut Content) {
    let (sin, cos) = text.degrees.to_radians().sin_cos();
    let start = text.start;
    content.begin_text().set_text_matrix([cos, sin, sin, -cos, short(start.x), short(start.y)]);
    for (font, codes) in fonts.encode(&text.text, text.font) {
        content.set_font(Name(font.as_bytes()), short(text.height * EM)).show(Str(&codes));
    }
    content.end_text();
}
