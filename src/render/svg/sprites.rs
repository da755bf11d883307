//! What a picture defines once and uses many times: the game's sprites, and the shapes of whole cells.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    element::{Area, Drawing, Element},
    palette,
};
use crate::{
    engine::scene::Piece,
    render::{PieceArt, Sprite, Tone},
};

/// The sprites and shapes that a picture or a page uses, so that it defines each of them once.
#[derive(Default)]
pub struct Sprites {
    /// The definitions that have not been taken yet, by their ids.
    definitions: BTreeMap<String, Element>,
    sprite_ids: HashSet<String>,
    /// The number of each group of shapes, by its markup.
    group_numbers: HashMap<String, usize>,
}

impl Sprites {
    /// Draws a piece in the middle of an area, in the shades that show on a ground.
    pub fn draw(&mut self, piece: Piece, ground: Tone, area: Area) -> Element {
        let ink = palette::colour_on(Tone::Text, ground);
        let id = format!(
            "{}-{}-{}",
            piece.puzzle,
            piece.name,
            ink.trim_start_matches('#')
        );
        let element = Element::new("use")
            .set("href", format!("#{id}"))
            .at(area.left, area.top)
            .sized(area.width, area.height);
        if self.sprite_ids.insert(id.clone()) {
            let art = PieceArt::of(piece);
            let definition = match art.sprites.last() {
                Some(largest) => symbol(&id, largest, ground),
                None => glyph_symbol(&id, art, ground),
            };
            self.definitions.insert(id, definition);
        }
        element
    }

    /// An element that stands for these shapes, which are defined only the first time.
    pub fn reuse(&mut self, shapes: Vec<Element>) -> Element {
        let group = Element::new("g").holding(shapes);
        let unused = self.group_numbers.len();
        let number = *self
            .group_numbers
            .entry(group.to_string())
            .or_insert(unused);
        let id = format!("c{number}");
        let element = Element::new("use").set("href", format!("#{id}"));
        if number == unused {
            self.definitions.insert(id.clone(), group.set("id", id));
        }
        element
    }

    pub fn definitions(&self) -> Element {
        Element::new("defs").holding(self.definitions.values().cloned())
    }

    /// What has been defined since the last call, if anything.
    pub fn take_definitions(&mut self) -> Option<Element> {
        let new = std::mem::take(&mut self.definitions);
        (!new.is_empty()).then(|| Element::new("defs").holding(new.into_values()))
    }
}

impl Drawing {
    /// As a file of its own, on white paper.
    pub fn document(self, sprites: &Sprites) -> String {
        let prepared = self
            .file_root()
            .holding([sprites.definitions(), self.paper()]);
        format!("{}\n", prepared.holding(self.elements))
    }
}

/// For a piece that has no sprite.
fn glyph_symbol(id: &str, art: &PieceArt, ground: Tone) -> Element {
    let glyph = Element::text(5.0, 8.5, 10.0, &art.glyph.to_string());
    Element::new("symbol")
        .set("id", id)
        .set("viewBox", "0 0 10 10")
        .holding([glyph.bold().centred().fill_on(art.ink, ground)])
}

/// The pixels of each colour make one path, so that no seams show between them.
fn symbol(id: &str, sprite: &Sprite, ground: Tone) -> Element {
    let mut outlines: BTreeMap<&str, String> = BTreeMap::new();
    for (y, row) in sprite.pixels.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if let Some(ink) = run[0] {
                let outline = outlines.entry(palette::colour_on(ink, ground)).or_default();
                *outline += &format!("M{x} {y}h{}v1H{x}z", run.len());
            }
            x += run.len();
        }
    }
    let paths = outlines
        .into_iter()
        .map(|(colour, outline)| Element::path(outline).set("fill", colour));
    let view = format!("0 0 {} {}", sprite.width(), sprite.pixels.len());
    Element::new("symbol")
        .set("id", id)
        .set("viewBox", view)
        .holding(paths)
}
