//! Techniques built on almost locked sets.

use super::Technique;

pub(super) static TECHNIQUES: &[&Technique] = &[];
