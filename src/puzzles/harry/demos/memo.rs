use super::backward_dp::{TABLE, follow, work_out};
use crate::{
    algorithms::recursion::Next,
    engine::{
        puzzle::{SolvedLevel, Strength},
        teach::{
            CallCounts, CallStory, CallWords, Entries, Finding, Gate, Method, Narrated, Recorder,
            Step, Table, TableEntry, pseudocode,
        },
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::methods::{backward_dp::best_route, finding, memo},
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-memo.txt"),
    table: Some(Table {
        fill: entries,
        ..TABLE
    }),
    narrated: Some(narrated),
    ..Method::new("memo", silent)
};

pseudocode! {
    Call       => "need(cell):",
    OffBoard   => "  off the board: return infinity",
    Remembered => "  in the memo: return memo[cell]",
    Next       => "  next = min(need(right), need(below))",
    Stone      => "  if cell is the Stone: next = 1",
    Need       => "  memo[cell] = max(1, next - value)",
    Return     => "  return memo[cell]",
    Answer     => "answer = need(start)",
    Follow     => "route: always on to the smaller need",
}

fn silent(board: &Board) -> Finding {
    finding(board, best_route(&memo::needs(board)))
}

fn entries(board: &Board) -> Entries {
    Entries::new(memo::needs(board), |need| TableEntry::number(known(need)))
}

fn known(need: Option<Strength>) -> Strength {
    need.expect("the first call leads to a call for every cell")
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = CallStory::new(NeedCalls { board }, board.size(), CallCounts::default());
    recorder.phase("fill the memo");
    let memo = story.with_memo(Line::Call.into(), Line::Remembered.into(), recorder)?;

    recorder.phase("trace the route");
    let route = best_route(&memo);
    let need = Grid::from_fn(board.size(), |cell| known(memo[cell]));
    for moves in 1..route.len() {
        recorder.step(|| {
            let step = follow(
                Line::Follow.into(),
                board,
                &need,
                route[moves - 1],
                route[moves],
            );
            story.show(step.chosen(&route[..=moves]), &memo)
        })?;
    }
    Ok(finding(board, route))
}

/// The calls of `need` on one board.
#[derive(Clone, Copy)]
struct NeedCalls<'a> {
    board: &'a Board,
}

impl CallWords for NeedCalls<'_> {
    type Argument = Pos;
    type Value = Strength;

    fn next(&self, cell: Pos, needs_ahead: &[Strength]) -> Next<Strength> {
        memo::need(self.board, cell, needs_ahead)
    }

    fn moves(&self, cell: Pos) -> Vec<Pos> {
        self.board.neighbours(cell, Dir::FORWARD).collect()
    }

    fn gate(&self, _: Pos) -> Option<Gate> {
        Some(Gate::Function("need"))
    }

    fn question(&self, cell: Pos) -> String {
        format!("What does Harry need on entering {cell}?")
    }

    fn returning(&self, cell: Pos, needs_ahead: &[Strength], need: Strength) -> Step {
        work_out(Line::Need.into(), self.board, cell, needs_ahead, need)
    }
}
