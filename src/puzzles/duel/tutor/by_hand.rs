//! Filling in the duel's table by hand, for one goal.

use crate::{
    engine::{play::PencilMarks, puzzle::Goal, teach::tutor::Question},
    format::words::{list, yes_no},
    grid::{Board, Dir, Grid, Pos},
    puzzles::duel::{
        forces::Forces,
        methods,
        rules::{ALICE, BOB, ending, mover},
    },
};

pub fn questions(board: &Board, goal: Goal) -> Vec<Question> {
    let forces = methods::forces(board);
    let mut filled = PencilMarks::new();
    let mut questions = Vec::new();
    for cell in board.positions().rev() {
        let situation = match (ending(board, cell), mover(cell)) {
            (Some(_), _) => format!("The token has landed on {cell}."),
            (None, ALICE) => format!("The token is on {cell}, and it is Alice's move."),
            (None, BOB) => format!("The token is on {cell}, and it is Bob's move."),
        };
        let text = format!("{situation} Can Alice be sure of {}?", goal.noun());
        let right = forces[cell].has(goal);
        let objection = reason(board, &forces, cell, goal);
        questions.push(Question::yes_or_no(text, cell, &filled, right, objection));
        filled.insert(cell, right.into());
    }
    questions
}

/// Why a cell has its answer, from the answers of the cells ahead.
fn reason(board: &Board, forces: &Grid<Forces>, cell: Pos, goal: Goal) -> String {
    if let Some(ending) = ending(board, cell) {
        return format!("The game is over there, in {} for Alice.", ending.noun());
    }
    let answer = forces[cell].has(goal);
    let ahead = board.neighbours(cell, Dir::FORWARD);
    let deciding: Vec<_> = ahead
        .filter(|&next| forces[next].has(goal) == answer)
        .collect();
    let player = match (mover(cell), answer) {
        (ALICE, true) => "Alice chooses, and she can go",
        (ALICE, false) => "Alice can only go",
        (BOB, true) => "Bob can only go",
        (BOB, false) => "Bob chooses, and he can go",
    };
    format!(
        "{player} to {}, where you wrote {}.",
        list(&deciding, "or"),
        yes_no(answer)
    )
}
