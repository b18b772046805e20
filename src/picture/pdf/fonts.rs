//! The glyphs that a PDF uses, embedded as Type 3 fonts that say which character each one is.
//!
//! What our font lacks is left to the Chinese font that PDF readers bring, which also has kana.

use std::collections::HashMap;
use std::io::{self, Write};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use zeno::Transform;

use super::objects::Objects;
use super::page::trace;
use crate::picture::font::{EM, Font, has};

/// The units in the font's size.
const UNITS: f32 = 1000.0;
const CHINESE: &str = "C";
const SONG: Name<'_> = Name(b"STSong-Light");

#[derive(Default)]
pub(super) struct Fonts {
    /// Each has up to 256 characters, whose places in it are their codes.
    subsets: Vec<(Font, Vec<char>)>,
    codes: HashMap<(Font, char), (usize, u8)>,
    needs_chinese: bool,
}

fn name(subset: usize) -> String {
    format!("F{subset}")
}

impl Fonts {
    /// Stretches of text, each as the name of a font and the codes in it.
    pub(super) fn encode(&mut self, text: &str, font: Font) -> Vec<(String, Vec<u8>)> {
        let mut stretches: Vec<(String, Vec<u8>)> = Vec::new();
        for symbol in text.chars() {
            let is_chinese = matches!(symbol, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
            let (name, code) = if is_chinese && !has(symbol) {
                self.needs_chinese = true;
                (CHINESE.to_owned(), (symbol as u16).to_be_bytes().to_vec())
            } else {
                let (subset, code) = self.code(font, symbol);
                (name(subset), vec![code])
            };
            match stretches.last_mut() {
                Some((last, codes)) if *last == name => codes.extend(code),
                _ => stretches.push((name, code)),
            }
        }
        stretches
    }

    fn code(&mut self, font: Font, symbol: char) -> (usize, u8) {
        *self.codes.entry((font, symbol)).or_insert_with(|| {
            let open = self.subsets.iter().position(|(own, held)| *own == font && held.len() < 256);
            let subset = open.unwrap_or_else(|| {
                self.subsets.push((font, Vec::new()));
                self.subsets.len() - 1
            });
            self.subsets[subset].1.push(symbol);
            (subset, (self.subsets[subset].1.len() - 1) as u8)
        })
    }

    /// Writes them all, and gives their names.
    pub(super) fn write(self, objects: &mut Objects<impl Write>) -> io::Result<Vec<(String, Ref)>> {
        let mut all = Vec::new();
        for (subset, (font, symbols)) in self.subsets.iter().enumerate() {
            all.push((name(subset), embed(*font, symbols, objects)?));
        }
        if self.needs_chinese {
            all.push((CHINESE.to_owned(), chinese(objects)?));
        }
        Ok(all)
    }
}

fn embed(font: Font, symbols: &[char], objects: &mut Objects<impl Write>) -> io::Result<Ref> {
    let (height, bounds) = (UNITS / EM, Rect::new(-UNITS, -UNITS / 2.0, 3.0 * UNITS, 1.5 * UNITS));
    let width = |symbol| font.advance(symbol) * height;
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let (mut meanings, mut glyphs) = (UnicodeCmap::new(Name(b"Meanings"), system), Vec::new());
    for (&symbol, code) in symbols.iter().zip(0..=u8::MAX) {
        let upright = Transform::scale(1.0, -1.0);
        let outline: Vec<_> =
            font.outline(symbol, height).iter().map(|part| part.transform(&upright)).collect();
        let mut content = Content::new();
        content.start_shape_glyph(width(symbol), bounds.x1, bounds.y1, bounds.x2, bounds.y2);
        if !outline.is_empty() {
            trace(&outline, &mut content).fill_nonzero();
        }
        meanings.pair(code, symbol);
        glyphs.push((format!("u{:04X}", u32::from(symbol)), objects.stream(&content.finish())?));
    }
    let meanings = objects.stream(&meanings.finish())?;
    objects.add(|chunk, id| {
        let named = glyphs.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        let mut font = chunk.type3_font(id);
        font.bbox(bounds).matrix([1.0 / UNITS, 0.0, 0.0, 1.0 / UNITS, 0.0, 0.0]);
        font.first_char(0).last_char((symbols.len() - 1) as u8).to_unicode(meanings);
        font.widths(symbols.iter().copied().map(width));
        font.encoding_custom().differences().consecutive(0, named.clone().map(|(name, _)| name));
        font.char_procs().pairs(named);
    })
}

fn chinese(objects: &mut Objects<impl Write>) -> io::Result<Ref> {
    let descriptor = objects.add(|chunk, id| {
        let mut about = chunk.font_descriptor(id);
        about.name(SONG).flags(FontFlags::SERIF | FontFlags::SYMBOLIC).italic_angle(0.0);
        about.bbox(Rect::new(0.0, -120.0, UNITS, 880.0)).ascent(880.0).descent(-120.0);
        about.cap_height(880.0).stem_v(90.0);
    })?;
    let glyphs = objects.add(|chunk, id| {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"GB1"), supplement: 4 };
        let mut font = chunk.cid_font(id);
        font.subtype(CidFontType::Type0).base_font(SONG).system_info(system);
        font.font_descriptor(descriptor).default_width(UNITS);
    })?;
    objects.add(|chunk, id| {
        let mut font = chunk.type0_font(id);
        font.base_font(SONG).encoding_predefined(Name(b"UniGB-UCS2-H")).descendant_font(glyphs);
    })
}
