//! The chunks of a PNG file, round pixels that `miniz_oxide` packs.

use miniz_oxide::deflate::compress_to_vec_zlib;

use super::{Image, Indexed};

const TRUE_COLOUR: u8 = 2;
const PALETTE: u8 = 3;
/// The filters for a row: as it is, or as its difference from the row above.
const PLAIN: u8 = 0;
const UP: u8 = 2;

impl Image {
    /// With every colour, and no transparency.
    pub(super) fn png(&self) -> Vec<u8> {
        let bytes = self.pixels.iter().flat_map(|colour| &colour.0[..3]).copied();
        let rows = filtered(&bytes.collect::<Vec<_>>(), 3 * self.width);
        let head = header(self.width, self.height(), 8, TRUE_COLOUR);
        file(&[(b"IHDR", &head), (b"IDAT", &compress_to_vec_zlib(&rows, 6))])
    }
}

impl Indexed {
    /// Small, and quick to make.
    pub(crate) fn png(&self) -> Vec<u8> {
        let bits = [1, 2, 4].into_iter().find(|bits| self.colours.len() <= 1 << bits).unwrap_or(8);
        let stride = (self.width * bits).div_ceil(8);
        let mut packed = Vec::with_capacity(stride * self.height());
        let mut above: &[u8] = &[];
        for row in self.indices.chunks(self.width) {
            if std::mem::replace(&mut above, row) == row {
                packed.extend_from_within(packed.len() - stride..);
            } else if bits == 8 {
                packed.extend_from_slice(row);
            } else {
                packed.extend(row.chunks(8 / bits).map(|some| {
                    let byte = some.iter().fold(0, |byte, index| byte << bits | index);
                    byte << (8 - some.len() * bits)
                }));
            }
        }
        let colours: Vec<_> = self.colours.iter().flat_map(|all| &all.0[..3]).copied().collect();
        let mut alphas: Vec<_> = self.colours.iter().map(|colour| colour.alpha()).collect();
        while alphas.pop_if(|alpha| *alpha == 255).is_some() {}
        let effort = if packed.len() < 100_000 { 6 } else { 3 };
        file(&[
            (b"IHDR", &header(self.width, self.height(), bits as u8, PALETTE)),
            (b"PLTE", &colours),
            (b"tRNS", &alphas),
            (b"IDAT", &compress_to_vec_zlib(&filtered(&packed, stride), effort)),
        ])
    }
}

/// A row like the one above becomes zeros. Any other stays as it is, so that a glyph that comes
/// twice is the same bytes twice.
fn filtered(bytes: &[u8], stride: usize) -> Vec<u8> {
    let mut rows = Vec::with_capacity(bytes.len() + bytes.len() / stride);
    let mut above: &[u8] = &[];
    for row in bytes.chunks(stride) {
        if std::mem::replace(&mut above, row) == row {
            rows.push(UP);
            rows.resize(rows.len() + stride, 0);
        } else {
            rows.push(PLAIN);
            rows.extend_from_slice(row);
        }
    }
    rows
}

fn header(width: usize, height: usize, bits: u8, kind: u8) -> Vec<u8> {
    let [width, height] = [width, height].map(|length| (length as u32).to_be_bytes());
    [&width[..], &height, &[bits, kind, 0, 0, 0]].concat()
}

fn file(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let mut out = b"\x89PNG\r\n\x1a\n".to_vec();
    let filled = chunks.iter().copied().filter(|(_, data)| !data.is_empty());
    for (name, data) in filled.chain([(b"IEND", &[][..])]) {
        out.extend((data.len() as u32).to_be_bytes());
        let start = out.len();
        out.extend(name);
        out.extend(data);
        out.extend(crc32fast::hash(&out[start..]).to_be_bytes());
    }
    out
}
