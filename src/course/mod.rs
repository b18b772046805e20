//! The course: lessons in chapters, exercises with their answers checked, and a memory of both.
//!
//! A [`Lesson`] is a worked example, some exercises and a whole puzzle. An exercise is an ordinary
//! game that a [`Drill`] watches. [`Progress`] says what comes next. No terminal, no files.

mod basics;
mod chapter;
mod demonstration;
mod drill;
mod lesson;
mod progress;
mod report;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use basics::Basic;
pub(crate) use chapter::Chapter;
pub(crate) use demonstration::Demonstration;
pub(crate) use drill::{Drill, Judgement};
pub(crate) use lesson::Lesson;
pub(crate) use progress::{Part, Progress, Sequel};
pub(crate) use verdict::{Grade, Verdict};
