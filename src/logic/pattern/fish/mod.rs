//! Fish: X-Wing, Swordfish and Jellyfish, with fins, and with boxes.
//!
//! ```text
//!         x           x
//! - - - - 5 - - - - - 5 -     base
//!         x           x
//! - - - - 5 - - - - - 5 -     base
//!       cover       cover
//! ```
//!
//! If a digit's places in some base houses all lie in as many cover houses, the base uses up
//! the cover, whose other cells lose the digit. Places outside the cover are fins: then only
//! cells that also see every fin lose it.

mod finder;
mod reason;
mod shape;
#[cfg(test)]
mod tests;

use finder::find;
use shape::Shape;

use crate::logic::{Rating, Technique};

pub(in crate::logic) static X_WING: Technique = Technique {
    id: "x-wing",
    rating: Rating::new(32),
    find: |position, search| find(&X_WING, Shape::Basic, 2..=2, position, search),
};

pub(in crate::logic) static SWORDFISH: Technique = Technique {
    id: "swordfish",
    rating: Rating::new(38),
    find: |position, search| find(&SWORDFISH, Shape::Basic, 3..=3, position, search),
};

pub(in crate::logic) static JELLYFISH: Technique = Technique {
    id: "jellyfish",
    rating: Rating::new(52),
    find: |position, search| find(&JELLYFISH, Shape::Basic, 4..=4, position, search),
};

pub(in crate::logic) static FINNED_X_WING: Technique = Technique {
    id: "finned-x-wing",
    rating: Rating::new(43),
    find: |position, search| find(&FINNED_X_WING, Shape::Finned, 2..=2, position, search),
};

pub(in crate::logic) static FINNED_SWORDFISH: Technique = Technique {
    id: "finned-swordfish",
    rating: Rating::new(57),
    find: |position, search| find(&FINNED_SWORDFISH, Shape::Finned, 3..=3, position, search),
};

pub(in crate::logic) static FINNED_JELLYFISH: Technique = Technique {
    id: "finned-jellyfish",
    rating: Rating::new(61),
    find: |position, search| find(&FINNED_JELLYFISH, Shape::Finned, 4..=4, position, search),
};

pub(in crate::logic) static FRANKEN_FISH: Technique = Technique {
    id: "franken-fish",
    rating: Rating::new(75),
    find: |position, search| find(&FRANKEN_FISH, Shape::Franken, 2..=4, position, search),
};

pub(in crate::logic) static MUTANT_FISH: Technique = Technique {
    id: "mutant-fish",
    rating: Rating::new(78),
    find: |position, search| find(&MUTANT_FISH, Shape::Mutant, 2..=6, position, search),
};
