//! Fitting text to a width, in any script.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthStr;

use super::printable;

/// Breaks text into lines no wider than `width`, inside a word only if it must.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width.max(1))
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    let text = printable(text).replace('\t', " ");
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}

/// Unicode's places to break a line. textwrap's own would bring all of ICU's tables with it.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let word = |start: &mut usize, (end, _)| Some(&line[std::mem::replace(start, end)..end]);
    Box::new(linebreaks(line).scan(0, word).map(Word::from))
}

/// Wraps text to `width`, with `label` before its first line and as many spaces before the rest.
pub(crate) fn hang(label: &str, text: &str, width: usize) -> String {
    let lines = wrap(text, width.saturating_sub(label.width()));
    format!("{label}{}", lines.join(&format!("\n{}", " ".repeat(label.width()))))
}

/// Text cut or filled with spaces to exactly `width` columns.
pub(crate) fn pad(text: &str, width: usize) -> String {
    let mut fitted: String =
        printable(text).replace(['\n', '\t'], " ").chars().take(4 * width).collect();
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
        assert_eq!(wrap("123456789", 4), ["1234", "5678", "9"]);
        assert_eq!(wrap("one\n\ntwo\x07", 9), ["one", "", r"two\u{7}"]);
    }

    #[test]
    fn padding_counts_columns() {
        assert_eq!(pad("简单", 6), "简单  ");
        assert_eq!(pad("简单简单", 6), "简单… ");
    }
}
