use super::{
    backward_dp::TABLE,
    goal_search::{self, ReturnLines},
};
use crate::{
    engine::{
        puzzle::{Goal, SolvedLevel},
        teach::{Entries, Finding, Method, Narrated, Recorder, Table, TableEntry, pseudocode},
    },
    grid::{Board, Grid},
    puzzles::duel::{forces::Forces, methods::memo},
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-memo.txt"),
    table: Some(Table {
        fill: entries,
        ..TABLE
    }),
    narrated: Some(narrated),
    ..Method::new("memo", silent)
};

pseudocode! {
    Endings      => "endings: A win, B lose, last '.' draw",
    Turns        => "Alice moves where row + column is even",
    Call         => "can(cell), with a memo for each goal:",
    WorkOut      => "  if new: memo[cell] = work_out(cell)",
    Remembered   => "  return memo[cell]",
    Body         => "work_out(cell):",
    GameOver     => "  at an ending: return is it the goal?",
    EachMove     => "  for next in right, below, if there:",
    AliceDecides => "    Alice: if can(next), return yes",
    BobDecides   => "    Bob: if not can(next), return no",
    Undecided    => "  return no for Alice, yes for Bob",
    Answer       => "answer = can(start): win, draw, lose",
}

fn silent(board: &Board) -> Finding {
    Finding::without_route(memo::answer(board))
}

/// The search for the answer skips cells, so for the whole table every cell is asked about.
fn entries(board: &Board) -> Entries {
    let mut forces = Grid::filled(board.size(), Forces::NONE);
    for goal in Goal::ALL {
        let mut memo = Grid::filled(board.size(), None);
        for cell in board.positions() {
            if memo::can_force(board, goal, cell, &mut memo) {
                forces[cell] = forces[cell].or(Forces::only(goal));
            }
        }
    }
    Entries::new(forces, |forces| TableEntry::Single(forces.answer()))
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let lines = ReturnLines {
        game_over: Line::GameOver.into(),
        alice_decides: Line::AliceDecides.into(),
        bob_decides: Line::BobDecides.into(),
        undecided: Line::Undecided.into(),
        answer: Line::Answer.into(),
    };
    goal_search::tell_each_goal(solved, lines, recorder, |story, recorder| {
        story.with_memo(Line::WorkOut.into(), Line::Remembered.into(), recorder)
    })
}
