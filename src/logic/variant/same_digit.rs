//! Following a digit that is not yet known, as players do with a colour.
//!
//! ```text
//! A . . | x x x      Whatever A is, the next box has it too. If the rules keep it from every
//! . . . | x x A      cell there but one, that cell is A as well, and the two have the same
//! . . . | x x x      candidates.
//! ```
//!
//! Each cell found sees more of the board, so the digit can be followed from house to house. Cells
//! that a clue makes equal are A at once.

use crate::board::{Cell, CellSet, DigitSet, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::text::{Language, say};

pub(in crate::logic) static SAME_DIGIT: Technique =
    Technique { id: "same-digit", rating: Rating::new(41), find };

const MOST_LINKS: usize = 6;
/// What each link beyond the first adds to the rating.
const FOR_A_LINK: u8 = 3;
const WORK_PER_LINK: u64 = 600;
/// Not a capital, as those are digits on a large board.
const LETTER: char = 'x';

/// Why one more cell holds the digit.
#[derive(Clone, Copy, Debug)]
enum Link {
    Twin(Cell),
    OnlyPlace(House, Cell),
}

#[derive(Clone, Debug)]
struct Trail {
    start: Cell,
    links: Vec<Link>,
    cells: CellSet,
    /// The candidates that all the cells have.
    digits: DigitSet,
}

impl Link {
    fn cell(self) -> Cell {
        let (Self::Twin(cell) | Self::OnlyPlace(_, cell)) = self;
        cell
    }
}

impl Trail {
    fn new(start: Cell, position: &Position) -> Self {
        Self {
            start,
            links: Vec::new(),
            cells: CellSet::of(start),
            digits: position.candidates(start),
        }
    }

    fn with(mut self, link: Link, position: &Position) -> Self {
        self.cells.insert(link.cell());
        self.digits &= position.candidates(link.cell());
        self.links.push(link);
        self
    }

    /// The cells where the digit may stand, filled ones too.
    fn hosts(&self, position: &Position) -> CellSet {
        let unseen = position.rules().cells() - position.rules().seen_from(self.cells);
        unseen.iter().filter(|&cell| position.can_be(cell).intersects(self.digits)).collect()
    }

    fn twins<'a>(&self, position: &'a Position) -> impl Iterator<Item = Cell> + use<'a> {
        let (rules, digits) = (position.rules(), self.digits);
        let ties = self.cells.iter().flat_map(|cell| rules.conflicts_of(cell));
        let equal = ties.filter(move |tie| {
            digits
                .iter()
                .all(|it| (position.can_be(tie.other) - tie.barred[it]).without(it).is_empty())
        });
        equal.map(|tie| tie.other)
    }

    /// Where the digit can be followed to next.
    fn onward(&self, position: &Position) -> Vec<Link> {
        let (hosts, fresh) = (self.hosts(position), position.empty_cells() - self.cells);
        let places = position
            .houses()
            .rev()
            .filter_map(|it| Some(Link::OnlyPlace(it, (hosts & it.cells()).sole()?)));
        self.twins(position)
            .map(Link::Twin)
            .chain(places)
            .filter(|it| fresh.contains(it.cell()))
            .collect()
    }

    /// A house in which some of the digits would have no place, and those digits.
    fn dead_end(&self, position: &Position) -> Option<(House, DigitSet)> {
        let hosts = self.hosts(position);
        position.houses().filter(|_| self.cells.len() > 1).find_map(|house| {
            let open = (hosts & house.cells())
                .iter()
                .fold(DigitSet::EMPTY, |all, it| all | position.can_be(it));
            Some((house, self.digits - open)).filter(|it| !it.1.is_empty())
        })
    }

    fn is_uneven(&self, position: &Position) -> bool {
        self.cells.iter().any(|cell| position.candidates(cell) != self.digits)
    }

    fn tells(&self, position: &Position) -> bool {
        self.is_uneven(position) || self.dead_end(position).is_some()
    }

    /// The same without the links that it can spare.
    fn pruned(mut self, position: &Position) -> Self {
        for spared in (0..self.links.len()).rev() {
            let mut rest =
                self.links.iter().enumerate().filter(|it| it.0 != spared).map(|it| it.1.cell());
            let shorter = rest.try_fold(Self::new(self.start, position), |trail, cell| {
                let link = trail.onward(position).into_iter().find(|it| it.cell() == cell)?;
                Some(trail.with(link, position))
            });
            self = shorter.filter(|it| it.tells(position)).unwrap_or(self);
        }
        self
    }

    fn step(self, position: &Position) -> Step {
        let dead = self.dead_end(position).filter(|_| !self.is_uneven(position));
        let kept = self.digits - dead.map_or(DigitSet::EMPTY, |it| it.1);

        let (cells, extra) = (self.cells, FOR_A_LINK * (self.links.len() as u8 - 1));
        Step::new(&SAME_DIGIT, self)
            .rated(SAME_DIGIT.rating.plus(extra))
            .eliminating(position.open_besides(cells, kept))
    }
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut found = Vec::new();
    for start in position.empty_cells().iter().filter(|_| !position.rules().is_plain()) {
        let mut trail = Trail::new(start, position);
        while trail.links.len() < MOST_LINKS && trail.digits.len() > 1 {
            search.spend(WORK_PER_LINK)?;
            let Some(&link) = trail.onward(position).first() else { break };
            trail = trail.with(link, position);
            if trail.tells(position) {
                found.push(trail.pruned(position));
                break;
            }
        }
    }
    found.order_by_key(|trail| trail.links.len());
    found.into_iter().try_for_each(|trail| search.offer(trail.step(position)))
}

impl Reason for Trail {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, same_digit::look, cell = self.start);
        Slide { text, marks: Marks::default().cells([self.start], Role::Area) }
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let (mut houses, letter) = (Vec::new(), LETTER);
        let others = language.and(self.links.iter().map(|&link| match link {
            Link::Twin(cell) => say!(language, same_digit::twin, cell),
            Link::OnlyPlace(house, cell) => {
                houses.push(house);
                say!(language, same_digit::only_place, cell, house = language.house(house))
            }
        }));
        let end = match self.dead_end(position).filter(|_| !self.is_uneven(position)) {
            Some((house, digits)) => {
                houses.push(house);
                say!(
                    language,
                    same_digit::dead_end,
                    letter,
                    digits = language.or(digits),
                    house = language.house(house)
                )
            }
            None => say!(language, same_digit::shared, letter, digits = language.or(self.digits)),
        };
        let marks = (Marks::default().houses(houses, Role::Area))
            .cells(self.cells, Role::Base)
            .cells([self.start], Role::Pivot)
            .labelled(self.cells, LETTER)
            .candidates(step.eliminations().iter().copied(), Role::Off);
        let trail = say!(language, same_digit::trail, cell = self.start, letter, others);
        Slide { text: language.paragraph([trail, end]), marks }
    }
}
