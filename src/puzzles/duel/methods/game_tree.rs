//! Plain recursion over the game tree: can Alice force a goal from this cell? Ask the same of the
//! next cells. On her move one yes decides it (an OR), and on Bob's move one no does (an AND), so the
//! other move need not be tried:
//!
//! ```text
//! can(cell) = if the game ends there:  is that ending the goal?
//!             if Alice moves:          can(right) or can(below)
//!             if Bob moves:            can(right) and can(below)
//! ```
//!
//! It is right because it is the definition of forcing. But it remembers nothing, so it may work a
//! cell out again for every route to it, and takes exponential time. Remembering each cell's result
//! gives `memo`.

use crate::{
    algorithms::{
        Silent,
        recursion::{self, Next},
    },
    engine::puzzle::{Answer, Goal},
    grid::{Board, Pos},
    puzzles::duel::rules::{ALICE, ahead, ending, mover},
};

/// `can(cell)`, given the `results` of the moves that it has tried.
pub fn can(board: &Board, goal: Goal, cell: Pos, results: &[bool]) -> Next<bool> {
    if let Some(ending) = ending(board, cell) {
        return Next::Return(ending == goal);
    }
    // Alice is looking for a yes, and Bob for a no.
    let deciding = mover(cell) == ALICE;
    if results.contains(&deciding) {
        return Next::Return(deciding);
    }
    match ahead(board, cell).nth(results.len()) {
        Some(untried) => Next::Call(untried),
        None => Next::Return(!deciding),
    }
}

/// A move that decides one goal need not decide another, so each has a search of its own.
pub fn answer(board: &Board) -> Answer {
    Answer::Forces(Goal::ALL.map(|goal| {
        let function = |cell, results: &[bool]| can(board, goal, cell, results);
        let Ok(can_force) = recursion::plain(function, Pos::START, &mut Silent);
        can_force
    }))
}
