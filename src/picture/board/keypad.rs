//! Where the digit, the notes and the letter of a cell stand.

use zeno::Point;

use super::frame::Frame;
use crate::board::{Cell, Digit};
use crate::picture::figure::Area;
use crate::scene::{Backdrop, Shape, Tile};

/// Notes that would be fewer pixels apart give up their own places, to be larger.
const CRAMPED: f32 = 8.5;
/// The corners, then the middles of the sides, as shares of the room across and down.
const RIM: [(f32, f32); 9] = [
    (0.0, 0.0),
    (1.0, 0.0),
    (0.0, 1.0),
    (1.0, 1.0),
    (0.5, 0.0),
    (0.5, 1.0),
    (0.0, 0.5),
    (1.0, 0.5),
    (0.5, 0.5),
];

/// The room for one small digit.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) centre: Point,
    pub(super) width: f32,
    pub(super) height: f32,
}

pub(super) struct Keypad {
    /// The part of the cell that cages, their sums and the dots on its edges leave free.
    pub(super) room: Area,
    pub(super) caged: bool,
    /// As on a telephone every digit has its place, unless the notes had to be packed.
    pub(super) notes: Vec<(Digit, Slot)>,
    pub(super) corner: Vec<(Digit, Slot)>,
    pub(super) label: Option<Slot>,
}

impl Slot {
    /// Of a disc that fills it.
    pub(super) fn radius(self) -> f32 {
        (self.width + self.height) / 4.0 * 1.04
    }
}

impl Keypad {
    pub(super) fn new(backdrop: &Backdrop, frame: Frame, cell: Cell, tile: &Tile) -> Self {
        let area = frame.area(cell);
        // All cells alike, so that a digit's notes line up across the board.
        let caged = backdrop.shapes.iter().any(|shape| matches!(shape, Shape::Cage { .. }));
        let is_on_a_line =
            |shape: &Shape| matches!(shape, Shape::Edge { .. } | Shape::Corner { .. });
        let (from, to) = match caged {
            true => (area.at(0.15, 0.255), area.at(0.85, 0.895)),
            false if backdrop.shapes.iter().any(is_on_a_line) => {
                (area.at(0.14, 0.14), area.at(0.86, 0.86))
            }
            false => (area.at(0.075, 0.075), area.at(0.925, 0.925)),
        };
        let room = Area { left: from.x, top: from.y, right: to.x, bottom: to.y };
        let mut keypad = Self { room, caged, notes: Vec::new(), corner: Vec::new(), label: None };
        if tile.digit.is_none() {
            keypad.arrange(backdrop, frame, tile);
        }
        keypad.label = tile.label.map(|_| keypad.spare(tile, area));
        keypad
    }

    fn arrange(&mut self, backdrop: &Backdrop, frame: Frame, tile: &Tile) {
        let (room, columns) = (self.room, columns_for(backdrop.side()));
        let wide = if backdrop.side() > 9 { 1.25 } else { 1.0 };
        let cramped = frame.crisp && room.height() / (columns as f32) < CRAMPED * wide * wide;
        let (notes, corner) = (tile.notes.len(), tile.corner.len());
        if corner > 0 && corner <= if notes > 0 { 6 } else { RIM.len() } {
            self.corner = tile.corner.iter().zip(RIM.map(|at| rim(room, at))).collect();
            let lines = if notes > 5 { 2 } else { 1 };
            let across = notes.div_ceil(lines) as f32 * room.width() * 0.2 * wide;
            let down = room.height() * if lines > 1 { 0.22 } else { 0.16 };
            let middle = Area::around(room.at(0.5, 0.5), across.min(room.width()) / 2.0, down);
            self.notes =
                tile.notes.iter().zip(rows(middle, notes, notes.div_ceil(lines))).collect();
        } else if corner == 0 && cramped && (1..=9).contains(&notes) && notes < backdrop.side() {
            let (columns, slot) = (
                if notes > 6 { 3 } else { notes.min(2) },
                room.height() / if notes > 4 { 3.0 } else { 2.3 },
            );
            let down = notes.div_ceil(columns) as f32 * slot / 2.0;
            let middle =
                Area::around(room.at(0.5, 0.5), room.width() * notes.min(2) as f32 / 4.0, down);
            self.notes = tile.notes.iter().zip(rows(middle, notes, columns)).collect();
        } else {
            let all = backdrop.side().next_multiple_of(columns);
            self.notes = backdrop.size.digits().iter().zip(rows(room, all, columns)).collect();
            // Too many for the corners: they share the keypad, and keep their own ink.
            self.corner = self.notes.clone();
            self.corner.retain(|&(digit, _)| tile.corner.contains(digit));
        }
    }

    /// The notes that show, each with whether it is a corner note.
    pub(super) fn written(&self, tile: &Tile) -> impl Iterator<Item = (Digit, Slot, bool)> {
        let notes = self.notes.iter().filter(move |(digit, _)| tile.notes.contains(*digit));
        let corner = self.corner.iter().map(|&(digit, slot)| (digit, slot, true));
        notes.map(|&(digit, slot)| (digit, slot, false)).chain(corner)
    }

    /// A place on the rim that no note is near, or else one on the cell's top line.
    fn spare(&self, tile: &Tile, area: Area) -> Slot {
        let is_free = |slot: &Slot| {
            self.written(tile).all(|(_, taken, _)| {
                taken.centre.distance_to(slot.centre) > 0.8 * (taken.radius() + slot.radius())
            })
        };
        let free = RIM.into_iter().map(|at| rim(self.room, at)).find(is_free);
        let size = area.width() * 0.22;
        free.unwrap_or(Slot { centre: area.at(0.36, 0.02), width: size, height: size })
    }

    pub(super) fn slot(&self, digit: Digit) -> Option<Slot> {
        self.notes.iter().find(|&&(own, _)| own == digit).map(|&(_, slot)| slot)
    }

    pub(super) fn digit_at(&self, point: Point) -> Option<Digit> {
        let holds = |slot: &Slot| {
            let off = point - slot.centre;
            off.x.abs() <= slot.width / 2.0 && off.y.abs() <= slot.height / 2.0
        };
        let mut all = self.corner.iter().chain(&self.notes);
        all.find(|(_, slot)| holds(slot)).map(|&(digit, _)| digit)
    }
}

fn columns_for(digits: usize) -> usize {
    (digits - 1).isqrt() + 1
}

fn rim(room: Area, (across, down): (f32, f32)) -> Slot {
    let share = |along: f32| (1.0 + 4.0 * along) / 6.0;
    let centre = room.at(share(across), share(down));
    Slot { centre, width: room.width() / 3.0, height: room.height() / 3.0 }
}

/// So many slots in rows that fill `room`, with a short last row in the middle.
fn rows(room: Area, count: usize, columns: usize) -> impl Iterator<Item = Slot> {
    let columns = columns.max(1);
    let (across, down) = (columns as f32, count.div_ceil(columns) as f32);
    (0..count).map(move |n| {
        let (row, column) = (n / columns, n % columns);
        let missing = columns.saturating_sub(count - row * columns) as f32;
        Slot {
            centre: room
                .at((column as f32 + 0.5 + missing / 2.0) / across, (row as f32 + 0.5) / down),
            width: room.width() / across,
            height: room.height() / down,
        }
    })
}
