//! Lengths of time as a clock shows them.

use std::fmt;
use std::time::Duration;

/// `04:12`, or `1:04:12` from an hour on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock(pub(crate) Duration);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = self.0.as_secs();
        let (hours, minutes, seconds) = (all / 3600, all / 60 % 60, all % 60);
        match hours {
            0 => f.pad(&format!("{minutes:02}:{seconds:02}")),
            _ => f.pad(&format!("{hours}:{minutes:02}:{seconds:02}")),
        }
    }
}
