//! XML documents: the programs that we know, and any other that holds 81 cells in a string.

mod ksudoku;
mod opensudoku;

use roxmltree::{Document, Node, ParsingOptions};

use super::{LineFinder, gather, line};
use crate::format::DEPTH_LIMIT;
use crate::format::error::{Fault, ReadError};
use crate::format::read::Found;
use crate::format::read::lines::Lines;

/// More nodes than a collection of the largest size has. It bounds the memory for the tree.
const NODE_LIMIT: u32 = 2_000_000;

pub(super) fn read(first: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    let first = first.trim_start();
    let openings = ["<?xml", "<!DOCTYPE ksudoku", "<opensudoku", "<ksudoku"];
    if !openings.iter().any(|opening| first.starts_with(opening)) {
        return Ok(Vec::new());
    }
    let number = lines.number();
    let text = gather(first, lines, |_, _| Ok(true))?;
    let document = parse(&text)?;
    let mut finder = LineFinder::new(&text, number);
    let root = document.root_element();
    let found = match root.tag_name().name() {
        "opensudoku" => opensudoku::read(root, &mut finder),
        "ksudoku" => vec![ksudoku::read(root).map_err(ReadError::from)],
        _ => strings(root, &mut finder),
    };
    if found.is_empty() { Err(Fault::NoPuzzle.into()) } else { Ok(found) }
}

fn parse(text: &str) -> Result<Document<'_>, Fault> {
    // The parser recurses, and entities can expand without bound.
    if depth(text) > DEPTH_LIMIT {
        return Err(Fault::TooDeep);
    }
    let allow_dtd = !text.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, nodes_limit: NODE_LIMIT, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Fault::LargeDocument,
        _ => Fault::Xml(error.to_string().as_str().into()),
    })
}

/// The most elements that are open at once.
fn depth(text: &str) -> usize {
    let (mut open, mut deepest, mut rest) = (0_usize, 0, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let opaque = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")];
        if let Some((_, end)) = opaque.into_iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|symbol| {
            match (quote, symbol) {
                (None, '"' | '\'') => quote = Some(symbol),
                _ => quote = quote.filter(|&open| open != symbol),
            }
            quote.is_none() && symbol == '>'
        });
        let inside;
        (inside, rest) = tag.split_at(end.unwrap_or(tag.len()));
        if inside.starts_with('/') {
            open = open.saturating_sub(1);
        } else if !inside.ends_with('/') {
            open += 1;
            deepest = deepest.max(open);
        }
    }
    deepest
}

/// The grids in the attributes and text of an unknown document, without their solutions.
fn strings(root: Node<'_, '_>, finder: &mut LineFinder<'_>) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for node in root.descendants() {
        let text = node.text().filter(|_| node.is_text());
        for value in node.attributes().map(|attribute| attribute.value()).chain(text) {
            match (line::read(value.trim()), found.last()) {
                (None, _) => {}
                (Some(Ok(next)), Some(Ok(last))) if last.is_solved_by(&next) => {}
                (Some(next), _) => {
                    found.push(next.map_err(|fault| fault.at(finder.line_at(node.range().start))));
                }
            }
        }
    }
    found
}

fn descendant<'a, 'text>(node: Node<'a, 'text>, name: &str) -> Option<Node<'a, 'text>> {
    node.descendants().find(|inner| inner.has_tag_name(name))
}
