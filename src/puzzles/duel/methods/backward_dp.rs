//! Dynamic programming from the last cell back: which endings can Alice force from each cell?
//!
//! Alice and Bob move one token in turn, right or down. It ends in her win on an `A`, in her loss on a
//! `B`, and in a draw on an empty last cell. Every move adds 1 to the row or the column, so the cell
//! alone tells whose move it is. For any one ending:
//!
//! - Where the game is over, she can force it if it is that ending.
//! - On her move, one good next cell is enough: right OR below.
//! - On Bob's move, she must succeed wherever he goes: right AND below.
//!
//! A win, a draw and a loss are three separate questions, because Bob opposes whichever she wants. So
//! a cell holds a set of endings, and not one value as in minimax. The answer is the first cell's set.
//!
//! It is right because the token never goes back: going backwards, both next cells are settled by the
//! time that they are read. O(rows × columns) time and memory.

use crate::{
    algorithms::{Filled, Watcher},
    grid::{Board, Dir, Grid},
    puzzles::duel::{
        forces::Forces,
        rules::{ALICE, BOB, ending, mover},
    },
};

/// The set of endings that Alice can force from each cell.
pub fn forces<W: Watcher<Filled, Grid<Forces>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Forces>, W::Stop> {
    let mut forces = Grid::filled(board.size(), Forces::NONE);
    for cell in board.positions().rev() {
        let right_and_below = board
            .neighbours(cell, Dir::FORWARD)
            .map(|next| forces[next]);
        forces[cell] = match (ending(board, cell), mover(cell)) {
            (Some(ending), _) => Forces::only(ending),
            (None, ALICE) => right_and_below.fold(Forces::NONE, Forces::or),
            (None, BOB) => right_and_below.fold(Forces::ALL, Forces::and),
        };
        watcher.see(Filled(cell), &forces)?;
    }
    Ok(forces)
}
