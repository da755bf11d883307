//! A page that steps through a demo. It holds the real method's frames, and no algorithm.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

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
    verdict: Option<&'static str>,
    level_title: &'a str,
    level_lesson: &'a str,
    rules: String,
    question: &'static str,
    method_lesson: &'static str,
    idea: &'static str,
    reason: &'static str,
    pseudocode: &'static [&'static str],
    /// The font is chosen so that the longest line of pseudocode need not wrap.
    longest_code_line: usize,
    first_step: usize,
    last_step: usize,
    /// The step at which each phase starts. Several in a row may have one name.
    phase_starts: Vec<usize>,
    /// The first step's board and sentence show even where scripts do not run.
    board: Picture,
    sentence: String,
    /// Room is kept for it, so that the board holds still from step to step.
    longest_sentence: String,
    /// An empty picture with room for the structures of any step, if the method has some.
    structure: Option<Picture>,
    legend: Vec<LegendItem>,
    /// The last step has a legend of its own, since "the first mistake" would give the verdict away.
    last_legend: Vec<LegendItem>,
    sprites: String,
    recording: String,
}

/// An SVG that the page scales to the room that it has.
#[derive(Serialize)]
struct Picture {
    /// Its width over its height.
    aspect: f64,
    svg: String,
}

impl From<Drawing> for Picture {
    fn from(drawing: Drawing) -> Self {
        Self {
            aspect: drawing.width / drawing.height,
            svg: drawing.inline(),
        }
    }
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
    let mut last_legend = Legend::default();
    let mut longest_sentence = String::new();
    let mut structure_room = Drawing::default();
    for index in 0..=demo.last {
        let frame = demo.frame(index);
        let drawn = DrawnFrame {
            frame: &frame,
            phase: demo.phase(index),
            board: BoardPicture::new(&frame.scene(&demo.solved), has_table),
            structure: structures(&frame.step),
        };
        if index == demo.last {
            last_legend.include(&drawn.board);
        } else {
            legend.include(&drawn.board);
            if frame.step.sentence.len() > longest_sentence.len() {
                longest_sentence.clone_from(&frame.step.sentence);
            }
        }
        structure_room.width = structure_room.width.max(drawn.structure.width);
        structure_room.height = structure_room.height.max(drawn.structure.height);
        recording.add(drawn, &mut sprites);
        meter.report(index, demo.last + 1);
    }

    let level = &demo.solved.level;
    let profile = level.kind.profile();
    let first = demo.frame(first_step);
    let board = BoardPicture::new(&first.scene(&demo.solved), has_table).draw(&mut sprites);
    let code_lines = demo.method.pseudocode.iter();
    let page = Page {
        heading: heading::title(demo),
        verdict: heading::verdict(demo),
        level_title: &level.title,
        level_lesson: &level.lesson,
        rules: Wording::of(level.kind).rules,
        question: profile.question,
        method_lesson: demo.method.lesson,
        idea: demo.method.idea(),
        reason: demo.method.reason(),
        pseudocode: demo.method.pseudocode,
        longest_code_line: code_lines.map(|line| line.width()).max().unwrap_or(0),
        first_step,
        last_step: demo.last,
        phase_starts: demo.phases.iter().map(|phase| phase.first_step).collect(),
        board: board.into(),
        longest_sentence,
        sentence: first.step.sentence.clone(),
        structure: (structure_room.height > 0.0).then(|| structure_room.into()),
        legend: legend_items(&legend, profile),
        last_legend: legend_items(&last_legend, profile),
        sprites: sprites.definitions().to_string(),
        recording: recording.json(),
    };
    Ok(super::render("demo.html", &page))
}
