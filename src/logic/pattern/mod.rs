//! Techniques that look for a fixed pattern.

use super::Technique;

pub(super) static TECHNIQUES: &[&Technique] = &[];
