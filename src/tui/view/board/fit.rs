//! Choosing the largest scale that the screen has room for, with a panel.

use ratatui::layout::Rect;

use super::primitives::Primitives;
use super::scale::{Geometry, Ruling, Scale};
use crate::scene::{Backdrop, Scene};
use crate::tui::view::Look;
use crate::tui::view::layout::{CRAMPED, DEEP, Layout, NARROW, ROOMY};

/// What [`largest`] gives, unless that would hide notes that the player is asked about. Then
/// it is the smallest board that shows them, with a cramped panel or scrolling if need be.
pub(super) fn for_scene(
    screen: Rect,
    scene: &Scene,
    primitives: &Primitives,
    look: &Look<'_>,
) -> (Layout, Geometry) {
    let usual = largest(screen, &scene.backdrop, primitives, look);
    let holds = |scale: Scale| usize::from(scale.width * scale.height) >= scene.notes_asked;
    if holds(usual.1.scale) {
        return usual;
    }
    let will_do = |&scale: &Scale| holds(scale) && suits(scale, &scene.backdrop, primitives);
    let Some(scale) = Scale::ALL.into_iter().rfind(will_do) else { return usual };
    let board = Geometry::new(&scene.backdrop, primitives, scale);
    let layout = Layout::beside(screen, board.size(), NARROW)
        .or_else(|| Layout::above(screen, board.size(), DEEP / 2))
        .unwrap_or_else(|| Layout::squeezed(screen, board.size()));
    (layout, board)
}

/// The largest board beside a roomy panel, else the smallest beside a cramped one, else with none.
/// The layout's board is smaller than the geometry if it scrolls.
fn largest(
    screen: Rect,
    backdrop: &Backdrop,
    primitives: &Primitives,
    look: &Look<'_>,
) -> (Layout, Geometry) {
    let scales = Scale::ALL.into_iter().filter(|&scale| suits(scale, backdrop, primitives));
    let boards: Vec<_> = scales.map(|scale| Geometry::new(backdrop, primitives, scale)).collect();
    let roomy = |board: &Geometry| {
        let (size, least) = (board.size(), least_panel(board, look.brackets));
        Layout::beside(screen, size, least)
            .or_else(|| Layout::above(screen, size, DEEP))
            .or_else(|| Layout::low(screen, size, least).filter(|_| board.scale.height <= 2))
    };
    let cramped = |board: &Geometry| {
        Layout::beside(screen, board.size(), CRAMPED)
            .or_else(|| Layout::low(screen, board.size(), CRAMPED))
            .or_else(|| Layout::above(screen, board.size(), 0))
    };
    // A wall along an underline is a last resort, and so are cells too narrow for brackets.
    let is_good = |board: &Geometry| board.scale.width > 2 && board.shows_walls(backdrop);
    let small = boards.iter().filter(|board| {
        board.scale.height == 1
            && (board.scale.ruling > Ruling::Nowhere || board.shows_walls(backdrop))
    });
    // Without colour, brackets are worth a cramped panel.
    let wants_brackets = look.brackets && backdrop.side() <= 9;
    let fair = small.clone().filter(|board| board.scale.width > 2 || !wants_brackets);
    let beside_roomy = |board| Some((roomy(board)?, board));
    let with_roomy = boards.iter().filter_map(beside_roomy).find(|(_, board)| is_good(board));
    let with_roomy = with_roomy.or_else(|| fair.clone().find_map(beside_roomy));
    // A cramped panel is widest beside the smallest board.
    let with_cramped =
        || fair.rev().chain(small.clone()).find_map(|board| Some((cramped(board)?, board)));
    let (layout, board) = with_roomy.or_else(with_cramped).unwrap_or_else(|| {
        let board = small.clone().next_back().unwrap_or(&boards[0]);
        (Layout::squeezed(screen, board.size()), board)
    });
    (layout, board.clone())
}

/// Whether a scale has room for a board's digits and for all its kinds of clue.
fn suits(scale: Scale, backdrop: &Backdrop, primitives: &Primitives) -> bool {
    let digit = 1 + u16::from(backdrop.side() > 9);
    // With a tint to show its shape, a cage needs only a row to spare for its sum.
    let is_tinted = primitives.tints_cages() && scale.height > 1;
    let needs_lattice =
        primitives.need_lattice(backdrop.side()) || primitives.has_cages() && !is_tinted;
    let least = match scale.ruling {
        _ if needs_lattice || primitives.has_flanks() => digit + 2,
        Ruling::Nowhere => digit + 1,
        _ => digit,
    };
    // A single digit has no middle to stand in where a cell is four wide or two.
    let is_lopsided =
        digit == 1 && scale.width.is_multiple_of(2) && scale.ruling != Ruling::Nowhere;
    // Only numbers of two digits have a use for a cell that is much wider than it is high.
    let is_squat = digit == 1 && (scale.width, scale.height) == (9, 3);
    // Nor is a middle row worth giving up on a small board, whose cells are large anyway.
    let is_even = scale.height == 4 && backdrop.side() < 8;
    scale.width >= least
        && !is_lopsided
        && !is_squat
        && !is_even
        && (scale.ruling == Ruling::Lattice || !needs_lattice)
}

/// The narrowest panel that a scale is worth. Every note in view is worth a narrow one.
fn least_panel(board: &Geometry, brackets: bool) -> u16 {
    match (board.scale.width, board.scale.height, board.scale.ruling) {
        (_, 4.., _) => (board.size().0 / 2).clamp(ROOMY, 2 * ROOMY),
        (5, 2, Ruling::Columns) | (5, 1, Ruling::Lattice) | (4, 1, Ruling::Lattice) => NARROW,
        (4, 1, _) if brackets => NARROW,
        (_, 1, _) => 20,
        _ => ROOMY,
    }
}
