//! Techniques built on almost locked sets.

pub(in crate::logic) mod index;

use super::Technique;

pub(super) static TECHNIQUES: &[&Technique] = &[];
