//! Fitting text to a width, in any script.

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks text into lines no wider than `width`, inside a word only if it must.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
    let mut end_line = |line: &mut String| lines.push(std::mem::take(line).trim_end().to_owned());
    for (end, opportunity) in linebreaks(text) {
        let word: String = text[start..end].chars().filter(|symbol| !symbol.is_control()).collect();
        start = end;
        if !line.is_empty() && line.width() + word.trim_end().width() > width {
            end_line(&mut line);
        }
        for symbol in word.chars() {
            if !line.is_empty()
                && symbol != ' '
                && line.width() + symbol.width().unwrap_or(0) > width
            {
                end_line(&mut line);
            }
            line.push(symbol);
        }
        if opportunity == BreakOpportunity::Mandatory {
            end_line(&mut line);
        }
    }
    lines
}

/// Wraps text to `width`, with `label` before its first line and as many spaces before the rest.
pub(crate) fn hang(label: &str, text: &str, width: usize) -> String {
    let lines = wrap(text, width.saturating_sub(label.width()));
    format!("{label}{}", lines.join(&format!("\n{}", " ".repeat(label.width()))))
}

/// Text cut or filled with spaces to exactly `width` columns.
pub(crate) fn pad(text: &str, width: usize) -> String {
    let mut fitted: String =
        text.chars().filter(|symbol| !symbol.is_control()).take(4 * width).collect();
    if fitted.width() > width {
        while fitted.width() + 1 > width && fitted.pop().is_some() {}
        fitted.extend((width > 0).then_some('…'));
    }
    let spaces = width - fitted.width().min(width);
    fitted + &" ".repeat(spaces)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_between_ideographs() {
        assert_eq!(wrap("Box 3 needs a 5.", 9), ["Box 3", "needs a", "5."]);
        assert_eq!(wrap("第三宫缺少数字。", 7), ["第三宫", "缺少数", "字。"]);
        assert_eq!(wrap("123456789\x1b", 4), ["1234", "5678", "9"]);
    }

    #[test]
    fn padding_counts_columns() {
        assert_eq!(pad("简单", 6), "简单  ");
        assert_eq!(pad("简单简单", 6), "简单… ");
    }
}
