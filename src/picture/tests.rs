use super::samples::{self, decode};
use super::*;
use crate::board::{Cell, Size};
use crate::random::{Random, Seed};
use crate::scene::{
    CellMark, Drawing, Figure, Hue, Ink, Layer, Length, Link, Point, Rgba, Scene, Shape, Stroke,
};
use crate::tui::on_white;

const WHOLE: Window = Window { left: 0, top: 0, width: 500, height: 500 };

fn frame(scene: &Scene) -> Frame {
    Frame::fit_pixels(extent(&scene.backdrop, true), Area::sized(500.0, 500.0))
}

fn draw(scene: &Scene, frame: Frame) -> Image {
    let figures = Layers::new(scene, frame, &on_white()).flat();
    Rasteriser::new(WHOLE, u8::MAX).draw(&figures.placed(), WHOLE, Colour::WHITE)
}

/// The places where two scenes differ.
fn differences(one: &Scene, other: &Scene) -> Vec<usize> {
    let [one, other] = [one, other].map(|scene| draw(scene, frame(one)).pixels);
    (0..one.len()).filter(|&n| one[n] != other[n]).collect()
}

fn file(scene: &Scene, medium: Medium, title: &str) -> Vec<u8> {
    medium.draw(scene, &on_white(), Caption { title, text: "" })
}

#[test]
fn every_shape_leaves_a_mark_unless_it_is_in_fog() {
    for shape in samples::shapes() {
        let (mut with, mut without) = (samples::bare(vec![shape.clone()]), samples::bare(vec![]));
        assert!(differences(&with, &without).len() > 30, "{shape:?}");
        if !matches!(shape, Shape::Outside { .. } | Shape::Free(_)) {
            (with.fog, without.fog) =
                (with.backdrop.cells().collect(), with.backdrop.cells().collect());
            assert_eq!(differences(&with, &without), [0; 0], "{shape:?}");
        }
    }
}

#[test]
fn at_every_size_each_note_and_digit_keeps_to_its_own_cell() {
    for side in 4..=16 {
        let blank = Scene::blank(Size::new(side).unwrap());
        let (mut noted, mut filled, at) =
            (blank.clone(), blank.clone(), samples::candidate(1, 2, side));
        noted.notes[at.cell] = blank.backdrop.size.digits();
        filled.grid.set(at.cell, Some(at.digit));
        for scene in [noted, filled] {
            let inked = differences(&blank, &scene);
            let cell = |&n: &usize| {
                hit(&blank, frame(&blank), (n % 500) as f32, (n / 500) as f32).unwrap().0
            };
            assert!(
                inked.len() > 20 && inked.iter().map(cell).all(|cell| cell == at.cell),
                "{side}"
            );
        }
    }
}

#[test]
fn a_sum_meets_no_digit_and_no_note() {
    let (at, blank) = (samples::candidate(0, 0, 8), samples::bare(vec![]));
    let cage = |label: &str| Shape::Cage {
        cells: [at.cell].into_iter().collect(),
        label: label.to_owned(),
    };
    let (caged, bare) = (samples::bare(vec![cage("45")]), samples::bare(vec![cage("")]));
    let sum = differences(&blank, &caged);
    let (mut noted, mut filled) = (bare.clone(), bare.clone());
    noted.notes[at.cell] = blank.backdrop.size.digits();
    filled.grid.set(at.cell, Some(at.digit));
    for scene in [noted, filled] {
        assert!(differences(&bare, &scene).iter().all(|pixel| !sum.contains(pixel)));
    }
}

#[test]
fn an_arrow_bends_round_the_digits_in_its_way() {
    let (from, to) = (samples::candidate(0, 4, 5), samples::candidate(6, 4, 5));
    let mut ends = samples::bare(vec![]);
    [from, to].into_iter().for_each(|at| ends.chip(at, Ink::OnNote));
    let mut blocked = ends.clone();
    (1..6).for_each(|y| blocked.grid.set(Cell::at(y, 4), Some(samples::candidate(0, 0, 8).digit)));
    let arrow = |strong| {
        let mut linked = blocked.clone();
        linked.links.push(Link { from, to, strong });
        differences(&blocked, &linked)
    };
    let (digits, strong, weak) = (differences(&ends, &blocked), arrow(true), arrow(false));
    let (left, right) = digits
        .iter()
        .fold((500, 0), |(least, most), n| ((n % 500).min(least), (n % 500).max(most)));
    let beside_digits =
        strong.iter().filter(|&n| (digits[0]..digits[digits.len() - 1]).contains(n));
    assert!(beside_digits.clone().count() > 300);
    assert!(beside_digits.into_iter().all(|n| !(left..=right).contains(&(n % 500))));
    assert!(weak.len() < strong.len() * 9 / 10, "a weak link is dashed");
}

#[test]
fn no_line_hides_another() {
    let line = |stroke, hue| {
        let cells = (1..5).map(|x| Cell::at(1, x)).collect();
        Shape::Line { cells, stroke, hue }
    };
    let all = [
        line(Stroke::Arrow { ringed: 1 }, Hue::Grey),
        line(Stroke::Band, Hue::Green),
        line(Stroke::Band, Hue::Purple),
        Shape::Mark { cell: Cell::at(1, 1), mark: CellMark::Square },
    ];
    for n in 0..all.len() {
        let mut others = all.to_vec();
        let shape = others.remove(n);
        let seen = differences(&samples::bare(all.to_vec()), &samples::bare(others));
        assert!(seen.len() > 400, "{shape:?}");
    }
}

#[test]
fn a_picture_owns_up_to_a_sign_that_its_font_lacks() {
    let caged = |label: &str| {
        let cells = [Cell::at(0, 0)].into_iter().collect();
        samples::bare(vec![Shape::Cage { cells, label: label.to_owned() }]).backdrop
    };
    assert!(shows_all(&caged("≥12")) && shows_all(&samples::setters().backdrop));
    assert!(!shows_all(&caged("🐍")));
}

#[test]
fn words_keep_to_their_width_even_without_spaces() {
    let text = format!("see {} and {}", "https://".repeat(9), "数独".repeat(30));
    let lines = font::wrap(&text, font::Font::Regular, 20.0);
    assert!(lines.iter().all(|line| font::Font::Regular.width(line) <= 20.0), "{lines:?}");
    assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
}

#[test]
fn a_setters_dots_stay_white_and_black_on_dark_paper() {
    let dark = Palette::new(Colour::grey(20), Colour::grey(220), |_| Paint::default());
    for colour in [Colour::WHITE, Colour::BLACK] {
        let (centre, size) = (Point::at(1.5, 2.0), Length::of(0.3));
        let scene = samples::bare(vec![Shape::Free(Drawing {
            figure: Figure::Patch { centre, width: size, height: size, round: true, degrees: 0 },
            layer: Layer::Over,
            stroke: Some(Rgba([0, 0, 0, 255])),
            thickness: Length::of(0.02),
            fill: Some(Rgba(colour.0)),
        })]);
        let figures = Layers::new(&scene, frame(&scene), &dark).flat();
        let image = Rasteriser::new(WHOLE, u8::MAX).draw(&figures.placed(), WHOLE, dark.paper);
        let at = frame(&scene).at(2.0, 1.5);
        assert_eq!(image.pixels[at.y as usize * WHOLE.width + at.x as usize], colour);
    }
}

#[test]
fn a_png_holds_the_pixels_that_were_drawn() {
    let scene = samples::setters();
    let image = draw(&scene, frame(&scene));
    assert!(decode(&image.png()) == image);
    for most in [2, 4, 16, 256] {
        let indexed = Indexed::new(&image, most);
        let meant: Vec<_> =
            indexed.indices.iter().map(|&n| indexed.colours[usize::from(n)]).collect();
        assert!(decode(&indexed.png()).pixels == meant && indexed.colours.len() <= most);
    }
}

#[test]
fn a_strangers_text_stays_text_in_svg() {
    let text = "</text><script>&\u{1}]]>数";
    let svg = file(
        &samples::bare(vec![Shape::Cage {
            cells: [Cell::at(0, 0)].into_iter().collect(),
            label: text.to_owned(),
        }]),
        Medium::Svg,
        text,
    );
    let svg = String::from_utf8(svg).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.is_text()).flat_map(|node| node.text());
    assert_eq!(texts.filter(|found| *found == text.replace('\u{1}', "")).count(), 2);
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
}

#[test]
fn no_drawing_is_too_wild() {
    let mut random = Random::new(Seed(7));
    for _ in 0..25 {
        let mut length = || Length([0, 1, -700, 500, 4500, i16::MAX, i16::MIN][random.below(7)]);
        let [centre, next, last] = [(); 3].map(|()| Point { y: length(), x: length() });
        let (width, height, degrees) = (length(), length(), length().0);
        let figures = [
            Figure::Path { points: vec![centre, next, next, last], headed: true },
            Figure::Path { points: vec![centre], headed: true },
            Figure::Path { points: vec![], headed: true },
            Figure::Patch { centre, width, height, round: degrees != 0, degrees },
            Figure::Text { centre, text: "W\n\n😀".to_owned(), height, degrees },
        ];
        let (stroke, fill) = (Some(Rgba([0, 0, 0, 200])), Some(Rgba([9; 4])));
        let free = |figure| {
            Shape::Free(Drawing { figure, layer: Layer::Over, stroke, thickness: length(), fill })
        };
        let scene = samples::bare(figures.map(free).to_vec());
        assert_eq!(draw(&scene, frame(&scene)).height(), 500);
        let svg = String::from_utf8(file(&scene, Medium::Svg, "")).unwrap();
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{:?}", scene.backdrop.shapes);
    }
}
