use super::forward_table::{TableStyle, last_lost_way};
use crate::{
    algorithms::{Filled, Silent},
    engine::{
        puzzle::SolvedLevel,
        scene::CellValue,
        teach::{
            Entries, Finding, Method, Narrated, Recorder, Soundness, Table, TableEntry, WrongCell,
            pseudocode,
        },
    },
    grid::{Board, Pos},
    puzzles::harry::{
        methods::{finding, forward_table, richest_path},
        rules::Walk,
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Tempting {
        flaw: "Those steps follow a route with the largest sum, but what counts is its worst dip.",
        would_play,
        wrong_cell: Some(wrong_cell),
        counterexample: &[&[0, -6, 9], &[-1, -4, 8], &[-1, 1, 0]],
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-richest-path.txt"),
    table: Some(Table {
        meaning: "the largest sum of a way to each cell",
        fill: entries,
        order: Table::forwards,
    }),
    narrated: Some(narrated),
    ..Method::new("richest-path", silent)
};

pseudocode! {
    EachCell  => "for each cell, first to last:",
    WaysIn    => "  extend the ways kept above and left",
    Keep      => "  keep the one with the largest sum",
    TraceBack => "trace back from the Stone",
}

/// The beginning of the method's own route, or any whole route that is as rich.
fn would_play(board: &Board, route: &[Pos]) -> bool {
    let richest = silent(board).route;
    let is_whole = route.len() == richest.len();
    let is_as_rich = Walk::along(board, route).sum == Walk::along(board, &richest).sum;
    richest.starts_with(route) || (is_whole && is_as_rich)
}

fn silent(board: &Board) -> Finding {
    let Ok(kept) = richest_path::table(board, &mut Silent);
    finding(board, forward_table::route(board, &kept))
}

fn wrong_cell(board: &Board) -> Option<WrongCell> {
    let Ok(kept) = richest_path::table(board, &mut Silent);
    last_lost_way(board, &kept)
}

fn entries(board: &Board) -> Entries {
    let Ok(kept) = richest_path::table(board, &mut Silent);
    Entries::new(kept, |walk| TableEntry::number(walk.sum))
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let style = TableStyle {
        keep_line: Line::Keep.into(),
        trace_back_line: Line::TraceBack.into(),
        label: |walk| CellValue::new(walk.sum),
    };
    let board = solved.board();
    recorder.phase("fill the table");
    let kept = richest_path::table(board, &mut |Filled(cell), kept: &_| {
        style.tell_filled(board, kept, cell, recorder)
    })?;
    style.trace_back(board, &kept, recorder)
}
