//! The demo of a table that keeps one way to each cell, whichever way that is, and where such a
//! table goes wrong.

use crate::{
    engine::{
        puzzle::Strength,
        scene::CellValue,
        teach::{CodeLine, Finding, Narrated, Quiz, Recorder, Step, WrongCell},
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::{
        methods::{
            finding,
            forward_table::{self, WayIn},
            needs,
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
    /// Tells the step in which a cell is filled.
    pub fn tell_filled(
        self,
        board: &Board,
        kept: &Grid<Walk>,
        cell: Pos,
        recorder: &mut Recorder,
    ) -> Narrated {
        let behind = board.neighbours(cell, Dir::BACKWARD);
        recorder.charge_cell(behind.clone());
        recorder.step(|| {
            let step = keep(self.keep_line, board, kept, cell).reads(behind);
            self.with_table(step, kept, cell)
        })
    }

    pub fn trace_back(
        self,
        board: &Board,
        kept: &Grid<Walk>,
        recorder: &mut Recorder,
    ) -> Narrated<Finding> {
        recorder.phase("trace back");
        let route = forward_table::route(board, kept);
        for index in (0..route.len() - 1).rev() {
            recorder.step(|| {
                let from = route[index];
                let sentence = format!("{} kept the way from {from}.", route[index + 1]);
                let step = Step::new(self.trace_back_line, sentence)
                    .at(from)
                    .tried(&route[index..]);
                self.with_table(step, kept, board.last())
            })?;
        }
        Ok(finding(board, route))
    }

    /// Shows the table up to the cell that was filled last.
    fn with_table(self, step: Step, kept: &Grid<Walk>, latest: Pos) -> Step {
        step.values(kept, move |pos, walk| {
            (pos <= latest).then(|| (self.label)(walk))
        })
        .counter("filled", kept.size().index(latest) + 1)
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

/// The cell that forgets the last way from which a best route could still be made. A way that is
/// forgotten earlier does no harm, since this one is as good. `None` if the table's answer is right.
pub fn last_lost_way(board: &Board, kept: &Grid<Walk>) -> Option<WrongCell> {
    let need = needs(board);
    let best = need[Pos::START];
    if kept[board.last()].need() == best {
        return None;
    }
    for cell in board.positions().rev() {
        let kept_need = need_in_the_end(kept[cell], cell, &need);
        let mut ways = forward_table::ways_in(board, kept, cell);
        let best_way = ways.find(|way| need_in_the_end(way.walk, cell, &need) == best);
        if let Some(lost) = best_way
            && kept_need > best
        {
            let why = format!(
                "It forgets the way from {} (need {}, sum {}), which can finish with a start of {best}. \
                 The way that it keeps (need {}, sum {}) takes at least {kept_need}.",
                lost.from,
                lost.walk.need(),
                lost.walk.sum,
                kept[cell].need(),
                kept[cell].sum,
            );
            return Some(WrongCell { cell, why });
        }
    }
    None
}

/// The start that a walk to `cell` needs, if it goes on from there in the best way.
fn need_in_the_end(walk: Walk, cell: Pos, need: &Grid<Strength>) -> Strength {
    let ahead = need.neighbours(cell, Dir::FORWARD);
    let need_after = ahead.map(|next| need[next]).min().unwrap_or(1);
    walk.need().max(need_after - walk.sum)
}
