//! SVG path data, which some lines have in place of their points.

/// Across and down, in pixels.
type Pixel = (f32, f32);

/// The straight pieces that a curve is drawn in.
const PIECES: u8 = 6;

/// The points of each stroke. An arc is cut short to a straight line, and a smooth curve loses
/// the control point that it takes from the curve before.
pub(super) fn strokes(data: &str) -> Vec<Vec<Pixel>> {
    let is_command = |symbol: char| symbol.is_ascii_alphabetic() && symbol != 'e';
    let (mut strokes, mut at) = (Vec::<Vec<Pixel>>::new(), (0.0, 0.0));
    for (command, numbers) in data.matches(is_command).zip(data.split(is_command).skip(1)) {
        let numbers = numbers.replace('-', " -");
        let numbers: Vec<f32> =
            numbers.split([' ', ',']).filter_map(|it| it.parse().ok()).collect();
        let kind = command.to_uppercase();
        let counts = [("H", 1), ("V", 1), ("Q", 4), ("S", 4), ("C", 6), ("A", 7)];
        let count = counts.iter().find(|(name, _)| *name == kind).map_or(2, |&(_, count)| count);
        match (&*kind, strokes.last_mut()) {
            ("M", _) | (_, None) => strokes.push(Vec::new()),
            ("Z", Some(stroke)) => stroke.extend(stroke.first().copied().inspect(|&it| at = it)),
            _ => {}
        }
        for numbers in numbers.chunks_exact(count) {
            let origin = if kind == command { (0.0, 0.0) } else { at };
            let pixel = |pair: &[f32]| (origin.0 + pair[0], origin.1 + pair[1]);
            let points: Vec<_> = match &*kind {
                "H" => vec![(origin.0 + numbers[0], at.1)],
                "V" => vec![(at.0, origin.1 + numbers[0])],
                "A" => vec![pixel(&numbers[5..])],
                _ => curve([at].into_iter().chain(numbers.chunks(2).map(pixel)).collect()),
            };
            at = points[points.len() - 1];
            strokes.last_mut().into_iter().for_each(|stroke| stroke.extend(&points));
        }
    }
    strokes
}

/// Points along a Bézier curve, without the first.
fn curve(controls: Vec<Pixel>) -> Vec<Pixel> {
    let pieces = if controls.len() > 2 { PIECES } else { 1 };
    let point = |piece: u8| {
        let (share, mut points) = (f32::from(piece) / f32::from(pieces), controls.clone());
        let between = |from: f32, to: f32| from + (to - from) * share;
        while points.len() > 1 {
            points = points
                .windows(2)
                .map(|it| (between(it[0].0, it[1].0), between(it[0].1, it[1].1)))
                .collect();
        }
        points[0]
    };
    (1..=pieces).map(point).collect()
}
