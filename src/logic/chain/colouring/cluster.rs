//! The places of a digit that conjugate pairs tie together.

use crate::board::{Candidate, Cell, CellSet, Digit, House};
use crate::logic::{Marks, Position, Role, Slide};
use crate::scene::Link;
use crate::text::{Language, say};

/// Two sides, of which one holds the digit in all its cells and the other in none.
#[derive(Clone, Debug)]
pub(super) struct Cluster {
    pub(super) digit: Digit,
    pub(super) sides: [CellSet; 2],
    /// The conjugate pairs that brought in each cell after the first: old cell, house, new cell.
    pairs: Vec<(Cell, House, Cell)>,
}

impl Cluster {
    /// The clusters of `digit` that have more than one cell.
    pub(super) fn all(position: &Position, digit: Digit) -> Vec<Self> {
        let mut clusters = Vec::new();
        let mut left = position.places(digit);
        while let Some(first) = left.first() {
            let cluster = Self::around(position, digit, first);
            left -= cluster.cells();
            clusters.extend(Some(cluster).filter(|cluster| !cluster.pairs.is_empty()));
        }
        clusters
    }

    fn around(position: &Position, digit: Digit, first: Cell) -> Self {
        let sides = [CellSet::of(first), CellSet::EMPTY];
        let mut cluster = Self { digit, sides, pairs: Vec::new() };
        let mut to_visit = vec![first];
        while let Some(cell) = to_visit.pop() {
            for house in position.houses_of(cell) {
                let partner = (position.places(digit) & house.cells()).without(cell).sole();
                if let Some(partner) = partner.filter(|&it| !cluster.cells().contains(it)) {
                    let opposite = usize::from(cluster.sides[0].contains(cell));
                    cluster.sides[opposite].insert(partner);
                    cluster.pairs.push((cell, house, partner));
                    to_visit.push(partner);
                }
            }
        }
        cluster
    }

    pub(super) fn cells(&self) -> CellSet {
        self.sides[0] | self.sides[1]
    }

    /// Draws those of its cells that are in `shown`, each side in its role.
    pub(super) fn draw(&self, marks: Marks, roles: [Role; 2], shown: CellSet) -> Marks {
        let [one, other] = self.sides.map(|side| side & shown);
        let at = |cell| Candidate::new(cell, self.digit);
        let pairs = self.pairs.iter().filter(|&&(_, _, new)| shown.contains(new));
        let links = pairs.map(|&(old, _, new)| Link { from: at(old), to: at(new), strong: true });
        marks.digit(self.digit, one, roles[0]).digit(self.digit, other, roles[1]).linked(links)
    }

    /// A slide for each conjugate pair, drawn over `under`.
    pub(super) fn slides(&self, under: &Marks, roles: [Role; 2], language: Language) -> Vec<Slide> {
        let mut shown = CellSet::EMPTY;
        let slides = self.pairs.iter().map(|&(old, house, new)| {
            let (digit, name) = (self.digit, language.house(house));
            let text = if shown.is_empty() {
                say!(language, colouring::first_pair, house = name, digit, old, new)
            } else {
                say!(language, colouring::next_pair, house = name, digit, old, new)
            };
            shown = shown.with(old).with(new);
            let marks = self.draw(under.clone(), roles, shown).houses([house], Role::Area);
            Slide { text, marks: marks.cells([old], Role::Base).cells([new], Role::Pivot) }
        });
        slides.collect()
    }
}

/// A cell of each set, such that the two see each other.
pub(super) fn contact(one: CellSet, other: CellSet, position: &Position) -> Option<[Cell; 2]> {
    one.iter().find_map(|cell| Some([cell, (other & position.peers(cell)).first()?]))
}

/// What a colouring comes to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Trap(Trap),
    /// Two cells that see each other, and so make a whole side false.
    Wrap([Cell; 2]),
}

/// A cell that sees two sides of which one must hold the digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trap {
    pub(super) victim: Cell,
    /// A cell of each side that it sees.
    pub(super) seen: [Cell; 2],
}

impl Trap {
    /// Those of `places` that see both sides, and the first of them as an example.
    pub(super) fn between(
        sides: [CellSet; 2],
        places: CellSet,
        position: &Position,
    ) -> Option<(CellSet, Self)> {
        let rules = position.rules();
        let victims = places & rules.seen_from(sides[0]) & rules.seen_from(sides[1]);
        let victim = victims.first()?;
        let [one, other] = sides.map(|side| (side & position.peers(victim)).first());
        Some((victims, Self { victim, seen: [one?, other?] }))
    }
}

/// Where to look for a colouring of `digit`.
pub(super) fn look(digit: Digit, position: &Position, language: Language) -> Slide {
    let marks = Marks::default().digit(digit, position.places(digit), Role::Area);
    Slide { text: say!(language, colouring::look, digit), marks }
}
