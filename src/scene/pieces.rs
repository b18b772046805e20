//! Hues that tell neighbouring cages or regions apart.

use super::Hue;
use crate::board::CellSet;

impl Hue {
    /// Four would do for any map, but not for one that is coloured without looking ahead.
    pub(crate) const FOR_PIECES: [Self; 6] =
        [Self::Blue, Self::Purple, Self::Green, Self::Orange, Self::Teal, Self::Red];

    /// Each piece with a hue that none of its neighbours has.
    pub(crate) fn apart(pieces: &[CellSet]) -> Vec<(CellSet, Self)> {
        let mut tinted: Vec<(CellSet, Self)> = Vec::new();
        for &piece in pieces {
            let border = piece | piece.fringe();
            let clashes = |hue: &Self| {
                tinted
                    .iter()
                    .filter(|(other, used)| used == hue && other.intersects(border))
                    .count()
            };
            tinted.extend(Self::FOR_PIECES.into_iter().min_by_key(clashes).map(|hue| (piece, hue)));
        }
        tinted
    }
}
