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
//! gives `backward_dp`.

use std::convert::Infallible;

use crate::{
    algorithms::Silent,
    engine::puzzle::{Answer, Goal},
    grid::{Board, Pos},
    puzzles::duel::rules::{ALICE, BOB, ahead, ending, mover},
};

/// A move that decides one goal need not decide another, so each has a search of its own.
pub fn answer(board: &Board) -> Answer {
    Answer::Forces(Goal::ALL.map(|goal| {
        let Ok(can) = can_force(board, goal, &mut Silent);
        can
    }))
}

/// Whether Alice can force a goal from the start. The calls are on a stack of their own, since a game
/// can be a million moves deep.
pub fn can_force<W: Watcher>(board: &Board, goal: Goal, watcher: &mut W) -> Result<bool, W::Stop> {
    let mut stack = vec![OpenCall::new(board, goal, Pos::START)];
    let mut result = false;
    watcher.called(Pos::START)?;

    while let Some(call) = stack.last() {
        if let Some(next) = call.next_move(board) {
            stack.push(OpenCall::new(board, goal, next));
            watcher.called(next)?;
        } else {
            result = call.result;
            watcher.returned(call.cell, result)?;
            stack.pop();
            if let Some(caller) = stack.last_mut() {
                caller.moves_tried += 1;
                caller.result = result;
            }
        }
    }
    Ok(result)
}

/// A call for one cell that has not returned yet.
struct OpenCall {
    cell: Pos,
    moves_tried: usize,
    /// What the moves tried so far give.
    result: bool,
}

impl OpenCall {
    fn new(board: &Board, goal: Goal, cell: Pos) -> Self {
        let result = match (ending(board, cell), mover(cell)) {
            (Some(ending), _) => ending == goal,
            // An OR is no until a move gives yes, and an AND is yes until a move gives no.
            (None, ALICE) => false,
            (None, BOB) => true,
        };
        Self {
            cell,
            moves_tried: 0,
            result,
        }
    }

    /// The move to try next, unless one has decided the call or none is left.
    fn next_move(&self, board: &Board) -> Option<Pos> {
        let is_decided = match mover(self.cell) {
            ALICE => self.result,
            BOB => !self.result,
        };
        if is_decided {
            return None;
        }
        ahead(board, self.cell).nth(self.moves_tried)
    }
}

/// Hears the method's steps, and may stop it.
pub trait Watcher {
    type Stop;

    fn called(&mut self, _cell: Pos) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn returned(&mut self, _cell: Pos, _result: bool) -> Result<(), Self::Stop> {
        Ok(())
    }
}

impl Watcher for Silent {
    type Stop = Infallible;
}
