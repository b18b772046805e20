//! XML documents: the programs that we know, and any other that holds 81 cells in a string.

mod ksudoku;
mod opensudoku;

use std::collections::BTreeSet;

use roxmltree::{Document, Node, ParsingOptions};

use super::sightings::{self, Sighting};
use super::{LineFinder, gather, line};
use crate::format::error::{Fault, ReadError};
use crate::format::read::lines::Lines;
use crate::format::read::variants;
use crate::format::read::words::Role;
use crate::format::read::{Found, marked};
use crate::format::{ATTRIBUTE_LIMIT, DEPTH_LIMIT, LINE_LIMIT};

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
        _ => {
            let named = named_rules(root);
            let mark = |entry| marked(entry, &named).map_err(|fault| fault.at(number));
            strings(root, &mut finder).into_iter().map(|found| found.and_then(mark)).collect()
        }
    };
    // Its grid may be in rows, with an element for each.
    if let Some((_, rest)) = text.split_once('\n')
        && found.is_empty()
        && named_rules(root).is_empty()
        && !lines.is_rereading()
        && text.len() <= LINE_LIMIT
    {
        lines.put_back(rest);
        return Ok(found);
    }
    if found.is_empty() { Err(Fault::NoPuzzle.into()) } else { Ok(found) }
}

fn parse(text: &str) -> Result<Document<'_>, Fault> {
    check_tags(text)?;
    // Entities can expand without bound.
    let allow_dtd = !text.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, nodes_limit: NODE_LIMIT, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Fault::LargeDocument,
        _ => Fault::Xml(error.to_string().as_str().into()),
    })
}

/// The parser recurses, and compares each attribute or namespace with all those before it.
fn check_tags(text: &str) -> Result<(), Fault> {
    let (mut open, mut namespaces, mut rest) = (0_usize, 0, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let opaque = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")];
        if let Some((_, end)) = opaque.into_iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (mut quote, mut attributes) = (None, 0);
        let end = tag.find(|symbol| {
            match (quote, symbol) {
                (None, '"' | '\'') => quote = Some(symbol),
                (None, '=') => attributes += 1,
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
        }
        namespaces += inside.matches("xmlns:").count();
        if open > DEPTH_LIMIT {
            return Err(Fault::TooDeep);
        }
        if attributes.max(namespaces) > ATTRIBUTE_LIMIT {
            return Err(Fault::ManyAttributes);
        }
    }
    Ok(())
}

/// The grids in the attributes and text of an unknown document, without their other views.
fn strings(root: Node<'_, '_>, finder: &mut LineFinder<'_>) -> Vec<Found> {
    let mut sightings = Vec::new();
    for node in root.descendants().filter(Node::is_element) {
        for (name, value) in settings(node) {
            let Some(found) = line::read(value.trim()) else { continue };
            let found = found.map_err(|fault| fault.at(finder.line_at(node.range().start)));
            // A table of settings has its names in attributes.
            let name = node.attribute("name").filter(|_| name == "string").unwrap_or(name);
            sightings.push((name, Sighting { role: Role::named(name), found }));
        }
    }
    sightings::of_record(sightings).into_iter().map(|sighting| sighting.found).collect()
}

/// The names and values of an element's attributes, and its own name and text.
fn settings<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let texts = node.children().filter(Node::is_text).filter_map(|child| child.text());
    let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
    attributes.chain(texts.map(move |text| (node.tag_name().name(), text)))
}

/// The rules that the document asks for, by a setting or by an element such as `<cage sum="7">`.
fn named_rules(root: Node<'_, '_>) -> Vec<&'static str> {
    let named = root.descendants().filter(Node::is_element).flat_map(|node| {
        let has_data = node.attributes().len() > 0 || node.first_element_child().is_some();
        let own = has_data.then_some((node.tag_name().name(), "true"));
        settings(node).chain(own).flat_map(|(name, value)| variants::in_setting(name, value))
    });
    named.collect::<BTreeSet<_>>().into_iter().collect()
}

fn descendant<'a, 'text>(node: Node<'a, 'text>, name: &str) -> Option<Node<'a, 'text>> {
    node.descendants().find(|inner| inner.has_tag_name(name))
}
