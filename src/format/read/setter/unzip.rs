//! SudokuPad's shortened JSON, with bare keys, single quotes and empty slots.

use serde_json::{Map, Value};

use crate::format::DEPTH_LIMIT;

/// An empty slot is one character and a whole value in memory. No real puzzle has so many.
const MOST_VALUES: usize = 200_000;

const KEYS: [(&str, &str); 22] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("te", "text"),
    ("t", "title"),
    ("fs", "fontSize"),
    ("hl", "headLength"),
    ("cs", "cellSize"),
];

pub(super) fn unzip(text: &str) -> Option<Value> {
    let mut parser = Parser { rest: text, values: 0 };
    parser.value("", 0).filter(|_| parser.rest.trim().is_empty())
}

struct Parser<'a> {
    rest: &'a str,
    values: usize,
}

impl<'a> Parser<'a> {
    fn takes(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, key: &str, depth: usize) -> Option<Value> {
        self.values += 1;
        if depth > DEPTH_LIMIT || self.values > MOST_VALUES {
            return None;
        }
        if self.takes('[') {
            let mut items = Vec::new();
            while !(items.is_empty() && self.takes(']')) {
                items.push(self.value("", depth + 1)?);
                if !self.takes(',') {
                    return self.takes(']').then_some(items.into());
                }
            }
            return Some(items.into());
        }
        if self.takes('{') {
            let mut members = Map::new();
            while !self.takes('}') {
                // A quoted key is from JSON with a slip in it, where f-puzzles has a `c` of its own.
                let key = self.quoted().unwrap_or_else(|| {
                    let short = self.word();
                    KEYS.iter()
                        .find(|(key, _)| *key == short)
                        .map_or(short, |(_, key)| key)
                        .to_owned()
                });
                self.takes(':').then_some(())?;
                let value = self.value(&key, depth + 1)?;
                members.insert(key, value);
                self.takes(',');
            }
            return Some(members.into());
        }
        if let Some(text) = self.quoted() {
            return Some(text.into());
        }
        let is_colour = key.to_lowercase().ends_with("color") || matches!(key, "fill" | "stroke");
        Some(match self.word() {
            "" => Map::new().into(),
            "t" | "true" => true.into(),
            "f" | "false" => false.into(),
            "null" => Value::Null,
            "#0" => "#000000".into(),
            "#F" => "#FFFFFF".into(),
            word if is_colour && word.len() == 6 => format!("#{word}").into(),
            word => {
                word.parse().ok().filter(|_| word.len() < 25).map_or(word.into(), Value::Number)
            }
        })
    }

    fn word(&mut self) -> &'a str {
        let word;
        let end = self.rest.find([',', ':', ']', '}']).unwrap_or(self.rest.len());
        (word, self.rest) = self.rest.split_at(end);
        word.trim()
    }

    fn quoted(&mut self) -> Option<String> {
        let quote = ['\'', '"'].into_iter().find(|&quote| self.takes(quote))?;
        let (mut json, mut symbols) = (String::from('"'), self.rest.chars());
        // A string that never ends spoils the rest.
        self.rest = ":";
        loop {
            match symbols.next()? {
                symbol if symbol == quote => break,
                '\\' => match symbols.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                '"' => json.push_str("\\\""),
                symbol if symbol.is_control() => json.push_str("\\n"),
                symbol => json.push(symbol),
            }
        }
        self.rest = symbols.as_str();
        Some(serde_json::from_str(&format!("{json}\"")).unwrap_or_else(|_| json[1..].to_owned()))
    }
}
