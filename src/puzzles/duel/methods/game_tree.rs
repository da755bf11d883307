//! Plain recursion over the game tree: what Alice can force from a cell is the OR of the next cells on
//! her move, and their AND on Bob's.
//!
//! It is right because it plays out every game. But it remembers nothing, so it works a cell out again
//! for every route to it, and takes exponential time. Remembering each cell's result gives
//! `backward_dp`.

use std::convert::Infallible;

use crate::{
    engine::Silent,
    grid::{Board, Pos},
    puzzles::duel::{
        forces::Forces,
        rules::{ALICE, BOB, ahead, ending, mover},
    },
};

/// What Alice can force from the start. The calls are on a stack of their own, since a game can be a
/// million moves deep.
pub fn forces<W: Watcher>(board: &Board, watcher: &mut W) -> Result<Forces, W::Stop> {
    let mut stack = vec![OpenCall::new(board, Pos::START)];
    let mut result = Forces::NONE;
    watcher.called(&stack)?;

    while let Some(call) = stack.last() {
        if let Some(next) = ahead(board, call.cell).nth(call.moves_tried) {
            stack.push(OpenCall::new(board, next));
            watcher.called(&stack)?;
        } else {
            result = call.forces;
            watcher.returning(&stack)?;
            stack.pop();
            if let Some(caller) = stack.last_mut() {
                caller.receive(result);
            }
        }
    }
    Ok(result)
}

/// A call for one cell that has not returned yet.
pub struct OpenCall {
    pub cell: Pos,
    moves_tried: usize,
    /// What the moves tried so far give.
    pub forces: Forces,
}

impl OpenCall {
    fn new(board: &Board, cell: Pos) -> Self {
        let forces = match (ending(board, cell), mover(cell)) {
            (Some(ending), _) => Forces::only(ending),
            // An OR starts from nothing, and an AND from everything.
            (None, ALICE) => Forces::NONE,
            (None, BOB) => Forces::ALL,
        };
        Self {
            cell,
            moves_tried: 0,
            forces,
        }
    }

    /// Takes in what the call for a next cell has returned.
    fn receive(&mut self, next: Forces) {
        self.moves_tried += 1;
        self.forces = match mover(self.cell) {
            ALICE => self.forces.or(next),
            BOB => self.forces.and(next),
        };
    }
}

/// Hears the method's steps, and may stop it. Both hooks are about the call on top of the stack.
pub trait Watcher {
    type Stop;

    fn called(&mut self, _stack: &[OpenCall]) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn returning(&mut self, _stack: &[OpenCall]) -> Result<(), Self::Stop> {
        Ok(())
    }
}

impl Watcher for Silent {
    type Stop = Infallible;
}
