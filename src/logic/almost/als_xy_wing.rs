//! ALS-XY-Wing: an XY-Wing whose three cells have grown into almost locked sets.
//!
//! ```text
//!   A(z..x) --x-- B(x..y) --y-- C(y..z)
//! ```
//!
//! B cannot go without both x and y, so A loses x or C loses y. The one that loses its link
//! holds all its other digits, z among them.

use super::trace::find_chains;
use crate::logic::{Rating, Technique};

pub(in crate::logic) static ALS_XY_WING: Technique = Technique {
    id: "als-xy-wing",
    rating: Rating::new(76),
    find: |position, search| find_chains(&ALS_XY_WING, 3..=3, position, search),
};
