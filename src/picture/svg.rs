//! Figures as SVG.
//!
//! Writing is drawn as outlines, so that it needs no font, with the words themselves unseen on
//! top, to be searched, copied and read aloud. Words that our font lacks are left to the viewer's.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Write};

use zeno::Command;

use super::Colour;
use super::figure::{Area, Figures, Form, Text, points};
use super::font::{EM, Font, has};

/// The height of the capitals in the shared outlines.
const GLYPH: f32 = 100.0;

pub(super) fn write(figures: &Figures, size: Area, paper: Colour, title: &str) -> String {
    let mut out = String::new();
    document(&mut out, figures, size, paper, title).expect("a string takes anything");
    out
}

fn document(
    out: &mut String,
    figures: &Figures,
    size: Area,
    paper: Colour,
    title: &str,
) -> fmt::Result {
    let (width, height) = (size.width(), size.height());
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Inter, sans-serif\">"
    )?;
    writeln!(out, "<title>{}</title>", Escaped(title))?;
    let mut glyphs = BTreeSet::new();
    block(out, size, paper)?;
    for figure in &figures.0 {
        let colour = figure.colour;
        match &figure.form {
            Form::Block(area) => block(out, *area, colour)?,
            Form::Fill(path) => {
                writeln!(out, "<path d=\"{}\"{}/>", Path(path), Paint("fill", colour))?
            }
            Form::Stroke(path, pen) => {
                let (path, paint, width) = (Path(path), Paint("stroke", colour), Short(pen.width));
                write!(out, "<path d=\"{path}\" fill=\"none\"{paint} stroke-width=\"{width}\"")?;
                if let Some(dash) = pen.dash {
                    write!(out, " stroke-dasharray=\"{}\"", Short(dash))?;
                }
                writeln!(out, "/>")?;
            }
            Form::Text(text) => writing(out, text, colour, &mut glyphs)?,
        }
    }
    writeln!(out, "<defs>")?;
    for (font, symbol) in glyphs {
        let outline = font.outline(symbol, GLYPH);
        writeln!(out, "<path id=\"{}\" d=\"{}\"/>", id(font, symbol), Path(&outline))?;
    }
    writeln!(out, "</defs>\n</svg>")
}

fn block(out: &mut String, area: Area, colour: Colour) -> fmt::Result {
    let [x, y, width, height] = [area.left, area.top, area.width(), area.height()].map(Short);
    let paint = Paint("fill", colour);
    writeln!(out, "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{paint}/>")
}

fn writing(
    out: &mut String,
    text: &Text,
    colour: Colour,
    glyphs: &mut BTreeSet<(Font, char)>,
) -> fmt::Result {
    let (x, y, scale) = (Short(text.start.x), Short(text.start.y), text.height / GLYPH);
    write!(out, "<g transform=\"translate({x} {y})")?;
    if text.degrees != 0.0 {
        write!(out, " rotate({})", text.degrees)?;
    }
    write!(out, " scale({scale:.4})\"{}>", Paint("fill", colour))?;
    let outlined = text.text.chars().all(has);
    for (symbol, along) in text.glyphs().filter(|_| outlined) {
        glyphs.insert((text.font, symbol));
        write!(
            out,
            "<use xlink:href=\"#{}\" x=\"{}\"/>",
            id(text.font, symbol),
            Short(along / scale)
        )?;
    }
    let unseen = if outlined { " fill-opacity=\"0\"" } else { "" };
    writeln!(out, "<text font-size=\"{}\"{unseen}>{}</text></g>", GLYPH * EM, Escaped(&text.text))
}

fn id(font: Font, symbol: char) -> String {
    format!("g{}-{:x}", font as u8, u32::from(symbol))
}

/// A length to two decimals.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0 + 0.0).fmt(out)
    }
}

struct Paint(&'static str, Colour);

impl Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(name, Colour([red, green, blue, alpha])) = *self;
        write!(out, " {name}=\"#{red:02x}{green:02x}{blue:02x}\"")?;
        match alpha {
            255 => Ok(()),
            _ => write!(out, " {name}-opacity=\"{}\"", Short(f32::from(alpha) / 255.0)),
        }
    }
}

struct Path<'a>(&'a [Command]);

impl Display for Path<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &command in self.0 {
            let mut before = match command {
                Command::MoveTo(_) => 'M',
                Command::LineTo(_) => 'L',
                Command::QuadTo(..) => 'Q',
                Command::CurveTo(..) => 'C',
                Command::Close => {
                    out.write_char('Z')?;
                    continue;
                }
            };
            for at in points(command) {
                write!(
                    out,
                    "{}{} {}",
                    std::mem::replace(&mut before, ' '),
                    Short(at.x),
                    Short(at.y)
                )?;
            }
        }
        Ok(())
    }
}

/// Text that stays text, without the characters that XML forbids.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => Ok(()),
            _ if symbol.is_control() => Ok(()),
            _ => out.write_char(symbol),
        })
    }
}
