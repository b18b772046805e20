//! Lines without cells: comments, titles, and entries of a list that cannot be read.

use crate::format::error::Fault;

/// What `solve` and `convert` print in place of a grid. Each must keep its place in a pipeline.
const STAND_INS: [&str; 3] = ["none", "multiple", "error"];
/// The letters of the headers of an .sdk file, which follow a `#`. `D` is the description.
const SDK_HEADERS: &str = "ABCHLNSU";

#[derive(Default)]
pub(super) struct Prose {
    /// The title for the next puzzle.
    title: Option<String>,
    /// The line of text before the next puzzle.
    heading: Option<String>,
    /// The heading of the last puzzle, in a list where they have headings.
    last_heading: Option<String>,
    /// The last line that counts was a puzzle on one line.
    in_list: bool,
    has_entries: bool,
}

impl Prose {
    pub(super) fn is_in_list(&self) -> bool {
        self.in_list
    }

    /// Whether more untitled one-line puzzles would change nothing here.
    pub(super) fn is_in_plain_list(&self) -> bool {
        self.in_list && self.title.is_none() && self.last_heading.is_none()
    }

    /// Takes the line if it is a comment, which may be a title too.
    pub(super) fn take_comment(&mut self, line: &str) -> bool {
        let line = line.trim_start();
        let Some(text) = ["#", "%", "//"].iter().find_map(|mark| line.strip_prefix(mark)) else {
            return false;
        };
        let is_header = line.starts_with('#') && text.starts_with(|c| SDK_HEADERS.contains(c));
        match line.strip_prefix("#D").filter(|rest| !rest.starts_with(char::is_lowercase)) {
            Some(description) => self.title = Some(description.to_owned()),
            None if !is_header && self.title.is_none() && has_words(text) => {
                self.title = Some(text.trim_start_matches(['#', '%', '/']).to_owned());
            }
            None => {}
        }
        true
    }

    /// Takes a line of text. It is an error if it stands where a puzzle belongs, and otherwise
    /// may tell why the input holds none.
    pub(super) fn take_text(&mut self, line: &str) -> Result<Option<Fault>, Fault> {
        let text = line.trim();
        if STAND_INS.contains(&text) || (self.in_list && !self.belongs_in_list(text)) {
            return Err(Fault::NotAPuzzle);
        }
        if !is_column_names(text)
            && !text.starts_with(['[', '`', '<'])
            && !text.starts_with("ninefold ")
        {
            self.heading = Some(text.to_owned());
            if has_words(text) {
                self.title = Some(text.trim_matches([',', ';', ':', '"']).to_owned());
            }
        }
        Ok(text.starts_with("version https://git-lfs").then_some(Fault::LfsPointer))
    }

    /// Whether text that follows a puzzle is a heading or a remark such as `Givens: 25`.
    fn belongs_in_list(&self, text: &str) -> bool {
        let first_word =
            |text: &str| text.split(|c: char| !c.is_alphabetic()).next().map(str::to_owned);
        let is_alike = self.last_heading.as_deref().map(first_word) == Some(first_word(text));
        let is_name = self.last_heading.is_some()
            && text.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase());
        let is_markup = text.starts_with(['`', '<']) || text.starts_with("[/");
        is_alike || is_name || is_markup || text.ends_with(':') || text.contains(": ")
    }

    /// Notes a line that ends a list of one-line puzzles.
    pub(super) fn note_break(&mut self) {
        self.in_list = false;
    }

    /// Notes a puzzle in a known format, and gives its title.
    pub(super) fn note_entry(&mut self, line: &str, is_one_line: bool) -> Option<String> {
        // The line above the first row of a table names its columns.
        let is_table = line.contains([',', ';', '\t']) && !self.has_entries;
        self.last_heading = self.heading.take().filter(|_| !is_table);
        (self.in_list, self.has_entries) = (is_one_line, true);
        self.take_title().filter(|_| !is_table)
    }

    pub(super) fn take_title(&mut self) -> Option<String> {
        self.heading = None;
        self.title.take()
    }
}

/// Whether there is more to the text than numbers, rules and single letters.
pub(super) fn has_words(text: &str) -> bool {
    let is_word = |word: &str| word.len() > 1;
    text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}

fn is_column_names(text: &str) -> bool {
    let names = ["puzzle", "puzzles", "quizzes", "quiz", "solution", "solutions", "givens"];
    let is_name = |field: &str| names.iter().any(|name| field.eq_ignore_ascii_case(name));
    text.split([',', ';', '\t']).any(|field| is_name(field.trim_matches(['"', ' '])))
}
