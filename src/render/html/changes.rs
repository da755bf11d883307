//! A demo's frames as the page's script reads them: each has only what differs from the one before.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::{
    engine::teach::Frame,
    render::svg::{BoardPicture, Drawing, Sprites},
};

/// The place of an SVG element in [`Recording::shapes`].
type ShapeId = usize;

/// What a page shows besides its pictures.
struct Words {
    phase: &'static str,
    sentence: String,
    /// The live line of the pseudocode, counted from 1. It is 0 if there is none.
    line: usize,
    counter_names: Vec<&'static str>,
    counts: Vec<String>,
    /// Empty before the last frame.
    answer: String,
}

/// What is new in one frame.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Changes {
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sentence: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counter_names: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    structure: Option<Vec<ShapeId>>,
    /// The shapes of each cell that looks different now, by its place in reading order.
    cells: BTreeMap<usize, Vec<ShapeId>>,
}

/// All that is shown of one frame.
struct Shown {
    words: Words,
    structure: Vec<ShapeId>,
    board: BoardPicture,
}

/// The frames of a demo so far.
#[derive(Default, Serialize)]
pub struct Recording {
    /// Every different SVG element, once.
    shapes: Vec<String>,
    frames: Vec<Changes>,
    #[serde(skip)]
    shape_ids: HashMap<String, ShapeId>,
    #[serde(skip)]
    latest: Option<Shown>,
}

/// The parts of a frame, as they are drawn.
pub struct DrawnFrame<'a> {
    pub frame: &'a Frame,
    pub phase: &'static str,
    pub board: BoardPicture,
    pub structure: Drawing,
}

impl Recording {
    pub fn add(&mut self, drawn: DrawnFrame, sprites: &mut Sprites) {
        let now = Shown {
            words: words(drawn.frame, drawn.phase),
            structure: self.ids(&drawn.structure.elements),
            board: drawn.board,
        };
        let before = self.latest.take();
        let before = before.as_ref();

        let mut cells = BTreeMap::new();
        for (index, pos) in now.board.cells.positions().enumerate() {
            let cell = &now.board.cells[pos];
            if before.is_none_or(|before| before.board.cells[pos] != *cell) {
                cells.insert(index, self.ids(&cell.elements(sprites)));
            }
        }
        self.frames.push(Changes {
            phase: if_new(before, &now, |shown| &shown.words.phase),
            sentence: if_new(before, &now, |shown| &shown.words.sentence),
            line: if_new(before, &now, |shown| &shown.words.line),
            counter_names: if_new(before, &now, |shown| &shown.words.counter_names),
            counts: if_new(before, &now, |shown| &shown.words.counts),
            answer: if_new(before, &now, |shown| &shown.words.answer),
            structure: if_new(before, &now, |shown| &shown.structure),
            cells,
        });
        self.latest = Some(now);
    }

    /// As JSON that cannot end the `script` element around it.
    pub fn json(&self) -> String {
        let json = serde_json::to_string(self).expect("it holds only text and numbers");
        json.replace('<', "\\u003c")
    }

    fn ids(&mut self, elements: &[impl ToString]) -> Vec<ShapeId> {
        let mut ids = Vec::new();
        for element in elements {
            let markup = element.to_string();
            let unused = self.shapes.len();
            let id = *self.shape_ids.entry(markup.clone()).or_insert(unused);
            if id == unused {
                self.shapes.push(markup);
            }
            ids.push(id);
        }
        ids
    }
}

fn words(frame: &Frame, phase: &'static str) -> Words {
    let counters = &frame.step.counters;
    let answer = frame.answer.map(|answer| format!("Answer {answer}"));
    Words {
        phase,
        sentence: frame.step.sentence.clone(),
        line: frame.step.line.map_or(0, |line| line.0 + 1),
        counter_names: counters.iter().map(|counter| counter.name).collect(),
        counts: counters
            .iter()
            .map(|counter| counter.value.clone())
            .collect(),
        answer: answer.unwrap_or_default(),
    }
}

/// A part of a frame, unless it is as before.
fn if_new<T: Clone + PartialEq>(
    before: Option<&Shown>,
    now: &Shown,
    part: fn(&Shown) -> &T,
) -> Option<T> {
    let is_new = before.is_none_or(|before| part(before) != part(now));
    is_new.then(|| part(now).clone())
}
