//! A PDF booklet of puzzles, with their solutions at the back.
//!
//! It uses the fonts that every PDF reader has, which keeps it small and its words Latin.

mod layout;
mod page;

use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

pub(crate) use layout::{Paper, PerPage};

use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::text::{Language, say};
use layout::Frame;
use page::{Font, Page};

const LANGUAGE: Language = Language::ENGLISH;
/// Solutions are only looked up, so they can be small.
const SOLUTION_COLUMNS: usize = 3;
const SOLUTION_ROWS: usize = 4;

/// A puzzle and what is printed above it.
pub(crate) struct Exhibit {
    pub(crate) puzzle: Puzzle,
    /// There is none for a grid that is already full.
    pub(crate) rating: Option<Rating>,
    pub(crate) title: Option<String>,
}

pub(crate) fn render(
    exhibits: &[Exhibit],
    paper: Paper,
    per_page: PerPage,
    solutions: bool,
) -> Vec<u8> {
    let (columns, rows) = per_page.columns_and_rows();
    let heading = say!(LANGUAGE, booklet::puzzles);
    let mut pages = section(exhibits, paper, &heading, &paper.frames(columns, rows), Page::puzzle);
    if solutions {
        let frames = paper.frames(SOLUTION_COLUMNS, SOLUTION_ROWS);
        let heading = say!(LANGUAGE, booklet::solutions);
        pages.extend(section(exhibits, paper, &heading, &frames, Page::solution));
    }
    bind(pages, paper)
}

fn section(
    exhibits: &[Exhibit],
    paper: Paper,
    heading: &str,
    frames: &[Frame],
    draw: fn(&mut Page, Frame, usize, &Exhibit),
) -> Vec<Page> {
    let page = |(sheet, exhibits): (usize, &[Exhibit])| {
        let mut page = Page::new(paper, heading);
        for ((exhibit, &frame), number) in
            exhibits.iter().zip(frames).zip(sheet * frames.len() + 1..)
        {
            draw(&mut page, frame, number, exhibit);
        }
        page
    };
    exhibits.chunks(frames.len()).enumerate().map(page).collect()
}

fn bind(pages: Vec<Page>, paper: Paper) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let fonts = Font::ALL.map(|font| (font, next.bump()));
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info)
        .title(TextStr(&say!(LANGUAGE, booklet::puzzles)))
        .producer(TextStr("ninefold"));
    for (font, id) in fonts {
        pdf.type1_font(id).base_font(font.name()).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut kids = Vec::new();
    for (page, number) in pages.into_iter().zip(1..) {
        let (id, content) = (next.bump(), next.bump());
        pdf.stream(content, &page.finish(number));
        let (width, height) = paper.size();
        let mut sheet = pdf.page(id);
        sheet.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        sheet.resources().fonts().pairs(fonts.map(|(font, id)| (font.name(), id)));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}
