//! A page that steps through a demo. It holds the real method's frames, and no algorithm.

use serde::Serialize;

use super::{
    LegendItem,
    changes::{DrawnFrame, Recording},
    legend_items,
    wording::Wording,
};
use crate::{
    engine::{generate::ProgressMeter, teach::Demo},
    format::words::grouped,
    grid::Size,
    render::{
        heading,
        svg::{BoardPicture, Drawing, Legend, Sprites, structures},
    },
};

/// These keep a page to a few megabytes, and its making to a few seconds.
const MOST_CELLS: usize = 1_600;
const MOST_STEPS: usize = 10_000;

/// What `demo.html` is filled in with.
#[derive(Serialize)]
struct Page<'a> {
    heading: String,
    warning: Option<&'static str>,
    level_title: &'a str,
    level_lesson: &'a str,
    rules: String,
    question: &'static str,
    method_lesson: &'static str,
    idea: &'static str,
    pseudocode: &'static [&'static str],
    first_step: usize,
    last_step: usize,
    /// The first step's board and sentence show even where scripts do not run.
    board: String,
    sentence: String,
    /// An empty picture with room for the structures of any step, if the method has some.
    structure: Option<String>,
    legend: Vec<LegendItem>,
    sprites: String,
    recording: String,
}

/// Refuses a board that is too large for a page, which is known before any method runs.
pub fn check_page_size(size: Size) -> Result<(), String> {
    if size.cells() <= MOST_CELLS {
        return Ok(());
    }
    let limit = grouped(MOST_CELLS as u64);
    Err(format!(
        "a {size} board is over the limit of {limit} cells for a page; `magrid demo` can show it"
    ))
}

/// The page, opening at step `first_step`.
pub fn demo_page(demo: &Demo, first_step: usize, meter: &ProgressMeter) -> Result<String, String> {
    if demo.last > MOST_STEPS {
        return Err(format!(
            "{} takes more steps on this board than the limit of {} for a page; \
             take a smaller board, or one step with --format svg --step N",
            demo.method.name,
            grouped(MOST_STEPS as u64)
        ));
    }

    let has_table = heading::has_table(demo);
    let mut sprites = Sprites::default();
    let mut recording = Recording::default();
    let mut legend = Legend::default();
    let mut structure_room = Drawing::default();
    for index in 0..=demo.last {
        let frame = demo.frame(index);
        let drawn = DrawnFrame {
            frame: &frame,
            phase: demo.phase(index),
            board: BoardPicture::new(&frame.scene(&demo.solved), has_table),
            structure: structures(&frame.step),
        };
        legend.include(&drawn.board);
        structure_room.width = structure_room.width.max(drawn.structure.width);
        structure_room.height = structure_room.height.max(drawn.structure.height);
        recording.add(drawn, &mut sprites);
        meter.report(index, demo.last + 1);
    }

    let level = &demo.solved.level;
    let profile = level.kind.profile();
    let first = demo.frame(first_step);
    let board = BoardPicture::new(&first.scene(&demo.solved), has_table).draw(&mut sprites);
    let page = Page {
        heading: heading::title(demo),
        warning: demo.method.is_tempting().then_some(heading::TEMPTING),
        level_title: &level.title,
        level_lesson: &level.lesson,
        rules: Wording::of(level.kind).rules,
        question: profile.question,
        method_lesson: demo.method.lesson,
        idea: demo.method.idea(),
        pseudocode: demo.method.pseudocode,
        first_step,
        last_step: demo.last,
        board: board.inline(),
        sentence: first.step.sentence.clone(),
        structure: (structure_room.height > 0.0).then(|| structure_room.inline()),
        legend: legend_items(&legend, profile),
        sprites: sprites.definitions().to_string(),
        recording: recording.json(),
    };
    Ok(super::render("demo.html", &page))
}
