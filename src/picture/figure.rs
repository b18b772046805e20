//! Flat figures: all that pixels, SVG and PDF each have to know how to draw.
//!
//! Lengths are pixels or points, with y downwards.

use std::hash::{Hash, Hasher};

use zeno::{Command, PathBuilder, Point, Transform};

use super::Colour;
use super::font::Font;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(super) form: Form,
    pub(super) colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    /// A rectangle that is not smoothed: in pixels it covers whole ones.
    Block(Area),
    Fill(Vec<Command>),
    Stroke(Vec<Command>, Pen),
    Text(Text),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

/// A line with round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) width: f32,
    /// The length of each dash and of each gap.
    pub(super) dash: Option<f32>,
}

/// One line of writing.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    pub(super) text: String,
    pub(super) font: Font,
    /// Of a capital or a digit.
    pub(super) height: f32,
    /// The left end of the baseline.
    pub(super) start: Point,
    /// Clockwise about the start.
    pub(super) degrees: f32,
}

impl Area {
    pub(crate) fn sized(width: f32, height: f32) -> Self {
        Self { left: 0.0, top: 0.0, right: width, bottom: height }
    }

    pub(super) fn around(centre: Point, across: f32, down: f32) -> Self {
        let Point { x, y } = centre;
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    pub(super) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(super) fn height(self) -> f32 {
        self.bottom - self.top
    }

    /// The point so many widths across and heights down.
    pub(super) fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.left + across * self.width(), self.top + down * self.height())
    }

    pub(super) fn grown(self, by: f32) -> Self {
        Self::around(self.at(0.5, 0.5), self.width() / 2.0 + by, self.height() / 2.0 + by)
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(super) fn shared(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub(super) fn rounded(self, radius: f32) -> Vec<Command> {
        let mut path = Vec::new();
        path.add_round_rect(self.at(0.0, 0.0), self.width(), self.height(), radius, radius);
        path
    }
}

impl Pen {
    pub(super) fn solid(width: f32) -> Self {
        Self { width, dash: None }
    }
}

impl Text {
    pub(super) fn new(text: &str, font: Font, height: f32, start: Point) -> Self {
        let text = text.chars().filter(|symbol| !symbol.is_control()).collect();
        Self { text, font, height, start, degrees: 0.0 }
    }

    /// Centred on a point, and made smaller if it would be wider than `room`.
    pub(super) fn centred(text: &str, font: Font, height: f32, centre: Point, room: f32) -> Self {
        let width = font.width(text);
        let height = height.min(room / width);
        Self::new(text, font, height, centre + Point::new(-width, 1.0) * (height / 2.0))
    }

    pub(super) fn width(&self) -> f32 {
        self.font.width(&self.text) * self.height
    }

    /// Each character, and how far along the baseline it starts.
    pub(super) fn glyphs(&self) -> impl Iterator<Item = (char, f32)> {
        self.text.chars().scan(0.0, |along, symbol| {
            let next = *along + self.font.advance(symbol) * self.height;
            Some((symbol, std::mem::replace(along, next)))
        })
    }

    pub(super) fn outline(&self) -> Vec<Command> {
        let placed = |(symbol, along)| {
            let to = Transform::translation(along, 0.0).then(&turn(self.start, self.degrees));
            self.font.outline(symbol, self.height).into_iter().map(move |part| part.transform(&to))
        };
        self.glyphs().flat_map(placed).collect()
    }
}

/// Turns clockwise about the origin, and then moves that to `at`.
pub(super) fn turn(at: Point, degrees: f32) -> Transform {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Transform::new(cos, sin, -sin, cos, at.x, at.y)
}

pub(super) fn circle(centre: Point, radius: f32) -> Vec<Command> {
    let mut path = Vec::new();
    path.add_circle(centre, radius);
    path
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> Vec<Command> {
    let step = |(n, point)| if n == 0 { Command::MoveTo(point) } else { Command::LineTo(point) };
    points.into_iter().enumerate().map(step).collect()
}

/// An open arrowhead that points along `way`.
pub(super) fn barbs(tip: Point, way: Point, length: f32) -> Vec<Command> {
    let back = way.normalize() * -length;
    let barb = |degrees| turn(tip, degrees).transform_point(back);
    polyline([barb(42.0), tip, barb(-42.0)])
}

/// The points that a piece of a path names.
pub(super) fn points(command: Command) -> impl Iterator<Item = Point> {
    let (points, count) = match command {
        Command::MoveTo(to) | Command::LineTo(to) => ([to; 3], 1),
        Command::QuadTo(by, to) => ([by, to, to], 2),
        Command::CurveTo(first, second, to) => ([first, second, to], 3),
        Command::Close => ([Point::ZERO; 3], 0),
    };
    points.into_iter().take(count)
}

impl Form {
    /// An area that holds all of it.
    pub(super) fn bounds(&self) -> Area {
        let hull = |path: &[Command]| {
            let dots = path.iter().copied().flat_map(points).map(|at| Area::around(at, 0.0, 0.0));
            dots.reduce(Area::joined).unwrap_or(Area::sized(0.0, 0.0))
        };
        match self {
            Self::Block(area) => *area,
            Self::Fill(path) => hull(path).grown(1.0),
            Self::Stroke(path, pen) => hull(path).grown(pen.width / 2.0 + 1.0),
            Self::Text(text) if text.degrees != 0.0 || !text.text.is_ascii() => {
                hull(&text.outline()).grown(2.0)
            }
            Self::Text(text) => {
                let centre = text.start + Point::new(text.width(), -text.height) / 2.0;
                Area::around(centre, text.width() / 2.0, text.height / 2.0)
                    .grown(text.height * 0.35 + 1.0)
            }
        }
    }
}

impl Hash for Form {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        let mut add = |one: f32, other: f32| {
            state.write_u64(u64::from(one.to_bits()) << 32 | u64::from(other.to_bits()));
        };
        match self {
            Self::Block(area) => {
                add(area.left, area.top);
                add(area.right, area.bottom);
            }
            Self::Fill(path) | Self::Stroke(path, _) => {
                path.iter().copied().flat_map(points).for_each(|at| add(at.x, at.y));
                if let Self::Stroke(_, pen) = self {
                    add(pen.width, pen.dash.unwrap_or(0.0));
                }
            }
            Self::Text(Text { text, font, height, start, degrees }) => {
                add(start.x, start.y);
                add(*height, *degrees);
                (text, font).hash(state);
            }
        }
    }
}

/// Figures in the order of their drawing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Figures(pub(super) Vec<Figure>);

impl Figures {
    fn add(&mut self, form: Form, colour: Colour) {
        self.0.extend((colour.alpha() > 0).then_some(Figure { form, colour }));
    }

    pub(super) fn block(&mut self, area: Area, colour: Colour) {
        self.add(Form::Block(area), colour);
    }

    pub(super) fn fill(&mut self, path: Vec<Command>, colour: Colour) {
        self.add(Form::Fill(path), colour);
    }

    pub(super) fn stroke(&mut self, path: Vec<Command>, pen: Pen, colour: Colour) {
        if pen.width > 0.0 && path.len() > 1 {
            self.add(Form::Stroke(path, pen), colour);
        }
    }

    pub(super) fn text(&mut self, text: Text, colour: Colour) {
        if text.height > 0.0 && !text.text.is_empty() {
            self.add(Form::Text(text), colour);
        }
    }
}
