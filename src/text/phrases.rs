//! The parts that many sentences share: lists, houses, and sentences in a row.

use std::fmt::Display;

use super::{Language, say};
use crate::board::{Cell, CellSet, House, HouseKind};
use crate::order::Order as _;

impl Language {
    /// "r1c1, r1c2 and r1c3"
    pub(crate) fn and(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |rest, last| say!(self, phrase::and, rest, last))
    }

    /// "r1c1 is 5 and r1c2 is 6": claims, which Chinese does not join as it does things.
    pub(crate) fn all_of(self, claims: impl IntoIterator<Item = impl Display>) -> String {
        self.list(claims, |rest, last| say!(self, phrase::both, rest, last))
    }

    /// "1, 2 or 3"
    pub(crate) fn or(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |rest, last| say!(self, phrase::or, rest, last))
    }

    fn list(
        self,
        items: impl IntoIterator<Item = impl Display>,
        finish: impl Fn(String, String) -> String,
    ) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { finish(items.join(&say!(self, phrase::comma)), last) }
    }

    /// "r1c1 and r1c2", or for a long list "r1c1, r1c2, ... and 12 more"
    pub(crate) fn some_cells(self, cells: CellSet) -> String {
        const MOST: usize = 12;
        let named = cells.iter().take(MOST).map(|cell| cell.to_string());
        let more = cells.len().checked_sub(MOST).filter(|&more| more > 0);
        self.and(named.chain(more.map(|more| say!(self, phrase::more, more))))
    }

    /// "row 4"
    pub(crate) fn house(self, house: House) -> String {
        self.houses([house])
    }

    /// "rows 2 and 5 and box 9"
    pub(crate) fn houses(self, houses: impl IntoIterator<Item = House>) -> String {
        let mut houses: Vec<_> = houses.into_iter().collect();
        houses.order();
        houses.dedup();
        self.and(houses.chunk_by(|a, b| a.kind() == b.kind()).map(|alike| {
            let (count, numbers) =
                (alike.len(), self.and(alike.iter().map(|house| house.number())));
            match alike[0].kind() {
                HouseKind::Row => say!(self, phrase::rows, count, numbers),
                HouseKind::Column => say!(self, phrase::columns, count, numbers),
                HouseKind::Block => say!(self, phrase::boxes, count, numbers),
                HouseKind::Region => say!(self, phrase::regions, count, numbers),
                HouseKind::Diagonal if count > 1 => say!(self, phrase::both_diagonals),
                HouseKind::Diagonal if alike[0].contains(Cell::FIRST) => {
                    say!(self, phrase::falling_diagonal)
                }
                HouseKind::Diagonal => say!(self, phrase::rising_diagonal),
                HouseKind::Window => say!(self, phrase::windows, count, numbers),
                HouseKind::Group => say!(self, phrase::groups, count, numbers),
                HouseKind::Extra => say!(self, phrase::extras, count, numbers),
            }
        }))
    }

    /// Whole sentences as one paragraph. Empty ones are left out.
    pub(crate) fn paragraph(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|text| !text.is_empty()).collect();
        sentences.join(&say!(self, phrase::between_sentences))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn houses_of_a_kind_are_named_together() {
        let houses = [(HouseKind::Block, 9), (HouseKind::Row, 5), (HouseKind::Row, 2)]
            .map(|(kind, number)| House::new(kind, number, CellSet::EMPTY));
        assert_eq!(Language::ENGLISH.houses(houses), "rows 2 and 5 and box 9");
        assert_eq!(Language::ENGLISH.or([1, 2, 3]), "1, 2 or 3");
    }
}
