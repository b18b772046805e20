//! Arguments about two cells that a clue ties together, which dots and several lines share.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::rules::{Argument, Clue, ClueInPlay, Conflict, Position};
use crate::text::{Language, say};

/// Says in a sentence what a clue asks of two cells, given in reading order.
pub(super) type Demand = fn(&Clue, [Cell; 2], Language) -> String;

/// What the digits of `cell` bar from another.
#[derive(Clone, Copy)]
struct Tie<'a> {
    cell: Cell,
    conflict: &'a Conflict,
    must_differ: bool,
}

impl<'a> Tie<'a> {
    fn all_of(cell: Cell, position: &'a Position) -> impl Iterator<Item = Self> {
        let rules = position.rules();
        let tie = move |conflict: &'a Conflict| Self {
            cell,
            conflict,
            must_differ: rules.sees(cell, conflict.other),
        };
        rules.conflicts_of(cell).iter().map(tie)
    }

    fn other(self) -> Cell {
        self.conflict.other
    }

    fn ends(self) -> [Cell; 2] {
        [self.cell.min(self.other()), self.cell.max(self.other())]
    }

    fn cells(self) -> CellSet {
        CellSet::of(self.cell).with(self.other())
    }

    /// The digits of the other cell that can stand with one of `own`.
    fn partners(self, own: DigitSet, theirs: DigitSet) -> DigitSet {
        own.iter().fold(DigitSet::EMPTY, |all, digit| {
            let open = theirs - self.conflict.barred[digit];
            all | if self.must_differ { open.without(digit) } else { open }
        })
    }
}

impl<'a> ClueInPlay<'a> {
    /// What this clue ties directly, from each end.
    fn ties(&self) -> impl Iterator<Item = Tie<'a>> + use<'a> {
        let (position, id) = (self.position, self.id);
        let all = self.scope.iter().flat_map(move |cell| Tie::all_of(cell, position));
        all.filter(move |it| it.conflict.clue == id && !it.conflict.is_implied)
    }

    /// Those between empty cells.
    fn open_ties(&self) -> impl Iterator<Item = Tie<'a>> + use<'a> {
        let empty = self.position.empty_cells();
        self.ties().filter(move |tie| tie.cells().is_subset(empty))
    }

    /// A placed digit leaves the cell across the clue so few that it is quick to see which is open.
    pub(super) fn place_partners(&mut self, demand: Demand) {
        const FEW: usize = 3;
        let position = self.position;
        for tie in self.ties() {
            let (cell, other, ends) = (tie.cell, tie.other(), tie.ends());
            let known = position.grid().get(cell).zip(position.candidates(other).sole());
            let Some((digit, last)) = known else { continue };
            let left = tie.partners(DigitSet::of(digit), position.rules().digits());
            if left.len() > FEW {
                continue;
            }
            let argument = Argument::new("partner", 13 + u8::from(left.len() > 1), tie.cells());
            self.place(argument, Candidate::new(other, last), move |clue, language| {
                let taken = left.without(last);
                let choice =
                    say!(language, argue::partner, cell, digit, other, left = language.or(left));
                let taken = (!taken.is_empty())
                    .then(|| say!(language, argue::taken, taken = language.or(taken)));
                language.paragraph([demand(clue, ends, language), choice].into_iter().chain(taken))
            });
        }
    }

    /// Some digits have no partner whatever the candidates are. It says whether that is news.
    pub(super) fn remove_unpartnered(&mut self, demand: Demand) -> bool {
        let Some(tie) = self.ties().next() else { return false };
        let (all, ends) = (self.position.rules().digits(), tie.ends());
        let paired = tie.partners(all, all);
        let argument = Argument::new("loners", 13, tie.cells());
        self.keep_in(argument, (tie.cells(), paired), move |clue, language| {
            let (count, digits) = ((all - paired).len(), language.and(all - paired));
            language.paragraph([
                demand(clue, ends, language),
                say!(language, argue::loners, count, digits),
            ])
        })
    }

    /// A candidate goes if nothing in a tied cell can stand with it.
    pub(super) fn need_partners(&mut self, (id, tenths): (&'static str, u8), demand: Demand) {
        for tie in self.open_ties() {
            let (cell, other, ends) = (tie.cell, tie.other(), tie.ends());
            let own = self.position.candidates(cell);
            let left = tie.partners(own, self.position.candidates(other));
            let (lost, all) =
                (self.position.candidates(other) - left, self.position.rules().digits());
            let argument = Argument::new(id, tenths, tie.cells());
            if lost.is_empty() {
                continue;
            }
            let wanted: DigitSet =
                all.iter().filter(|&it| !tie.partners(DigitSet::of(it), lost).is_empty()).collect();
            self.keep(argument, [(other, left)], move |clue, language| {
                // Whichever is the shorter to read: what the cell has, or what it lacks.
                let by_own = own.len() <= wanted.len() || wanted.is_empty();
                let keeps_few = left.len() <= lost.len();
                let [own, left, lost, wanted] = [own, left, lost, wanted].map(|it| language.or(it));
                let support = match by_own {
                    true if keeps_few => say!(language, argue::support, cell, own, other, left),
                    true => say!(language, argue::bars, cell, own, other, lost),
                    false if lost == wanted => say!(language, argue::neither, cell, lost, other),
                    false => say!(language, argue::no_support, cell, wanted, other, lost),
                };
                language.paragraph([demand(clue, ends, language), support])
            });
        }
    }

    /// A digit that is in every pair that two tied cells could take stands in one of them.
    pub(super) fn find_common_digits(&mut self, demand: Demand) {
        for tie in self.open_ties().filter(|tie| tie.cell < tie.other()) {
            let ends = tie.ends();
            let [own, theirs] = ends.map(|cell| self.position.candidates(cell));
            let is_needed =
                |&it: &Digit| tie.partners(own.without(it), theirs.without(it)).is_empty();
            for digit in (own & theirs).iter().filter(is_needed) {
                self.must_hold(22, (digit, tie.cells()), move |clue, language| {
                    language.paragraph([
                        demand(clue, ends, language),
                        say!(language, argue::in_every_pair, digit),
                    ])
                });
            }
        }
    }

    /// Twins hold the same digit, and so shut it out of all that either sees. They cannot hold one
    /// that some house would then have no place for.
    pub(super) fn combine_sight(&mut self, demand: Demand) {
        let position = self.position;
        for tie in self.open_ties().filter(|tie| tie.cell < tie.other()) {
            let (twins, ends) = (tie.cells(), tie.ends());
            let unseen = position.rules().cells() - (position.rules().seen_from(twins) - twins);
            for digit in position.candidates(tie.cell) & position.candidates(tie.other()) {
                let places = |house: House| position.places(digit) & house.cells();
                let is_shut =
                    |&house: &House| !places(house).is_empty() && !places(house).intersects(unseen);
                let Some(house) = position.houses().find(is_shut) else { continue };
                let argument = Argument::new("twin-sight", 27, twins | places(house))
                    .about(DigitSet::of(digit));
                let others = position.rules().digits().without(digit);
                self.keep_in(argument.within(house), (twins, others), move |clue, language| {
                    let sight =
                        say!(language, argue::twin_sight, digit, house = language.house(house));
                    language.paragraph([demand(clue, ends, language), sight])
                });
            }
        }
    }

    /// A house has only so many of a `class` of digits, such as the even ones. If that many are
    /// spoken for, by cells that can hold nothing else and by tied pairs that need one, no other
    /// cell of the house has one. `name` is the key of the class in `named.class`.
    pub(super) fn count_class(&mut self, (name, class): (&'static str, DigitSet), demand: Demand) {
        let (position, own) = (self.position, self.clue.cell_set());
        let mark = own.sole().map(|cell| [cell; 2]);
        let pairs = self.open_ties().filter(|tie| tie.cell < tie.other()).map(Tie::ends);
        for ends in pairs.chain(mark) {
            let first: CellSet = ends.into_iter().collect();
            for house in position.common_houses(first) {
                let Some(claims) = claims(house, class, first, position) else { continue };
                let claimed = claims.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
                let wanted = position.lacking(house) & class;
                let tenths = if mark.is_some() { 25 } else { 27 + claims.len() as u8 };
                let argument =
                    Argument::new("counting", tenths, claimed).about(class).within(house);
                let rest = (house.cells() - claimed, position.rules().digits() - class);
                self.keep_in(argument, rest, move |clue, language| {
                    let each = claims.iter().map(|cells| {
                        Vec::from_iter(cells.iter().map(|it| it.to_string())).join("/")
                    });
                    let (house, digits, claims) =
                        (language.house(house), language.and(wanted), language.and(each));
                    let class = language.named(&["class", name]).unwrap_or(name);
                    let count = say!(language, argue::spoken_for, house, class, digits, claims);
                    language.paragraph([demand(clue, ends, language), count])
                });
            }
        }
    }
}

/// Cells and pairs, apart from each other, that need all the digits of `class` which `house` lacks.
/// Any of them could make the argument, so there are none unless `first` leads them.
fn claims(
    house: House,
    class: DigitSet,
    first: CellSet,
    position: &Position,
) -> Option<Vec<CellSet>> {
    let empty = house.cells() & position.empty_cells();
    let hosts: CellSet =
        empty.iter().filter(|&it| position.candidates(it).intersects(class)).collect();
    let alone: CellSet =
        hosts.iter().filter(|&it| position.candidates(it).is_subset(class)).collect();
    let (mut free, mut claims) = (hosts - alone, Vec::new());
    for cell in free.iter().filter(|_| first.len() > 1) {
        let needs_one = |tie: &Tie<'_>| {
            let [own, theirs] = [cell, tie.other()].map(|it| position.candidates(it) - class);
            tie.cells().is_subset(free) && tie.partners(own, theirs).is_empty()
        };
        if let Some(tie) = Tie::all_of(cell, position).find(needs_one) {
            free -= tie.cells();
            claims.push(tie.cells());
        }
    }
    claims.extend(alone.iter().map(CellSet::of));
    let is_full = claims.len() == (position.lacking(house) & class).len() && claims.len() > 1;
    (is_full && claims[0] == first).then_some(claims)
}
