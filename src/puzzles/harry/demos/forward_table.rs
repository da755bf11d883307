//! The demo of a table that keeps one way to each cell, whichever way that is.

use crate::{
    engine::{
        scene::CellValue,
        teach::{CodeLine, Finding, Narrated, Quiz, Recorder, Step, WantedStep},
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::{
        methods::{
            finding,
            forward_table::{self, Watcher, WayIn},
        },
        rules::Walk,
    },
};

/// What differs between the demos of such tables.
#[derive(Clone, Copy)]
pub struct TableStyle {
    pub keep_line: CodeLine,
    pub trace_back_line: CodeLine,
    /// What a cell shows of the way that it keeps.
    pub label: fn(Walk) -> CellValue,
}

impl TableStyle {
    /// Shows the table up to the cell that was filled last.
    fn with_table(self, step: Step, kept: &Grid<Walk>, latest: Pos) -> Step {
        step.values(kept, move |pos, walk| {
            (pos <= latest).then(|| (self.label)(walk))
        })
        .counter("filled", kept.size().index(latest) + 1)
    }
}

/// Turns the method's hooks into steps.
pub struct Narrator<'a> {
    board: &'a Board,
    recorder: &'a mut Recorder,
    style: TableStyle,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a Board, recorder: &'a mut Recorder, style: TableStyle) -> Self {
        recorder.phase("fill the table");
        Self {
            board,
            recorder,
            style,
        }
    }

    pub fn trace_back(self, kept: &Grid<Walk>) -> Narrated<Finding> {
        let Self {
            board,
            recorder,
            style,
        } = self;
        recorder.phase("trace back");
        let route = forward_table::route(board, kept);
        for index in (0..route.len() - 1).rev() {
            recorder.step(|| {
                let from = route[index];
                let sentence = format!("{} kept the way from {from}.", route[index + 1]);
                let step = Step::new(style.trace_back_line, sentence)
                    .at(from)
                    .tried(&route[index..]);
                style.with_table(step, kept, board.last())
            })?;
        }
        Ok(finding(board, route))
    }
}

impl Watcher for Narrator<'_> {
    type Stop = WantedStep;

    fn filled(&mut self, cell: Pos, kept: &Grid<Walk>) -> Narrated {
        self.recorder
            .charge_cell(self.board.neighbours(cell, Dir::BACKWARD));
        self.recorder.step(|| {
            let step = keep(self.style.keep_line, self.board, kept, cell)
                .reads(self.board.neighbours(cell, Dir::BACKWARD));
            self.style.with_table(step, kept, cell)
        })
    }
}

fn keep(line: CodeLine, board: &Board, kept: &Grid<Walk>, cell: Pos) -> Step {
    let Some(way) = forward_table::kept_way(board, kept, cell) else {
        return Step::new(line, format!("The start has {}.", figures(kept[cell]))).at(cell);
    };
    let other = forward_table::ways_in(board, kept, cell).find(|other| other.from != way.from);
    let sentence = match other {
        Some(other) => format!(
            "{cell} keeps the way {}, and forgets the one {}.",
            describe(way),
            describe(other)
        ),
        None => format!("{cell} has one way in: {}.", describe(way)),
    };
    let worse = other.filter(|other| other.walk != way.walk);
    let question = format!("From where is the way that {cell} keeps?");
    let quiz = Quiz::new(question, way.from, worse.map(|worse| worse.from));
    Step::new(line, sentence).at(cell).quiz_on_this_cell(quiz)
}

fn describe(way: WayIn) -> String {
    format!("from {}, with {}", way.from, figures(way.walk))
}

fn figures(walk: Walk) -> String {
    format!("sum {} and need {}", walk.sum, walk.need())
}
