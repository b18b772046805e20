//! Values as setters' tools write them, where a number may be a string and a list may be absent.

use serde_json::Value;

use crate::scene::Rgba;
use crate::text::without_controls;

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The member of an object that has only a few. A board has one such for each cell, and looking
/// through them is quicker than hashing the key.
pub(super) fn member<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object.as_object()?.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
}

pub(super) fn number(value: &Value) -> Option<f32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number as f32).filter(|number| number.abs() < 1e6)
}

pub(super) fn whole(value: &Value) -> Option<u16> {
    number(value).filter(|n| n.fract() == 0.0 && (0.0..=65535.0).contains(n)).map(|n| n as u16)
}

/// What a string or a number says.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The same, safe to show and fit for one line.
pub(super) fn label(value: &Value) -> String {
    without_controls(&text(value)).take(80).collect()
}

/// A colour as CSS writes it. Nothing if it is absent or cannot be seen.
pub(super) fn colour(value: &Value) -> Option<Rgba> {
    let names = [
        ("black", "#000"),
        ("white", "#fff"),
        ("red", "#f00"),
        ("green", "#080"),
        ("blue", "#00f"),
        ("yellow", "#ff0"),
        ("orange", "#fa0"),
        ("purple", "#808"),
        ("pink", "#fcc"),
        ("none", "#0000"),
        ("transparent", "#0000"),
    ];
    let text = value.as_str().filter(|text| !text.is_empty())?.trim().to_lowercase();
    let text = names.iter().find(|(name, _)| *name == text).map_or(&*text, |(_, hex)| hex);
    let digits: Option<Vec<_>> =
        text.trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let mut parts: Vec<u8> = match (digits, text.split_once('(')) {
        (Some(digits), _) if digits.len() <= 4 => digits.iter().map(|digit| digit * 17).collect(),
        (Some(digits), _) => digits.chunks_exact(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        (None, Some(("rgb" | "rgba", parts))) if parts.contains(',') => {
            let parts = parts.split([',', ')']).filter_map(|part| part.trim().parse::<f32>().ok());
            parts.zip([1.0, 1.0, 1.0, 255.0]).map(|(part, scale)| (part * scale) as u8).collect()
        }
        // A colour of another kind is better grey than not drawn.
        (None, _) => vec![160; 3],
    };
    parts.push(255);
    parts.first_chunk().map(|&parts| Rgba(parts)).filter(|Rgba([.., opacity])| *opacity > 0)
}
