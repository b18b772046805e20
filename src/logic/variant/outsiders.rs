//! What the candidates outside some cells would take from them.

use crate::board::{Candidate, CellSet, Digit};
use crate::logic::Position;

/// A digit, the cells outside `cells` where it would take the same candidates from them, and
/// those candidates. The digits that would take nothing are left out.
pub(in crate::logic) fn each_outsider(
    cells: CellSet,
    position: &Position,
) -> impl Iterator<Item = (Digit, CellSet, Vec<Candidate>)> {
    let rules = position.rules();
    let tied: CellSet =
        cells.iter().flat_map(|cell| rules.conflicts_of(cell)).map(|it| it.other).collect();
    position.digits().flat_map(move |digit| {
        let places = position.places(digit);
        let mut alike: Vec<(CellSet, Vec<Candidate>, CellSet)> = Vec::new();
        for outsider in (places - cells) & (rules.seen_from(places & cells) | tied) {
            let seen = places & cells & rules.peers(outsider);
            let barred = rules.barred_by(Candidate::new(outsider, digit));
            let barred: Vec<_> =
                barred.filter(|&it| cells.contains(it.cell) && position.is_open(it)).collect();
            match alike.iter_mut().find(|it| it.0 == seen && it.1 == barred) {
                Some(group) => group.2.insert(outsider),
                None => alike.push((seen, barred, CellSet::of(outsider))),
            }
        }
        alike.into_iter().filter_map(move |(seen, mut lost, outsiders)| {
            lost.extend(seen.iter().map(|cell| Candidate::new(cell, digit)));
            (!lost.is_empty()).then_some((digit, outsiders, lost))
        })
    })
}
