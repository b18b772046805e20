//! The numbered objects of a PDF file and their index. `pdf_writer::Pdf` does this too, but holds
//! the whole file in memory.

use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Chunk, Filter, Ref};

const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";

pub(super) struct Objects<W> {
    out: W,
    written: usize,
    /// Where each object starts, from the first on.
    offsets: Vec<usize>,
}

impl<W: Write> Objects<W> {
    pub(super) fn new(mut out: W) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self { out, written: HEADER.len(), offsets: Vec::new() })
    }

    /// The number of an object that will be [`put`](Self::put) later.
    pub(super) fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    pub(super) fn put(&mut self, id: Ref, write: impl FnOnce(&mut Chunk, Ref)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        write(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.written;
        self.written += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    pub(super) fn add(&mut self, write: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve();
        self.put(id, write).map(|()| id)
    }

    pub(super) fn stream(&mut self, bytes: &[u8]) -> io::Result<Ref> {
        let packed = compress_to_vec_zlib(bytes, 2);
        self.add(|chunk, id| _ = chunk.stream(id, &packed).filter(Filter::FlateDecode))
    }

    pub(super) fn finish(mut self, catalog: Ref, info: Ref) -> io::Result<()> {
        let (size, root, info) = (self.offsets.len() + 1, catalog.get(), info.get());
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        writeln!(self.out, "trailer\n<< /Size {size} /Root {root} 0 R /Info {info} 0 R >>")?;
        writeln!(self.out, "startxref\n{}\n%%EOF", self.written)?;
        self.out.flush()
    }
}
