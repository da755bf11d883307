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
    grid::Board,
    puzzles::harry::methods::{finding, forward_dp, forward_table},
};

pub const METHOD: Method = Method {
    soundness: Soundness::Tempting {
        flaw: "Those steps follow what looks cheapest so far, but paying early can leave Harry stronger later.",
        would_play: |board, route| silent(board).route.starts_with(route),
        wrong_cell: Some(wrong_cell),
        counterexample: &[&[0, -2, 7], &[0, 0, 0], &[-7, -7, -5]],
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-forward-dp.txt"),
    table: Some(Table {
        meaning: "the need/sum of the way that is kept to each cell",
        fill: entries,
        order: Table::forwards,
    }),
    narrated: Some(narrated),
    ..Method::new("forward-dp", silent)
};

pseudocode! {
    EachCell  => "for each cell, first to last:",
    WaysIn    => "  extend the ways kept above and left",
    Keep      => "  keep the one that needs the least",
    Label     => "  (a cell shows its need/sum)",
    TraceBack => "trace back from the Stone",
}

fn silent(board: &Board) -> Finding {
    let Ok(kept) = forward_dp::table(board, &mut Silent);
    finding(board, forward_table::route(board, &kept))
}

fn wrong_cell(board: &Board) -> Option<WrongCell> {
    let Ok(kept) = forward_dp::table(board, &mut Silent);
    last_lost_way(board, &kept)
}

fn entries(board: &Board) -> Entries {
    let Ok(kept) = forward_dp::table(board, &mut Silent);
    Entries::new(kept, |walk| TableEntry::Way {
        need: walk.need(),
        sum: walk.sum,
    })
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let style = TableStyle {
        keep_line: Line::Keep.into(),
        trace_back_line: Line::TraceBack.into(),
        label: |walk| CellValue::new(format!("{}/{}", walk.need(), walk.sum)),
    };
    let board = solved.board();
    recorder.phase("fill the table");
    let kept = forward_dp::table(board, &mut |Filled(cell), kept: &_| {
        style.tell_filled(board, kept, cell, recorder)
    })?;
    style.trace_back(board, &kept, recorder)
}
