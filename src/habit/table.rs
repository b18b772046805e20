//! One kind's statistics in columns.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{KindStats, LevelStats};
use crate::text::{Clock, Language, pad, say};

const WIDEST_GAP: usize = 3;

impl KindStats {
    /// A line of headings, then a line for each level, no wider than `width`. It gives up its
    /// gaps, then its long headings, and only then its last columns.
    pub(crate) fn table(&self, width: usize, language: Language) -> Vec<String> {
        let with_headings = |headings: String| {
            let headings = headings.split('|').map(str::to_owned).collect();
            let rows = self.levels.iter().map(|level| level.figures(language));
            let rows: Vec<Vec<_>> = [headings].into_iter().chain(rows).collect();
            let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
            let widths: Vec<_> = (0..rows[0].len()).filter_map(widest).collect();
            (rows, widths)
        };
        let needed = |widths: &[usize]| widths.iter().sum::<usize>() + widths.len() - 1;
        let (rows, mut widths) = Some(with_headings(say!(language, stats::columns)))
            .filter(|(_, widths)| needed(widths) <= width)
            .unwrap_or_else(|| with_headings(say!(language, stats::short_columns)));
        while widths.len() > 2 && needed(&widths) > width {
            widths.pop();
        }
        let gap = (1 + width.saturating_sub(needed(&widths)) / (widths.len() - 1)).min(WIDEST_GAP);
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).map(|(cell, width)| pad(cell, width + gap));
            cells.collect::<String>().trim_end().to_owned()
        };
        rows.iter().map(line).collect()
    }
}

impl LevelStats {
    pub(crate) fn name(&self, language: Language) -> String {
        let name = self.level.map(|level| level.name(language).to_owned());
        name.unwrap_or_else(|| say!(language, frame::unrated))
    }

    fn figures(&self, language: Language) -> Vec<String> {
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        let time = |time: Option<Duration>| or_dash(time.map(|time| Clock(time).to_string()));
        vec![
            self.name(language),
            self.unaided.count().to_string(),
            time(self.unaided.best()),
            time(self.unaided.median()),
            or_dash(self.unaided.trend().map(|percent| format!("{percent:+}%"))),
            self.aided.count().to_string(),
            time(self.aided.best()),
            self.auto_solved.to_string(),
        ]
    }
}
