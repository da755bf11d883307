//! Tempting and wrong: give each cell one value, as in any game that one side wins.
//!
//! Rank the endings: a win is better than a draw, and a draw than a loss. From the last cell back,
//! Alice takes the better of the two cells ahead and Bob the worse. Say yes to the first cell's
//! value, and no to the other two endings.
//!
//! That answers another question: how the game ends if Alice wants to win and Bob wants her to lose.
//! Here she may want any ending, and Bob opposes that one. So she can sometimes force several, of
//! which one value keeps only the best, and sometimes none, since Bob dodges even a `B` to deny her.
//!
//! Only its answer about a win is always right. O(rows × columns) time and memory.

use crate::{
    algorithms::{Filled, Watcher},
    engine::puzzle::Goal,
    grid::{Board, Dir, Grid},
    puzzles::duel::rules::{ALICE, BOB, ending, mover},
};

/// The one ending that this method expects from each cell.
pub fn values<W: Watcher<Filled, Grid<Goal>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Goal>, W::Stop> {
    let mut value = Grid::filled(board.size(), Goal::Draw);
    for cell in board.positions().rev() {
        let right_and_below = board.neighbours(cell, Dir::FORWARD).map(|next| value[next]);
        value[cell] = match (ending(board, cell), mover(cell)) {
            (Some(ending), _) => ending,
            (None, ALICE) => right_and_below.fold(Goal::Lose, better),
            (None, BOB) => right_and_below.fold(Goal::Win, worse),
        };
        watcher.see(Filled(cell), &value)?;
    }
    Ok(value)
}

fn better(one: Goal, other: Goal) -> Goal {
    if rank(one) > rank(other) { one } else { other }
}

fn worse(one: Goal, other: Goal) -> Goal {
    if rank(one) < rank(other) { one } else { other }
}

fn rank(ending: Goal) -> i32 {
    match ending {
        Goal::Win => 1,
        Goal::Draw => 0,
        Goal::Lose => -1,
    }
}
