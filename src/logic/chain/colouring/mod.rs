//! Colouring: all the conjugate pairs of a digit, followed at once.

mod cluster;
mod multi;
mod simple;

pub(in crate::logic) use multi::MULTI_COLOURING;
pub(in crate::logic) use simple::SIMPLE_COLOURING;
