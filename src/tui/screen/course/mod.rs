//! The course on screen: its contents, a lesson's example, and the watch over an exercise.

mod answer;
mod contents;
mod debrief;
mod example;
mod setting;
mod tour;
mod tutor;

pub(in crate::tui) use contents::Contents;
pub(super) use debrief::Debrief;
pub(super) use example::Example;
pub(super) use setting::exercise;
pub(super) use tutor::Tutor;
