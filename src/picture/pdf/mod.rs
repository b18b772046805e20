//! Pages of figures as a PDF, each written out as soon as it is drawn.

mod fonts;
mod objects;
mod page;

use std::collections::BTreeSet;
use std::io::{self, Write};

use pdf_writer::{Chunk, Name, Rect, Ref, TextStr};

use super::figure::{Area, Figures};
use fonts::Fonts;
use objects::Objects;

pub(super) struct Document<W> {
    objects: Objects<W>,
    size: Area,
    tree: Ref,
    /// What all the pages share, which is known only at the end.
    resources: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
    opacities: BTreeSet<u8>,
}

impl<W: Write> Document<W> {
    pub(super) fn new(out: W, size: Area) -> io::Result<Self> {
        let mut objects = Objects::new(out)?;
        let (tree, resources) = (objects.reserve(), objects.reserve());
        let (pages, fonts, opacities) = Default::default();
        Ok(Self { objects, size, tree, resources, pages, fonts, opacities })
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn page(&mut self, figures: &Figures) -> io::Result<()> {
        let drawing = page::draw(figures, self.size, &mut self.fonts, &mut self.opacities);
        let content = self.objects.stream(&drawing)?;
        let page = self.objects.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(self.tree).contents(content);
            page.media_box(Rect::new(0.0, 0.0, self.size.width(), self.size.height()));
            page.pair(Name(b"Resources"), self.resources);
        })?;
        self.pages.push(page);
        Ok(())
    }

    pub(super) fn finish(self, title: &str) -> io::Result<()> {
        let Self { mut objects, tree, resources, pages, fonts, opacities, .. } = self;
        let fonts = fonts.write(&mut objects)?;
        objects.put(resources, |chunk: &mut Chunk, id| {
            let mut all = chunk.indirect(id).dict();
            let named = fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
            all.insert(Name(b"Font")).dict().pairs(named);
            let mut states = all.insert(Name(b"ExtGState")).dict();
            for alpha in opacities {
                let (name, share) = (page::opacity_name(alpha), f32::from(alpha) / 255.0);
                let mut state = states.insert(Name(name.as_bytes())).dict();
                state.pair(Name(b"ca"), share).pair(Name(b"CA"), share);
            }
        })?;
        objects.put(tree, |chunk, id| _ = chunk.pages(id).count(pages.len() as i32).kids(pages))?;
        let catalog = objects.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).dict();
            catalog.pair(Name(b"Type"), Name(b"Catalog")).pair(Name(b"Pages"), tree);
        })?;
        let info = objects.add(|chunk, id| {
            let mut info = chunk.indirect(id).dict();
            info.pair(Name(b"Title"), TextStr(title)).pair(Name(b"Producer"), TextStr("ninefold"));
        })?;
        objects.finish(catalog, info)
    }
}
