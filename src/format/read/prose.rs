//! Lines without cells: comments, titles, and entries of a list that cannot be read.

use super::variants;
use super::words::{Role, first_word, has_words};
use crate::format::error::Fault;

/// What `solve` and `convert` print in place of a grid. Each must keep its place in a pipeline.
const STAND_INS: [&str; 3] = ["none", "multiple", "error"];
/// The letters of the headers of an .sdk file, which follow a `#`. `D` is the description.
const SDK_HEADERS: &str = "ABCHLNSU";
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// The most rules that are kept for a puzzle, however much text names them.
const MOST_NAMED: usize = 8;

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
    /// Words have come since then.
    has_remark: bool,
    has_entries: bool,
    /// The rules that a heading has named, for the puzzles down to the next title.
    variants: Vec<&'static str>,
    /// No puzzle has come since they were named.
    has_new_variants: bool,
    /// The first word of the titles under that heading, such as `No.`, which leave its rules on.
    subtitle: Option<String>,
    /// The rules that have been stated since the last puzzle.
    stated: Vec<&'static str>,
    /// The place and the name of the column of a table that tells each puzzle's kind.
    kind_column: Option<(usize, String)>,
    /// The words before the last one-line puzzle on its line.
    lead: String,
}

impl Prose {
    pub(super) fn is_in_list(&self) -> bool {
        self.in_list
    }

    /// Whether more untitled one-line puzzles would change nothing here.
    pub(super) fn is_in_plain_list(&self) -> bool {
        self.is_unbroken()
            && self.last_heading.is_none()
            && self.variants.is_empty()
            && self.kind_column.is_none()
    }

    /// Whether nothing has been said since the last one-line puzzle.
    pub(super) fn is_unbroken(&self) -> bool {
        self.in_list && !self.has_remark && self.title.is_none()
    }

    pub(super) fn variants(&self) -> &[&'static str] {
        &self.variants
    }

    /// The rules that the last words have stated, which are about the last puzzle if none follows.
    pub(super) fn stated(&self) -> &[&'static str] {
        &self.stated
    }

    /// The rules for the puzzle on this line.
    pub(super) fn variants_of(&self, line: &str) -> Vec<&'static str> {
        let in_column = self.kind_column.as_ref().and_then(|(place, name)| {
            Some(variants::in_setting(name, line.split(DELIMITERS).nth(*place)?))
        });
        let in_name = self.is_assigned().then(|| variants::in_title(&self.lead));
        let own = [in_column, in_name, Some(variants::in_tag(line))];
        self.variants.iter().copied().chain(own.into_iter().flatten().flatten()).collect()
    }

    /// Whether the last puzzle is the value of a name in a program, whose other lines are no list.
    fn is_assigned(&self) -> bool {
        self.lead.contains(" = ")
    }

    fn note_variants(&mut self, text: &str) {
        let stated = variants::in_top_line(text).unwrap_or_else(|| variants::in_statement(text));
        let named = if stated.is_empty() { variants::in_title(text) } else { stated.clone() };
        let subtitle = named.is_empty().then(|| first_word(text).to_owned());
        if !self.has_new_variants && (subtitle.is_none() || subtitle != self.subtitle) {
            self.variants.clear();
        }
        for (kept, more) in [(&mut self.variants, named), (&mut self.stated, stated)] {
            kept.extend(more);
            kept.truncate(MOST_NAMED);
        }
        (self.has_new_variants, self.subtitle) = (true, subtitle);
    }

    /// Takes the line if it is a comment, which may be a title too.
    pub(super) fn take_comment(&mut self, line: &str) -> bool {
        let line = line.trim_start();
        let Some(text) = ["#", "%", "//"].iter().find_map(|mark| line.strip_prefix(mark)) else {
            return false;
        };
        let is_header = line.starts_with('#') && text.starts_with(|c| SDK_HEADERS.contains(c));
        let is_lettered = line.starts_with('#') && text.get(1..2) == Some(" ");
        self.note_variants(if is_lettered { &text[1..] } else { text });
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
        self.note_variants(text);
        self.has_remark = true;
        if !self.has_entries && is_column_names(text) {
            let mut names = text.split(DELIMITERS).map(str::to_owned).enumerate();
            self.kind_column = names.find(|(_, name)| variants::is_kind_key(name));
        }
        let is_afterword = self.in_list && self.last_heading.is_none() && text.contains(": ");
        if !is_afterword
            && !is_column_names(text)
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
        let is_alike = self.last_heading.as_deref().map(first_word) == Some(first_word(text));
        let is_name = self.last_heading.is_some()
            && text.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase());
        let is_markup = text.starts_with(['`', '<']) || text.starts_with("[/");
        let is_label = !text.starts_with('{')
            && (text.ends_with(':') || text.contains(": ") || is_setting(text));
        let is_view = matches!(Role::named(text), Role::Solution) && !text.contains(' ');
        let is_rule = || !variants::in_statement(text).is_empty();
        is_alike || is_name || is_markup || is_label || is_view || is_sentence(text) || is_rule()
    }

    /// Whether the words before this first line of a list began with the same key, as in
    /// `{"id":`. Then they were no heading, but an entry with too little in it to be noticed.
    pub(super) fn was_record_like(&self, line: &str) -> bool {
        let key = line.split_once(':').map(|(key, _)| key).filter(|key| key.starts_with('{'));
        let before = self.heading.as_ref().filter(|_| !self.has_entries);
        key.zip(before).is_some_and(|(key, before)| before.starts_with(key))
    }

    /// Notes a line that ends a list of one-line puzzles.
    pub(super) fn note_break(&mut self) {
        self.in_list = false;
    }

    /// Notes a puzzle in a known format, and gives its title.
    pub(super) fn note_entry(&mut self, line: &str, is_one_line: bool) -> Option<String> {
        // The line above the first row of a table names its columns.
        let is_table = line.contains(DELIMITERS) && !line.contains('[') && !self.has_entries;
        self.last_heading = self.heading.take().filter(|_| !is_table);
        (self.in_list, self.has_entries) = (is_one_line && !self.is_assigned(), true);
        self.take_title().filter(|_| !is_table)
    }

    pub(super) fn take_title(&mut self) -> Option<String> {
        (self.heading, self.has_remark, self.has_new_variants) = (None, false, false);
        self.stated.clear();
        self.title.take()
    }

    /// The words before the grid on this line, if they set it apart from the line before: as
    /// `Solved` does, or `now =` after `start =`.
    pub(super) fn label_of<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let lead = line.split(|symbol: char| symbol.is_ascii_digit() || symbol == '.').next()?;
        let lead = Some(lead.trim_start()).filter(|lead| !lead.starts_with('{'))?;
        let is_key = lead.trim_end_matches([' ', '"', '\'', '[', '{']).ends_with([':', '=']);
        let is_new = first_word(lead) != first_word(&self.lead) && has_words(lead);
        lead.clone_into(&mut self.lead);
        let is_view = matches!(Role::named(lead), Role::Solution | Role::Progress);
        (is_view || (is_key && is_new)).then_some(lead)
    }
}

/// Whether the text is like `time = 120`.
fn is_setting(text: &str) -> bool {
    text.split_once('=').is_some_and(|(key, value)| has_words(key) && value.len() < 20)
}

/// Whether the text reads as a remark to a person, such as `2 puzzles generated in 0.1 seconds.`
fn is_sentence(text: &str) -> bool {
    let words = text.split_whitespace().filter(|word| has_words(word)).count();
    let is_whole = text.ends_with(['.', '!', '?']) && words > 1 || words > 3;
    // A solver's word for a puzzle that it could not solve keeps that puzzle's place.
    let is_verdict = ["no solution", "not "].iter().any(|words| text.contains(words));
    text.ends_with('。') || (is_whole && !is_verdict && !text.starts_with(char::is_lowercase))
}

fn is_column_names(text: &str) -> bool {
    let names = ["puzzle", "puzzles", "quizzes", "quiz", "solution", "solutions", "givens"];
    let is_name = |field: &str| names.iter().any(|name| field.eq_ignore_ascii_case(name));
    text.split(DELIMITERS).any(|field| is_name(field.trim_matches(['"', ' '])))
}
